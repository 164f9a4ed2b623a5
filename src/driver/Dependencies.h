// Dependency rules for make and Ninja, as -MD writes them.
#pragma once

#include "driver/Options.h"
#include "driver/SourceScan.h"

namespace abies::driver {

std::string quoteForMake(std::string_view path);

/// A rule that has `target` depend on a source, the files it includes and the module files it uses.
std::string makeDependencyRule(const Options &options, const std::string &target,
                               const std::string &source, const SourceFacts &facts);

} // namespace abies::driver
