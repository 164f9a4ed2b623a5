// The passes between flang's HLFIR and the lowering to EmitC. Pipeline.cpp puts them in order.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

// program/
extern const Pass inferArgumentsPass, resolveBindingsPass, importProceduresPass, hideProceduresPass;
// calls/
extern const Pass mendRuntimeCallsPass, bindMpiCallsPass;
// scalars/
extern const Pass storeScalarsPass, markAliasesPass, narrowQuadPass, widenInteger16Pass,
    settleOverflowPass, pinFloatingPointPass, simplifyBoundsPass;
// arrays/
extern const Pass expandReductionsPass, expandTransformationalsPass, scheduleAssignmentsPass,
    fuseElementalsPass, assignInPlacePass;
// hlfir/
extern const Pass bufferizePass, lowerAssignmentsPass, lowerVariablesPass;
// strings/
extern const Pass expandStringIntrinsicsPass;
// objects/
extern const Pass moveTemporariesPass, appendInPlacePass, expandAllocationsPass,
    specializeTypesPass, lendDescriptorsPass;
// loops/
extern const Pass raiseDoLoopsPass, hoistDescriptorsPass, unrollShortLoopsPass,
    interchangeLoopsPass, fuseLoopsPass, tileLoopsPass, unrollAndJamPass, replaceElementsPass,
    markIndependentLoopsPass, versionLoopsPass;
// openmp/
extern const Pass shareDoConcurrentPass, simplifyOpenMPPass, expandOpenMPClausesPass,
    outlineOpenMPPass, copyThreadprivatePass, lowerOpenMPPass, markSynchronizationPass;
// checks/
extern const Pass checkBoundsPass, checkPointersPass, checkLoopsPass, initializeLocalsPass,
    trapExceptionsPass;
// memory/
extern const Pass promoteToStackPass, reclaimStackPass, limitFramesPass, holdForGuardPass;

} // namespace abies
