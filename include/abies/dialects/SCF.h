// The scf dialect: loops and branches that hold their bodies as regions.
#pragma once

#include "abies/dialects/MixedValues.h"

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
  LoopParts getLoopParts() const {
    return {getBody(), operand("lowerBound"), operand("upperBound"), operand("step"), false};
  }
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

inline constexpr OpDef parallelDef = {
    .name = "scf.parallel",
    .summary = "A nest of loops whose passes may run in any order, with reductions.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"lowerBound", indexType, Arity::Variadic},
                 {"upperBound", indexType, Arity::Variadic},
                 {"step", indexType, Arity::Variadic},
                 {"initVals", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "scf.reduce",
};
struct ParallelOp : Op<parallelDef> {
  Block *getBody() const { return op->getRegion().front(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef reduceDef = {
    .name = "scf.reduce",
    .summary = "Ends a pass of an scf.parallel. A region for each operand combines it with the "
               "result so far.",
    .traits = Trait::Terminator | Trait::RecursiveEffects,
    .operands = {{"operands", anyType, Arity::Variadic}},
    .regions = {{"reductions", 1, 1, Arity::Variadic}},
    .format = "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict",
    .parents = {"scf.parallel"},
};
struct ReduceOp : Op<reduceDef> {
  bool verify() const;
  bool verifyRegions() const;
};

inline constexpr OpDef reduceReturnDef = {
    .name = "scf.reduce.return",
    .summary = "Gives the combined value.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"result", anyType}},
    .format = "$result attr-dict `:` type($result)",
    .parents = {"scf.reduce"},
};
using ReduceReturnOp = Op<reduceReturnDef>;

inline constexpr OpDef forallDef = {
    .name = "scf.forall",
    .summary =
        "A nest of loops whose passes may run at once. Only the form with no tensors is read.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"dynamicLowerBound", indexType, Arity::Variadic},
                 {"dynamicUpperBound", indexType, Arity::Variadic},
                 {"dynamicStep", indexType, Arity::Variadic},
                 {"outputs", anyType, Arity::Variadic}},
    .attributes = {{"staticLowerBound", denseI64ArrayAttr},
                   {"staticUpperBound", denseI64ArrayAttr},
                   {"staticStep", denseI64ArrayAttr},
                   {"mapping", arrayAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "scf.forall.in_parallel",
};
struct ForallOp : Op<forallDef> {
  Block *getBody() const { return op->getRegion().front(); }
  /// The lower bounds, the upper bounds and the steps, as 0, 1 and 2.
  MixedValues getMixed(size_t group) const {
    return mix(cast<DenseArrayAttr>(op->getProperties()[group]).getValues(),
               op->getOperandGroup(group));
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef inParallelDef = {
    .name = "scf.forall.in_parallel",
    .summary = "Ends a pass of an scf.forall.",
    .traits = Trait::Pure | Trait::Terminator | Trait::NoTerminator | Trait::NoRegionArguments,
    .regions = {{"region", 1, 1}},
    .parents = {"scf.forall"},
};
struct InParallelOp : Op<inParallelDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

} // namespace abies::scf
