// Variables that are names for the same storage: by EQUIVALENCE, or as the results of ENTRYs.
#pragma once

#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"

namespace abies {

/// flang declares each variable that an internal procedure takes from its host as if it stood
/// alone. This marks those that do not, and so must see all of a module's definitions.
void markSharedHostVariables(List<func::FuncOp> definitions);

/// Whether a variable with no attribute to say so may overlap another.
bool sharesStorage(fir::DeclareOp variable);

} // namespace abies
