// fir.if. flang wraps each optional argument that is passed on in a test of its presence, which C
// does not need: an absent argument is a null pointer on both sides.
#include "analysis/Values.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/SourceNames.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Branches.h"

namespace abies::lowering {
namespace {

/// Whether all of a block's operations but its terminator pass a test.
bool hasOnly(const Block *block, FunctionRef<bool(Operation *)> test) {
  for (Operation *op = block->front(); op != block->back(); op = op->getNext())
    if (!test(op))
      return false;
  return true;
}

/// Whether its first result is the address that it is given, under another type.
bool keepsAddress(Operation *op) {
  const bool isCast = isa<fir::ConvertOp>(op) && fir::isAddress(op->getOperand(0).getType()) &&
                      fir::isAddress(op->getResult().getType());
  return isCast || isa<fir::EmboxCharOp, fir::UnboxCharOp>(op);
}

Value findAddress(Value value) {
  while (keepsAddress(value.getDefiningOp()) && value.getIndex() == 0)
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

/// The optional argument that `op` tests, if it yields one thing, which is absent when that is.
Value findOptional(Operation *op) {
  if (!isa<fir::IfOp>(op) || op->getResults().size() != 1)
    return {};
  const auto test = op->getOperand(0).getDefiningOp<fir::IsPresentOp>();
  const Block *otherwise = op->getRegion(1).front();
  const bool isPlain =
      hasOnly(otherwise, [](Operation *inner) { return isa<fir::AbsentOp>(inner); });
  const bool givesAbsent = isa<fir::AbsentOp>(otherwise->back()->getOperand(0).getDefiningOp());
  return test && isPlain && givesAbsent ? test->getOperand(0) : Value();
}

bool passesAsItIs(Block *present, Value optional) {
  return hasOnly(present, [](Operation *op) { return keepsAddress(op); }) &&
         findAddress(present->back()->getOperand(0)) == findAddress(optional);
}

/// Whether all that a block does is to yield the descriptor with lower bounds of 1.
bool passesView(Block *present, Value optional) {
  Operation *source = present->back()->getOperand(0).getDefiningOp();
  const auto isHarmless = [&](Operation *op) {
    return op == source || isa<fir::IsPresentOp, fir::AbsentOp>(op);
  };
  if (!source || source->getBlock() != present || !hasOnly(present, isHarmless))
    return false;
  if (findOptional(source) == optional)
    return passesView(source->getRegion(0).front(), optional);
  return isa<fir::ReboxOp>(source) && source->getOperands().size() == 1 &&
         source->getOperand(0) == optional && source->getResult().getType() == optional.getType();
}

void lowerIf(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value optional = findOptional(op);
  Block *present = op->getRegion(0).front();
  if (optional && passesAsItIs(present, optional)) {
    lowering.lowerOperations(present);
    lowering[op->getResult()] = lowering[present->back()->getOperand(0)];
    return;
  }
  const Box *box = optional ? lowering[optional].box : nullptr;
  if (!box || !box->memory || !box->isStable || isGenericBox(optional.getType()) ||
      box->type != optional.getType() || box->type.isPointer() || box->type.isAllocatable() ||
      !b.localsEnd || !passesView(present, optional))
    return lowerConditional(lowering, op);

  const Type anything = emitc::PointerType::get(b.types.voidType, Qualifiers::Const);
  const Value storage =
      b.local("." + findSourceName(optional) + "_view", lowering.types.cell(box->type));
  const Value view = b.callHelper("abies_optional_view", anything,
                                  {b.cast(storage, b.types.voidPointer),
                                   b.cast(box->memory, anything), b.sizeOfVariable(storage)});
  const Value typed = b.cast(view, lowering.types.value(box->type));
  lowering[op->getResult()] =
      lowering.fromValue(box->type, b.let(findSourceName(optional) + "_argument", typed));
}

} // namespace

void addConditionalRules(Rules &rules) { rules.add(fir::ifDef, lowerIf); }

} // namespace abies::lowering
