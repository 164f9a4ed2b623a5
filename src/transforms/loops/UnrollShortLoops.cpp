// Writes out a loop of a few trips inside another, such as one over the components of a point. The
// C compiler would too, but by then it no longer knows which arrays are apart. The loop around it
// is now an innermost one for the passes that follow.
#include "transforms/Passes.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

constexpr int64_t mostTrips = 5, mostUnrolledOperations = 400;

void unroll(FunctionScope &scope, fir::DoLoopOp loop, int64_t first, int64_t trips, int64_t step) {
  FirBuilder b(scope, loop);
  Values carried = toValues(loop.operands("initArgs"));
  for (int64_t trip = 0; trip < trips; ++trip) {
    ValueMap map;
    map.set(loop.getInductionVar(), b.index(first + trip * step));
    map.set(loop.getRegionIterArgs(), carried);
    b.cloneBody(loop.getBody(), map);
    for (size_t index = 0; index < carried.size(); ++index)
      carried[index] = map(loop.getBody()->back()->getOperand(index));
  }
  replace(loop, carried);
}

void unrollShortLoops(FunctionScope &scope) {
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function)) {
    const std::optional<int64_t> step = getUnitStep(loop);
    if (!step || !isShorterThan(loop, mostTrips + 1) || holdsLoop(loop) ||
        !loop->getParentOfType<fir::DoLoopOp>() || !isPlainLoop(loop))
      continue;
    const int64_t first = *getConstantInteger(loop.operand("lowerBound"));
    const int64_t trips = (*getConstantInteger(loop.operand("upperBound")) - first) * *step + 1;
    int64_t size = 0;
    loop->walk([&](Operation *) { ++size; });
    if (size * trips <= mostUnrolledOperations && scope.allows("unroll a loop", loop))
      unroll(scope, loop, first, trips, *step);
  }
}

} // namespace

constinit const Pass unrollShortLoopsPass = {
    .name = "unroll-short-loops",
    .summary = "Writes out the iterations of an inner loop that has only a few.",
    .run = runOnFunctions<unrollShortLoops>,
};

} // namespace abies
