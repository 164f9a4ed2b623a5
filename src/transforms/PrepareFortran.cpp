#include "transforms/PrepareFortran.h"

namespace abies {

void prepareFortran(func::FuncOp function, const PreparationOptions &options) {
  function->walk([](Operation *op) {
    if (const auto loop = dyn_cast<fir::DoConcurrentLoopOp>(op))
      expandLocality(loop);
  });
  if (!options.wrapOnOverflow)
    recoverDoLoops(function);
}

} // namespace abies
