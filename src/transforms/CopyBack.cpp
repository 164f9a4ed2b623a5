// flang computes the right side of an array assignment in a temporary, and copies that back, unless
// it can tell that the left side is no part of the right. This looks closer.
#include "support/Containers.h"
#include "transforms/ArrayLoops.h"
#include "transforms/ArrayRewrites.h"

#include <numeric>

namespace abies {
namespace {

/// The constant that a subscript of a section starts at, and its stride, which is 0 for a scalar.
std::optional<std::pair<int64_t, int64_t>> getProgression(fir::SliceOp slice, size_t dimension) {
  constexpr int64_t largest = INT32_MAX;
  const auto get = [&](size_t part) {
    return getConstantInteger(stripConversions(slice.operands("triples")[3 * dimension + part]));
  };
  const std::optional<int64_t> start = get(0),
                               stride = slice.isScalarSubscript(dimension) ? 0 : get(2);
  if (!start || !stride || *start < -largest || *start > largest || *stride < -largest)
    return std::nullopt;
  return std::pair(*start, *stride);
}

/// Whether two elements lie in sections of one array that interleave, as red and black points do.
bool areInterleaved(Value first, Value second) {
  const auto getSection = [](Value address) {
    const auto element = address.getDefiningOp<fir::ArrayCoorOp>();
    return element ? element.operand("memref").getDefiningOp() : nullptr;
  };
  Operation *left = getSection(first), *right = getSection(second);
  if (!isa<fir::ReboxOp, fir::EmboxOp>(left) || !right || &left->getDef() != &right->getDef())
    return false;
  for (size_t group = 0; group < 2; ++group)
    if (!std::ranges::equal(left->getOperandGroup(group).toVector(),
                            right->getOperandGroup(group).toVector(),
                            [](Value one, Value other) { return isSameValue(one, other); }))
      return false;
  const auto getSlice = [](Operation *section) {
    const ValueRange slice = section->getOperandGroup(2);
    return slice.empty() ? fir::SliceOp() : slice[0].getDefiningOp<fir::SliceOp>();
  };
  const fir::SliceOp one = getSlice(left), other = getSlice(right);
  if (!one || !other || one.operands("triples").size() != other.operands("triples").size())
    return false;
  for (size_t dimension = 0; 3 * dimension < one.operands("triples").size(); ++dimension) {
    const auto a = getProgression(one, dimension), b = getProgression(other, dimension);
    const int64_t period = a && b ? std::gcd(a->second, b->second) : 1;
    if (period == 0 ? a->first != b->first : period > 1 && (a->first - b->first) % period != 0)
      return true;
  }
  return false;
}

/// Two nests of the same form. The first fills a temporary, and the second copies it to an array.
/// Under WHERE both test the mask, and count their way through the temporary in a variable.
class CopyBack {
public:
  CopyBack(fir::StoreOp fill, fir::StoreOp copy) : fill(fill), copy(copy) {}

  bool fuse(fir::ArrayCoorOp written, fir::ArrayCoorOp read);

private:
  bool matchNests(const Block *block);
  bool areAlike(Value first, Value second) const;
  bool isSame(Value first, Value second) const {
    return isSameValue(first, second, [&](Value one, Value other) { return areAlike(one, other); });
  }
  bool isEachElementOnce(fir::ArrayCoorOp element) const;
  bool isSafe(Value temporary, Value count) const;
  bool canCloneIntoFill(Value value) const;
  Value cloneIntoFill(Value value);

