#include "transforms/PrepareFortran.h"

namespace abies {

void prepareFortran(func::FuncOp function, const PreparationOptions &options) {
  std::vector<fir::DeclareOp> declarations;
  function->walk([&](Operation *op) {
    if (isa<fir::DeclareOp>(op))
      declarations.push_back(cast<fir::DeclareOp>(op));
    if (const auto loop = dyn_cast<fir::DoConcurrentLoopOp>(op))
      expandLocality(loop);
    for (Region &region : op->getRegions())
      for (Block *block : region)
        reclaimStack(block);
  });
  if (options.optimize)
    for (const fir::DeclareOp declaration : declarations)
      passLiteralDirectly(declaration);
  narrowQuadIntrinsics(function);
  if (!options.wrapOnOverflow)
    recoverDoLoops(function);
}

} // namespace abies
