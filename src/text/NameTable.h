// A table keyed by names from the text, most of which are a fixed stem and a small number.
#pragma once

#include "abies/support/Basics.h"
#include "support/TextMap.h"

namespace abies {

/// Names such as `%12` or `#loc12` index a vector, and all others go through a hash table.
template <typename Entry, const std::string_view &stem> class NameTable {
public:
  /// The size of the text bounds the vector, so that one huge number cannot exhaust memory.
  explicit NameTable(size_t textSize) : bound(textSize / 16 + 1024) {}

  /// Makes a blank entry for a new name. The reference holds until the next call.
  Entry &operator[](std::string_view name) {
    const size_t number = getNumber(name);
    return number < numbered.size() ? numbered[number] : findSlowly(name, number);
  }

private:
  static size_t getNumber(std::string_view name) {
    constexpr size_t maxDigits = 9;
    const size_t numDigits = name.size() - stem.size();
    if (numDigits - 1 >= maxDigits || std::memcmp(name.data(), stem.data(), stem.size()) != 0 ||
        (name[stem.size()] == '0' && numDigits > 1))
      return SIZE_MAX;
    size_t number = 0;
    for (size_t index = stem.size(); index < name.size(); ++index) {
      const auto digit = static_cast<unsigned>(name[index] - '0');
      if (digit > 9)
        return SIZE_MAX;
      number = number * 10 + digit;
    }
    return number;
  }

  [[gnu::noinline]] Entry &findSlowly(std::string_view name, size_t number) {
    if (number >= bound)
      return named[name];
    numbered.resize(std::min(bound, 2 * number + 64));
    return numbered[number];
  }

  size_t bound;
  std::vector<Entry> numbered;
  TextMap<Entry> named;
};

inline constexpr std::string_view kValueStem = "%", kBlockStem = "^bb", kLocationStem = "#loc";

} // namespace abies
