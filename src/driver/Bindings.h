// The files that --bindings adds to a bundle.
#pragma once

#include "driver/Bundle.h"
#include "interface/bindings/Package.h"

namespace abies::driver {

/// The engine, the library's tables and each language's glue, all in the folder `bindings`.
std::optional<std::vector<BundleFile>> collectBindingSources(const Options &options,
                                                             const std::string &tables);

/// Adds those sources and the rest of each package. `files` is the bundle so far, with the runtime
/// and the build files, and `name` is its name.
bool addPackages(const Options &options, const interface::Package &package, const std::string &name,
                 List<BundleFile> sources, std::vector<BundleFile> &files);

} // namespace abies::driver
