// Bundles: a flat folder of C that builds with neither Abies nor a Fortran compiler.
#pragma once

#include "driver/Translator.h"
#include "driver/Workspace.h"

namespace abies::driver {

struct BundleFile {
  std::string name, text;
};

bool writeBundle(const Options &options, Workspace &workspace, Translator &translator,
                 std::span<const Unit> units);

/// An installed file, with each @NAME@ in it replaced by the text of that name.
std::optional<std::string> fillTemplate(std::string_view name, List<BundleFile> values);

/// The parts of the runtime that these files need, with names and includes for a flat folder.
std::optional<std::vector<BundleFile>> collectRuntime(List<BundleFile> users);

/// The name that a runtime file such as "core/error.c" has in a bundle.
std::string getBundledName(std::string_view runtimeFile);

/// Puts the files in the folder, replacing only what an earlier bundle left there unchanged. A name
/// may start with subfolders.
bool updateBundleFolder(const std::string &folder, List<BundleFile> files);

} // namespace abies::driver
