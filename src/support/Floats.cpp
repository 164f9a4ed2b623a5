// Floats of every kind. Each is taken apart into an integer times a power of two, and one function
// rounds such a product back into any kind, so nothing depends on the host's long double.
#include "support/BigInteger.h"

#include <mpfr.h>

#include <bit>
#include <charconv>

namespace abies {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr FloatSemantics kSemantics[kNumFloatKinds] = {
    {"bf16", 16, 8, -126, 127, false},
    {"f16", 16, 11, -14, 15, false},
    {"f32", 32, 24, -126, 127, false},
    {"f64", 64, 53, -1022, 1023, false},
    {"f80", 80, 64, -16382, 16383, true},
    {"f128", 128, 113, -16382, 16383, false},
    {"tf32", 19, 11, -126, 127, false},
    {"f8E5M2", 8, 3, -14, 15, false},
    {"f8E4M3", 8, 4, -6, 7, false},
    {"f8E3M4", 8, 5, -2, 3, false},
    {"f8E4M3FN", 8, 4, -6, 8, false, FloatSpecials::NanIsAllOnes},
    {"f8E5M2FNUZ", 8, 3, -15, 15, false, FloatSpecials::NanIsNegativeZero},
    {"f8E4M3FNUZ", 8, 4, -7, 7, false, FloatSpecials::NanIsNegativeZero},
    {"f8E4M3B11FNUZ", 8, 4, -10, 4, false, FloatSpecials::NanIsNegativeZero},
    {"f8E8M0FNU", 8, 1, -127, 127, false, FloatSpecials::NanIsAllOnes},
    {"f6E2M3FN", 6, 4, 0, 2, false, FloatSpecials::None},
    {"f6E3M2FN", 6, 3, -2, 4, false, FloatSpecials::None},
    {"f4E2M1FN", 4, 2, 0, 2, false, FloatSpecials::None},
};

constexpr Wide bit(int64_t position) { return Wide{1} << position; }
constexpr Wide lowBits(int64_t count) { return bit(count) - 1; }
Wide join(FloatBits bits) { return Wide{bits.high} << 64 | bits.low; }
FloatBits split(Wide bits) {
  return {static_cast<uint64_t>(bits), static_cast<uint64_t>(bits >> 64)};
}

int64_t countBits(Wide value) {
  const auto [low, high] = split(value);
  return static_cast<int64_t>(high != 0 ? 64 + std::bit_width(high) : std::bit_width(low));
}

void assign(BigInteger &number, Wide value) {
  mpz_import(number.value, 1, 1, sizeof value, 0, 0, &value);
}

/// A finite value is `significand * 2^exponent`. A NaN's payload is at the top of `significand`.
struct Parts {
  FloatClass category;
  bool negative;
  Wide significand = 0;
  int64_t exponent = 0;
};

/// Where the fields of an encoding lie.
struct Layout : FloatSemantics {
  explicit Layout(FloatKind kind) : FloatSemantics(getSemantics(kind)) {}

  unsigned fractionBits = precision - 1;
  unsigned exponentShift = explicitLeadingBit ? precision : fractionBits;
  /// All ones.
  int64_t specialExponent = (int64_t{1} << (width - 1 - exponentShift)) - 1;
  /// The weight of a subnormal number's last bit.
  int64_t leastExponent = minExponent - static_cast<int64_t>(fractionBits);

  FloatBits pack(bool negative, int64_t biasedExponent, Wide significand) const {
    return split((negative ? bit(width - 1) : 0) | Wide(biasedExponent) << exponentShift |
                 (significand & lowBits(exponentShift)));
  }

