#include "OpenMP.h"

#include "flang/Optimizer/Passes/Pipelines.h"

namespace abies::plugin {

void prepareForOpenMP(mlir::Operation *module, Fortran::common::LangOptions &options) {
  setOffloadModuleInterfaceAttributes(mlir::cast<mlir::ModuleOp>(module), options);
  setOpenMPVersionAttribute(mlir::cast<mlir::ModuleOp>(module), options.OpenMPVersion);
}

bool finishOpenMP(mlir::Operation *module, const Fortran::frontend::CodeGenOptions &options) {
  // Abies does not read the operations of these constructs.
  const mlir::WalkResult transformed = module->walk([](mlir::Operation *op) {
    const llvm::StringRef name = op->getName().getStringRef();
    if (name != "omp.tile" && name != "omp.unroll_heuristic")
      return mlir::WalkResult::advance();
    mlir::emitError(op->getLoc()) << "cannot translate OpenMP's "
                                  << (name == "omp.tile" ? "TILE" : "UNROLL") << " to C";
    return mlir::WalkResult::interrupt();
  });
  if (transformed.wasInterrupted())
    return false;
  mlir::PassManager passes(module->getName(), mlir::OpPassManager::Nesting::Implicit);
  fir::createOpenMPFIRPassPipeline(passes,
                                   {/*isTargetDevice=*/false, options.getDoConcurrentMapping()});
  return mlir::succeeded(passes.run(module));
}

} // namespace abies::plugin
