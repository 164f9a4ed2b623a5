// Names for the values that the source does not name, made from the variables and procedures that
// they come from or go to.
#pragma once

#include "abies/dialects/FIR.h"

namespace abies::lowering {

/// The variable or component that a value is read or computed from, or empty.
std::string findSourceName(Value value);

/// A name for the storage at a temporary's address: `x_values`, `area_result`, `mask`.
std::string nameTemporary(Value address);

/// A name for the result of a fir.if or an scf.if.
std::string nameChoice(Value result);

} // namespace abies::lowering
