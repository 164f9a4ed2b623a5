// The arith dialect: integer and floating-point arithmetic, on scalars, vectors and tensors.
#pragma once

#include "abies/dialects/EnumAttr.h"

namespace abies::arith {

extern const Dialect dialect;

enum class CmpIPredicate : uint8_t { eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge };
/// An ordered comparison is false if either side is a NaN, and an unordered one is true.
enum class CmpFPredicate : uint8_t {
  AlwaysFalse,
  OEQ,
  OGT,
  OGE,
  OLT,
  OLE,
  ONE,
  ORD,
  UEQ,
  UGT,
  UGE,
  ULT,
  ULE,
  UNE,
  UNO,
  AlwaysTrue
};
enum class RoundingMode : uint8_t { ToNearestEven, Downward, Upward, TowardZero, ToNearestAway };

enum class FastMathFlags : uint32_t {
  none = 0,
  reassoc = 1,
  nnan = 2,
  ninf = 4,
  nsz = 8,
  arcp = 16,
  contract = 32,
  afn = 64,
  fast = 127
};
struct FastMathFlagsAttr : EnumAttrOf<FastMathFlagsAttr, FastMathFlags> {
  static const TermDef def;
};

enum class IntegerOverflowFlags : uint32_t { none = 0, nsw = 1, nuw = 2 };
struct IntegerOverflowFlagsAttr : EnumAttrOf<IntegerOverflowFlagsAttr, IntegerOverflowFlags> {
  static const TermDef def;
};

/// Whether an operation of any kind carries these flags.
bool hasFlags(const Operation *op, IntegerOverflowFlags flags);
bool hasFlags(const Operation *op, FastMathFlags flags);

// Each of these also accepts vectors and tensors of its scalars.
extern const TypeConstraint boolLike, integerLike, fixedWidthIntegerLike, floatLike, indexCastable,
    bitcastable;
extern const AttrConstraint typedAttr, fastMathAttr, overflowAttr, cmpIPredicateAttr,
    cmpFPredicateAttr, roundingModeAttr;

Attribute getNoFastMath(Context &context);
Attribute getNoOverflow(Context &context);
/// `i1`, or a vector or tensor of them with the shape of `type`.
Type getBoolOfSameShape(Type type);

//===-- The parts that families of operations share ---------------------------------------------//

inline constexpr std::initializer_list<ValueSpec> integerOperands = {{"lhs", integerLike},
                                                                     {"rhs", integerLike}};
inline constexpr std::initializer_list<ValueSpec> integerResult = {{"result", integerLike}};
inline constexpr std::initializer_list<ValueSpec> floatOperand = {{"operand", floatLike}};
inline constexpr std::initializer_list<ValueSpec> floatOperands = {{"lhs", floatLike},
                                                                   {"rhs", floatLike}};
inline constexpr std::initializer_list<ValueSpec> floatResult = {{"result", floatLike}};
inline constexpr std::initializer_list<ValueSpec> comparisonResult = {
    {"result", boolLike, Arity::One, "lhs", getBoolOfSameShape,
     "result type has i1 element type and same shape as operands"}};
inline constexpr std::initializer_list<ValueSpec> integerIn = {{"in", fixedWidthIntegerLike}};
inline constexpr std::initializer_list<ValueSpec> integerOut = {{"out", fixedWidthIntegerLike}};
inline constexpr std::initializer_list<ValueSpec> floatIn = {{"in", floatLike}};
inline constexpr std::initializer_list<ValueSpec> floatOut = {{"out", floatLike}};
inline constexpr std::initializer_list<ValueSpec> indexIn = {{"in", indexCastable}};
inline constexpr std::initializer_list<ValueSpec> indexOut = {{"out", indexCastable}};

inline constexpr std::initializer_list<AttrSpec> fastMathAttributes = {
    {"fastmath", fastMathAttr, Arity::One, getNoFastMath}};
inline constexpr std::initializer_list<AttrSpec> overflowAttributes = {
    {"overflowFlags", overflowAttr, Arity::One, getNoOverflow}};
inline constexpr std::initializer_list<AttrSpec> exactAttributes = {
    {"isExact", unitAttr, Arity::Optional}};

inline constexpr std::string_view kCastFormat = "$in attr-dict `:` type($in) `to` type($out)";

constexpr OpDef integerBinary(std::string_view name, std::string_view summary,
                              Trait traits = Trait::None) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure | Trait::SameOperandsAndResultType | traits,
          .operands = integerOperands,
          .results = integerResult,
          .format = "$lhs `,` $rhs attr-dict `:` type($result)"};
}

constexpr OpDef overflowingBinary(std::string_view name, std::string_view summary,
                                  Trait traits = Trait::None) {
  OpDef def = integerBinary(name, summary, traits);
  def.attributes = overflowAttributes;
  def.format = "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)";
  return def;
}

