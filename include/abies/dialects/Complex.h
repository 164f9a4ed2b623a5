// The complex dialect: arithmetic and elementary functions on complex numbers.
#pragma once

#include "abies/dialects/Arith.h"

namespace abies::complex {

extern const Dialect dialect;

/// `#complex.number<:f64 1.0, 2.0>`.
struct NumberAttr : AttributeOf<NumberAttr> {
  static const TermDef def;
  static NumberAttr get(FloatAttr real, FloatAttr imaginary) {
    return make(real.getContext(), {.attributes = {real, imaginary}});
  }
  FloatAttr getReal() const { return cast<FloatAttr>(attributeParams()[0]); }
  FloatAttr getImaginary() const { return cast<FloatAttr>(attributeParams()[1]); }
};

extern const TypeConstraint complexOfFloat;
/// The element type of a complex type; null for any other.
Type getPartType(Type type);

inline constexpr const char *kPartRule = "complex element type matches result type";
inline constexpr std::initializer_list<ValueSpec> oneOperand = {{"complex", complexOfFloat}};
inline constexpr std::initializer_list<ValueSpec> twoOperands = {{"lhs", complexOfFloat},
                                                                 {"rhs", complexOfFloat}};
inline constexpr std::initializer_list<ValueSpec> complexResult = {{"result", complexOfFloat}};
inline constexpr std::initializer_list<ValueSpec> partResult = {
    {"result", anyFloat, Arity::One, "complex", getPartType, kPartRule}};
inline constexpr std::initializer_list<ValueSpec> boolResult = {{"result", i1Type}};

constexpr OpDef binary(std::string_view name, std::string_view summary) {
  OpDef def = arith::floatBinary(name, summary);
  def.operands = twoOperands;
  def.results = complexResult;
  return def;
}

constexpr OpDef unary(std::string_view name, std::string_view summary) {
  OpDef def = binary(name, summary);
  def.operands = oneOperand;
  def.format = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)";
  return def;
}

constexpr OpDef realValued(std::string_view name, std::string_view summary) {
  OpDef def = unary(name, summary);
  def.traits = Trait::Pure;
  def.results = partResult;
  return def;
}

constexpr OpDef comparison(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure | Trait::SameTypeOperands,
          .operands = twoOperands,
          .results = boolResult,
          .format = "$lhs `,` $rhs attr-dict `:` type($lhs)"};
}

inline constexpr OpDef constantDef = {
    .name = "complex.constant",
    .summary = "A complex number, as an array of its two parts.",
    .traits = Trait::ConstantLike | Trait::Pure,
    .results = {{"complex", anyComplex}},
    .attributes = {{"value", arrayAttr}},
    .format = "$value attr-dict `:` type($complex)",
};
struct ConstantOp : Op<constantDef> {
  bool verify() const;
  void nameResult(size_t, std::string &name) const { name += "cst"; }
};

