// hlfir.designate as FIR's addressing operations.
#pragma once

#include "transforms/hlfir/Entities.h"

namespace abies::hlfir {

/// Computes what a designator gives, at the insertion point.
Value lowerDesignator(FirBuilder &b, DesignateOp op);

} // namespace abies::hlfir
