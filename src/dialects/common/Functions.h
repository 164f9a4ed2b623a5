// The rules that functions and calls have in common across dialects.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// Checks the entry block, `arg_attrs` and `res_attrs` against `function_type`.
bool verifyFunctionLike(Operation *function);

/// Checks a call's operands and results against the type of its callee.
bool verifyCallTypes(Operation *call, FunctionType callee);

} // namespace abies
