#include "conversion/fir/Preconditions.h"

namespace abies::lowering {
namespace {

bool hasNoData(Type type) { return isCompileTimeType(type) || isa<NoneType>(type); }

/// Shapes and the like go only where an operation asks for them, not where it takes any type.
bool checkOperandsAreData(FunctionLowering &lowering, Operation *op) {
  size_t group = 0;
  for (const ValueSpec &spec : op->getDef().operands)
    for (const Value operand : op->getOperandGroup(group++))
      if (hasNoData(operand.getType()) && spec.constraint.accepts(lowering.common.i64) &&
          spec.constraint.accepts(NoneType::get(op->getContext())))
        return lowering.refuse(op) << ": " << operand.getType() << " is not a value in C";
  return true;
}

bool isSingleCell(FunctionLowering &lowering, Type type) {
  const CType &layout = lowering.types.get(type);
  return !hasNoData(type) && !layout.isArray && layout.fields.empty() &&
         !isa<fir::BaseBoxType, fir::RecordType, TupleType>(type);
}

} // namespace

bool checkFits(FunctionLowering &lowering, Operation *user, Type given, Type wanted) {
  if (given == wanted)
    return true;
  const auto isPointer = [&](Type type) {
    return isa<emitc::PointerType>(lowering.types.cell(type));
  };
  const auto from = dyn_cast<fir::BaseBoxType>(given), to = dyn_cast<fir::BaseBoxType>(wanted);
  if (from && to && from.isAssumedRank() == to.isAssumedRank() && from.getRank() == to.getRank())
    return true;
  if (isSingleCell(lowering, given) && isSingleCell(lowering, wanted) &&
      isPointer(given) == isPointer(wanted))
    return true;
  return lowering.refuse(user) << ": it has " << given << " in place of " << wanted;
}

bool checkPreconditions(FunctionLowering &lowering, Operation *op) {
  if (!checkOperandsAreData(lowering, op))
    return false;
  if (const auto element = dyn_cast<fir::ArrayCoorOp>(op))
    for (const Value index : element.operands("indices"))
      if (hasNoData(index.getType()))
        return lowering.refuse(op) << ": " << index.getType() << " is not a subscript";
  const bool inserts = isa<fir::InsertValueOp, fir::InsertOnRangeOp>(op);
  // Such a value is taken apart into its elements.
  if (inserts && !lowering[op->getOperand(0)].aggregate &&
      lowering.types.get(op->getOperand(0).getType()).getSize() > 1 << 16)
    return lowering.refuse(op) << ": a value from memory that it changes is limited to 64 KiB";
  const bool keepsType = inserts || isa<fir::NoReassocOp, fir::DeclareOp>(op);
  return !keepsType ||
         checkFits(lowering, op, op->getOperand(0).getType(), op->getResult().getType());
}

} // namespace abies::lowering