  /// What a format with no infinity has for one: its NaN, or else its largest number.
  FloatBits packBeyondRange(bool negative) const {
    return specials == FloatSpecials::NanIsNegativeZero ? pack(true, 0, 0)
                                                        : pack(negative, specialExponent, ~Wide{0});
  }
};

/// f8E8M0FNU is just a biased exponent: it has no sign and no zero.
constexpr int64_t kScaleBias = 127, kScaleNan = 255;

Parts decodeScale(FloatBits encoding) {
  const auto biased = static_cast<int64_t>(encoding.low);
  return biased == kScaleNan ? Parts{FloatClass::NaN, false}
                             : Parts{FloatClass::Finite, false, 1, biased - kScaleBias};
}

FloatBits encodeScale(const Parts &parts) {
  if (parts.category == FloatClass::Zero)
    return {};
  if (parts.category != FloatClass::Finite || parts.negative)
    return {kScaleNan};
  const int64_t top = countBits(parts.significand) - 1;
  const bool roundsUp = top > 0 && (parts.significand & bit(top - 1)) != 0;
  const int64_t biased = parts.exponent + top + roundsUp + kScaleBias;
  return {static_cast<uint64_t>(std::clamp<int64_t>(biased, 0, kScaleNan))};
}

Parts decode(FloatKind kind, FloatBits encoding) {
  if (kind == FloatKind::F8E8M0FNU)
    return decodeScale(encoding);
  const Layout layout(kind);
  const Wide bits = join(encoding);
  const bool negative = hasSignBit(kind, encoding);
  const auto biased = static_cast<int64_t>(bits >> layout.exponentShift) & layout.specialExponent;
  const Wide fraction = bits & lowBits(layout.fractionBits);
  const bool leading =
      layout.explicitLeadingBit ? (bits & bit(layout.fractionBits)) != 0 : biased != 0;

  const bool isIeee = layout.specials == FloatSpecials::Ieee;
  if (!isIeee && layout.specials != FloatSpecials::None &&
      encoding == layout.packBeyondRange(negative))
    return {FloatClass::NaN, negative};
  const bool isSpecial = isIeee && biased == layout.specialExponent;
  if (isSpecial && leading && fraction == 0)
    return {FloatClass::Infinity, negative};
  if (isSpecial || (biased != 0 && !leading))
    return {FloatClass::NaN, negative, fraction << (128 - layout.fractionBits)};
  if (!leading && fraction == 0)
    return {FloatClass::Zero, negative};
  return {FloatClass::Finite, negative, fraction | (leading ? bit(layout.fractionBits) : 0),
          layout.leastExponent + std::max<int64_t>(biased - 1, 0)};
}

Wide shiftRightToNearestEven(Wide value, int64_t count) {
  if (count > countBits(value))
    return 0;
  const Wide kept = value >> count, dropped = value & lowBits(count), half = bit(count - 1);
  return kept + (dropped > half || (dropped == half && (kept & 1) != 0));
}

FloatBits encode(FloatKind kind, const Parts &parts) {
  if (kind == FloatKind::F8E8M0FNU)
    return encodeScale(parts);
  const Layout layout(kind);
  const Wide leading = bit(layout.fractionBits);
  const bool isIeee = layout.specials == FloatSpecials::Ieee;
  if (!isIeee && (parts.category == FloatClass::Infinity || parts.category == FloatClass::NaN))
    return layout.packBeyondRange(parts.negative);
  switch (parts.category) {
  case FloatClass::Zero:
    return layout.pack(parts.negative && layout.specials != FloatSpecials::NanIsNegativeZero, 0, 0);
  case FloatClass::Infinity:
    return layout.pack(parts.negative, layout.specialExponent, leading);
  case FloatClass::NaN: {
    const Wide quiet = leading >> 1, payload = parts.significand >> (128 - layout.fractionBits);
    return layout.pack(parts.negative, layout.specialExponent, leading | quiet | payload);
  }
  case FloatClass::Finite:
    break;
  }

  int64_t exponent = std::max(parts.exponent + countBits(parts.significand) - layout.precision,
                              layout.leastExponent);
  const int64_t shift = exponent - parts.exponent;
  Wide significand =
      shift > 0 ? shiftRightToNearestEven(parts.significand, shift) : parts.significand << -shift;
  if (significand == leading << 1) {
    significand = leading;
    ++exponent;
  }
  const int64_t biased = significand < leading ? 0 : exponent - layout.leastExponent + 1;
  if (significand == 0)
    return encode(kind, {FloatClass::Zero, parts.negative});
  if (biased > layout.specialExponent || (isIeee && biased == layout.specialExponent))
    return encode(kind, {FloatClass::Infinity, parts.negative});
  return layout.pack(parts.negative, biased, significand);
}

/// An MPFR number with a few more bits than any kind has.
struct BigFloat {
  BigFloat() { mpfr_init2(value, 120); }
  BigFloat(const BigFloat &) = delete;
  ~BigFloat() { mpfr_clear(value); }

