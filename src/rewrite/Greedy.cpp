// The greedy pattern driver, and canonicalization, which is that driver with no given patterns.
//
// A sweep visits every operation once. Each change queues just the operations that it may have
// affected, so folding and removing dead code take linear time.
#include "abies/ir/Analysis.h"
#include "abies/rewrite/Pass.h"
#include "rewrite/BlockMerger.h"
#include "rewrite/Support.h"
#include "support/Containers.h"
#include "support/SmallVector.h"

#include <deque>

namespace abies {
namespace {

/// Works on one region of an isolated operation or of the root.
class GreedyDriver final : public Rewriter {
public:
  GreedyDriver(Region &scope, const PatternIndex<Rewriter> &patterns, bool canonicalizing)
      : Rewriter(scope.getParentOp()->getContext()), scope(scope), patterns(patterns),
        canonicalizing(canonicalizing) {
    journal = &created;
  }

  bool run();
  void replace(Operation *op, ValueRange values) override;
  void erase(Operation *op) override;

private:
  void collect(Region &region, std::vector<Operation *> &ops);
  void simplifyBlocks(Region &region);
  void enqueue(Operation *op);
  void enqueueUsers(Operation *op);
  void visit(Operation *op);
  bool fold(Operation *op);
  Value materialize(Operation *op, Attribute constant);
  Operation *gatherConstant(Operation *op);
  Block *findHomeForConstants(Operation *op) const;
  void applyPatterns(Operation *op);

  Region &scope;
  const PatternIndex<Rewriter> &patterns;
  bool canonicalizing;

