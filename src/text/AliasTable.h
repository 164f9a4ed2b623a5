// Chooses the aliases of a printed file, with MLIR's names and in its order.
//
// The printer makes a first pass whose text is thrown away, and reports each term that it meets.
#pragma once

#include "abies/ir/Term.h"
#include "support/Containers.h"

namespace abies {

class AliasTable {
public:
  struct Entry {
    Term term;
    bool isType;
    /// Used only in the locations of operations, and so defined after them.
    bool isDeferred;
    /// One more than that of any term inside; 0 if neither it nor any of those has an alias.
    uint32_t depth = 0;
    /// Empty for a term that only holds aliased ones. It is the stem until `finish`.
    std::string name;
    std::vector<uint32_t> children;
  };

  /// Notes a use of `term`. If it is the first, `visitChildren` must visit the terms inside.
  void visit(Term term, bool isType, FunctionRef<void()> visitChildren);
  /// Whether the terms that are visited from now on may be defined after their use.
  void allowDeferral(bool allowed) { canDefer = allowed; }

  /// Names the aliases and returns them in the order of their definitions.
  std::vector<const Entry *> finish();
  /// The name with its sigil; empty if the term has no alias.
  std::string_view find(Term term) const;

private:
  static constexpr uint32_t kNoParent = UINT32_MAX;

  void forbidDeferral(uint32_t index);

  std::vector<Entry> entries;
  HashMap<Term, uint32_t> indices;
  uint32_t parent = kNoParent;
  bool canDefer = false;
};

/// The stem of the alias that stands for `term`; empty for none.
std::string_view getAliasStem(Term term);

} // namespace abies