constexpr OpDef inexactBinary(std::string_view name, std::string_view summary) {
  OpDef def = integerBinary(name, summary);
  def.attributes = exactAttributes;
  def.format = "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)";
  return def;
}

constexpr OpDef floatUnary(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure | Trait::SameOperandsAndResultType,
          .operands = floatOperand,
          .results = floatResult,
          .attributes = fastMathAttributes,
          .format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"};
}

constexpr OpDef floatBinary(std::string_view name, std::string_view summary,
                            Trait traits = Trait::None) {
  OpDef def = floatUnary(name, summary);
  def.traits = def.traits | traits;
  def.operands = floatOperands;
  def.format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
  return def;
}

constexpr OpDef conversion(std::string_view name, std::string_view summary,
                           std::initializer_list<ValueSpec> in,
                           std::initializer_list<ValueSpec> out) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure,
          .operands = in,
          .results = out,
          .format = kCastFormat};
}

//===-- Operations ------------------------------------------------------------------------------//

inline constexpr OpDef constantDef = {
    .name = "arith.constant",
    .summary = "A number, or a vector or tensor of numbers.",
    .traits = Trait::ConstantLike | Trait::Pure,
    .results = {{"result", anyType, Arity::One, "value", nullptr,
                 "all of {value, result} have same type"}},
    .attributes = {{"value", typedAttr}},
    .format = "attr-dict $value",
    .formerName = "constant",
};
struct ConstantOp : Op<constantDef> {
  Attribute getValue() const { return attr("value"); }
  bool verify() const;
  void nameResult(size_t, std::string &name) const;
};

inline constexpr OpDef addIDef =
    overflowingBinary("arith.addi", "Adds integers.", Trait::Commutative);
using AddIOp = Op<addIDef>;
inline constexpr OpDef subIDef = overflowingBinary("arith.subi", "Subtracts integers.");
using SubIOp = Op<subIDef>;
inline constexpr OpDef mulIDef =
    overflowingBinary("arith.muli", "Multiplies integers.", Trait::Commutative);
using MulIOp = Op<mulIDef>;
inline constexpr OpDef shLIDef = overflowingBinary("arith.shli", "Shifts left.");
using ShLIOp = Op<shLIDef>;

inline constexpr OpDef divUIDef = inexactBinary("arith.divui", "Divides unsigned integers.");
using DivUIOp = Op<divUIDef>;
inline constexpr OpDef divSIDef =
    inexactBinary("arith.divsi", "Divides signed integers, rounding toward zero.");
using DivSIOp = Op<divSIDef>;
inline constexpr OpDef shRUIDef = inexactBinary("arith.shrui", "Shifts right, filling with zeros.");
using ShRUIOp = Op<shRUIDef>;
inline constexpr OpDef shRSIDef =
    inexactBinary("arith.shrsi", "Shifts right, filling with the sign.");
using ShRSIOp = Op<shRSIDef>;

inline constexpr OpDef ceilDivUIDef =
    integerBinary("arith.ceildivui", "Divides unsigned integers, rounding up.");
using CeilDivUIOp = Op<ceilDivUIDef>;
inline constexpr OpDef ceilDivSIDef =
    integerBinary("arith.ceildivsi", "Divides signed integers, rounding up.");
using CeilDivSIOp = Op<ceilDivSIDef>;
inline constexpr OpDef floorDivSIDef =
    integerBinary("arith.floordivsi", "Divides signed integers, rounding down.");
using FloorDivSIOp = Op<floorDivSIDef>;
inline constexpr OpDef remUIDef =
    integerBinary("arith.remui", "The remainder of an unsigned division.");
using RemUIOp = Op<remUIDef>;
inline constexpr OpDef remSIDef =
    integerBinary("arith.remsi", "The remainder of a signed division, with the dividend's sign.");
using RemSIOp = Op<remSIDef>;
inline constexpr OpDef andIDef = integerBinary("arith.andi", "Bitwise and.", Trait::Commutative);
using AndIOp = Op<andIDef>;
inline constexpr OpDef orIDef = integerBinary("arith.ori", "Bitwise or.", Trait::Commutative);
using OrIOp = Op<orIDef>;
inline constexpr OpDef xOrIDef =
    integerBinary("arith.xori", "Bitwise exclusive or.", Trait::Commutative);
using XOrIOp = Op<xOrIDef>;
inline constexpr OpDef maxSIDef =
    integerBinary("arith.maxsi", "The greater signed integer.", Trait::Commutative);
using MaxSIOp = Op<maxSIDef>;
inline constexpr OpDef maxUIDef =
    integerBinary("arith.maxui", "The greater unsigned integer.", Trait::Commutative);
