// What the source says of a declaration, as text for a comment in any language.
#pragma once

#include "interface/Model.h"

namespace abies::interface {

/// The comment lines above a declaration, or else the `!!` lines below it.
std::string findComment(Context &context, const Declaration &declaration);

/// `real(8), intent(in) :: x(n, 3)`, and the comment that ends its line in the source.
std::string describeData(Context &context, const Declaration &data);

/// A procedure's comment, and then a line for each argument and for its result.
std::string describeProcedure(Context &context, const Declaration &procedure);

/// A type's comment, and then a line for each public component.
std::string describeType(Context &context, const Declaration &type);

/// Puts a blank line between two texts, unless one is empty.
std::string joinParagraphs(const std::string &first, const std::string &second);

} // namespace abies::interface
