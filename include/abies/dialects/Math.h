// The math dialect: elementary functions and bit counts.
#pragma once

#include "abies/dialects/Arith.h"

namespace abies::math {

extern const Dialect dialect;

inline constexpr std::initializer_list<ValueSpec> integerOperand = {
    {"operand", arith::integerLike}};
inline constexpr std::initializer_list<ValueSpec> classificationResult = {
    {"result", arith::boolLike, Arity::One, "operand", arith::getBoolOfSameShape,
     "result type has i1 element type and same shape as operands"}};

constexpr OpDef integerUnary(std::string_view name, std::string_view summary) {
  OpDef def = arith::integerBinary(name, summary);
  def.operands = integerOperand;
  def.format = "$operand attr-dict `:` type($result)";
  return def;
}

constexpr OpDef classification(std::string_view name, std::string_view summary) {
  OpDef def = arith::floatUnary(name, summary);
  def.traits = Trait::Pure;
  def.results = classificationResult;
  def.format = "$operand attr-dict `:` type($operand)";
  return def;
}

inline constexpr OpDef absFDef = arith::floatUnary("math.absf", "The magnitude of a float.");
using AbsFOp = Op<absFDef>;
inline constexpr OpDef acosDef = arith::floatUnary("math.acos", "Inverse cosine.");
using AcosOp = Op<acosDef>;
inline constexpr OpDef acoshDef = arith::floatUnary("math.acosh", "Inverse hyperbolic cosine.");
using AcoshOp = Op<acoshDef>;
inline constexpr OpDef asinDef = arith::floatUnary("math.asin", "Inverse sine.");
using AsinOp = Op<asinDef>;
inline constexpr OpDef asinhDef = arith::floatUnary("math.asinh", "Inverse hyperbolic sine.");
using AsinhOp = Op<asinhDef>;
inline constexpr OpDef atanDef = arith::floatUnary("math.atan", "Inverse tangent.");
using AtanOp = Op<atanDef>;
inline constexpr OpDef atanhDef = arith::floatUnary("math.atanh", "Inverse hyperbolic tangent.");
using AtanhOp = Op<atanhDef>;
inline constexpr OpDef cbrtDef = arith::floatUnary("math.cbrt", "Cube root.");
using CbrtOp = Op<cbrtDef>;
inline constexpr OpDef ceilDef = arith::floatUnary("math.ceil", "Rounds up to a whole number.");
using CeilOp = Op<ceilDef>;
inline constexpr OpDef cosDef = arith::floatUnary("math.cos", "Cosine.");
using CosOp = Op<cosDef>;
inline constexpr OpDef coshDef = arith::floatUnary("math.cosh", "Hyperbolic cosine.");
using CoshOp = Op<coshDef>;
inline constexpr OpDef erfDef = arith::floatUnary("math.erf", "The error function.");
using ErfOp = Op<erfDef>;
inline constexpr OpDef erfcDef = arith::floatUnary("math.erfc", "One less the error function.");
using ErfcOp = Op<erfcDef>;
inline constexpr OpDef expDef = arith::floatUnary("math.exp", "A power of e.");
using ExpOp = Op<expDef>;
inline constexpr OpDef exp2Def = arith::floatUnary("math.exp2", "A power of two.");
using Exp2Op = Op<exp2Def>;
inline constexpr OpDef expM1Def = arith::floatUnary("math.expm1", "A power of e, less one.");
using ExpM1Op = Op<expM1Def>;
inline constexpr OpDef floorDef = arith::floatUnary("math.floor", "Rounds down to a whole number.");
using FloorOp = Op<floorDef>;
inline constexpr OpDef logDef = arith::floatUnary("math.log", "Natural logarithm.");
using LogOp = Op<logDef>;
inline constexpr OpDef log10Def = arith::floatUnary("math.log10", "Logarithm to base ten.");
using Log10Op = Op<log10Def>;
inline constexpr OpDef log1pDef =
    arith::floatUnary("math.log1p", "Natural logarithm of one more than a float.");
using Log1pOp = Op<log1pDef>;
inline constexpr OpDef log2Def = arith::floatUnary("math.log2", "Logarithm to base two.");
using Log2Op = Op<log2Def>;
inline constexpr OpDef roundDef =
    arith::floatUnary("math.round", "The nearest whole number, with halves away from zero.");
using RoundOp = Op<roundDef>;
inline constexpr OpDef roundEvenDef =
    arith::floatUnary("math.roundeven", "The nearest whole number, with halves to even.");
using RoundEvenOp = Op<roundEvenDef>;
inline constexpr OpDef rsqrtDef = arith::floatUnary("math.rsqrt", "One over the square root.");
using RsqrtOp = Op<rsqrtDef>;
inline constexpr OpDef sinDef = arith::floatUnary("math.sin", "Sine.");
using SinOp = Op<sinDef>;
inline constexpr OpDef sinhDef = arith::floatUnary("math.sinh", "Hyperbolic sine.");
using SinhOp = Op<sinhDef>;
inline constexpr OpDef sqrtDef = arith::floatUnary("math.sqrt", "Square root.");
using SqrtOp = Op<sqrtDef>;
inline constexpr OpDef tanDef = arith::floatUnary("math.tan", "Tangent.");
using TanOp = Op<tanDef>;
inline constexpr OpDef tanhDef = arith::floatUnary("math.tanh", "Hyperbolic tangent.");
using TanhOp = Op<tanhDef>;
inline constexpr OpDef truncDef =
    arith::floatUnary("math.trunc", "Rounds toward zero to a whole number.");
using TruncOp = Op<truncDef>;

inline constexpr OpDef atan2Def =
    arith::floatBinary("math.atan2", "The angle of the point (rhs, lhs).");
using Atan2Op = Op<atan2Def>;
inline constexpr OpDef copySignDef =
    arith::floatBinary("math.copysign", "The magnitude of lhs with the sign of rhs.");
using CopySignOp = Op<copySignDef>;
inline constexpr OpDef powFDef = arith::floatBinary("math.powf", "A float to a float power.");
using PowFOp = Op<powFDef>;

inline constexpr OpDef absIDef = integerUnary("math.absi", "The magnitude of a signed integer.");
using AbsIOp = Op<absIDef>;
inline constexpr OpDef countLeadingZerosDef =
    integerUnary("math.ctlz", "The zero bits above the highest one.");
using CountLeadingZerosOp = Op<countLeadingZerosDef>;
inline constexpr OpDef countTrailingZerosDef =
    integerUnary("math.cttz", "The zero bits below the lowest one.");
using CountTrailingZerosOp = Op<countTrailingZerosDef>;
inline constexpr OpDef ctPopDef = integerUnary("math.ctpop", "The number of one bits.");
using CtPopOp = Op<ctPopDef>;

inline constexpr OpDef iPowIDef =
    arith::integerBinary("math.ipowi", "A signed integer to a signed integer power.");
using IPowIOp = Op<iPowIDef>;

inline constexpr OpDef isFiniteDef =
    classification("math.isfinite", "Whether a float is neither infinite nor a NaN.");
using IsFiniteOp = Op<isFiniteDef>;
inline constexpr OpDef isInfDef = classification("math.isinf", "Whether a float is infinite.");
using IsInfOp = Op<isInfDef>;
inline constexpr OpDef isNaNDef = classification("math.isnan", "Whether a float is a NaN.");
using IsNaNOp = Op<isNaNDef>;
inline constexpr OpDef isNormalDef =
    classification("math.isnormal", "Whether a float is finite, and neither zero nor subnormal.");
using IsNormalOp = Op<isNormalDef>;

inline constexpr OpDef fmaDef = {
    .name = "math.fma",
    .summary = "`a * b + c`, rounded once.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {{"a", arith::floatLike}, {"b", arith::floatLike}, {"c", arith::floatLike}},
    .results = arith::floatResult,
    .attributes = arith::fastMathAttributes,
    .format = "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)",
};
using FmaOp = Op<fmaDef>;

inline constexpr OpDef clampFDef = {
    .name = "math.clampf",
    .summary = "The nearest float in a range.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {{"value", arith::floatLike}, {"min", arith::floatLike}, {"max", arith::floatLike}},
    .results = arith::floatResult,
    .attributes = arith::fastMathAttributes,
    .format = "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` "
              "type($result)",
};
using ClampFOp = Op<clampFDef>;

inline constexpr OpDef sincosDef = {
    .name = "math.sincos",
    .summary = "Sine and cosine.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = arith::floatOperand,
    .results = {{"sin", arith::floatLike}, {"cos", arith::floatLike}},
    .attributes = arith::fastMathAttributes,
    .format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)",
};
using SincosOp = Op<sincosDef>;

inline constexpr OpDef fPowIDef = {
    .name = "math.fpowi",
    .summary = "A float to a signed integer power.",
    .traits = Trait::Pure,
    .operands = {{"lhs", arith::floatLike}, {"rhs", arith::integerLike}},
    .results = {{"result", arith::floatLike, Arity::One, "lhs", nullptr,
                 "all of {lhs, result} have same type"}},
    .attributes = arith::fastMathAttributes,
    .format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)",
};
using FPowIOp = Op<fPowIDef>;

} // namespace abies::math
