// flang as a process: finding it, and running it on Fortran sources.
#pragma once

#include "driver/Target.h"
#include "driver/Unit.h"

namespace abies::driver {

/// The one major version of flang whose FIR, module files and runtime interface Abies knows.
inline constexpr std::string_view flangVersion = "22";

bool isFixedForm(const Options &options, const std::string &path);

/// Checks that the Fortran units are text, and fills in their facts.
bool scanFortran(const Options &options, std::span<Unit> units);

/// Makes FIR the current form of the Fortran units, or preprocessed source if that is the goal.
bool runFrontEnd(const Options &options, Workspace &workspace, std::span<Unit> units,
                 const Target &target);

/// The same again for another target, with module files of its own and no messages. If flang finds
/// a fault in the source, `error` gets the first.
bool rerunFrontEnd(const Options &options, Workspace &workspace, std::span<Unit> units,
                   const Target &target, std::string &error);

/// The path of flang's own runtime library, or empty after an error.
std::string findFlangRuntime(const Options &options);

} // namespace abies::driver
