// Gives worksharing loops the form that C asks for, and takes away the constructs that one thread
// runs in order. Clauses have been expanded, and each region is one block.
#include "analysis/Aliasing.h"
#include "flang/Names.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Counters.h"
#include "transforms/openmp/Regions.h"

namespace abies {
namespace {

using namespace omp;

void moveBodyBefore(Operation *op, Operation *position) {
  for (Operation *inner : *op->getRegion().front())
    if (!inner->has(Trait::Terminator))
      inner->moveBefore(position);
}

void dissolve(Operation *op) {
  moveBodyBefore(op, op);
  op->erase();
}

/// A loop of 64 bits that stands for one of a nest.
struct Range {
  Value first, limit, step;
  /// Whether it runs over the values of the variable, and not over the numbers of the trips.
  bool isDirect;
};

Range getRange(FirBuilder &b, LoopNestOp nest, size_t depth, bool needsConstantStep) {
  const Value first = nest.getFirsts()[depth], step = nest.getSteps()[depth];
  Value limit = nest.getLimits()[depth];
  const std::optional<int64_t> stride = getConstantInteger(step);
  if (!nest.hasAttr("loop_inclusive"))
    limit = b.binary(arith::subIDef, limit,
                     b.integer(limit.getType(), stride.value_or(1) < 0 ? -1 : 1));
  const bool fits = getBitWidth(first.getType()) <= 32 || canCountDirectly(first, limit, step);
  if (fits && (stride.value_or(0) != 0 || !needsConstantStep))
    return {b.toIndex(first), b.toIndex(limit), b.toIndex(step), true};
  return {b.index(1), countTrips(b, first, limit, step), b.index(1), false};
}

/// Has the body use a counter in place of the variable that it is stored to, up to the statement
/// that gives the variable its final value. Returns the variable's name.
std::string forwardCounter(FunctionScope &scope, Value current) {
  fir::StoreOp store;
  for (Operation *user : getUsers(current))
    if (isa<fir::StoreOp>(user) && user->getBlock() == current.getParentBlock())
      store = cast<fir::StoreOp>(user);
  const Declaration variable(store ? store.operand("memref").getDefiningOp() : nullptr);
  if (!variable || !hasOneName(variable))
    return "i";
  for (Operation *statement = store->getNext(), *next = nullptr; statement; statement = next) {
    next = statement->getNext();
    std::vector<Operation *> loads;
    bool isStored = false;
    statement->walk([&](Operation *op) {
      if (isa<fir::LoadOp, fir::StoreOp>(op) &&
          op->getOperands().back().getDefiningOp() == variable) {
        isStored |= isa<fir::StoreOp>(op);
        loads.push_back(op);
      }
    });
    if (isStored)
      break;
    for (Operation *load : loads)
      replace(load, {current});
  }
  if (current.getDefiningOp<fir::ConvertOp>())
    widenUses(scope, current);
  const auto isStore = [](const Use *use) { return isa<fir::StoreOp>(use->getOwner()); };
  const SmallVector<Use *> uses = getVariableUses(variable);
  if (isPrivate(variable) && std::ranges::all_of(uses, isStore))
    for (const Use *use : uses)
      use->getOwner()->erase();
  const std::string name(flang::getSourceName(variable.getUniqueName().getValue()));
  return variable->isUnused() ? name : name + "_count";
}

void lowerNest(FunctionScope &scope, LoopNestOp nest) {
  const auto shared = dyn_cast<WsloopOp>(nest->getParentOp());
  FirBuilder b(scope, shared ? shared : static_cast<Operation *>(nest));
  SmallVector<Range> ranges;
  for (size_t depth = 0; depth < nest.getDepth(); ++depth)
    ranges.push_back(getRange(b, nest, depth, static_cast<bool>(shared)));

  b.setInsertionPoint(nest);
  Values counters;
  if (shared) {
    Values bounds;
    for (const auto part : {&Range::first, &Range::limit, &Range::step})
      for (const Range &range : ranges)
        bounds.push_back(range.*part);
    const auto wide = b.create<LoopNestOp>({}, {bounds}, {{}, b.flag(true)});
    b.createBlock(wide->getRegion(), std::vector<Type>(ranges.size(), b.getIndexType()));
    b.setInsertionPoint(b.create<YieldOp>());
    counters = toValues(wide.getCounters());
  } else {
    for (const Range &range : ranges)
      counters.push_back(b.openLoop(range.first, range.limit, range.step).getInductionVar());
  }

  Values values;
  for (const Value old : nest.getCounters()) {
    const size_t depth = old.getIndex();
    const Type type = old.getType();
    if (ranges[depth].isDirect) {
      values.push_back(isa<IndexType>(type) ? counters[depth] : b.narrow(counters[depth], type));
    } else {
      const Value done = b.convert(b.sub(counters[depth], b.index(1)), type);
      const Value distance = b.binary(arith::mulIDef, done, nest.getSteps()[depth]);
      values.push_back(b.binary(arith::addIDef, nest.getFirsts()[depth], distance));
    }
    old.replaceAllUsesWith(values.back());
  }
  moveBodyBefore(nest, b.getInsertionPoint());
  nest->erase();

  std::vector<Attribute> names;
  for (size_t depth = 0; depth < values.size(); ++depth) {
    names.push_back(b.text(forwardCounter(scope, values[depth])));
    counters[depth].getParentBlock()->getParentOp()->setAttr(
        kCounterNameAttr, shared ? ArrayAttr::get(b.getContext(), names) : names.back());
  }
}

/// Without OpenMP a pragma would be ignored, and the region would run whatever the filter.
void lowerMasked(FunctionScope &scope, Operation *op) {
  const Value filter = getClauseValue(op, "filtered_thread_id");
  if (!filter || getConstantInteger(filter) == 0)
    return void(changeKind(op, masterDef));
  FirBuilder b(scope, op);
  b.branch(isThread(b, filter), [&] { moveBodyBefore(op, b.getInsertionPoint()); });
  op->erase();
}

/// Leaves only what depends on the old value in the region.
void hoistFromUpdate(AtomicUpdateOp update) {
  Operation *statement =
      isa<AtomicCaptureOp>(update->getParentOp()) ? update->getParentOp() : update;
  const auto isOuter = [&](const Use &use) { return isDefinedOutside(use.get(), update); };
  for (Operation *op : *update.getBody())
    if (op->has(Trait::Pure) && !op->has(Trait::Terminator) && op->getRegions().empty() &&
        std::ranges::all_of(op->getUses(), isOuter))
      op->moveBefore(statement);
}

void lowerConstructs(FunctionScope &scope) {
  for (Operation *op : collectConstructs(scope.function)) {
    if (isa<TeamsOp, TargetDataOp, WorkdistributeOp, DistributeOp, SimdOp, LoopOp>(op) ||
        op->getAttr("par_level_simd"))
      dissolve(op);
    else if (isa<LoopNestOp>(op))
      lowerNest(scope, cast<LoopNestOp>(op));
    else if (isa<MaskedOp>(op))
      lowerMasked(scope, op);
    else if (isa<AtomicUpdateOp>(op))
      hoistFromUpdate(cast<AtomicUpdateOp>(op));
  }
}

} // namespace

constinit const Pass lowerOpenMPPass = {
    .name = "lower-openmp",
    .summary = "Leaves only the OpenMP constructs that become pragmas, with loops that C accepts.",
    .run = runOnFunctions<lowerConstructs>,
};

} // namespace abies
