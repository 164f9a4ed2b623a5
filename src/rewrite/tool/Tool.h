// What abies-opt and abies-translate share: the command line, and the way from an input file
// through --split-input-file and --verify-diagnostics to an output file.
//
//   Tool tool(argc, argv, "Translates MLIR.");
//   bool atTop = false;
//   tool.addSwitch("declare-variables-at-top", "Declare variables first.", atTop);
//   if (const std::optional<int> status = tool.parseCommandLine())
//     return *status;
//   return tool.run(dialects, [&](ModuleOp module, OutputFile &output) { ... });
#pragma once

#include "abies/ir/Builder.h"
#include "support/Files.h"

#include <functional>
#include <optional>

namespace abies {

/// A flag is written with one dash or two.
struct Flag {
  enum class Argument : uint8_t {
    /// Only after `=`.
    Optional,
    /// After `=`, or else the next argument.
    Required
  };

  std::string_view name;
  std::string_view summary;
  /// For --help, such as "FILE". Empty if the value is not worth showing.
  std::string_view valueName = {};
  Argument argument = Argument::Optional;
  /// Gets the value if there is one. Reports through Tool::fail if it is wrong.
  std::function<bool(std::optional<std::string_view>)> set = {};
  /// The heading that --help lists it under, and any lines to show below it.
  std::string_view section = "Options";
  std::string details = {};
};

class Tool {
public:
  /// Adds the shared flags: -o, --split-input-file, --verify-diagnostics,
  /// --allow-unregistered-dialect, --mlir-disable-threading, --help and --version.
  Tool(int argc, char **argv, std::string_view summary);
  Tool(const Tool &) = delete;
  Tool &operator=(const Tool &) = delete;

  void addFlag(Flag flag) { flags.push_back(std::move(flag)); }
  /// `--name`, `--name=true` or `--name=false`.
  void addSwitch(std::string_view name, std::string_view summary, bool &value);
  void addString(std::string_view name, std::string_view valueName, std::string_view summary,
                 std::string &value);

  /// Gives the exit status if the tool is done already, as after --help or a wrong flag.
  std::optional<int> parseCommandLine();

  /// Parses and verifies the input, or each part of it in a context of its own, and calls `process`
  /// on a large stack. Returns the exit status. The last context is never destroyed.
  int run(List<const Dialect *> dialects, FunctionRef<bool(ModuleOp, OutputFile &)> process);

  /// Writes `text` where -o says, and returns the exit status.
  int writeOutput(std::string_view text) const;
  /// Prints "tool: error: message" and returns false.
  bool fail(std::string_view message) const;

  /// What is written between the outputs of two parts.
  std::string outputSeparator;
  /// How long parsing and verifying the input have taken so far.
  double parseSeconds = 0;

private:
  struct Part;

  bool parseFlag(size_t &index);
  std::string describeFlags() const;
  bool runOnParts(std::string_view text, List<const Dialect *> dialects,
                  FunctionRef<bool(ModuleOp, OutputFile &)> process, OutputFile &output);
  bool runOnPart(const Part &part, Context &context,
                 FunctionRef<bool(ModuleOp, OutputFile &)> process, OutputFile &output);

  std::string_view name, summary;
  std::vector<std::string_view> arguments;
  std::vector<Flag> flags;
  std::string inputPath = "-", outputPath = "-";
  /// Empty unless the input is to be split.
  std::string splitMarker;
  bool verifyDiagnostics = false, allowUnexpected = false;
  bool allowUnregisteredDialects = false, disableThreading = false;
  bool showHelp = false, showVersion = false;
};

} // namespace abies
