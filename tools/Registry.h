// The dialects and passes that abies-opt and abies-translate know.
#pragma once

#include "abies/conversion/Translation.h"
#include "abies/dialects/AffineOps.h"
#include "abies/dialects/Bufferization.h"
#include "abies/dialects/Complex.h"
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/DLTI.h"
#include "abies/dialects/EmitC.h"
#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"
#include "abies/dialects/HLFIR.h"
#include "abies/dialects/Index.h"
#include "abies/dialects/Math.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/OpenMP.h"
#include "abies/dialects/SCF.h"
#include "abies/dialects/UB.h"
#include "abies/rewrite/Pass.h"
#include "conversion/FuncToEmitC.h"
#include "flang/Import.h"
#include "transforms/AbstractResult.h"
#include "transforms/EmitCPasses.h"
#include "transforms/Passes.h"
#include "transforms/Pipeline.h"
#include "transforms/StrictVolatile.h"
#include "transforms/standard/Passes.h"

namespace abies {

inline constexpr const Dialect *allDialects[] = {
    &builtinDialect, &arith::dialect,  &cf::dialect,     &complex::dialect, &dlti::dialect,
    &emitc::dialect, &fir::dialect,    &func::dialect,   &hlfir::dialect,   &llvm::dialect,
    &math::dialect,  &memref::dialect, &scf::dialect,    &affine::dialect,  &bufferization::dialect,
    &index::dialect, &ub::dialect,     &vector::dialect, &omp::dialect,
};

inline constexpr const Pass *allPasses[] = {
    &abstractResultPass,
    &canonicalizePass,
    &convertFuncToEmitCPass,
    &convertToEmitCPass,
    &csePass,
    &formExpressionsPass,
    &strictVolatilePass,
    &symbolDcePass,
    &wrapFuncInClassPass,
    &flang::importNamesPass,
    &programPipeline,
    &inferArgumentsPass,
    &resolveBindingsPass,
    &importProceduresPass,
    &hideProceduresPass,
    &fortranPipeline,
    &mendRuntimeCallsPass,
    &widenInteger16Pass,
    &bindMpiCallsPass,
    &initializeLocalsPass,
    &trapExceptionsPass,
    &checkPointersPass,
    &checkBoundsPass,
    &checkLoopsPass,
    &storeScalarsPass,
    &markAliasesPass,
    &narrowQuadPass,
    &settleOverflowPass,
    &pinFloatingPointPass,
    &simplifyBoundsPass,
    &expandReductionsPass,
    &expandTransformationalsPass,
    &scheduleAssignmentsPass,
    &fuseElementalsPass,
    &assignInPlacePass,
    &bufferizePass,
    &lowerAssignmentsPass,
    &lowerVariablesPass,
    &raiseDoLoopsPass,
    &hoistDescriptorsPass,
    &unrollShortLoopsPass,
    &interchangeLoopsPass,
    &fuseLoopsPass,
    &tileLoopsPass,
    &unrollAndJamPass,
    &replaceElementsPass,
    &markIndependentLoopsPass,
    &versionLoopsPass,
    &shareDoConcurrentPass,
    &simplifyOpenMPPass,
    &expandOpenMPClausesPass,
    &outlineOpenMPPass,
    &copyThreadprivatePass,
    &lowerOpenMPPass,
    &markSynchronizationPass,
    &promoteToStackPass,
    &reclaimStackPass,
    &limitFramesPass,
    &holdForGuardPass,
    &expandStringIntrinsicsPass,
    &moveTemporariesPass,
    &appendInPlacePass,
    &expandAllocationsPass,
    &specializeTypesPass,
    &lendDescriptorsPass,
    &standardPipeline,
    &lowerAffinePass,
    &lowerIndexPass,
    &lowerParallelPass,
    &lowerVectorsPass,
    &expandMemRefsPass,
    &passPlainPointersPass,
    &raiseMemRefLoopsPass,
    &planArenaPass,
    &addCInterfacesPass,
    &inlinePass,
    &mem2regPass,
    &sccpPass,
    &loopInvariantCodeMotionPass,
    &cfgConversionPass,
    &stripDebugInfoPass,
};

} // namespace abies
