// Gives constants back the names that the source has for them.
//
// flang folds a PARAMETER into its uses, and passes merge and move the results. So the plugin lists
// the statements that mention each, and a constant of that value takes the name where such a
// statement uses it. The value decides, so a name is never wrong about it.
#pragma once

#include "conversion/lowering/CBuilder.h"

namespace abies::lowering {

/// Rewrites the functions of `lowered`, by the list on `source`.
void nameConstants(ModuleOp source, ModuleOp lowered, CBuilder &b);

} // namespace abies::lowering
