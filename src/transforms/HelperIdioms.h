// Makes one statement of several that call the helpers of "abies.h".
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// Returns whether it changed the function, which may then have unused operations.
bool combineHelperCalls(Operation *function);

} // namespace abies
