#include "transforms/Accesses.h"

#include "transforms/PreparedOps.h"
#include "transforms/SharedStorage.h"

namespace abies {
namespace {

using fir::VariableFlags;

/// These keep each question cheap in a function of any size.
constexpr size_t mostAccesses = 200, mostOperations = 2000, mostComparisons = 500;

constexpr int32_t subscript = -1, unknownStep = -2;

bool isSameVariable(Value first, Value second) {
  const auto left = first.getDefiningOp<fir::AddrOfOp>(),
             right = second.getDefiningOp<fir::AddrOfOp>();
  return first == second || (left && right && left.getSymbol() == right.getSymbol());
}

bool isDescriptorAddress(Value address) {
  return isa<fir::BaseBoxType>(fir::getPointeeType(address.getType()));
}

/// A slice may pick a component without saying so in the path.
bool mayPickComponent(Operation *op) {
  if (!isa<fir::ArrayCoorOp, fir::EmboxOp, fir::ReboxOp>(op) || op->getOperandGroup(2).empty())
    return false;
  const Operation *slice = op->getOperandGroup(2)[0].getDefiningOp();
  return !slice || !slice->getOperandGroup(1).empty();
}

/// A function of the C library that flang calls for an intrinsic, such as `cexp`.
bool isLibraryFunction(Operation *op) {
  const auto call = dyn_cast<fir::CallOp>(op);
  if (!call || !call.getCallee() || call.getCallee().getValue().starts_with("_Q") ||
      call.has(fir::ProcedureFlags::BindC) || call->getResults().size() != 1 ||
      call.getArguments().empty())
    return false;
  return std::ranges::all_of(call->getUses(), [](const Use &use) {
    return isa<FloatType, ComplexType>(use.get().getType());
  });
}

class Comparison {
public:
  explicit Comparison(FunctionRef<bool(Value, Value)> areAlike) : areAlike(areAlike) {}

