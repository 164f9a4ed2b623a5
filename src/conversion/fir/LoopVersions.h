// At -O3 an innermost loop over descriptors gets a second version, for when their strides are 1.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// Calls `lowerLoop` once for each version. `variable` is that of a DO statement, or null.
void lowerVersions(FunctionLowering &lowering, fir::DoLoopOp loop, Value variable,
                   FunctionRef<void()> lowerLoop);

/// The stride, or the constant that it is in the version being lowered.
Value applyKnownStrides(FunctionLowering &lowering, Value stride);

} // namespace abies::lowering
