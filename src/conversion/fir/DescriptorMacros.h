// Writes a descriptor's value with the macros of "abies_descriptors.h", choosing the one that says
// most in the fewest words: `ABIES_VECTOR(REAL8, x, n)`.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// The value of `box` as the struct of `target`; or null if no macro makes it.
Value spellDescriptor(FunctionLowering &lowering, Box &box, fir::BaseBoxType target);

} // namespace abies::lowering
