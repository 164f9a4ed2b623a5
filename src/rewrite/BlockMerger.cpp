#include "rewrite/BlockMerger.h"

namespace abies {
namespace {

/// Whether `op` does nothing but pass control and its operands to one block.
bool isPlainBranch(Operation *op) {
  if (!op || !op->has(Trait::Pure) || op->getSuccessors().size() != 1 ||
      !op->getResults().empty() || !op->getRegions().empty())
    return false;
  const size_t passed = op->getSuccessorOperands(0).size();
  return passed == op->getOperands().size() &&
         passed == op->getSuccessors().front()->getArguments().size();
}

} // namespace

void BlockMerger::addRegion(const DominatorTree &tree) {
  size_t position = 0;
  for (const Block *block : tree.getReversePostOrder())
    nodes[block] = {tree.getPredecessors(block).size(), position++};
}

BlockMerger::Node *BlockMerger::find(const Block *block) {
  const auto entry = nodes.find(block);
  return entry == nodes.end() ? nullptr : &entry->second;
}

void BlockMerger::noteNewEdges(Block *block, List<Block *> formerSuccessors) {
  if (!find(block))
    return;
  for (const Block *successor : block->getSuccessors()) {
    Node *node = find(successor);
    // The edges out of a block that is not counted are not counted either.
    if (!node)
      return clear();
    ++node->incoming;
  }
  std::vector<Block *> lost = formerSuccessors.toVector();
  while (!lost.empty()) {
    const Block *target = lost.back();
    lost.pop_back();
    Node *node = find(target);
    if (!node || --node->incoming != 0)
      continue;
    nodes.erase(target);
    lost.insert(lost.end(), target->getSuccessors().begin(), target->getSuccessors().end());
  }
}

void BlockMerger::absorbSuccessors(Block *block, FunctionRef<void(Operation *)> changed) {
  while (isPlainBranch(block->getTerminator())) {
    Operation *branch = block->back();
    Block *successor = branch->getSuccessors().front();
    // A loop that nothing enters any more has a back edge that is its header's only edge.
    const Node *from = find(block), *to = find(successor);
    if (!from || !to || to->incoming != 1 || to->position <= from->position)
      return;

    const ValueRange passed = branch->getSuccessorOperands(0);
    for (const Value argument : successor->getArguments()) {
      for (const Use *use : argument.getUses())
        changed(use->getOwner());
      argument.replaceAllUsesWith(passed[argument.getIndex()]);
    }
    branch->erase();
    for (Operation *op : *successor)
      op->moveToEnd(block);
    successor->remove();
    nodes.erase(successor);
  }
}

} // namespace abies
