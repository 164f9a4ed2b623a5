#include "transforms/loops/Nests.h"

#include "transforms/loops/Counters.h"

namespace abies {

bool isPlainLoop(fir::DoLoopOp loop) {
  bool isPlain = true;
  loop->walkPreOrder([&](Operation *op) {
    isPlain &= isa<fir::LoadOp, fir::StoreOp, fir::IfOp, fir::DoLoopOp, fir::ResultOp>(op) ||
               (isComputation(op) && !isa<fir::DeclareOp>(op));
    if (const auto inner = dyn_cast<fir::DoLoopOp>(op))
      isPlain &= !inner.hasAttr("finalValue") && inner.operands("reduceOperands").empty();
    return isPlain;
  });
  return isPlain;
}

bool holdsLoop(Operation *root) {
  bool found = false;
  root->walkPreOrder([&](Operation *op) {
    found |= op != root && isa<fir::DoLoopOp>(op);
    return !found;
  });
  return found;
}

bool isRegister(Value address) {
  const Declaration variable(address.getDefiningOp());
  if (!hlfir::isTrivial(fir::getPointeeType(address.getType())) ||
      !(variable ? isPrivate(variable) : address.getDefiningOp<fir::AllocaOp>() != nullptr))
    return false;
  for (const Use *use : address.getUses())
    if (!isa<fir::LoadOp, fir::StoreOp>(use->getOwner()) ||
        &use->getOwner()->getUses().back() != use)
      return false;
  return true;
}

bool isPrivateTo(fir::DoLoopOp loop, Value variable) {
  SmallVector<Operation *> loads, stores;
  for (Operation *access : collectAny<fir::LoadOp, fir::StoreOp>(loop))
    if (getAddressOf(access) == variable)
      (isa<fir::LoadOp>(access) ? loads : stores).push_back(access);
  for (Operation *load : loads) {
    const auto precedes = [&](Operation *store) {
      const Operation *holder = findAncestorIn(load, store->getBlock());
      return holder && store->isBefore(holder);
    };
    if (std::ranges::none_of(stores, precedes))
      return false;
  }
  return std::ranges::count(stores, loop.getBody(), &Operation::getBlock) ||
         !isReadOutside(loop, variable);
}

Access getAccessOf(Operation *access) {
  const bool writes = isa<fir::StoreOp>(access);
  return {getAddressOf(access), !writes, writes, false};
}

bool hasWideReals(fir::DoLoopOp loop) {
  return std::ranges::any_of(collect<fir::LoadOp>(loop), [](fir::LoadOp load) {
    const auto complex = dyn_cast<ComplexType>(load.result().getType());
    const auto real =
        dyn_cast<FloatType>(complex ? complex.getElementType() : load.result().getType());
    return real && real.getWidth() > 64;
  });
}

std::optional<int64_t> getUnitStep(fir::DoLoopOp loop) {
  const std::optional<int64_t> step = getConstantInteger(loop.operand("step"));
  return step == 1 || step == -1 ? step : std::nullopt;
}

bool staysWithinIteration(LoopNest &nest, const Access &write, List<Access> others) {
  return std::ranges::all_of(others, [&](const Access &other) {
    const std::optional<Dependence> dependence = nest.findDependence(write, other);
    return !dependence || dependence->isWithinIteration();
  });
}

bool isShorterThan(fir::DoLoopOp loop, int64_t trips) {
  const std::optional<int64_t> first = getConstantInteger(loop.operand("lowerBound")),
                               limit = getConstantInteger(loop.operand("upperBound"));
  if (!first || !limit)
    return false;
  const auto low = static_cast<uint64_t>(std::min(*first, *limit)),
             high = static_cast<uint64_t>(std::max(*first, *limit));
  return high - low < static_cast<uint64_t>(trips - 1);
}

void guardByFirstTrip(FunctionScope &scope, Operation *op, fir::DoLoopOp loop) {
  FirBuilder b(scope, op);
  const bool goesUp = getConstantInteger(loop.operand("step")) > 0;
  const Value runs = b.compare(goesUp ? arith::CmpIPredicate::sle : arith::CmpIPredicate::sge,
                               loop.operand("lowerBound"), loop.operand("upperBound"));
  b.branch(runs, [&] { op->moveBefore(b.getInsertionPoint()); });
}

void hoist(Value value, Operation *loop) {
  if (isDefinedOutside(value, loop))
    return;
  Operation *op = value.getDefiningOp();
  for (const Value operand : op->getOperands())
    hoist(operand, loop);
  op->moveBefore(loop);
}

Value recompute(FirBuilder &b, Value value, Operation *loop, ValueMap &map) {
  if (map(value) == value && !isDefinedOutside(value, loop)) {
    for (const Value operand : value.getDefiningOp()->getOperands())
      recompute(b, operand, loop, map);
    b.clone(value.getDefiningOp(), map);
  }
  return map(value);
}

} // namespace abies
