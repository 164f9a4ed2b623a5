// An opt tool: parse, run passes, print.
#include "abies/rewrite/Pass.h"

#include "abies/ir/Analysis.h"
#include "abies/text/Text.h"
#include "rewrite/Stopwatch.h"
#include "rewrite/tool/Reference.h"
#include "rewrite/tool/Tool.h"
#include "support/Spelling.h"

#include <charconv>
#include <cstdio>

namespace abies {
namespace {

std::string describeOptions(const Pass &pass) {
  std::string text;
  for (const PassOption &option : pass.options)
    text.append("      ").append(option.name).append("=...  ").append(option.summary).append("\n");
  return text;
}

class OptTool final : public PassObserver {
public:
  OptTool(int argc, char **argv, List<const Dialect *> dialects, List<const Pass *> extraPasses);

  int run();

private:
  void addFlags();
  void addCountFlag(std::string_view name, std::string_view summary,
                    std::function<void(int64_t)> use);
  void addDumpFlag(std::string_view name, std::string_view summary);
  void addPassFlag(const Pass &pass);
  int describeDialects();
  bool buildPipeline(PassManager &manager) const;
  bool checkPipeline() const;
  bool process(ModuleOp module, OutputFile &output);
  void afterPass(const Pass &pass, Operation *op, double seconds, bool succeeded) override;
  void reportTiming() const;

  Stopwatch total;
  Tool tool;
  List<const Dialect *> dialects;
  std::vector<const Pass *> passes = {&canonicalizePass, &csePass, &symbolDcePass};

  /// The passes that flags name, with their options.
  std::vector<std::pair<const Pass *, std::string_view>> requested;
  std::string pipeline, referenceFolder;
  PrintOptions printOptions;
  IRDumps dumps;
  int64_t rewriteLimit = -1;
  bool verifyEach = true, timing = false, showDialects = false;

