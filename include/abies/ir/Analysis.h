// What can be asked of IR without changing it: its symbols, its dominance and its validity.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// The `sym_name` of a symbol operation; null for any other.
StringAttr getSymbolName(const Operation *op);

/// Finds symbols by name. Each table is indexed on its first use; lookups are thread-safe.
class SymbolTables {
public:
  SymbolTables();
  SymbolTables(const SymbolTables &) = delete;
  SymbolTables &operator=(const SymbolTables &) = delete;
  ~SymbolTables();

  /// The symbol directly inside `table`, or null.
  Operation *lookup(Operation *table, StringAttr name);
  /// Resolves `reference` in the nearest symbol table around `user`.
  Operation *lookupNearest(Operation *user, SymbolRefAttr reference);

  /// Call these after a symbol has been put in its table, and before it is taken out.
  void noteInserted(Operation *symbol);
  void noteErased(Operation *symbol);

private:
  struct Impl;
  Impl *impl;
};

/// The dominator tree of one region. It numbers the blocks, and holds until they change.
class DominatorTree {
public:
  explicit DominatorTree(const Region &region);

  bool isReachable(const Block *block) const { return nodes[block->getNumber()].reachable; }
  /// Every block dominates itself, and every block dominates an unreachable one.
  bool dominates(const Block *dominator, const Block *block) const;
  /// Null for the entry block and for unreachable blocks.
  Block *getImmediateDominator(const Block *block) const {
    return nodes[block->getNumber()].dominator;
  }
  /// The reachable blocks that branch here, once for each edge.
  List<Block *> getPredecessors(const Block *block) const {
    return nodes[block->getNumber()].predecessors;
  }
  /// The reachable blocks, each before its successors except along back edges.
  List<Block *> getReversePostOrder() const { return order; }

private:
  struct Node {
    Block *dominator = nullptr;
    std::vector<Block *> predecessors;
    uint32_t position = 0, parent = 0; // In the preorder of a depth-first search.
    uint32_t first = 0, size = 1;      // Its subtree, as an interval of a preorder of the tree.
    bool reachable = false;
  };

  void findOrder(Block *entry);
  void findDominators();
  void findIntervals();
  Node &node(const Block *block) { return nodes[block->getNumber()]; }

  std::vector<Node> nodes;
  std::vector<Block *> order;
};

/// Checks `op` and all inside it against their declarations, and reports what is wrong.
bool verify(Operation *op);
/// Looks at no other symbol, so it may run while other threads change those.
bool verifyExceptSymbolUses(Operation *op);

/// Whether `op` could be erased if nothing used its results.
bool isRemovableIfUnused(Operation *op);

} // namespace abies
