// Calls, by the conventions of Signature.h.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// Calls `procedure` if it is not null, or else `pointer`, and defines the results of `op`. The
/// pointer is an `abies_procedure`, or a type's description for markBindingCall. Null on failure.
Operation *emitCall(FunctionLowering &lowering, Operation *op, const Procedure *procedure,
                    Value pointer, Language language, ValueRange arguments);

/// The `abies_procedure` for a symbol; null, with an error, if it has no address.
Value getProcedureAddress(FunctionLowering &lowering, Operation *user, StringAttr symbol);

/// The runtime cannot know a final procedure's argument types, nor those of its other callbacks.
/// This function has the type that the runtime calls, and calls `procedure` with its own.
emitc::FuncOp makeRuntimeAdapter(const Procedure &procedure, CBuilder &b);

} // namespace abies::lowering
