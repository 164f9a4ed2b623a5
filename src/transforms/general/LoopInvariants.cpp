// Moves pure operations whose operands do not change out of counted loops, innermost first.
#include "abies/dialects/Index.h"
#include "abies/transforms/Passes.h"
#include "analysis/Effects.h"

namespace abies {
namespace {

/// Whether it may run even if the loop makes no trip.
bool isSpeculatable(Operation *op) {
  using namespace arith;
  if (!op->has(Trait::Pure) || !isComputation(op))
    return false;
  // Most of the index dialect could move, but it is seldom left by this time.
  if (op->getInfo().dialect == &index::dialect)
    return op->has(Trait::ConstantLike);
  const bool divides =
      isa<DivSIOp, DivUIOp, RemSIOp, RemUIOp, CeilDivSIOp, CeilDivUIOp, FloorDivSIOp>(op);
  return !divides || getConstantInteger(op->getOperand(1)) > 0;
}

bool hoistInvariants(Operation *root, const PassOptions &) {
  root->walk([](Operation *loop) {
    const LoopParts parts = asLoop(loop);
    const auto isInvariant = [&](const Use &use) { return isDefinedOutside(use.get(), loop); };
    for (Operation *op : Chain<Operation>(parts ? parts.body->front() : nullptr))
      if (isSpeculatable(op) && std::ranges::all_of(op->getUses(), isInvariant))
        op->moveBefore(loop);
  });
  return true;
}

} // namespace

constinit const Pass loopInvariantCodeMotionPass = {
    .name = "loop-invariant-code-motion",
    .summary = "Moves what does not change in a loop out of it.",
    .anchor = {},
    .run = hoistInvariants,
};

} // namespace abies
