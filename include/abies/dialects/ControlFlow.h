// The cf dialect: branches between blocks.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::cf {

extern const Dialect dialect;
extern const AttrConstraint integerElementsAttr;

inline constexpr OpDef assertDef = {
    .name = "cf.assert",
    .summary = "Stops the program with a message unless a condition holds.",
    .operands = {{"arg", i1Type}},
    .attributes = {{"msg", stringAttr}},
    .format = "$arg `,` $msg attr-dict",
};
using AssertOp = Op<assertDef>;

inline constexpr OpDef branchDef = {
    .name = "cf.br",
    .summary = "Goes to a block.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"destOperands", anyType, Arity::Variadic}},
    .successors = {{"dest", "destOperands"}},
    .format = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict",
};
struct BranchOp : Op<branchDef> {
  Block *getDest() const { return op->getSuccessors()[0]; }
};

inline constexpr OpDef condBranchDef = {
    .name = "cf.cond_br",
    .summary = "Goes to one of two blocks.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"condition", i1Type},
                 {"trueDestOperands", anyType, Arity::Variadic},
                 {"falseDestOperands", anyType, Arity::Variadic}},
    .attributes = {{"branch_weights", denseI32ArrayAttr, Arity::Optional}},
    .successors = {{"trueDest", "trueDestOperands"}, {"falseDest", "falseDestOperands"}},
    .format = "$condition (`weights` `(` $branch_weights^ `)`)? `,` $trueDest (`(` "
              "$trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` $falseDest (`(` "
              "$falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict",
};
struct CondBranchOp : Op<condBranchDef> {
  Block *getTrueDest() const { return op->getSuccessors()[0]; }
  Block *getFalseDest() const { return op->getSuccessors()[1]; }
  bool verify() const;
  bool simplify(Rewriter &rewriter) const;
};

inline constexpr OpDef switchDef = {
    .name = "cf.switch",
    .summary = "Goes to the block of the case that equals an integer, or else to the default.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"flag", anyInteger},
                 {"defaultOperands", anyType, Arity::Variadic},
                 {"caseOperands", anyType, Arity::Variadic}},
    .attributes = {{"case_values", integerElementsAttr, Arity::Optional},
                   {"case_operand_segments", denseI32ArrayAttr}},
    .successors = {{"defaultDestination", "defaultOperands"},
                   {"caseDestinations", nullptr, Arity::Variadic}},
};
struct SwitchOp : Op<switchDef> {
  /// Successor 0 is the default, and case `i` goes to successor `i + 1`.
  size_t getNumCases() const { return op->getSuccessors().size() - 1; }
  IntegerAttr getCaseValue(size_t index) const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
  ValueRange successorOperands(size_t successor) const;
};

} // namespace abies::cf
