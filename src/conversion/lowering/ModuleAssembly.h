// Lowers a whole module: its functions, and then only the data, prototypes and structs that they
// use.
#pragma once

#include "conversion/lowering/Symbols.h"

namespace abies::lowering {

/// Null, with an error, on failure.
ModuleOp lowerModule(ModuleOp source, const ModuleSymbols &symbols, Program &program);

} // namespace abies::lowering
