// Runs several iterations of an outer loop at once, by merging their inner loops:
//
//   do j = 1, n                      do j = 1, n - 1, 2
//     do i = 1, m                      do i = 1, m
//       y(i) = y(i) + a(i, j)            y(i) = y(i) + a(i, j)
//                                        y(i) = y(i) + a(i, j + 1)
//
// What the copies share is then loaded and stored once, and sums that each had to wait for their
// last addition run side by side. Every value is still computed by the same operations in the same
// order. Doing this to two loops of a nest blocks it for registers.
//
// The body is cut into segments at the loops and conditionals that are merged. Each segment runs
// for all copies before the next begins, so the pass must show that nothing in a later copy is
// needed by, or disturbs, what then comes after it in an earlier one.
#include "flang/Names.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Nests.h"

#include <deque>

namespace abies {
namespace {

/// Loads, stores and arithmetic in a merged innermost loop. More would not stay in registers.
constexpr int64_t mostWork = 64;
/// Operations in the merged body as a whole, which the C compiler has to get through.
constexpr int64_t mostOperations = 2400;

class Jammer {
public:
  Jammer(FunctionScope &scope, fir::DoLoopOp outer)
      : scope(scope), outer(outer), effects(outer), b(scope, outer) {}

  void run();

private:
  struct Site {
    Access access;
    /// The outer loop, and the merged loops that hold the access.
    SmallVector<Operation *, 4> loops;
    int segment;
  };

  bool isUniform(Value value);
  bool isMerged(Operation *op);
  void plan(Block *block, SmallVector<Operation *, 4> &loops);
  int64_t chooseFactor(fir::DoLoopOp innermost);
  int64_t chooseFactor();
  bool keepsOrder(const Site &first, const Site &second);
  bool isLegal();

  void buildBlock(Block *block);
  void buildLoop(fir::DoLoopOp loop);
  void buildConditional(fir::IfOp op);
  void build(int64_t factor);

  FunctionScope &scope;
  fir::DoLoopOp outer;
  Effects effects;
  FirBuilder b;

