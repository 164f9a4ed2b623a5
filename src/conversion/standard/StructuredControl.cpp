// The scf dialect, as C's `for`, `while` and `if`.
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/SCF.h"
#include "abies/ir/Analysis.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Branches.h"
#include "conversion/standard/Numbers.h"

namespace abies::lowering {
namespace {

using Joins = std::vector<Join>;

Joins makeJoins(FunctionLowering &lowering, ValueRange values, std::string_view name) {
  Joins joins;
  for (const Value value : values)
    joins.push_back(lowering.makeJoin(value.getType(), name));
  return joins;
}

void readInto(FunctionLowering &lowering, ValueRange values, const Joins &joins) {
  for (size_t index = 0; index < joins.size(); ++index)
    lowering[values[index]] = lowering.read(joins[index]);
}

/// Lowers a block, and assigns what it yields.
void lowerYielding(FunctionLowering &lowering, Block *block, const Joins &joins) {
  lowering.lowerOperations(block);
  if (!lowering.hasFailed())
    lowering.assign(joins, block->back()->getOperands());
}

/// `if ... else if ... else`. The arm after the last condition's is the `else`.
void emitChoice(CBuilder &b, List<Value> conditions, FunctionRef<void(size_t)> emitArm) {
  Block *block = b.getBlock();
  Operation *after = b.getInsertionPoint();
  const auto enter = [&](Region &region) {
    b.createBlock(region);
    b.setInsertionPoint(b.create<emitc::YieldOp>());
  };
  for (size_t arm = 0; arm < conditions.size(); ++arm) {
    const auto choice = b.create<emitc::IfOp>({}, {conditions[arm]});
    enter(choice->getRegion(0));
    emitArm(arm);
    enter(choice->getRegion(1));
  }
  emitArm(conditions.size());
  b.setInsertionPoint(block, after);
}

/// A narrow counter is widened unless it goes up by one, so that its last step cannot overflow.
Type chooseCounterType(FunctionLowering &lowering, scf::ForOp loop) {
  const auto type = dyn_cast<IntegerType>(loop.getInductionVar().getType());
  if (!type)
    return loop.getInductionVar().getType();
  const unsigned width = type.getWidth();
  if (width == 32 && constantOf(lowering.get(loop.operand("step"))) == 1)
    return type;
  return IntegerType::get(loop->getContext(), width > 64 ? 128 : 64);
}

void lowerFor(FunctionLowering &lowering, scf::ForOp loop) {
  CBuilder &b = lowering.b;
  const Type type = loop.getInductionVar().getType(), wide = chooseCounterType(lowering, loop);
  const bool isUnsigned = loop.hasAttr("unsignedCmp");
  const auto widen = [&](Value source) {
    const Value value = convertInteger(lowering, lowering.get(source), type, wide, isUnsigned);
    return isUnsigned ? b.asUnsigned(value) : value;
  };
  const Joins joins = makeJoins(lowering, loop.operands("initArgs"), ".carried");
  lowering.assign(joins, loop.operands("initArgs"));
  const Value limit = b.let("end", widen(loop.operand("upperBound")));
  const Value step = b.let("step", widen(loop.operand("step")));
  const Value counter = b.local(".i", limit.getType());
  b.store(widen(loop.operand("lowerBound")), counter);

  const auto lowerBody = [&] {
    lowering[loop.getInductionVar()] = {
        convertInteger(lowering, b.load(counter), wide, type, isUnsigned)};
    readInto(lowering, loop.getRegionIterArgs(), joins);
    lowerYielding(lowering, loop.getBody(), joins);
  };
  emitLoop(
      b, [&] { return b.compare(CmpPredicate::Lt, b.load(counter), limit); }, lowerBody,
      [&] { b.store(b.binary(emitc::addDef, b.load(counter), step), counter); });
  readInto(lowering, loop->getResults(), joins);
}

void lowerWhile(FunctionLowering &lowering, scf::WhileOp loop) {
  Block *before = loop.getBeforeBody(), *after = loop.getAfterBody();
  const Joins carried = makeJoins(lowering, loop->getOperands(), ".carried");
  lowering.assign(carried, loop->getOperands());

  // An argument that the test only passes on needs no second variable.
  Joins passed, computed;
  SmallVector<Value> computedValues;
  for (const Value value : before->back()->getOperands().dropFront()) {
    if (value.isArgument() && value.getParentBlock() == before) {
      passed.push_back(carried[value.getIndex()]);
      continue;
    }
    passed.push_back(computed.emplace_back(lowering.makeJoin(value.getType(), ".passed")));
    computedValues.push_back(value);
  }
  const auto lowerTest = [&] {
    readInto(lowering, before->getArguments(), carried);
    lowering.lowerOperations(before);
    if (lowering.hasFailed())
      return lowering.b.boolean(false);
    lowering.assign(computed, computedValues);
    return lowering.get(before->back()->getOperand(0));
  };
  const auto lowerBody = [&] {
    readInto(lowering, after->getArguments(), passed);
    lowerYielding(lowering, after, carried);
  };
  emitLoop(lowering.b, lowerTest, lowerBody, {});
  readInto(lowering, loop->getResults(), passed);
}

void lowerIndexSwitch(FunctionLowering &lowering, scf::IndexSwitchOp op) {
  CBuilder &b = lowering.b;
  const Value selector = lowering.getIndex(op.operand("arg"));
  std::vector<Value> conditions;
  for (const int64_t value : op.getCases())
    conditions.push_back(b.compare(CmpPredicate::Eq, selector, b.index(value)));
  const Joins joins = makeJoins(lowering, op->getResults(), ".chosen");
  emitChoice(b, conditions, [&](size_t arm) {
    Region &region = arm < conditions.size() ? op.getCaseRegion(arm) : op->getRegion(0);
    lowerYielding(lowering, region.front(), joins);
  });
  readInto(lowering, op->getResults(), joins);
}

/// Lowers an scf.execute_region with several blocks. EmitC's loops and conditionals hold one block
/// each, so this is a loop in which a variable says which block is next.
class BlockDispatcher {
public:
  BlockDispatcher(FunctionLowering &lowering, Operation *op)
      : lowering(lowering), b(lowering.b), op(op), next(b.local(".block", b.types.i32)),
        results(makeJoins(lowering, op->getResults(), ".chosen")) {}

