// What the rules count on that the verifier, like flang's, lets pass.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// Whether a rule can be given the operation. If not, it has been refused.
bool checkPreconditions(FunctionLowering &lowering, Operation *op);

/// Whether a value of type `given` can stand where `user` needs `wanted`. If not, `user` has been
/// refused.
bool checkFits(FunctionLowering &lowering, Operation *user, Type given, Type wanted);

} // namespace abies::lowering
