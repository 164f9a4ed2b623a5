// A record of the diagnostics that were given, by which the tests find those that none provokes.
#pragma once

#include <string_view>

namespace abies {

/// Appends a line to the file that ABIES_DIAGNOSTIC_LOG names, if it is set.
void logDiagnostic(std::string_view text);

} // namespace abies
