// Cuts a loop into strips and runs the loop around it once for each strip, so that what all the
// outer iterations read stays in the cache:
//
//   do j = 1, n                             do strip = 0, k - 1, 64
//     c(:, j) = 0                             do j = 1, n
//     do l = 1, k                               if (strip == 0) c(:, j) = 0
//       c(:, j) = c(:, j) + a(:, l) * ...       do l = 1 + strip, min(k, 64 + strip)
//
// The outer loop's iterations must be independent. Each still does its own work in the same order,
// so the inner loops may be triangular or guarded, and may carry any dependence.
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Counters.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

/// This many columns of 2,000 doubles fill a second-level cache of 1 MB.
constexpr int64_t stripLength = 64;

class Tiler {
public:
  Tiler(FunctionScope &scope, fir::DoLoopOp outer, fir::DoLoopOp inner)
      : scope(scope), outer(outer), inner(inner), effects(outer), nest({outer}, effects) {}

  bool run();

private:
  enum class Part : uint8_t { Before, Inner, After };

  Part getPart(Operation *op) const;
  bool isReused(Operation *access) const;
  bool keepInEveryStrip(Value value);
  bool findRepeated();
  bool staysInOnePart(Value variable) const;
  bool hasIndependentIterations();

  void guard(Part part, Value condition);
  void build();

  FunctionScope &scope;
  fir::DoLoopOp outer, inner;
  Effects effects;
  LoopNest nest;
  /// What stands before the inner loop and is needed in later strips too.
  HashSet<Operation *> repeated;
};

Tiler::Part Tiler::getPart(Operation *op) const {
  const Operation *holder = findAncestorIn(op, outer.getBody());
  if (holder == inner)
    return Part::Inner;
  return holder->isBefore(inner) ? Part::Before : Part::After;
}

/// Whether the next outer iteration needs the cache lines that the inner loop takes for an access,
/// and there may be many: it reads all of a matrix, or it walks along a row.
bool Tiler::isReused(Operation *access) const {
  constexpr int64_t fewestTrips = 32;
  const auto element = getAddressOf(access).getDefiningOp<fir::ArrayCoorOp>();
  const auto innermost = access->getParentOfType<fir::DoLoopOp>();
  if (!element || element.operands("indices").size() < 2 || isShorterThan(innermost, fewestTrips))
    return false;
  SmallVector<Operation *, 4> loops = {outer, inner};
  if (innermost != inner)
    loops.push_back(innermost);
  LoopNest around(loops, effects);
  // For each loop, a bit for each subscript that moves with it.
  SmallVector<uint32_t, 4> moved(loops.size());
  const ValueRange subscripts = element.operands("indices");
  for (size_t dimension = 0; dimension < subscripts.size(); ++dimension) {
    for (size_t depth = 0; depth < loops.size(); ++depth) {
      const std::optional<int64_t> coefficient =
          around.getCoefficient(subscripts[dimension], depth);
      if (!coefficient)
        return false;
      moved[depth] |= static_cast<uint32_t>(*coefficient != 0) << dimension;
    }
  }
  if (innermost == inner)
    return moved[0] == 1 && moved[1] > 1 && !holdsLoop(inner);
  return moved[0] == 0 && moved[1] != 0 && moved[2] != 0 && moved[1] != moved[2];
}

bool Tiler::keepInEveryStrip(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || op->getBlock() != outer.getBody() || getPart(op) != Part::Before ||
      !repeated.insert(op).second)
    return true;
  const bool isRepeatable =
      isa<fir::LoadOp>(op) ? !effects.mayWrite(getAccessOf(op)) : isComputation(op);
  return isRepeatable && std::ranges::all_of(op->getUses(), [&](const Use &use) {
           return keepInEveryStrip(use.get());
         });
}

bool Tiler::findRepeated() {
  bool canRepeat = true;
  for (Operation *op = inner; op; op = op->getNext()) {
    op->walk([&](Operation *user) {
      for (const Value operand : user->getOperands())
        canRepeat &= keepInEveryStrip(operand);
    });
  }
  return canRepeat;
}

/// Other outer iterations will run between the parts, and between two iterations of the inner loop.
bool Tiler::staysInOnePart(Value variable) const {
  SmallVector<Operation *> loads, stores;
  for (Operation *access : getUsers(variable))
    if (outer->contains(access))
      (isa<fir::LoadOp>(access) ? loads : stores).push_back(access);
  const auto isSetBefore = [&](Operation *load) {
    return std::ranges::any_of(stores, [&](Operation *store) {
      const Operation *holder = findAncestorIn(load, store->getBlock());
      return holder && store->isBefore(holder) && getPart(store) == getPart(load);
    });
  };
  return std::ranges::all_of(loads, isSetBefore) && !isReadOutside(outer, variable);
}

