// The dialect reference, written from the declarations.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// Writes README.md and one NAME.md for each of `dialects`, which must be loaded, into `folder`.
bool writeReference(Context &context, List<const Dialect *> dialects, const std::string &folder,
                    std::string &error);

} // namespace abies
