// Reading and writing MLIR's text format.
#pragma once

#include "abies/ir/Builder.h"

namespace abies {

struct ParseOptions {
  /// For locations and diagnostics.
  std::string_view fileName = "<string>";
  /// The number of the text's first line.
  uint32_t firstLine = 1;
  bool verify = true;
};

/// Parses a file's worth of operations, wrapped in a module unless they are just one. The byte
/// after `text` must be readable and zero, as in a std::string.
ModuleOp parseModule(Context &context, std::string_view text, const ParseOptions &options = {});
Type parseType(Context &context, const std::string &text);
Attribute parseAttribute(Context &context, const std::string &text);

struct PrintOptions {
  bool generic = false;
  bool locations = false;
};

/// Prints verified IR, handing the text to `write` piece by piece.
void print(Operation *op, FunctionRef<void(std::string_view)> write,
           const PrintOptions &options = {});
std::string toString(Operation *op, const PrintOptions &options = {});

} // namespace abies
