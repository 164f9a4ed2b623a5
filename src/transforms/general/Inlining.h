// Replaces a call with a copy of its callee's body.
#pragma once

#include "abies/dialects/Func.h"

namespace abies {

/// A body with several blocks fits only directly in a function.
bool canInline(Operation *call, func::FuncOp callee);
void inlineCall(Operation *call, func::FuncOp callee);

} // namespace abies
