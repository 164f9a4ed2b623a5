// The table that makes equal terms the same object.
#pragma once

#include "abies/ir/Term.h"
#include "abies/support/FloatSemantics.h"

#include <atomic>
#include <mutex>

namespace abies {

/// Open addressing. Finding a term takes no lock: slots are only ever filled, and a table that has
/// been outgrown stays readable.
class TermTable {
public:
  explicit TermTable(Context &context) : context(context) {}

  const TermStorage *get(const TermDef &def, const Params &params);

  std::atomic<bool> hasAliasedTerms = false;
  /// Shortcuts to the commonest types, each filled on first use.
  std::atomic<const TermStorage *> indexType = nullptr, floatTypes[kNumFloatKinds] = {},
                                   signlessTypes[129] = {};

private:
  struct Slots {
    size_t mask;
    std::atomic<const TermStorage *> *entries;
    /// Of each entry, written before it. They spare reading terms, which lie far apart.
    uint32_t *hashes;
  };

  const Slots *grow(const Slots *old);
  TermStorage *create(const TermDef &def, const Params &params);

  Context &context;
  std::atomic<const Slots *> current = nullptr;
  std::mutex insertion;
  size_t count = 0;
};

} // namespace abies
