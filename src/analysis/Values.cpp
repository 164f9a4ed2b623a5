#include "analysis/Values.h"

namespace abies {

Values toValues(ValueRange range) {
  Values values;
  for (const Value value : range)
    values.push_back(value);
  return values;
}

std::optional<int64_t> getConstantInteger(Value value) {
  if (!value)
    return std::nullopt;
  if (const auto convert = value.getDefiningOp<fir::ConvertOp>()) {
    const Value source = convert.operand("value");
    if (!isSignlessOrIndex(value.getType()) || !isSignlessOrIndex(source.getType()) ||
        isInteger(source.getType(), 1) || isInteger(value.getType(), 1))
      return std::nullopt;
    const std::optional<int64_t> constant = getConstantInteger(source);
    const bool isKept =
        constant && IntegerAttr::get(value.getType(), *constant).getInt() == constant;
    return isKept ? constant : std::nullopt;
  }
  const auto constant = dyn_cast<IntegerAttr>(getConstant(value));
  if (!constant || constant.getWords().size() != 1)
    return std::nullopt;
  return isInteger(constant.getType(), 1) ? constant.getInt() != 0 : constant.getInt();
}

Value stripConversions(Value value) {
  while (const auto convert = value.getDefiningOp<fir::ConvertOp>())
    value = convert.operand("value");
  return value;
}

Value stripWidening(Value value) {
  while (const auto convert = value.getDefiningOp<fir::ConvertOp>()) {
    const Type from = convert.operand("value").getType(), to = value.getType();
    if (!isSignlessOrIndex(from) || !isSignlessOrIndex(to) || isInteger(from, 1) ||
        getBitWidth(from) > getBitWidth(to))
      break;
    value = convert.operand("value");
  }
  return value;
}

Value stripClamp(Value value) {
  Operation *op = stripWidening(value).getDefiningOp();
  if (isa<arith::MaxSIOp>(op) && getConstantInteger(op->getOperand(1)) == 0)
    return stripClamp(op->getOperand(0));
  if (!isa<arith::SelectOp>(op) || getConstantInteger(op->getOperand(2)) != 0)
    return value;
  const auto test = op->getOperand(0).getDefiningOp<arith::CmpIOp>();
  const bool isClamp = test && test.operand("lhs") == op->getOperand(1) &&
                       getConstantInteger(test.operand("rhs")) == 0 &&
                       test.attr<IntegerAttr>("predicate").getInt() ==
                           static_cast<int64_t>(arith::CmpIPredicate::sgt);
  return isClamp ? stripClamp(op->getOperand(1)) : value;
}

SmallVector<Operation *> getUsers(Value value) {
  SmallVector<Operation *> users;
  for (const Use *use : value.getUses())
    users.push_back(use->getOwner());
  return users;
}

Operation *findAncestorIn(Operation *op, const Block *block) {
  while (op && op->getBlock() != block)
    op = op->getParentOp();
  return op;
}

void Declaration::add(fir::VariableFlags flags) const {
  const auto old = getFlags() ? static_cast<uint32_t>(getFlags().getValue()) : 0U;
  op->getProperties()[2] = fir::FortranVariableFlagsAttr::get(
      op->getContext(), static_cast<fir::VariableFlags>(old | static_cast<uint32_t>(flags)));
}

} // namespace abies
