// The C compiler: the commands that compile and link with it.
#pragma once

#include "driver/Options.h"
#include "driver/Workspace.h"

namespace abies::driver {

class CCompiler {
public:
  explicit CCompiler(const Options &options);

  /// Reports a compiler that does not exist.
  bool check() const;

  /// Each command lacks only its files.
  Words getTranslatedCommand() const;
  /// More flags for that one, which only some versions of a compiler take. It may run the compiler.
  Words findTuningFlags(Workspace &workspace) const;
  Words getHandwrittenCommand() const;
  Words getRuntimeCommand() const;
  Words getLinkCommand() const;
  /// What follows the runtime in that command.
  Words getSystemLibraries() const;

  /// Whether the runtime that was compiled with Abies suits what this compiler makes.
  bool canUsePrebuiltRuntime() const;
  /// Changes when the compiler is replaced or its flags for the runtime differ.
  std::string getIdentity() const;

private:
  Words getOpenMPFlags() const;
  bool isEmscripten() const;
  Words getBaseCommand() const;

  const Options &options;
  /// The position of the compiler in options.cc, after launchers such as ccache.
  size_t position = 0;
  /// Its path without links, or empty.
  std::string program;
  /// Whether it takes gcc's flags.
  bool isGnuLike = false;
};

} // namespace abies::driver
