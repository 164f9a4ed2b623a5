// Bundles: a flat folder of C that builds with neither Abies nor a Fortran compiler.
#pragma once

#include "driver/Translator.h"

namespace abies::driver {

struct BundleFile {
  std::string name, text;
};

bool writeBundle(const Options &options, Translator &translator, std::span<const Unit> units);

/// The parts of the runtime that these files need, with names and includes for a flat folder.
std::optional<std::vector<BundleFile>> collectRuntime(List<BundleFile> users);

/// The name that a runtime file such as "core/error.c" has in a bundle.
std::string getBundledName(std::string_view runtimeFile);

/// Puts the files in the folder, replacing only what an earlier bundle left there unchanged.
bool updateBundleFolder(const std::string &folder, List<BundleFile> files);

} // namespace abies::driver
