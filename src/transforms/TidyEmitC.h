// Sweeps up after lowering, which builds more than it turns out to need.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// For an `emitc.func` or `emitc.data`: removes unused values, variables that are never read and
/// blocks that only branch, and gives each way out of a function its own `return`.
void tidyEmitC(Operation *root);

} // namespace abies
