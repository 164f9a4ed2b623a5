// flang writes absolute paths into FIR. Taking them out makes the C the same wherever it is made.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::driver {

/// Makes the locations under `folder` relative to it.
std::string makeLocationsRelative(std::string_view fir, std::string_view folder);

/// Cuts the source paths that runtime errors print down to file names.
void shortenRuntimePaths(ModuleOp module);

} // namespace abies::driver
