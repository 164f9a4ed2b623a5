// -fcheck=do: a step is not zero, and nothing changes a DO variable inside its loop.
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/checks/Checks.h"

namespace abies {
namespace {

/// flang refuses a statement of the loop itself that changes the variable.
bool callsProcedures(Operation *loop) {
  return !std::ranges::all_of(collectAny<fir::CallOp, fir::DispatchOp>(loop), flang::isLibraryCall);
}

void checkCounter(FunctionScope &scope, fir::DoLoopOp loop) {
  const auto store = dyn_cast<fir::StoreOp>(loop.getBody()->front());
  if (!store || loop.getRegionIterArgs().size() != 1 ||
      store.operand("value") != loop.getRegionIterArgs().front())
    return;
  const Value variable = store.operand("memref");
  if (!callsProcedures(loop))
    return;
  // With this second use of the carried value, the loop keeps its variable in memory.
  FirBuilder b(scope, loop);
  b.setInsertionPoint(loop.getBody()->back());
  b.call("abies_check_counter",
         {b.load(variable), store.operand("value"), checks::getName(b, variable)});
}

void checkLoops(FunctionScope &scope) {
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function))
    checkCounter(scope, loop);
  checks::checkDivisors(scope);
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function))
    if (getConstantInteger(loop.operand("step")).value_or(0) == 0)
      FirBuilder(scope, loop).call("abies_check_step", {loop.operand("step")});
}

} // namespace

constinit const Pass checkLoopsPass = {
    .name = "check-loops",
    .summary = "Checks the steps and the variables of DO loops at run time.",
    .run = runOnFunctions<checkLoops>,
};

} // namespace abies
