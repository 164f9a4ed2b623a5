// Passes, which are constant data, and the manager that runs a pipeline of them.
//
//   constexpr Pass stripPass = {
//       .name = "toy-strip",
//       .summary = "Removes assertions.",
//       .anchor = "func.func",
//       .run = [](Operation *function, const PassOptions &) { return strip(function); },
//   };
#pragma once

#include "abies/text/Text.h"

namespace abies {

struct PassOption {
  enum class Kind : uint8_t { Bool, Integer, String };

  const char *name;
  const char *summary;
  Kind kind = Kind::Bool;
  /// As it would be written. Empty means false, zero or the empty string.
  const char *defaultValue = "";
};

/// The value of each option that a pass declares, already checked against its kind. Asking for
/// any other option aborts.
struct PassOptions {
  bool getBool(std::string_view name) const;
  int64_t getInteger(std::string_view name) const;
  std::string_view getString(std::string_view name) const;

  std::vector<std::pair<std::string_view, std::string>> values;
};

struct Pass;

struct PassUse {
  const Pass *pass;
  /// As for PassManager::add.
  std::string options;
};

struct Pass {
  /// Its flag, without dashes.
  std::string_view name;
  std::string_view summary;
  /// The name of the operation that it runs on, or empty for any. A pass that runs on something
  /// inside the module runs on several threads, and must change nothing outside its operation.
  std::string_view anchor = "builtin.module";
  std::initializer_list<PassOption> options = {};
  bool (*run)(Operation *, const PassOptions &) = nullptr;
  /// In place of `run`, for a name that stands for a list of other passes.
  std::vector<PassUse> (*expand)(const PassOptions &) = nullptr;
};

/// Receives the events of a run. The calls come from the running thread, never two at once.
class PassObserver {
public:
  virtual void afterPass(const Pass &pass, Operation *op, double seconds, bool succeeded) = 0;

protected:
  ~PassObserver() = default;
};

/// When a pass manager prints the IR to standard error. A run that prints uses one thread.
struct IRDumps {
  /// Takes `--mlir-print-ir-before-all`, `--mlir-print-ir-before=PASS,...` or the same with
  /// `after`, with one dash or two. False for any other argument.
  bool acceptFlag(std::string_view argument);
  bool empty() const {
    return !beforeAll && !afterAll && !afterFailure && before.empty() && after.empty();
  }

  bool beforeAll = false, afterAll = false, afterFailure = false;
  bool onlyAfterChange = false;
  /// Whether to print the module, and not just the operation that the pass runs on.
  bool wholeModule = false;
  /// Names of passes. One that is not in the pipeline is an error.
  std::vector<std::string> before = {}, after = {};
  PrintOptions options = {};
};

/// A pipeline for a module. Its output, diagnostics included, is the same on any number of threads.
class PassManager {
public:
  explicit PassManager(Context &context) : context(context) {}

  /// Appends a pass, to run on the module or on each of its operations that the anchor names.
  /// `options` is `name=value name=value`.
  bool add(const Pass &pass, std::string_view options = {});
  /// Appends a pipeline such as `builtin.module(func.func(cse, some-pass{name=value}),
  /// symbol-dce)`.
  bool addPipeline(std::string_view text, List<const Pass *> known);

  bool run(Operation *module);

  /// Whether to verify an operation after each pass on it.
  bool verifyEach = true;
  IRDumps dumps;
  PassObserver *observer = nullptr;

  /// One pass, or else steps to run on each directly nested operation that `anchor` names.
  struct Step {
    const Pass *pass = nullptr;
    PassOptions options = {};
    std::string anchor = {};
    std::vector<Step> nested = {};
  };

private:
  Context &context;
  std::vector<Step> steps;
};

// The passes that suit every dialect. Each works on all that is inside `root`. The first two take
// the isolated operations there in parallel.

/// Folds operations, gathers constants, removes dead operations and unreachable blocks, and merges
/// each block into its only predecessor where that just branches to it.
bool canonicalize(Operation *root);
/// Replaces an operation with an equal one that dominates it, if it is pure or if it only reads and
/// nothing between the two writes.
void eliminateCommonSubexpressions(Operation *root);
/// Erases the private symbols that nothing live refers to. `root` must be a symbol table.
bool eliminateDeadSymbols(Operation *root);

extern const Pass canonicalizePass, csePass, symbolDcePass;

/// The whole of an opt tool, with mlir-opt's flags and one more for each pass. The three passes
/// above are always there. Returns the exit status.
int optMain(int argc, char **argv, List<const Dialect *> dialects, List<const Pass *> passes);

} // namespace abies