using MaxUIOp = Op<maxUIDef>;
inline constexpr OpDef minSIDef =
    integerBinary("arith.minsi", "The lesser signed integer.", Trait::Commutative);
using MinSIOp = Op<minSIDef>;
inline constexpr OpDef minUIDef =
    integerBinary("arith.minui", "The lesser unsigned integer.", Trait::Commutative);
using MinUIOp = Op<minUIDef>;

inline constexpr OpDef addUIExtendedDef = {
    .name = "arith.addui_extended",
    .summary = "An unsigned sum and its carry.",
    .traits = Trait::Pure | Trait::Commutative | Trait::SameTypeOperands,
    .operands = integerOperands,
    .results = {{"sum", integerLike, Arity::One, "lhs", nullptr,
                 "all of {lhs, rhs, sum} have same type"},
                {"overflow", boolLike}},
    .format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
};
using AddUIExtendedOp = Op<addUIExtendedDef>;

inline constexpr OpDef mulSIExtendedDef = {
    .name = "arith.mulsi_extended",
    .summary = "Both halves of a signed product.",
    .traits = Trait::Pure | Trait::Commutative | Trait::SameOperandsAndResultType,
    .operands = integerOperands,
    .results = {{"low", integerLike}, {"high", integerLike}},
    .format = "$lhs `,` $rhs attr-dict `:` type($lhs)",
};
using MulSIExtendedOp = Op<mulSIExtendedDef>;

inline constexpr OpDef mulUIExtendedDef = {
    .name = "arith.mului_extended",
    .summary = "Both halves of an unsigned product.",
    .traits = Trait::Pure | Trait::Commutative | Trait::SameOperandsAndResultType,
    .operands = integerOperands,
    .results = {{"low", integerLike}, {"high", integerLike}},
    .format = "$lhs `,` $rhs attr-dict `:` type($lhs)",
};
using MulUIExtendedOp = Op<mulUIExtendedDef>;

inline constexpr OpDef negFDef = floatUnary("arith.negf", "Flips the sign of a float.");
using NegFOp = Op<negFDef>;

inline constexpr OpDef addFDef = floatBinary("arith.addf", "Adds floats.", Trait::Commutative);
using AddFOp = Op<addFDef>;
inline constexpr OpDef subFDef = floatBinary("arith.subf", "Subtracts floats.");
using SubFOp = Op<subFDef>;
inline constexpr OpDef mulFDef =
    floatBinary("arith.mulf", "Multiplies floats.", Trait::Commutative);
using MulFOp = Op<mulFDef>;
inline constexpr OpDef divFDef = floatBinary("arith.divf", "Divides floats.");
using DivFOp = Op<divFDef>;
inline constexpr OpDef remFDef =
    floatBinary("arith.remf", "The remainder of a float division, with the dividend's sign.");
using RemFOp = Op<remFDef>;
inline constexpr OpDef maximumFDef = floatBinary(
    "arith.maximumf", "The greater float, or a NaN if either is one.", Trait::Commutative);
using MaximumFOp = Op<maximumFDef>;
inline constexpr OpDef minimumFDef = floatBinary(
    "arith.minimumf", "The lesser float, or a NaN if either is one.", Trait::Commutative);
using MinimumFOp = Op<minimumFDef>;
inline constexpr OpDef maxNumFDef =
    floatBinary("arith.maxnumf", "The greater float, passing over a NaN.", Trait::Commutative);
using MaxNumFOp = Op<maxNumFDef>;
inline constexpr OpDef minNumFDef =
    floatBinary("arith.minnumf", "The lesser float, passing over a NaN.", Trait::Commutative);
using MinNumFOp = Op<minNumFDef>;

inline constexpr OpDef extUIDef =
    conversion("arith.extui", "Widens an integer with zeros.", integerIn, integerOut);
using ExtUIOp = Op<extUIDef>;
inline constexpr OpDef extSIDef =
    conversion("arith.extsi", "Widens an integer with its sign.", integerIn, integerOut);
using ExtSIOp = Op<extSIDef>;
inline constexpr OpDef uiToFPDef =
    conversion("arith.uitofp", "Converts an unsigned integer to a float.", integerIn, floatOut);
using UIToFPOp = Op<uiToFPDef>;
inline constexpr OpDef siToFPDef =
    conversion("arith.sitofp", "Converts a signed integer to a float.", integerIn, floatOut);
using SIToFPOp = Op<siToFPDef>;
inline constexpr OpDef fpToUIDef =
    conversion("arith.fptoui", "Truncates a float to an unsigned integer.", floatIn, integerOut);
