// The target's facts, as runtime/include/abies_target.h names them, and which of them a source
// needs.
#pragma once

#include "FrontEnd.h"

#include <set>
#include <string_view>

namespace abies::plugin {

/// The value that the driver gave for a fact, such as "POINTER_SIZE".
int getFact(llvm::StringRef name);

/// Sets flang's kinds, alignments and IEEE features from the facts.
void describeTarget(Fortran::evaluate::TargetCharacteristics &target);

using FactNames = std::set<std::string_view>;

/// The facts that may change the meaning of this text. Each is reached only through an intrinsic
/// name, which the text has to spell out even to rename it.
FactNames findMentionedFacts(std::string_view text);

} // namespace abies::plugin
