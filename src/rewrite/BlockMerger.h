// Merging a block into its only predecessor, while branches are being decided.
#pragma once

#include "abies/ir/Analysis.h"
#include "support/Containers.h"

namespace abies {

/// Counts the edges into each block, so that deciding a branch costs no new look at its region.
/// Blocks that lose their last edge are left for the caller to erase.
class BlockMerger {
public:
  /// Starts counting for the reachable blocks of a region.
  void addRegion(const DominatorTree &tree);
  /// Stops counting, as when edges may have changed unseen.
  void clear() { nodes.clear(); }

  /// Call this when the terminator of `block` has changed.
  void noteNewEdges(Block *block, List<Block *> formerSuccessors);
  /// Moves into `block` each block that only it leads to, by a plain branch. `changed` gets the
  /// users of their arguments.
  void absorbSuccessors(Block *block, FunctionRef<void(Operation *)> changed);

private:
  struct Node {
    size_t incoming;
    /// In reverse postorder.
    size_t position;
  };

  /// Null if the block is not counted, or is known to be unreachable.
  Node *find(const Block *block);

  HashMap<const Block *, Node> nodes;
};

} // namespace abies
