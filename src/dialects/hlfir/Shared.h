// Checks that several of HLFIR's operations share.
#pragma once

#include "abies/dialects/HLFIRTypes.h"

namespace abies::hlfir {

/// Checks that `count` is the number of length parameters of a result with this element type.
bool verifyLengthCount(Operation *op, Type element, size_t count);
/// Checks that `body` takes one index for each dimension of `shape`.
bool verifyIndexArguments(Operation *op, const Block *body, Value shape);
/// Whether two extents or lengths are equal, or either is unknown.
inline bool mayBeEqual(int64_t left, int64_t right) {
  return left == right || left == ExprType::kUnknownExtent || right == ExprType::kUnknownExtent;
}
/// Whether a scalar of this type is an INTEGER, UNSIGNED, REAL or COMPLEX.
bool isNumeric(Type type);

} // namespace abies::hlfir
