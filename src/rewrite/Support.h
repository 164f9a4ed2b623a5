// What the pattern drivers and the general passes share.
#pragma once

#include "abies/rewrite/Pattern.h"

namespace abies {

/// Erased operations stay readable, so a work list need not be told of them.
inline bool isErased(const Operation *op) {
  return !op->getBlock() || !op->getBlock()->getParent();
}

/// Erases `op` such that all that is inside it counts as erased too.
void eraseWithContents(Operation *op);

/// Calls `task` on `root` and then on each isolated operation inside it, outermost first. The task
/// must leave the insides of those operations alone.
bool forEachIsolatedOp(Operation *root, bool inParallel, FunctionRef<bool(Operation *)> task);

/// Finds the patterns for an operation in constant time.
template <typename RewriterKind> class PatternIndex {
public:
  using Function = typename PatternSet<RewriterKind>::Function;

  PatternIndex(Context &context, const PatternSet<RewriterKind> &patterns) {
    for (const auto &entry : patterns.getEntries()) {
      // There can be no operation of a dialect that is not loaded.
      if (const OpInfo *info = context.findOp(entry.root->name)) {
        byOp.resize(context.getNumOps());
        byOp[info->index].push_back(&entry.rewrite);
      }
    }
  }

  List<const Function *> find(const Operation *op) const {
    const uint32_t index = op->getInfo().index;
    return index < byOp.size() ? byOp[index] : List<const Function *>();
  }

private:
  std::vector<std::vector<const Function *>> byOp;
};

} // namespace abies
