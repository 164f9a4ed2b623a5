// The index dialect: arithmetic on `index` that is right for any width of it.
#pragma once

#include "abies/dialects/Arith.h"

namespace abies::index {

extern const Dialect dialect;
extern const TypeConstraint integerOrIndex;
extern const AttrConstraint predicateAttr;

struct CmpPredicateAttr : EnumAttrOf<CmpPredicateAttr, arith::CmpIPredicate> {
  static const TermDef def;
};

inline constexpr std::initializer_list<ValueSpec> twoIndices = {{"lhs", indexType},
                                                                {"rhs", indexType}};
inline constexpr std::initializer_list<ValueSpec> oneIndex = {{"result", indexType}};
inline constexpr std::initializer_list<ValueSpec> castInput = {{"input", integerOrIndex}};
inline constexpr std::initializer_list<ValueSpec> castOutput = {{"output", integerOrIndex}};

constexpr OpDef binary(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure,
          .operands = twoIndices,
          .results = oneIndex,
          .format = "$lhs `,` $rhs attr-dict"};
}

constexpr OpDef conversion(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure,
          .operands = castInput,
          .results = castOutput,
          .format = "$input attr-dict `:` type($input) `to` type($output)"};
}

inline constexpr OpDef addDef = binary("index.add", "The sum.");
using AddOp = Op<addDef>;
inline constexpr OpDef subDef = binary("index.sub", "The difference.");
using SubOp = Op<subDef>;
inline constexpr OpDef mulDef = binary("index.mul", "The product.");
using MulOp = Op<mulDef>;
inline constexpr OpDef divSDef = binary("index.divs", "The signed quotient, rounded toward zero.");
using DivSOp = Op<divSDef>;
inline constexpr OpDef divUDef = binary("index.divu", "The unsigned quotient.");
using DivUOp = Op<divUDef>;
inline constexpr OpDef ceilDivSDef = binary("index.ceildivs", "The signed quotient, rounded up.");
using CeilDivSOp = Op<ceilDivSDef>;
inline constexpr OpDef ceilDivUDef = binary("index.ceildivu", "The unsigned quotient, rounded up.");
using CeilDivUOp = Op<ceilDivUDef>;
inline constexpr OpDef floorDivSDef =
    binary("index.floordivs", "The signed quotient, rounded down.");
using FloorDivSOp = Op<floorDivSDef>;
inline constexpr OpDef remSDef = binary("index.rems", "The signed remainder.");
using RemSOp = Op<remSDef>;
inline constexpr OpDef remUDef = binary("index.remu", "The unsigned remainder.");
using RemUOp = Op<remUDef>;
inline constexpr OpDef maxSDef = binary("index.maxs", "The signed maximum.");
using MaxSOp = Op<maxSDef>;
inline constexpr OpDef maxUDef = binary("index.maxu", "The unsigned maximum.");
using MaxUOp = Op<maxUDef>;
inline constexpr OpDef minSDef = binary("index.mins", "The signed minimum.");
using MinSOp = Op<minSDef>;
inline constexpr OpDef minUDef = binary("index.minu", "The unsigned minimum.");
using MinUOp = Op<minUDef>;
inline constexpr OpDef shlDef = binary("index.shl", "A shift to the left.");
using ShlOp = Op<shlDef>;
inline constexpr OpDef shrSDef = binary("index.shrs", "A shift to the right that keeps the sign.");
using ShrSOp = Op<shrSDef>;
inline constexpr OpDef shrUDef = binary("index.shru", "A shift to the right that brings in zeros.");
using ShrUOp = Op<shrUDef>;
inline constexpr OpDef andDef = binary("index.and", "Bitwise and.");
using AndOp = Op<andDef>;
inline constexpr OpDef orDef = binary("index.or", "Bitwise or.");
using OrOp = Op<orDef>;
inline constexpr OpDef xOrDef = binary("index.xor", "Bitwise exclusive or.");
using XOrOp = Op<xOrDef>;

inline constexpr OpDef castSDef =
    conversion("index.casts", "To or from an integer, extending with its sign.");
struct CastSOp : Op<castSDef> {
  bool verify() const;
};

inline constexpr OpDef castUDef =
    conversion("index.castu", "To or from an integer, extending with zeros.");
struct CastUOp : Op<castUDef> {
  bool verify() const;
};

inline constexpr OpDef cmpDef = {
    .name = "index.cmp",
    .summary = "Compares two indices.",
    .traits = Trait::Pure,
    .operands = {{"lhs", indexType}, {"rhs", indexType}},
    .results = {{"result", i1Type}},
    .attributes = {{"pred", predicateAttr}},
    .format = "`` $pred `(` $lhs `,` $rhs `)` attr-dict",
};
using CmpOp = Op<cmpDef>;

inline constexpr OpDef sizeOfDef = {
    .name = "index.sizeof",
    .summary = "The number of bits in an index.",
    .traits = Trait::Pure,
    .results = {{"result", indexType}},
    .format = "attr-dict",
};
using SizeOfOp = Op<sizeOfDef>;

inline constexpr OpDef constantDef = {
    .name = "index.constant",
    .summary = "An index.",
    .traits = Trait::ConstantLike | Trait::Pure,
    .results = {{"result", indexType}},
    .attributes = {{"value", indexAttr}},
    .format = "attr-dict $value",
};
struct ConstantOp : Op<constantDef> {
  void nameResult(size_t, std::string &name) const {
    name += "idx" + std::to_string(attr<IntegerAttr>("value").getInt());
  }
};

inline constexpr OpDef boolConstantDef = {
    .name = "index.bool.constant",
    .summary = "True or false.",
    .traits = Trait::ConstantLike | Trait::Pure,
    .results = {{"result", i1Type}},
    .attributes = {{"value", boolAttr}},
    .format = "attr-dict $value",
};
struct BoolConstantOp : Op<boolConstantDef> {
  void nameResult(size_t, std::string &name) const {
    name += attr<IntegerAttr>("value").getInt() != 0 ? "true" : "false";
  }
};

} // namespace abies::index
