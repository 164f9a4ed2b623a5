// The dialects and passes that abies-opt and abies-translate know.
#pragma once

#include "abies/rewrite/Pass.h"

namespace abies {

inline constexpr const Dialect *allDialects[] = {
    &builtinDialect,
};

inline constexpr const Pass *allPasses[] = {
    &canonicalizePass,
    &csePass,
    &symbolDcePass,
};

} // namespace abies
