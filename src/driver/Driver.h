// The `abies` program.
#pragma once

#include "driver/Common.h"

namespace abies::driver {

/// Does what the arguments ask, and returns the exit status. Call it once, before any thread
/// starts.
int runDriver(const Words &arguments);

} // namespace abies::driver
