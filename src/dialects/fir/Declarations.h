// The checks that `fir.declare` and `hlfir.declare` share. Their operands have the same names.
#pragma once

#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

template <typename Declare> bool verifyDeclaredLengths(Declare op, Type type, bool isBoxed) {
  const size_t count = op.operands("typeparams").size();
  const Type element = getScalarType(type);
  if (isa<CharacterType>(element)) {
    if (count > 1)
      return op->emitOpError() << "of character entity must have at most one length parameter";
    return count == 1 || isBoxed ||
           op->emitOpError() << "must be provided exactly one type parameter when its base is a "
                                "character that is not a box";
  }
  if (const auto record = dyn_cast<RecordType>(element)) {
    if (count > record.getNumLenParams())
      return op->emitOpError() << "has too many length parameters";
    return count == record.getNumLenParams() || isBoxed ||
           op->emitOpError() << "must be provided all the derived type length parameters when the "
                                "base is not a box";
  }
  return count == 0 ||
         op->emitOpError()
             << "of numeric, logical, or assumed type entity must not have length parameters";
}

template <typename Declare> bool verifyDeclaredShape(Declare op, Type type, bool isBoxed) {
  Type entity = unwrapAddress(type);
  if (const auto box = dyn_cast<BaseBoxType>(entity))
    entity = box.getDescribedType();
  const auto array = dyn_cast<SequenceType>(entity);
  if (!array)
    return true;
  const Value shape = op.operand("shape");
  if (!isBoxed && (!shape || isa<ShiftType>(shape.getType())))
    return op->emitOpError() << "of array entity with a raw address base must have a shape operand "
                                "that is a shape or shapeshift";
  if (!shape)
    return true;
  if (isBoxed && isAddress(op.operand("memref").getType()))
    return op->emitOpError() << "for box address must not have a shape operand";
  return array.getRank() == getShapeRank(shape.getType()) ||
         op->emitOpError() << "has conflicting shape and base operand ranks";
}

template <typename Declare> bool verifyDeclaredStorage(Declare op) {
  const uint64_t offset = op.template attr<IntegerAttr>("storage_offset").getUInt();
  const Value storage = op.operand("storage");
  if (!storage)
    return offset == 0 || op->emitOpError()
                              << "storage offset specified without the storage reference";
  const auto bytes = dyn_cast<SequenceType>(getPointeeType(storage.getType()));
  if (!bytes || bytes.getRank() != 1)
    return op->emitOpError() << "storage must be a vector";
  if (bytes.hasDynamicExtents())
    return op->emitOpError() << "storage must have known extent";
  if (!isInteger(bytes.getElementType(), 8))
    return op->emitOpError() << "storage must be an array of i8 elements";
  return offset <= static_cast<uint64_t>(bytes.getShape()[0]) ||
         op->emitOpError() << "storage offset exceeds the storage size";
}

/// `type` is the address or the descriptor of the variable.
template <typename Declare> bool verifyDeclaration(Declare op, Type type) {
  const bool isBoxed = isa<BaseBoxType>(unwrapAddress(op.operand("memref").getType()));
  return verifyDeclaredLengths(op, type, isBoxed) && verifyDeclaredShape(op, type, isBoxed) &&
         verifyDeclaredStorage(op);
}

} // namespace abies::fir
