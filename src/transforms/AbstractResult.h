// Turns the array, descriptor and record results of functions into arguments.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

/// Gives each function with such a result a leading reference to the storage that its caller names
/// with `fir.save_result`, as flang does. Two kinds stay values, because C returns them so: a
/// `C_PTR` or `C_FUNPTR` becomes a `!fir.ref<none>`, and a `BIND(C)` function keeps its record.
bool lowerAbstractResults(ModuleOp module);

extern const Pass abstractResultPass;

} // namespace abies
