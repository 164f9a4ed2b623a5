// A check that only `fir.volatile_cast` adds or drops `volatile`, under fir-opt's flag for it.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

extern const Pass strictVolatilePass;

} // namespace abies
