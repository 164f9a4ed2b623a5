// EmitC, with func and cf around it, to the text that `mlir-translate --mlir-to-cpp` gives.
//
// The text differs only where MLIR's would not compile or would mean something else.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

struct CppOptions {
  /// Needed for a function with several blocks, since `goto` may not cross an initialization.
  bool declareVariablesAtTop = false;
  /// The emitc.file operations with this id are emitted, and no others.
  std::string fileId;
};

/// Appends the text for a verified operation.
bool emitCpp(Operation *op, const CppOptions &options, std::string &text);

} // namespace abies
