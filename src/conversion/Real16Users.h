// The parts of a translated program that need REAL(16), which some C compilers lack. Some C
// libraries have the type but not its special functions, such as GAMMA.
#pragma once

#include "abies/conversion/Translation.h"

namespace abies {

/// Both take the modules from lowerToEmitC.
bool usesReal16(List<ModuleOp> modules, bool onlySpecialFunctions);

/// Removes each declaration that needs it, directly or through another, and what only those used.
/// If the main program is among them nothing changes, and the C compiler reports what it lacks.
void dropUsersOfReal16(List<ModuleOp> modules, bool onlySpecialFunctions);

} // namespace abies
