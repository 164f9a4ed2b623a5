// The flags of a Tool.
#include "rewrite/tool/Tool.h"

#include "support/DiagnosticLog.h"
#include "support/Spelling.h"

#include <cstdio>

namespace abies {
namespace {

constexpr std::string_view kDefaultSplitMarker = "// -----";

std::string spell(std::string_view flagName) {
  return std::string(flagName.size() == 1 ? "-" : "--").append(flagName);
}

void describe(const Flag &flag, std::string &text) {
  constexpr size_t kSummaryColumn = 34;
  std::string line = "  " + spell(flag.name);
  if (flag.argument == Flag::Argument::Required)
    line.append(flag.name.size() == 1 ? " " : "=").append(flag.valueName);
  else if (!flag.valueName.empty())
    line.append("[=").append(flag.valueName).append("]");
  line.resize(std::max(line.size() + 2, kSummaryColumn), ' ');
  text.append(line).append(flag.summary).append("\n").append(flag.details);
}

} // namespace

Tool::Tool(int argc, char **argv, std::string_view summary)
    : summary(summary), arguments(argv + std::min(argc, 1), argv + argc) {
  name = argc > 0 ? argv[0] : "abies";
  name.remove_prefix(name.rfind('/') + 1);

  addSwitch("help", "Show this text.", showHelp);
  addSwitch("version", "Show the version.", showVersion);
  addString("o", "FILE", "Write to FILE, and only if all goes well.", outputPath);
  addFlag({.name = "split-input-file",
           .summary = "Process the parts between '// -----' lines separately.",
           .valueName = "MARKER",
           .set = [this](std::optional<std::string_view> marker) {
             splitMarker = marker && !marker->empty() ? *marker : kDefaultSplitMarker;
             return true;
           }});
  addFlag({.name = "verify-diagnostics",
           .summary = "Check against expected-* comments: all, or only-expected.",
           .valueName = "WHICH",
           .set = [this](std::optional<std::string_view> which) {
             verifyDiagnostics = true;
             allowUnexpected = which == "only-expected";
             return allowUnexpected || which.value_or("all") == "all" ||
                    fail("'--verify-diagnostics' takes 'all' or 'only-expected'");
           }});
  addSwitch("allow-unregistered-dialect", "Accept what belongs to no known dialect.",
            allowUnregisteredDialects);
  addSwitch("mlir-disable-threading", "Use one thread.", disableThreading);
}

void Tool::addSwitch(std::string_view flagName, std::string_view flagSummary, bool &value) {
  const auto set = [this, flagName, &value](std::optional<std::string_view> given) {
    const std::string_view text = given.value_or("true");
    value = text == "true" || text == "1";
    return value || text == "false" || text == "0" ||
           fail("'" + spell(flagName) + "' takes 'true' or 'false', not '" + std::string(text) +
                "'");
  };
  addFlag({.name = flagName, .summary = flagSummary, .set = set});
}

void Tool::addString(std::string_view flagName, std::string_view valueName,
                     std::string_view flagSummary, std::string &value) {
  const auto set = [&value](std::optional<std::string_view> given) {
    value = given.value_or("");
    return true;
  };
  addFlag({flagName, flagSummary, valueName, Flag::Argument::Required, set});
}

bool Tool::fail(std::string_view message) const {
  const std::string line = std::string(name).append(": error: ").append(message).append("\n");
  logDiagnostic(line);
  std::fwrite(line.data(), 1, line.size(), stderr);
  return false;
}

bool Tool::parseFlag(size_t &index) {
  std::string_view word = arguments[index];
  word.remove_prefix(word.starts_with("--") ? 2 : 1);
  std::optional<std::string_view> value;
  if (const size_t equals = word.find('='); equals != std::string_view::npos) {
    value = word.substr(equals + 1);
    word = word.substr(0, equals);
  }
  if (word == "h")
    word = "help";

  const auto flag = std::ranges::find(flags, word, &Flag::name);
  if (flag == flags.end()) {
    std::vector<std::string_view> names;
    for (const Flag &known : flags)
      names.push_back(known.name);
    const std::string suggestion = didYouMean(word, names, "--");
    return fail("unknown flag '" + spell(word) + "'" +
                (suggestion.empty() ? "; see --help" : suggestion));
  }
  if (!value && flag->argument == Flag::Argument::Required) {
    if (++index == arguments.size())
      return fail("'" + spell(word) + "' needs a value");
    value = arguments[index];
  }
  return flag->set(value);
}

std::optional<int> Tool::parseCommandLine() {
  std::vector<std::string_view> inputs;
  bool flagsEnded = false;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const std::string_view argument = arguments[index];
    if (flagsEnded || argument == "-" || !argument.starts_with('-'))
      inputs.push_back(argument);
    else if (argument == "--")
      flagsEnded = true;
    else if (!parseFlag(index))
      return 1;
  }

  if (showHelp || showVersion) {
    outputPath = "-";
    return writeOutput(showHelp ? describeFlags() : std::string(name) + " " ABIES_VERSION "\n");
  }
  if (inputs.size() > 1) {
    fail("more than one input file: '" + std::string(inputs[0]) + "' and '" +
         std::string(inputs[1]) + "'");
    return 1;
  }
  if (!inputs.empty())
    inputPath = inputs.front();
  return std::nullopt;
}

std::string Tool::describeFlags() const {
  std::string text = "usage: " + std::string(name) + " [FLAGS] [FILE]\n\n" + std::string(summary) +
                     "\nWith no FILE, reads standard input. A flag takes one dash or two.\n";
  std::vector<std::string_view> sections;
  for (const Flag &flag : flags) {
    if (std::ranges::find(sections, flag.section) == sections.end())
      sections.push_back(flag.section);
  }
  for (const std::string_view section : sections) {
    text.append("\n").append(section).append(":\n");
    for (const Flag &flag : flags) {
      if (flag.section == section)
        describe(flag, text);
    }
  }
  return text;
}

} // namespace abies
