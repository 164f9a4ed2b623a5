// Arithmetic that more than one family of operations needs.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// An add, sub or mul that wraps around, whatever the width.
Value wrapping(CBuilder &b, const OpDef &def, Value left, Value right);

/// An integer of a source type, as another; extended with zeros if `isUnsigned`.
Value convertInteger(FunctionLowering &lowering, Value value, Type from, Type to, bool isUnsigned);

/// C cannot compute with the 16-bit floats, which are held as their bits. This gives a float of a
/// source type in a type that it can compute with, and `narrowFloat` rounds any number back.
Value widenFloat(CBuilder &b, Value value, Type type);
Value narrowFloat(FunctionLowering &lowering, Value value, Type type);
inline Value getFloat(FunctionLowering &lowering, Value source) {
  return widenFloat(lowering.b, lowering.get(source), source.getType());
}

Value compareFloats(CBuilder &b, arith::CmpFPredicate predicate, Value left, Value right);

/// Calls the variant of a libm function, named as for `double`, that suits the first argument.
Value callLibm(CBuilder &b, std::string_view name, ValueRange arguments);

/// The same bits as another source type of the same width.
Value reinterpret(FunctionLowering &lowering, Value value, Type to);

/// The real (0) or the imaginary (1) part, as it is stored.
Value getComplexPart(FunctionLowering &lowering, Value source, int part);
/// From parts as they are stored.
Lowered makeComplex(FunctionLowering &lowering, Value real, Value imaginary);
/// Calls `abies_c<name><kind>` on the operands of `op`, and defines its result.
void lowerToComplexHelper(FunctionLowering &lowering, Operation *op, std::string_view name);

/// A call of `abies_NAME_f64` or its like, for the type of the first argument. It has no effects.
Value callTypedHelper(CBuilder &b, std::string_view name, Type result, ValueRange arguments);

} // namespace abies::lowering