  HashMap<Value, bool> uniformity;
  std::vector<Site> sites;
  std::vector<fir::DoLoopOp> innermostLoops;
  int segment = 0;
  /// Whether a merged conditional needs a second version, for when its copies disagree.
  bool hasGuard = false;
  /// By their innermost loops.
  HashMap<Operation *, LoopNest *> nests;
  std::deque<LoopNest> nestStorage;
  Values privates;
  std::vector<ValueMap> copies;
};

//===-- What is merged --------------------------------------------------------------------------//

/// Whether all copies have the same value for it.
bool Jammer::isUniform(Value value) {
  if (isDefinedOutside(value, outer))
    return true;
  if (const auto known = uniformity.find(value); known != uniformity.end())
    return known->second;
  Operation *op = value.getDefiningOp();
  bool answer = false;
  if (!op) {
    Operation *loop = value.getParentBlock()->getParentOp();
    answer = loop != outer && value.getIndex() == 0 && isMerged(loop);
  } else if (isComputation(op) || (isa<fir::LoadOp>(op) && !effects.mayWrite(getAccessOf(op)))) {
    answer =
        std::ranges::all_of(op->getUses(), [&](const Use &use) { return isUniform(use.get()); });
  }
  return uniformity[value] = answer;
}

bool Jammer::isMerged(Operation *op) {
  if (const LoopParts loop = asLoop(op))
    return isUniform(loop.first) && isUniform(loop.limit) && isUniform(loop.step);
  if (!isa<fir::IfOp>(op) || !op->getResults().empty())
    return false;
  // Of a conditional that may differ between copies, only the first arm is merged.
  for (Region &arm : op->getRegions()) {
    for (Operation *inner : Chain<Operation>(arm.empty() ? nullptr : arm.front()->front()))
      if (isMerged(inner))
        return true;
    if (!isUniform(op->getOperand(0)))
      break;
  }
  return false;
}

void Jammer::plan(Block *block, SmallVector<Operation *, 4> &loops) {
  for (Operation *op : *block) {
    if (!isMerged(op)) {
      for (Operation *access : collectAny<fir::LoadOp, fir::StoreOp>(op))
        sites.push_back({getAccessOf(access), loops, segment});
      continue;
    }
    const auto loop = dyn_cast<fir::DoLoopOp>(op);
    if (loop)
      loops.push_back(loop);
    if (loop && !holdsLoop(loop))
      innermostLoops.push_back(loop);
    hasGuard |= !loop && !isUniform(op->getOperand(0));
    for (Region &region : op->getRegions()) {
      ++segment;
      if (!region.empty())
        plan(region.front(), loops);
    }
    ++segment;
    if (loop)
      loops.pop_back();
  }
}

//===-- Profit ----------------------------------------------------------------------------------//

bool isReal(Type type) { return isa<FloatType, ComplexType>(type); }

/// One if merging would not pay.
int64_t Jammer::chooseFactor(fir::DoLoopOp loop) {
  constexpr int64_t fewestTrips = 16, mostCopies = 8;
  const Effects own(loop);
  LoopNest nest({loop}, own);
  int64_t work = 0, streams = 0, shared = 0;
  bool sums = std::ranges::any_of(loop->getResults().getTypes(), isReal), branches = false;
  for (Operation *op : *loop.getBody()) {
    branches |= !op->getRegions().empty() || asCall(op);
    if (!isa<fir::LoadOp, fir::StoreOp>(op)) {
      if (op->getResults().size() == 1 && isReal(op->getResult().getType()) &&
          !op->getOperands().empty())
        work += isa<ComplexType>(op->getResult().getType()) ? 4 : 1;
      continue;
    }
    const Value address = getAddressOf(op);
    if (!nest.isInvariant(address)) {
      ++streams;
      shared += isUniform(address);
    } else if (isa<fir::StoreOp>(op) && isReal(op->getOperand(0).getType())) {
      sums |= isRegister(address) ? !isPrivateTo(loop, address) : !isUniform(address);
    }
  }
  if (branches || isShorterThan(loop, fewestTrips) || (!sums && 3 * shared < std::max(streams, 1L)))
    return 1;
  const auto attribute = loop->getAttr<IntegerAttr>(kCopiesAttr);
  int64_t factor = std::min<int64_t>(4, mostCopies / (attribute ? attribute.getInt() : 1));
  while (factor > 1 && factor * (work + streams) > mostWork)
    factor /= 2;
  return factor;
}

size_t getDepthIn(Operation *op, Operation *root) {
  size_t depth = 0;
  for (; op != root; op = op->getParentOp())
    depth += isa<fir::DoLoopOp>(op);
  return depth;
}

/// The deepest loops decide, since the time goes there.
int64_t Jammer::chooseFactor() {
  size_t deepest = 0;
  int64_t size = 0, factor = 1;
  outer->walk([&](Operation *op) {
    ++size;
    if (isa<fir::DoLoopOp>(op))
      deepest = std::max(deepest, getDepthIn(op, outer));
  });
  for (const fir::DoLoopOp loop : innermostLoops)
    if (getDepthIn(loop, outer) == deepest)
      factor = std::max(factor, chooseFactor(loop));
  while (factor > 1 &&
         (size * factor * (hasGuard ? 2 : 1) > mostOperations || isShorterThan(outer, 2 * factor)))
    factor /= 2;
  return factor;
}

//===-- Legality --------------------------------------------------------------------------------//

bool Jammer::keepsOrder(const Site &first, const Site &second) {
  const auto common = static_cast<size_t>(std::ranges::mismatch(first.loops, second.loops).in1 -
                                          first.loops.begin());
  LoopNest *&nest = nests[first.loops[common - 1]];
  if (!nest)
    nest = &nestStorage.emplace_back(List<Operation *>(first.loops).slice(0, common), effects);
  const std::optional<Dependence> dependence = nest->findDependence(first.access, second.access);
  if (!dependence || dependence->distances[0] == 0)
    return true;
  // `sign` is positive if the second access is in the later copy.
  const auto staysBehind = [&](int64_t sign) {
    for (size_t depth = 1; depth < common; ++depth)
      if (const std::optional<int64_t> distance = dependence->distances[depth]; distance != 0)
        return distance && *distance * sign > 0;
    return (second.segment - first.segment) * sign >= 0;
  };
  const std::optional<int64_t> distance = dependence->distances[0];
  return distance ? staysBehind(*distance > 0 ? 1 : -1) : staysBehind(1) && staysBehind(-1);
}

bool Jammer::isLegal() {
  for (const Site &write : sites) {
    const Value address = write.access.address;
    if (!write.access.writes || std::ranges::count(privates, address))
      continue;
    if (isRegister(address) && isPrivateTo(outer, address)) {
      privates.push_back(address);
      continue;
    }
    if (!std::ranges::all_of(sites, [&](const Site &other) { return keepsOrder(write, other); }))
      return false;
  }
  return true;
}

//===-- The new loops ---------------------------------------------------------------------------//

void Jammer::buildBlock(Block *block) {
  for (Operation *start = block->front(); start;) {
    Operation *end = start;
    while (!end->has(Trait::Terminator) && !isMerged(end))
      end = end->getNext();
    for (ValueMap &copy : copies)
      for (Operation *op = start; op != end; op = op->getNext())
        b.clone(op, copy);
    if (const auto loop = dyn_cast<fir::DoLoopOp>(end))
      buildLoop(loop);
    else if (const auto conditional = dyn_cast<fir::IfOp>(end))
      buildConditional(conditional);
    start = end->getNext();
  }
}

void Jammer::buildLoop(fir::DoLoopOp loop) {
  const auto forAllCopies = [&](ValueRange originals) {
    SmallVector<Value> values;
    for (const ValueMap &copy : copies)
      for (const Value original : originals)
        values.push_back(copy(original));
    return values;
  };
  const auto distribute = [&](ValueRange originals, ValueRange values) {
    for (size_t index = 0; index < values.size(); ++index)
      copies[index / originals.size()].set(originals[index % originals.size()], values[index]);
  };
  const ValueMap &first = copies.front();
  const fir::DoLoopOp merged =
      b.openLoop(first(loop.operand("lowerBound")), first(loop.operand("upperBound")),
                 first(loop.operand("step")), forAllCopies(loop.operands("initArgs")));
  const auto before = loop->getAttr<IntegerAttr>(kCopiesAttr);
  const int64_t count = (before ? before.getInt() : 1) * std::ssize(copies);
  merged->setAttr(kCounterNameAttr, loop->getAttr(kCounterNameAttr));
  merged->setAttr(kCarriedNameAttr, loop->getAttr(kCarriedNameAttr));
  merged->setAttr(kCopiesAttr, IntegerAttr::get(b.getIndexType(), count));
  for (ValueMap &copy : copies)
    copy.set(loop.getInductionVar(), merged.getInductionVar());
  distribute(loop.getRegionIterArgs(), merged.getRegionIterArgs());
  buildBlock(loop.getBody());
  merged.getBody()->back()->setOperandGroup(0, forAllCopies(loop.getBody()->back()->getOperands()));
  distribute(loop->getResults(), merged->getResults());
  b.setInsertionPointAfter(merged);
}

void Jammer::buildConditional(fir::IfOp op) {
  const Value condition = op->getOperand(0);
  const auto buildFirstArm = [&] { buildBlock(op->getRegion(0).front()); };
  Value all = copies.front()(condition);
  if (isUniform(condition) && op->getRegion(1).empty())
    return b.branch(all, buildFirstArm);
  if (isUniform(condition))
    return b.branch(all, buildFirstArm, [&] { buildBlock(op->getRegion(1).front()); });
  for (size_t index = 1; index < copies.size(); ++index)
    all = b.binary(arith::andIDef, all, copies[index](condition));
  // Values of the first arm must not be seen from the second.
  std::vector<ValueMap> apart = copies;
  b.branch(all, buildFirstArm, [&] {
    for (ValueMap &copy : apart)
      b.clone(op, copy);
  });
}

std::string_view getName(Value variable) {
  if (const Declaration declaration(variable.getDefiningOp()); declaration)
    return flang::getSourceName(declaration.getUniqueName().getValue());
  const auto name = variable.getDefiningOp()->getAttr<StringAttr>("bindc_name");
  return name ? name.getValue() : "";
}

/// The original loop stays, for the iterations that are left over.
void Jammer::build(int64_t factor) {
  const Value first = outer.operand("lowerBound"), limit = outer.operand("upperBound");
  const int64_t step = *getConstantInteger(outer.operand("step"));
  const Value before = b.sub(first, b.index(step));
  const Value last = b.binary(step > 0 ? arith::maxSIDef : arith::minSIDef, limit, before);
  const Value leftOver = b.binary(arith::remSIDef, b.sub(last, before), b.index(factor));
  const Value lastMerged = b.sub(last, leftOver);
  outer->setOperand(0, b.add(lastMerged, b.index(step)));

  const fir::DoLoopOp loop = b.openLoop(first, lastMerged, b.index(step * factor));
  loop->setAttr(kCounterNameAttr, outer->getAttr(kCounterNameAttr));
  copies.resize(factor);
  for (int64_t index = 0; index < factor; ++index) {
    copies[index].set(outer.getInductionVar(),
                      b.add(loop.getInductionVar(), b.index(index * step)));
    // The last copy leaves its values in the variables themselves.
    for (const Value variable : index + 1 < factor ? privates : Values())
      copies[index].set(variable,
                        b.temporary(fir::getPointeeType(variable.getType()), getName(variable)));
  }
  buildBlock(outer.getBody());
}

void Jammer::run() {
  if (!effects.isComplete())
    return;
  SmallVector<Operation *, 4> loops = {outer};
  plan(outer.getBody(), loops);
  const int64_t factor = chooseFactor();
  if (factor > 1 && isLegal() && scope.allows("unroll and jam a loop", outer))
    build(factor);
}

void unrollAndJam(FunctionScope &scope) {
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function)) {
    if (getUnitStep(loop) && loop->getResults().empty() && holdsLoop(loop) && isPlainLoop(loop) &&
        !hasWideReals(loop))
      Jammer(scope, loop).run();
  }
}

} // namespace

constinit const Pass unrollAndJamPass = {
    .name = "unroll-and-jam",
    .summary = "Runs several iterations of an outer loop at once, where they share work.",
    .run = runOnFunctions<unrollAndJam>,
};

} // namespace abies
