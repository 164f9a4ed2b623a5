// 64-bit arithmetic that gives nothing where the result does not exist or does not fit.
#pragma once

#include <cstdint>
#include <optional>

namespace abies {

inline std::optional<int64_t> checkedAdd(int64_t left, int64_t right) {
  int64_t sum = 0;
  return __builtin_add_overflow(left, right, &sum) ? std::nullopt : std::optional(sum);
}

inline std::optional<int64_t> checkedMultiply(int64_t left, int64_t right) {
  int64_t product = 0;
  return __builtin_mul_overflow(left, right, &product) ? std::nullopt : std::optional(product);
}

inline bool hasQuotient(int64_t left, int64_t right) {
  return right != 0 && !(left == INT64_MIN && right == -1);
}

inline std::optional<int64_t> checkedFloorDivide(int64_t left, int64_t right) {
  if (!hasQuotient(left, right))
    return std::nullopt;
  return left / right - (left % right != 0 && (left < 0) != (right < 0));
}

inline std::optional<int64_t> checkedCeilDivide(int64_t left, int64_t right) {
  if (!hasQuotient(left, right))
    return std::nullopt;
  return left / right + (left % right != 0 && (left < 0) == (right < 0));
}

/// From 0 up to `right`, which must be positive.
inline std::optional<int64_t> checkedModulo(int64_t left, int64_t right) {
  if (right <= 0)
    return std::nullopt;
  const int64_t remainder = left % right;
  return remainder < 0 ? remainder + right : remainder;
}

} // namespace abies
