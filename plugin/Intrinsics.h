// The intrinsics that flang lacks or answers for x86-64 only. flang's table of intrinsics is
// closed, so references to them are respelt and the source is checked again.
#pragma once

#include "Text.h"

namespace abies::plugin {

/// A GNU name, and the edits that make its references use modules/gnu.f90.
using GnuIntrinsic = std::pair<std::string, std::vector<Edit>>;

/// Leaves out the procedures that the source declares or defines as its own.
std::vector<GnuIntrinsic> findGnuIntrinsics(const Fortran::semantics::Scope &global,
                                            std::string_view text);

/// What a GNU intrinsic is called in that module, and so in messages about it.
std::string getGnuAlias(std::string_view name);

/// The edits that give C_SIZEOF the target's kind, and IEEE_SUPPORT_FLAG and IEEE_SUPPORT_ROUNDING
/// the target's answer.
std::vector<Edit> findTargetIntrinsics(const Fortran::semantics::Scope &global,
                                       std::string_view text);

} // namespace abies::plugin
