// The binary floating-point formats.
#pragma once

#include <cstdint>
#include <string_view>

namespace abies {

enum class FloatKind : uint8_t { BF16, F16, F32, F64, F80, F128 };

struct FloatSemantics {
  /// The type's keyword, such as "f32".
  std::string_view name;
  unsigned width;
  /// The bits of the significand, its leading bit included.
  unsigned precision;
  /// A normal number is 1.f * 2^e with e in this range.
  int minExponent, maxExponent;
  /// Whether the leading bit is stored, as it is in the x87's format alone.
  bool explicitLeadingBit;
};

const FloatSemantics &getSemantics(FloatKind kind);

/// The encoding of a float. Bits past its width are zero.
struct FloatBits {
  uint64_t low = 0, high = 0;

  bool operator==(const FloatBits &) const = default;
};

} // namespace abies
