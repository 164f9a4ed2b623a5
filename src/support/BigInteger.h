// An owning wrapper of GMP's integer, for the slow paths of Numbers.h.
#pragma once

#include "support/Numbers.h"

#include <gmp.h>

namespace abies {

class BigInteger {
public:
  BigInteger() { mpz_init(value); }
  explicit BigInteger(List<int64_t> words);
  BigInteger(const BigInteger &) = delete;
  BigInteger &operator=(const BigInteger &) = delete;
  ~BigInteger() { mpz_clear(value); }

  Words toWords() const;
  void appendDecimal(std::string &out) const;

  mpz_t value;
};

} // namespace abies
