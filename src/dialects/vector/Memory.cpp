// The syntax and rules of the operations that read and write vectors in memrefs.
#include "dialects/memref/Layout.h"
#include "dialects/vector/Shared.h"

namespace abies::vector {
namespace {

bool verifyAccess(Operation *op, Value base, ValueRange indices, Value vector) {
  const Type element = memref::getElementTypeOf(base.getType());
  if (!memref::verifyIndices(op, base, indices.size()))
    return false;
  if (isa<VectorType>(element) && isa<LoadOp, StoreOp>(op))
    return verifyShape(op, "vector", vector.getType(), getShape(element), getScalarType(element));
  return verifyShape(op, "vector", vector.getType(), getShape(vector), element);
}

/// For an access whose vector lies along the last dimensions of the memref.
bool verifyBlockAccess(Operation *op, Value base, ValueRange indices, Value vector) {
  if (getShape(vector).size() > std::max<size_t>(indices.size(), 1) &&
      !isa<VectorType>(memref::getElementTypeOf(base.getType())))
    return op->emitOpError() << "has a vector with more dimensions than its memref";
  return verifyAccess(op, base, indices, vector);
}

bool verifySameShape(Operation *op, std::string_view what, Value value, Value vector) {
  return verifyShape(op, what, value.getType(), getShape(vector), getScalarType(value));
}

template <typename Masked> bool verifyMasked(Masked op) {
  const Value vector = op->getOperands().back();
  return verifyBlockAccess(op, op.operand("base"), op.operands("indices"), vector) &&
         verifySameShape(op, "mask", op.operand("mask"), vector);
}

template <typename Indexed> bool verifyIndexed(Indexed op) {
  const Value vector = op->getOperands().back();
  return verifyAccess(op, op.operand("base"), op.operands("offsets"), vector) &&
         verifySameShape(op, "indices", op.operand("indices"), vector) &&
         verifySameShape(op, "mask", op.operand("mask"), vector);
}

//===-- Transfers -------------------------------------------------------------------------------//

/// The map that picks the last dimensions of the memref. Null if it has too few.
AffineMap getUsualPermutation(MemRefType base, VectorType vector) {
  Context &context = base.getContext();
  if (base.getRank() == 0 && vector.getShape() == List<int64_t>{1})
    return AffineMap::get(context, 0, 0, {AffineExpr::getConstant(context, 0)});
  if (vector.getRank() > base.getRank())
    return {};
  const auto rank = static_cast<unsigned>(base.getRank());
  return AffineMap::get(context, rank, 0,
                        AffineMap::getMultiDimIdentityMap(context, rank)
                            .getResults()
                            .dropFront(rank - vector.getRank()));
}

Attribute getNoneInBounds(AffineMap permutation) {
  Context &context = permutation.getContext();
  return ArrayAttr::get(context, std::vector<Attribute>(permutation.getNumResults(),
                                                        IntegerAttr::getBool(context, false)));
}

bool isValidPermutation(AffineMap map, MemRefType base, VectorType vector) {
  if (!map || map.getNumSymbols() != 0 || map.getNumDims() != base.getRank() ||
      map.getNumResults() != vector.getRank())
    return false;
  return std::ranges::all_of(map.getResults(), [&](AffineExpr result) {
    return result.getConstantValue() == 0 || (result.getKind() == AffineKind::Dim &&
                                              std::ranges::count(map.getResults(), result) == 1);
  });
}

Attribute findAttribute(const OpState &state, std::string_view name) {
  for (const NamedAttribute &entry : state.attributes)
    if (entry.name.getValue() == name)
      return entry.value;
  return {};
}

Type getMaskType(AffineMap permutation, VectorType vector) {
  SmallVector<int64_t> shape;
  SmallVector<bool> scalable;
  for (const size_t dimension : getMaskDimensions(permutation)) {
    shape.push_back(vector.getDimSize(dimension));
    scalable.push_back(vector.isScalableDim(dimension));
  }
  const Type i1 = IntegerType::get(vector.getContext(), 1);
  return shape.empty() ? VectorType::get({1}, i1) : VectorType::get(shape, i1, scalable);
}

/// `%base[%i], %padding, %mask : memref, vector` or `%vector, %base[%i], %mask : vector, memref`.
bool parseTransfer(AsmParser &parser, OpState &state, bool isRead) {
  const TextPosition start = parser.getPosition();
  UnresolvedOperand base, value, mask;
  if ((!isRead && !(parser.parseOperand(value) && parser.expect(","))) ||
      !parser.parseOperand(base) || !parseIndices(parser, "[]", state.operands) ||
      (isRead && !(parser.expect(",") && parser.parseOperand(value))))
    return false;
  const auto numIndices = static_cast<uint32_t>(state.operands.size());
  const bool hasMask = parser.accept(",");
  const Type first =
      !hasMask || parser.parseOperand(mask) ? parseAttrDictAndType(parser, state) : Type();
  const Type second = first && parser.expect(",") ? parser.parseType() : Type();
  if (!second)
    return false;
  const auto baseType = dyn_cast<MemRefType>(isRead ? first : second);
  const auto vectorType = dyn_cast<VectorType>(isRead ? second : first);
  if (!baseType || !vectorType)
    return parser.emitError(start) << "requires a memref and a vector; lower tensors first with "
                                      "mlir-opt --one-shot-bufferize";

  const Attribute given = findAttribute(state, "permutation_map");
  const AffineMap permutation =
      given ? dyn_cast<AffineMap>(given) : getUsualPermutation(baseType, vectorType);
  if (!isValidPermutation(permutation, baseType, vectorType))
    return parser.emitError(start) << "requires a permutation_map that gives each dimension of the "
                                      "vector its own of the memref, or 0";
  if (!given)
    state.addAttribute("permutation_map", permutation);
  if (!findAttribute(state, "in_bounds"))
    state.addAttribute("in_bounds", getNoneInBounds(permutation));

  if (isRead) {
    state.resultTypes.push_back(vectorType);
    state.groupSizes = {1, numIndices, 1, hasMask};
  } else {
    state.groupSizes = {1, 1, numIndices, hasMask};
  }
  return insertOperand(parser, state, 0, base, baseType) &&
         (isRead ? parser.resolve(value, baseType.getElementType(), state.operands)
                 : insertOperand(parser, state, 0, value, vectorType)) &&
         (!hasMask || parser.resolve(mask, getMaskType(permutation, vectorType), state.operands));
}

template <typename Transfer>
void printTransferTail(AsmPrinter &printer, Transfer op, Value vector) {
  if (const Value mask = op.operand("mask"))
    printer << ", " << mask;
  const auto permutation = op.template attr<AffineMap>("permutation_map");
  SmallVector<std::string_view> elided = {"operandSegmentSizes"};
  if (permutation.getNumDims() >= permutation.getNumResults() &&
      permutation == getUsualPermutation(cast<MemRefType>(op.operand("base").getType()),
                                         cast<VectorType>(vector.getType())))
    elided.emplace_back("permutation_map");
  if (op.attr("in_bounds") == getNoneInBounds(permutation))
    elided.emplace_back("in_bounds");
  printer.printAttrDict(op, elided);
  printer << " : ";
}

template <typename Transfer> bool verifyTransfer(Transfer op, Value vector) {
  const Value base = op.operand("base"), mask = op.operand("mask");
  const auto permutation = op.template attr<AffineMap>("permutation_map");
  if (!verifyAccess(op, base, op.operands("indices"), vector))
    return false;
  if (!isValidPermutation(permutation, cast<MemRefType>(base.getType()),
                          cast<VectorType>(vector.getType())))
    return op->emitOpError() << "requires a permutation_map that gives each dimension of the "
                                "vector its own of the memref, or 0";
  if (op.template attr<ArrayAttr>("in_bounds").size() != permutation.getNumResults())
    return op->emitOpError()
           << "expects the in_bounds attr of same rank as permutation_map results";
  std::vector<int64_t> shape;
  return !mask || (getMaskShape(op, shape) &&
                   verifyShape(op, "mask", mask.getType(), shape, getScalarType(mask)));
}

} // namespace

std::vector<size_t> getMaskDimensions(AffineMap permutation) {
  std::vector<size_t> dimensions;
  const List<AffineExpr> results = permutation.getResults();
  for (unsigned position = 0; position < permutation.getNumDims(); ++position) {
    const auto *found =
        std::ranges::find(results, AffineExpr::getDim(permutation.getContext(), position));
    if (found != results.end())
      dimensions.push_back(found - results.begin());
  }
  return dimensions;
}

bool LoadOp::verify() const {
  return verifyBlockAccess(op, operand("base"), operands("indices"), result());
}

bool StoreOp::verify() const {
  return verifyBlockAccess(op, operand("base"), operands("indices"), operand("valueToStore"));
}

bool MaskedLoadOp::verify() const { return verifyMasked(*this); }
bool ExpandLoadOp::verify() const { return verifyMasked(*this); }
bool MaskedStoreOp::verify() const { return verifyMasked(*this); }
bool CompressStoreOp::verify() const { return verifyMasked(*this); }
bool GatherOp::verify() const { return verifyIndexed(*this); }
bool ScatterOp::verify() const { return verifyIndexed(*this); }

bool TransferReadOp::parse(AsmParser &parser, OpState &state) {
  return parseTransfer(parser, state, true);
}

void TransferReadOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("base") << '[' << operands("indices") << "], " << operand("padding");
  printTransferTail(printer, *this, result());
  printer.printTypesOf({operand("base"), result()});
}

