#include "transforms/PrepareFortran.h"

#include "transforms/ArrayLoops.h"
#include "transforms/ArrayRewrites.h"

namespace abies {
namespace {

/// Applies a rewrite to those of the operations that earlier ones have not erased.
template <typename Kind> void rewriteEach(const std::vector<Kind> &ops, void (*rewrite)(Kind)) {
  for (const Kind op : ops)
    if (op->template getParentOfType<func::FuncOp>())
      rewrite(op);
}

} // namespace

void prepareFortran(func::FuncOp function, const PreparationOptions &options) {
  std::vector<fir::DeclareOp> declarations;
  std::vector<fir::CallOp> spreads;
  std::vector<arith::AddFOp> additions;
  std::vector<fir::AllocMemOp> temporaries;
  function->walk([&](Operation *op) {
    if (const fir::CallOp call = asCallOf(op, "_FortranASpread"))
      spreads.push_back(call);
    if (isa<arith::AddFOp>(op) && isa<fir::DoLoopOp>(op->getParentOp()))
      additions.push_back(cast<arith::AddFOp>(op));
    if (isa<fir::AllocMemOp>(op))
      temporaries.push_back(cast<fir::AllocMemOp>(op));
    if (isa<fir::DeclareOp>(op))
      declarations.push_back(cast<fir::DeclareOp>(op));
    if (const auto loop = dyn_cast<fir::DoConcurrentLoopOp>(op))
      expandLocality(loop);
    for (Region &region : op->getRegions())
      for (Block *block : region)
        reclaimStack(block);
  });
  if (options.optimize) {
    for (const fir::DeclareOp declaration : declarations)
      passLiteralDirectly(declaration);
    rewriteEach(spreads, readThroughSpread);
    rewriteEach(additions, recoverProduct);
    rewriteEach(temporaries, fuseWithCopy);
    rewriteEach(temporaries, assignInPlace);
  }
  if (options.favoursSpeed)
    prefetchChildren(function);
  narrowQuadIntrinsics(function);
  if (!options.wrapOnOverflow)
    recoverDoLoops(function);
}

} // namespace abies
