// The shapes of an assignment's sides, and of the arguments of an intrinsic, must conform.
#include "transforms/Attributes.h"
#include "transforms/checks/Checks.h"

namespace abies::checks {
namespace {

using namespace hlfir;

void checkAssignment(FirBuilder &b, AssignOp op) {
  const Value value = op.operand("rhs");
  if (!op.hasAttr("realloc") && getRank(value) != 0)
    checkShape(b, op.operand("lhs"), getExtents(b, value));
}

void checkMask(FirBuilder &b, Operation *reduction) {
  constexpr size_t maskGroup = 2;
  for (const Value mask : reduction->getOperandGroup(maskGroup))
    checkShape(b, mask, getExtents(b, reduction->getOperand(0)));
}

void checkProduct(FirBuilder &b, Operation *product) {
  const Value left = product->getOperand(0), right = product->getOperand(1);
  const Value inner = getExtents(b, left).back();
  checkExtent(b, right, 0, getExtents(b, right).front(), inner);
}

/// SHIFT= and BOUNDARY= have the array's shape without dimension DIM=.
void checkShift(FirBuilder &b, Value array, Value dim, ValueRange arguments) {
  if (getRank(array) < 2)
    return;
  const Values extents = getExtents(b, array);
  const Value along = dim ? b.toIndex(dim) : b.index(1);
  Values others;
  for (size_t index = 0; index + 1 < extents.size(); ++index) {
    const Value isBefore =
        b.compare(arith::CmpIPredicate::slt, b.index(static_cast<int64_t>(index) + 1), along);
    others.push_back(b.select(isBefore, extents[index], extents[index + 1]));
  }
  for (const Value argument : arguments)
    checkShape(b, argument, others);
}

/// `p(1:m, 1:n) => target` gives a target of rank one a new shape, which must fit in it.
void checkRemapping(FirBuilder &b, fir::ReboxOp op) {
  const Value target = op.operand("box"), shape = op.operand("shape");
  if (!shape || !isa<fir::ShapeShiftType>(shape.getType()) || op.operand("slice") ||
      !cast<fir::BaseBoxType>(op.result().getType()).isPointer() || getRank(target) != 1)
    return;
  Value needed = b.index(1);
  for (const Value extent : getShapeExtents(b, shape))
    needed = b.mul(needed, extent);
  b.call("abies_check_size", {getExtents(b, target).front(), needed, getName(b, target)});
}

} // namespace

void checkShapes(FunctionScope &scope, Operation *op) {
  FirBuilder b(scope, op);
  if (const auto assignment = dyn_cast<AssignOp>(op))
    checkAssignment(b, assignment);
  else if (isa<SumOp, ProductOp, MaxvalOp, MinvalOp, MaxlocOp, MinlocOp>(op))
    checkMask(b, op);
  else if (isa<DotProductOp, MatmulOp>(op))
    checkProduct(b, op);
  else if (const auto shift = dyn_cast<CShiftOp>(op))
    checkShift(b, shift.operand("array"), shift.operand("dim"), Values{shift.operand("shift")});
  else if (const auto shift = dyn_cast<EOShiftOp>(op))
    checkShift(b, shift.operand("array"), shift.operand("dim"),
               Values{shift.operand("shift"), shift.operand("boundary")});
  else if (const auto view = dyn_cast<fir::ReboxOp>(op))
    checkRemapping(b, view);
  // The sides of these meet only once they are scheduled.
  else if (isa<WhereOp, ForallOp, RegionAssignOp>(op))
    op->setAttr(kChecksShapesAttr, b.flag(true));
}

} // namespace abies::checks
