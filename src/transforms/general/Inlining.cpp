// Inlines every call of a function that is not recursive, callees first. It has no cost model.
#include "transforms/general/Inlining.h"

#include "abies/dialects/ControlFlow.h"
#include "abies/ir/Analysis.h"
#include "abies/transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

/// An argument is no longer a variable of its own, and a local must not grow the stack in a loop.
void adaptToCaller(Operation *copy, Operation *call) {
  Block *entry = call->getParentOfType<func::FuncOp>().getBody().front();
  std::vector<Operation *> locals;
  copy->walk([&](Operation *op) {
    constexpr size_t dummyScopeGroup = 3;
    if (Declaration(op)) {
      op->setOperandGroup(dummyScopeGroup, {});
      op->setAttr("dummy_arg_no", {});
    } else if (isa<fir::AllocaOp>(op) && op->getOperands().empty() && op->getParentOp() == copy &&
               op->getBlock()->isEntry()) {
      locals.push_back(op);
    }
  });
  for (Operation *local : locals)
    local->moveBefore(entry->front());
}

void spliceBlocks(Operation *call, Region &body) {
  Block *before = call->getBlock(), *after = before->splitBefore(call);
  for (const Value result : call->getResults())
    result.replaceAllUsesWith(after->addArgument(result.getType(), call->getLocation()));
  Builder b(call);
  b.setInsertionPointToEnd(before);
  b.create<cf::BranchOp>({}, {asCall(call).arguments}, {}, {body.front()});
  for (Block *block : body) {
    block->remove();
    before->getParent()->insert(after, block);
    if (Operation *exit = block->back(); isa<func::ReturnOp>(exit)) {
      Builder(exit).create<cf::BranchOp>({}, {exit->getOperands()}, {}, {after});
      exit->erase();
    }
  }
}

void spliceBlock(Operation *call, Block *body) {
  for (const Value argument : body->getArguments())
    argument.replaceAllUsesWith(asCall(call).arguments[argument.getIndex()]);
  for (Operation *op : *body)
    if (op != body->back())
      op->moveBefore(call);
  call->replaceAllUsesWith(body->back()->getOperands());
}

class Inliner {
public:
  explicit Inliner(ModuleOp module) : module(module) {}

  void visit(func::FuncOp function);

private:
  ModuleOp module;
  SymbolTables symbols;
  HashSet<Operation *> visited, unfinished, recursive;
};

void Inliner::visit(func::FuncOp function) {
  if (!visited.insert(function).second)
    return;
  unfinished.insert(function);
  std::vector<Operation *> calls;
  function->walk([&](Operation *op) {
    if (asCall(op).callee)
      calls.push_back(op);
  });
  for (Operation *call : calls) {
    const auto callee = dyn_cast<func::FuncOp>(symbols.lookup(module, asCall(call).callee));
    if (!callee)
      continue;
    visit(callee);
    if (unfinished.contains(callee) || recursive.contains(callee))
      recursive.insert(unfinished.contains(callee) ? callee : function);
    else if (canInline(call, callee))
      inlineCall(call, callee);
  }
  unfinished.erase(function);
}

bool inlineCalls(Operation *root, const PassOptions &) {
  const auto module = cast<ModuleOp>(root);
  Inliner inliner(module);
  for (Operation *op : *module.getBody())
    if (const auto function = dyn_cast<func::FuncOp>(op))
      inliner.visit(function);
  return canonicalize(root) && eliminateDeadSymbols(root);
}

} // namespace

bool canInline(Operation *call, func::FuncOp callee) {
  if (callee.isDeclaration() || callee.hasAttr("no_inline") || call->getAttr("no_inline"))
    return false;
  const Region &body = callee.getBody();
  const bool isStraight = body.hasOneBlock() && isa<func::ReturnOp>(body.front()->back());
  // FIR stores such a result straight from its call.
  const auto isSaved = [](Value result) {
    return std::ranges::any_of(getUsers(result),
                               [](Operation *user) { return isa<fir::SaveResultOp>(user); });
  };
  return (isStraight || isa<func::FuncOp>(call->getParentOp())) &&
         asCall(call).arguments.getTypes() == callee.getArguments().getTypes() &&
         std::ranges::equal(call->getResults().getTypes(), callee.getFunctionType().getResults()) &&
         std::ranges::none_of(call->getResults().toVector(), isSaved);
}

void inlineCall(Operation *call, func::FuncOp callee) {
  Operation *copy = callee->clone();
  adaptToCaller(copy, call);
  Region &body = copy->getRegion();
  if (body.hasOneBlock() && isa<func::ReturnOp>(body.front()->back()))
    spliceBlock(call, body.front());
  else
    spliceBlocks(call, body);
  call->erase();
  copy->erase();
}

constinit const Pass inlinePass = {
    .name = "inline",
    .summary = "Inlines the calls that are not recursive, canonicalizes, and erases dead symbols.",
    .options = {{"default-pipeline", "Has no effect.", PassOption::Kind::String},
                {"max-iterations", "Has no effect.", PassOption::Kind::Integer},
                {"inlining-threshold", "Has no effect.", PassOption::Kind::Integer}},
    .run = inlineCalls,
};

} // namespace abies
