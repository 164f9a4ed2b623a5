// The syntax and rules of reductions and contractions, and of the masks that they may be under.
#include "dialects/common/Structured.h"
#include "dialects/vector/Shared.h"

namespace abies::vector {
namespace {

constexpr std::string_view kIteratorNames[] = {"parallel", "reduction"};

bool verifyKind(Operation *op) {
  const Type scalar = getScalarType(op->getResult());
  return getCombiner(op->getAttr<CombiningKindAttr>("kind").getValue(), scalar) != nullptr ||
         op->emitOpError() << "has a kind of combination that does not apply to " << scalar;
}

/// Checks that `reduced` is `source` without some of its dimensions.
bool verifyReduced(Operation *op, Value source, List<int64_t> dimensions, Value reduced) {
  const List<int64_t> from = getShape(source);
  std::vector<int64_t> shape;
  for (int64_t dimension = 0; dimension < std::ssize(from); ++dimension)
    if (std::ranges::count(dimensions, dimension) == 0)
      shape.push_back(from[dimension]);
  if (shape.size() + dimensions.size() != from.size())
    return op->emitOpError() << "must reduce distinct dimensions of its source";
  return verifyShape(op, "accumulator", reduced.getType(), shape, getScalarType(source)) &&
         verifyKind(op);
}

/// In custom syntax, the iterator types are strings.
Attribute readIteratorTypes(Attribute given) {
  if (!isa<ArrayAttr>(given))
    return given;
  std::vector<Attribute> types = cast<ArrayAttr>(given).getValue().toVector();
  for (Attribute &type : types) {
    const auto *name =
        std::ranges::find(kIteratorNames, isa<StringAttr>(type) ? type.textParam() : "");
    if (name != std::end(kIteratorNames))
      type = IteratorTypeAttr::get(given.getContext(),
                                   static_cast<IteratorType>(name - kIteratorNames));
  }
  return ArrayAttr::get(given.getContext(), types);
}

/// Whether a contraction can convert one to the other without losing anything.
bool widensTo(Type from, Type to) {
  const bool areAlike = (isa<FloatType>(from) && isa<FloatType>(to)) ||
                        (isa<IntegerType>(from) && isa<IntegerType>(to));
  return from == to || (areAlike && getBitWidth(from) < getBitWidth(to));
}

bool verifyMaskSizes(Operation *op, size_t count) {
  return count == std::max<size_t>(getShape(op->getResult()).size(), 1) ||
         op->emitOpError() << "must have one size for each dimension of the mask";
}

} // namespace

bool ReductionOp::verify() const {
  if (getShape(operand("vector")).size() > 1)
    return op->emitOpError() << "unsupported reduction rank: "
                             << getShape(operand("vector")).size();
  return verifyShape(op, "result", result().getType(), {}, getScalarType(operand("vector"))) &&
         verifyKind(op);
}

bool MultiDimReductionOp::verify() const {
  return verifyReduced(op, operand("source"), attr<DenseArrayAttr>("reduction_dims").getValues(),
                       operand("acc"));
}

bool ScanOp::verify() const {
  return verifyReduced(op, operand("source"), {attr<IntegerAttr>("reduction_dim").getInt()},
                       operand("initial_value"));
}

bool ContractionOp::parse(AsmParser &parser, OpState &state) {
  const TextPosition start = parser.getPosition();
  const Attribute traits = parser.parseAttribute();
  const auto dictionary = dyn_cast<DictionaryAttr>(traits);
  if (!dictionary)
    return traits && parser.emitError(start) << "expected a dictionary of maps and iterator types";
  for (size_t index = 0; index < dictionary.size(); ++index) {
    const auto [name, value] = dictionary.getEntry(index);
    state.attributes.push_back(
        {name, name.getValue() == "iterator_types" ? readIteratorTypes(value) : value});
  }
  OperandNames operands;
  std::vector<Type> types;
  if (!parseOperandsInto(parser, operands) || !parser.parseOptionalAttrDict(state.attributes) ||
      !parser.expect(":") || !parser.parseTypeList(types) || !parser.expect("into") ||
      !types.emplace_back(parser.parseType()))
    return false;
  state.resultTypes.push_back(types.back());
  return parser.resolve(operands, types, state.operands);
}

void ContractionOp::print(AsmPrinter &printer) const {
  const auto types = attr<ArrayAttr>("iterator_types");
  printer << " {indexing_maps = " << attr("indexing_maps") << ", iterator_types = [";
  printSeparated(printer, types.size(), [&](size_t index) {
    printer.printString(kIteratorNames[types[index].integerParams()[0]]);
  });
  printer << "], kind = " << attr("kind") << "} " << op->getOperands();
  printer.printAttrDict(op, {"indexing_maps", "iterator_types", "kind"});
  printer << " : " << operand("lhs").getType() << ", " << operand("rhs").getType() << " into "
          << result().getType();
}

std::vector<int64_t> ContractionOp::getIterationShape() const {
  std::vector<int64_t> sizes(attr<ArrayAttr>("iterator_types").size());
  if (attr<ArrayAttr>("indexing_maps").size() != op->getOperands().size())
    return {};
  for (size_t index = 0; index < op->getOperands().size(); ++index) {
    const AffineMap map = getMap(index);
    const List<int64_t> shape = getShape(op->getOperand(index));
    if (map.getNumDims() != sizes.size() || map.getNumResults() != shape.size())
      return {};
    for (unsigned dimension = 0; dimension < shape.size(); ++dimension) {
      const AffineExpr iterator = map.getResult(dimension);
      if (iterator.getKind() != AffineKind::Dim)
        return {};
      const int64_t earlier = std::exchange(sizes[iterator.getPosition()], shape[dimension]);
      if (earlier != 0 && earlier != shape[dimension])
        return {};
    }
  }
  return std::ranges::count(sizes, 0) == 0 ? sizes : std::vector<int64_t>();
}

bool ContractionOp::verify() const {
  if (getIterationShape().empty())
    return op->emitOpError() << "expects a map for each operand that picks its dimensions from the "
                                "iterators, with sizes that agree";
  const Type wide = getScalarType(result());
  if (!widensTo(getScalarType(operand("lhs")), wide) ||
      !widensTo(getScalarType(operand("rhs")), wide))
    return op->emitOpError() << "expects factors whose elements widen to " << wide;
  return verifyKind(op);
}

bool OuterProductOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  const Type left =
      parseOperandsInto(parser, operands) ? parseAttrDictAndType(parser, state) : Type();
  const Type right = left && parser.expect(",") ? parser.parseType() : Type();
  if (!right)
    return false;
  std::vector<int64_t> shape;
  std::vector<bool> scalable;
  for (const Type factor : {left, right}) {
    if (getShape(factor).empty())
      continue;
    shape.push_back(getShape(factor).front());
    scalable.push_back(cast<VectorType>(factor).isScalableDim(0));
  }
  const SmallVector<bool> flags(scalable.begin(), scalable.end());
  const Type product =
      isa<VectorType>(left) ? VectorType::get(shape, getScalarType(left), flags) : left;
  state.resultTypes.push_back(product);
  std::vector<Type> types = {left, right};
  if (operands.size() > 2)
    types.push_back(product);
  return parser.resolve(operands, types, state.operands);
}

