// A table keyed by names from the text, most of which are a fixed stem and a small number.
#pragma once

#include "abies/support/Basics.h"
#include "support/Containers.h"

namespace abies {

/// Names such as `%12` or `#loc12` index a vector, and all others go through a hash table.
template <typename Entry> class NameTable {
public:
  /// The size of the text bounds the vector, so that one huge number cannot exhaust memory.
  NameTable(std::string_view stem, size_t textSize) : stem(stem), bound(textSize / 16 + 1024) {}

  /// Makes a blank entry for a new name. The reference holds until the next call.
  Entry &operator[](std::string_view name) {
    const size_t number = numberOf(name);
    if (number >= bound)
      return named[name];
    if (number >= numbered.size())
      numbered.resize(std::min(bound, 2 * number + 64));
    return numbered[number];
  }

private:
  size_t numberOf(std::string_view name) const {
    constexpr size_t maxDigits = 9;
    const size_t start = stem.size();
    if (name.size() <= start || name.size() > start + maxDigits)
      return bound;
    for (size_t index = 0; index < start; ++index)
      if (name[index] != stem[index])
        return bound;
    if (name[start] == '0' && name.size() > start + 1)
      return bound;
    size_t number = 0;
    for (size_t index = start; index < name.size(); ++index) {
      const auto digit = static_cast<unsigned>(name[index] - '0');
      if (digit > 9)
        return bound;
      number = number * 10 + digit;
    }
    return number;
  }

  std::string_view stem;
  size_t bound;
  std::vector<Entry> numbered;
  HashMap<std::string_view, Entry> named;
};

} // namespace abies
