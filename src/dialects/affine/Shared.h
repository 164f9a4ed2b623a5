// The syntax of the operands of an affine map, which the dialect's operations share.
#pragma once

#include "abies/dialects/AffineOps.h"
#include "dialects/common/Declaring.h"

namespace abies::affine {

inline size_t countInputs(AffineMap map) { return map.getNumDims() + map.getNumSymbols(); }

/// `(%dim, ...)[%symbol, ...]`, which must have these counts. Appends them to the operands.
bool parseInputs(AsmParser &parser, OpState &state, unsigned numDims, unsigned numSymbols);
void printInputs(AsmPrinter &printer, ValueRange inputs, unsigned numDims);

/// `#map(%dim)[%symbol]`.
bool parseMapAndInputs(AsmParser &parser, OpState &state, std::string_view name);

/// Gathers expressions such as `%i + symbol(%n)` into a map and its inputs.
class MapOfValues {
public:
  bool parseResult(AsmParser &parser);
  /// Sets the attribute, and appends the inputs to the operands.
  bool finish(AsmParser &parser, OpState &state, std::string_view name) const;

private:
  std::vector<AffineExpr> results;
  std::vector<UnresolvedOperand> dims, symbols;
};
/// The results of `map`, between commas, in terms of `inputs`.
void printMapOfValues(AsmPrinter &printer, AffineMap map, ValueRange inputs);

bool verifyInputs(Operation *op, size_t expected, size_t count);

} // namespace abies::affine
