// Remembers what spellings of types and attributes have meant, so that each is parsed once.
//
// Most of FIR's bytes are types that have appeared before, and a derived type can run to 100 kB.
// The end of a spelling is not known without parsing it, so the key is only its beginning, and the
// few spellings that share a key are compared with the text in full.
#pragma once

#include "abies/ir/Term.h"
#include "support/SmallVector.h"
#include "support/TextMap.h"

namespace abies {

class SpellingCache {
public:
  struct Entry {
    std::string_view spelling;
    Term term;
  };

  /// The start of `rest`, through its first '>' if that is near.
  static std::string_view findKey(std::string_view rest) {
    constexpr size_t maxLength = 256;
    const std::string_view head = rest.substr(0, maxLength);
    return head.substr(0, std::min(head.find('>'), maxLength - 1) + 1);
  }

  /// The entry whose spelling `rest` starts with, or null. `key` is the key of `rest`.
  /// If `kind` is given, the entry's term must be of that kind.
  const Entry *find(std::string_view key, std::string_view rest, const TermDef *kind) const {
    const auto found = entries.find(key);
    if (found == entries.end())
      return nullptr;
    for (const Entry &entry : found->second)
      if ((!kind || &entry.term.getDef() == kind) &&
          (entry.spelling.size() == key.size() || rest.starts_with(entry.spelling)))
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
  TextMap<SmallVector<Entry, 1>> entries;
};

} // namespace abies
