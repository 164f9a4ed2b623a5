// Tells the runtime what each procedure owns, so that a guarded call can free it when the Fortran
// stops: see "abies_guard.h".
//
// Local allocatables and records are held from the procedure's entry to its exits, and are kept in
// a state that can be freed all that time. Storage on the heap is held until it is released.
#include "analysis/Aliasing.h"
#include "flang/Names.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

using flang::callsRuntime;

/// The operations that use a variable or storage, directly or through the views that keep its
/// first address. `isRead` follows a variable's descriptor to the storage that it holds.
void findUses(Value value, bool isRead, SmallVector<const Use *> &uses) {
  for (const Use *use : value.getUses()) {
    Operation *user = use->getOwner();
    const bool isView =
        isa<fir::DeclareOp, fir::ConvertOp, fir::BoxAddrOp, fir::EmboxOp, fir::ReboxOp>(user) ||
        (isRead && isa<fir::LoadOp>(user) && hlfir::isBoxAddressType(value.getType()));
    if (isView && use->getOperandIndex() == 0)
      findUses(user->getResult(), isRead, uses);
    else
      uses.push_back(use);
  }
}

SmallVector<const Use *> findUses(Value value, bool isRead) {
  SmallVector<const Use *> uses;
  findUses(value, isRead, uses);
  return uses;
}

/// Whether storage is freed here, or passes to a variable.
bool endsOwnership(const Use *use) {
  Operation *user = use->getOwner();
  if (use->getOperandIndex() == 0)
    return isa<fir::FreeMemOp>(user) || callsRuntime(user, "abies_release_unless_buffer");
  const flang::RuntimeFunction *callee = flang::findRuntimeCallee(user);
  return use->getOperandIndex() == 1 && callee &&
         (callee->name == "abies_assign_moved" || callee->name == "abies_adopt");
}

/// A descriptor of new storage, as one row of elements.
Value describeElements(FirBuilder &b, fir::AllocMemOp allocation) {
  Value count = b.index(1);
  for (const int64_t extent : hlfir::getFortranShape(allocation.result().getType()))
    count = extent < 0 ? count : b.mul(count, b.index(extent));
  for (const Value extent : allocation->getOperandGroup(1))
    count = b.mul(count, extent);
  const Type row = fir::SequenceType::get({fir::SequenceType::kUnknownExtent},
                                          fir::unwrapSequence(allocation.getInType()));
  const Value first = b.convert(allocation.result(), fir::ReferenceType::get(row));
  return b.create<fir::EmboxOp>({fir::BoxType::get(row)}, {first, b.shape({count})}).result();
}

class Holder {
public:
  explicit Holder(FunctionScope &scope) : scope(scope) {}

  void run();

private:
  void holdVariable(fir::AllocaOp variable);
  void holdRecords(fir::AllocaOp records);
  void holdStorage(Operation *allocation);
  void letGoAtExits(Value variable);
  FirBuilder after(Operation *op) { return FirBuilder(scope, op->getNext()); }

  FunctionScope &scope;
  std::vector<func::ReturnOp> exits;
};

void Holder::letGoAtExits(Value variable) {
  for (const func::ReturnOp exit : exits) {
    // A result is built in the caller's storage if its load is the variable's last use.
    Operation *load = exit->getOperands().empty() ? nullptr : exit->getOperand(0).getDefiningOp();
    const bool isResult = isa<fir::LoadOp>(load) && load->getBlock() == exit->getBlock() &&
                          findPlace(load->getOperand(0)).root == variable;
    FirBuilder(scope, isResult ? load : exit).call("abies_let_go", {variable});
  }
}

void Holder::holdVariable(fir::AllocaOp variable) {
  const auto name = variable.attr<StringAttr>("uniq_name");
  const bool isNamed = name && flang::isMangled(name.getValue());
  bool isReleased = false, isResult = false;
  for (const Use *use : findUses(variable.result(), true)) {
    Operation *user = use->getOwner();
    isResult |= isa<fir::SaveResultOp>(user);
    if (isNamed || !endsOwnership(use))
      continue;
    // flang leaves the old address in a temporary's descriptor.
    FirBuilder b = after(user);
    b.call("abies_disown", {variable.result(), hlfir::getAddress(b, variable.result())});
    isReleased = true;
  }
  if (!isNamed && !isReleased)
    return;
  FirBuilder b = after(variable);
  b.call("abies_hold_variable", {variable.result(), b.boolean(isNamed || isResult)});
  letGoAtExits(variable.result());
}

