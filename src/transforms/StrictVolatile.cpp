// Finds the conversions and descriptors that silently add or drop `volatile`.
#include "transforms/StrictVolatile.h"

#include "abies/dialects/FIR.h"
#include "abies/dialects/LLVM.h"

namespace abies {

namespace {

/// The forms in which an address goes to the runtime, which say nothing of what is there.
bool isUntyped(Type type) {
  if (const auto reference = dyn_cast<fir::ReferenceType>(type))
    type = reference.getElementType();
  const auto box = dyn_cast<fir::BoxType>(type);
  return box && isa<NoneType>(box.getElementType());
}

bool keepsVolatility(Operation *op) {
  if (!isa<fir::ConvertOp, fir::EmboxOp>(op))
    return true;
  const Type from = op->getOperand(0).getType(), to = op->getResult().getType();
  if (fir::isVolatile(from) == fir::isVolatile(to))
    return true;
  if (isa<fir::EmboxOp>(op))
    return op->emitOpError() << "cannot convert between volatile and non-volatile types: " << from
                             << " " << to;
  if (fir::isAnyInteger(to) || isa<llvm::LLVMPointerType>(to) || isUntyped(to))
    return true;
  return op->emitOpError() << "this conversion does not preserve volatility: " << from << " / "
                           << to;
}

bool checkVolatility(Operation *root, const PassOptions &) {
  bool succeeded = true;
  root->walk([&](Operation *op) { succeeded &= keepsVolatility(op); });
  return succeeded;
}

} // namespace

constinit const Pass strictVolatilePass = {
    .name = "strict-fir-volatile-verifier",
    .summary = "Fails if fir.convert or fir.embox adds or drops volatile.",
    .anchor = {},
    .run = checkVolatility,
};

} // namespace abies
