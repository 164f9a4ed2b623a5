// Makes `a = [a, x]` grow `a` where it is. flang builds the right side in a temporary:
//
//   fir.call @_FortranAInitArrayConstructorVector(%state, %temporary, ...)
//   fir.call @_FortranAPushArrayConstructorValue(%state, <the whole of a>)
//   fir.call @_FortranAPushArrayConstructorValue(%state, %x)
//   %value = hlfir.as_expr <the temporary> move %true
//   hlfir.assign %value to %a realloc
#include "analysis/Aliasing.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

using namespace hlfir;

/// The allocatable whose whole value a descriptor gives, or null.
Value findWholeVariable(Value descriptor) {
  descriptor = stripConversions(descriptor);
  if (const auto box = descriptor.getDefiningOp<fir::EmboxOp>(); box && !box.operand("slice"))
    if (const auto address = box.operand("memref").getDefiningOp<fir::BoxAddrOp>())
      descriptor = address->getOperand(0);
  const auto load = descriptor.getDefiningOp<fir::LoadOp>();
  return load ? load.operand("memref") : Value();
}

/// The calls that add values, in order. Empty if one is in a loop.
SmallVector<Operation *> findPushes(Operation *start) {
  SmallVector<Operation *> pushes;
  for (Operation *user : getUsers(start->getOperand(0))) {
    if (user->getBlock() != start->getBlock())
      return {};
    if (user != start)
      pushes.push_back(user);
  }
  std::ranges::sort(pushes, [](Operation *one, Operation *other) { return one->isBefore(other); });
  return pushes;
}

/// The assignment that alone takes the constructor's value, or null.
AssignOp findAssignment(Operation *lastPush, Value temporary, Operation *allocation) {
  Operation *op = lastPush;
  while (op && !(isa<AsExprOp>(op) && cast<AsExprOp>(op).isMove()))
    op = op->getNext();
  const Value root = op ? findPlace(op->getResult()).root : Value();
  if (!root || (root != temporary && root.getDefiningOp() != allocation))
    return {};
  SmallVector<Operation *> users;
  std::ranges::copy_if(getUsers(op->getResult()), std::back_inserter(users),
                       [](Operation *user) { return !isa<DestroyOp>(user); });
  const bool isAssigned = users.size() == 1 && users[0]->getBlock() == op->getBlock();
  return isAssigned ? dyn_cast<AssignOp>(users[0]) : AssignOp();
}

/// The store that gives a constructor's temporary its first descriptor.
Operation *findFirstStore(Operation *start, Value temporary) {
  Operation *op = start;
  while (op && !(isa<fir::StoreOp>(op) && op->getOperand(1) == temporary))
    op = op->getPrevious();
  return op;
}

void appendInPlace(FunctionScope &scope, Operation *start) {
  const SmallVector<Operation *> pushes = findPushes(start);
  const Value temporary = stripConversions(start->getOperand(1));
  Operation *store = findFirstStore(start, temporary);
  if (pushes.size() != 2 || !store ||
      !flang::callsRuntime(pushes[0], "_FortranAPushArrayConstructorValue"))
    return;
  Operation *allocation = findPlace(store->getOperand(0)).root.getDefiningOp();
  const AssignOp assignment = findAssignment(pushes[1], temporary, allocation);
  const Value array = findWholeVariable(pushes[0]->getOperand(1));
  if (!assignment || !assignment.hasAttr("realloc") || assignment.operand("lhs") != array ||
      isString(array) || getElementType(array) != getElementType(temporary))
    return;
  const TypeFacts::Record facts = scope.types.describe(array.getType());
  if (facts.hasFinalizer || facts.hasDefinedAssignment ||
      !scope.allows("append to an array", assignment))
    return;

  FirBuilder b(scope, pushes[1]);
  Value added = pushes[1]->getOperand(1);
  if (!isa<fir::BaseBoxType>(added.getType()))
    added = getDescriptor(
        b, b.convert(stripConversions(added), fir::ReferenceType::get(getElementType(array))));
  b.call("abies_append", {array, added});
  Operation *value = assignment.operand("rhs").getDefiningOp();
  eraseExpression(value);
  for (Operation *op : {pushes[1], pushes[0], start, store})
    op->erase();
}

void appendAllInPlace(FunctionScope &scope) {
  for (const fir::CallOp call : collect<fir::CallOp>(scope.function))
    if (isLive(call) && flang::callsRuntime(call, "_FortranAInitArrayConstructorVector"))
      appendInPlace(scope, call);
}

} // namespace

constinit const Pass appendInPlacePass = {
    .name = "append-in-place",
    .summary = "Makes `a = [a, x]` grow the array instead of copying it.",
    .run = runOnFunctions<appendAllInPlace>,
};

} // namespace abies
