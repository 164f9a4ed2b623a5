// Rewrites that take the needless work out of array expressions. Each leaves alone what it cannot
// show to be safe. They run in this order, since each makes the next one's question simpler.
#pragma once

#include "abies/dialects/FIR.h"

namespace abies {

/// Has the elements of a SPREAD read from its source, so that no array is made.
void readThroughSpread(fir::CallOp call);

/// Replaces the loops around an addition with a prepared.product, if they are those of MATMUL.
void recoverProduct(arith::AddFOp addition);

/// Has a temporary that is filled and then copied to an array be computed in that array.
void fuseWithCopy(fir::AllocMemOp temporary);

/// Has a temporary that is assigned to an allocatable be computed in that variable's storage.
void assignInPlace(fir::AllocMemOp temporary);

} // namespace abies
