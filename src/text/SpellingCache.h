// Remembers what spellings of types and attributes have meant, so that each is parsed once.
//
// Most of FIR's bytes are types that have appeared before, and a derived type can run to 100 kB.
// The end of a spelling is not known without parsing it, so the key is only its beginning, and the
// few spellings that share a key are compared with the text in full.
#pragma once

#include "abies/ir/Term.h"
#include "support/Containers.h"
#include "support/SmallVector.h"

namespace abies {

class SpellingCache {
public:
  struct Entry {
    std::string_view spelling;
    Term term;
  };

  /// The text from `start` through the '>' that closes the '<' at `open`, or up to a '{'.
  static std::string_view findKey(const char *start, const char *open) {
    constexpr ptrdiff_t maxLength = 256;
    const char *position = open;
    for (int depth = 0; position - open < maxLength && *position != '{' && *position != '\0';) {
      const char character = *position++;
      if (character == '<')
        ++depth;
      else if (character == '>' && position[-2] != '-' && --depth == 0)
        break;
    }
    return {start, static_cast<size_t>(position - start)};
  }

  /// The entry whose spelling `rest` starts with, or null. `key` is the key of `rest`.
  const Entry *find(std::string_view key, std::string_view rest) const {
    const auto found = entries.find(key);
    if (found == entries.end())
      return nullptr;
    for (const Entry &entry : found->second)
      if (entry.spelling.size() == key.size() || rest.starts_with(entry.spelling))
        return &entry;
    return nullptr;
  }

  /// The spelling must end in its closing '>', so that no text after it can change its meaning.
  void insert(std::string_view key, Entry entry) {
    constexpr size_t maxCandidates = 8;
    auto &candidates = entries[key];
    if (candidates.size() == maxCandidates)
      candidates.erase(candidates.begin());
    candidates.push_back(entry);
  }

private:
  HashMap<std::string_view, SmallVector<Entry, 1>> entries;
};

} // namespace abies