  std::vector<std::pair<const Pass *, double>> passSeconds;
  double outputSeconds = 0;
};

OptTool::OptTool(int argc, char **argv, List<const Dialect *> dialects,
                 List<const Pass *> extraPasses)
    : tool(argc, argv, "Reads MLIR text, runs passes on it and prints the result."),
      dialects(dialects) {
  for (const Pass *pass : extraPasses) {
    if (std::ranges::find(passes, pass) == passes.end())
      passes.push_back(pass);
  }
  std::ranges::sort(passes, {}, &Pass::name);
  tool.outputSeparator = "// -----";
  addFlags();
  for (const Pass *pass : passes)
    addPassFlag(*pass);
}

void OptTool::addFlags() {
  tool.addString("pass-pipeline", "TEXT", "Run a pipeline: 'builtin.module(func.func(cse))'.",
                 pipeline);
  tool.addSwitch("verify-each", "Verify after each pass (the default).", verifyEach);
  tool.addSwitch("mlir-print-op-generic", "Print the generic form.", printOptions.generic);
  tool.addSwitch("mlir-print-debuginfo", "Print locations.", printOptions.locations);
  tool.addSwitch("mlir-print-local-scope", "Print no aliases.", printOptions.localScope);
  addCountFlag("mlir-print-elementsattrs-with-hex-if-larger",
               "Print more than N elements in hexadecimal.",
               [this](int64_t count) { printOptions.hexElementsAbove = count; });
  addCountFlag("mlir-elide-elementsattrs-if-larger", "Leave out data of more than N elements.",
               [this](int64_t count) { printOptions.elideElementsAbove = count; });
  addCountFlag("mlir-elide-resource-strings-if-larger", "Leave out resources longer than N.",
               [this](int64_t count) { printOptions.elideResourcesAbove = count; });
  tool.addSwitch("mlir-print-ir-after-all", "Print the IR to standard error after each pass.",
                 dumps.afterAll);
  tool.addSwitch("mlir-print-ir-before-all", "Print it before each pass.", dumps.beforeAll);
  addDumpFlag("mlir-print-ir-after", "Print it after these passes.");
  addDumpFlag("mlir-print-ir-before", "Print it before these passes.");
  tool.addSwitch("mlir-print-ir-after-change", "Print it only after passes that change it.",
                 dumps.onlyAfterChange);
  tool.addSwitch("mlir-print-ir-after-failure", "Print it after a pass that fails.",
                 dumps.afterFailure);
  tool.addSwitch("mlir-print-ir-module-scope", "Print the whole module each time.",
                 dumps.wholeModule);
  const auto setLimit = [this](std::optional<std::string_view> text) {
    return parseCount(text.value_or(""), rewriteLimit) ||
           tool.fail("--rewrite-limit takes a number");
  };
  tool.addFlag({"rewrite-limit", "Stop optimizing after the Nth rewrite, and name that one.", "N",
                Flag::Argument::Required, setLimit});
  tool.addSwitch("mlir-timing", "Report where the time went.", timing);
  tool.addString("output-split-marker", "TEXT", "Put TEXT between the outputs of parts.",
                 tool.outputSeparator);
  tool.addSwitch("show-dialects", "List the dialects.", showDialects);
  tool.addString("write-dialect-reference", "DIR", "Write a Markdown page for each dialect.",
                 referenceFolder);
}

void OptTool::addCountFlag(std::string_view name, std::string_view summary,
                           std::function<void(int64_t)> use) {
  const auto set = [this, name, use = std::move(use)](std::optional<std::string_view> value) {
    const std::string_view text = value.value_or("");
    int64_t count = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
    if (error != std::errc() || end != text.end())
      return tool.fail("'--" + std::string(name) + "' takes a whole number as its value");
    use(count);
    return true;
  };
  tool.addFlag({name, summary, "N", Flag::Argument::Required, set});
}

void OptTool::addDumpFlag(std::string_view name, std::string_view summary) {
  const auto set = [this, name](std::optional<std::string_view> names) {
    return dumps.acceptFlag("--" + std::string(name) + "=" + std::string(names.value_or("")));
  };
  tool.addFlag({name, summary, "PASS,...", Flag::Argument::Required, set});
}

void OptTool::addPassFlag(const Pass &pass) {
  tool.addFlag({.name = pass.name,
                .summary = pass.summary,
                .valueName = pass.options.size() == 0 ? "" : "OPTIONS",
                .set =
                    [this, &pass](std::optional<std::string_view> options) {
                      requested.emplace_back(&pass, options.value_or(""));
                      return true;
                    },
                .section = "Passes, run in the order given",
                .details = describeOptions(pass)});
}

int OptTool::describeDialects() {
  Context context;
  for (const Dialect *dialect : dialects)
    context.load(*dialect);
  std::vector<const Dialect *> loaded = context.getDialects().toVector();
  std::ranges::sort(loaded, {}, &Dialect::name);

  if (!referenceFolder.empty()) {
    std::string error;
    return writeReference(context, loaded, referenceFolder, error) || tool.fail(error) ? 0 : 1;
  }
  std::string text = "Available Dialects: ";
  for (const Dialect *dialect : loaded)
    text.append(dialect->name).append(dialect == loaded.back() ? "\n" : ",");
  return tool.writeOutput(text);
}

bool OptTool::buildPipeline(PassManager &manager) const {
  for (const auto &[pass, options] : requested) {
    if (!manager.add(*pass, options))
      return false;
  }
  return pipeline.empty() || manager.addPipeline(pipeline, passes);
}

/// A wrong pipeline is a fault of the command line: it is reported once, before any input is read.
bool OptTool::checkPipeline() const {
  if (pipeline.empty() && requested.empty())
    return true;
  if (!pipeline.empty() && !requested.empty())
    return tool.fail("'--pass-pipeline' cannot be used with the flags of single passes");
  Context context;
  for (const Dialect *dialect : dialects)
    context.load(*dialect);
  const DiagnosticHandler handler(context);
  PassManager manager(context);
  return buildPipeline(manager) || tool.fail(handler.messages.front().text);
}

bool OptTool::process(ModuleOp module, OutputFile &output) {
  Context &context = module->getContext();
  PassManager manager(context);
  context.rewriteLimit = rewriteLimit;
  manager.verifyEach = verifyEach;
  manager.dumps = dumps;
  manager.dumps.options = printOptions;
  if (timing)
    manager.observer = this;
  if (!buildPipeline(manager) || !manager.run(module))
    return false;
  // The printer takes only valid IR.
  if (!verifyEach && (!pipeline.empty() || !requested.empty()) && !verify(module))
    return false;

  const Stopwatch stopwatch;
  if (!print(module, [&](std::string_view text) { output.write(text); }, printOptions))
    return false;
  output.write("\n");
  outputSeconds += stopwatch.getSeconds();
  return true;
}

void OptTool::afterPass(const Pass &pass, Operation * /*op*/, double seconds, bool /*succeeded*/) {
  const auto entry =
      std::ranges::find_if(passSeconds, [&](const auto &timed) { return timed.first == &pass; });
  if (entry == passSeconds.end())
    passSeconds.emplace_back(&pass, seconds);
  else
    entry->second += seconds;
}

void OptTool::reportTiming() const {
  const double totalSeconds = total.getSeconds();
  const auto printRow = [&](double seconds, std::string_view name) {
    std::fprintf(stderr, "  %8.4f (%5.1f%%)  %s\n", seconds, 100 * seconds / totalSeconds,
                 std::string(name).c_str());
  };
  std::fprintf(stderr, "Execution time report, in seconds; a parallel pass sums its threads\n");
  double accounted = tool.parseSeconds + outputSeconds;
  printRow(tool.parseSeconds, "Parser");
  for (const auto &[pass, seconds] : passSeconds) {
    printRow(seconds, pass->name);
    accounted += seconds;
  }
  printRow(outputSeconds, "Output");
  printRow(std::max(totalSeconds - accounted, 0.0), "Rest");
  printRow(totalSeconds, "Total");
}

int OptTool::run() {
  if (const std::optional<int> status = tool.parseCommandLine())
    return *status;
  if (showDialects || !referenceFolder.empty())
    return describeDialects();
  if (!checkPipeline())
    return 1;
  const int status = tool.run(
      dialects, [this](ModuleOp module, OutputFile &output) { return process(module, output); });
  if (timing)
    reportTiming();
  return status;
}

} // namespace

int optMain(int argc, char **argv, List<const Dialect *> dialects, List<const Pass *> passes) {
  return OptTool(argc, argv, dialects, passes).run();
}

} // namespace abies
