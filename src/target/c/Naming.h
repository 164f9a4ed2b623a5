// Names for values, made from the operations that compute them.
#pragma once

#include "abies/dialects/EmitCExtensions.h"

namespace abies::c {

std::string_view textOf(Operation *op, std::string_view attribute);

/// The name of the function or data that an operation refers to, or empty.
std::string_view getReferencedName(Operation *op);

/// A name for a value, made from what it is. `names` has those given so far, by value number.
std::string describe(Value value, List<std::string> names);

} // namespace abies::c
