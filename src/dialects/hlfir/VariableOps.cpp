// The verifiers of the operations in HLFIRVariableOps.h, but for `hlfir.designate`.
#include "abies/dialects/HLFIRVariableOps.h"
#include "dialects/fir/Declarations.h"
#include "dialects/hlfir/Shared.h"

namespace abies::hlfir {
namespace {

/// Only the address of a descriptor can be a POINTER or an ALLOCATABLE; a loaded one is neither.
Type dropPointerAttribute(Type type) {
  const auto box = dyn_cast<fir::BaseBoxType>(type);
  if (!box || box.getDescribedType() == box.getElementType())
    return type;
  if (isa<fir::ClassType>(box))
    return fir::ClassType::get(box.getDescribedType(), box.isVolatile());
  return fir::BoxType::get(box.getDescribedType(), box.isVolatile());
}

bool hasLengthParameters(Type type) {
  const auto record = dyn_cast<fir::RecordType>(type);
  return record && record.getNumLenParams() != 0;
}

bool hasAllocatableComponent(Type type, std::vector<Type> &seen) {
  const auto record = dyn_cast<fir::RecordType>(fir::unwrapSequence(type));
  if (!record || std::ranges::find(seen, record) != seen.end())
    return false;
  seen.push_back(record);
  return std::ranges::any_of(record.getFieldTypes(), [&](Type field) {
    const auto box = dyn_cast<fir::BaseBoxType>(field);
    return box ? box.isAllocatable() : hasAllocatableComponent(field, seen);
  });
}

} // namespace

bool verifyLengthCount(Operation *op, Type element, size_t count) {
  if (isa<fir::CharacterType>(element))
    return count == 1 ||
           op->emitOpError()
               << "must be provided one length parameter when the result is a character";
  if (hasLengthParameters(element))
    return count == cast<fir::RecordType>(element).getNumLenParams() ||
           op->emitOpError() << "must be provided the same number of length parameters as in the "
                                "result derived type";
  return count == 0 || op->emitOpError() << "must not be provided length parameters if the result "
                                            "type does not have length parameters";
}

Type DeclareOp::getVariableType(Type address, bool hasLowerBounds) {
  const Type stored = fir::unwrapAddress(address), element = fir::unwrapSequence(stored);
  if (isa<fir::BaseBoxType>(stored))
    return dropPointerAttribute(address);
  const auto string = dyn_cast<fir::CharacterType>(element);
  const auto array = dyn_cast<fir::SequenceType>(stored);
  const bool hasDynamicLength = string && string.hasDynamicLength();
  if (hasDynamicLength && !array)
    return fir::BoxCharType::get(address.getContext(), string.getKind());
  if (hasLowerBounds || hasDynamicLength || hasLengthParameters(element) ||
      (array && array.hasDynamicExtents()))
    return fir::BoxType::get(stored, fir::isVolatile(address));
  return address;
}

bool DeclareOp::verify() const {
  const Type address = operand("memref").getType();
  const Value shape = operand("shape");
  if (result("original_base").getType() != dropPointerAttribute(address))
    return op->emitOpError() << "second result type must match input memref type, unless it is a "
                                "box with heap or pointer attribute";
  const Type expected = getVariableType(address, shape && !isa<fir::ShapeType>(shape.getType()));
  if (result("base").getType() != expected)
    return op->emitOpError()
           << "first result type is inconsistent with variable properties: expected " << expected;
  if (hasAttr("skip_rebox") && !isa<fir::BaseBoxType>(address))
    return op->emitOpError() << "skip_rebox attribute must only be set when the input is a box";
  return fir::verifyDeclaration(*this, address);
}

bool ParentComponentOp::verify() const {
  const Type base = operand("memref").getType(), type = result().getType();
  const List<int64_t> baseShape = getFortranShape(base), resultShape = getFortranShape(type);
  const auto shape =
      dyn_cast<fir::ShapeType>(operand("shape") ? operand("shape").getType() : Type());
  if (baseShape.size() != (shape ? shape.getRank() : 0))
    return op->emitOpError() << "must be provided a shape if and only if the base is an array";
  if (baseShape.size() != resultShape.size())
    return op->emitOpError() << "result type rank must match input type rank";
  if (!std::ranges::equal(baseShape, resultShape, mayBeEqual))
    return op->emitOpError() << "result type extents are inconsistent with memref type";
  const Type parent = getFortranElementType(type);
  if (!isa<fir::RecordType>(getFortranElementType(base)) || !isa<fir::RecordType>(parent))
    return op->emitOpError() << "result type and input type must be derived types";
  if (isa<fir::ClassType>(type))
    return op->emitOpError() << "result type must not be polymorphic";
  return isa<fir::BoxType>(type) || (resultShape.empty() && !hasLengthParameters(parent)) ||
         op->emitOpError()
             << "result type must be a fir.box if the result is an array or has length parameters";
}

bool AssociateOp::verify() const {
  const auto classify = [](Type type) {
    const Type element = getFortranElementType(type);
    return std::tuple(getFortranShape(type).size(), isa<fir::CharacterType>(element),
                      isa<fir::RecordType>(element));
  };
  const auto source = classify(operand("source").getType());
  return (classify(result("base").getType()) == source &&
          classify(result("fir_base").getType()) == source) ||
         op->emitOpError() << "results must have the rank and the type category of the source";
}

bool EndAssociateOp::verify() const {
  const Type type = operand("var").getType();
  std::vector<Type> seen;
  return isFortranVariableType(type) ||
         !hasAllocatableComponent(getFortranElementType(type), seen) ||
         op->emitOpError() << "that requires components deallocation must have var operand that is "
                              "a Fortran entity";
}

} // namespace abies::hlfir
