// Whether loops may store each element of an assignment as soon as they have computed it.
//
// Fortran evaluates the whole right side first. Storing early is the same if no element is read
// after it has been written: that is, if the loops carry no flow dependence from the store.
#pragma once

#include "analysis/Dependence.h"

namespace abies {

enum class Direction : uint8_t { Any, Forward, Backward };

struct ElementStore {
  /// The variable that one iteration assigns.
  Value target;
  /// Whether no two iterations have the same target, even those that a mask leaves out.
  bool isDistinct = true;
};

/// The way that each loop must run, outermost first; nothing if no way is safe. `effects` are those
/// of the loops, with or without the store.
std::optional<SmallVector<Direction>>
findSafeDirections(List<Operation *> loops, const Effects &effects, ElementStore store);

} // namespace abies
