// flang's loops for MAXVAL, MAXLOC and their like test each element against the best so far, and
// for a NaN. Written as it stands, that makes C compilers branch on the data.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

struct SearchStep {
  /// Whether the element beats the best.
  Value test(FunctionLowering &lowering) const;
  /// The better of the two.
  Value choose(FunctionLowering &lowering) const;

  Value element, best;
  bool seeksLargest;
};

/// Matches `element > best || (best != best && element == element)`, and the same with `<`.
std::optional<SearchStep> matchSearchStep(const FunctionLowering &lowering, Value condition);

} // namespace abies::lowering
