// Simplifies what flang computes for bounds and subscripts, by knowing that an extent is never
// negative and fits the kind that SIZE gives it.
//
// An element of a section becomes an element of the array itself, so that dependence tests can
// compare the subscripts of two sections.
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"
#include "transforms/loops/Counters.h"

namespace abies {
namespace {

/// A value plus a constant.
struct Sum {
  Value base;
  int64_t offset = 0;
};

Sum splitOffset(Value value) {
  constexpr int64_t largest = int64_t{1} << 30;
  value = stripWidening(value);
  Operation *op = value.getDefiningOp();
  if (isa<arith::DivSIOp>(op) && getConstantInteger(op->getOperand(1)) == 1)
    return splitOffset(op->getOperand(0));
  if (!isa<arith::AddIOp, arith::SubIOp>(op) || getBitWidth(value.getType()) != 64)
    return {value};
  for (const size_t side : {1, 0}) {
    const std::optional<int64_t> constant = getConstantInteger(op->getOperand(side));
    if (constant >= -largest && constant <= largest && (side == 1 || isa<arith::AddIOp>(op))) {
      const Sum inner = splitOffset(op->getOperand(1 - side));
      return {inner.base, inner.offset + (isa<arith::AddIOp>(op) ? *constant : -*constant)};
    }
  }
  return {value};
}

/// The last extent of an assumed-size array is negative, but only an assumed rank can have that.
bool isExtentOrLength(Value value) {
  Operation *op = value.getDefiningOp();
  const bool isExtent = isa<fir::BoxDimsOp>(op) && value.getIndex() == 1 &&
                        cast<fir::BaseBoxType>(op->getOperand(0).getType()).getRank() > 0 &&
                        !cast<fir::BaseBoxType>(op->getOperand(0).getType()).isAssumedRank();
  return isExtent || isa<fir::BoxEleSizeOp>(op) ||
         (isa<fir::UnboxCharOp>(op) && value.getIndex() == 1);
}

void simplifyClamp(FunctionScope &scope, Operation *op) {
  const Value clamp = op->getResult();
  if (!isSignlessOrIndex(clamp.getType()) || getBitWidth(clamp.getType()) != 64 ||
      stripClamp(clamp) == clamp)
    return;
  FirBuilder b(scope, op);
  const Sum sum = splitOffset(op->getOperand(isa<arith::SelectOp>(op) ? 1 : 0));
  const Value unclamped = stripClamp(sum.base);
  Value simpler;
  if (sum.offset >= 0 && (unclamped != sum.base || isExtentOrLength(sum.base)))
    simpler = b.add(sum.base, b.index(sum.offset));
  else if (unclamped != sum.base)
    simpler = b.max(b.add(unclamped, b.index(sum.offset)), b.index(0));
  if (simpler && scope.allows("simplify an extent", op))
    replace(op, {b.convert(simpler, clamp.getType())});
}

/// `do i = 1, size(a)` then counts to the extent itself.
void keepSizeWide(FunctionScope &scope, fir::ConvertOp op) {
  const Value extent = stripWidening(op.operand("value"));
  if (!isInteger(op.result().getType(), 32) || !isExtentOrLength(extent) ||
      !scope.allows("keep a size wide", op))
    return;
  const Value narrow = FirBuilder(scope, op).narrow(extent, op.result().getType());
  replace(op, {narrow});
  widenUses(scope, narrow);
}

void foldElementOfSection(FunctionScope &scope, hlfir::DesignateOp op) {
  const auto section = op.operand("memref").getDefiningOp<hlfir::DesignateOp>();
  const bool isElement = hlfir::getRank(op.result()) == 0 && !op.attr("component") &&
                         !op.attr("complex_part") && op.operands("substring").empty();
  if (!section || !isElement || !hlfir::holdsNumbers(op.result()) ||
      op.operands("indices").empty() ||
      std::ranges::none_of(section.getSubscripts(), &hlfir::Subscript::isTriplet) ||
      !scope.allows("fold an element of a section", op))
    return;
  FirBuilder b(scope, op);
  const Value element = hlfir::getElement(b, section.result(), op.operands("indices"));
  if (element.getType() == op.result().getType())
    replace(op, {element});
}

void simplifyBounds(FunctionScope &scope) {
  for (Operation *op : collectAny<arith::SelectOp, arith::MaxSIOp, fir::ConvertOp, fir::DoLoopOp,
                                  hlfir::DesignateOp>(scope.function)) {
    if (!isLive(op))
      continue;
    if (const auto conversion = dyn_cast<fir::ConvertOp>(op))
      keepSizeWide(scope, conversion);
    else if (const auto designator = dyn_cast<hlfir::DesignateOp>(op))
      foldElementOfSection(scope, designator);
    else if (!isa<fir::DoLoopOp>(op))
      simplifyClamp(scope, op);
    else if (getConstantInteger(op->getOperand(0)) > 0 && getConstantInteger(op->getOperand(2)) > 0)
      op->setOperand(1, FirBuilder(scope, op).toIndex(stripClamp(op->getOperand(1))));
  }
}

} // namespace

constinit const Pass simplifyBoundsPass = {
    .name = "simplify-bounds",
    .summary = "Simplifies extents, loop limits and the subscripts of sections.",
    .run = runOnFunctions<simplifyBounds>,
};

} // namespace abies
