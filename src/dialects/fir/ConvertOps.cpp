// Which conversions FIR allows, and which of them fold.
#include "abies/dialects/FIRValueOps.h"
#include "abies/dialects/LLVM.h"
#include "abies/ir/ShapedTypes.h"
#include "support/Numbers.h"

namespace abies::fir {
namespace {

bool isPointerLike(Type type) {
  return isAddress(type) ||
         isa<FunctionType, TypeDescType, MemRefType, llvm::LLVMPointerType>(type);
}

bool isIntegerOrLogical(Type type) { return isAnyInteger(type) || isa<LogicalType>(type); }

bool isSameVector(Type first, Type second) {
  const auto fortran = dyn_cast<VectorType>(first);
  const auto builtin = dyn_cast<abies::VectorType>(second);
  if (!fortran || !builtin || !builtin.hasStaticShape({fortran.getLength()}))
    return false;
  const auto integer = dyn_cast<abies::IntegerType>(fortran.getElementType());
  return integer ? isInteger(builtin.getElementType(), integer.getWidth())
                 : fortran.getElementType() == builtin.getElementType();
}

bool haveSameFields(RecordType first, RecordType second) {
  if (!first || !second || first.getFieldTypes() != second.getFieldTypes())
    return false;
  for (size_t index = 0; index < first.getNumFields(); ++index)
    if (first.getFieldName(index) != second.getFieldName(index))
      return false;
  return true;
}

bool canConvertDescriptor(Type from, Type to) {
  if (isa<BoxType>(to))
    return isa<BoxType>(from) || isPolymorphic(from);
  return isPolymorphic(to) &&
         (isPolymorphic(from) || (isa<BaseBoxType>(unwrapAddress(from)) &&
                                  isa<RecordType, NoneType>(getScalarType(from))));
}

bool differOnlyInVolatility(Type first, Type second) {
  for (; first != second; first = first.typeParams()[0], second = second.typeParams()[0])
    if (!isa<ReferenceType, BaseBoxType>(first) || &first.getDef() != &second.getDef() ||
        first.attributeParams() != second.attributeParams())
      return false;
  return true;
}

bool isSignlessOrIndex(Type type) {
  return isa<IndexType>(type) || anySignlessInteger.accepts(type);
}

/// Whether converting from `outer` to `inner` and back gives the value that there was.
bool isRoundTripExact(Type outer, Type inner) {
  if (isAddress(outer) && isAddress(inner))
    return true;
  if (isInteger(outer, 1))
    return isa<LogicalType>(inner);
  return isSignlessOrIndex(outer) && isSignlessOrIndex(inner) &&
         getBitWidth(outer) <= getBitWidth(inner);
}

Attribute convertInteger(IntegerAttr value, Type to) {
  // An `i1` is a truth value here, not a signed bit.
  if (!isSignlessOrIndex(value.getType()) || isInteger(to, 1))
    return {};
  const bool isTruth = isInteger(value.getType(), 1);
  if (isSignlessOrIndex(to))
    return isTruth ? IntegerAttr::get(to, value.getInt() != 0)
                   : IntegerAttr::getWide(to, wrapSigned(value.getWords(), getBitWidth(to)));
  // A conversion that rounds depends on the rounding mode at run time.
  const auto real = dyn_cast<FloatType>(to);
  if (!real || isTruth || !fitsSigned(value.getWords(), real.getFloatSemantics().precision + 1))
    return {};
  return FloatAttr::getFromBits(real, floatFromInteger(real.getKind(), value.getWords()));
}

Attribute convertReal(FloatAttr value, Type to) {
  const FloatKind kind = value.getType().getKind();
  const auto real = dyn_cast<FloatType>(to);
  if (!real || classify(kind, value.getBits()) == FloatClass::NaN)
    return {};
  const FloatBits bits = convertFloat(kind, value.getBits(), real.getKind());
  return convertFloat(real.getKind(), bits, kind) == value.getBits()
             ? FloatAttr::getFromBits(real, bits)
             : FloatAttr();
}

} // namespace

bool ConvertOp::canConvert(Type from, Type to) {
  if (from == to || (isIntegerOrLogical(from) && isIntegerOrLogical(to)))
    return true;
  const auto bothAre = [&](auto isOfClass) {
    return (isAnyInteger(from) || isOfClass(from)) && (isAnyInteger(to) || isOfClass(to));
  };
  if (bothAre(isPointerLike) || bothAre([](Type type) { return isa<FloatType>(type); }))
    return true;
  return (isComplex(from) && isComplex(to)) || (isa<BoxProcType>(from) && isa<BoxProcType>(to)) ||
         canConvertDescriptor(from, to) || isSameVector(from, to) || isSameVector(to, from) ||
         haveSameFields(dyn_cast<RecordType>(from), dyn_cast<RecordType>(to));
}

bool ConvertOp::verify() const {
  const Type from = operand("value").getType(), to = result().getType();
  return canConvert(from, to) || op->emitOpError()
                                     << "invalid type conversion" << from << " / " << to;
}

FoldResult ConvertOp::fold(List<Attribute> constants) const {
  const Value input = operand("value");
  const Type type = result().getType();
  if (input.getType() == type)
    return input;
  if (const auto inner = input.getDefiningOp<ConvertOp>())
    if (inner.operand("value").getType() == type && isRoundTripExact(type, input.getType()))
      return inner.operand("value");
  if (const auto integer = dyn_cast<IntegerAttr>(constants[0]))
    return convertInteger(integer, type);
  if (const auto real = dyn_cast<FloatAttr>(constants[0]))
    return convertReal(real, type);
  return {};
}

bool VolatileCastOp::verify() const {
  const Type from = operand("value").getType(), to = result().getType();
  return differOnlyInVolatility(from, to) || op->emitOpError()
                                                 << "types must be identical except for volatility "
                                                 << from << " / " << to;
}

FoldResult VolatileCastOp::fold(List<Attribute>) const {
  return operand("value").getType() == result().getType() ? operand("value") : Value();
}

} // namespace abies::fir
