// What the vector dialect's operations share.
#pragma once

#include "abies/dialects/Vector.h"
#include "dialects/common/Declaring.h"

namespace abies::vector {

inline List<int64_t> getShape(Value value) { return getShape(value.getType()); }
inline Type getScalarType(Value value) { return getScalarType(value.getType()); }

/// Checks that `type` has this shape and element type. With an empty shape it may be a scalar.
bool verifyShape(Operation *op, std::string_view what, Type type, List<int64_t> shape,
                 Type element);

/// The shape that a mask of this operation must have. False if it cannot be masked.
bool getMaskShape(Operation *op, std::vector<int64_t> &shape);

} // namespace abies::vector