bool TransferReadOp::verify() const {
  if (!verifyTransfer(*this, result()))
    return false;
  return operand("padding").getType() == getScalarType(result()) ||
         op->emitOpError() << "requires formal padding and source of the same elemental type";
}

bool TransferWriteOp::parse(AsmParser &parser, OpState &state) {
  return parseTransfer(parser, state, false);
}

void TransferWriteOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("valueToStore") << ", " << operand("base") << '[' << operands("indices")
          << ']';
  printTransferTail(printer, *this, operand("valueToStore"));
  printer.printTypesOf({operand("valueToStore"), operand("base")});
}

bool TransferWriteOp::verify() const { return verifyTransfer(*this, operand("valueToStore")); }

bool TypeCastOp::verify() const {
  const auto from = cast<MemRefType>(operand("memref").getType()),
             to = cast<MemRefType>(result().getType());
  const auto getAllSizes = [](MemRefType type) {
    std::vector<int64_t> sizes = type.getShape().toVector();
    std::ranges::copy(getShape(type.getElementType()), std::back_inserter(sizes));
    return sizes;
  };
  return (!canonicalizeStridedLayout(from).getLayout() && !to.getLayout() &&
          getAllSizes(from) == getAllSizes(to) &&
          getScalarType(from.getElementType()) == getScalarType(to.getElementType())) ||
         op->emitOpError() << "expects contiguous memrefs of the same scalars in the same shape";
}

} // namespace abies::vector
