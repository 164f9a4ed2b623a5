// Whether a loop's iterations may run in any order, by Fortran's rules of aliasing. A C compiler
// cannot tell once arrays are reached through descriptors.
#pragma once

#include "abies/dialects/FIR.h"

namespace abies {

/// Whether it holds no loop, call or allocation.
bool isInnermost(fir::DoLoopOp loop);

/// Whether no iteration of an innermost loop touches an array element that another writes. Scalar
/// variables are left to the C compiler, which sees them by name. `variable` is the address of a
/// DO statement's variable, or null for a loop that uses its induction value.
bool hasIndependentIterations(fir::DoLoopOp loop, Value variable);

} // namespace abies