  void run() {
    const DominatorTree dominators(op->getRegion());
    for (Block *block : dominators.getReversePostOrder())
      states[block].arguments = makeJoins(lowering, block->getArguments(), ".carried");
    const auto nextIs = [&](CmpPredicate predicate, int64_t number) {
      return b.compare(predicate, b.load(next), b.integer(b.types.i32, number));
    };
    const auto lowerBlocks = [&] {
      for (Block *block : dominators.getReversePostOrder())
        emitChoice(b, {nextIs(CmpPredicate::Eq, block->getNumber())}, [&](size_t arm) {
          if (arm == 0 && !lowering.hasFailed())
            lowerBlock(block);
        });
    };
    goTo(0);
    emitLoop(b, [&] { return nextIs(CmpPredicate::Ne, finished); }, lowerBlocks, {});
    readInto(lowering, op->getResults(), results);
  }

private:
  struct BlockState {
    Joins arguments;
    /// The values of other blocks that this one uses, and the variables that hold them.
    std::vector<Value> inherited;
    Joins holders;
  };
  static constexpr int64_t finished = -1;

  void goTo(int64_t number) { b.store(b.integer(b.types.i32, number), next); }

  void lowerBlock(Block *block) {
    readInto(lowering, block->getArguments(), states[block].arguments);
    readInto(lowering, states[block].inherited, states[block].holders);
    lowering.lowerOperations(block);
    if (lowering.hasFailed())
      return;
    share(block->getArguments());
    for (Operation *nested : *block)
      share(nested->getResults());
    lowerTerminator(block->back());
  }

  /// Keeps each value that other blocks use in a variable.
  void share(ValueRange values) {
    for (const Value value : values) {
      Joins holder;
      for (const Use *use : value.getUses()) {
        Operation *user = use->getOwner();
        while (user->getParentOp() != op)
          user = user->getParentOp();
        if (user->getBlock() == value.getParentBlock())
          continue;
        if (holder.empty())
          holder = makeJoins(lowering, {value}, ".shared");
        states[user->getBlock()].inherited.push_back(value);
        states[user->getBlock()].holders.push_back(holder.front());
      }
      lowering.assign(holder, {value});
    }
  }

  void lowerTerminator(Operation *exit) {
    if (isa<scf::YieldOp>(exit)) {
      lowering.assign(results, exit->getOperands());
      return goTo(finished);
    }
    std::vector<Value> conditions;
    const auto choice = dyn_cast<cf::SwitchOp>(exit);
    if (isa<cf::CondBranchOp>(exit))
      conditions.push_back(lowering.get(exit->getOperand(0)));
    for (size_t index = 0; choice && index < choice.getNumCases(); ++index) {
      const Value flag = lowering.get(choice.operand("flag"));
      if (choice.getCaseValue(index).getWords().size() > 1)
        lowering.refuse(exit) << " with a case wider than 64 bits";
      conditions.push_back(b.compare(
          CmpPredicate::Eq, flag, b.integer(flag.getType(), choice.getCaseValue(index).getInt())));
    }
    if (exit->getSuccessors().size() != conditions.size() + 1) {
      lowering.refuse(exit) << " in '" << op->getName() << "'";
      return;
    }
    emitChoice(b, conditions, [&](size_t arm) {
      // A switch lists its default first.
      const size_t successor = choice ? (arm + 1) % (conditions.size() + 1) : arm;
      Block *target = exit->getSuccessors()[successor];
      lowering.assign(states[target].arguments, exit->getSuccessorOperands(successor));
      goTo(target->getNumber());
    });
  }

  FunctionLowering &lowering;
  CBuilder &b;
  Operation *op;
  Value next;
  Joins results;
  HashMap<Block *, BlockState> states;
};

void lowerExecuteRegion(FunctionLowering &lowering, Operation *op) {
  Block *entry = op->getRegion().front();
  if (!isa<scf::YieldOp>(entry->back()))
    return BlockDispatcher(lowering, op).run();
  lowering.lowerOperations(entry);
  for (const Value result : op->getResults())
    lowering[result] = lowering[entry->back()->getOperand(result.getIndex())];
}

} // namespace

void addStructuredControlRules(Rules &rules) {
  rules.add<scf::ForOp, lowerFor>();
  rules.add(scf::ifDef, lowerConditional);
  rules.add<scf::WhileOp, lowerWhile>();
  rules.add<scf::IndexSwitchOp, lowerIndexSwitch>();
  rules.add(scf::executeRegionDef, lowerExecuteRegion);
}

} // namespace abies::lowering
