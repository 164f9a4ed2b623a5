// Integers of any width and floats of every kind: to and from text, and between kinds.
//
// A wide integer is a list of words in two's complement, low word first, whose last word's sign
// extends for ever. Results have the fewest words that give the value, and at least one.
#pragma once

#include "abies/support/Basics.h"
#include "abies/support/FloatSemantics.h"
#include "support/SmallVector.h"

#include <optional>

namespace abies {

using Words = SmallVector<int64_t, 2>;

/// The value of decimal digits, or of `0x` and hexadecimal digits. The text must be one of those.
Words parseWords(std::string_view digits, bool negative = false);
/// Whether the value is in the range of a signed, or an unsigned, integer of `width` bits.
bool fitsSigned(List<int64_t> words, unsigned width);
bool fitsUnsigned(List<int64_t> words, unsigned width);
/// The low `width` bits, read as a signed, or an unsigned, number.
Words wrapSigned(List<int64_t> words, unsigned width);
Words wrapUnsigned(List<int64_t> words, unsigned width);
/// Appends the value in decimal, with a minus sign if it is negative.
void appendDecimal(std::string &out, List<int64_t> words);

enum class FloatClass : uint8_t { Zero, Finite, Infinity, NaN };

/// Encodings of f80 that the x87 rejects count as NaN.
FloatClass classify(FloatKind kind, FloatBits bits);
bool hasSignBit(FloatKind kind, FloatBits bits);
FloatBits negate(FloatKind kind, FloatBits bits);

/// Rounds once, to nearest and ties to even, as all functions here do. A NaN stays a NaN.
FloatBits convertFloat(FloatKind from, FloatBits bits, FloatKind to);
FloatBits floatFromDouble(FloatKind kind, double value);
double floatToDouble(FloatKind kind, FloatBits bits);
FloatBits floatFromInteger(FloatKind kind, List<int64_t> words);
/// Rounds toward zero. Nothing for an infinity or a NaN.
std::optional<Words> floatToInteger(FloatKind kind, FloatBits bits);

/// The float nearest to `[-]digits[.digits][e[+-]digits]`. The text must have that form.
FloatBits parseFloat(FloatKind kind, std::string_view text);

/// Appends the value as MLIR prints it: `1.500000e+00` if that is exact enough, else all the digits
/// that the kind can need, else the bits, as in `0x7FC00000`. Returns true for that last form.
bool appendFloat(std::string &out, FloatKind kind, FloatBits bits);

/// Appends a finite value with all the digits that its kind can need, as MLIR's C++ emitter writes
/// it: `1.500000000e+00`.
void appendFullFloat(std::string &out, FloatKind kind, FloatBits bits);

/// Appends the shortest decimal that reads back as this finite value in its own kind. It always has
/// a point, as in `1.0`, `-0.25` and `1.0e+100`, so it is a floating literal in C.
void appendShortestFloat(std::string &out, FloatKind kind, FloatBits bits);

} // namespace abies
