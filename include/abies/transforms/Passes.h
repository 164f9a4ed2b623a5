// The pipelines that precede the conversion to EmitC, and the passes that suit any IR of the
// dialects that Abies has. `abies-opt --help` lists the options of each.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

/// Each stands for a list of passes: for HLFIR and FIR, and for the standard dialects.
extern const Pass fortranPipeline, standardPipeline;

extern const Pass inlinePass, mem2regPass, sccpPass, loopInvariantCodeMotionPass, cfgConversionPass,
    lowerAffinePass, stripDebugInfoPass;

} // namespace abies
