// Merges neighbouring loops that have the same bounds and go through one array, so that it is
// fetched once:
//
//   x = x + alpha * p          do i = 1, n
//   p = r + beta * p             x(i) = x(i) + alpha * p(i)
//                                p(i) = r(i) + beta * p(i)
//
// The merged loop is built first and then tested for dependence, and is erased again if it is
// unsafe or would no longer suit vectors.
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

using Accesses = std::vector<Access>;

bool haveSameBounds(fir::DoLoopOp first, fir::DoLoopOp second) {
  const Effects effects(second);
  LoopNest nest({second}, effects);
  for (size_t bound = 0; bound < 3; ++bound)
    if (!nest.areEqual(first->getOperand(bound), second->getOperand(bound)))
      return false;
  return true;
}

/// Whether a scalar that both loops use still has the same values once they take turns.
bool canShareRegisters(fir::DoLoopOp first, fir::DoLoopOp second) {
  const std::vector<Operation *> others = collectAny<fir::LoadOp, fir::StoreOp>(second);
  for (Operation *access : collectAny<fir::LoadOp, fir::StoreOp>(first)) {
    const Value address = getAddressOf(access);
    const auto clashes = [&](Operation *other) {
      return getAddressOf(other) == address &&
             (isa<fir::StoreOp>(access) || isa<fir::StoreOp>(other));
    };
    if (std::ranges::any_of(others, clashes) && isRegister(address) &&
        !(isPrivateTo(first, address) && isPrivateTo(second, address)))
      return false;
  }
  return true;
}

/// Whether one iteration hands a scalar on to the next, as a sum does.
bool carriesScalar(fir::DoLoopOp loop) {
  return !loop->getResults().empty() ||
         std::ranges::any_of(collect<fir::StoreOp>(loop), [&](fir::StoreOp store) {
           return isRegister(getAddressOf(store)) && !isPrivateTo(loop, getAddressOf(store));
         });
}

/// What a loop's own body computes and moves, or nothing if it branches or calls.
std::optional<int64_t> measureStraightBody(fir::DoLoopOp loop) {
  int64_t work = 0;
  for (Operation *op : *loop.getBody()) {
    if (!op->getRegions().empty() || asCall(op))
      return std::nullopt;
    const bool computes = op->getResults().size() == 1 && !isa<fir::LoadOp>(op) &&
                          isa<FloatType, ComplexType>(op->getResult().getType());
    work += computes || (isa<fir::LoadOp, fir::StoreOp>(op) && !isRegister(getAddressOf(op)));
  }
  return work;
}

bool isSmallEnough(fir::DoLoopOp first, fir::DoLoopOp second) {
  constexpr int64_t mostOperations = 300, mostWork = 24;
  // A sum waits for its last addition, and this much scalar work fits in the wait.
  constexpr int64_t mostWorkBesideSum = 12;
  if (holdsLoop(first) || holdsLoop(second)) {
    int64_t size = 0;
    for (const fir::DoLoopOp loop : {first, second})
      loop->walk([&](Operation *) { ++size; });
    return holdsLoop(first) && holdsLoop(second) && size <= mostOperations;
  }
  const std::optional<int64_t> one = measureStraightBody(first),
                               other = measureStraightBody(second);
  const bool sums = carriesScalar(first) || carriesScalar(second);
  return one && other && *one + *other <= (sums ? mostWorkBesideSum : mostWork);
}

class LoopFusion {
public:
  LoopFusion(FunctionScope &scope, fir::DoLoopOp first, fir::DoLoopOp second)
      : scope(scope), first(first), second(second), b(scope, second) {}

  /// Gives the merged loop, or null.
  fir::DoLoopOp run();

private:
  bool canMoveWhatIsBetween() const;
  Accesses addBody(fir::DoLoopOp loop, SmallVector<Value> &carried);
  bool isSafeAndUseful(const Accesses &earlier, const Accesses &later) const;

  FunctionScope &scope;
  fir::DoLoopOp first, second, merged;
  FirBuilder b;
};

bool LoopFusion::canMoveWhatIsBetween() const {
  for (const Value result : first->getResults()) {
    for (Operation *user : getUsers(result)) {
      const Operation *holder = findAncestorIn(user, first->getBlock());
      if (holder && !second->isBefore(holder))
        return false;
    }
  }
  const Effects between(first->getNext(), second);
  return between.isComplete() && !between.conflictsWith(Effects(first));
}

