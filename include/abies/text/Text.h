// Reading and writing MLIR's text format.
#pragma once

#include "abies/ir/Builder.h"

#include <optional>

namespace abies {

/// Text that goes past one of these limits is refused with a located error.
struct TextLimits {
  static constexpr size_t kInputBytes = size_t{1} << 31;
  /// Nesting this deep needs more than a default stack: the tools run on 64 MB.
  static constexpr uint32_t kRegionDepth = 5000;
  static constexpr uint32_t kTermDepth = 2000;
  /// What the uses of aliases may stand for in all: this much, and `kExpansionRatio` times the
  /// text.
  static constexpr size_t kExpansionBytes = size_t{32} << 20;
  static constexpr size_t kExpansionRatio = 64;
  /// The printed form of one type or attribute that holds recursive ones.
  static constexpr size_t kSpellingBytes = size_t{32} << 20;
};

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
  /// Writes everything in place, with no aliases, and leaves out the data of resources.
  bool localScope = false;
  /// More elements than this are printed in hexadecimal; with -1, none are.
  int64_t hexElementsAbove = 100;
  /// Data of more elements, or a resource of more characters, is left out. It cannot be read back.
  std::optional<size_t> elideElementsAbove = {}, elideResourcesAbove = {};
};

/// Prints verified IR, handing the text to `write` piece by piece. The text ends in one newline.
/// Only an operation with no parent gets aliases. Fails only if a type is past the limits.
bool print(Operation *op, FunctionRef<void(std::string_view)> write,
           const PrintOptions &options = {});
std::string toString(Operation *op, const PrintOptions &options = {});

/// What is wrong with a declaration's format; empty if nothing is. A format is otherwise checked
/// only when it is first used.
std::string checkFormat(const OpDef &def);
std::string checkFormat(const TermDef &def);

} // namespace abies
