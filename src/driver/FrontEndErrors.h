// Passes flang's messages on, and adds the cause where flang's own words do not show it.
#pragma once

#include "driver/Process.h"
#include "driver/Unit.h"

namespace abies::driver {

/// flang's lowering may report an error, write wrong code and succeed. This makes such a job fail,
/// unless the pass widen-integer16 mends the code; then the error leaves the log, as does stray
/// IR.
bool checkLowering(Job &job);

/// Prints the outcome of flang's run on a unit.
void reportFrontEnd(const Options &options, const Job &job, const Unit &unit, bool usedPlugin);

/// `file:line:column: text` for the first fault that flang found in the source, or empty.
std::string findFirstError(const Job &job);

} // namespace abies::driver
