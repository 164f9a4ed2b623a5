// Control flow that more than one family of operations builds.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

void emitBranch(CBuilder &b, Block *target);

/// Branches to `target` if the condition holds, and otherwise goes on in a new block. That is the
/// next one, unless it is to stand before a later block of the source.
void emitBranchIf(FunctionLowering &lowering, Value condition, Block *target,
                  const Block *before = nullptr);

/// The first target is the default, and each other has a value.
void emitSwitch(CBuilder &b, Value selector, List<int64_t> values, List<Block *> targets);

/// Lowers an operation whose condition picks one of two single-block regions, each of which yields
/// its results. The second may be empty.
void lowerConditional(FunctionLowering &lowering, Operation *op);

/// Builds an `emitc.loop` from what the callbacks emit.
emitc::LoopOp emitLoop(CBuilder &b, FunctionRef<Value()> test, FunctionRef<void()> body,
                       FunctionRef<void()> step);

} // namespace abies::lowering
