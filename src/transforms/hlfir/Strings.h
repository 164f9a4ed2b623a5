// Operations on string variables, as calls of the runtime's helpers.
#pragma once

#include "transforms/hlfir/Entities.h"

namespace abies::hlfir {

/// Copies `from` to `to`, cut or padded with blanks. The two may overlap.
void assignString(FirBuilder &b, Value to, Value from);

/// Writes strings one after another to a variable that is just long enough and overlaps none.
void joinStrings(FirBuilder &b, Value to, ValueRange parts);

/// Whether `predicate` holds between two strings, the shorter padded with blanks.
Value compareStrings(FirBuilder &b, arith::CmpIPredicate predicate, Value left, Value right);

/// LEN_TRIM, as an index.
Value getTrimmedLength(FirBuilder &b, Value string);

/// INDEX. `back` may be null.
Value findSubstring(FirBuilder &b, Value string, Value part, Value back);

/// The size of a string in bytes.
Value countBytes(FirBuilder &b, Value string);

} // namespace abies::hlfir
