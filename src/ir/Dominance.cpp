// Dominators by iteration to a fixed point in reverse postorder (Cooper, Harvey and Kennedy).
#include "abies/ir/Analysis.h"

namespace abies {

DominatorTree::DominatorTree(const Region &region) : nodes(region.numberBlocks()) {
  if (region.empty())
    return;
  findOrder(region.front());
  findDominators();
  findIntervals();
}

void DominatorTree::findOrder(Block *entry) {
  // Later successors are visited first, which puts the first successor first in the result.
  std::vector<std::pair<Block *, size_t>> stack = {{entry, entry->getSuccessors().size()}};
  node(entry).reachable = true;
  while (!stack.empty()) {
    auto &[block, remaining] = stack.back();
    if (remaining == 0) {
      order.push_back(block);
      stack.pop_back();
      continue;
    }
    Block *successor = block->getSuccessors()[--remaining];
    if (!std::exchange(node(successor).reachable, true))
      stack.emplace_back(successor, successor->getSuccessors().size());
  }
  std::reverse(order.begin(), order.end());
  uint32_t position = 0;
  for (Block *block : order) {
    node(block).position = position++;
    for (const Block *successor : block->getSuccessors())
      node(successor).predecessors.push_back(block);
  }
}

void DominatorTree::findDominators() {
  const auto commonDominator = [&](Block *left, Block *right) {
    while (left != right) {
      if (node(left).position < node(right).position)
        std::swap(left, right);
      left = node(left).dominator;
    }
    return left;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (Block *block : getReversePostOrder().dropFront()) {
      // Starting from the latest predecessor keeps a long chain of early exits linear.
      Block *dominator = nullptr;
      const std::vector<Block *> &predecessors = node(block).predecessors;
      for (auto it = predecessors.rbegin(); it != predecessors.rend(); ++it)
        if (node(*it).dominator || *it == order.front())
          dominator = dominator ? commonDominator(dominator, *it) : *it;
      changed |= std::exchange(node(block).dominator, dominator) != dominator;
    }
  }
}

void DominatorTree::findIntervals() {
  for (size_t position = order.size() - 1; position > 0; --position)
    node(node(order[position]).dominator).size += node(order[position]).size;
  std::vector<uint32_t> used(nodes.size(), 1);
  for (const Block *block : getReversePostOrder().dropFront()) {
    const Block *parent = node(block).dominator;
    node(block).first = node(parent).first + used[parent->getNumber()];
    used[parent->getNumber()] += node(block).size;
  }
}

bool DominatorTree::dominates(const Block *dominator, const Block *block) const {
  const Node &outer = nodes[dominator->getNumber()], &inner = nodes[block->getNumber()];
  return !inner.reachable || (outer.reachable && inner.first - outer.first < outer.size);
}

} // namespace abies
