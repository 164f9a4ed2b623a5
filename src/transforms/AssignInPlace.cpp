// flang computes what is assigned to an allocatable in a temporary, which the runtime then copies.
// This computes it in the variable's own storage, or in new storage that the variable adopts.
#include "transforms/ArrayLoops.h"
#include "transforms/ArrayRewrites.h"
#include "transforms/PreparedOps.h"

namespace abies {
namespace {

/// Whether nothing in the same iteration comes after `store`.
bool isLastOf(const Operation *nest, Operation *store) {
  for (Operation *op = store; op != nest; op = op->getParentOp())
    if (!isa<fir::ResultOp>(op->getNext()))
      return false;
  return true;
}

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

/// The runtime's assignment, if it is in the temporary's block and the last thing to use it.
fir::CallOp findAssignment(fir::AllocMemOp temporary, const StorageUses &uses) {
  fir::CallOp assignment;
  for (Operation *user : uses.others) {
    if (!assignment && asCallOf(user, "_FortranAAssign"))
      assignment = cast<fir::CallOp>(user);
    else if (!isa<prepared::ProductOp>(user))
      return {};
  }
  if (!assignment || assignment->getBlock() != temporary->getBlock() ||
      assignment->getOperands().size() < 2)
    return {};
  const auto comesBefore = [&](Operation *user) {
    Operation *top = findAncestorIn(user, temporary->getBlock());
    return top && (top == assignment || top->isBefore(assignment));
  };
  const bool isLast = std::ranges::all_of(uses.elements, comesBefore) &&
                      std::ranges::all_of(uses.others, comesBefore);
  return isLast ? assignment : fir::CallOp();
}

/// The shape of what is assigned, if that is the whole temporary with lower bounds of 1; or null.
fir::ShapeOp findAssignedShape(fir::CallOp assignment, fir::AllocMemOp temporary,
                               const StorageUses &uses) {
  const auto source = stripConversions(assignment->getOperand(1)).getDefiningOp<fir::EmboxOp>();
  if (!source || !std::ranges::count(uses.views, static_cast<Operation *>(source)))
    return {};
  const auto shape = source.operand("shape").getDefiningOp<fir::ShapeOp>();
  return shape && isShapeOf(temporary, shape) ? shape : fir::ShapeOp();
}

} // namespace

void assignInPlace(fir::AllocMemOp temporary) {
  const StorageUses uses(temporary.result());
  const fir::CallOp assignment = findAssignment(temporary, uses);
  if (!assignment || !isExpressionTemporary(temporary, uses))
    return;
  const Value variable = stripConversions(assignment->getOperand(0));
  const auto box = dyn_cast<fir::BoxType>(fir::getPointeeType(variable.getType()));
  const fir::ShapeOp shape = findAssignedShape(assignment, temporary, uses);
  if (!box || !box.isAllocatable() || box.isAssumedRank() || !shape ||
      shape->getOperands().size() != box.getRank() ||
      fir::getScalarType(box) != fir::getScalarType(temporary.getInType()))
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
