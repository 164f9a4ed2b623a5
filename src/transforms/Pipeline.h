// The way from flang's HLFIR to what the lowering takes, for each level of optimization.
#pragma once

#include "abies/transforms/Passes.h"

namespace abies {

/// Runs on a module that holds one module for each file.
extern const Pass programPipeline;

/// Whether a module holds any FIR or HLFIR, and so needs fortranPipeline.
bool needsFortranPipeline(ModuleOp module);

/// Whether the pipeline needs its option `openmp`.
bool usesOpenMP(ModuleOp module);

} // namespace abies
