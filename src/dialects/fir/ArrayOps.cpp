// The syntax and the verifiers of the operations in FIRArrayOps.h.
#include "abies/dialects/FIRArrayOps.h"
#include "abies/dialects/FIRValueOps.h"
#include "dialects/common/Declaring.h"
#include "dialects/fir/Shared.h"

namespace abies::fir {
namespace {

/// Fortran allows 15 dimensions; flang allows one more.
constexpr size_t kMaxRank = 16;

constexpr std::string_view kPackLimits[] = {"max_size", "max_element_size", "min_stride"};

bool hasSubstring(Value slice) {
  const auto definition = slice.getDefiningOp<SliceOp>();
  return definition && !definition.operands("substr").empty();
}

bool refuseSubstring(Operation *op) {
  return op->emitOpError() << op->getName().substr(dialect.name.size() + 1)
                           << " cannot take a slice with substring";
}

/// The type of one field, tuple element or complex part of `type`, or null.
Type selectPart(Type type, Value step) {
  const auto constant = dyn_cast<IntegerAttr>(getConstant(step));
  if (isComplex(type))
    return isAnyInteger(step.getType()) ? cast<ComplexType>(type).getElementType() : Type();
  const auto record = dyn_cast<RecordType>(type);
  if (!record && !isa<TupleType>(type))
    return {};
  const List<Type> parts = record ? record.getFieldTypes() : type.typeParams();
  int64_t index = constant ? constant.getInt() : -1;
  if (const auto field = step.getDefiningOp<FieldIndexOp>();
      field && record && field.attr<StringAttr>("field_id"))
    index = record.findField(field.getFieldName());
  return static_cast<size_t>(index) < parts.size() ? parts[index] : Type();
}

/// The type that subscripts and fields lead to, or null if they do not fit.
Type followPath(Type type, ValueRange path) {
  while (type && !path.empty()) {
    const auto array = dyn_cast<SequenceType>(type);
    if (!array) {
      type = selectPart(type, path.front());
      path = path.dropFront();
      continue;
    }
    if (path.size() < array.getRank())
      return {};
    for (const Value subscript : path.slice(0, array.getRank()))
      if (!isAnyInteger(subscript.getType()))
        return {};
    type = array.getElementType();
    path = path.dropFront(array.getRank());
  }
  return type;
}

/// Characters, records and arrays are fetched by address.
Type getFetchedType(Type type) {
  const Type pointee = isa<ReferenceType>(type) ? getPointeeType(type) : Type();
  return isa<CharacterType, RecordType, SequenceType>(pointee) ? pointee : type;
}

template <typename Access>
bool verifyElementAccess(Access op, Type element, std::string_view notElement,
                         std::string_view notPart) {
  const auto array = cast<SequenceType>(op.operand("sequence").getType());
  const ValueRange indices = op.operands("indices");
  if (indices.size() < array.getRank())
    return op->emitOpError() << "number of indices != dimension of array";
  if (followPath(array, indices) != element)
    return op->emitOpError() << (indices.size() == array.getRank() ? notElement : notPart);
  return isValidTypeParamCount(array, op.operands("typeparams").size()) ||
         op->emitOpError() << "invalid type parameters";
}

template <typename Access> bool verifyElementRead(Access op, Type element) {
  return verifyElementAccess(op, element, "return type does not match array",
                             "return type and/or indices do not type check");
}

} // namespace

bool isValidTypeParamCount(Type type, size_t count) {
  if (isa<BaseBoxType>(unwrapAddress(type)))
    return count == 0;
  const Type element = getScalarType(type);
  if (const auto record = dyn_cast<RecordType>(element))
    return count == record.getNumLenParams();
  const auto character = dyn_cast<CharacterType>(element);
  return count == (character && character.hasDynamicLength() ? 1 : 0);
}

bool verifyShapeAndSlice(Operation *op, Value memref, Value shape, Value slice) {
  const auto array = dyn_cast<SequenceType>(getReferencedType(memref.getType()));
  if (!array)
    return op->emitOpError() << "must be a reference to an array";
  const auto fits = [&](Value value) {
    return array.isAssumedRank() || getShapeRank(value.getType()) == array.getRank();
  };
  if (shape && isa<ShiftType>(shape.getType()) && !isa<BaseBoxType>(memref.getType()))
    return op->emitOpError() << "shift can only be provided with fir.box memref";
  if (shape && !fits(shape))
    return op->emitOpError() << "rank of dimension mismatched";
  if (hasSubstring(slice))
    return refuseSubstring(op);
  return !slice || fits(slice) || op->emitOpError() << "rank of dimension in slice mismatched";
}

bool ShapeOp::verify() const {
  return op->getOperands().size() == getShapeRank(result().getType()) ||
         op->emitOpError() << "shape type rank mismatch";
}

bool ShiftOp::verify() const {
  return op->getOperands().size() == getShapeRank(result().getType()) ||
         op->emitOpError() << "shift type rank mismatch";
}

bool ShapeShiftOp::verify() const {
  const size_t count = op->getOperands().size();
  if (count < 2 || count > 2 * kMaxRank)
    return op->emitOpError() << "incorrect number of args";
  if (count % 2 != 0)
    return op->emitOpError() << "requires a multiple of 2 args";
  return count / 2 == getShapeRank(result().getType()) || op->emitOpError()
                                                              << "shape type rank mismatch";
}

bool SliceOp::isScalarSubscript(size_t dimension) const {
  return isa<UndefOp>(operands("triples")[3 * dimension + 1].getDefiningOp());
}

bool SliceOp::verify() const {
  const size_t count = operands("triples").size();
  if (count < 3 || count > 3 * kMaxRank)
    return op->emitOpError() << "incorrect number of args for triple";
  if (count % 3 != 0)
    return op->emitOpError() << "requires a multiple of 3 args";
  if (!operands("substr").empty() && operands("substr").size() != 2)
    return op->emitOpError() << "substr must be an offset and a length";
  return count / 3 == getShapeRank(result().getType()) || op->emitOpError()
                                                              << "slice type rank mismatch";
}

bool PackArrayOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  if (!parseOperandInto(parser, operands) ||
      !(acceptFlag(parser, state, "stack", "stack") || parser.expect("heap")) ||
      !(acceptFlag(parser, state, "innermost", "innermost") || parser.expect("whole")))
    return false;
  acceptFlag(parser, state, "no_copy", "no_copy");
  const auto parseLimit = [&]() -> bool {
    for (const std::string_view limit : kPackLimits)
      if (parser.accept(limit))
        return parser.expect("=") && parseNamedAttribute(parser, state, limit);
    return parser.emitError() << "expected 'max_size', 'max_element_size' or 'min_stride'";
  };
  if (parser.accept("constraints") && !parser.parseDelimited("{", "}", parseLimit))
    return false;
  if (parser.accept("heuristics")) {
    const auto heuristics =
        dyn_cast<PackArrayHeuristicsAttr>(parser.parseStripped(PackArrayHeuristicsAttr::def));
    if (!heuristics)
      return false;
    state.addAttribute("heuristics", heuristics);
  }
  return (!parser.accept("typeparams") || parseOperandsInto(parser, operands)) &&
         (!parser.accept("is_safe") || parseNamedAttribute(parser, state, "is_safe")) &&
         parseFunctionalTail(parser, operands, state);
}

void PackArrayOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("array") << (hasAttr("stack") ? " stack" : " heap")
          << (hasAttr("innermost") ? " innermost" : " whole")
          << (hasAttr("no_copy") ? " no_copy" : "");
  bool hasLimits = false;
  for (const std::string_view limit : kPackLimits)
    if (const Attribute value = op->getAttr(limit))
      printer << (std::exchange(hasLimits, true) ? ", " : " constraints  {") << limit << " = "
              << value;
  if (hasLimits)
    printer << '}';
  if (attr("heuristics") != getNoHeuristics(op->getContext())) {
    printer << " heuristics ";
    printer.printStripped(attr("heuristics"));
  }
  if (!operands("typeparams").empty())
    printer << " typeparams " << operands("typeparams");
  if (hasAttr("is_safe"))
    printer << " is_safe " << attr("is_safe");
  printFunctionalTail(printer, op,
                      {"stack", "innermost", "no_copy", "max_size", "max_element_size",
                       "min_stride", "heuristics", "is_safe"});
}

bool PackArrayOp::verify() const {
  const auto box = cast<BaseBoxType>(operand("array").getType());
  const Type element = getScalarType(box);
  const size_t count = operands("typeparams").size();
  if (count != 0 && !isValidTypeParamCount(element, count) &&
      !(count == 1 && isa<CharacterType>(element)))
    return op->emitOpError() << "invalid type parameters";
  return !hasAttr("innermost") || box.getRank() != 1 ||
         op->emitOpError() << "'innermost' is invalid for 1D arrays, use 'whole' instead";
}

