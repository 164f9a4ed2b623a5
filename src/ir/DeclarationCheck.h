// The half of verification that looks at one operation alone.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// Whether the operands, results, attributes, regions, successors and place of `op` are what its
/// OpDef says. Once they are, the typed accessors are safe to use.
bool checkAgainstDeclaration(Operation *op);

} // namespace abies
