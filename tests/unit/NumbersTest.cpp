// Wide integers and floats: text, ranges and rounding.
#include "support/Numbers.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

namespace abies {
namespace {

using enum FloatKind;

std::string decimal(List<int64_t> words) {
  std::string text;
  appendDecimal(text, words);
  return text;
}

std::string printed(FloatKind kind, FloatBits bits) {
  std::string text;
  appendFloat(text, kind, bits);
  return text;
}

std::string shortest(FloatKind kind, std::string_view literal) {
  std::string text;
  appendShortestFloat(text, kind, parseFloat(kind, literal));
  return text;
}

TEST(Integers, ReadsTheFewestWords) {
  EXPECT_EQ(parseWords("9223372036854775807"), Words({INT64_MAX}));
  EXPECT_EQ(parseWords("9223372036854775808"), Words({INT64_MIN, 0}));
  EXPECT_EQ(parseWords("9223372036854775808", true), Words({INT64_MIN}));
  EXPECT_EQ(parseWords("0x10000000000000000", true), Words({0, -1}));
  EXPECT_EQ(parseWords("000000000000000000000000012"), Words({12}));
}

TEST(Integers, PrintsWhatItReads) {
  const std::string digits = "1" + std::string(2000, '7');
  EXPECT_EQ(decimal(parseWords(digits)), digits);
  EXPECT_EQ(decimal(parseWords(digits, true)), "-" + digits);
}

TEST(Integers, KnowsTheEdgesOfEachRange) {
  EXPECT_TRUE(fitsSigned({-128}, 8));
  EXPECT_FALSE(fitsSigned({-129}, 8));
  EXPECT_FALSE(fitsSigned({128}, 8));
  EXPECT_TRUE(fitsUnsigned({255}, 8));
  EXPECT_FALSE(fitsUnsigned({256}, 8));
  EXPECT_FALSE(fitsUnsigned({-1}, 200));
  EXPECT_TRUE(fitsUnsigned({-1, 0}, 64));
  EXPECT_TRUE(fitsSigned({0}, 0));
  EXPECT_FALSE(fitsSigned({-1}, 0));
}

TEST(Integers, Wraps) {
  EXPECT_EQ(wrapSigned({255}, 8), Words({-1}));
  EXPECT_EQ(wrapSigned({0, 1}, 65), Words({0, -1}));
  EXPECT_EQ(wrapSigned({5, 1}, 64), Words({5}));
  EXPECT_EQ(decimal(wrapUnsigned({-1}, 64)), "18446744073709551615");
  EXPECT_EQ(decimal(wrapUnsigned({-1}, 70)), "1180591620717411303423");
}

TEST(Floats, RoundsOnce) {
  EXPECT_EQ(parseFloat(F16, "1.00048828125").low, 0x3C00U);
  // As a double this would become the tie above.
  EXPECT_EQ(parseFloat(F16, "1.000488281250000000000000000000000000000000000001").low, 0x3C01U);
  EXPECT_EQ(parseFloat(F16, "65519.9").low, 0x7BFFU);
  EXPECT_EQ(parseFloat(F16, "65520.0").low, 0x7C00U);
  EXPECT_EQ(parseFloat(F16, "3.0e-8").low, 1U);
  EXPECT_EQ(parseFloat(F32, "-1.0e-999999999999999999999").low, 0x80000000U);
  EXPECT_EQ(parseFloat(F64, "1.0e999999999999999999999").low, 0x7FF0000000000000U);
  EXPECT_EQ(parseFloat(F80, "0.1"), (FloatBits{0xCCCCCCCCCCCCCCCD, 0x3FFB}));
  EXPECT_EQ(parseFloat(F128, "0.1"), (FloatBits{0x999999999999999A, 0x3FFB999999999999}));
}

TEST(Floats, PrintsAsMlirDoes) {
  EXPECT_EQ(printed(F32, parseFloat(F32, "0.1")), "1.000000e-01");
  EXPECT_EQ(printed(F32, parseFloat(F32, "0.7")), "0.699999988");
  EXPECT_EQ(printed(F32, {0x7F7FFFFF}), "3.40282347E+38");
  EXPECT_EQ(printed(F32, parseFloat(F32, "16777215.0")), "0x4B7FFFFF");
  EXPECT_EQ(printed(F64, floatFromDouble(F64, -0.0)), "-0.000000e+00");
  EXPECT_EQ(printed(F64, floatFromDouble(F64, M_PI)), "3.1415926535897931");
  EXPECT_EQ(printed(F80, floatFromDouble(F80, INFINITY)), "0x7FFF8000000000000000");
  EXPECT_EQ(printed(F80, {0x8000000000000001, 0}), "0x8000000000000001");
}

TEST(Floats, PrintsTheShortestLiteral) {
  EXPECT_EQ(shortest(F32, "0.7"), "0.7");
  EXPECT_EQ(shortest(F64, "-0.0"), "-0.0");
  EXPECT_EQ(shortest(F64, "100000.0"), "100000.0");
  EXPECT_EQ(shortest(F64, "1.0e100"), "1.0e+100");
  EXPECT_EQ(shortest(F64, "1.25e-7"), "1.25e-7");
  EXPECT_EQ(shortest(F16, "3.14159"), "3.14");
  EXPECT_EQ(shortest(F128, "0.1"), "0.1");
}

TEST(Floats, ConvertsToAndFromIntegers) {
  EXPECT_EQ(floatFromInteger(F32, {16777217}), parseFloat(F32, "16777216.0"));
  EXPECT_EQ(floatFromInteger(F64, {1, 0, -1}), floatFromDouble(F64, -0x1p128));
  EXPECT_EQ(floatFromInteger(F16, {0}), FloatBits());
  EXPECT_EQ(floatToInteger(F64, floatFromDouble(F64, -2.9)), Words({-2}));
  EXPECT_EQ(floatToInteger(F32, floatFromDouble(F32, 0x1p64)), Words({0, 1}));
  EXPECT_FALSE(floatToInteger(F32, floatFromDouble(F32, NAN)));
}

TEST(Floats, NarrowsAsTheProcessorDoes) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    // Few digits make ties common, and the exponents reach past both ends of a float's range.
    const double value = std::ldexp(static_cast<double>(random() >> (random() % 40 + 11)),
                                    static_cast<int>(random() % 340) - 220);
    ASSERT_EQ(floatFromDouble(F32, value).low, std::bit_cast<uint32_t>(static_cast<float>(value)))
        << value;
  }
}

TEST(Floats, BothDecimalFormsReadBack) {
  std::mt19937_64 random(2);
  for (const FloatKind kind : {BF16, F16, F32, F64, F80, F128}) {
    for (int trial = 0; trial < 300; ++trial) {
      const FloatBits wide = {random(), random()};
      const FloatKind source = kind == F80 ? F128 : kind;
      const unsigned width = getSemantics(source).width;
      const FloatBits bits =
          convertFloat(source, width > 64 ? wide : FloatBits{wide.low >> (64 - width)}, kind);
      if (classify(kind, bits) != FloatClass::Finite)
        continue;
      std::string text;
      appendShortestFloat(text, kind, bits);
      ASSERT_EQ(parseFloat(kind, text), bits) << text;
      text = printed(kind, bits);
      ASSERT_TRUE(text.starts_with("0x") || parseFloat(kind, text) == bits) << text;
    }
  }
}

} // namespace
} // namespace abies
