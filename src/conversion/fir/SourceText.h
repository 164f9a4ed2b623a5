// The comments and statements of the Fortran source, found through operations' locations.
#pragma once

#include "flang/Import.h"

namespace abies::lowering {

/// The comment lines just above a procedure, without their comment marks.
std::string findLeadingComment(const Operation *procedure);
std::string findCommentAbove(Context &context, FilePosition position, flang::SourceForm form);

/// The names in a procedure's argument list, which FIR does not keep for dummy procedures. Empty if
/// they cannot be read.
std::vector<std::string> findArgumentNames(const Operation *procedure, std::string_view name);

/// The statement that starts at an operation's location, with its continuation lines. Sets
/// `lastLine`.
std::string findStatement(const Operation *op, uint32_t &lastLine);

} // namespace abies::lowering
