#include "conversion/fir/SearchStep.h"

#include "conversion/standard/Numbers.h"

namespace abies::lowering {
namespace {

using arith::CmpFPredicate;

bool isComparison(Value value, CmpFPredicate predicate, Value left, Value right) {
  const auto test = value.getDefiningOp<arith::CmpFOp>();
  return test && test.attr<IntegerAttr>("predicate").getInt() == static_cast<int64_t>(predicate) &&
         test.operand("lhs") == left && test.operand("rhs") == right;
}

} // namespace

Value SearchStep::test(FunctionLowering &lowering) const {
  return callTypedHelper(lowering.b, seeksLargest ? "is_above" : "is_below",
                         lowering.common.boolean, {lowering.get(element), lowering.get(best)});
}

Value SearchStep::choose(FunctionLowering &lowering) const {
  const Value candidate = lowering.get(element);
  return callTypedHelper(lowering.b, seeksLargest ? "larger" : "smaller", candidate.getType(),
                         {candidate, lowering.get(best)});
}

std::optional<SearchStep> matchSearchStep(const FunctionLowering &lowering, Value condition) {
  const auto either = condition.getDefiningOp<arith::OrIOp>();
  if (!either || lowering.comparesQuietly)
    return std::nullopt;
  const auto order = either.operand("lhs").getDefiningOp<arith::CmpFOp>();
  const auto isFirstNumber = either.operand("rhs").getDefiningOp<arith::AndIOp>();
  const auto type = order ? dyn_cast<FloatType>(order.operand("lhs").getType()) : FloatType();
  if (!type || type.getWidth() < 32 || !isFirstNumber)
    return std::nullopt;
  const Value element = order.operand("lhs"), best = order.operand("rhs");
  const bool seeksLargest = isComparison(order.result(), CmpFPredicate::OGT, element, best);
  if ((!seeksLargest && !isComparison(order.result(), CmpFPredicate::OLT, element, best)) ||
      !isComparison(isFirstNumber.operand("lhs"), CmpFPredicate::UNE, best, best) ||
      !isComparison(isFirstNumber.operand("rhs"), CmpFPredicate::OEQ, element, element))
    return std::nullopt;
  return SearchStep{element, best, seeksLargest};
}

} // namespace abies::lowering
