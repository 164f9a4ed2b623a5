// The runtime library for a given C compiler, compiled on first use and kept in a cache.
#pragma once

#include "driver/CCompiler.h"
#include "driver/Workspace.h"

namespace abies::driver {

/// Empty if the environment names none.
std::string getCacheFolder();

/// The path of the library, or empty after an error.
std::string provideRuntime(const Options &options, const CCompiler &compiler, Workspace &workspace);

} // namespace abies::driver
