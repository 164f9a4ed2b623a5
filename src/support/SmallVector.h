// A vector that keeps its first few elements inline.
#pragma once

#include <absl/container/inlined_vector.h>

namespace abies {

template <typename T, size_t inlineCount = 8>
using SmallVector = absl::InlinedVector<T, inlineCount>;

} // namespace abies