bool Tiler::hasIndependentIterations() {
  for (const Access &write : effects.getAccesses()) {
    if (!write.writes)
      continue;
    if (isRegister(write.address) ? !staysInOnePart(write.address)
                                  : !staysWithinIteration(nest, write, effects.getAccesses()))
      return false;
  }
  return true;
}

void Tiler::guard(Part part, Value condition) {
  SmallVector<Operation *> ops;
  for (Operation *op : *outer.getBody())
    if (getPart(op) == part && !repeated.contains(op) && !op->has(Trait::Terminator))
      ops.push_back(op);
  if (ops.empty())
    return;
  FirBuilder b(scope, inner);
  if (part == Part::After)
    b.setInsertionPoint(outer.getBody()->back());
  b.branch(condition, [&] {
    for (Operation *op : ops)
      op->moveBefore(b.getInsertionPoint());
  });
}

void Tiler::build() {
  const int64_t step = *getUnitStep(inner);
  const Value first = inner.operand("lowerBound"), limit = inner.operand("upperBound");
  guardByFirstTrip(scope, outer, outer);
  FirBuilder b(scope, outer);
  // The bounds are linear, so the inner loop is longest at one end of the outer. There is always
  // one strip, for what stands around it.
  Value lastOffset = b.index(0);
  for (const Value end : {outer.operand("lowerBound"), outer.operand("upperBound")}) {
    ValueMap map;
    map.set(outer.getInductionVar(), end);
    const Value from = recompute(b, first, outer, map), to = recompute(b, limit, outer, map);
    lastOffset = b.max(lastOffset, step > 0 ? b.sub(to, from) : b.sub(from, to));
    if (nest.isInvariant(first) && nest.isInvariant(limit))
      break;
  }
  const fir::DoLoopOp strips = b.openLoop(b.index(0), lastOffset, b.index(stripLength));
  strips->setAttr(kCounterNameAttr, b.text("strip"));
  const Value offset = strips.getInductionVar();
  using enum arith::CmpIPredicate;
  guard(Part::Before, b.compare(eq, offset, b.index(0)));
  guard(Part::After, b.compare(sgt, b.add(offset, b.index(stripLength)), lastOffset));
  outer->moveBefore(b.getInsertionPoint());

  b.setInsertionPoint(inner);
  const Value start = step > 0 ? b.add(first, offset) : b.sub(first, offset);
  const Value end = b.add(start, b.index(step * (stripLength - 1)));
  inner->setOperand(0, start);
  inner->setOperand(1, b.binary(step > 0 ? arith::minSIDef : arith::maxSIDef, limit, end));
}

bool Tiler::run() {
  const auto isLinear = [&](Value bound) { return nest.getCoefficient(bound, 0).has_value(); };
  const auto reuses = [&](Operation *access) { return isReused(access); };
  if (!effects.isComplete() ||
      std::ranges::none_of(collectAny<fir::LoadOp, fir::StoreOp>(inner), reuses) ||
      !isLinear(inner.operand("lowerBound")) || !isLinear(inner.operand("upperBound")) ||
      !findRepeated() || !hasIndependentIterations() || !scope.allows("tile a loop", inner))
    return false;
  build();
  return true;
}

void tileLoops(FunctionScope &scope) {
  constexpr int64_t fewestReuses = 8;
  const auto isSimple = [](fir::DoLoopOp loop) {
    return loop && loop->getResults().empty() && getUnitStep(loop);
  };
  // The loops around a nest that was tiled no longer fit.
  HashSet<Operation *> finished;
  for (const fir::DoLoopOp inner : collect<fir::DoLoopOp>(scope.function)) {
    const auto outer = dyn_cast<fir::DoLoopOp>(inner->getParentOp());
    if (!isSimple(inner) || !isSimple(outer) || finished.contains(outer) ||
        isShorterThan(inner, 2 * stripLength) || isShorterThan(outer, fewestReuses) ||
        !isPlainLoop(outer) || !Tiler(scope, outer, inner).run())
      continue;
    for (Operation *op = outer; op != scope.function; op = op->getParentOp())
      finished.insert(op);
  }
}

} // namespace

constinit const Pass tileLoopsPass = {
    .name = "tile-loops",
    .summary = "Runs an outer loop once for each strip of an inner one, to reuse what is in cache.",
    .run = runOnFunctions<tileLoops>,
};

} // namespace abies