  /// The value must have been rounded toward zero. Setting its last bit if that was `inexact` makes
  /// a second rounding give what a single one would.
  FloatBits round(FloatKind kind, bool inexact) const {
    const bool negative = mpfr_signbit(value) != 0;
    if (mpfr_zero_p(value))
      return encode(kind, {FloatClass::Zero, negative});
    BigInteger digits;
    const int64_t exponent = mpfr_get_z_2exp(digits.value, value);
    Wide significand = 0;
    mpz_export(&significand, nullptr, 1, sizeof significand, 0, 0, digits.value);
    return encode(kind, {FloatClass::Finite, negative, significand | Wide(inexact), exponent});
  }

  mpfr_t value;
};

template <typename Host, typename Encoding>
std::optional<FloatBits> parseHostFloat(std::string_view text) {
  Host value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc())
    return std::nullopt;
  return FloatBits{std::bit_cast<Encoding>(value)};
}

/// `digits * 10^exponent`, where `digits` does not end in a zero.
struct Decimal {
  std::string digits;
  int64_t exponent = 0;

  int64_t size() const { return static_cast<int64_t>(digits.size()); }
  /// The weight of the first digit.
  int64_t leadingExponent() const { return exponent + size() - 1; }

  void dropTrailing(char digit) {
    for (; !digits.empty() && digits.back() == digit; ++exponent)
      digits.pop_back();
  }

  void roundHalfUp(int64_t precision) {
    if (size() > precision) {
      const bool up = digits[precision] >= '5';
      exponent += size() - precision;
      digits.resize(precision);
      if (up) {
        dropTrailing('9');
        if (digits.empty())
          digits.push_back('0');
        ++digits.back();
      }
    }
    dropTrailing('0');
  }
};

// 59/196 is just under log10(2). The digits that MLIR prints depend on this very ratio.
int64_t digitsWithin(int64_t bits) { return bits * 59 / 196; }
int64_t bitsFor(int64_t digits) { return (digits * 196 + 58) / 59; }

/// MLIR's digits. They are not always the nearest: the exact expansion is first cut to an estimate
/// of the length needed, and is rounded only if that leaves a digit to spare.
Decimal toMlirDecimal(Parts parts, int64_t precision) {
  for (; (parts.significand & 1) == 0; ++parts.exponent)
    parts.significand >>= 1;

  Decimal decimal;
  BigInteger number, power;
  assign(number, parts.significand);
  if (parts.exponent >= 0) {
    mpz_mul_2exp(number.value, number.value, parts.exponent);
  } else {
    mpz_ui_pow_ui(power.value, 5, -parts.exponent);
    mpz_mul(number.value, number.value, power.value);
    decimal.exponent = parts.exponent;
  }

  const auto bits = static_cast<int64_t>(mpz_sizeinbase(number.value, 2));
  if (const int64_t excess = digitsWithin(bits - bitsFor(precision)); excess > 0) {
    mpz_ui_pow_ui(power.value, 10, excess);
    mpz_tdiv_q(number.value, number.value, power.value);
    decimal.exponent += excess;
  }
  number.appendDecimal(decimal.digits);
  decimal.roundHalfUp(precision);
  return decimal;
}

void appendScientific(std::string &out, const Decimal &decimal, int64_t minFractionDigits,
                      char letter, int minExponentDigits) {
  out += decimal.digits.front();
  out += '.';
  out.append(decimal.digits, 1);
  out.append(std::max<int64_t>(minFractionDigits - (decimal.size() - 1), 0), '0');
  const int64_t exponent = decimal.leadingExponent();
  out += letter;
  out += exponent < 0 ? '-' : '+';
  if (minExponentDigits == 2 && std::abs(exponent) < 10)
    out += '0';
  appendDecimal(out, {std::abs(exponent)});
}

