// Lets a call read the descriptor of a polymorphic allocatable where it lies. flang passes a copy
// that differs only in its attribute, which no procedure looks at.
#include "analysis/Effects.h"
#include "flang/Runtime.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

/// The one call of the program's own that uses a descriptor, under any declared type, or null.
Operation *findOnlyCall(Value descriptor) {
  Operation *call = nullptr;
  for (Operation *user : getUsers(descriptor)) {
    if (isa<fir::ConvertOp>(user) && isa<fir::ClassType>(user->getResult().getType()))
      user = findOnlyCall(user->getResult());
    if (!isa<fir::CallOp, fir::DispatchOp>(user) || flang::isLibraryCall(user) ||
        (call && user != call))
      return nullptr;
    call = user;
  }
  return call;
}

void lendDescriptors(FunctionScope &scope) {
  for (const fir::ReboxOp copy : collect<fir::ReboxOp>(scope.function)) {
    const auto load = copy.operand("box").getDefiningOp<fir::LoadOp>();
    const auto from = dyn_cast<fir::ClassType>(copy.operand("box").getType()),
               to = dyn_cast<fir::ClassType>(copy.result().getType());
    if (!load || !from || !to || !from.isAllocatable() || to.isAllocatable() || to.isPointer() ||
        copy->getOperands().size() != 1 || !isa<fir::RecordType>(to.getDescribedType()) ||
        from.getDescribedType() != to.getDescribedType())
      continue;
    Operation *call = findOnlyCall(copy.result());
    if (call && call->getBlock() == load->getBlock() &&
        !Effects(load, call->getNext())
             .mayWrite(Access(load.operand("memref"), true, false, false)) &&
        scope.allows("lend a descriptor", copy))
      copy->setAttr(kLendsDescriptorAttr, UnitAttr::get(copy->getContext()));
  }
}

} // namespace

constinit const Pass lendDescriptorsPass = {
    .name = "lend-descriptors",
    .summary = "Passes the descriptor of a polymorphic allocatable instead of a copy of it.",
    .run = runOnFunctions<lendDescriptors>,
};

} // namespace abies
