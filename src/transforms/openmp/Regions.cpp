#include "transforms/openmp/Regions.h"

namespace abies::omp {

std::string_view getDirectiveName(const Operation *op) {
  if (const auto origin = op->getAttr<StringAttr>(kOriginAttr))
    return origin.getValue();
  if (isa<LoopNestOp>(op))
    return "iteration";
  const std::string_view name = op->getName().substr(dialect.name.size() + 1);
  return name.substr(0, name.find('.'));
}

std::vector<Operation *> collectConstructs(Operation *function) {
  std::vector<Operation *> constructs;
  function->walkPreOrder([&](Operation *op) {
    if (isOpenMP(op) && !op->has(Trait::Terminator))
      constructs.push_back(op);
    return true;
  });
  return constructs;
}

SmallVector<Operation *> getExits(Operation *op) {
  SmallVector<Operation *> exits;
  for (const Block *block : op->getRegion())
    if (isa<TerminatorOp, YieldOp>(block->back()))
      exits.push_back(block->back());
  return exits;
}

Operation *openConstruct(Builder &b, const OpDef &def, List<Type> argumentTypes) {
  Operation *op = b.create(def, {}, {});
  b.createBlock(op->getRegion(), argumentTypes);
  if (!op->has(Trait::NoTerminator))
    b.setInsertionPoint(b.create<TerminatorOp>());
  return op;
}

Operation *changeKind(Operation *op, const OpDef &def) {
  Operation *changed = Builder(op).create(def, {}, {});
  changed->getRegion().takeBlocks(op->getRegion());
  changed->setAttr(kOriginAttr, StringAttr::get(op->getContext(), getDirectiveName(op)));
  op->erase();
  return changed;
}

ThreadprivateOp findThreadprivate(Value value) {
  Operation *op = value.getDefiningOp();
  while (op && !isa<ThreadprivateOp>(op) && !op->getOperands().empty() && !asCall(op))
    op = op->getOperand(0).getDefiningOp();
  return dyn_cast<ThreadprivateOp>(op);
}

Value isThread(FirBuilder &b, Value number) {
  const Value own = b.call("abies_thread_number", {});
  return b.compare(arith::CmpIPredicate::eq, own, b.convert(number, own.getType()));
}

Diagnostic refuse(FunctionScope &scope, Operation *op) {
  scope.hasFailed = true;
  return op->emitError() << "cannot translate OpenMP's ";
}

} // namespace abies::omp
