// The scf dialect: loops and branches that hold their bodies as regions.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::scf {

extern const Dialect dialect;
extern const TypeConstraint counterType;

inline constexpr OpDef yieldDef = {
    .name = "scf.yield",
    .summary = "Ends a region and passes values to the operation around it.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"results", anyType, Arity::Variadic}},
    .format = "attr-dict ($results^ `:` type($results))?",
    .parents = {"scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"},
};
using YieldOp = Op<yieldDef>;

inline constexpr OpDef conditionDef = {
    .name = "scf.condition",
    .summary = "Goes on to the body of an scf.while, or leaves it with these results.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"condition", i1Type}, {"args", anyType, Arity::Variadic}},
    .format = "`(` $condition `)` attr-dict ($args^ `:` type($args))?",
    .parents = {"scf.while"},
};
using ConditionOp = Op<conditionDef>;

inline constexpr OpDef forDef = {
    .name = "scf.for",
    .summary =
        "Counts up to a bound, which it does not reach, and carries values from pass to pass.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"lowerBound", counterType},
                 {"upperBound", counterType, Arity::One, "lowerBound", nullptr,
                  "all of {lowerBound, upperBound, step} have same type"},
                 {"step", counterType, Arity::One, "lowerBound", nullptr,
                  "all of {lowerBound, upperBound, step} have same type"},
                 {"initArgs", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"unsignedCmp", unitAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "scf.yield",
};
struct ForOp : Op<forDef> {
  Block *getBody() const { return op->getRegion().front(); }
  Value getInductionVar() const { return getBody()->getArgument(0); }
  ValueRange getRegionIterArgs() const { return getBody()->getArguments().dropFront(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef ifDef = {
    .name = "scf.if",
    .summary = "Runs one of two regions. The second may be empty if there are no results.",
    .traits = Trait::RecursiveEffects | Trait::NoRegionArguments,
    .operands = {{"condition", i1Type}},
    .results = {{"results", anyType, Arity::Variadic}},
    .regions = {{"thenRegion", 1, 1}, {"elseRegion", 0, 1}},
    .implicitTerminator = "scf.yield",
};
struct IfOp : Op<ifDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef whileDef = {
    .name = "scf.while",
    .summary = "Runs two regions in turn until the first one says to stop.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"inits", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .regions = {{"before", 1, 1}, {"after", 1, 1}},
};
struct WhileOp : Op<whileDef> {
  Block *getBeforeBody() const { return region("before").front(); }
  Block *getAfterBody() const { return region("after").front(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef indexSwitchDef = {
    .name = "scf.index_switch",
    .summary = "Runs the region whose case equals an index, or else the default.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"arg", indexType}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"cases", denseI64ArrayAttr}},
    .regions = {{"defaultRegion", 1, 1}, {"caseRegions", 1, 1, Arity::Variadic}},
};
struct IndexSwitchOp : Op<indexSwitchDef> {
  List<int64_t> getCases() const { return attr<DenseArrayAttr>("cases").getValues(); }
  Region &getCaseRegion(size_t index) const { return op->getRegion(index + 1); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef executeRegionDef = {
    .name = "scf.execute_region",
    .summary = "Runs a region, which may have several blocks, once.",
    .traits = Trait::RecursiveEffects,
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"no_inline", unitAttr, Arity::Optional}},
    .regions = {{"region"}},
};
struct ExecuteRegionOp : Op<executeRegionDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

} // namespace abies::scf
