// flang computes the right side of an array assignment in a temporary unless it can tell that the
// left side is no part of it, and always for an allocatable. These rewrites look closer.
#include "support/Containers.h"
#include "transforms/ArrayLoops.h"
#include "transforms/ArrayRewrites.h"
#include "transforms/PreparedOps.h"

#include <numeric>

namespace abies {
namespace {

/// Unlike the value of an associate name, it is used whole and in one statement.
bool isExpressionTemporary(fir::AllocMemOp temporary, const StorageUses &uses) {
  const auto name = temporary.attr<StringAttr>("bindc_name");
  const auto isNamed = [](Operation *view) {
    return isa<fir::DeclareOp>(view) &&
           !cast<fir::DeclareOp>(view).getUniqName().starts_with(".tmp");
  };
  return name && name.getValue().starts_with(".tmp.") &&
         std::ranges::none_of(uses.views, isNamed) &&
         isa<fir::SequenceType>(temporary.getInType()) && holdsNumbers(temporary.getInType());
}

/// The store that is the only use of an element's address, or null.
fir::StoreOp getStoreTo(fir::ArrayCoorOp element) {
  const auto store = dyn_cast<fir::StoreOp>(getOnlyUser(element.result()));
  return store && store.operand("memref") == element.result() ? store : fir::StoreOp();
}

/// Whether nothing in the same iteration comes after `store`.
bool isLastOf(const Operation *nest, Operation *store) {
  for (Operation *op = store; op != nest; op = op->getParentOp())
    if (!isa<fir::ResultOp>(op->getNext()))
      return false;
  return true;
}

//===-- A copy back ----------------------------------------------------------------------------//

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
  bool isSafe(Value temporary, Value count) const;
  bool canCloneIntoFill(Value value) const;
  Value cloneIntoFill(Value value);

  fir::StoreOp fill, copy;
  Operation *fillNest = nullptr, *copyNest = nullptr;
  /// For each value of the second nest, its like in the first.
  HashMap<Value, Value> likes;
  SmallVector<std::pair<Value, Value>> masks;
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
    if (asElementLoop(fillNest) && asElementLoop(copyNest))
      likes[second->front()->getArgument(0)] = first->front()->getArgument(0);
    else if (isa<fir::IfOp>(fillNest) && isa<fir::IfOp>(copyNest) &&
             (first == &fillNest->getRegion()) == (second == &copyNest->getRegion()))
      masks.emplace_back(fillNest->getOperand(0), copyNest->getOperand(0));
    else
      return false;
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
  const SmallVector<Value> filled = findCounters(written), copied = findCounters(read);
  const auto areTwins = [&](Value first, Value second) { return areAlike(first, second); };
  if (isWhere ? !count || count != findCount(read)
              : filled.size() != likes.size() || !std::ranges::equal(filled, copied, areTwins))
    return false;
  if (findCounters(copy.operand("memref").getDefiningOp<fir::ArrayCoorOp>()).size() !=
          likes.size() ||
      !isSafe(temporary.variable, count) || !canCloneIntoFill(copy.operand("memref")))
    return false;

