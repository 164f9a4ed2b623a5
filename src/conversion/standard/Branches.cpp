// The cf dialect. Branches stay branches, with variables in place of block arguments; the printer
// turns them into loops and conditionals.
#include "conversion/standard/Branches.h"

#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/UB.h"
#include "abies/ir/ShapedTypes.h"
#include "conversion/fir/SourceNames.h"
#include "conversion/lowering/Families.h"

namespace abies::lowering {
namespace {

Block *getEdge(FunctionLowering &lowering, Operation *op, size_t successor) {
  return lowering.getEdge(op->getSuccessors()[successor], op->getSuccessorOperands(successor));
}

void lowerBranch(FunctionLowering &lowering, Operation *op) {
  emitBranch(lowering.b, getEdge(lowering, op, 0));
}

void lowerConditionalBranch(FunctionLowering &lowering, Operation *op) {
  const Value condition = lowering.get(op->getOperand(0));
  if (const std::optional<int64_t> known = constantOf(condition))
    return emitBranch(lowering.b, getEdge(lowering, op, *known ? 0 : 1));
  Block *ifFalse = getEdge(lowering, op, 1), *ifTrue = getEdge(lowering, op, 0);
  lowering.b.create<cf::CondBranchOp>({}, {condition}, {}, {ifTrue, ifFalse});
}

void lowerSwitch(FunctionLowering &lowering, cf::SwitchOp op) {
  std::vector<int64_t> values;
  std::vector<Block *> targets = {getEdge(lowering, op, 0)};
  for (size_t index = 0; index < op.getNumCases(); ++index) {
    if (op.getCaseValue(index).getWords().size() > 1) {
      lowering.refuse(op) << " with a case wider than 64 bits";
      return;
    }
    values.push_back(op.getCaseValue(index).getInt());
    targets.push_back(getEdge(lowering, op, index + 1));
  }
  emitSwitch(lowering.b, lowering.get(op.operand("flag")), values, targets);
}

void lowerAssert(FunctionLowering &lowering, cf::AssertOp op) {
  CBuilder &b = lowering.b;
  b.callHelper(lowering.symbols.isFortran ? "abies_assert" : "abies_require", {},
               {lowering.get(op.operand("arg")), b.string(op.attr("msg").textParam())});
}

void lowerUnreachable(FunctionLowering &lowering, Operation *) {
  lowering.b.create<emitc::UnreachableOp>();
}

void lowerUndefinedEnd(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  b.callHelper("abies_abort", {}, {b.string("reached code that cannot be reached")});
  b.getBlock()->back()->setAttr(emitc::kNoReturnAttr, b.flag(true));
  lowerUnreachable(lowering, op);
}

} // namespace

void emitBranch(CBuilder &b, Block *target) { b.create<cf::BranchOp>({}, {}, {}, {target}); }

void emitBranchIf(FunctionLowering &lowering, Value condition, Block *target, const Block *before) {
  Block *otherwise = lowering.addBlock(before);
  lowering.b.create<cf::CondBranchOp>({}, {condition}, {}, {target, otherwise});
  lowering.b.setInsertionPointToEnd(otherwise);
}

void emitSwitch(CBuilder &b, Value selector, List<int64_t> values, List<Block *> targets) {
  const unsigned width = b.shapeOf(selector.getType()).width;
  if (width == 128) {
    // A value that does not fit must match no case.
    int64_t absent = 0;
    while (std::ranges::count(values, absent))
      ++absent;
    const Value low = b.toIndex(selector);
    selector = b.select(b.compare(CmpPredicate::Eq, b.cast(low, selector.getType()), selector), low,
                        b.index(absent));
  }
  selector =
      width == 1 ? b.negate(b.cast(selector, b.types.i32)) : b.stripWidening(b.asSigned(selector));

  // C allows no duplicate, and warns of a value that the selector cannot have.
  const Type type = selector.getType();
  std::vector<Attribute> cases;
  std::vector<Block *> successors = {targets[0]};
  HashSet<int64_t> seen;
  for (size_t index = 0; index < values.size(); ++index) {
    const auto value = IntegerAttr::get(type, values[index]);
    if (value.getInt() != values[index] || !seen.insert(values[index]).second)
      continue;
    cases.push_back(value);
    successors.push_back(targets[index + 1]);
  }
  if (cases.empty())
    return emitBranch(b, targets[0]);
  const auto shape = VectorType::get({static_cast<int64_t>(cases.size())}, type);
  b.create<cf::SwitchOp>({}, {selector},
                         {DenseElementsAttr::get(shape, cases),
                          DenseArrayAttr::get(b.types.i32, std::vector<int64_t>(cases.size()))},
                         successors);
}

void lowerConditional(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value condition = lowering.get(op->getOperand(0));
  if (const std::optional<int64_t> known = constantOf(condition)) {
    Block *taken = op->getRegion(*known ? 0 : 1).front();
    if (taken)
      lowering.lowerOperations(taken);
    for (const Value result : lowering.hasFailed() ? ValueRange() : op->getResults())
      lowering[result] = lowering[taken->back()->getOperand(result.getIndex())];
    return;
  }

  std::vector<Join> joins;
  for (const Value result : op->getResults())
    joins.push_back(lowering.takeJoin(result, "." + nameChoice(result)));
  const auto choice = b.create<emitc::IfOp>({}, {condition});
  for (size_t arm = 0; arm < 2 && !op->getRegion(arm).empty(); ++arm) {
    Block *block = op->getRegion(arm).front();
    b.createBlock(choice->getRegion(arm));
    for (size_t index = 0; index < joins.size(); ++index)
      lowering.offerJoin(block->back()->getOperand(index), block, joins[index]);
    // An inner test of the same condition is known to go the same way.
    lowering[op->getOperand(0)] = {b.boolean(arm == 0)};
    lowering.lowerOperations(block);
    if (lowering.hasFailed())
      return;
    lowering.assign(joins, block->back()->getOperands());
    b.create<emitc::YieldOp>();
  }
  lowering[op->getOperand(0)] = {condition};
  b.setInsertionPointAfter(choice);
  for (const Value result : op->getResults())
    lowering[result] = lowering.read(joins[result.getIndex()]);
}

emitc::LoopOp emitLoop(CBuilder &b, FunctionRef<Value()> test, FunctionRef<void()> body,
                       FunctionRef<void()> step) {
  const Location location = b.location;
  const auto loop = b.create<emitc::LoopOp>();
  b.createBlock(loop.region("condition"));
  b.create<emitc::ConditionOp>({}, {test()});
  b.createBlock(loop.region("body"));
  body();
  b.location = location;
  b.createBlock(loop.region("step"));
  if (step)
    step();
  b.setInsertionPointAfter(loop);
  return loop;
}

void addBranchRules(Rules &rules) {
  rules.add(cf::branchDef, lowerBranch);
  rules.add(cf::condBranchDef, lowerConditionalBranch);
  rules.add<cf::SwitchOp, lowerSwitch>();
  rules.add<cf::AssertOp, lowerAssert>();
  rules.add(fir::unreachableDef, lowerUnreachable);
  rules.add(ub::unreachableDef, lowerUndefinedEnd);
}

} // namespace abies::lowering