  BlockMerger merger;
  std::deque<Operation *> queue;
  HashSet<Operation *> queued;
  std::vector<Operation *> created;
  HashMap<std::tuple<Block *, const OpDef *, Attribute, Type>, Operation *> constants;
  HashSet<const Operation *> gathered;
  /// The changes that could go on for ever: those of patterns, and folds in place.
  size_t rewrites = 0;
};

bool GreedyDriver::run() {
  constexpr size_t kRewritesPerOp = 100;
  size_t limit = 0;
  // A pattern can change more than it tells, so the last sweep must be one that no pattern fits.
  size_t rewritesBefore = 0;
  do {
    rewritesBefore = rewrites;
    constants.clear();
    gathered.clear();
    merger.clear();
    std::vector<Operation *> ops;
    collect(scope, ops);
    if (limit == 0)
      limit = kRewritesPerOp * (ops.size() + kRewritesPerOp);
    for (Operation *op : ops) {
      if (op->has(Trait::ConstantLike) && !isErased(op))
        gatherConstant(op);
    }
    for (Operation *op : ops)
      visit(op);
    for (; !queue.empty() && rewrites <= limit; queue.pop_front()) {
      queued.erase(queue.front());
      visit(queue.front());
    }
    if (rewrites > limit)
      return scope.getParentOp()->emitOpError() << "keeps changing under the rewrite patterns";
  } while (rewrites != rewritesBefore);
  return true;
}

/// Lists operations after those nested in them, so that a body is clean when its owner is visited.
void GreedyDriver::collect(Region &region, std::vector<Operation *> &ops) {
  if (!region.empty() && !region.hasOneBlock())
    simplifyBlocks(region);
  for (const Block *block : region) {
    for (Operation *op : *block) {
      if (!op->has(Trait::IsolatedFromAbove)) {
        for (Region &nested : op->getRegions())
          collect(nested, ops);
      }
      ops.push_back(op);
    }
  }
}

/// Unreachable blocks always go: a value there may be defined by itself, which no pattern expects.
void GreedyDriver::simplifyBlocks(Region &region) {
  const DominatorTree tree(region);
  for (Block *block : region) {
    if (!tree.isReachable(block))
      block->erase();
  }
  if (!canonicalizing)
    return;
  merger.addRegion(tree);
  for (Block *block : tree.getReversePostOrder()) {
    if (block->getParent())
      merger.absorbSuccessors(block, [](Operation *) {});
  }
}

void GreedyDriver::enqueue(Operation *op) {
  if (op && queued.insert(op).second)
    queue.push_back(op);
}

void GreedyDriver::enqueueUsers(Operation *op) {
  for (const Value result : op->getResults()) {
    for (const Use *use : result.getUses())
      enqueue(use->getOwner());
  }
}

void GreedyDriver::replace(Operation *op, ValueRange values) {
  enqueueUsers(op);
  op->replaceAllUsesWith(values);
  erase(op);
}

void GreedyDriver::erase(Operation *op) {
  op->walk([&](Operation *inner) {
    for (const Value operand : inner->getOperands())
      enqueue(operand.getDefiningOp());
  });
  if (getInsertionPoint() == op)
    setInsertionPointAfter(op);
  eraseWithContents(op);
}

void GreedyDriver::visit(Operation *op) {
  if (isErased(op))
    return;
  // The definition of an operand may lie outside a root that is not isolated.
  Operation *root = scope.getParentOp();
  if (!root->has(Trait::IsolatedFromAbove) && (op == root || !root->contains(op)))
    return;

  if (op->isUnused() && !op->has(Trait::Terminator) && isRemovableIfUnused(op))
    erase(op);
  else if (op->has(Trait::ConstantLike) || !fold(op))
    applyPatterns(op);
}

bool GreedyDriver::fold(Operation *op) {
  if (op->has(Trait::Commutative) && op->getOperands().size() == 2) {
    const Value left = op->getOperand(0), right = op->getOperand(1);
    // Patterns look for integer constants on the right. Formulas read best as they were written.
    if (getConstant(left) && !getConstant(right) && left.getType() == right.getType() &&
        !isa<FloatType>(left.getType())) {
      op->setOperand(0, right);
      op->setOperand(1, left);
    }
  }
  const auto hook = op->getInfo().hooks.fold;
  if (!hook || op->getResults().size() != 1)
    return false;

  SmallVector<Attribute> operands;
  for (const Value operand : op->getOperands())
    operands.push_back(getConstant(operand));
  const FoldResult folded = hook(op, operands);
  if (folded.value == op->getResult()) {
    ++rewrites;
    enqueueUsers(op);
    return true;
  }
  const Value replacement = folded.constant ? materialize(op, folded.constant) : folded.value;
  if (!replacement || replacement.getType() != op->getResult().getType())
    return false;
  replace(op, {replacement});
  return true;
}

Value GreedyDriver::materialize(Operation *op, Attribute constant) {
  const auto hook = op->getInfo().dialect->materializeConstant;
  Builder builder(op);
  Operation *made = hook ? hook(builder, constant, op->getResult().getType()) : nullptr;
  if (!made)
    return {};
  if (made->has(Trait::ConstantLike))
    made = gatherConstant(made);
  enqueue(made);
  return made->getResult();
}

/// An unregistered operation might be isolated, so constants stay inside it.
Block *GreedyDriver::findHomeForConstants(Operation *op) const {
  if (!getContext().allowUnregisteredDialects)
    return scope.front();
  Region *region = op->getBlock()->getParent();
  while (region != &scope && region->getParentOp() != scope.getParentOp() &&
         !region->getParentOp()->has(Trait::Unregistered))
    region = region->getParentOp()->getBlock()->getParent();
  return region->front();
}

/// Moves a constant to the start of its scope, or replaces it with the equal one that is there.
Operation *GreedyDriver::gatherConstant(Operation *op) {
  if (op->getProperties().size() != 1 || op->getDiscardableAttrs())
    return op;
  Block *home = findHomeForConstants(op);
  Operation *&known =
      constants[{home, &op->getDef(), op->getProperties().front(), op->getResult().getType()}];
  if (known && !isErased(known)) {
    // A pattern may have put a user of `op` at the very start.
    if (rewrites != 0 && known != home->front())
      known->moveBefore(home->front());
    op->replaceAllUsesWith(known->getResults());
    op->erase();
    return known;
  }
  const Operation *previous = op->getPrevious();
  const bool isInPlace = op->getBlock() == home && (!previous || gathered.contains(previous));
  if (!isInPlace)
    op->moveBefore(home->front());
  gathered.insert(op);
  return known = op;
}

void GreedyDriver::applyPatterns(Operation *op) {
  const auto hook = canonicalizing ? op->getInfo().hooks.simplify : nullptr;
  const auto candidates = patterns.find(op);
  if (!hook && candidates.empty())
    return;
  const auto tryPattern = [&](const auto &pattern) {
    setInsertionPoint(op);
    location = op->getLocation();
    return (*pattern)(op, *this);
  };
  Block *block = op->getBlock();
  const std::vector<Block *> successors = List<Block *>(op->getSuccessors()).toVector();
  if (!(hook && tryPattern(hook)) && !std::ranges::any_of(candidates, tryPattern))
    return;

  ++rewrites;
  for (Operation *fresh : std::exchange(created, {}))
    enqueue(fresh);
  if (!isErased(op)) {
    enqueue(op);
    enqueueUsers(op);
  }
  if (successors.empty()) {
    merger.clear();
  } else {
    merger.noteNewEdges(block, successors);
    merger.absorbSuccessors(block, [this](Operation *user) { enqueue(user); });
  }
}

bool rewriteRegions(Operation *root, const Patterns &patterns, bool canonicalizing) {
  const PatternIndex<Rewriter> index(root->getContext(), patterns);
  return forEachIsolatedOp(root, canonicalizing, [&](Operation *op) {
    return std::ranges::all_of(op->getRegions(), [&](Region &region) {
      return region.empty() || GreedyDriver(region, index, canonicalizing).run();
    });
  });
}

} // namespace

bool applyGreedily(Operation *root, const Patterns &patterns) {
  return rewriteRegions(root, patterns, false);
}

bool canonicalize(Operation *root) { return rewriteRegions(root, {}, true); }

constinit const Pass canonicalizePass = {
    .name = "canonicalize",
    .summary = "Fold operations, gather constants and remove dead code.",
    .anchor = {},
    // MLIR's options, so that its pipelines run. Canonical IR is the same with any of them.
    .options = {{"test-convergence", "Has no effect: not to converge is always an error."},
                {"top-down", "Has no effect."},
                {"region-simplify", "Has no effect.", PassOption::Kind::String},
                {"max-iterations", "Has no effect.", PassOption::Kind::Integer},
                {"max-num-rewrites", "Has no effect.", PassOption::Kind::Integer}},
    .run = [](Operation *op, const PassOptions &) { return canonicalize(op); },
};

} // namespace abies
