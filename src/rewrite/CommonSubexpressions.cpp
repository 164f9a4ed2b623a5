// Common subexpression elimination, by a walk down the dominator tree.
//
// Memory is tracked as an epoch that changes wherever a write may have happened. Two reads are the
// same only within one epoch.
#include "abies/ir/Analysis.h"
#include "abies/rewrite/Pass.h"
#include "rewrite/Support.h"
#include "support/Containers.h"

namespace abies {
namespace {

bool isCommutativePair(const Operation *op) {
  return op->has(Trait::Commutative) && op->getOperands().size() == 2;
}

template <typename... Parts> size_t hashOf(const Parts &...parts) {
  return absl::Hash<std::tuple<Parts...>>()({parts...});
}

size_t hashOperation(const Operation *op) {
  size_t hash = hashOf(&op->getDef(), op->getResult().getType(), op->getDiscardableAttrs());
  for (const Attribute property : op->getProperties())
    hash = hashOf(hash, property);
  if (isCommutativePair(op))
    return hash + hashOf(op->getOperand(0)) + hashOf(op->getOperand(1));
  for (const Value operand : op->getOperands())
    hash = hashOf(hash, operand);
  return hash;
}

bool haveSameOperands(const Operation *left, const Operation *right) {
  if (left->getOperands().size() != right->getOperands().size())
    return false;
  if (isCommutativePair(left) && left->getOperand(0) == right->getOperand(1) &&
      left->getOperand(1) == right->getOperand(0))
    return true;
  for (size_t group = 0; group < left->getDef().operands.size(); ++group) {
    if (left->getGroupStart(group) != right->getGroupStart(group))
      return false;
  }
  return std::ranges::equal(left->getUses(), right->getUses(), {}, &Use::get, &Use::get);
}

bool areEqual(const Operation *left, const Operation *right) {
  if (&left->getDef() != &right->getDef() ||
      left->getDiscardableAttrs() != right->getDiscardableAttrs() ||
      left->getResults().size() != right->getResults().size() ||
      !std::ranges::equal(left->getProperties(), right->getProperties()))
    return false;
  for (const Value result : left->getResults()) {
    if (result.getType() != right->getResult(result.getIndex()).getType())
      return false;
  }
  return haveSameOperands(left, right);
}

class Eliminator {
public:
  /// Returns whether anything in the region may write memory.
  bool visit(Region &region);

private:
  struct Available {
    Operation *op = nullptr;
    uint64_t epoch = 0;
  };

  bool visitTree(Region &region);
  bool visit(Block *block);
  bool visit(Operation *op);
  void reuseOrRemember(Operation *op);
  void forgetSince(size_t mark);
  void startEpoch() { epoch = ++epochCount; }

  /// The latest dominating operation with each hash, and the entries that those have displaced.
  HashMap<size_t, Available> available;
  std::vector<std::pair<size_t, Available>> displaced;
  uint64_t epoch = 0, epochCount = 0;
};

void Eliminator::forgetSince(size_t mark) {
  for (; displaced.size() > mark; displaced.pop_back()) {
    const auto &[hash, former] = displaced.back();
    if (former.op)
      available[hash] = former;
    else
      available.erase(hash);
  }
}

bool Eliminator::visit(Region &region) {
  if (region.empty())
    return false;
  // The region may be a loop's body, which sees its own later writes.
  startEpoch();
  const size_t mark = displaced.size();
  const bool writes = region.hasOneBlock() ? visit(region.front()) : visitTree(region);
  forgetSince(mark);
  return writes;
}

bool Eliminator::visitTree(Region &region) {
  const DominatorTree tree(region);
  std::vector<std::vector<Block *>> children(region.numberBlocks());
  for (Block *block : tree.getReversePostOrder().dropFront())
    children[tree.getImmediateDominator(block)->getNumber()].push_back(block);

  /// A block, and the state at the end of its immediate dominator.
  struct Pending {
    Block *block;
    size_t mark;
    uint64_t epoch;
  };
  std::vector<Pending> stack = {{region.front(), displaced.size(), epoch}};
  bool writes = false;
  while (!stack.empty()) {
    const Pending next = stack.back();
    stack.pop_back();
    forgetSince(next.mark);
    epoch = next.epoch;
    if (tree.getPredecessors(next.block).size() > 1)
      startEpoch();
    writes = visit(next.block) || writes;
    for (Block *child : children[next.block->getNumber()])
      stack.push_back({child, displaced.size(), epoch});
  }
  return writes;
}

bool Eliminator::visit(Block *block) {
  bool writes = false;
  for (Operation *op : *block) {
    if (visit(op)) {
      writes = true;
      startEpoch();
    }
  }
  return writes;
}

bool Eliminator::visit(Operation *op) {
  constexpr Trait kHarmless = Trait::Pure | Trait::ReadsOnly | Trait::Allocates;
  if (op->has(Trait::Terminator))
    return !op->has(kHarmless);
  if (op->getRegions().empty()) {
    if (!isRemovableIfUnused(op))
      return true;
    if (op->isUnused())
      op->erase();
    else if (op->has(Trait::Pure | Trait::ReadsOnly) && !op->has(Trait::Allocates))
      reuseOrRemember(op);
    return false;
  }

  if (op->has(Trait::IsolatedFromAbove))
    return !op->has(kHarmless);
  const uint64_t outerEpoch = epoch;
  bool writesInside = false;
  for (Region &region : op->getRegions()) {
    // An unregistered operation might be isolated.
    const bool writes = op->has(Trait::Unregistered) ? Eliminator().visit(region) : visit(region);
    writesInside = writesInside || writes;
  }
  epoch = outerEpoch;
  return writesInside || !op->has(kHarmless | Trait::RecursiveEffects);
}

void Eliminator::reuseOrRemember(Operation *op) {
  const size_t hash = hashOperation(op);
  Available &entry = available[hash];
  if (entry.op && (op->has(Trait::Pure) || entry.epoch == epoch) && areEqual(entry.op, op)) {
    op->replaceAllUsesWith(entry.op->getResults());
    op->erase();
    return;
  }
  displaced.emplace_back(hash, entry);
  entry = {op, epoch};
}

} // namespace

void eliminateCommonSubexpressions(Operation *root) {
  forEachIsolatedOp(root, true, [](Operation *op) {
    for (Region &region : op->getRegions())
      Eliminator().visit(region);
    return true;
  });
}

constinit const Pass csePass = {
    .name = "cse",
    .summary = "Eliminate common subexpressions.",
    .anchor = {},
    .run =
        [](Operation *op, const PassOptions &) {
          eliminateCommonSubexpressions(op);
          return true;
        },
};

} // namespace abies
