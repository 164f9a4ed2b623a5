// What is known of a descriptor before the program runs.
#pragma once

#include "analysis/Values.h"

namespace abies {

struct DescriptorFacts {
  bool operator==(const DescriptorFacts &) const = default;

  /// Keeps only what is also true of `other`.
  void meet(const DescriptorFacts &other);
  std::optional<int64_t> getExtent(size_t dimension) const;

  /// Whether it describes numbers that are adjacent along its first dimension.
  bool hasUnitStride = false;
  /// Empty if none is known, and otherwise negative where one is not.
  SmallVector<int64_t, 4> extents = {};
  /// Null if it is not known.
  Type dynamicType = {};
};

/// Follows a descriptor back to where it was made, or to a dummy argument's recorded facts.
DescriptorFacts findDescriptorFacts(Value descriptor);

/// Records on a dummy argument what holds in every call.
void recordDescriptorFacts(Declaration dummy, const DescriptorFacts &facts);

} // namespace abies
