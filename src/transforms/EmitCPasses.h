// The passes of MLIR's EmitC dialect, for modules that abies-translate is to emit.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

extern const Pass formExpressionsPass, wrapFuncInClassPass;

} // namespace abies