void appendFixed(std::string &out, const Decimal &decimal) {
  const int64_t wholeDigits = decimal.leadingExponent() + 1;
  if (decimal.exponent >= 0)
    out.append(decimal.digits).append(decimal.exponent, '0').append(".0");
  else if (wholeDigits > 0)
    out.append(decimal.digits, 0, wholeDigits).append(".").append(decimal.digits, wholeDigits);
  else
    out.append("0.").append(-wholeDigits, '0').append(decimal.digits);
}

/// False, with `out` in any state, if MLIR prints the value's bits.
bool appendMlirDecimal(std::string &out, FloatKind kind, FloatBits bits) {
  constexpr int64_t kShortPrecision = 6, kMaxPadding = 3;
  const Parts parts = decode(kind, bits);
  if (parts.category == FloatClass::Infinity || parts.category == FloatClass::NaN ||
      encode(kind, parts) != bits)
    return false;

  const size_t start = out.size();
  if (parts.negative)
    out += '-';
  if (parts.category == FloatClass::Zero) {
    out += "0.000000e+00";
    return true;
  }

  appendScientific(out, toMlirDecimal(parts, kShortPrecision), kShortPrecision, 'e', 2);
  if (parseFloat(kind, std::string_view(out).substr(start)) == bits)
    return true;
  out.resize(start + parts.negative);

  const int64_t precision = 2 + digitsWithin(getSemantics(kind).precision);
  const Decimal decimal = toMlirDecimal(parts, precision);
  if (decimal.exponent > kMaxPadding || decimal.leadingExponent() >= precision ||
      decimal.leadingExponent() < -kMaxPadding) {
    appendScientific(out, decimal, 1, 'E', 1);
    return true;
  }
  appendFixed(out, decimal);
  return decimal.exponent < 0;
}

/// Of a finite value above zero.
Decimal toShortestDecimal(FloatKind kind, const Parts &parts) {
  BigInteger significand;
  assign(significand, parts.significand);
  BigFloat number;
  mpfr_set_z_2exp(number.value, significand.value, parts.exponent, MPFR_RNDN);
  const FloatBits wanted = encode(kind, parts);

  for (int64_t count = 1;; ++count) {
    // At a power of two the gap above is the wider, so the farther candidate may be the one.
    for (const mpfr_rnd_t direction : {MPFR_RNDN, MPFR_RNDU}) {
      char digits[48];
      mpfr_exp_t point = 0;
      mpfr_get_str(digits, &point, 10, count, number.value, direction);
      Decimal decimal = {digits, point - count};
      if (parseFloat(kind, decimal.digits + 'e' + std::to_string(decimal.exponent)) == wanted) {
        decimal.dropTrailing('0');
        return decimal;
      }
    }
  }
}

template <typename Host> Decimal toShortestDecimal(Host value) {
  char buffer[32];
  char *end = std::to_chars(buffer, std::end(buffer), value, std::chars_format::scientific).ptr;
  char *letter = std::find(buffer, end, 'e');
  Decimal decimal;
  std::from_chars(letter + (letter[1] == '+' ? 2 : 1), end, decimal.exponent);
  decimal.digits.assign(buffer, std::remove(buffer, letter, '.'));
  decimal.exponent -= decimal.size() - 1;
  return decimal;
}

} // namespace

const FloatSemantics &getSemantics(FloatKind kind) { return kSemantics[static_cast<size_t>(kind)]; }

FloatClass classify(FloatKind kind, FloatBits bits) { return decode(kind, bits).category; }

bool hasSignBit(FloatKind kind, FloatBits bits) {
  return kind != FloatKind::F8E8M0FNU && (join(bits) & bit(getSemantics(kind).width - 1)) != 0;
}

FloatBits negate(FloatKind kind, FloatBits bits) {
  if (getSemantics(kind).specials != FloatSpecials::Ieee) {
    Parts parts = decode(kind, bits);
    parts.negative = !parts.negative;
    return encode(kind, parts);
  }
  return split(join(bits) ^ bit(getSemantics(kind).width - 1));
}