using FPToUIOp = Op<fpToUIDef>;
inline constexpr OpDef fpToSIDef =
    conversion("arith.fptosi", "Truncates a float to a signed integer.", floatIn, integerOut);
using FPToSIOp = Op<fpToSIDef>;
inline constexpr OpDef indexCastDef = conversion(
    "arith.index_cast", "Converts to or from `index`, keeping the sign.", indexIn, indexOut);
using IndexCastOp = Op<indexCastDef>;
inline constexpr OpDef indexCastUIDef = conversion(
    "arith.index_castui", "Converts to or from `index`, widening with zeros.", indexIn, indexOut);
using IndexCastUIOp = Op<indexCastUIDef>;

inline constexpr OpDef bitcastDef = {
    .name = "arith.bitcast",
    .summary = "Reads the bits of a number as another type of the same width.",
    .traits = Trait::Pure,
    .operands = {{"in", bitcastable}},
    .results = {{"out", bitcastable}},
    .format = kCastFormat,
};
using BitcastOp = Op<bitcastDef>;

inline constexpr OpDef truncIDef = {
    .name = "arith.trunci",
    .summary = "Keeps the low bits of an integer.",
    .traits = Trait::Pure,
    .operands = integerIn,
    .results = integerOut,
    .attributes = overflowAttributes,
    .format = "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)",
};
using TruncIOp = Op<truncIDef>;

inline constexpr OpDef extFDef = {
    .name = "arith.extf",
    .summary = "Widens a float.",
    .traits = Trait::Pure,
    .operands = floatIn,
    .results = floatOut,
    .attributes = {{"fastmath", fastMathAttr, Arity::Optional}},
    .format = "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)",
};
using ExtFOp = Op<extFDef>;

inline constexpr OpDef truncFDef = {
    .name = "arith.truncf",
    .summary = "Rounds a float to a narrower type.",
    .traits = Trait::Pure,
    .operands = floatIn,
    .results = floatOut,
    .attributes = {{"roundingmode", roundingModeAttr, Arity::Optional},
                   {"fastmath", fastMathAttr, Arity::Optional}},
    .format =
        "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)",
};
using TruncFOp = Op<truncFDef>;

inline constexpr OpDef scalingExtFDef = {
    .name = "arith.scaling_extf",
    .summary = "Widens a float and multiplies it by a scale's power of two.",
    .traits = Trait::Pure,
    .operands = {{"in", floatLike}, {"scale", floatLike}},
    .results = floatOut,
    .attributes = {{"fastmath", fastMathAttr, Arity::Optional}},
    .format = "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) "
              "`to` type($out)",
};
using ScalingExtFOp = Op<scalingExtFDef>;

inline constexpr OpDef scalingTruncFDef = {
    .name = "arith.scaling_truncf",
    .summary = "Divides a float by a scale's power of two and narrows it.",
    .traits = Trait::Pure,
    .operands = {{"in", floatLike}, {"scale", floatLike}},
    .results = floatOut,
    .attributes = {{"roundingmode", roundingModeAttr, Arity::Optional},
                   {"fastmath", fastMathAttr, Arity::Optional}},
    .format = "$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` "
              "type($in) `,` type($scale) `to` type($out)",
};
using ScalingTruncFOp = Op<scalingTruncFDef>;

inline constexpr OpDef cmpIDef = {
    .name = "arith.cmpi",
    .summary = "Compares integers.",
    .traits = Trait::Pure | Trait::SameTypeOperands,
    .operands = integerOperands,
    .results = comparisonResult,
    .attributes = {{"predicate", cmpIPredicateAttr}},
    .format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)",
};
struct CmpIOp : Op<cmpIDef> {
  CmpIPredicate getPredicate() const {
    return static_cast<CmpIPredicate>(attr<IntegerAttr>("predicate").getInt());
  }
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef cmpFDef = {
    .name = "arith.cmpf",
    .summary = "Compares floats.",
    .traits = Trait::Pure | Trait::SameTypeOperands,
    .operands = floatOperands,
    .results = comparisonResult,
    .attributes = {{"predicate", cmpFPredicateAttr},
                   {"fastmath", fastMathAttr, Arity::One, getNoFastMath}},
    .format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)",
};
struct CmpFOp : Op<cmpFDef> {
  CmpFPredicate getPredicate() const {
    return static_cast<CmpFPredicate>(attr<IntegerAttr>("predicate").getInt());
  }
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef selectDef = {
    .name = "arith.select",
    .summary = "One of two values.",
    .traits = Trait::Pure,
    .operands = {{"condition", boolLike}, {"true_value", anyType}, {"false_value", anyType}},
    .results = {{"result", anyType}},
};
struct SelectOp : Op<selectDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
  FoldResult fold(List<Attribute> constants) const;
};

} // namespace abies::arith
