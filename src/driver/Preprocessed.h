// Makes what `flang -fc1 -E` prints mean the same as the source that it came from.
#pragma once

#include "driver/Common.h"

namespace abies::driver {

/// Without -fbackslash, flang doubles each backslash in a character literal for the sake of its own
/// parser, and -E prints both. This takes the second out again.
///
/// flang also breaks a line in the middle of a name, where CMake then misses a module. In free form
/// this joins the parts.
std::string restoreSource(std::string_view text, bool isFixedForm, bool doublesBackslashes);

} // namespace abies::driver
