// Records, tuples, complex numbers, arrays and strings as values.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// A field, an element or a character of a value, by its position.
Lowered extractMember(FunctionLowering &lowering, Type type, const Lowered &whole,
                      int64_t position);

/// A symbolic aggregate as a struct, or as a pointer to its cells.
Value materializeAggregate(FunctionLowering &lowering, Type type, const Lowered &lowered);
void storeAggregate(FunctionLowering &lowering, Type type, const Lowered &lowered, Value pointer);

/// The constant expression that a global starts as, or null if that is all zeros. Unless `repeats`
/// is null, a long run of one value keeps only its first element, and adds its offset, the size of
/// an element and their count to `repeats`.
Value lowerInitialValue(FunctionLowering &lowering, fir::GlobalOp global,
                        std::vector<int64_t> *repeats);

} // namespace abies::lowering
