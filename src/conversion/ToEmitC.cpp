
#include "abies/conversion/Translation.h"
#include "abies/dialects/EmitCExtensions.h"

namespace abies {
namespace {

bool convertToEmitC(Operation *op, const PassOptions &) {
  if (op->getAttr(emitc::kC11Attr))
    return true;
  const auto module = cast<ModuleOp>(op);
  const std::vector<ModuleOp> lowered = lowerToEmitC({module}, {});
  if (lowered.empty())
    return false;
  for (Operation *source : *module.getBody())
    source->erase();
  for (Operation *result : *lowered.front().getBody())
    result->moveToEnd(module.getBody());
  module->setDiscardableAttrs(lowered.front()->getDiscardableAttrs());
  return true;
}

} // namespace

constinit const Pass convertToEmitCPass = {
    .name = "convert-to-emitc",
    .summary = "Translates FIR, or what is left of MLIR after bufferization, to EmitC for C11.",
    .run = convertToEmitC,
};

} // namespace abies
