// Loop counters are 64 bits wide whatever the kind of the Fortran's variable, so that the step past
// the limit cannot overflow and subscripts need no conversion.
#pragma once

#include "transforms/common/FirBuilder.h"

namespace abies {

/// Has the subscripts and comparisons that use a result of FirBuilder::narrow use the wide value.
void widenUses(FunctionScope &scope, Value narrow);

/// Erases the stores to a private scalar whose values are never read.
void eraseDeadStores(Declaration variable);

/// Whether a load outside a loop may see what the loop stores to a variable that has no other uses.
bool isReadOutside(Operation *loop, Value variable);

/// The uses of a declared variable by all of its names.
SmallVector<Use *> getVariableUses(Declaration variable);

/// How many times a DO loop of any kind runs, as an index. More than that can hold is as good as
/// for ever, and counts as the largest index.
Value countTrips(FirBuilder &b, Value first, Value limit, Value step);

/// Whether a counter of 64 bits or more is sure to end its loop before it overflows.
bool canCountDirectly(Value first, Value limit, Value step);

/// Passes a copy of a DO variable's value to a call, which may not change it anyway.
void passCopy(FunctionScope &scope, Use &argument, Value value);

/// Raises the DO loops that flang makes of blocks and branches.
void raiseBranchingLoops(FunctionScope &scope);

} // namespace abies
