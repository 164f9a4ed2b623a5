// Makes the innermost loop of a perfect, rectangular nest the one that walks along memory.
//
// The loops themselves stay where they are. They exchange their bounds, names and counters' uses.
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

using Loops = SmallVector<Operation *, 4>;

/// Whether nothing happens in the body of the loop around it but this loop.
bool isOnlyWork(fir::DoLoopOp loop) {
  if (!isa<fir::DoLoopOp>(loop->getParentOp()) || !loop->getParentOp()->getResults().empty())
    return false;
  for (Operation *op : *loop->getBlock())
    if (op != loop && !isComputation(op) && !isa<fir::LoadOp, fir::ResultOp>(op))
      return false;
  return true;
}

/// Whether the loops can run in any order as far as their bounds go.
bool isRectangular(const Loops &loops) {
  const Effects effects(loops.front());
  LoopNest nest(loops, effects);
  for (Operation *op : loops) {
    const LoopParts loop = asLoop(op);
    if (!nest.isInvariant(loop.first) || !nest.isInvariant(loop.limit) ||
        getConstantInteger(loop.step).value_or(0) == 0)
      return false;
    // What is read between the loops will be read in the innermost.
    for (Operation *inner : *loop.body)
      if (op != loops.back() && isa<fir::LoadOp>(inner) && effects.mayWrite(getAccessOf(inner)))
        return false;
  }
  return effects.isComplete();
}

/// Outermost first.
Loops findNest(fir::DoLoopOp innermost) {
  constexpr size_t deepest = 4;
  Loops loops = {innermost};
  while (loops.size() < deepest && isOnlyWork(cast<fir::DoLoopOp>(loops.front()))) {
    loops.insert(loops.begin(), loops.front()->getParentOp());
    if (!isPlainLoop(cast<fir::DoLoopOp>(loops.front())) || !isRectangular(loops)) {
      loops.erase(loops.begin());
      break;
    }
  }
  return loops;
}

/// About how much memory the innermost body goes through when one loop makes a step.
struct Cost {
  int64_t total = 0, largest = 0;
};

Cost estimateCost(const Loops &loops, LoopNest &nest, size_t moving) {
  constexpr int64_t newLine = 8;
  Cost all;
  for (Operation *access : collectAny<fir::LoadOp, fir::StoreOp>(loops.back())) {
    const auto element = getAddressOf(access).getDefiningOp<fir::ArrayCoorOp>();
    const ValueRange subscripts = element ? element.operands("indices") : ValueRange();
    int64_t cost = 0;
    for (size_t dimension = 0; dimension < subscripts.size(); ++dimension) {
      const int64_t step =
          std::abs(nest.getCoefficient(subscripts[dimension], moving).value_or(newLine));
      cost = std::max(cost, dimension > 0 && step > 0 ? newLine : std::min(step, newLine));
    }
    all = {all.total + cost, std::max(all.largest, cost)};
  }
  return all;
}

/// Whether a dependence keeps its direction when one loop moves inside all the others.
bool survivesMove(const Dependence &dependence, size_t moved) {
  const std::optional<int64_t> own = dependence.distances[moved];
  for (size_t depth = 0; depth < dependence.distances.size() && own != 0; ++depth) {
    const std::optional<int64_t> distance = dependence.distances[depth];
    if (depth < moved && distance.value_or(0) != 0)
      return true;
    if (depth > moved && distance != 0)
      return distance && own && (*distance > 0) == (*own > 0);
  }
  return true;
}

bool canMoveInward(const Loops &loops, LoopNest &nest, const Effects &effects, size_t moved) {
  for (const Access &write : effects.getAccesses()) {
    if (!write.writes || (isRegister(write.address) &&
                          isPrivateTo(cast<fir::DoLoopOp>(loops.back()), write.address)))
      continue;
    for (const Access &other : effects.getAccesses())
      if (const auto dependence = nest.findDependence(write, other);
          dependence && !survivesMove(*dependence, moved))
        return false;
  }
  return true;
}

/// Leaves nothing between the loops: bounds go before the nest, and the rest into the innermost.
void makePerfect(FunctionScope &scope, const Loops &loops) {
  for (size_t depth = 1; depth < loops.size(); ++depth) {
    // A bound may be read only where the Fortran would have read it.
    guardByFirstTrip(scope, loops.front(), cast<fir::DoLoopOp>(loops[depth - 1]));
    for (const Value bound : loops[depth]->getOperands())
      hoist(bound, loops.front());
  }
  Operation *start = asLoop(loops.back()).body->front();
  for (size_t depth = 0; depth + 1 < loops.size(); ++depth)
    for (Operation *op : *asLoop(loops[depth]).body)
      if (op != loops[depth + 1] && !op->has(Trait::Terminator))
        op->moveBefore(start);
}

void exchange(Operation *outer, Operation *inner) {
  for (uint32_t bound = 0; bound < 3; ++bound) {
    const Value value = outer->getOperand(bound);
    outer->setOperand(bound, inner->getOperand(bound));
    inner->setOperand(bound, value);
  }
  const Attribute name = outer->getAttr(kCounterNameAttr);
  outer->setAttr(kCounterNameAttr, inner->getAttr(kCounterNameAttr));
  inner->setAttr(kCounterNameAttr, name);
  if (!outer->getAttr("unordered") || !inner->getAttr("unordered"))
    for (Operation *loop : {outer, inner})
      loop->setAttr("unordered", {});

  const Value first = asLoop(outer).getCounter(), second = asLoop(inner).getCounter();
  SmallVector<Use *> uses;
  for (Use *use : first.getUses())
    uses.push_back(use);
  second.replaceAllUsesWith(first);
  for (Use *use : uses)
    use->set(second);
}

void interchange(FunctionScope &scope, const Loops &loops) {
  constexpr int64_t fewestTrips = 8;
  const Effects effects(loops.front());
  LoopNest nest(loops, effects);
  size_t best = loops.size() - 1;
  // A loop that walks along all its arrays stays, and a small gain is not worth the change.
  const Cost present = estimateCost(loops, nest, best);
  int64_t costToBeat = present.largest > 1 ? present.total * 2 / 3 : 0;
  for (size_t depth = 0; depth + 1 < loops.size(); ++depth) {
    const int64_t cost = estimateCost(loops, nest, depth).total;
    if (cost > 0 && cost < costToBeat &&
        !isShorterThan(cast<fir::DoLoopOp>(loops[depth]), fewestTrips) &&
        canMoveInward(loops, nest, effects, depth)) {
      best = depth;
      costToBeat = cost;
    }
  }
  if (best + 1 == loops.size() || !scope.allows("interchange loops", loops[best]))
    return;
  makePerfect(scope, loops);
  for (size_t depth = best; depth + 1 < loops.size(); ++depth)
    exchange(loops[depth], loops[depth + 1]);
}

void interchangeLoops(FunctionScope &scope) {
  constexpr int64_t unrolledTrips = 8;
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function)) {
    if (holdsLoop(loop) || !loop->getResults().empty() || isShorterThan(loop, unrolledTrips))
      continue;
    if (const Loops loops = findNest(loop); loops.size() > 1)
      interchange(scope, loops);
  }
}

} // namespace

constinit const Pass interchangeLoopsPass = {
    .name = "interchange-loops",
    .summary = "Moves the loop that walks along memory to the inside of its nest.",
    .run = runOnFunctions<interchangeLoops>,
};

} // namespace abies
