// Abies's plugin for flang, and the intrinsic modules that go with it. See docs/front-end.md.
#pragma once

#include "driver/Target.h"

namespace abies::driver {

/// The flags that make `flang -fc1` run the plugin for a target, or none if it is not to be used.
Words getPluginFlags(const Options &options, const Target &target);

/// Passes one of the plugin's own options.
void addPluginOption(Words &flags, const std::string &option);

/// Whether a log of flang says that it could not run the plugin.
bool hasRefusedPlugin(std::string_view log);

/// The folder of the target's intrinsic modules, which `command` compiles on first use. After a
/// failure it is empty, and `log` has flang's messages.
std::string provideModules(const Words &command, const Target &target, Workspace &workspace,
                           std::string &log);

/// The facts that a source's meaning depends on, from the plugin's output for it. The modules in
/// `ownModules` have an output of their own, which says more exactly what they depend on.
Facts readDependence(const std::string &path, const Words &ownModules);

} // namespace abies::driver
