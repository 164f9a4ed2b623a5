// The syntax and the verifiers of the operations in FIRMemoryOps.h.
#include "abies/dialects/FIRMemoryOps.h"
#include "dialects/common/Declaring.h"
#include "dialects/fir/Declarations.h"
#include "dialects/fir/Shared.h"

namespace abies::fir {
namespace {

/// `type(lengths : types), extents attr-dict`. The result is an `Address` of the type.
template <typename Address> bool parseAllocation(AsmParser &parser, OpState &state) {
  const TextPosition start = parser.getPosition();
  const Type type = parser.parseType();
  if (!type)
    return false;
  state.addAttribute("in_type", TypeAttr::get(type));
  if (parser.accept("(")) {
    OperandNames lengths;
    std::vector<Type> types;
    if (!parseOperandsInto(parser, lengths) || !parser.expect(":") ||
        !parser.parseTypeList(types) || !parser.expect(")") ||
        !parser.resolve(lengths, types, state.operands))
      return false;
  }
  const auto numLengths = static_cast<uint32_t>(state.operands.size());
  while (parser.accept(","))
    if (!parseOperandOfType(parser, IndexType::get(parser.getContext()), state.operands))
      return false;
  state.groupSizes = {numLengths, static_cast<uint32_t>(state.operands.size()) - numLengths};

  const bool isHeap = std::is_same_v<Address, HeapType>;
  if (isa<ReferenceType>(type) || (isHeap && isa<HeapType, PointerType, FunctionType>(type)))
    return parser.emitError(start) << "invalid allocate type: " << type;
  state.resultTypes.push_back(Address::get(type));
  return parser.parseOptionalAttrDict(state.attributes);
}

template <typename Allocation> void printAllocation(AsmPrinter &printer, Allocation op) {
  printer << ' ' << op.getInType();
  if (const ValueRange lengths = op.operands("typeparams"); !lengths.empty()) {
    printer << '(' << lengths << " : ";
    printer.printTypesOf(lengths);
    printer << ')';
  }
  for (const Value extent : op.operands("shape"))
    printer << ", " << extent;
  printer.printAttrDict(op, {"in_type", "operandSegmentSizes"});
}

/// Whether `count` operands give all the extents that `type` lacks.
bool areExtentsKnown(Type type, size_t count) {
  if (const auto array = dyn_cast<SequenceType>(type)) {
    const List<int64_t> shape = array.getShape();
    const size_t unknown = std::count(shape.begin(), shape.end(), SequenceType::kUnknownExtent);
    return !array.isAssumedRank() && unknown <= count;
  }
  const auto record = dyn_cast<RecordType>(type);
  const List<Type> fields = record ? record.getFieldTypes() : List<Type>();
  return std::none_of(fields.begin(), fields.end(), [](Type field) {
    return isa<SequenceType>(field) && cast<SequenceType>(field).hasDynamicExtents();
  });
}

bool areLengthsKnown(Type element, size_t count) {
  if (const auto character = dyn_cast<CharacterType>(element))
    return count == (character.hasDynamicLength() ? 1 : 0);
  const auto record = dyn_cast<RecordType>(element);
  return count == 0 || (record && count == record.getNumLenParams());
}

template <typename Allocation> bool verifyAllocation(Allocation op) {
  for (const Value extent : op.operands("shape"))
    if (!isa<IndexType>(extent.getType()))
      return op->emitOpError() << "must have extents of type 'index'";
  if (!areExtentsKnown(op.getInType(), op.operands("shape").size()))
    return op->emitOpError() << "invalid type for allocation";
  if (!areLengthsKnown(unwrapSequence(op.getInType()), op.operands("typeparams").size()))
    return op->emitOpError() << "LEN params do not correspond to type";
  return getPointeeType(op.result().getType()) == op.getInType() ||
         op->emitOpError() << "result must be an address of the allocated type";
}

/// `%address attr-dict : type`. Returns the type that is pointed to, or null.
Type parseAddress(AsmParser &parser, OpState &state, UnresolvedOperand &address, Type &type) {
  type = parser.parseOperand(address) ? parseAttrDictAndType(parser, state) : Type();
  if (type && !isAddress(type))
    parser.emitError(address.position()) << "not a memory reference type";
  return getPointeeType(type);
}

void printAddress(AsmPrinter &printer, Operation *op, Value address) {
  printer << ' ' << address;
  printer.printAttrDict(op);
  printer << " : " << address.getType();
}

bool verifySavedLengths(SaveResultOp op, Type element) {
  const size_t count = op.operands("typeparams").size();
  if (const auto record = dyn_cast<RecordType>(element))
    return count == record.getNumLenParams() ||
           op->emitOpError()
               << "length parameters number must match with the value type length parameters";
  if (isa<CharacterType>(element))
    return count <= 1 ||
           op->emitOpError()
               << "no more than one length parameter must be provided for character value";
  return count == 0 || op->emitOpError()
                           << "length parameters must not be provided for this value type";
}

} // namespace

bool AllocaOp::parse(AsmParser &parser, OpState &state) {
  return parseAllocation<ReferenceType>(parser, state);
}
void AllocaOp::print(AsmPrinter &printer) const { printAllocation(printer, *this); }
bool AllocaOp::verify() const { return verifyAllocation(*this); }

bool AllocMemOp::parse(AsmParser &parser, OpState &state) {
  return parseAllocation<HeapType>(parser, state);
}
void AllocMemOp::print(AsmPrinter &printer) const { printAllocation(printer, *this); }

bool AllocMemOp::verify() const {
  const auto box = dyn_cast<BaseBoxType>(getInType());
  if (box && box.isAssumedRank())
    return op->emitOpError() << "cannot allocate !fir.box of unknown rank or type";
  return verifyAllocation(*this);
}

bool LoadOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand address;
  Type type;
  const Type pointee = parseAddress(parser, state, address, type);
  if (!pointee)
    return false;
  state.resultTypes.push_back(pointee);
  return parser.resolve(address, type, state.operands);
}

