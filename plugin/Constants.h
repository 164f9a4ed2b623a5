// Which statements mention which named constants. flang's lowering keeps only their values.
#pragma once

#include "Symbols.h"

namespace abies::plugin {

struct NamedConstant {
  std::string name;
  Number value;
  /// Without its folder.
  std::string file;
  /// The first lines of the statements in which this value can have come from nothing else.
  std::vector<int32_t> lines;
};

std::vector<NamedConstant> findNamedConstants(FrontEnd &frontEnd, std::string_view text);

} // namespace abies::plugin
