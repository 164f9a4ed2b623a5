// The dialects and passes that abies-opt and abies-translate know.
#pragma once

#include "abies/dialects/Complex.h"
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/DLTI.h"
#include "abies/dialects/EmitC.h"
#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"
#include "abies/dialects/Math.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/SCF.h"
#include "abies/rewrite/Pass.h"
#include "conversion/FuncToEmitC.h"
#include "conversion/ToEmitC.h"
#include "transforms/AbstractResult.h"
#include "transforms/EmitCPasses.h"
#include "transforms/StrictVolatile.h"

namespace abies {

inline constexpr const Dialect *allDialects[] = {
    &builtinDialect, &arith::dialect, &cf::dialect,     &complex::dialect,
    &dlti::dialect,  &emitc::dialect, &fir::dialect,    &func::dialect,
    &llvm::dialect,  &math::dialect,  &memref::dialect, &scf::dialect,
};

inline constexpr const Pass *allPasses[] = {
    &abstractResultPass, &canonicalizePass, &convertFuncToEmitCPass,
    &convertToEmitCPass, &csePass,          &formExpressionsPass,
    &strictVolatilePass, &symbolDcePass,    &wrapFuncInClassPass,
};

} // namespace abies
