// The rules that functions and calls have in common across dialects.
#pragma once

#include "abies/ir/Analysis.h"

namespace abies {

/// Checks the entry block, `arg_attrs` and `res_attrs` against `function_type`.
bool verifyFunctionLike(Operation *function);

/// Checks a call's operands and results against the type of its callee.
bool verifyCallTypes(Operation *call, FunctionType callee);

/// Checks that the `callee` of `call` names a `Function` of the call's type.
template <typename Function, typename Call>
bool verifyDirectCall(Call call, SymbolTables &symbols) {
  const auto name = call.template attr<SymbolRefAttr>("callee");
  const auto callee = dyn_cast<Function>(symbols.lookupNearest(call, name));
  if (!callee)
    return call->emitOpError() << "'" << name.getRoot().getValue()
                               << "' does not reference a valid function";
  return verifyCallTypes(call, callee.getFunctionType());
}

} // namespace abies
