// The func dialect to EmitC, as MLIR's pass of the same name does it.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

extern const Pass convertFuncToEmitCPass;

} // namespace abies
