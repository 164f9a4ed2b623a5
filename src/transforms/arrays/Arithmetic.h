// Fortran's arithmetic on scalars of any intrinsic type, for the loops that stand for intrinsics.
#pragma once

#include "transforms/common/FirBuilder.h"

namespace abies {

/// Both operands have one type. For logicals these are .OR. and .AND.
Value add(FirBuilder &b, Value left, Value right);
Value multiply(FirBuilder &b, Value left, Value right);
/// Any number that is not complex is its own conjugate.
Value conjugate(FirBuilder &b, Value value);

/// The type in which numbers of `type` are compared: C has no arithmetic on the narrowest reals.
Type getComparedType(Type type);
/// The largest finite number of a type, or the most negative one.
Value getFarthest(FirBuilder &b, Type type, bool isLargest);
Value getNaN(FirBuilder &b, FloatType type);

/// Whether `candidate` is larger, or smaller, than `best`. Any number beats a NaN.
Value isBetter(FirBuilder &b, bool seeksLargest, Value candidate, Value best);
Value pickBetter(FirBuilder &b, bool seeksLargest, Value candidate, Value best);

} // namespace abies
