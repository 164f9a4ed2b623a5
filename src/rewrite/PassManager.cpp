// Running a pipeline.
#include "abies/rewrite/Pass.h"

#include "abies/ir/Analysis.h"
#include "rewrite/Stopwatch.h"
#include "support/Spelling.h"

#include <cstdio>
#include <mutex>

namespace abies {
namespace {

using Step = PassManager::Step;

void collectPassNames(List<Step> steps, std::vector<std::string_view> &names) {
  for (const Step &step : steps) {
    if (step.pass)
      names.push_back(step.pass->name);
    collectPassNames(step.nested, names);
  }
}

/// A misspelt name would print nothing, as if the pass had not run.
bool checkDumpedPasses(Context &context, List<Step> steps, List<std::string> dumped) {
  std::vector<std::string_view> names;
  collectPassNames(steps, names);
  for (const std::string &name : dumped)
    if (std::ranges::find(names, name) == names.end())
      return context.emitError({})
             << "cannot print the IR around '" << name << "', which is not a pass of this pipeline"
             << didYouMean(name, names);
  return true;
}

bool isListed(List<std::string> names, const Pass &pass) {
  return std::ranges::find(names, pass.name) != names.end();
}

class Runner {
public:
  explicit Runner(const PassManager &manager)
      : verifyEach(manager.verifyEach), dumps(manager.dumps), observer(manager.observer) {}

  /// Nested steps leave their last verification to the enclosing operation's, which must run anyway
  /// because only it can check the uses of symbols.
  bool run(List<Step> steps, Operation *op, bool isNested) {
    for (const Step &step : steps) {
      const bool leaveToParent = isNested && &step == &steps.back() && !observer && dumps.empty();
      const auto check = [&] {
        return !verifyEach || leaveToParent || (isNested ? verifyExceptSymbolUses(op) : verify(op));
      };
      if (step.pass ? !runPass(step, op, check) : !runNested(step, op) || !check())
        return false;
    }
    return true;
  }

private:
  bool runPass(const Step &step, Operation *op, FunctionRef<bool()> check) {
    const Pass &pass = *step.pass;
    if (dumps.beforeAll || isListed(dumps.before, pass))
      dump(op, "Before " + std::string(pass.name), verifyEach);
    const bool dumpsAfter = dumps.afterAll || isListed(dumps.after, pass);
    const auto spell = [&] { return toString(op, {.generic = true, .locations = true}); };
    const std::string original = dumpsAfter && dumps.onlyAfterChange ? spell() : "";
    const Stopwatch stopwatch;
    const bool ran = pass.run(op, step.options);
    const double seconds = stopwatch.getSeconds();
    const bool succeeded = ran && check();
    if ((dumpsAfter && (original.empty() || original != spell())) ||
        (dumps.afterFailure && !succeeded))
      dump(op, "After " + std::string(pass.name) + (succeeded ? "" : " Failed"),
           succeeded && verifyEach);
    if (observer) {
      const std::lock_guard lock(observerMutex);
      observer->afterPass(pass, op, seconds, succeeded);
    }
    return succeeded;
  }

  /// Only the generic form is safe for IR that may not be valid.
  void dump(Operation *op, const std::string &title, bool isVerified) const {
    while (dumps.wholeModule && op->getParentOp())
      op = op->getParentOp();
    PrintOptions options = dumps.options;
    options.generic = options.generic || !isVerified;
    std::string text = "// -----// IR Dump " + title + " //----- //\n" + toString(op, options);
    text.append(text.ends_with('\n') ? "\n" : "\n\n");
    std::fwrite(text.data(), 1, text.size(), stderr);
  }

  bool runNested(const Step &step, Operation *parent) {
    std::vector<Operation *> targets;
    for (const Region &region : parent->getRegions()) {
      for (const Block *block : region) {
        for (Operation *op : *block) {
          const bool isIsolated = op->has(Trait::IsolatedFromAbove);
          if (step.anchor == "any" ? !isIsolated : op->getName() != step.anchor)
            continue;
          if (!isIsolated)
            return op->emitOpError() << "cannot run passes, because it is not isolated from above";
          targets.push_back(op);
        }
      }
    }
    return parent->getContext().parallelFor(
        targets.size(), [&](size_t index) { return run(step.nested, targets[index], true); });
  }

  bool verifyEach;
  const IRDumps &dumps;
  PassObserver *observer;
  std::mutex observerMutex;
};

} // namespace

bool IRDumps::acceptFlag(std::string_view argument) {
  const auto consume = [&](std::string_view prefix) {
    const bool found = argument.starts_with(prefix);
    argument.remove_prefix(found ? prefix.size() : 0);
    return found;
  };
  if (!consume("--mlir-print-ir-") && !consume("-mlir-print-ir-"))
    return false;
  const bool isBefore = consume("before");
  if (!isBefore && !consume("after"))
    return false;
  if (argument == "-all") {
    (isBefore ? beforeAll : afterAll) = true;
    return true;
  }
  if (!consume("="))
    return false;
  do {
    const std::string_view name = argument.substr(0, argument.find(','));
    (isBefore ? before : after).emplace_back(name);
    argument.remove_prefix(name.size());
  } while (consume(","));
  return true;
}

bool PassManager::run(Operation *module) {
  if (!isa<ModuleOp>(module))
    return module->emitOpError() << "cannot run a pipeline for 'builtin.module'";
  if (dumps.empty())
    return Runner(*this).run(steps, module, false);
  if (!checkDumpedPasses(context, steps, dumps.before) ||
      !checkDumpedPasses(context, steps, dumps.after))
    return false;
  const auto threadLimit = std::exchange(context.threadLimit, 1);
  const bool succeeded = Runner(*this).run(steps, module, false);
  context.threadLimit = threadLimit;
  return succeeded;
}

} // namespace abies
