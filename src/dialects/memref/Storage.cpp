// Making storage, reaching its elements, and asking about it.
#include "abies/ir/Analysis.h"
#include "dialects/memref/Layout.h"

namespace abies::memref {

namespace {

template <typename View> bool verifyAllocation(View op) {
  const auto type = cast<MemRefType>(op.result().getType());
  if (!verifyDynamicSizes(op, op.operands("dynamicSizes")))
    return false;
  const size_t wanted = type.getLayout() ? type.getLayoutMap().getNumSymbols() : 0;
  const size_t given = op.operands("symbolOperands").size();
  if (given != wanted)
    return op->emitOpError() << "symbol operand count does not equal memref symbol count: expected "
                             << wanted << ", got " << given;
  return true;
}

bool isElements(Attribute value) {
  return isa<DenseElementsAttr, DenseResourceElementsAttr, DenseStringElementsAttr,
             SparseElementsAttr>(value);
}

/// Null if no tensor has such elements.
RankedTensorType getTensorType(MemRefType type) {
  const Type element = type.getElementType();
  return TensorType::isValidElementType(element) ? RankedTensorType::get(type.getShape(), element)
                                                 : RankedTensorType();
}

std::string spellShape(List<int64_t> shape) {
  std::string text;
  for (const int64_t size : shape)
    text += (text.empty() ? "" : ", ") + std::to_string(size);
  return text;
}

} // namespace

bool AllocOp::verify() const { return verifyAllocation(*this); }

bool AllocaOp::verify() const {
  if (!op->getParentOp() || op->getParentOp()->has(Trait::SymbolTable))
    return op->emitOpError() << "requires an ancestor op with AutomaticAllocationScope trait";
  return verifyAllocation(*this);
}

bool LoadOp::verify() const {
  const size_t rank = cast<MemRefType>(operand("memref").getType()).getRank();
  if (operands("indices").size() != rank)
    return op->emitOpError() << "incorrect number of indices for load, expected " << rank
                             << " but got " << operands("indices").size();
  return true;
}

bool StoreOp::verify() const {
  if (operands("indices").size() != cast<MemRefType>(operand("memref").getType()).getRank())
    return op->emitOpError() << "store index operand count not equal to memref rank";
  return true;
}

bool CopyOp::verify() const {
  const auto source = cast<ShapedType>(operand("source").getType());
  const auto target = cast<ShapedType>(operand("target").getType());
  if (source.getElementType() != target.getElementType())
    return op->emitOpError() << "requires the same element type for all operands";
  if (!haveCompatibleShapes(source, target))
    return op->emitOpError() << "requires the same shape for all operands";
  return true;
}

FoldResult DimOp::fold(List<Attribute> constants) const {
  const auto type = dyn_cast<MemRefType>(operand("source").getType());
  const auto index = dyn_cast<IntegerAttr>(constants[1]);
  if (!type || !index || index.getUInt() >= type.getRank())
    return {};
  if (!type.isDynamicDim(index.getUInt()))
    return IntegerAttr::get(result().getType(), type.getDimSize(index.getUInt()));
  Operation *source = operand("source").getDefiningOp();
  if (isa<AllocOp, AllocaOp>(source))
    return source->getOperand(type.getDynamicDimIndex(index.getUInt()));
  return {};
}

FoldResult RankOp::fold(List<Attribute>) const {
  const auto type = dyn_cast<MemRefType>(operand("memref").getType());
  if (!type)
    return {};
  return IntegerAttr::get(result().getType(), static_cast<int64_t>(type.getRank()));
}

bool ExtractStridedMetadataOp::verify() const {
  const auto source = cast<MemRefType>(operand("source").getType());
  std::vector<Type> inferred(2 + 2 * source.getRank(), IndexType::get(op->getContext()));
  inferred[0] = MemRefType::get({}, source.getElementType(), Attribute(), source.getMemorySpace());
  const std::vector<Type> given = op->getResults().getTypes();
  if (given != inferred)
    return op->emitOpError() << "inferred type(s) " << List<Type>(inferred)
                             << " are incompatible with return type(s) of operation "
                             << List<Type>(given);
  return true;
}

void ExtractStridedMetadataOp::nameResult(size_t index, std::string &name) const {
  if (index < 2)
    name += index == 0 ? "base_buffer" : "offset";
  else if (index == 2 || index == 2 + getRank())
    name += index == 2 ? "sizes" : "strides";
}

bool GlobalOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  if (parser.peek() == '"') {
    std::string visibility;
    if (!parser.parseString(visibility))
      return false;
    state.addAttribute("sym_visibility", StringAttr::get(context, visibility));
  }
  if (parser.accept("constant"))
    state.addAttribute("constant", UnitAttr::get(context));
  const StringAttr name = parser.parseSymbolName();
  if (!name || !parser.expect(":"))
    return false;
  state.addAttribute("sym_name", name);

  const TextPosition position = parser.getPosition();
  const Type type = parser.parseType();
  if (!type)
    return false;
  if (!staticMemRef.accepts(type))
    return parser.emitError(position) << "type should be static shaped memref, but got " << type;
  state.addAttribute("type", TypeAttr::get(type));

  if (parser.accept("=")) {
    const Attribute value = parser.accept("uninitialized")
                                ? UnitAttr::get(context)
                                : parser.parseAttribute(getTensorType(cast<MemRefType>(type)));
    if (!value)
      return false;
    state.addAttribute("initial_value", value);
  }
  return parser.parseOptionalAttrDict(state.attributes);
}

void GlobalOp::print(AsmPrinter &printer) const {
  if (hasAttr("sym_visibility"))
    printer << ' ' << attr("sym_visibility");
  printer << (hasAttr("constant") ? " constant " : " ");
  printer.printSymbolName(getName());
  printer << " : " << getType();
  if (const Attribute value = attr("initial_value")) {
    printer << " = ";
    if (isa<UnitAttr>(value))
      printer << "uninitialized";
    else
      printer.printWithoutType(value);
  }
  printer.printAttrDict(op, {"sym_name", "sym_visibility", "type", "initial_value", "constant"});
}

bool GlobalOp::verify() const {
  const MemRefType type = getType();
  if (!type.hasStaticShape())
    return op->emitOpError() << "type should be static shaped memref, but got " << type;
  const Attribute value = attr("initial_value");
  if (!value || isa<UnitAttr>(value))
    return true;
  if (!isElements(value))
    return op->emitOpError() << "initial value should be a unit or elements attribute, but got "
                             << value;
  const auto given = cast<ShapedType>(getAttributeType(value));
  if (given.getElementType() != type.getElementType())
    return op->emitOpError() << "initial value element expected to be of type "
                             << type.getElementType() << ", but was of type "
                             << given.getElementType();
  if (given.getShape() != type.getShape())
    return op->emitOpError() << "initial value shape expected to be " << spellShape(type.getShape())
                             << " but was " << spellShape(given.getShape());
  return true;
}

bool GetGlobalOp::verifySymbolUses(SymbolTables &symbols) const {
  const auto reference = attr<SymbolRefAttr>("name");
  const std::string_view name = reference.getRoot().getValue();
  const auto global = dyn_cast<GlobalOp>(symbols.lookupNearest(op, reference));
  if (!global)
    return op->emitOpError() << "'" << name << "' does not reference a valid global memref";
  if (global.getType() != result().getType())
    return op->emitOpError() << "result type " << result().getType() << " does not match type "
                             << global.getType() << " of the global memref @" << name;
  return true;
}

} // namespace abies::memref
