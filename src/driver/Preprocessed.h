// Makes what `flang -fc1 -E` prints mean the same as the source that it came from.
#pragma once

#include "driver/Common.h"

namespace abies::driver {

/// Without -fbackslash, flang doubles each backslash in a character literal for the sake of its own
/// parser, and -E prints both. This takes the second out again.
std::string undoubleBackslashes(std::string_view text);

} // namespace abies::driver
