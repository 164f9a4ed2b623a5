#include "transforms/PreparedOps.h"

namespace abies::prepared {

namespace {

/// Nothing verifies between preparation and lowering, so one that is verified came from a user.
template <const OpDef &def> struct Internal : Op<def> {
  bool verify() const { return this->op->emitOpError() << "is internal to translation"; }
};

} // namespace

constinit const Dialect dialect = {
    .name = "prepared",
    .summary = "What translation has recovered from FIR.",
    .ops = opEntries<Internal<productDef>, Internal<storageDef>>,
};

} // namespace abies::prepared
