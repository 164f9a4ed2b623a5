// Integers of any width. One word needs no library; GMP does the rest.
#include "support/BigInteger.h"

#include <bit>
#include <charconv>
#include <cstring>

namespace abies {
namespace {

constexpr unsigned kWordBits = 64;

int64_t signWord(int64_t word) { return word < 0 ? -1 : 0; }

void trim(Words &words) {
  while (words.size() > 1 && words.back() == signWord(words[words.size() - 2]))
    words.pop_back();
}

/// The number of bits below the run of sign bits.
size_t countMagnitudeBits(List<int64_t> words) {
  const int64_t sign = signWord(words.back());
  for (size_t index = words.size(); index-- > 0;)
    if (words[index] != sign)
      return index * kWordBits + std::bit_width(static_cast<uint64_t>(words[index] ^ sign));
  return 0;
}

} // namespace

BigInteger::BigInteger(List<int64_t> words) : BigInteger() {
  // GMP holds a sign and a magnitude. Complementing twice gets there from two's complement.
  const int64_t sign = signWord(words.back());
  Words magnitude(words.begin(), words.end());
  for (int64_t &word : magnitude)
    word ^= sign;
  mpz_import(value, magnitude.size(), -1, sizeof(int64_t), 0, 0, magnitude.data());
  if (sign != 0)
    mpz_com(value, value);
}

Words BigInteger::toWords() const {
  const bool negative = mpz_sgn(value) < 0;
  BigInteger complement;
  if (negative)
    mpz_com(complement.value, value);
  mpz_srcptr magnitude = negative ? complement.value : value;

  Words words(mpz_sizeinbase(magnitude, 2) / kWordBits + 1, 0);
  mpz_export(words.data(), nullptr, -1, sizeof(int64_t), 0, 0, magnitude);
  if (negative)
    for (int64_t &word : words)
      word = ~word;
  trim(words);
  return words;
}

void BigInteger::appendDecimal(std::string &out) const {
  const size_t start = out.size();
  out.resize(start + mpz_sizeinbase(value, 10) + 2);
  mpz_get_str(&out[start], 10, value);
  out.resize(start + std::strlen(&out[start]));
}

Words parseWords(std::string_view digits, bool negative) {
  const int base = digits.starts_with("0x") ? 16 : 10;
  if (base == 16)
    digits.remove_prefix(2);

  int64_t small = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), small, base).ec == std::errc())
    return {negative ? -small : small};

  BigInteger number;
  mpz_set_str(number.value, std::string(digits).c_str(), base);
  if (negative)
    mpz_neg(number.value, number.value);
  return number.toWords();
}

bool fitsSigned(List<int64_t> words, unsigned width) {
  return width == 0 ? fitsUnsigned(words, 0) : countMagnitudeBits(words) < width;
}

bool fitsUnsigned(List<int64_t> words, unsigned width) {
  return words.back() >= 0 && countMagnitudeBits(words) <= width;
}

Words wrapSigned(List<int64_t> words, unsigned width) {
  if (width == 0)
    return {0};
  const size_t count = (width + kWordBits - 1) / kWordBits;
  Words result(words.begin(), words.begin() + std::min(count, words.size()));
  if (result.size() == count) {
    const size_t unused = count * kWordBits - width;
    result.back() = (result.back() << unused) >> unused;
  }
  trim(result);
  return result;
}

Words wrapUnsigned(List<int64_t> words, unsigned width) {
  Words result(words.begin(), words.end());
  if (!fitsUnsigned(words, width)) {
    result.resize(width / kWordBits + 1, signWord(words.back()));
    result.back() &= static_cast<int64_t>((uint64_t{1} << (width % kWordBits)) - 1);
  }
  trim(result);
  return result;
}

void appendDecimal(std::string &out, List<int64_t> words) {
  if (words.size() > 1)
    return BigInteger(words).appendDecimal(out);
  char buffer[24];
  out.append(buffer, std::to_chars(buffer, std::end(buffer), words[0]).ptr);
}

} // namespace abies
