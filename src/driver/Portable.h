// C that is right on every known target. Sources that ask about the target are translated once for
// each answer, and the results are joined.
#pragma once

#include "driver/Alternatives.h"
#include "driver/Translator.h"

namespace abies::driver {

/// The C of a command's units, and their header.
struct CTexts {
  /// One for each unit that is translated.
  Words sources;
  /// If a name was given for it.
  std::string header;
  /// What the engine of --bindings reads.
  std::string tables;
};

/// Prints what `translator` has lowered from `units`. If `isPortable`, that was done for the
/// reference target, and the other targets are added.
std::optional<CTexts> printForTargets(const Options &options, Workspace &workspace,
                                      std::span<const Unit> units, Translator &translator,
                                      std::string_view headerName, bool isPortable);

} // namespace abies::driver
