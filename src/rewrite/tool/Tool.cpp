// A Tool's way from its input to its output.
#include "rewrite/tool/Tool.h"

#include "abies/text/Text.h"
#include "rewrite/Stopwatch.h"
#include "rewrite/tool/ExpectedDiagnostics.h"
#include "support/Threads.h"

namespace abies {
namespace {

/// Freeing a large module takes time that an exiting process need not spend. The latest context is
/// kept here, where leak checkers can see it.
Context *latestContext = nullptr;

/// Warns of a line that is the marker but for a dash or two.
void warnOfNearMisses(Context &context, std::string_view file, std::string_view text, uint32_t line,
                      std::string_view marker) {
  for (; !text.empty(); ++line) {
    const std::string_view content = takeLine(text);
    if (content.size() > 2 && content.size() + 2 >= marker.size() && marker.starts_with(content))
      context.emitWarning(Location::get(context, file, line, 1))
          << "near miss with file split marker";
  }
}

} // namespace

struct Tool::Part {
  std::string_view file;
  /// Followed by a zero byte.
  std::string_view text;
  uint32_t firstLine = 1;
  /// Just after the marker, or 0 for the first part.
  uint32_t firstColumn = 0;
};

int Tool::writeOutput(std::string_view text) const {
  std::string error;
  return writeFile(outputPath, text, error) || fail(error) ? 0 : 1;
}

int Tool::run(List<const Dialect *> dialects, FunctionRef<bool(ModuleOp, OutputFile &)> process) {
  std::string error;
  InputFile input;
  OutputFile output;
  if (!checkOutputIsNotInput(outputPath, {inputPath}, error) ||
      !input.open(inputPath, error, TextLimits::kInputBytes) || !output.open(outputPath, error)) {
    fail(error);
    return 1;
  }

  bool succeeded = false;
  runOnLargeStack([&] { succeeded = runOnParts(input.getText(), dialects, process, output); });
  return succeeded && (output.commit(error) || fail(error)) ? 0 : 1;
}

bool Tool::runOnParts(std::string_view text, List<const Dialect *> dialects,
                      FunctionRef<bool(ModuleOp, OutputFile &)> process, OutputFile &output) {
  Part part = {inputPath == "-" ? "<stdin>" : std::string_view(inputPath), text};
  // Each part has its own context because parts may give one name to different recursive types.
  const auto createContext = [&]() -> Context & {
    delete latestContext;
    latestContext = new Context;
    latestContext->allowUnregisteredDialects = allowUnregisteredDialects;
    latestContext->threadLimit = disableThreading ? 1 : 0;
    latestContext->setSourceText(part.file, text);
    for (const Dialect *dialect : dialects)
      latestContext->load(*dialect);
    return *latestContext;
  };
  if (splitMarker.empty())
    return runOnPart(part, createContext(), process, output);

  bool succeeded = true;
  for (size_t start = 0;;) {
    const size_t end = std::min(text.find(splitMarker, start), text.size());
    // Spaces in place of the marker keep the columns of its line right.
    const size_t column = start == 0 ? 0 : start - (text.rfind('\n', start - 1) + 1);
    const std::string copy = std::string(column, ' ').append(text.substr(start, end - start));
    part.text = copy;
    part.firstColumn = start == 0 ? 0 : static_cast<uint32_t>(column + 1);
    Context &context = createContext();
    warnOfNearMisses(context, part.file, part.text, part.firstLine, splitMarker);
    succeeded = runOnPart(part, context, process, output) && succeeded;
    if (end == text.size())
      return succeeded;
    if (!outputSeparator.empty())
      output.write(outputSeparator + "\n");
    part.firstLine += static_cast<uint32_t>(std::ranges::count(copy, '\n'));
    start = end + splitMarker.size();
  }
}

bool Tool::runOnPart(const Part &part, Context &context,
                     FunctionRef<bool(ModuleOp, OutputFile &)> process, OutputFile &output) {
  const auto parseAndProcess = [&] {
    const Stopwatch stopwatch;
    const ModuleOp module =
        parseModule(context, part.text, {.fileName = part.file, .firstLine = part.firstLine});
    parseSeconds += stopwatch.getSeconds();
    if (!module)
      return false;
    // The module that the parser puts around a later part is placed where that part starts.
    if (part.firstColumn != 0 && module->getLocation() == Location::get(context, part.file, 0, 0))
      module->setLocation(Location::get(context, part.file, part.firstLine, part.firstColumn));
    return process(module, output);
  };
  if (!verifyDiagnostics)
    return parseAndProcess();

  std::vector<Message> messages;
  {
    DiagnosticHandler handler(context);
    parseAndProcess();
    messages = std::move(handler.messages);
  }
  ExpectedDiagnostics expected(context, part.file);
  const bool wellFormed = expected.scan(part.text, part.firstLine);
  return expected.check(messages, allowUnexpected) && wellFormed;
}

} // namespace abies
