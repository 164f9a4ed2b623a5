// The binary floating-point formats.
#pragma once

#include <cstdint>
#include <string_view>

namespace abies {

/// After the first six, the name gives the bits of the exponent and of the fraction. Then F means
/// no infinity, N a NaN that is not IEEE's or none, UZ no negative zero, and U no sign.
enum class FloatKind : uint8_t {
  BF16,
  F16,
  F32,
  F64,
  F80,
  F128,
  TF32,
  F8E5M2,
  F8E4M3,
  F8E3M4,
  F8E4M3FN,
  F8E5M2FNUZ,
  F8E4M3FNUZ,
  F8E4M3B11FNUZ,
  F8E8M0FNU,
  F6E2M3FN,
  F6E3M2FN,
  F4E2M1FN
};
inline constexpr unsigned kNumFloatKinds = static_cast<unsigned>(FloatKind::F4E2M1FN) + 1;

/// How a format encodes what is not a finite number. Only IEEE's way has infinities.
enum class FloatSpecials : uint8_t { Ieee, NanIsAllOnes, NanIsNegativeZero, None };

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
  FloatSpecials specials = FloatSpecials::Ieee;
};

const FloatSemantics &getSemantics(FloatKind kind);

/// The encoding of a float. Bits past its width are zero.
struct FloatBits {
  uint64_t low = 0, high = 0;

  bool operator==(const FloatBits &) const = default;
};

} // namespace abies
