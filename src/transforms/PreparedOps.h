// Operations that stand for what the rewrites have recovered. They exist only between preparation
// and lowering, so they have no syntax.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::prepared {

extern const Dialect dialect;

inline constexpr OpDef productDef = {
    .name = "prepared.product",
    .summary = "Stores the product of an m by k and a k by n matrix. `dimensions` has the row and "
               "the column dimension of each of the three descriptors, or -1 for none.",
    .operands = {{"product", anyType},
                 {"left", anyType},
                 {"right", anyType},
                 {"m", anyType},
                 {"n", anyType},
                 {"k", anyType}},
    .attributes = {{"dimensions", anyAttr}},
};
using ProductOp = Op<productDef>;

inline constexpr OpDef storageDef = {
    .name = "prepared.storage",
    .summary = "An allocatable's own storage if it has these extents, and otherwise new storage.",
    .traits = Trait::Allocates,
    .operands = {{"variable", anyType}, {"extents", anyType, Arity::Variadic}},
    .results = {{"result", anyType}},
};
using StorageOp = Op<storageDef>;

} // namespace abies::prepared