bool UnpackArrayOp::verify() const {
  const auto pack = operand("temp").getDefiningOp<PackArrayOp>();
  return !pack || pack.hasAttr("stack") == hasAttr("stack") ||
         op->emitOpError()
             << "the pack operation uses different memory for the temporary (stack vs heap)";
}

bool ArrayLoadOp::verify() const {
  const Value memref = operand("memref");
  if (!verifyShapeAndSlice(op, memref, operand("shape"), operand("slice")))
    return false;
  return isValidTypeParamCount(memref.getType(), operands("typeparams").size()) ||
         op->emitOpError() << "invalid type parameters";
}

bool ArrayFetchOp::verify() const {
  if (!verifyElementRead(*this, getFetchedType(result().getType())))
    return false;
  return isa<ArrayLoadOp>(operand("sequence").getDefiningOp()) ||
         op->emitOpError() << "argument #0 must be result of fir.array_load";
}

bool ArrayAccessOp::verify() const {
  return verifyElementRead(*this, getPointeeType(result().getType()));
}

bool ArrayUpdateOp::verify() const {
  const Type merged = operand("merge").getType();
  if (isAddress(merged))
    return op->emitOpError() << "does not support reference type for merge";
  return verifyElementAccess(*this, merged, "merged value does not have element type",
                             "merged value and/or indices do not type check");
}

bool ArrayModifyOp::verify() const {
  return operands("indices").size() >=
             cast<SequenceType>(operand("sequence").getType()).getRank() ||
         op->emitOpError() << "number of indices must match array dimension";
}

bool ArrayMergeStoreOp::verify() const {
  if (!isa<ArrayLoadOp>(operand("original").getDefiningOp()))
    return op->emitOpError() << "operand #0 must be result of a fir.array_load op";
  const Type stored = getReferencedType(operand("memref").getType());
  const Type original = operand("original").getType(), sequence = operand("sequence").getType();
  if (const Value slice = operand("slice")) {
    if (hasSubstring(slice))
      return refuseSubstring(op);
    const auto definition = slice.getDefiningOp<SliceOp>();
    if (!definition || definition.operands("fields").empty())
      return true;
    if (!isa<SequenceType>(stored))
      return op->emitOpError() << "referenced type is not an array";
    const Type part = followPath(unwrapSequence(stored), definition.operands("fields"));
    if (unwrapSequence(original) != part)
      return op->emitOpError() << "type of origin does not match sliced memref type";
    return unwrapSequence(sequence) == part ||
           op->emitOpError() << "type of sequence does not match sliced memref type";
  }
  if (original != stored)
    return op->emitOpError() << "type of origin does not match memref element type";
  if (sequence != stored)
    return op->emitOpError() << "type of sequence does not match memref element type";
  return isValidTypeParamCount(operand("memref").getType(), operands("typeparams").size()) ||
         op->emitOpError() << "invalid type parameters";
}

} // namespace abies::fir
