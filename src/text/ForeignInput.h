// Recognizes input that people may mistake for text that Abies reads, and says what to do about it.
#pragma once

#include <string>
#include <string_view>

namespace abies {

/// Why these bytes are not MLIR text; empty if they may be.
std::string_view explainForeignBytes(std::string_view bytes);

/// What to add to an error about a dialect that is not loaded; often empty.
std::string_view explainMissingDialect(std::string_view dialect);

} // namespace abies
