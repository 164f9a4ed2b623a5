#include "transforms/arrays/Arithmetic.h"

#include <cmath>

namespace abies {
namespace {

struct Operators {
  const OpDef &integer, &real, &complex, &logical;
};

Value toSignless(FirBuilder &b, Value value) {
  const bool isLogical = isa<fir::LogicalType>(value.getType());
  return b.convert(value, b.getIntegerType(isLogical ? 1 : getBitWidth(value.getType())));
}

Value apply(FirBuilder &b, const Operators &operators, Value left, Value right) {
  const Type type = left.getType();
  if (isa<FloatType, ComplexType>(type))
    return b.binary(isa<FloatType>(type) ? operators.real : operators.complex, left, right);
  const Value first = toSignless(b, left), second = toSignless(b, right);
  const OpDef &def = isa<fir::LogicalType>(type) ? operators.logical : operators.integer;
  return b.convert(b.binary(def, first, second), type);
}

bool isUnsigned(Type type) {
  return isa<IntegerType>(type) && cast<IntegerType>(type).isUnsigned();
}

Value callForReals(FirBuilder &b, std::string stem, Value candidate, Value best) {
  return b.call(stem.append("f").append(std::to_string(getBitWidth(best.getType()))),
                {candidate, best});
}

} // namespace

Value add(FirBuilder &b, Value left, Value right) {
  return apply(b, {arith::addIDef, arith::addFDef, fir::addcDef, arith::orIDef}, left, right);
}

Value multiply(FirBuilder &b, Value left, Value right) {
  return apply(b, {arith::mulIDef, arith::mulFDef, fir::mulcDef, arith::andIDef}, left, right);
}

Value conjugate(FirBuilder &b, Value value) {
  const auto type = dyn_cast<ComplexType>(value.getType());
  if (!type)
    return value;
  const Type real = type.getElementType();
  const Attribute second = ArrayAttr::get(b.getContext(), {IntegerAttr::get(b.getIndexType(), 1)});
  const Value part = b.create<fir::ExtractValueOp>({real}, {value}, {second}).result();
  const Value negated = b.create<arith::NegFOp>({real}, {part}).result();
  return b.create<fir::InsertValueOp>({type}, {value, negated}, {second}).result();
}

Type getComparedType(Type type) {
  return isa<FloatType>(type) && getBitWidth(type) < 32 ? FloatType::getF32(type.getContext())
                                                        : type;
}

Value getFarthest(FirBuilder &b, Type type, bool isLargest) {
  if (const auto real = dyn_cast<FloatType>(type)) {
    // The bits just below an infinity's. An x87 number also keeps its leading one.
    FloatBits bits = FloatAttr::get(real, isLargest ? INFINITY : -INFINITY).getBits();
    if (real.getKind() == FloatKind::F80)
      bits = {UINT64_MAX, bits.high - 1};
    else if (bits.low-- == 0)
      --bits.high;
    return b.constant(FloatAttr::getFromBits(real, bits));
  }
  const unsigned width = getBitWidth(type);
  const Type signless = b.getIntegerType(width);
  if (isUnsigned(type))
    return b.convert(b.integer(signless, isLargest ? -1 : 0), type);
  if (width > 64)
    return b.constant(
        IntegerAttr::getWide(signless, {isLargest ? -1 : 0, isLargest ? INT64_MAX : INT64_MIN}));
  const int64_t largest = INT64_MAX >> (64 - width);
  return b.integer(signless, isLargest ? largest : -largest - 1);
}

Value getNaN(FirBuilder &b, FloatType type) { return b.constant(FloatAttr::get(type, NAN)); }

Value isBetter(FirBuilder &b, bool seeksLargest, Value candidate, Value best) {
  using enum arith::CmpIPredicate;
  if (isa<FloatType>(best.getType()))
    return callForReals(b, seeksLargest ? "abies_is_above_" : "abies_is_below_", candidate, best);
  const auto above = isUnsigned(best.getType()) ? ugt : sgt, below = above == ugt ? ult : slt;
  const Value left = toSignless(b, candidate);
  return b.compare(seeksLargest ? above : below, left, toSignless(b, best));
}

Value pickBetter(FirBuilder &b, bool seeksLargest, Value candidate, Value best) {
  if (isa<FloatType>(best.getType()))
    return callForReals(b, seeksLargest ? "abies_larger_" : "abies_smaller_", candidate, best);
  return b.select(isBetter(b, seeksLargest, candidate, best), candidate, best);
}

} // namespace abies