void OuterProductOp::print(AsmPrinter &printer) const {
  printer << ' ' << op->getOperands();
  // MLIR spells the kind, even the usual one, just when there is something to combine with.
  if (operand("acc") && attr("kind") == getAddKind(op->getContext()) && !op->getDiscardableAttrs())
    printer << " {kind = " << attr("kind") << '}';
  else
    printer.printAttrDict(op);
  printer << " : " << operand("lhs").getType() << ", " << operand("rhs").getType();
}

bool OuterProductOp::verify() const {
  const Type element = getScalarType(result()), right = operand("rhs").getType();
  std::vector<int64_t> shape = {getShape(operand("lhs")).front()};
  if (!getShape(right).empty())
    shape.push_back(getShape(right).front());
  return verifyShape(op, "first factor", operand("lhs").getType(), {shape.front()}, element) &&
         verifyShape(op, "second factor", right, List<int64_t>(shape).dropFront(), element) &&
         verifyShape(op, "result", result().getType(), shape, element) && verifyKind(op);
}

bool ConstantMaskOp::verify() const {
  return verifyMaskSizes(op, attr<DenseArrayAttr>("mask_dim_sizes").getValues().size());
}

bool CreateMaskOp::verify() const { return verifyMaskSizes(op, op->getOperands().size()); }

bool getMaskShape(Operation *op, std::vector<int64_t> &shape) {
  if (isa<TransferReadOp, TransferWriteOp>(op)) {
    const List<int64_t> whole =
        getShape(isa<TransferReadOp>(op) ? op->getResult() : op->getOperand(0));
    for (const size_t dimension : getMaskDimensions(op->getAttr<AffineMap>("permutation_map")))
      shape.push_back(whole[dimension]);
    if (shape.empty())
      shape.push_back(1);
  } else if (const auto contraction = dyn_cast<ContractionOp>(op)) {
    shape = contraction.getIterationShape();
  } else if (isa<ReductionOp, MultiDimReductionOp>(op)) {
    shape = getShape(op->getOperand(0)).toVector();
  } else if (isa<OuterProductOp, GatherOp>(op)) {
    shape = getShape(op->getResult()).toVector();
  } else {
    return false;
  }
  return true;
}

bool MaskOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  Region &region = state.addRegion();
  if (!parseOperandsInto(parser, operands) || !parser.parseRegion(region))
    return false;
  parser.ensureTerminator(region, state);
  const Block *block = region.front();
  if (Operation *masked = block->front();
      masked && isa<YieldOp>(masked->getNext()) && masked->getNext()->getOperands().empty())
    masked->getNext()->setOperandGroup(0, masked->getResults());
  std::vector<Type> types = {parseAttrDictAndType(parser, state)};
  if (!types.front() || !parser.parseOptionalArrowTypes(state.resultTypes))
    return false;
  if (operands.size() > 1 && !state.resultTypes.empty())
    types.push_back(state.resultTypes.front());
  return parser.resolve(operands, types, state.operands);
}

void MaskOp::print(AsmPrinter &printer) const {
  printer << ' ' << op->getOperands() << " { ";
  printer.printInline(op->getRegion().front()->front());
  printer << " }";
  printer.printAttrDict(op);
  printer << " : " << operand("mask").getType();
  printResultTypes(printer, op, /*alwaysInParentheses=*/false);
}

bool MaskOp::verifyRegions() const {
  Operation *masked = getMasked(), *yield = op->getRegion().front()->back();
  const Value passthru = operand("passthru");
  if (!verifyYieldedTypes(op))
    return false;
  if (passthru && op->getResults().getTypes() != std::vector{passthru.getType()})
    return op->emitOpError() << "expects passthru type to match result type";
  if (!masked)
    return true;
  std::vector<int64_t> shape;
  if (masked->getNext() != yield || !getMaskShape(masked, shape) ||
      yield->getOperands().toVector() != masked->getResults().toVector())
    return op->emitOpError()
           << "expects one operation that can be masked, and to yield its results";
  return verifyShape(op, "mask", operand("mask").getType(), shape, getScalarType(operand("mask")));
}

} // namespace abies::vector
