// flang spells out padding, joining and comparing strings as loops over characters. These recognize
// those loops and write each as one call. They return false, having built nothing that is used, for
// any other operation.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

bool lowerCharacterLoop(FunctionLowering &lowering, fir::DoLoopOp loop);

/// The choice of which string's tail is compared with blanks.
bool lowerPaddedComparison(FunctionLowering &lowering, fir::IfOp choice);

} // namespace abies::lowering
