// Turns scf.parallel and scf.forall into nests of scf.for, which reduce in the order of the loops.
#include "transforms/openmp/Regions.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

/// The lower bounds, the upper bounds and the steps.
using Bounds = std::array<Values, 3>;

Bounds getBounds(ScfBuilder &b, Operation *op) {
  Bounds bounds;
  for (size_t group = 0; group < bounds.size(); ++group) {
    if (const auto forall = dyn_cast<scf::ForallOp>(op)) {
      for (const MixedValue &bound : forall.getMixed(group))
        bounds[group].push_back(b.get(bound));
    } else {
      bounds[group] = toValues(op->getOperandGroup(group));
    }
  }
  return bounds;
}

/// Builds the loops that `counters` does not have yet, and then the body.
Values buildNest(ScfBuilder &b, Block *body, const Bounds &bounds, Values &counters,
                 ValueRange carried) {
  const size_t depth = counters.size();
  if (depth < bounds[0].size())
    return toValues(b.loop(bounds[0][depth], bounds[1][depth], bounds[2][depth], carried,
                           [&](Value counter, ValueRange inner) {
                             counters.push_back(counter);
                             return buildNest(b, body, bounds, counters, inner);
                           }));
  Values results = b.splice(body, counters);
  for (size_t index = 0; index < results.size(); ++index) {
    Block *combiner = body->back()->getRegion(index).front();
    results[index] = b.splice(combiner, {carried[index], results[index]}).front();
  }
  return results;
}

/// Opens an OpenMP loop over the first dimension, and gives its counter.
Value shareFirstLoop(ScfBuilder &b, const Bounds &bounds) {
  const Values range = {bounds[0][0], b.sub(bounds[1][0], b.index(1)), bounds[2][0]};
  const Attribute unit = UnitAttr::get(b.getContext());
  omp::openConstruct(b, omp::parallelDef);
  omp::openConstruct(b, omp::wsloopDef)->setAttr("nowait", unit);
  const auto nest = b.create<omp::LoopNestOp>({}, {range}, {{}, unit});
  const Block *body = b.createBlock(nest->getRegion(), {b.getIndexType()});
  b.setInsertionPoint(b.create<omp::YieldOp>());
  return body->getArgument(0);
}

/// A reduction stays on one thread, so that its result keeps its bits.
bool isWorthSharing(Operation *op) {
  return op->getResults().empty() && !op->getParentOfType<scf::ParallelOp>() &&
         !op->getParentOfType<scf::ForallOp>() && op->getParentOfType<func::FuncOp>();
}

bool lowerParallel(Operation *root, const PassOptions &options) {
  for (Operation *op : collectAny<scf::ParallelOp, scf::ForallOp>(root)) {
    ScfBuilder b(op);
    Values counters;
    const Bounds bounds = getBounds(b, op);
    if (options.getBool("openmp") && !bounds[0].empty() && isWorthSharing(op))
      counters.push_back(shareFirstLoop(b, bounds));
    replace(op, buildNest(b, op->getRegion().front(), bounds, counters, op->getOperandGroup(3)));
  }
  return true;
}

} // namespace

constinit const Pass lowerParallelPass = {
    .name = "lower-parallel",
    .summary = "Turns scf.parallel and scf.forall into nests of scf.for.",
    .anchor = {},
    .options = {{"openmp", "Share the outermost loop of each among threads."}},
    .run = lowerParallel,
};

} // namespace abies
