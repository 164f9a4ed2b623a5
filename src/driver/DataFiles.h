// Files that hold large arrays, for C that this run compiles and then discards.
#pragma once

#include "driver/CCompiler.h"
#include "driver/Workspace.h"

#include <mutex>

namespace abies::driver {

class DataFiles {
public:
  DataFiles(const CCompiler &compiler, Workspace &workspace)
      : compiler(compiler), workspace(workspace) {}

  /// The path of a new file, or nothing if this C compiler cannot be made to read one.
  std::string store(std::string_view bytes);

private:
  bool canInclude();

  const CCompiler &compiler;
  Workspace &workspace;
  std::mutex storing;
  std::optional<bool> isServed;
};

} // namespace abies::driver
