// Joins the C for several targets into one text, with `#if` around the declarations that differ.
#pragma once

#include "driver/Target.h"

namespace abies::driver {

struct Alternative {
  Target target;
  /// Why there is no C for this target, or empty.
  std::string error;
  std::string text;
};

/// The targets differ in `facts` alone, and the first has a text. Preprocessed for one of them, the
/// result is its text; for any other it is an `#error`, unless all texts are the same.
std::string joinAlternatives(List<Alternative> alternatives, const Facts &facts);

} // namespace abies::driver
