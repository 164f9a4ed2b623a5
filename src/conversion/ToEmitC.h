// The whole translation of FIR and the standard dialects to EmitC, as a pass.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

extern const Pass convertToEmitCPass;

} // namespace abies