inline constexpr OpDef createDef = {
    .name = "complex.create",
    .summary = "A complex number from its parts.",
    .traits = Trait::Pure,
    .operands = {{"real", anyFloat, Arity::One, "complex", getPartType,
                  "complex element type matches real operand type"},
                 {"imaginary", anyFloat, Arity::One, "complex", getPartType,
                  "complex element type matches imaginary operand type"}},
    .results = {{"complex", complexOfFloat}},
    .format = "$real `,` $imaginary attr-dict `:` type($complex)",
};
struct CreateOp : Op<createDef> {
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef bitcastDef = {
    .name = "complex.bitcast",
    .summary = "Reads the bits of a complex number as a scalar, or the reverse.",
    .traits = Trait::Pure,
    .operands = {{"operand", anyType}},
    .results = {{"result", anyType}},
    .format = "$operand attr-dict `:` type($operand) `to` type($result)",
};
struct BitcastOp : Op<bitcastDef> {
  bool verify() const;
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef powiDef = {
    .name = "complex.powi",
    .summary = "A complex number to an integer power.",
    .traits = Trait::Pure,
    .operands = {{"lhs", complexOfFloat}, {"rhs", anySignlessInteger}},
    .results = {{"result", complexOfFloat, Arity::One, "lhs", nullptr,
                 "all of {lhs, result} have same type"}},
    .attributes = {{"fastmath", arith::fastMathAttr, Arity::Optional}},
    .format =
        "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)",
};
using PowiOp = Op<powiDef>;

inline constexpr OpDef addDef = binary("complex.add", "Adds complex numbers.");
using AddOp = Op<addDef>;
inline constexpr OpDef subDef = binary("complex.sub", "Subtracts complex numbers.");
using SubOp = Op<subDef>;
inline constexpr OpDef mulDef = binary("complex.mul", "Multiplies complex numbers.");
using MulOp = Op<mulDef>;
inline constexpr OpDef divDef = binary("complex.div", "Divides complex numbers.");
using DivOp = Op<divDef>;
inline constexpr OpDef powDef = binary("complex.pow", "A complex number to a complex power.");
using PowOp = Op<powDef>;
inline constexpr OpDef atan2Def = binary("complex.atan2", "Inverse tangent of lhs over rhs.");
using Atan2Op = Op<atan2Def>;

inline constexpr OpDef conjDef = unary("complex.conj", "The conjugate.");
using ConjOp = Op<conjDef>;
inline constexpr OpDef cosDef = unary("complex.cos", "Cosine.");
using CosOp = Op<cosDef>;
inline constexpr OpDef expDef = unary("complex.exp", "A power of e.");
using ExpOp = Op<expDef>;
inline constexpr OpDef expm1Def = unary("complex.expm1", "A power of e, less one.");
using Expm1Op = Op<expm1Def>;
inline constexpr OpDef logDef = unary("complex.log", "Natural logarithm.");
using LogOp = Op<logDef>;
inline constexpr OpDef log1pDef =
    unary("complex.log1p", "Natural logarithm of one more than a number.");
using Log1pOp = Op<log1pDef>;
inline constexpr OpDef negDef = unary("complex.neg", "Negates both parts.");
using NegOp = Op<negDef>;
inline constexpr OpDef rsqrtDef = unary("complex.rsqrt", "One over the square root.");
using RsqrtOp = Op<rsqrtDef>;
inline constexpr OpDef signDef =
    unary("complex.sign", "A number over its magnitude, or zero for zero.");
using SignOp = Op<signDef>;
inline constexpr OpDef sinDef = unary("complex.sin", "Sine.");
using SinOp = Op<sinDef>;
inline constexpr OpDef sqrtDef = unary("complex.sqrt", "The principal square root.");
using SqrtOp = Op<sqrtDef>;
inline constexpr OpDef tanDef = unary("complex.tan", "Tangent.");
using TanOp = Op<tanDef>;
inline constexpr OpDef tanhDef = unary("complex.tanh", "Hyperbolic tangent.");
using TanhOp = Op<tanhDef>;

inline constexpr OpDef absDef = realValued("complex.abs", "The magnitude.");
using AbsOp = Op<absDef>;
inline constexpr OpDef angleDef =
    realValued("complex.angle", "The angle from the positive real axis.");
using AngleOp = Op<angleDef>;
inline constexpr OpDef reDef = realValued("complex.re", "The real part.");
using ReOp = Op<reDef>;
inline constexpr OpDef imDef = realValued("complex.im", "The imaginary part.");
using ImOp = Op<imDef>;

inline constexpr OpDef equalDef = comparison("complex.eq", "Whether both parts are equal.");
using EqualOp = Op<equalDef>;
inline constexpr OpDef notEqualDef = comparison("complex.neq", "Whether either part differs.");
using NotEqualOp = Op<notEqualDef>;

} // namespace abies::complex