/// Gives the accesses of the copy to all but registers.
Accesses LoopFusion::addBody(fir::DoLoopOp loop, SmallVector<Value> &carried) {
  ValueMap map;
  map.set(loop.getInductionVar(), merged.getInductionVar());
  map.set(loop.getRegionIterArgs(), merged.getRegionIterArgs().dropFront(carried.size()));
  Accesses accesses;
  for (Operation *op : *loop.getBody()) {
    if (op->has(Trait::Terminator))
      break;
    for (Operation *access : collectAny<fir::LoadOp, fir::StoreOp>(b.clone(op, map)))
      if (!isRegister(getAddressOf(access)))
        accesses.push_back(getAccessOf(access));
  }
  for (const Value value : loop.getBody()->back()->getOperands())
    carried.push_back(map(value));
  return accesses;
}

bool LoopFusion::isSafeAndUseful(const Accesses &earlier, const Accesses &later) const {
  const Effects effects(merged);
  if (!effects.isComplete())
    return false;
  LoopNest nest({merged}, effects);
  const bool isInnermost = !holdsLoop(merged);
  bool sharesArray = false;
  for (const Access &one : earlier) {
    for (const Access &other : later) {
      const std::optional<Dependence> dependence = nest.findDependence(one, other);
      if (!dependence)
        continue;
      const std::optional<int64_t> distance = dependence->distances[0];
      if ((one.writes || other.writes) && (isInnermost ? distance != 0 : !(distance >= 0)))
        return false;
      sharesArray |= distance.has_value();
    }
  }
  // A recurrence in one loop would keep the other from being vectorized.
  const auto hasRecurrence = [&](const Accesses &accesses) {
    return std::ranges::any_of(accesses, [&](const Access &access) {
      return access.writes && !staysWithinIteration(nest, access, accesses);
    });
  };
  return sharesArray && !(isInnermost && (hasRecurrence(earlier) || hasRecurrence(later)));
}

fir::DoLoopOp LoopFusion::run() {
  if (!isSmallEnough(first, second) || !isPlainLoop(first) || !isPlainLoop(second) ||
      !haveSameBounds(first, second) || !canMoveWhatIsBetween() ||
      !canShareRegisters(first, second))
    return {};

  SmallVector<Value> initial, carried;
  for (const fir::DoLoopOp loop : {first, second})
    for (const Value value : loop.operands("initArgs"))
      initial.push_back(value);
  b.location = first->getLocation();
  merged = b.openLoop(first->getOperand(0), first->getOperand(1), first->getOperand(2), initial);
  const Accesses earlier = addBody(first, carried), later = addBody(second, carried);
  merged.getBody()->back()->setOperandGroup(0, carried);
  if (!isSafeAndUseful(earlier, later) || !scope.allows("fuse loops", second)) {
    merged->erase();
    return {};
  }
  for (const std::string_view name : {kCounterNameAttr, kCarriedNameAttr})
    merged->setAttr(name, first->getAttr(name) ? first->getAttr(name) : second->getAttr(name));
  const size_t numFirst = first->getResults().size();
  for (size_t index = 0; index < carried.size(); ++index) {
    const Value old =
        index < numFirst ? first->getResult(index) : second->getResult(index - numFirst);
    old.replaceAllUsesWith(merged->getResult(index));
  }
  first->erase();
  second->erase();
  return merged;
}

void fuseInside(FunctionScope &scope, Operation *parent) {
  // The C compiler unrolls a loop this short, and then merges what it can itself.
  constexpr int64_t fewestTrips = 16;
  for (Region &region : parent->getRegions()) {
    for (Block *block : region) {
      fir::DoLoopOp previous;
      for (Operation *op : *block) {
        if (op->getRegions().empty())
          continue;
        auto loop = dyn_cast<fir::DoLoopOp>(op);
        if (loop && previous && !isShorterThan(loop, fewestTrips))
          if (const fir::DoLoopOp merged = LoopFusion(scope, previous, loop).run())
            loop = merged;
        previous = loop;
      }
      for (Operation *op : *block)
        if (!op->getRegions().empty())
          fuseInside(scope, op);
    }
  }
}

void fuseLoops(FunctionScope &scope) { fuseInside(scope, scope.function); }

} // namespace

constinit const Pass fuseLoopsPass = {
    .name = "fuse-loops",
    .summary = "Merges neighbouring loops that go through the same array.",
    .run = runOnFunctions<fuseLoops>,
};

} // namespace abies