  bool isSame(Value first, Value second);

private:
  FunctionRef<bool(Value, Value)> areAlike;
  size_t steps = 0;
};

/// Whether only this function's stores can change a variable: it is local and never
/// given to anything else.
bool isOutOfReach(Value address) {
  const auto declared = address.getDefiningOp<fir::DeclareOp>();
  if (!declared || !isa<IntegerType>(fir::getPointeeType(address.getType())) ||
      declared.has(VariableFlags::Target) || declared.has(VariableFlags::Volatile) ||
      declared.has(VariableFlags::Asynchronous))
    return false;
  size_t count = 0;
  for (const Use *use : address.getUses())
    if (!isa<fir::LoadOp, fir::StoreOp>(use->getOwner()) || ++count > mostAccesses ||
        use->getOwner()->getOperands().back() != address)
      return false;
  return declared.operand("memref").getDefiningOp<fir::AllocaOp>() &&
         declared.operand("memref").hasOneUse();
}

/// Whether two loads of one address give the same value.
bool isUnchangedBetween(fir::LoadOp first, fir::LoadOp second) {
  if (first->getBlock() != second->getBlock())
    return false;
  if (second->isBefore(first))
    std::swap(first, second);
  Accesses between;
  if (between.add(first, second))
    return between.leaveAlone(first);
  if (!isOutOfReach(first.operand("memref")))
    return false;
  for (const Use *use : first.operand("memref").getUses()) {
    Operation *top = findAncestorIn(use->getOwner(), first->getBlock());
    if (isa<fir::StoreOp>(use->getOwner()) && top && first->isBefore(top) && top->isBefore(second))
      return false;
  }
  return true;
}

bool Comparison::isSame(Value first, Value second) {
  if (first == second || (areAlike && areAlike(first, second)))
    return true;
  Operation *left = first.getDefiningOp(), *right = second.getDefiningOp();
  if (!left || !right || &left->getDef() != &right->getDef() || ++steps > mostComparisons ||
      first.getIndex() != second.getIndex() || first.getType() != second.getType() ||
      !std::ranges::equal(left->getProperties(), right->getProperties()))
    return false;
  if (isa<fir::LoadOp>(left)
          ? !isUnchangedBetween(cast<fir::LoadOp>(left), cast<fir::LoadOp>(right))
          : !isComputation(left))
    return false;
  return std::ranges::equal(left->getUses(), right->getUses(),
                            [&](const Use &a, const Use &b) { return isSame(a.get(), b.get()); });
}

} // namespace

bool trace(Access &access) {
  for (Value value = access.address;;) {
    Operation *op = value.getDefiningOp();
    const auto box = dyn_cast<fir::BaseBoxType>(value.getType());
    access.isThroughPointer |= isa<fir::PointerType>(value.getType()) || (box && box.isPointer());
    if (const auto declared = dyn_cast<fir::DeclareOp>(op)) {
      if (sharesStorage(declared) || declared.has(VariableFlags::Volatile) ||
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
        access.fields.push_back(part->value ? subscript : part->field);
      }
    } else if (isa<fir::ArrayCoorOp>(op)) {
      access.isElement = true;
    } else if (isa<fir::BoxAddrOp, fir::EmboxOp, fir::ReboxOp, fir::ConvertOp>(op)) {
      const Type source = op->getOperand(0).getType();
      if (!fir::getReferencedType(source))
        return false;
      // The fields of a type and of its parent are numbered apart.
      if (fir::getScalarType(source) != fir::getScalarType(value.getType()))
        access.fields.push_back(unknownStep);
    } else if (!isa<prepared::StorageOp>(op) && !(box && isa<fir::LoadOp>(op))) {
      return false;
    }
    if (mayPickComponent(op))
      access.fields.push_back(unknownStep);
    value = op->getOperand(0);
  }
}

bool mayOverlap(const Access &first, const Access &second) {
  if (first.isThroughPointer || second.isThroughPointer)
    return (first.isThroughPointer || first.isTarget) &&
           (second.isThroughPointer || second.isTarget);
  if (!isSameVariable(first.variable, second.variable))
    return first.isTarget && second.isTarget;
  const auto [left, right] = std::mismatch(
      first.fields.rbegin(), first.fields.rend(), second.fields.rbegin(), second.fields.rend(),
      [](int32_t one, int32_t other) { return one == other && one != unknownStep; });
  return left == first.fields.rend() || right == second.fields.rend() || *left < 0 || *right < 0;
}

bool Accesses::addPlace(Value address, bool isWrite) {
  return trace(list.emplace_back(Access{address, isWrite})) && list.size() <= mostAccesses;
}

bool Accesses::add(Operation *op) {
  if (isa<fir::LoadOp, fir::StoreOp>(op)) {
    const Value address = op->getOperands().back();
    const bool isWrite = isa<fir::StoreOp>(op);
    // A record may hold descriptors.
    writesDescriptor |= isWrite && isa<fir::BaseBoxType, fir::RecordType, TupleType>(
                                       fir::unwrapSequence(op->getOperand(0).getType()));
    return (isDescriptorAddress(address) && !isWrite) || addPlace(address, isWrite);
  }
  if (isa<fir::FreeMemOp>(op))
    return addPlace(op->getOperand(0), true);
  if (const auto product = dyn_cast<prepared::ProductOp>(op))
    return addPlace(product.operand("product"), true) && addPlace(product.operand("left"), false) &&
           addPlace(product.operand("right"), false);
  if (isa<fir::IfOp, fir::DoLoopOp>(op))
    return std::ranges::all_of(op->getRegions(), [&](const Region &region) {
      return region.empty() || add(region.front()->front(), nullptr);
    });
  return isComputation(op) || op->has(Trait::Terminator | Trait::Allocates) ||
         isLibraryFunction(op);
}

bool Accesses::add(Operation *first, const Operation *end) {
  size_t count = 0;
  for (Operation *op = first; op != end; op = op->getNext())
    if (!op || ++count > mostOperations || !add(op))
      return false;
  return true;
}

bool Accesses::mayWrite(const Access &place) const {
  return std::ranges::any_of(
      list, [&](const Access &other) { return other.isWrite && mayOverlap(place, other); });
}

bool Accesses::leaveAlone(fir::LoadOp load) const {
  Access read = {load.operand("memref")};
  if (isDescriptorAddress(read.address) && !writesDescriptor)
    return !fir::isVolatile(read.address.getType());
  return trace(read) && !mayWrite(read);
}

bool isSameValue(Value first, Value second, FunctionRef<bool(Value, Value)> areAlike) {
  return Comparison(areAlike).isSame(first, second);
}

Operation *findAncestorIn(Operation *op, const Block *block) {
  while (op && op->getBlock() != block)
    op = op->getParentOp();
  return op;
}

bool hoistBefore(Value value, Operation *position) {
  Operation *op = value.getDefiningOp();
  Operation *top =
      findAncestorIn(op ? op : value.getParentBlock()->getParentOp(), position->getBlock());
  if (!top || (top != position && top->isBefore(position)))
    return true;
  if (const auto load = dyn_cast<fir::LoadOp>(op)) {
    Accesses passed;
    if (op != top || !passed.add(position, op) || !passed.leaveAlone(load))
      return false;
  } else if (!op || !isComputation(op)) {
    return false;
  }
  for (const Value operand : op->getOperands())
    if (!hoistBefore(operand, position))
      return false;
  op->moveBefore(position);
  return true;
}

} // namespace abies
