// Turns a scalar in memory that is only loaded and stored into SSA values.
//
// A block gets an argument if the scalar is live on entry to it, and it lies in the iterated
// dominance frontier of the stores. A store inside a nested region leaves the scalar in memory.
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/UB.h"
#include "abies/ir/Analysis.h"
#include "abies/transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool isLoad(Operation *op) { return isa<fir::LoadOp, memref::LoadOp>(op); }
bool isStore(Operation *op) { return isa<fir::StoreOp, memref::StoreOp>(op); }

/// The type that an allocation holds one of, or null.
Type getScalarType(Operation *slot) {
  if (const auto type = dyn_cast<MemRefType>(slot->getResult().getType()))
    return type.getRank() == 0 ? type.getElementType() : Type();
  const Type stored = fir::getPointeeType(slot->getResult().getType());
  const bool isScalar = slot->getOperands().empty() && hlfir::isTrivial(stored);
  return isScalar && !fir::isVolatile(slot->getResult().getType()) ? stored : Type();
}

class Promoter {
public:
  Promoter(Operation *slot, const DominatorTree &dominators)
      : slot(slot), region(*slot->getBlock()->getParent()), dominators(dominators) {}

  void run();

private:
  bool gatherAccesses();
  HashSet<Block *> findLiveIn();
  std::vector<Block *> findMerges();
  Value rewriteBlock(Block *block, Value current);
  Value createUndefined();

  Operation *slot;
  Region &region;
  const DominatorTree &dominators;
  /// For each block, its accesses in order, each with the operation of that block that holds it.
  HashMap<Block *, std::vector<std::pair<Operation *, Operation *>>> accesses;
};

bool Promoter::gatherAccesses() {
  for (const Use *use : slot->getResult().getUses()) {
    Operation *user = use->getOwner(), *holder = user;
    while (holder->getBlock()->getParent() != &region)
      holder = holder->getParentOp();
    const bool stores = isStore(user) && use->getOperandIndex() == 1 && holder == user;
    if ((!isLoad(user) && !stores) || !dominators.isReachable(holder->getBlock()))
      return false;
    accesses[holder->getBlock()].emplace_back(holder, user);
  }
  for (auto &[block, list] : accesses)
    std::ranges::stable_sort(list, [](const auto &one, const auto &other) {
      return one.first != other.first && one.first->isBefore(other.first);
    });
  return true;
}

HashSet<Block *> Promoter::findLiveIn() {
  std::vector<Block *> pending;
  for (const auto &[block, list] : accesses)
    if (isLoad(list.front().second))
      pending.push_back(block);
  HashSet<Block *> live;
  while (!pending.empty()) {
    Block *block = pending.back();
    pending.pop_back();
    if (block == slot->getBlock() || !live.insert(block).second)
      continue;
    for (Block *predecessor : dominators.getPredecessors(block))
      if (!accesses.contains(predecessor))
        pending.push_back(predecessor);
  }
  return live;
}

std::vector<Block *> Promoter::findMerges() {
  HashSet<Block *> defining = {slot->getBlock()}, merging;
  for (const auto &[block, list] : accesses)
    if (std::ranges::any_of(list, [](const auto &access) { return isStore(access.second); }))
      defining.insert(block);
  const HashSet<Block *> live = findLiveIn();
  const auto isOnFrontier = [&](Block *block) {
    for (Block *runner : dominators.getPredecessors(block))
      for (; runner != dominators.getImmediateDominator(block);
           runner = dominators.getImmediateDominator(runner))
        if (defining.contains(runner))
          return true;
    return false;
  };
  std::vector<Block *> merges;
  for (size_t before = SIZE_MAX; std::exchange(before, merges.size()) != merges.size();)
    for (Block *block : dominators.getReversePostOrder())
      if (live.contains(block) && !merging.contains(block) && isOnFrontier(block)) {
        merges.push_back(block);
        merging.insert(block);
        defining.insert(block);
      }
  return merges;
}

Value Promoter::createUndefined() {
  const OpDef &def = isa<fir::AllocaOp>(slot) ? fir::UndefOp::def : ub::poisonDef;
  return Builder(slot).create(def, {getScalarType(slot)}, {})->getResult();
}

/// Gives the value at the end of the block.
Value Promoter::rewriteBlock(Block *block, Value current) {
  for (const auto &[holder, access] : accesses[block]) {
    if (isLoad(access))
      access->getResult().replaceAllUsesWith(current);
    else
      current = access->getOperand(0);
    access->erase();
  }
  return current;
}

void Promoter::run() {
  if (!getScalarType(slot) || !gatherAccesses())
    return;
  const std::vector<Block *> merges = findMerges();
  std::vector<std::pair<Operation *, size_t>> edges;
  for (Block *block : region)
    for (size_t index = 0; index < block->getSuccessors().size(); ++index)
      if (std::ranges::count(merges, block->getSuccessors()[index]))
        edges.emplace_back(block->back(), index);
  const auto takesOperands = [&](const auto &edge) {
    return isa<cf::BranchOp, cf::CondBranchOp>(edge.first) &&
           dominators.isReachable(edge.first->getBlock());
  };
  if (!std::ranges::all_of(edges, takesOperands))
    return;

  const Value undefined = createUndefined();
  HashMap<Block *, Value> atStart = {{slot->getBlock(), undefined}}, atEnd;
  for (Block *block : merges)
    atStart[block] = block->addArgument(undefined.getType(), slot->getLocation());
  for (Block *block : dominators.getReversePostOrder()) {
    const Value first =
        atStart.contains(block) ? atStart[block] : atEnd[dominators.getImmediateDominator(block)];
    atEnd[block] = rewriteBlock(block, first);
  }
  for (const auto &[branch, successor] : edges) {
    Values operands = toValues(branch->getSuccessorOperands(successor));
    operands.push_back(atEnd[branch->getBlock()]);
    branch->setOperandGroup(successor + isa<cf::CondBranchOp>(branch), operands);
  }
  if (undefined.isUnused())
    undefined.getDefiningOp()->erase();
  slot->erase();
}

bool promoteSlots(Operation *root, const PassOptions &) {
  HashMap<Region *, std::unique_ptr<DominatorTree>> trees;
  for (Operation *slot : collectAny<fir::AllocaOp, memref::AllocaOp>(root)) {
    Region *region = slot->getBlock()->getParent();
    std::unique_ptr<DominatorTree> &tree = trees[region];
    if (!tree)
      tree = std::make_unique<DominatorTree>(*region);
    if (tree->isReachable(slot->getBlock()))
      Promoter(slot, *tree).run();
  }
  return true;
}

} // namespace

constinit const Pass mem2regPass = {
    .name = "mem2reg",
    .summary = "Turns scalars that are only loaded and stored into values.",
    .anchor = {},
    .options = {{"region-simplify", "Has no effect."}},
    .run = promoteSlots,
};

} // namespace abies
