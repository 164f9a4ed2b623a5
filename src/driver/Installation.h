// The files that come with the driver. The build tree and an installed tree have the same layout,
// and both are found from the program's own path, so either can be moved.
#pragma once

#include "driver/Common.h"

namespace abies::driver {

/// The runtime's sources: include/ for its public headers, and a folder for each part.
std::string getRuntimeFolder();
/// The runtime, compiled for this machine.
std::string getRuntimeLibrary();
/// The plugin for flang, if it was built, and the intrinsic modules for this machine.
std::string getPluginFolder();
/// A file in share/abies.
std::string getSharedFile(std::string_view name);

/// The runtime's sources and headers relative to its folder, such as "core/error.c", in order.
Words listRuntimeFiles();

/// Reports a driver that has been separated from its files.
bool checkInstallation();

} // namespace abies::driver
