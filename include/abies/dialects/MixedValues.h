// Lists of indices of which some are constants in an attribute and the rest are operands.
#pragma once

#include "abies/ir/Builder.h"
#include "abies/ir/ShapedTypes.h"

namespace abies {

/// An offset, size or stride: `constant`, unless there is a `value`.
struct MixedValue {
  int64_t constant;
  Value value;
};
using MixedValues = std::vector<MixedValue>;

/// Pairs each kDynamic among `constants` with the next of `values`.
MixedValues mix(List<int64_t> constants, ValueRange values);

} // namespace abies
