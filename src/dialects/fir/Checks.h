// Checks that several of FIR's verifiers share.
#pragma once

#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

/// Whether `count` length parameters suit an access to `type`. A descriptor holds its own.
bool isValidTypeParamCount(Type type, size_t count);

/// Checks the shape and slice, either of which may be null, that index the array behind `memref`.
bool verifyShapeAndSlice(Operation *op, Value memref, Value shape, Value slice);

} // namespace abies::fir
