// The comments and statements of the Fortran source, found through operations' locations.
#pragma once

#include "abies/ir/Operation.h"

namespace abies::lowering {

/// Whether the operation's location is in Fortran source, rather than in IR text.
bool isFromFortranFile(const Operation *op);

/// The comment lines just above a procedure, without their comment marks.
std::string findLeadingComment(const Operation *procedure);

/// The names in a procedure's argument list, which FIR does not keep for dummy procedures. Empty if
/// they cannot be read.
std::vector<std::string> findArgumentNames(const Operation *procedure, std::string_view name);

/// The statement that starts at a position, with its continuation lines. Sets `lastLine`.
std::string findStatement(Context &context, FilePosition position, uint32_t &lastLine);

} // namespace abies::lowering
