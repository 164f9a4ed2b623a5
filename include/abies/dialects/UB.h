// The ub dialect: values and places that a correct program does not depend on.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::ub {

extern const Dialect dialect;
extern const AttrConstraint poisonAttr;

struct PoisonAttr : AttributeOf<PoisonAttr> {
  static const TermDef def;
  static Attribute get(Context &context) { return make(context); }
};

inline constexpr OpDef poisonDef = {
    .name = "ub.poison",
    .summary = "A value that must not matter.",
    .traits = Trait::Pure,
    .results = {{"result", anyType}},
    .attributes = {{"value", poisonAttr, Arity::One, PoisonAttr::get}},
    .format = "attr-dict (`<` $value^ `>`)? `:` type($result)",
};
using PoisonOp = Op<poisonDef>;

inline constexpr OpDef unreachableDef = {
    .name = "ub.unreachable",
    .summary = "Ends a block whose end is never reached.",
    .traits = Trait::Terminator,
    .format = "attr-dict",
};
using UnreachableOp = Op<unreachableDef>;

} // namespace abies::ub
