// Turns fir.do_loop, fir.iterate_while and fir.if into blocks and branches, outermost first. One
// inside a region that must keep to one block stays as it is.
#include "abies/dialects/ControlFlow.h"
#include "abies/transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

/// Splits the block at `op`. The second half takes its results as arguments.
Block *makeContinuation(Operation *op) {
  Block *after = op->getBlock()->splitBefore(op);
  for (const Value result : op->getResults())
    result.replaceAllUsesWith(after->addArgument(result.getType(), op->getLocation()));
  return after;
}

/// Moves a region's block before `position`, and gives what it yielded.
Values takeBody(Block *body, Block *position) {
  body->remove();
  position->getParent()->insert(position, body);
  Values yielded = toValues(body->back()->getOperands());
  body->back()->erase();
  return yielded;
}

void convertConditional(FirBuilder &b, fir::IfOp op) {
  Block *before = op->getBlock(), *after = makeContinuation(op);
  Block *arms[] = {op.getThenBlock(), op.getElseBlock()};
  for (Block *&arm : arms) {
    if (!arm) {
      arm = after;
      continue;
    }
    const Values yielded = takeBody(arm, after);
    b.setInsertionPointToEnd(arm);
    b.create<cf::BranchOp>({}, {yielded}, {}, {after});
  }
  b.setInsertionPointToEnd(before);
  b.create<cf::CondBranchOp>({}, {op->getOperand(0)}, {}, {arms[0], arms[1]});
}

/// The header's arguments are the body's, and then the number of trips that are left.
void convertLoop(FirBuilder &b, Operation *op, ValueRange initial) {
  const Value first = op->getOperand(0), step = op->getOperand(2);
  const bool givesCounter = static_cast<bool>(op->getAttr("finalValue"));
  Values entering = {first};
  for (const Value value : initial)
    entering.push_back(value);
  entering.push_back(b.binary(arith::divSIDef, b.add(b.sub(op->getOperand(1), first), step), step));

  Block *before = op->getBlock(), *after = makeContinuation(op), *body = op->getRegion().front();
  Block *header = Block::create(b.getContext(), ValueRange(entering).getTypes(), b.location);
  after->getParent()->insert(after, header);
  const ValueRange state = header->getArguments();
  while (!body->getArguments().empty()) {
    const Value argument = body->getArguments().back();
    argument.replaceAllUsesWith(state[argument.getIndex()]);
    body->eraseArgument(argument.getIndex());
  }
  Values next = takeBody(body, after);
  b.setInsertionPointToEnd(body);
  next.erase(next.begin(), next.begin() + givesCounter);
  next.insert(next.begin(), b.binary(arith::addIDef, state.front(), step));
  next.push_back(b.sub(state.back(), b.index(1)));
  b.create<cf::BranchOp>({}, {next}, {}, {header});

  b.setInsertionPointToEnd(header);
  Value goesOn = b.compare(arith::CmpIPredicate::sgt, state.back(), b.index(0));
  if (isa<fir::IterWhileOp>(op))
    goesOn = b.binary(arith::andIDef, goesOn, state[1]);
  const ValueRange results = state.slice(!givesCounter, op->getResults().size());
  b.create<cf::CondBranchOp>({}, {goesOn, {}, results}, {}, {body, after});
  b.setInsertionPointToEnd(before);
  b.create<cf::BranchOp>({}, {entering}, {}, {header});
}

void convertFunction(FunctionScope &scope) {
  std::vector<Operation *> structured;
  scope.function->walkPreOrder([&](Operation *op) {
    const bool converts = isa<fir::DoLoopOp, fir::IterWhileOp, fir::IfOp>(op);
    if (converts)
      structured.push_back(op);
    return converts || op == scope.function;
  });
  for (Operation *op : structured) {
    FirBuilder b(scope, op);
    if (const auto loop = dyn_cast<fir::DoLoopOp>(op))
      convertLoop(b, op, loop.operands("initArgs"));
    else if (const auto search = dyn_cast<fir::IterWhileOp>(op))
      convertLoop(b, op, search.getIterOperands());
    else
      convertConditional(b, cast<fir::IfOp>(op));
    op->erase();
  }
}

} // namespace

constinit const Pass cfgConversionPass = {
    .name = "cfg-conversion",
    .summary = "Turns FIR's loops and conditionals into branches.",
    .run = runOnFunctions<convertFunction>,
};

} // namespace abies
