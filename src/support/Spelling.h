// Guessing which name was meant.
#pragma once

#include "abies/support/Basics.h"

namespace abies {

/// The first of the candidates that are nearest to `word`, or empty if none is near enough to be a
/// likely slip.
std::string_view suggestSpelling(std::string_view word, List<std::string_view> candidates);

/// "; did you mean 'PREFIXname'?" for that candidate, or empty.
std::string didYouMean(std::string_view word, List<std::string_view> candidates,
                       std::string_view prefix = {});

/// Reads a whole number that is not negative. False if the text is anything else.
bool parseCount(std::string_view text, int64_t &count);

} // namespace abies
