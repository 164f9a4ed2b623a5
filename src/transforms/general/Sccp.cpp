// Sparse conditional constant propagation, within each function.
//
// A value starts as unknown, may become one constant, and ends as varying. Only the blocks that a
// branch can reach, given what is known so far, pass values on. Every region is taken to run, with
// varying arguments and results.
#include "abies/dialects/ControlFlow.h"
#include "abies/ir/Analysis.h"
#include "abies/transforms/Passes.h"
#include "analysis/Values.h"
#include "support/Containers.h"

namespace abies {
namespace {

class Solver {
public:
  void solve(Operation *root);
  void rewrite(Operation *root);

private:
  /// A null constant is a varying value. An unknown one has no entry.
  struct Fact {
    Attribute constant;
    /// Whose operation can make the constant again.
    const Dialect *dialect = nullptr;
  };

  void join(Value value, Fact fact);
  void reach(Block *block);
  void visit(Operation *op);
  void visitBranch(Operation *op);
  Fact evaluate(Operation *op);
  void materialize(Value value, Operation *before);

  HashMap<Value, Fact> facts;
  HashSet<const Block *> reached;
  std::vector<Operation *> pending;
};

void Solver::join(Value value, Fact fact) {
  const auto [known, isNew] = facts.try_emplace(value, fact);
  if (!isNew && (!known->second.constant || known->second.constant == fact.constant))
    return;
  if (!isNew)
    known->second = {};
  for (const Use *use : value.getUses())
    pending.push_back(use->getOwner());
}

void Solver::reach(Block *block) {
  if (reached.insert(block).second)
    for (Operation *op = block->back(); op; op = op->getPrevious())
      pending.push_back(op);
}

void Solver::visitBranch(Operation *op) {
  const auto condition = dyn_cast<IntegerAttr>(
      isa<cf::CondBranchOp>(op) ? facts.at(op->getOperand(0)).constant : Attribute());
  for (size_t index = 0; index < op->getSuccessors().size(); ++index) {
    if (condition && (condition.getInt() != 0) != (index == 0))
      continue;
    Block *successor = op->getSuccessors()[index];
    const ValueRange passed = op->getSuccessorOperands(index);
    for (const Value argument : successor->getArguments())
      join(argument, passed.size() == successor->getArguments().size()
                         ? facts.at(passed[argument.getIndex()])
                         : Fact());
    reach(successor);
  }
}

Solver::Fact Solver::evaluate(Operation *op) {
  const Dialect *dialect = op->getInfo().dialect;
  if (op->getResults().size() != 1)
    return {};
  if (op->has(Trait::ConstantLike))
    return {getConstant(op->getResult()), dialect};
  const auto fold = op->getInfo().hooks.fold;
  if (!fold || !op->has(Trait::Pure))
    return {};
  SmallVector<Attribute> constants;
  for (const Value operand : op->getOperands())
    constants.push_back(facts.at(operand).constant);
  const FoldResult folded = fold(op, constants);
  const bool isKnown = folded.value && facts.contains(folded.value) &&
                       folded.value.getType() == op->getResult().getType();
  return isKnown ? facts.at(folded.value) : Fact{folded.constant, dialect};
}

void Solver::visit(Operation *op) {
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    for (const Value argument : region.front()->getArguments())
      join(argument, {});
    reach(region.front());
  }
  if (!std::ranges::all_of(op->getUses(),
                           [&](const Use &use) { return facts.contains(use.get()); }))
    return;
  visitBranch(op);
  const Fact fact = evaluate(op);
  for (const Value result : op->getResults())
    join(result, fact);
}

void Solver::solve(Operation *root) {
  visit(root);
  while (!pending.empty()) {
    Operation *op = pending.back();
    pending.pop_back();
    if (reached.contains(op->getBlock()))
      visit(op);
  }
}

void Solver::materialize(Value value, Operation *before) {
  const auto known = facts.find(value);
  if (known == facts.end() || !known->second.constant || value.isUnused() ||
      !known->second.dialect->materializeConstant)
    return;
  Builder builder(before);
  if (Operation *made = known->second.dialect->materializeConstant(builder, known->second.constant,
                                                                   value.getType()))
    value.replaceAllUsesWith(made->getResult());
}

void Solver::rewrite(Operation *root) {
  root->walk([&](Operation *op) {
    for (Region &region : op->getRegions())
      for (Block *block : region)
        for (const Value argument : block->empty() ? ValueRange() : block->getArguments())
          materialize(argument, block->front());
    if (op->getResults().size() != 1 || op->has(Trait::ConstantLike) || op->isUnused())
      return;
    materialize(op->getResult(), op);
    if (op->isUnused() && isRemovableIfUnused(op))
      op->erase();
  });
}

bool propagateConstants(Operation *root, const PassOptions &) {
  Solver solver;
  solver.solve(root);
  solver.rewrite(root);
  return true;
}

} // namespace

constinit const Pass sccpPass = {
    .name = "sccp",
    .summary = "Replaces the values that are constant on every path that can be taken.",
    .anchor = {},
    .run = propagateConstants,
};

} // namespace abies
