// Moves a value out of a variable that is about to be destroyed, where flang would copy it.
//
//   hlfir.assign %result to %x             %value = hlfir.as_expr %result move %false
//   fir.call @_FortranADestroy(%result)    hlfir.assign %value to %x
//                                          hlfir.destroy %value
//
// Such variables are the results of functions, structure constructors and locals at their last use.
// Types with a finalizer or a defined assignment are left alone, since those would see the change.
#include "analysis/Aliasing.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Temporaries.h"

namespace abies {
namespace {

using namespace hlfir;

bool isCleanup(Operation *op) {
  return isa<fir::FreeMemOp>(op) || flang::callsRuntime(op, "_FortranADestroy") ||
         flang::callsRuntime(op, "_FortranADestroyWithoutFinalization");
}

bool leadsToStorage(Value value) {
  return fir::isAddress(value.getType()) ||
         isa<fir::BaseBoxType, fir::BoxCharType>(value.getType());
}

/// The operations that use a local variable, through any view of it.
struct Uses {
  explicit Uses(Value variable) {
    for (SmallVector<Value> pending = {variable}; !pending.empty();) {
      const Value view = pending.back();
      pending.pop_back();
      for (Operation *user : getUsers(view)) {
        const bool onlyLooks = (user->has(Trait::Pure) && user->getRegions().empty()) ||
                               isa<DeclareOp, fir::LoadOp, fir::EmboxOp, fir::BoxAddrOp>(user);
        if (isCleanup(user))
          cleanups.push_back(user);
        else if (!onlyLooks || (isa<fir::LoadOp>(user) && !isBoxAddressType(view.getType())))
          others.push_back(user);
        for (const Value result : user->getResults())
          if (onlyLooks && leadsToStorage(result))
            pending.push_back(result);
      }
    }
  }

  /// Whether only the cleanups come after `consumer`, and none before.
  bool endWith(Operation *consumer) const {
    const auto comesAfter = [&](Operation *op) {
      const Operation *top = findAncestorIn(op, consumer->getBlock());
      return top && consumer->isBefore(top);
    };
    const auto isDone = [&](Operation *op) {
      return findAncestorIn(op, consumer->getBlock()) && !comesAfter(op);
    };
    return !cleanups.empty() && std::ranges::all_of(cleanups, comesAfter) &&
           std::ranges::all_of(others, isDone);
  }

  SmallVector<Operation *> cleanups, others;
};

/// The local storage that an entity is the whole of: a record, or an allocatable's descriptor.
fir::AllocaOp findWholeLocal(Value entity) {
  while (Operation *op = entity.getDefiningOp()) {
    if (const Declaration variable(op);
        variable && (!hasOneName(variable) || variable.has(fir::VariableFlags::InternalAssoc)))
      return {};
    // flang spells the whole of an allocatable string as its address and its size.
    const bool isWholeString =
        isa<fir::EmboxCharOp>(op) && op->getOperand(1).getDefiningOp<fir::BoxEleSizeOp>();
    const bool isMove = isa<AsExprOp>(op) && cast<AsExprOp>(op).isMove();
    if (!isWholeString && !isMove && !isa<DeclareOp, fir::LoadOp, fir::BoxAddrOp>(op))
      return dyn_cast<fir::AllocaOp>(op);
    entity = op->getOperand(0);
  }
  return {};
}

bool isMovable(FunctionScope &scope, Type type) {
  const TypeFacts::Record facts = scope.types.describe(type);
  return !facts.hasFinalizer && !facts.hasDefinedAssignment && !fir::isVolatile(type);
}

/// `consumer` assigns the record or takes its value.
void moveRecord(FunctionScope &scope, Operation *consumer, fir::AllocaOp local) {
  const Value record = consumer->getOperand(0);
  if (!scope.types.describe(record.getType()).ownsStorage)
    return;
  const Uses uses(local.result());
  if (!uses.endWith(consumer) || uses.cleanups.size() != 1 ||
      std::ranges::count(uses.others, consumer) != 1)
    return;
  Operation *cleanup = uses.cleanups.front();
  const auto copy = dyn_cast<AsExprOp>(consumer);
  const bool isDestroyed =
      copy && std::ranges::any_of(getUsers(copy.result()),
                                  [](Operation *user) { return isa<DestroyOp>(user); });
  const Operation *last = copy ? findLastUse(copy.result()) : consumer;
  if (cleanup->getBlock() != consumer->getBlock() || !last ||
      (!isDestroyed && cleanup->isBefore(last)) ||
      !findPlace(cleanup->getOperand(0)).path.empty() || !scope.allows("move a record", consumer))
    return;

  FirBuilder b(scope, consumer);
  const Type type = ExprType::get({}, local.getInType(), false);
  const Value value = b.create<AsExprOp>({type}, {record, b.boolean(false)}).result();
  if (copy)
    replace(copy, {value});
  else
    consumer->setOperand(0, value);
  if (!isDestroyed)
    FirBuilder(scope, cleanup).create<DestroyOp>({}, {value});
  cleanup->erase();
}

/// `x = f()`, where both are allocatable.
void moveAllocation(FunctionScope &scope, AssignOp assignment, fir::AllocaOp local) {
  const Value to = assignment.operand("lhs"), from = assignment.operand("rhs");
  const auto value = from.getDefiningOp<AsExprOp>();
  if (to.getType() != local.result().getType() || !assignment.hasAttr("realloc") ||
      assignment.hasAttr("keep_lhs_length_if_realloc") || (value && !from.hasOneUse()))
    return;
  const Uses uses(local.result());
  const auto isResult = [](Operation *op) { return isa<fir::SaveResultOp>(op); };
  if (!uses.endWith(assignment) || std::ranges::none_of(uses.others, isResult) ||
      uses.others.size() != 2 || !scope.allows("move a result", assignment))
    return;
  FirBuilder b(scope, assignment);
  releaseComponents(b, to, false);
  b.call("abies_assign_moved", {to, b.load(local.result())});
  assignment->erase();
  if (value)
    value->erase();
  for (Operation *cleanup : uses.cleanups)
    cleanup->erase();
}

void moveTemporaries(FunctionScope &scope) {
  for (Operation *op : collectAny<AssignOp, AsExprOp>(scope.function)) {
    if (!isLive(op) || (isa<AsExprOp>(op) && cast<AsExprOp>(op).isMove()))
      continue;
    const Value source = op->getOperand(0);
    const bool mayOwn = getRank(source) > 0 || !holdsNumbers(source);
    const fir::AllocaOp local = mayOwn ? findWholeLocal(source) : fir::AllocaOp();
    if (!local || !isMovable(scope, local.result().getType()))
      continue;
    const auto box = dyn_cast<fir::BoxType>(local.getInType());
    if (isa<fir::RecordType>(local.getInType()) && isVariable(source))
      moveRecord(scope, op, local);
    else if (box && box.isAllocatable() && isa<AssignOp>(op))
      moveAllocation(scope, cast<AssignOp>(op), local);
  }
}

} // namespace

constinit const Pass moveTemporariesPass = {
    .name = "move-temporaries",
    .summary = "Moves results and constructors into place, instead of copying and freeing them.",
    .run = runOnFunctions<moveTemporaries>,
};

} // namespace abies
