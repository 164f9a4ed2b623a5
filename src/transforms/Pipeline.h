// The way from flang's HLFIR to what the lowering takes, for each level of optimization.
#pragma once

#include "abies/transforms/Passes.h"

namespace abies {

/// Whether a module holds any FIR or HLFIR, and so needs fortranPipeline.
bool needsFortranPipeline(ModuleOp module);

/// Whether the pipeline needs its option `openmp`.
bool usesOpenMP(ModuleOp module);

} // namespace abies
