// A quick look at Fortran source, for the modules it defines and uses and the files it includes.
//
// It does not preprocess, so it sees every branch of a conditional. Its users take what it finds as
// "may need", never as a reason to refuse a program.
#pragma once

#include "driver/Common.h"

namespace abies::driver {

struct SourceFacts {
  /// In lower case, as their module files are named: "parent-child" for a submodule.
  Words defined, used;
  /// The names after SUBROUTINE and FUNCTION, outside interface blocks.
  Words procedures;
  /// The paths of the included files that exist, nested ones too.
  Words included;
  bool isFixedForm = false;
};

SourceFacts scanSource(const std::string &path, std::string_view text, bool fixedForm,
                       const Words &includeFolders);

/// For each source, the ones that must be compiled before it. There are no cycles.
std::vector<std::vector<size_t>> orderByModules(List<SourceFacts> sources);

} // namespace abies::driver