FloatBits convertFloat(FloatKind from, FloatBits bits, FloatKind to) {
  return from == to ? bits : encode(to, decode(from, bits));
}

FloatBits floatFromDouble(FloatKind kind, double value) {
  return convertFloat(FloatKind::F64, {std::bit_cast<uint64_t>(value)}, kind);
}

double floatToDouble(FloatKind kind, FloatBits bits) {
  return std::bit_cast<double>(convertFloat(kind, bits, FloatKind::F64).low);
}

FloatBits floatFromInteger(FloatKind kind, List<int64_t> words) {
  BigFloat number;
  return number.round(kind, mpfr_set_z(number.value, BigInteger(words).value, MPFR_RNDZ) != 0);
}

std::optional<Words> floatToInteger(FloatKind kind, FloatBits bits) {
  const Parts parts = decode(kind, bits);
  if (parts.category == FloatClass::Infinity || parts.category == FloatClass::NaN)
    return std::nullopt;
  BigInteger number;
  assign(number, parts.significand);
  if (parts.exponent >= 0)
    mpz_mul_2exp(number.value, number.value, parts.exponent);
  else
    mpz_tdiv_q_2exp(number.value, number.value, -parts.exponent);
  if (parts.negative)
    mpz_neg(number.value, number.value);
  return number.toWords();
}

FloatBits parseFloat(FloatKind kind, std::string_view text) {
  std::optional<FloatBits> bits;
  if (kind == FloatKind::F32)
    bits = parseHostFloat<float, uint32_t>(text);
  else if (kind == FloatKind::F64)
    bits = parseHostFloat<double, uint64_t>(text);
  if (bits)
    return *bits;

  BigFloat number;
  const int error = mpfr_strtofr(number.value, std::string(text).c_str(), nullptr, 10, MPFR_RNDZ);
  return number.round(kind, error != 0);
}

bool appendFloat(std::string &out, FloatKind kind, FloatBits bits) {
  const size_t start = out.size();
  if (appendMlirDecimal(out, kind, bits))
    return false;
  out.resize(start);
  out += "0x";
  const Wide value = join(bits);
  for (int64_t shift = (countBits(value) - 1) / 4 * 4; shift >= 0; shift -= 4)
    out += "0123456789ABCDEF"[static_cast<size_t>(value >> shift) & 15];
  return true;
}

void appendFullFloat(std::string &out, FloatKind kind, FloatBits bits) {
  const Parts parts = decode(kind, bits);
  if (parts.negative)
    out += '-';
  if (parts.category == FloatClass::Zero) {
    out += "0.0e+00";
    return;
  }
  const int64_t precision = 2 + digitsWithin(getSemantics(kind).precision);
  appendScientific(out, toMlirDecimal(parts, precision), precision, 'e', 2);
}

void appendShortestFloat(std::string &out, FloatKind kind, FloatBits bits) {
  Parts parts = decode(kind, bits);
  assert(parts.category == FloatClass::Zero || parts.category == FloatClass::Finite);
  if (std::exchange(parts.negative, false)) {
    out += '-';
    bits = negate(kind, bits);
  }

  Decimal decimal;
  if (parts.category == FloatClass::Zero)
    decimal.digits.push_back('0');
  else if (kind == FloatKind::F32)
    decimal = toShortestDecimal(std::bit_cast<float>(static_cast<uint32_t>(bits.low)));
  else if (kind == FloatKind::F64)
    decimal = toShortestDecimal(std::bit_cast<double>(bits.low));
  else
    decimal = toShortestDecimal(kind, parts);

  // People write 100000.0 and 0.001, but 1.0e+20 and 1.0e-7.
  constexpr int64_t kMaxPadding = 6;
  if (decimal.exponent > kMaxPadding || decimal.leadingExponent() < -kMaxPadding + 1)
    appendScientific(out, decimal, 1, 'e', 1);
  else
    appendFixed(out, decimal);
}

} // namespace abies
