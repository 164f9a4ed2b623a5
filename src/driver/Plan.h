// The checks that come before any work: which files are read, and where the results go.
#pragma once

#include "driver/Unit.h"

namespace abies::driver {

struct Plan {
  std::vector<Unit> units;
  /// The one output of a program or a header.
  std::string output;
};

std::optional<Plan> makePlan(const Options &options);

/// The file that the unit's dependency rule is about, and the file that the rule goes to.
std::string getDependencyTarget(const Options &options, const Plan &plan, const Unit &unit);
std::string getDependencyFile(const Options &options, const Plan &plan, const Unit &unit);

} // namespace abies::driver
