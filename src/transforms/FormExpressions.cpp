// Gathers EmitC's operators into `emitc.expression` operations, where that cannot change a value.
#include "abies/dialects/EmitC.h"
#include "support/Containers.h"
#include "transforms/EmitCPasses.h"

namespace abies {

using namespace emitc;

namespace {

/// Keeps parentheses within the 256 levels that Clang accepts.
constexpr size_t kMaxParts = 200;

bool canWrap(Operation *op) {
  return isExpressionPart(op) && op->getResults().size() == 1 &&
         !isa<ArrayType>(op->getResult().getType());
}

/// Whether C may compute with values of this type in a wider one.
bool isPromoted(Type type) {
  if (const auto integer = dyn_cast<IntegerType>(type))
    return integer.getWidth() < 32;
  const auto real = dyn_cast<FloatType>(type);
  return real && real.getWidth() < 32;
}

/// Whether the text of `op` has the type of its result even if no variable holds it.
bool keepsType(Operation *op) {
  const Type type = op->getResult().getType();
  if (const auto constant = dyn_cast<ConstantOp>(op))
    return !isa<emitc::OpaqueAttr>(constant.attr("value")) &&
           (isInteger(type, 1) || isInteger(type, 32) ||
            (isa<FloatType>(type) && !isPromoted(type)));
  if (isa<CmpOp, LogicalAndOp, LogicalOrOp, LogicalNotOp>(op))
    return isInteger(type, 1);
  if (isa<CastOp, ConditionalOp>(op) || isa<PointerType>(type))
    return true;
  const ValueRange operands = op->getOperands();
  const bool isShift = isa<BitwiseLeftShiftOp, BitwiseRightShiftOp>(op);
  return !isPromoted(type) && !operands.empty() && operands.front().getType() == type &&
         (isShift || operands.back().getType() == type);
}

/// Whether finding this object reads a pointer variable, as `p->x` does.
bool isReachedThroughVariable(Value value) {
  Operation *source = value.getDefiningOp();
  while (isa<MemberOp, SubscriptOp>(source))
    source = source->getOperand(0).getDefiningOp();
  return isa<MemberOfPtrOp>(source);
}

/// Whether an operation with no side effects gives the same value when written where it is used.
bool canSubstitute(Operation *op) {
  for (const Value operand : op->getOperands())
    if (isReachedThroughVariable(operand))
      return false;
  return keepsType(op);
}

/// Whether the emitter must be told not to write the expression of `root` inside its user.
bool needsVariable(Operation *root) {
  const Value result = root->getResult();
  return !hasSideEffects(root) && !canSubstitute(root) && result.hasOneUse() &&
         !isa<ExpressionOp, SubscriptOp>(result.getFirstUse()->getOwner());
}

/// Wraps `root` and what can be folded into it, which is taken out of `waiting`.
void formExpression(Operation *root, HashSet<Operation *> &waiting) {
  std::vector<Operation *> parts = {root};
  std::vector<Value> inputs;
  HashMap<Value, size_t> positions;
  for (size_t i = 0; i < parts.size(); ++i) {
    for (const Value operand : parts[i]->getOperands()) {
      Operation *source = operand.getDefiningOp();
      if (parts.size() < kMaxParts && waiting.contains(source) && operand.hasOneUse() &&
          !hasSideEffects(source) && canSubstitute(source)) {
        waiting.erase(source);
        parts.push_back(source);
      } else if (positions.try_emplace(operand, inputs.size()).second) {
        inputs.push_back(operand);
      }
    }
  }

  Builder builder(root);
  const Value result = root->getResult();
  const auto expression = builder.create<ExpressionOp>({result.getType()}, {inputs});
  if (needsVariable(root))
    expression.setAttr("do_not_inline", UnitAttr::get(builder.getContext()));
  result.replaceAllUsesWith(expression.result());

  Block *body = builder.createBlock(expression->getRegion(), ValueRange(inputs).getTypes());
  builder.create<YieldOp>({}, {result});
  for (Operation *part : parts) {
    part->moveBefore(body->front());
    for (Use &use : part->getUses())
      if (const auto input = positions.find(use.get()); input != positions.end())
        use.set(body->getArgument(input->second));
  }
}

void formExpressionsIn(Block *block) {
  std::vector<Operation *> candidates;
  for (Operation *op : *block)
    if (canWrap(op))
      candidates.push_back(op);
  HashSet<Operation *> waiting(candidates.begin(), candidates.end());
  // Last first, so that each expression is built once, from its root.
  for (size_t i = candidates.size(); i-- > 0;)
    if (waiting.erase(candidates[i]) != 0)
      formExpression(candidates[i], waiting);
}

bool formExpressions(Operation *root, const PassOptions &) {
  root->walk([](Operation *op) {
    if (isa<ExpressionOp>(op))
      return;
    for (const Region &region : op->getRegions())
      for (Block *block : region)
        formExpressionsIn(block);
  });
  return true;
}

} // namespace

constinit const Pass formExpressionsPass = {
    .name = "form-expressions",
    .summary = "Gathers EmitC operators into expressions.",
    .anchor = {},
    .run = formExpressions,
};

} // namespace abies
