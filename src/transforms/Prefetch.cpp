// A pointer component is a whole descriptor, so the nodes of a tree are large and a search misses
// the cache at each one. Fetching the children while the key is compared hides much of that.
#include "transforms/ArrayLoops.h"
#include "transforms/PrepareFortran.h"

namespace abies {
namespace {

bool isComponent(fir::CoordinateOp op) {
  return op && op->getOperands().size() == 1 && op.getIndices().size() == 1;
}

Type getRecordOf(fir::CoordinateOp op) {
  return fir::getReferencedType(op.operand("ref").getType());
}

bool isLink(fir::CoordinateOp op) {
  const auto box = dyn_cast<fir::BaseBoxType>(fir::getPointeeType(op.result().getType()));
  return box && box.getDescribedType() == getRecordOf(op);
}

/// Whether a component is read at once, to be compared.
bool isKey(fir::CoordinateOp op) {
  const auto load = dyn_cast<fir::LoadOp>(op->getNext());
  return load && load.operand("memref") == op.result() && load.result().hasOneUse() &&
         isa<arith::CmpIOp, arith::CmpFOp>(load.result().getFirstUse()->getOwner());
}

void prefetch(fir::CoordinateOp link, fir::CoordinateOp key) {
  Builder builder(key);
  const auto box = cast<fir::BaseBoxType>(fir::getPointeeType(link.result().getType()));
  const Value address =
      builder.insert(link->clone([&](Value) { return key.operand("ref"); }))->getResult();
  const Value descriptor = builder.create<fir::LoadOp>({box}, {address}).result();
  const Value child = builder.create<fir::BoxAddrOp>({box.typeParams()[0]}, {descriptor}).result();
  constexpr int64_t nearestCache = 3;
  builder.create<fir::PrefetchOp>(
      {}, {child},
      {{}, IntegerAttr::get(IntegerType::get(builder.getContext(), 32), nearestCache)});
}

} // namespace

void prefetchChildren(func::FuncOp function) {
  fir::CoordinateOp key;
  SmallVector<fir::CoordinateOp> links;
  function->walk([&](Operation *op) {
    const auto component = dyn_cast<fir::CoordinateOp>(op);
    if (!isComponent(component))
      return;
    const auto isSameLink = [&](fir::CoordinateOp link) {
      return link.getIndices()[0].field == component.getIndices()[0].field;
    };
    if (!key && isKey(component))
      key = component;
    else if (key && component.operand("ref").getType() == key.operand("ref").getType() &&
             isLink(component) && std::ranges::none_of(links, isSameLink))
      links.push_back(component);
  });
  // In a list the next node is fetched soon enough, and with many children most are not wanted.
  if (links.size() == 2)
    for (const fir::CoordinateOp link : links)
      prefetch(link, key);
}

} // namespace abies