  fir::StoreOp fill, copy;
  Operation *fillNest = nullptr, *copyNest = nullptr;
  /// For each value of the second nest, its like in the first.
  HashMap<Value, Value> likes;
  SmallVector<std::pair<Value, Value>> masks;
  SmallVector<std::pair<fir::DoLoopOp, fir::DoLoopOp>> loops;
};

bool CopyBack::matchNests(const Block *block) {
  for (fillNest = fill, copyNest = copy; fillNest->getBlock() != block;) {
    if (copyNest->getBlock() == block || !isa<fir::ResultOp>(fillNest->getNext()))
      return false;
    const Region *first = fillNest->getBlock()->getParent(),
                 *second = copyNest->getBlock()->getParent();
    fillNest = first->getParentOp();
    copyNest = second->getParentOp();
    if (!fillNest->getResults().empty() || !copyNest->getResults().empty())
      return false;
    if (asElementLoop(fillNest) && asElementLoop(copyNest)) {
      loops.emplace_back(cast<fir::DoLoopOp>(fillNest), cast<fir::DoLoopOp>(copyNest));
      likes[second->front()->getArgument(0)] = first->front()->getArgument(0);
    } else if (isa<fir::IfOp>(fillNest) && isa<fir::IfOp>(copyNest) &&
               (first == &fillNest->getRegion()) == (second == &copyNest->getRegion())) {
      masks.emplace_back(fillNest->getOperand(0), copyNest->getOperand(0));
    } else {
      return false;
    }
  }
  return copyNest->getBlock() == block && asElementLoop(fillNest) && fillNest->isBefore(copyNest);
}

/// Loads in the two nests are alike since nothing that they read is written between them.
bool CopyBack::areAlike(Value first, Value second) const {
  if (const auto found = likes.find(second); found != likes.end())
    return found->second == first;
  const auto left = first.getDefiningOp<fir::LoadOp>(), right = second.getDefiningOp<fir::LoadOp>();
  return left && right && fillNest->contains(left) && copyNest->contains(right) &&
         isSame(left.operand("memref"), right.operand("memref"));
}

/// Whether each iteration of the second nest has an element of its own.
bool CopyBack::isEachElementOnce(fir::ArrayCoorOp element) const {
  const SmallVector<Value> counters = findCounters(element);
  return counters.size() == loops.size() && std::ranges::all_of(loops, [&](const auto &pair) {
           return std::ranges::count(counters, pair.second.getInductionVar()) == 1;
         });
}

bool CopyBack::isSafe(Value temporary, Value count) const {
  Accesses filling, between, copying;
  Access target = {copy.operand("memref"), true};
  if (!filling.add(fillNest) || !between.add(fillNest->getNext(), copyNest) ||
      !copying.add(copyNest) || !trace(target))
    return false;
  for (const Accesses *accesses : {&filling, &between, &copying})
    for (const Access &access : *accesses) {
      if (access.variable == temporary || access.address == count ||
          access.address == target.address)
        continue;
      if (access.isWrite)
        return false;
      const bool isHarmless =
          accesses == &filling && (isSame(access.address, target.address) ||
                                   areInterleaved(access.address, target.address));
      if (mayOverlap(access, target) && !isHarmless)
        return false;
    }
  for (const Use *use : count ? count.getUses() : Chain<Use>(nullptr))
    if (!isa<fir::StoreOp>(use->getOwner()) && !fillNest->contains(use->getOwner()) &&
        !copyNest->contains(use->getOwner()))
      return false;
  return target.address.hasOneUse() && std::ranges::all_of(masks, [&](const auto &pair) {
           return isSame(pair.first, pair.second);
         });
}

/// A vector subscript may name an element twice, so no load is allowed.
bool CopyBack::canCloneIntoFill(Value value) const {
  Operation *op = value.getDefiningOp();
  if (likes.contains(value))
    return true;
  if (!op || !copyNest->contains(op))
    return hoistBefore(value, fillNest);
  return isComputation(op) && std::ranges::all_of(op->getUses(), [&](const Use &use) {
           return canCloneIntoFill(use.get());
         });
}

Value CopyBack::cloneIntoFill(Value value) {
  Operation *op = value.getDefiningOp();
  if (const auto found = likes.find(value); found != likes.end())
    return found->second;
  if (!op || !copyNest->contains(op))
    return value;
  Operation *like = op->clone([&](Value operand) { return cloneIntoFill(operand); });
  Builder(fill).insert(like);
  return likes[value] = like->getResult(value.getIndex());
}

/// The variable that WHERE counts with, or null.
Value findCount(fir::ArrayCoorOp element) {
  const auto load = element.operands("indices")[0].getDefiningOp<fir::LoadOp>();
  return load && load.operand("memref").getDefiningOp<fir::AllocaOp>() ? load.operand("memref")
                                                                       : Value();
}

bool CopyBack::fuse(fir::ArrayCoorOp written, fir::ArrayCoorOp read) {
  Access temporary = {written.result()};
  if (!trace(temporary) || !matchNests(temporary.variable.getParentBlock()))
    return false;
  const bool isWhere =
      temporary.variable.getDefiningOp()->getAttr("bindc_name").textParam() == ".tmp.where";
  const Value count = isWhere ? findCount(written) : Value();
  const auto areTwins = [&](Value first, Value second) { return areAlike(first, second); };
  const bool copiesInOrder =
      isWhere ? count && count == findCount(read)
              : isEachElementOnce(read) &&
                    std::ranges::equal(findCounters(written), findCounters(read), areTwins);
  const Value target = copy.operand("memref");
  if (!copiesInOrder || !isEachElementOnce(target.getDefiningOp<fir::ArrayCoorOp>()) ||
      !isSafe(temporary.variable, count) || !canCloneIntoFill(target))
    return false;
  for (const auto &[filling, copying] : loops)
    if (!hoistBefore(copying.operand("upperBound"), fillNest))
      return false;

  // RESHAPE may copy only the first part of the temporary, and the array has no room for the rest.
  for (const auto &[filling, copying] : loops)
    filling->setOperand(1, copying.operand("upperBound"));
  fill->setOperand(1, cloneIntoFill(target));
  written->erase();
  copyNest->erase();
  if (count)
    for (Operation *op : *fill->getBlock())
      if (isa<fir::StoreOp>(op) && op->getOperand(1) == count)
        op->erase();
  return true;
}

} // namespace

void fuseWithCopy(fir::AllocMemOp temporary) {
  const StorageUses uses(temporary.result());
  if (!isExpressionTemporary(temporary, uses) || !uses.others.empty() || uses.elements.size() != 2)
    return;
  const bool fillsFirst = static_cast<bool>(getStoreTo(uses.elements[0]));
  const fir::ArrayCoorOp written = uses.elements[!fillsFirst], read = uses.elements[fillsFirst];
  const auto load = dyn_cast<fir::LoadOp>(getOnlyUser(read.result()));
  const auto copy = dyn_cast<fir::StoreOp>(load ? getOnlyUser(load.result()) : nullptr);
  if (copy && getStoreTo(written) && CopyBack(getStoreTo(written), copy).fuse(written, read)) {
    uses.erase();
    temporary->erase();
  }
}

} // namespace abies
