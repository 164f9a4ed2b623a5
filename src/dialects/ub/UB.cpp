// The list of what the ub dialect holds.
#include "abies/dialects/UB.h"

namespace abies::ub {

constinit const TermDef PoisonAttr::def = {"ub.poison", "A value that is poison in all its parts."};
constinit const AttrConstraint poisonAttr = {isOneOf<PoisonAttr>, "PoisonAttrInterface instance"};

constinit const Dialect dialect = {
    .name = "ub",
    .summary = "Undefined values and unreachable code.",
    .ops = opEntries<PoisonOp, UnreachableOp>,
    .attributes = {&PoisonAttr::def},
};

} // namespace abies::ub