void Holder::holdRecords(fir::AllocaOp records) {
  // Such a record is copied as bytes only to move it.
  for (const Use *use : findUses(records.result(), false)) {
    if (!isa<fir::CopyOp>(use->getOwner()) || use->getOperandIndex() != 0)
      continue;
    FirBuilder b = after(use->getOwner());
    b.call("abies_clear_records", {hlfir::getDescriptor(b, records.result())});
  }
  FirBuilder b = after(records);
  b.call("abies_hold_records", {hlfir::getDescriptor(b, records.result())});
  letGoAtExits(records.result());
}

void Holder::holdStorage(Operation *allocation) {
  const Value storage = allocation->getResult();
  SmallVector<const Use *> ends;
  std::ranges::copy_if(findUses(storage, false), std::back_inserter(ends), endsOwnership);
  const auto mayStop = [](Operation *op) {
    return !collectAny<fir::CallOp, fir::DispatchOp>(op).empty();
  };
  Operation *next = allocation->getNext();
  while (!ends.empty() && next && next != ends[0]->getOwner() && !mayStop(next))
    next = next->getNext();
  if (ends.empty() || (ends.size() == 1 && next == ends[0]->getOwner()))
    return;

  FirBuilder b = after(allocation);
  const bool holdsRecords =
      isa<fir::AllocMemOp>(allocation) && scope.types.describe(storage.getType()).ownsStorage;
  if (isa<fir::AllocMemOp>(allocation)) {
    b.call("abies_hold_storage", {storage});
    if (holdsRecords)
      b.call("abies_hold_records", {describeElements(b, cast<fir::AllocMemOp>(allocation))});
  } else {
    // The helper may have given the frame's buffer, or the variable's own storage.
    const Value given = stripConversions(allocation->getOperand(0));
    b.call("abies_hold_unless", {storage, hlfir::getAddress(b, given)});
  }
  for (const Use *end : ends)
    for (int hold = 0; hold < 1 + holdsRecords; ++hold)
      FirBuilder(scope, end->getOwner()).call("abies_let_go", {storage});
}

void Holder::run() {
  if (collectAny<fir::CallOp, fir::DispatchOp>(scope.function).empty())
    return;
  exits = collect<func::ReturnOp>(scope.function);
  for (Operation *op : collectAny<fir::AllocaOp, fir::AllocMemOp, fir::CallOp>(scope.function)) {
    const flang::RuntimeFunction *callee = flang::findRuntimeCallee(op);
    if (isa<fir::AllocMemOp>(op) ||
        (callee && (callee->name == "abies_buffer_or_heap" || callee->name == "abies_storage_for")))
      holdStorage(op);
    if (flang::callsRuntime(op, "_FortranAStopStatement") ||
        flang::callsRuntime(op, "_FortranAStopStatementText"))
      FirBuilder(scope, op).call("abies_locate_stop", {});
    const auto local = dyn_cast<fir::AllocaOp>(op);
    if (!local || op->getBlock() != scope.function.getBody().front())
      continue;
    const auto box = dyn_cast<fir::BaseBoxType>(local.getInType());
    if (box && box.isAllocatable() && !box.isAssumedRank())
      holdVariable(local);
    else if (!box && op->getOperands().empty() &&
             scope.types.describe(local.getInType()).ownsStorage)
      holdRecords(local);
  }
}

void holdForGuard(FunctionScope &scope) { Holder(scope).run(); }

} // namespace

constinit const Pass holdForGuardPass = {
    .name = "hold-for-guard",
    .summary = "Registers locals and temporaries, so that a guarded call frees them after a STOP.",
    .run = runOnFunctions<holdForGuard>,
};

} // namespace abies