void LoadOp::print(AsmPrinter &printer) const { printAddress(printer, op, operand("memref")); }

bool LoadOp::verify() const {
  return result().getType() == getPointeeType(operand("memref").getType()) ||
         op->emitOpError() << "result type must match memory reference type";
}

bool StoreOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand value, address;
  Type type;
  if (!parser.parseOperand(value) || !parser.expect("to"))
    return false;
  const Type pointee = parseAddress(parser, state, address, type);
  return pointee && parser.resolve(value, pointee, state.operands) &&
         parser.resolve(address, type, state.operands);
}

void StoreOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("value") << " to";
  printAddress(printer, op, operand("memref"));
}

bool StoreOp::verify() const {
  return operand("value").getType() == getPointeeType(operand("memref").getType()) ||
         op->emitOpError() << "store value type must match memory reference type";
}

bool PrefetchOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand address;
  if (!parser.parseOperand(address) || !parser.expect("{") ||
      !(acceptFlag(parser, state, "write", "rw") || parser.expect("read")) || !parser.expect(",") ||
      !(acceptFlag(parser, state, "data", "cacheType") || parser.expect("instruction")) ||
      !parser.expect(",") || !parser.expect("localityHint") || !parser.expect("=") ||
      !parseNamedAttribute(parser, state, "localityHint") || !parser.expect("}") ||
      !parser.expect(":"))
    return false;
  const Type type = parser.parseType();
  return type && parser.resolve(address, type, state.operands);
}

void PrefetchOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("memref") << (hasAttr("rw") ? " {write, " : " {read, ")
          << (hasAttr("cacheType") ? "data" : "instruction")
          << ", localityHint = " << attr("localityHint") << "} : " << operand("memref").getType();
}

bool CopyOp::verify() const {
  return getPointeeType(operand("source").getType()) ==
             getPointeeType(operand("destination").getType()) ||
         op->emitOpError() << "source and destination must have the same value type";
}

bool SaveResultOp::verify() const {
  const Type type = operand("value").getType();
  const Value shape = operand("shape");
  if (type != getPointeeType(operand("memref").getType()))
    return op->emitOpError() << "value type must match memory reference type";
  if (const auto box = dyn_cast<BaseBoxType>(type)) {
    if (box.isAssumedRank() || (isa<BoxType>(box) && isa<NoneType>(box.getElementType())))
      return op->emitOpError() << "cannot save !fir.box of unknown rank or type";
    return (!shape && operands("typeparams").empty()) ||
           op->emitOpError() << "must not have shape or length operands if the value is a fir.box";
  }
  const auto array = dyn_cast<SequenceType>(type);
  if (array && (!shape || getShapeRank(shape.getType()) != array.getRank()))
    return op->emitOpError() << "shape operand must be provided and have the value rank when the "
                                "value is a fir.array";
  if (!array && shape)
    return op->emitOpError() << "shape operand should only be provided if the value is a fir.array";
  return verifySavedLengths(*this, unwrapSequence(type));
}

bool CharConvertOp::verify() const {
  const auto getCharacter = [](Value buffer) {
    return dyn_cast<CharacterType>(unwrapSequence(getPointeeType(buffer.getType())));
  };
  const CharacterType from = getCharacter(operand("from")), to = getCharacter(operand("to"));
  if (!from || !to)
    return op->emitOpError() << "not a reference to a character";
  return from.getKind() != to.getKind() || op->emitOpError()
                                               << "buffers must have different KIND values";
}

bool DeclareOp::verify() const { return verifyDeclaration(*this, result().getType()); }

bool ArrayCoorOp::verify() const {
  const Value memref = operand("memref"), shape = operand("shape");
  if (!verifyShapeAndSlice(op, memref, shape, operand("slice")))
    return false;
  if (shape && getShapeRank(shape.getType()) != operands("indices").size())
    return op->emitOpError() << "number of indices do not match dim rank";
  return isValidTypeParamCount(memref.getType(), operands("typeparams").size()) ||
         op->emitOpError() << "invalid type parameters";
}

} // namespace abies::fir
