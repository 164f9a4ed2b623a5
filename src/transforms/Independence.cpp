#include "transforms/Independence.h"

#include "transforms/ArrayLoops.h"

namespace abies {
namespace {

class Analysis {
public:
  Analysis(fir::DoLoopOp loop, Value variable) : loop(loop), variable(variable) {}

  bool run();

private:
  bool isInvariant(Value value) const;
  bool isCounter(Value value) const;
  bool isSame(Value first, Value second) const;
  bool movesWithCounter(Value address) const;

  fir::DoLoopOp loop;
  Value variable;
  Accesses accesses;
};

bool Analysis::isInvariant(Value value) const {
  Operation *op = value.getDefiningOp();
  if (isOutside(value, loop))
    return true;
  if (!op || !op->getRegions().empty())
    return false;
  if (isa<fir::LoadOp>(op) ? !accesses.leaveAlone(cast<fir::LoadOp>(op)) : !isComputation(op))
    return false;
  return std::ranges::all_of(op->getUses(), [&](const Use &use) { return isInvariant(use.get()); });
}

/// Whether it has a different value in each iteration.
bool Analysis::isCounter(Value value) const {
  Operation *op = value.getDefiningOp();
  if (value == loop.getInductionVar() || !op || !loop->contains(op))
    return value == loop.getInductionVar();
  if (isa<fir::LoadOp>(op))
    return op->getOperand(0) == variable;
  // Neighbouring integers may round to the same real.
  if (isa<fir::ConvertOp>(op))
    return isa<IntegerType, IndexType>(value.getType()) && isCounter(op->getOperand(0));
  return isa<arith::AddIOp, arith::SubIOp>(op) &&
         ((isCounter(op->getOperand(0)) && isInvariant(op->getOperand(1))) ||
          (isInvariant(op->getOperand(0)) && isCounter(op->getOperand(1))));
}

/// Only for values that depend on nothing but invariants and the counter.
bool Analysis::isSame(Value first, Value second) const {
  Operation *left = first.getDefiningOp(), *right = second.getDefiningOp();
  if (first == second || !left || !right || !loop->contains(left) || !loop->contains(right))
    return first == second;
  return &left->getDef() == &right->getDef() && first.getIndex() == second.getIndex() &&
         first.getType() == second.getType() && left->getRegions().empty() &&
         std::ranges::equal(left->getProperties(), right->getProperties()) &&
         std::ranges::equal(left->getUses(), right->getUses(),
                            [&](const Use &a, const Use &b) { return isSame(a.get(), b.get()); });
}

bool Analysis::movesWithCounter(Value address) const {
  Operation *op = address.getDefiningOp();
  if (isa<fir::CoordinateOp>(op) && op->getOperands().size() == 1)
    return movesWithCounter(op->getOperand(0));
  if (!isa<fir::ArrayCoorOp>(op))
    return false;
  bool moves = false;
  for (const Value operand : op->getOperands()) {
    if (isCounter(operand))
      moves = true;
    else if (!isInvariant(operand))
      return false;
  }
  return moves;
}

bool Analysis::run() {
  if (!isInnermost(loop) || !accesses.add(loop) || accesses.writesDescriptor)
    return false;
  // In an array assignment flang has ruled out overlap already.
  const bool isUnordered = loop.hasAttr("unordered");
  bool writesElements = false;
  for (const Access &write : accesses) {
    if (!write.isWrite)
      continue;
    if (write.isElement
            ? !movesWithCounter(write.address) && !(isUnordered && !isInvariant(write.address))
            : write.isTarget || write.isThroughPointer ||
                  !write.address.getDefiningOp<fir::DeclareOp>())
      return false;
    writesElements |= write.isElement;
    for (const Access &other : accesses)
      if (!(isUnordered && write.isElement) && mayOverlap(write, other) &&
          !isSame(write.address, other.address))
        return false;
  }
  return writesElements;
}

} // namespace

bool isInnermost(fir::DoLoopOp loop) {
  bool found = false;
  loop->walkPreOrder([&](Operation *op) {
    found |= op != loop && (op->has(Trait::Allocates) || isa<fir::CallOp>(op) ||
                            (!op->getRegions().empty() && !isa<fir::IfOp>(op)));
    return !found;
  });
  return !found;
}

bool hasIndependentIterations(fir::DoLoopOp loop, Value variable) {
  return Analysis(loop, variable).run();
}

} // namespace abies
