// The syntax and rules that structured control flow has in common across dialects.
#pragma once

#include "abies/ir/Syntax.h"

namespace abies {

/// `(%argument = %initial, ...)`.
bool parseAssignments(AsmParser &parser, std::vector<RegionArgument> &arguments,
                      std::vector<UnresolvedOperand> &initials);
void printAssignments(AsmPrinter &printer, ValueRange arguments, ValueRange initials);
/// ` -> types`, if there are results.
void printResultTypes(AsmPrinter &printer, Operation *op, bool alwaysInParentheses);

/// `(%i, %j)`, the indices of a nest of loops.
bool parseInductionVariables(AsmParser &parser, std::vector<RegionArgument> &arguments);
bool verifyInductionVariables(Operation *op, size_t count);
/// For an operation whose regions have one block each, or none.
bool verifyYieldedTypes(Operation *op);

/// `case 1 {...} case 2 {...} default {...}`. Sets `cases`, and adds the default region first.
/// Only that one may leave out its yield.
bool parseSwitchRegions(AsmParser &parser, OpState &state, const OpDef &yieldDef);
void printSwitchRegions(AsmPrinter &printer, Operation *op);
/// Checks that each case is distinct and has a region, and that each region yields the results.
bool verifySwitchRegions(Operation *op, const OpDef &yieldDef);

/// `{...}`, then `else {...}` if that is next, then an attribute dictionary.
bool parseIfRegions(AsmParser &parser, OpState &state);
void printIfRegions(AsmPrinter &printer, Operation *op, List<std::string_view> elided = {});

/// `%i = %lower to %upper step %step`.
struct LoopHeader {
  bool parse(AsmParser &parser);
  /// Reads `: type` if it is next, and appends the three operands with that type or else index.
  bool parseTypeAndResolve(AsmParser &parser, OpState &state);

  RegionArgument inductionVar;
  UnresolvedOperand bounds[3];
};
void printLoopHeader(AsmPrinter &printer, Operation *loop);
void printLoopType(AsmPrinter &printer, Operation *loop);

} // namespace abies
