#include "transforms/Independence.h"

#include "support/SmallVector.h"

namespace abies {
namespace {

using fir::VariableFlags;

/// A read or a write, as a variable and the components that lead from it to the place.
struct Access {
  Value address;
  bool isWrite;
  Value variable = {};
  /// Innermost first.
  SmallVector<int32_t, 4> fields = {};
  /// Whether it may be reached by another name, and whether by a pointer.
  bool isTarget = false, isThroughPointer = false;
  /// Whether it is an array's element, rather than a scalar or a descriptor.
  bool isElement = false;
};

/// Fills in where an address leads. False if that is not known.
bool trace(Access &access) {
  for (Value value = access.address;;) {
    Operation *op = value.getDefiningOp();
    const auto box = dyn_cast<fir::BaseBoxType>(value.getType());
    access.isThroughPointer |= isa<fir::PointerType>(value.getType()) || (box && box.isPointer());
    if (const auto declared = dyn_cast<fir::DeclareOp>(op)) {
      if (declared.operand("storage") || declared.has(VariableFlags::Volatile) ||
          declared.has(VariableFlags::CrayPointee))
        return false;
      access.isTarget |= declared.has(VariableFlags::Target);
      access.variable = declared.operand("memref");
      // An associate name is declared on what it stands for.
      if (declared.operand("dummy_scope") || declared.has(VariableFlags::HostAssoc) ||
          access.variable.isArgument())
        return true;
    } else if (isa<fir::AllocaOp, fir::AllocMemOp, fir::AddrOfOp>(op)) {
      access.variable = value;
      return true;
    } else if (const auto step = dyn_cast<fir::CoordinateOp>(op)) {
      const std::vector<fir::Coordinate> path = step.getIndices();
      for (auto part = path.rbegin(); part != path.rend(); ++part) {
        access.isElement |= static_cast<bool>(part->value);
        access.fields.push_back(part->value ? -1 : part->field);
      }
    } else if (isa<fir::ArrayCoorOp>(op)) {
      access.isElement = true;
    } else if (!isa<fir::BoxAddrOp, fir::EmboxOp, fir::ReboxOp>(op) &&
               !(box && isa<fir::LoadOp>(op))) {
      return false;
    }
    // A slice may pick a component without saying so in the path.
    if (const Value slice =
            isa<fir::ArrayCoorOp, fir::EmboxOp, fir::ReboxOp>(op) && !op->getOperandGroup(2).empty()
                ? op->getOperandGroup(2)[0]
                : Value())
      if (!slice.getDefiningOp() || !slice.getDefiningOp()->getOperandGroup(1).empty())
        access.fields.push_back(-1);
    value = op->getOperand(0);
  }
}

bool isSameVariable(Value first, Value second) {
  const auto left = first.getDefiningOp<fir::AddrOfOp>(),
             right = second.getDefiningOp<fir::AddrOfOp>();
  return first == second || (left && right && left.getSymbol() == right.getSymbol());
}

bool mayOverlap(const Access &first, const Access &second) {
  if (first.isThroughPointer || second.isThroughPointer)
    return (first.isThroughPointer || first.isTarget) &&
           (second.isThroughPointer || second.isTarget);
  if (!isSameVariable(first.variable, second.variable))
    return first.isTarget && second.isTarget;
  const auto [left, right] = std::mismatch(first.fields.rbegin(), first.fields.rend(),
                                           second.fields.rbegin(), second.fields.rend());
  return left == first.fields.rend() || right == second.fields.rend() || *left < 0 || *right < 0;
}

class Analysis {
public:
  Analysis(fir::DoLoopOp loop, Value variable) : loop(loop), variable(variable) {}

  bool run();

private:
  bool collect(Block *block);
  bool isInvariant(Value value) const;
  bool isCounter(Value value) const;
  bool isSame(Value first, Value second) const;
  bool movesWithCounter(Value address) const;

  fir::DoLoopOp loop;
  Value variable;
  std::vector<Access> accesses;
};

bool Analysis::collect(Block *block) {
  constexpr size_t mostAccesses = 200;
  for (Operation *op : *block) {
    if (isa<fir::LoadOp, fir::StoreOp>(op)) {
      const Value address = op->getOperands().back();
      // Descriptors are only read, since none is stored.
      if (isa<fir::BaseBoxType>(fir::getPointeeType(address.getType()))) {
        if (isa<fir::StoreOp>(op))
          return false;
        continue;
      }
      if (!trace(accesses.emplace_back(Access{address, isa<fir::StoreOp>(op)})) ||
          accesses.size() > mostAccesses)
        return false;
    } else if (isa<fir::IfOp>(op)) {
      for (Region &arm : op->getRegions())
        if (!arm.empty() && !collect(arm.front()))
          return false;
    } else if (!op->has(Trait::Pure | Trait::Terminator) &&
               !isa<fir::NoReassocOp, fir::ArrayCoorOp, fir::ConvertOp, fir::BoxAddrOp,
                    fir::BoxDimsOp>(op)) {
      return false;
    }
  }
  return true;
}

bool Analysis::isInvariant(Value value) const {
  Operation *op = value.getDefiningOp();
  if (!loop->contains(value.getParentBlock()->getParentOp()))
    return true;
  if (!op || !op->getRegions().empty())
    return false;
  if (isa<fir::LoadOp>(op) && !isa<fir::BaseBoxType>(value.getType())) {
    const Access &read = *std::ranges::find(accesses, op->getOperand(0), &Access::address);
    if (std::ranges::any_of(accesses, [&](const Access &other) {
          return other.isWrite && mayOverlap(read, other);
        }))
      return false;
  }
  return std::ranges::all_of(op->getUses(), [&](const Use &use) { return isInvariant(use.get()); });
}

/// Whether it has a different value in each iteration.
bool Analysis::isCounter(Value value) const {
  Operation *op = value.getDefiningOp();
  if (value == loop.getInductionVar() || !op || !loop->contains(op))
    return value == loop.getInductionVar();
  if (isa<fir::LoadOp, fir::ConvertOp>(op))
    return isa<fir::LoadOp>(op) ? op->getOperand(0) == variable : isCounter(op->getOperand(0));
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
  if (!collect(loop.getBody()))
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

bool hasIndependentIterations(fir::DoLoopOp loop, Value variable) {
  return Analysis(loop, variable).run();
}

} // namespace abies
