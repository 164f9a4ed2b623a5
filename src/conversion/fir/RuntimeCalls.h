// Calls of flang's runtime interface, as the helpers of "abies_statements.h" and
// "abies_input_output.h" that leave out the arguments which say nothing.
#pragma once

#include "conversion/lowering/CBuilder.h"

namespace abies::lowering {

/// Makes the call, or returns null if those headers do not declare the function. `result` may be
/// null.
Operation *callRuntimeHelper(CBuilder &b, std::string_view function, Type result,
                             ValueRange arguments);

/// Has a call of any other function of the runtime written in the helpers' style: `abies_rt_pack`.
void respellRuntimeCall(emitc::CallOp call);

} // namespace abies::lowering
