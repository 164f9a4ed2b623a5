// The table of command-line flags.
#pragma once

#include "driver/Options.h"

namespace abies::driver {

/// A flag as it was written, and what its action may change.
struct FlagUse {
  Options &options;
  std::string name, value;
  /// From -x; it holds for the files that follow.
  std::optional<InputKind> &language;
  /// Flags to warn about, unless -w turns up.
  Words &ignored;

  std::string getSpelling() const { return name + value; }
};

enum class FlagForm : uint8_t {
  /// -c
  Plain,
  /// --emit=c
  Joined,
  /// -Xlinker --gc-sections
  Separate,
  /// -Idir or -I dir
  Either
};

/// Flags that have one form and one action.
struct FlagGroup {
  FlagForm form;
  /// Separated by spaces.
  std::string_view names;
  bool (*apply)(FlagUse &use);
};

List<FlagGroup> getFlagGroups();

/// Whether flang takes -WNAME.
bool isFlangWarning(std::string_view name);

} // namespace abies::driver
