// Has loops give back the stack that they take, so that temporaries of run-time size cannot pile
// up.
//
// The body of a counted loop releases what it took at its end. In a loop made of branches, storage
// is live at the header only if its fir.alloca dominates the header. So the header releases all
// that was taken since the end of its immediate dominator, on whatever path. Saves and restores
// that guard nothing are erased.
#include "abies/ir/Analysis.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool isDynamic(Operation *op) {
  const auto varies = [](const Use &use) { return !getConstantInteger(use.get()); };
  return isa<fir::AllocaOp>(op) && std::ranges::any_of(op->getUses(), varies);
}

bool isLoop(Operation *op) { return isa<fir::DoLoopOp, fir::IterWhileOp>(op); }

Value saveStack(Builder builder) {
  return builder.create<llvm::StackSaveOp>({llvm::LLVMPointerType::get(builder.getContext())})
      .result();
}

/// The restore of a save, if there is just one and it is in the same block.
Operation *findOnlyRestore(Operation *save) {
  Operation *restore = getOnlyUser(save->getResult());
  return isa<llvm::StackRestoreOp>(restore) && restore->getBlock() == save->getBlock() ? restore
                                                                                       : nullptr;
}

/// Whether the operations from `first` up to `end` take stack that they do not give back.
bool keepsStack(Operation *first, const Operation *end = nullptr) {
  for (Operation *op = first; op != end; op = op->getNext()) {
    if (Operation *restore = isa<llvm::StackSaveOp>(op) ? findOnlyRestore(op) : nullptr;
        restore && (!end || restore->isBefore(end))) {
      op = restore;
    } else if (isDynamic(op)) {
      return true;
    }
    for (const Region &region : isLoop(op) ? std::span<Region>() : op->getRegions())
      for (const Block *block : region)
        if (keepsStack(block->front()))
          return true;
  }
  return false;
}

void reclaimAtHeaders(Region &body) {
  bool takesStack = false;
  for (const Block *block : body)
    takesStack |= !block->isEntry() && keepsStack(block->front());
  if (!takesStack)
    return;
  const DominatorTree dominators(body);
  std::vector<bool> isVisited(body.numberBlocks());
  for (Block *block : dominators.getReversePostOrder()) {
    const auto comesLater = [&](const Block *other) { return !isVisited[other->getNumber()]; };
    if (!block->isEntry() && std::ranges::any_of(dominators.getPredecessors(block), comesLater)) {
      const Value mark = saveStack(Builder(dominators.getImmediateDominator(block)->back()));
      Builder(block->front()).create<llvm::StackRestoreOp>({}, {mark});
    }
    isVisited[block->getNumber()] = true;
  }
}

void reclaimStack(FunctionScope &scope) {
  std::vector<Operation *> loops, saves;
  bool takesStack = false;
  scope.function->walk([&](Operation *op) {
    takesStack |= isDynamic(op);
    if (isLoop(op) || isa<llvm::StackSaveOp>(op))
      (isLoop(op) ? loops : saves).push_back(op);
  });
  for (Operation *save : saves) {
    const Operation *restore = findOnlyRestore(save);
    const SmallVector<Operation *> users = getUsers(save->getResult());
    const auto restores = [](Operation *user) { return isa<llvm::StackRestoreOp>(user); };
    if (restore ? keepsStack(save->getNext(), restore)
                : takesStack || !std::ranges::all_of(users, restores))
      continue;
    for (Operation *user : users)
      user->erase();
    save->erase();
  }
  if (!takesStack)
    return;
  for (Operation *loop : loops) {
    Block *body = loop->getRegion().front();
    if (!keepsStack(body->front()))
      continue;
    const Value mark = saveStack(Builder(body->front()));
    Builder(body->back()).create<llvm::StackRestoreOp>({}, {mark});
  }
  reclaimAtHeaders(scope.function.getBody());
}

} // namespace

constinit const Pass reclaimStackPass = {
    .name = "reclaim-stack",
    .summary = "Has loops release the temporaries of run-time size that each pass makes.",
    .run = runOnFunctions<reclaimStack>,
};

} // namespace abies
