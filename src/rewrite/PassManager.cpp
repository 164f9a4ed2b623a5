// Running a pipeline.
#include "abies/rewrite/Pass.h"

#include "abies/ir/Analysis.h"
#include "rewrite/Stopwatch.h"

#include <mutex>

namespace abies {
namespace {

using Step = PassManager::Step;

class Runner {
public:
  Runner(bool verifyEach, PassObserver *observer) : verifyEach(verifyEach), observer(observer) {}

  /// Nested steps leave their last verification to the enclosing operation's, which must run anyway
  /// because only it can check the uses of symbols.
  bool run(List<Step> steps, Operation *op, bool isNested) {
    for (const Step &step : steps) {
      const bool leaveToParent = isNested && &step == &steps.back() && !observer;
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
    const Stopwatch stopwatch;
    const bool ran = pass.run(op, step.options);
    const double seconds = stopwatch.getSeconds();
    const bool succeeded = ran && check();
    if (observer) {
      const std::lock_guard lock(observerMutex);
      observer->afterPass(pass, op, seconds, succeeded);
    }
    return succeeded;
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
  PassObserver *observer;
  std::mutex observerMutex;
};

} // namespace

bool PassManager::run(Operation *module) {
  if (!isa<ModuleOp>(module))
    return module->emitOpError() << "cannot run a pipeline for 'builtin.module'";
  return Runner(verifyEach, observer).run(steps, module, false);
}

} // namespace abies
