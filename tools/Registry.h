// The dialects and passes that abies-opt and abies-translate know.
#pragma once

#include "abies/dialects/EmitC.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/SCF.h"
#include "abies/rewrite/Pass.h"
#include "conversion/FuncToEmitC.h"

namespace abies {

inline constexpr const Dialect *allDialects[] = {
    &builtinDialect,
    &emitc::dialect,
    &memref::dialect,
    &scf::dialect,
};

inline constexpr const Pass *allPasses[] = {
    &canonicalizePass,
    &convertFuncToEmitCPass,
    &csePass,
    &symbolDcePass,
};

} // namespace abies
