// What the plugin needs of flang's symbol table, as plain data.
#pragma once

#include "FrontEnd.h"

#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace abies::plugin {

/// What a name means at one place in the source.
struct Meaning {
  /// A procedure that nothing declares EXTERNAL, gives an interface or defines in this file.
  bool isUnknownProcedure = false;
  /// Whether it is flang's intrinsic of that very name.
  bool namesIntrinsic = false;
  /// The intrinsic that it stands for, if it comes from a module.
  std::string intrinsic;
  /// The first statement of the outermost procedure or program around the place, or else of the
  /// module.
  const char *unitStart = nullptr;
  bool isInMainProgram = false;
};

/// `name` is a part of the checked source.
Meaning findMeaning(const Fortran::semantics::Scope &global, std::string_view name);

/// The names under which the source has this intrinsic from a module.
std::vector<std::string> findAliases(const Fortran::semantics::Scope &global,
                                     std::string_view intrinsic);

/// The value of a scalar PARAMETER that is an INTEGER or a REAL of at most eight bytes.
struct Number {
  bool isReal = false;
  unsigned width = 0;
  uint64_t bits = 0;
};
std::set<std::string_view> listNamesOfNumbers(const Fortran::semantics::Scope &global);
/// `name` is a part of the checked source.
std::optional<Number> findNumber(const Fortran::semantics::Scope &global, std::string_view name);

/// The path and the line of a place in the checked source. The line is 0 if it has none.
std::pair<std::string, int> findPosition(const Fortran::parser::AllCookedSources &sources,
                                         const char *place);

/// The largest alignment in the BIND(C) types that the source defines, and whether a type that is
/// aligned to eight bytes has padding.
struct InteroperableTypes {
  size_t alignment = 0;
  bool hasPadding = false;
};
InteroperableTypes surveyInteroperableTypes(const Fortran::semantics::Scope &global);

struct ModuleFile {
  std::string name;
  std::string_view text;
};
/// The modules that were read from files, but for the intrinsic ones.
std::vector<ModuleFile> listModuleFiles(const Fortran::semantics::Scope &global);

/// Writes the public declarations in the format of docs/front-end.md.
void printInterface(const Fortran::semantics::Scope &global,
                    const Fortran::parser::AllCookedSources &sources, llvm::raw_ostream &out);

} // namespace abies::plugin