  fill->setOperand(1, cloneIntoFill(copy.operand("memref")));
  written->erase();
  copyNest->erase();
  if (count)
    for (Operation *op : *fill->getBlock())
      if (isa<fir::StoreOp>(op) && op->getOperand(1) == count)
        op->erase();
  return true;
}

//===-- Assignment to an allocatable -----------------------------------------------------------//

/// Whether `address` is the element of the whole of `variable` that `written` is of the temporary.
bool isSameElement(Value address, Value variable, fir::ArrayCoorOp written) {
  const auto element = address.getDefiningOp<fir::ArrayCoorOp>();
  if (!element || !written || findCounters(written).empty() ||
      findCounters(element) != findCounters(written))
    return false;
  Value array = element.operand("memref");
  if (const auto data = array.getDefiningOp<fir::BoxAddrOp>())
    array = data.operand("val");
  const auto descriptor = array.getDefiningOp<fir::LoadOp>();
  return descriptor && isSameValue(descriptor.operand("memref"), variable);
}

/// Whether the variable's storage can take the place of the temporary up to the assignment.
bool canShareStorage(fir::AllocMemOp temporary, const StorageUses &uses, Value variable,
                     Operation *assignment) {
  Accesses accesses;
  Access target = {variable, true};
  if (!accesses.add(temporary, assignment) || !trace(target) || accesses.mayWrite(target))
    return false;
  // The variable's own elements may be read only by the iteration that then replaces them.
  const fir::ArrayCoorOp only = uses.elements.size() == 1 ? uses.elements[0] : fir::ArrayCoorOp();
  const fir::StoreOp store = only ? getStoreTo(only) : fir::StoreOp();
  const bool isElementwise = store && isLastOf(findAncestorIn(store, temporary->getBlock()), store);
  return std::ranges::all_of(accesses, [&](const Access &access) {
    return !mayOverlap(access, target) ||
           (isElementwise && isSameElement(access.address, variable, only));
  });
}

bool isShapeOf(fir::AllocMemOp temporary, fir::ShapeOp shape) {
  const List<int64_t> extents = cast<fir::SequenceType>(temporary.getInType()).getShape();
  const ValueRange dynamic = temporary.operands("shape");
  size_t next = 0;
  return std::ranges::equal(extents, shape->getUses(), [&](int64_t extent, const Use &use) {
    const Value given = stripConversions(use.get());
    if (extent != fir::SequenceType::kUnknownExtent)
      return getConstantInteger(given) == extent;
    return next < dynamic.size() && isSameValue(stripConversions(dynamic[next++]), given);
  });
}

/// The variable's descriptor, if the extents are its own, so that it needs no new storage; or null.
Value findOwnDescriptor(fir::ShapeOp shape, Value variable, fir::AllocMemOp temporary) {
  Value descriptor;
  for (const Use &use : shape->getUses()) {
    const auto inquiry = use.get().getDefiningOp<fir::BoxDimsOp>();
    if (!inquiry || use.get() != inquiry.result("extent") ||
        getConstantInteger(inquiry.operand("dim")) != use.getOperandIndex() ||
        (descriptor && descriptor != inquiry.operand("val")))
      return {};
    descriptor = inquiry.operand("val");
  }
  const auto load = descriptor.getDefiningOp<fir::LoadOp>();
  Accesses since;
  const bool isCurrent = load && isSameValue(load.operand("memref"), variable) &&
                         load->getBlock() == temporary->getBlock() && since.add(load, temporary) &&
                         since.leaveAlone(load);
  return isCurrent ? descriptor : Value();
}

void adoptStorage(Builder &builder, Value variable, Value storage, Value shape) {
  Context &context = builder.getContext();
  const Type box = fir::getPointeeType(variable.getType()), word = IntegerType::get(context, 64);
  const Type heap = box.typeParams()[0];
  const Value descriptor = builder.create<fir::LoadOp>({box}, {variable}).result();
  const Value old = builder.create<fir::BoxAddrOp>({heap}, {descriptor}).result();
  const Value isNew =
      builder
          .create<arith::CmpIOp>(
              {IntegerType::get(context, 1)},
              {builder.create<fir::ConvertOp>({word}, {storage}).result(),
               builder.create<fir::ConvertOp>({word}, {old}).result()},
              {IntegerAttr::get(word, static_cast<int64_t>(arith::CmpIPredicate::ne))})
          .result();
  builder.createBlock(builder.create<fir::IfOp>({}, {isNew})->getRegion());
  builder.create<fir::FreeMemOp>({}, {old});
  const Value data = builder.create<fir::ConvertOp>({heap}, {storage}).result();
  builder.create<fir::StoreOp>(
      {}, {builder.create<fir::EmboxOp>({box}, {data, shape}).result(), variable});
  builder.create<fir::ResultOp>();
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

void assignInPlace(fir::AllocMemOp temporary) {
  const StorageUses uses(temporary.result());
  if (!isExpressionTemporary(temporary, uses))
    return;
  fir::CallOp assignment;
  for (Operation *user : uses.others) {
    if (!assignment && asCallOf(user, "_FortranAAssign"))
      assignment = cast<fir::CallOp>(user);
    else if (!isa<prepared::ProductOp>(user))
      return;
  }
  if (!assignment || assignment->getBlock() != temporary->getBlock() ||
      assignment->getOperands().size() < 2)
    return;
  const auto comesBefore = [&](Operation *user) {
    Operation *top = findAncestorIn(user, temporary->getBlock());
    return top && (top == assignment || top->isBefore(assignment));
  };
  const Value variable = stripConversions(assignment->getOperand(0));
  const auto box = dyn_cast<fir::BoxType>(fir::getPointeeType(variable.getType()));
  const auto source = stripConversions(assignment->getOperand(1)).getDefiningOp<fir::EmboxOp>();
  const auto shape =
      source ? source.operand("shape").getDefiningOp<fir::ShapeOp>() : fir::ShapeOp();
  if (!box || !box.isAllocatable() || box.isAssumedRank() || !shape ||
      !std::ranges::count(uses.views, static_cast<Operation *>(source)) ||
      shape->getOperands().size() != box.getRank() || !isShapeOf(temporary, shape) ||
      fir::getScalarType(box) != fir::getScalarType(temporary.getInType()) ||
      !std::ranges::all_of(uses.elements, comesBefore) ||
      !std::ranges::all_of(uses.others, comesBefore))
    return;
  if (!hoistBefore(variable, temporary) || !hoistBefore(shape.result(), temporary) ||
      !canShareStorage(temporary, uses, variable, assignment))
    return;

  Builder builder(temporary);
  const Type type = temporary.result().getType();
  const Value own =
      type == box.typeParams()[0] ? findOwnDescriptor(shape, variable, temporary) : Value();
  const Value storage =
      own ? builder.create<fir::BoxAddrOp>({type}, {own}).result()
          : builder.create<prepared::StorageOp>({type}, {variable, shape->getOperands()}).result();
  temporary.result().replaceAllUsesWith(storage);
  temporary->erase();
  for (Operation *release : uses.releases)
    release->erase();
  builder = Builder(assignment);
  if (!own)
    adoptStorage(builder, variable, storage, shape.result());
  assignment->erase();
}

} // namespace abies
