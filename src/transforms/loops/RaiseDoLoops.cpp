// Gives DO loops counters that are values, and the standard's number of trips for any bounds.
//
// flang carries the variable beside the loop's own counter, and keeps it in memory:
//
//   %last = fir.do_loop %unused = %first to %limit step %step iter_args(%i = %first) {
//     fir.store %i to %variable
//     ...
//     fir.result (load %variable) + %step
//   }
//   fir.store %last to %variable
//
// Fortran lets nothing change the variable inside the loop, so each load of it there is the
// counter. The stores stay only where something else may read them. DO CONCURRENT becomes such
// loops too.
#include "abies/ir/Analysis.h"
#include "analysis/Effects.h"
#include "flang/Names.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Counters.h"

#include <mutex>

namespace abies {
namespace {

class Raiser {
public:
  explicit Raiser(FunctionScope &scope) : scope(scope) {}

  void run();

private:
  void raise(fir::DoLoopOp loop);
  void expand(fir::DoConcurrentOp op);
  void expandLocality(fir::DoConcurrentLoopOp loop);
  fir::DoLoopOp openLoop(FirBuilder &b, Value first, Value limit, Value step, Value &current);
  void forwardCounter(Operation *loop, fir::StoreOp store);

  FunctionScope &scope;
  /// Each loop with its variable.
  std::vector<std::pair<Operation *, Declaration>> raised;
};

/// The store that starts the body of a DO statement's loop, or null for another loop.
fir::StoreOp findDoVariable(fir::DoLoopOp loop) {
  if (loop.getRegionIterArgs().size() != 1 || loop.hasAttr("finalValue") ||
      !loop.getInductionVar().isUnused())
    return {};
  const auto isSame = [](Value one, Value other) {
    return stripConversions(one) == stripConversions(other) ||
           (getConstantInteger(one) && getConstantInteger(one) == getConstantInteger(other));
  };
  const Value carried = loop.getRegionIterArgs()[0];
  const auto store = dyn_cast<fir::StoreOp>(loop.getBody()->front());
  const auto next = loop.getBody()->back()->getOperand(0).getDefiningOp<arith::AddIOp>();
  const auto current = next ? next.operand("lhs").getDefiningOp<fir::LoadOp>() : fir::LoadOp();
  const bool matches = store && store.operand("value") == carried && carried.hasOneUse() &&
                       current && current.operand("memref") == store.operand("memref") &&
                       isSame(loop.operands("initArgs")[0], loop.operand("lowerBound")) &&
                       isSame(next.operand("rhs"), loop.operand("step"));
  return matches ? store : fir::StoreOp();
}

/// A bound as the variable's own type has it. flang cuts INTEGER(16) bounds down to an index.
Value getBound(FirBuilder &b, Value bound, Type type) {
  const auto conversion = bound.getDefiningOp<fir::ConvertOp>();
  if (getBitWidth(type) <= 64)
    return bound;
  return b.convert(conversion ? conversion.operand("value") : bound, type);
}

/// Opens a loop, and gives the DO variable's value in it.
fir::DoLoopOp Raiser::openLoop(FirBuilder &b, Value first, Value limit, Value step,
                               Value &current) {
  const Type type = current.getType();
  if (getBitWidth(type) <= 32 || canCountDirectly(first, limit, step)) {
    const fir::DoLoopOp loop = b.openLoop(first, limit, step);
    current = b.narrow(loop.getInductionVar(), type);
    return loop;
  }
  const fir::DoLoopOp loop = b.openLoop(b.index(1), countTrips(b, first, limit, step), b.index(1));
  const Value done = b.convert(b.sub(loop.getInductionVar(), b.index(1)), type);
  const Value distance = b.binary(arith::mulIDef, done, b.convert(step, type));
  current = b.binary(arith::addIDef, b.convert(first, type), distance);
  return loop;
}

Value getValueAfterLoop(FirBuilder &b, Value first, Value limit, Value step, Type type) {
  const std::optional<int64_t> stride = getConstantInteger(step);
  if (getBitWidth(type) <= 32 && (stride == 1 || stride == -1)) {
    const Value past = b.add(limit, step);
    return b.convert(
        b.binary(stride == 1 ? arith::maxSIDef : arith::minSIDef, b.toIndex(first), past), type);
  }
  Value trips;
  if (getBitWidth(type) <= 32)
    trips = b.max(b.binary(arith::divSIDef, b.add(b.sub(limit, first), step), b.toIndex(step)),
                  b.index(0));
  else
    trips = countTrips(b, first, limit, step);
  const Value distance = b.binary(arith::mulIDef, b.convert(trips, type), b.convert(step, type));
  return b.binary(arith::addIDef, b.convert(first, type), distance);
}

void Raiser::raise(fir::DoLoopOp old) {
  const fir::StoreOp store = findDoVariable(old);
  if (!store || !isSignlessOrIndex(store.operand("value").getType()))
    return;
  FirBuilder b(scope, old);
  Value current = store.operand("value");
  const Type type = current.getType();
  const Value first = getBound(b, old.operand("lowerBound"), type),
              limit = getBound(b, old.operand("upperBound"), type),
              step = getBound(b, old.operand("step"), type);
  const fir::DoLoopOp loop = openLoop(b, first, limit, step, current);
  loop.setAttr("loopAnnotation", old.attr("loopAnnotation"));
  store->setOperand(0, current);
  for (Operation *op : *old.getBody())
    if (!op->has(Trait::Terminator))
      op->moveBefore(b.getInsertionPoint());
  b.setInsertionPoint(old);
  const Value next = old.getBody()->back()->getOperand(0);
  replace(old, {getValueAfterLoop(b, first, limit, step, type)});
  if (next.isUnused())
    next.getDefiningOp()->erase();
  forwardCounter(loop, store);
}

void Raiser::forwardCounter(Operation *loop, fir::StoreOp store) {
  const Value current = store.operand("value");
  const Declaration variable(store.operand("memref").getDefiningOp());
  if (!variable || fir::isVolatile(store.operand("memref").getType()))
    return;
  const bool isOwn = isPrivate(variable);
  bool isNeeded = !hasOneName(variable);
  // The loop is walked, not the variable's uses, which a long procedure has many more of.
  loop->walk([&](Operation *op) {
    isNeeded |= !isOwn && asCall(op) && !isComputation(op);
    for (Use &use : op->getUses()) {
      if (op == store || use.get().getDefiningOp() != variable)
        continue;
      if (isa<fir::LoadOp>(op))
        return replace(op, {current});
      if (isOwn && isa<fir::CallOp>(op))
        passCopy(scope, use, current);
      else
        isNeeded = true;
    }
  });
  if (!isNeeded)
    store->erase();
  if (current.getDefiningOp<fir::ConvertOp>()) {
    widenUses(scope, current);
    raised.emplace_back(loop, variable);
  }
}

//===-- DO CONCURRENT ---------------------------------------------------------------------------//

/// Copies a region of a fir.local to the insertion point, and returns what it yields.
Value inlineRegion(FirBuilder &b, Region &region, ValueRange arguments) {
  if (region.empty())
    return arguments.back();
  // Copying touches the use lists of the original, which other threads may be copying too.
  static std::mutex copying;
  const std::scoped_lock lock(copying);
  ValueMap map;
  map.set(region.front()->getArguments(), arguments);
  b.cloneBody(region.front(), map);
  const Operation *exit = region.front()->back();
  return exit->getOperands().empty() ? arguments.back() : map(exit->getOperand(0));
}

/// Puts the variables that LOCAL and LOCAL_INIT ask for into the body.
void Raiser::expandLocality(fir::DoConcurrentLoopOp loop) {
  SymbolTables symbols;
  FirBuilder atStart(scope, loop.getBody()->empty() ? loop : loop.getBody()->front()),
      atEnd = atStart;
  atEnd.setInsertionPointToEnd(loop.getBody());
  for (size_t index = 0; index < loop.getLocalArgs().size(); ++index) {
    const auto name = cast<SymbolRefAttr>(loop.attr<ArrayAttr>("local_syms")[index]);
    const auto specifier = dyn_cast<fir::LocalitySpecifierOp>(symbols.lookupNearest(loop, name));
    const auto isSimple = [](const Region &region) {
      return region.empty() || region.hasOneBlock();
    };
    const Value argument = loop.getLocalArgs()[index],
                original = loop.operands("local_vars")[index];
    if (argument.isUnused())
      continue;
    if (!specifier || !std::ranges::all_of(specifier->getRegions(), isSimple))
      return void(scope.refuse(loop) << " with a locality specifier that has branches");
    Value local = atStart.temporary(specifier.getType());
    local = inlineRegion(atStart, specifier.region("init_region"), {original, local});
    local = inlineRegion(atStart, specifier.region("copy_region"), {original, local});
    argument.replaceAllUsesWith(atStart.convert(local, argument.getType()));
    inlineRegion(atEnd, specifier.region("dealloc_region"), {local});
  }
}

/// The iterations run in order, so a reduction needs no variable of its own.
void Raiser::expand(fir::DoConcurrentOp op) {
  const fir::DoConcurrentLoopOp nest = op.getLoop();
  expandLocality(nest);
  if (scope.hasFailed)
    return;
  for (size_t index = 0; index < nest.getReduceArgs().size(); ++index)
    nest.getReduceArgs()[index].replaceAllUsesWith(nest.operands("reduce_vars")[index]);
  for (Operation *inner : *op.getBody())
    if (inner != nest)
      inner->moveBefore(op);

  FirBuilder b(scope, op);
  SmallVector<std::pair<Operation *, fir::StoreOp>> indices;
  for (const Value counter : nest.getInductionVars()) {
    const uint32_t depth = counter.getIndex();
    const fir::DoLoopOp loop =
        b.openLoop(nest.operands("lowerBound")[depth], nest.operands("upperBound")[depth],
                   nest.operands("step")[depth]);
    const auto conversion = dyn_cast<fir::ConvertOp>(getOnlyUser(counter));
    const auto store =
        dyn_cast<fir::StoreOp>(conversion ? getOnlyUser(conversion.result()) : nullptr);
    if (store && isSignlessOrIndex(conversion.result().getType())) {
      replace(conversion, {b.narrow(loop.getInductionVar(), conversion.result().getType())});
      indices.emplace_back(loop, store);
    }
    counter.replaceAllUsesWith(loop.getInductionVar());
  }
  for (Operation *inner : *nest.getBody())
    inner->moveBefore(b.getInsertionPoint());
  op->erase();
  for (const auto &[loop, store] : indices)
    forwardCounter(loop, store);
}

void Raiser::run() {
  // Outer loops come first, so that an inner one's bounds are in terms of their counters.
  std::vector<Operation *> loops;
  scope.function->walkPreOrder([&](Operation *op) {
    if (isa<fir::DoLoopOp, fir::DoConcurrentOp>(op))
      loops.push_back(op);
    return true;
  });
  for (Operation *loop : loops)
    isa<fir::DoLoopOp>(loop) ? raise(cast<fir::DoLoopOp>(loop))
                             : expand(cast<fir::DoConcurrentOp>(loop));
  HashSet<Operation *> cleaned;
  for (const auto &[loop, variable] : raised)
    if (cleaned.insert(variable).second && isPrivate(variable))
      eraseDeadStores(variable);
  for (const auto &[loop, variable] : raised) {
    // A variable that is still used keeps its name.
    const std::string name(flang::getSourceName(variable.getUniqueName().getValue()));
    loop->setAttr(kCounterNameAttr, StringAttr::get(loop->getContext(),
                                                    variable->isUnused() ? name : name + "_count"));
  }
  raiseBranchingLoops(scope);
}

bool raiseDoLoops(Operation *module, const PassOptions &) {
  if (!rewriteFunctions(module, [](FunctionScope &scope) { Raiser(scope).run(); }))
    return false;
  // Only DO CONCURRENT referred to these.
  for (Operation *op : *cast<ModuleOp>(module).getBody())
    if (isa<fir::LocalitySpecifierOp, fir::DeclareReductionOp>(op))
      op->erase();
  return true;
}

} // namespace

constinit const Pass raiseDoLoopsPass = {
    .name = "raise-do-loops",
    .summary = "Gives DO loops counters that cannot overflow, and keeps those out of memory.",
    .run = raiseDoLoops,
};

} // namespace abies
