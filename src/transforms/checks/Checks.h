// What the passes that add run-time checks share. They read flang's lowering as it stands, and add
// calls of the helpers in "abies_checks.h".
#pragma once

#include "transforms/hlfir/Entities.h"

namespace abies::checks {

/// The operations of a function that a check may precede, each before those that it holds.
std::vector<Operation *> collectCheckable(Operation *function);

/// An entity as a message names it: `grid%cells`.
std::string describe(Value entity);
/// The same as an argument of a helper.
inline Value getName(FirBuilder &b, Value entity) { return b.terminatedText(describe(entity)); }

/// The length of a string, or null if only its address is at hand.
Value findLength(FirBuilder &b, Value string);

/// Checks one extent of an entity. Dimensions count from zero.
void checkExtent(FirBuilder &b, Value entity, size_t dimension, Value extent, Value expected);
/// Checks that an array has these extents. A scalar and an absent argument conform to any.
void checkShape(FirBuilder &b, Value entity, ValueRange expected);

/// Checks the step of each DO loop and section whose number of trips flang finds by a division.
void checkDivisors(FunctionScope &scope);

// The parts of the pass check-bounds.
void checkSubscripts(FunctionScope &scope, Operation *op);
void checkShapes(FunctionScope &scope, Operation *op);
void checkLengths(FunctionScope &scope, Operation *op);

} // namespace abies::checks
