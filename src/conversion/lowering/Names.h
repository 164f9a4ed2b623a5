// From flang's unique names, such as `_QMshapesFaxpyEx`, to C identifiers.
//
// Fortran names arrive in lower case, so upper-case separators keep the results distinct.
#pragma once

#include "conversion/Translation.h"

namespace abies::lowering {

/// The entity's own name, without its scopes: `x`.
std::string_view getSourceName(std::string_view uniqueName);

/// The name by which other files know it: `name_`, `module_MOD_name` or a binding label.
std::string getLinkName(std::string_view uniqueName, const TranslationOptions &options);

/// A short, descriptive stem for something that no other file sees.
std::string getPrivateName(std::string_view uniqueName);

/// The tag of a derived type's struct: `module_MOD_name`.
std::string getStructTag(std::string_view uniqueName);

/// The unique name of the global that describes a derived type to the runtime.
std::string getTypeInfoName(std::string_view recordName);

/// The link name of an MLIR symbol: its own, unless C does not allow that.
std::string getPortableName(std::string_view name);

} // namespace abies::lowering
