#include "transforms/arrays/RegionEvaluator.h"

#include "transforms/checks/Checks.h"

namespace abies {
namespace {

using namespace hlfir;

bool mustFinalize(Value original) {
  return std::ranges::any_of(getUsers(original), [](Operation *user) {
    return isa<DestroyOp>(user) && cast<DestroyOp>(user).hasAttr("finalize");
  });
}

} // namespace

void RegionEvaluator::evaluateBlock(Block *block, bool defersElementals) {
  Operation *exit = block->back();
  const size_t numDeferred = deferred.size();
  SmallVector<Operation *> releases;
  for (Operation *op : *block) {
    if (isa<DestroyOp, EndAssociateOp>(op) && deferred.size() > numDeferred) {
      releases.push_back(op);
    } else if (isa<ExactlyOnceOp>(op)) {
      evaluateBlock(op->getRegion().front(), false);
      map.set(op->getResult(), map(getYield(op->getRegion()).operand("entity")));
    } else if (isa<ShapeOfOp>(op)) {
      map.set(op->getResult(), b.shape(hlfir::getExtents(b, map(op->getOperand(0)))));
    } else if (isa<GetLengthOp>(op)) {
      map.set(op->getResult(), getLength(b, map(op->getOperand(0))));
    } else if (op != exit) {
      Operation *copy = b.clone(op, map);
      if (defersElementals && isa<ElementalOp>(op))
        deferred.push_back({copy, mustFinalize(op->getResult())});
    }
  }
  cleanups.push_back(
      {&exit->getRegions().back(), defersElementals ? numDeferred : SIZE_MAX, std::move(releases)});
}

Values RegionEvaluator::getExtents(Region &region) {
  Operation *exit = region.front()->back();
  const Value first = map(exit->getOperand(0));
  return isa<YieldOp>(exit) ? hlfir::getExtents(b, first) : getShapeExtents(b, first);
}

/// Inlines each use of a deferred elemental among the operations that were just made.
void RegionEvaluator::inlineDeferred(Operation *after) {
  for (bool isDone = false; !std::exchange(isDone, true);) {
    std::vector<ApplyOp> applications;
    for (Operation *op = after->getNext(); op != b.getInsertionPoint(); op = op->getNext())
      for (const ApplyOp apply : collect<ApplyOp>(op))
        if (isDeferred(apply.operand("expr").getDefiningOp()))
          applications.push_back(apply);
    for (const ApplyOp apply : applications) {
      const Operation *elemental = apply.operand("expr").getDefiningOp();
      inlineApplication(b.scope, apply,
                        std::ranges::find(deferred, elemental, &Deferred::op)->finalizes);
      isDone = false;
    }
  }
}

void RegionEvaluator::checkShape(Region &region, ValueRange expected) {
  const YieldOp yield = getYield(region);
  if (yield && getRank(yield.operand("entity")) != expected.size())
    return;
  const Value named = yield ? yield.operand("entity")
                            : cast<ElementalAddrOp>(region.front()->back()).getElementEntity();
  const Values extents = getExtents(region);
  for (size_t dimension = 0; dimension < extents.size(); ++dimension)
    checks::checkExtent(b, named, dimension, extents[dimension], expected[dimension]);
}

Value RegionEvaluator::getElement(Region &region, ValueRange indices) {
  Operation *exit = region.front()->back(), *start = b.index(0).getDefiningOp();
  Value element;
  if (const auto addresses = dyn_cast<ElementalAddrOp>(exit)) {
    map.set(addresses.getIndices(), indices);
    b.cloneBody(addresses.region("body").front(), map);
    element = map(addresses.getElementEntity());
  } else {
    element = hlfir::getElement(b, map(exit->getOperand(0)), indices);
  }
  Operation *pin = b.create<NoReassocOp>({element.getType()}, {element});
  inlineDeferred(start);
  pins.push_back(pin);
  return pin->getOperand(0);
}

void RegionEvaluator::finishElements() {
  for (Operation *pin : std::exchange(pins, {})) {
    // An inlined element was destroyed right after its pin.
    const Value element = pin->getOperand(0);
    if (const auto destroy = dyn_cast<DestroyOp>(pin->getNext());
        destroy && destroy.operand("expr") == element) {
      destroy->remove();
      b.insert(destroy);
    }
    pin->erase();
  }
}

void RegionEvaluator::finish(size_t depth) {
  for (; cleanups.size() > depth; cleanups.pop_back()) {
    const Cleanup &cleanup = cleanups.back();
    for (Operation *release : cleanup.releases)
      b.clone(release, map);
    if (!cleanup.region->empty())
      b.cloneBody(cleanup.region->front(), map);
    for (; deferred.size() > cleanup.numDeferred; deferred.pop_back())
      if (isOnlyDestroyed(deferred.back().op->getResult()))
        eraseExpression(deferred.back().op);
  }
}

} // namespace abies
