// The C identifiers of Fortran's entities. docs/abi.md lists those that other code may rely on.
//
// Fortran names arrive in lower case, so upper-case separators keep the results distinct.
#pragma once

#include "abies/conversion/Translation.h"
#include "flang/Import.h"
#include "flang/Names.h"

namespace abies::lowering {

using flang::getSourceName;

/// The name by which other files know a symbol: `name_`, `module_MOD_name` or a binding label.
std::string getLinkName(Operation *symbol, const TranslationOptions &options);
std::string getLinkName(std::string_view symbol, const TranslationOptions &options);

/// A short, descriptive stem for a symbol that no other file sees.
std::string getPrivateName(Operation *symbol);

/// The tag of a derived type's struct: `module_MOD_name`.
std::string getStructTag(std::string_view recordName, std::string_view modulePrefix);

/// The link name of an MLIR symbol: its own, unless C does not allow that.
std::string getPortableName(std::string_view name);

/// Whether C compilers assume that they know what a function of this name does.
bool isBuiltinName(std::string_view name);

} // namespace abies::lowering
