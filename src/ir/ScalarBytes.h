// One scalar of a DenseElementsAttr, to and from its bytes: low byte first, unused bits zero.
#pragma once

#include "support/Numbers.h"

namespace abies {

/// Appends the low `width` bits of a wide integer.
void appendScalar(std::string &bytes, List<int64_t> words, unsigned width);
void appendFloatScalar(std::string &bytes, FloatBits bits, unsigned width);
/// The bytes as an integer that is not negative.
Words readScalar(std::string_view bytes);

} // namespace abies
