// flang passes the variables of a host to its internal procedures in a tuple. This makes a record
// of the same layout, so that C's struct has their names.
#pragma once

#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"

namespace abies::lowering {

struct HostVariables {
  Type tuple;
  fir::RecordType record;
};

/// For an internal procedure and its host. The record is null if they share no such tuple.
HostVariables nameHostVariables(func::FuncOp host, func::FuncOp internal);

} // namespace abies::lowering
