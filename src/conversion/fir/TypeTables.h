// The descriptions of derived types, as the tables of "abies_type_info.h".
//
// flang builds them from Fortran records in which every link is a whole descriptor. The runtime's
// structs have the same layout, so only what differs from zero needs to be written.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// The runtime's struct for the elements of a global that is such a table; or null.
Type findTableStruct(fir::GlobalOp global);

/// The initializer of such a global, from its symbolic value.
Value makeTableInitializer(FunctionLowering &lowering, fir::GlobalOp global, const Lowered &value);

} // namespace abies::lowering
