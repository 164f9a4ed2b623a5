// A function body as C's statements.
//
// Printing a function takes three steps: its blocks and regions become this tree (Structure.cpp),
// each value is either folded into its uses or given a name (Placement.cpp), and the tree is
// written out (FunctionPrinter.cpp).
#pragma once

#include "abies/dialects/EmitCExtensions.h"

namespace abies::c {

/// MSVC nests about 100 deep and counts each `else if`. Deeper constructs are written with goto.
constexpr uint32_t deepestNesting = 90;

struct Statement;
using Statements = std::vector<Statement>;

struct Statement {
  enum class Kind : uint8_t {
    /// Any operation without regions. Most turn out to be parts of a later statement.
    Operation,
    /// Parts: then, else.
    If,
    /// Parts: what computes the condition, the body, the step. With no condition it is endless.
    Loop,
    /// Parts: one for each group of cases, which starts with its Case statements.
    Switch,
    /// The case of `op`, a cf.switch, that has the successor `successor`; 0 is the default.
    Case,
    Break,
    Continue,
    Goto,
    Label
  };

  Kind kind;
  bool negated = false;
  uint32_t successor = 0;
  /// Assigned by Placement, in the order of execution within one iteration.
  uint32_t position = 0;
  Operation *op = nullptr;
  Value condition = {};
  /// Of a Goto or a Label.
  Block *block = nullptr;
  std::vector<Statements> parts = {};
};

/// Recovers loops, conditionals and switches from the branches of a function whose blocks are in
/// source order, and uses `goto` for the rest.
Statements structure(emitc::FuncOp function);

} // namespace abies::c
