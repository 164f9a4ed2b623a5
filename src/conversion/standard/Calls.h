// Calls, by the conventions of Signature.h.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// Calls `procedure` if it is not null, or else the `abies_procedure` `pointer`, and defines the
/// results of `op`.
void emitCall(FunctionLowering &lowering, Operation *op, const Procedure *procedure, Value pointer,
              Language language, ValueRange arguments);

/// The `abies_procedure` for a symbol; null, with an error, if it has no address.
Value getProcedureAddress(FunctionLowering &lowering, Operation *user, StringAttr symbol);

} // namespace abies::lowering
