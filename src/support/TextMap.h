// Hash tables keyed by short pieces of text. Hashing and comparing are inline and go a word at a
// time, which matters where there is a lookup for every token.
#pragma once

#include "support/Containers.h"

#include <cstdint>
#include <cstring>

namespace abies {

struct TextTraits {
  template <typename Word> static uint64_t load(const char *position) {
    Word word;
    std::memcpy(&word, position, sizeof word);
    return word;
  }

  /// The last eight bytes; for a shorter text, a word that with the size determines it.
  static uint64_t getTail(std::string_view text) {
    const char *data = text.data();
    const size_t size = text.size();
    if (size >= 8)
      return load<uint64_t>(data + size - 8);
    if (size >= 4)
      return load<uint32_t>(data) << 32 | load<uint32_t>(data + size - 4);
    if (size == 0)
      return 0;
    return load<uint8_t>(data) << 16 | load<uint8_t>(data + size / 2) << 8 |
           load<uint8_t>(data + size - 1);
  }

  struct Hash {
    static uint64_t mix(uint64_t state) {
      state = (state ^ state >> 32) * 0x9E3779B97F4A7C15;
      return state ^ state >> 29;
    }
    size_t operator()(std::string_view text) const {
      uint64_t state = text.size();
      for (size_t offset = 0; offset + 8 < text.size(); offset += 8)
        state = mix(state + load<uint64_t>(text.data() + offset));
      return mix(mix(state + getTail(text)));
    }
  };

  struct Equal {
    bool operator()(std::string_view left, std::string_view right) const {
      if (left.size() != right.size())
        return false;
      for (size_t offset = 0; offset + 8 < left.size(); offset += 8)
        if (load<uint64_t>(left.data() + offset) != load<uint64_t>(right.data() + offset))
          return false;
      return getTail(left) == getTail(right);
    }
  };
};

template <typename Mapped>
using TextMap = absl::flat_hash_map<std::string_view, Mapped, TextTraits::Hash, TextTraits::Equal>;
using TextSet = absl::flat_hash_set<std::string_view, TextTraits::Hash, TextTraits::Equal>;

} // namespace abies
