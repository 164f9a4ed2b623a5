// FIR's loops, conditionals and multi-way branches.
#pragma once

#include "abies/dialects/FIRTypes.h"
#include "abies/dialects/LLVM.h"

namespace abies::fir {

inline constexpr OpDef resultDef = {
    .name = "fir.result",
    .summary = "Ends the body of a loop or conditional and gives its values.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"results", anyType, Arity::Variadic}},
    .format = "($results^ `:` type($results))? attr-dict",
    .parents = {"fir.if", "fir.do_loop", "fir.iterate_while"},
};
struct ResultOp : Op<resultDef> {
  bool verify() const;
};

inline constexpr OpDef doLoopDef = {
    .name = "fir.do_loop",
    .summary = "A counted loop whose upper bound is included. With `finalValue`, the first result "
               "is the index after it.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"lowerBound", indexType},
                 {"upperBound", indexType},
                 {"step", indexType},
                 {"reduceOperands", anyType, Arity::Variadic},
                 {"initArgs", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"unordered", unitAttr, Arity::Optional},
                   {"finalValue", unitAttr, Arity::Optional},
                   {"reduceAttrs", arrayAttr, Arity::Optional},
                   {"loopAnnotation", llvm::loopAnnotationAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "fir.result",
};
struct DoLoopOp : Op<doLoopDef> {
  Block *getBody() const { return op->getRegion().front(); }
  Value getInductionVar() const { return getBody()->getArgument(0); }
  ValueRange getRegionIterArgs() const { return getBody()->getArguments().dropFront(); }
  LoopParts getLoopParts() const {
    return {getBody(), operand("lowerBound"), operand("upperBound"), operand("step"), true};
  }
  /// The results that match `initArgs`.
  ValueRange getIterResults() const { return op->getResults().dropFront(hasAttr("finalValue")); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef iterWhileDef = {
    .name = "fir.iterate_while",
    .summary = "A counted loop that also ends when its flag is false. Its results are the index if "
               "`finalValue`, the flag, and the carried values.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"lowerBound", indexType},
                 {"upperBound", indexType},
                 {"step", indexType},
                 {"iterateIn", i1Type},
                 {"initArgs", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"finalValue", unitAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "fir.result",
};
struct IterWhileOp : Op<iterWhileDef> {
  Block *getBody() const { return op->getRegion().front(); }
  Value getInductionVar() const { return getBody()->getArgument(0); }
  Value getIterateVar() const { return getBody()->getArgument(1); }
  // These three hold the flag and then the carried values.
  ValueRange getIterOperands() const { return op->getOperands().dropFront(3); }
  ValueRange getRegionIterArgs() const { return getBody()->getArguments().dropFront(); }
  ValueRange getIterResults() const { return op->getResults().dropFront(hasAttr("finalValue")); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef ifDef = {
    .name = "fir.if",
    .summary = "Runs one of two regions.",
    .traits = Trait::RecursiveEffects | Trait::NoRegionArguments,
    .operands = {{"condition", i1Type}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"region_weights", denseI32ArrayAttr, Arity::Optional}},
    .regions = {{"thenRegion", 1, 1}, {"elseRegion", 0, 1}},
    .implicitTerminator = "fir.result",
};
struct IfOp : Op<ifDef> {
  Block *getThenBlock() const { return region("thenRegion").front(); }
  /// Null if there is no else branch.
  Block *getElseBlock() const { return region("elseRegion").front(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef doConcurrentLoopDef = {
    .name = "fir.do_concurrent.loop",
    .summary = "A nest of counted loops whose iterations are independent. The first is outermost.",
    .traits = Trait::Terminator | Trait::NoTerminator,
    .operands = {{"lowerBound", indexType, Arity::Variadic},
                 {"upperBound", indexType, Arity::Variadic},
                 {"step", indexType, Arity::Variadic},
                 {"local_vars", anyType, Arity::Variadic},
                 {"reduce_vars", anyType, Arity::Variadic}},
    .attributes = {{"loopAnnotation", llvm::loopAnnotationAttr, Arity::Optional},
                   {"local_syms", symbolRefArrayAttr, Arity::Optional},
                   {"reduce_byref", denseBoolArrayAttr, Arity::Optional},
                   {"reduce_syms", symbolRefArrayAttr, Arity::Optional},
                   {"reduce_attrs", arrayAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .parents = {"fir.do_concurrent"},
};
struct DoConcurrentLoopOp : Op<doConcurrentLoopDef> {
  Block *getBody() const { return op->getRegion().front(); }
  ValueRange getInductionVars() const {
    return getBody()->getArguments().slice(0, operands("lowerBound").size());
  }
  /// Each iteration's own copies of `local_vars`.
  ValueRange getLocalArgs() const {
    return getBody()->getArguments().slice(operands("lowerBound").size(),
                                           operands("local_vars").size());
  }
  ValueRange getReduceArgs() const {
    return getBody()->getArguments().dropFront(operands("lowerBound").size() +
                                               operands("local_vars").size());
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef doConcurrentDef = {
    .name = "fir.do_concurrent",
    .summary = "Holds the index variables of a DO CONCURRENT, and then its loop.",
    .regions = {{"region", 1, 1}},
    .format = "$region attr-dict",
};
struct DoConcurrentOp : Op<doConcurrentDef> {
  Block *getBody() const { return op->getRegion().front(); }
  DoConcurrentLoopOp getLoop() const { return cast<DoConcurrentLoopOp>(getBody()->back()); }
  bool verify() const;
};

inline constexpr OpDef unreachableDef = {
    .name = "fir.unreachable",
    .summary = "Marks a point that control never reaches.",
    .traits = Trait::Terminator,
    .format = "attr-dict",
};
using UnreachableOp = Op<unreachableDef>;

/// One arm of a multi-way branch.
struct SwitchCase {
  /// A UnitAttr for the default. Otherwise an IntegerAttr, an interval tag or a type guard.
  Attribute tag;
  /// The one or two bounds of an arm of `fir.select_case`.
  ValueRange bounds;
  Block *successor;
  ValueRange operands;

  bool isDefault() const { return isa<UnitAttr>(tag); }
};

std::vector<SwitchCase> getSwitchCases(Operation *op);
ValueRange getSwitchOperands(Operation *op, size_t successor);
bool parseSwitch(AsmParser &parser, OpState &state);
void printSwitch(AsmPrinter &printer, Operation *op);
bool verifySwitch(Operation *op);

inline constexpr std::initializer_list<ValueSpec> switchOperands = {
    {"selector", anyType},
    {"compareArgs", anyType, Arity::Variadic},
    {"targetArgs", anyType, Arity::Variadic}};
inline constexpr std::initializer_list<SuccessorSpec> switchSuccessors = {
    {"targets", nullptr, Arity::Variadic}};

constexpr OpDef switchDef(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Terminator,
          .operands = switchOperands,
          .successors = switchSuccessors};
}

template <const OpDef &definition> struct SwitchOp : Op<definition> {
  Value getSelector() const { return this->op->getOperand(0); }
  std::vector<SwitchCase> getCases() const { return getSwitchCases(this->op); }

  static bool parse(AsmParser &parser, OpState &state) { return parseSwitch(parser, state); }
  void print(AsmPrinter &printer) const { printSwitch(printer, this->op); }
  bool verify() const { return verifySwitch(this->op); }
  ValueRange successorOperands(size_t index) const { return getSwitchOperands(this->op, index); }
};

inline constexpr OpDef selectDef = switchDef("fir.select", "Branches on an integer.");
using SelectOp = SwitchOp<selectDef>;
inline constexpr OpDef selectRankDef = switchDef("fir.select_rank", "Branches on a rank.");
using SelectRankOp = SwitchOp<selectRankDef>;
inline constexpr OpDef selectCaseDef =
    switchDef("fir.select_case", "Branches on the interval that holds a value.");
using SelectCaseOp = SwitchOp<selectCaseDef>;
inline constexpr OpDef selectTypeDef =
    switchDef("fir.select_type",
              "Branches on a dynamic type. The most specific guard wins, whatever its place.");
using SelectTypeOp = SwitchOp<selectTypeDef>;

} // namespace abies::fir
