// The folders of the math dialect. Only functions with one right answer fold: the others would
// give the last bit of this machine's library, not of the one that the program runs with.
#include "abies/dialects/Math.h"

#include "dialects/arith/Folding.h"
#include "support/Numbers.h"

#include <bit>
#include <cmath>

namespace abies::math {
namespace {

using arith::entry;

double roundToEven(double value) {
  return std::copysign(value - std::remainder(value, 1.0), value);
}

template <double (*function)(double)>
FoldResult foldFloat(Operation *op, List<Attribute> constants) {
  const std::optional<double> value = arith::getSmallFloat(constants[0]);
  return value ? arith::getFiniteFloat(op->getResult().getType(), function(*value)) : Attribute();
}

FloatAttr withSign(FloatAttr value, bool isNegative) {
  const FloatKind kind = value.getType().getKind();
  return hasSignBit(kind, value.getBits()) == isNegative
             ? value
             : FloatAttr::getFromBits(value.getType(), negate(kind, value.getBits()));
}

FoldResult foldAbsF(Operation *, List<Attribute> constants) {
  const auto value = dyn_cast<FloatAttr>(constants[0]);
  return value ? withSign(value, false) : FloatAttr();
}

FoldResult foldCopySign(Operation *, List<Attribute> constants) {
  const auto value = dyn_cast<FloatAttr>(constants[0]), sign = dyn_cast<FloatAttr>(constants[1]);
  return value && sign ? withSign(value, hasSignBit(sign.getType().getKind(), sign.getBits()))
                       : FloatAttr();
}

template <FloatClass... classes>
FoldResult foldClassification(Operation *op, List<Attribute> constants) {
  const auto value = dyn_cast<FloatAttr>(constants[0]);
  if (!value)
    return {};
  const FloatClass actual = classify(value.getType().getKind(), value.getBits());
  return IntegerAttr::getBool(op->getContext(), ((actual == classes) || ...));
}

uint64_t magnitude(IntegerAttr value, unsigned) {
  return value.getInt() < 0 ? -value.getUInt() : value.getUInt();
}
uint64_t leadingZeros(IntegerAttr value, unsigned width) {
  return width - std::bit_width(value.getUInt());
}
uint64_t trailingZeros(IntegerAttr value, unsigned width) {
  return std::min<unsigned>(width, std::countr_zero(value.getUInt()));
}
uint64_t ones(IntegerAttr value, unsigned) { return std::popcount(value.getUInt()); }

template <uint64_t (*function)(IntegerAttr, unsigned)>
FoldResult foldInteger(Operation *, List<Attribute> constants) {
  const IntegerAttr value = arith::getSmallInteger(constants[0]);
  if (!value)
    return {};
  return IntegerAttr::get(value.getType(),
                          static_cast<int64_t>(function(value, getBitWidth(value.getType()))));
}

FoldResult foldIPowI(Operation *, List<Attribute> constants) {
  const IntegerAttr base = arith::getSmallInteger(constants[0]),
                    power = arith::getSmallInteger(constants[1]);
  if (!base || !power || (power.getInt() < 0 && base.getInt() == 0))
    return {};
  if (power.getInt() < 0 && base.getInt() != 1 && base.getInt() != -1)
    return IntegerAttr::get(base.getType(), 0);
  // For 1 and -1 only the lowest bit of the power matters, so its sign does not.
  uint64_t product = 1, square = base.getUInt();
  for (uint64_t bits = power.getUInt(); bits != 0; bits >>= 1, square *= square)
    if (bits & 1)
      product *= square;
  return IntegerAttr::get(base.getType(), static_cast<int64_t>(product));
}

constexpr OpEntry ops[] = {
    entry<AbsFOp>(foldAbsF),
    entry<CopySignOp>(foldCopySign),
    entry<CeilOp>(foldFloat<std::ceil>),
    entry<FloorOp>(foldFloat<std::floor>),
    entry<RoundOp>(foldFloat<std::round>),
    entry<RoundEvenOp>(foldFloat<roundToEven>),
    entry<TruncOp>(foldFloat<std::trunc>),
    entry<SqrtOp>(foldFloat<std::sqrt>),
    entry<IsFiniteOp>(foldClassification<FloatClass::Zero, FloatClass::Finite>),
    entry<IsInfOp>(foldClassification<FloatClass::Infinity>),
    entry<IsNaNOp>(foldClassification<FloatClass::NaN>),
    entry<AbsIOp>(foldInteger<magnitude>),
    entry<CountLeadingZerosOp>(foldInteger<leadingZeros>),
    entry<CountTrailingZerosOp>(foldInteger<trailingZeros>),
    entry<CtPopOp>(foldInteger<ones>),
    entry<IPowIOp>(foldIPowI),
    entry<FPowIOp>(nullptr, arith::verifySameShapes),
    opEntry<AcosOp>(),
    opEntry<AcoshOp>(),
    opEntry<AsinOp>(),
    opEntry<AsinhOp>(),
    opEntry<AtanOp>(),
    opEntry<AtanhOp>(),
    opEntry<CbrtOp>(),
    opEntry<CosOp>(),
    opEntry<CoshOp>(),
    opEntry<ErfOp>(),
    opEntry<ErfcOp>(),
    opEntry<ExpOp>(),
    opEntry<Exp2Op>(),
    opEntry<ExpM1Op>(),
    opEntry<LogOp>(),
    opEntry<Log10Op>(),
    opEntry<Log1pOp>(),
    opEntry<Log2Op>(),
    opEntry<RsqrtOp>(),
    opEntry<SinOp>(),
    opEntry<SinhOp>(),
    opEntry<TanOp>(),
    opEntry<TanhOp>(),
    opEntry<Atan2Op>(),
    opEntry<PowFOp>(),
    opEntry<IsNormalOp>(),
    opEntry<FmaOp>(),
    opEntry<ClampFOp>(),
    arith::entryWithNamedResults<SincosOp>(),
};

} // namespace

constinit const Dialect dialect = {
    .name = "math",
    .summary = "Elementary functions and bit counts.",
    .ops = ops,
    .dependencies = {&arith::dialect},
    .materializeConstant = arith::materializeConstant,
};

} // namespace abies::math
