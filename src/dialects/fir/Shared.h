// Syntax and checks that several of FIR's types and operations share.
#pragma once

#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

/// The name of a derived type or of a member. Those that flang makes up for DEC structures, such as
/// `_QFT/name/` and `.F18.0`, are more than one token.
bool parseRecordName(AsmParser &parser, std::string_view &name);
/// Whether parseRecordName reads this name.
bool isRecordName(std::string_view name);

/// Whether `count` length parameters suit an access to `type`. A descriptor holds its own.
bool isValidTypeParamCount(Type type, size_t count);

/// Checks the shape and slice, either of which may be null, that index the array behind `memref`.
bool verifyShapeAndSlice(Operation *op, Value memref, Value shape, Value slice);

} // namespace abies::fir
