// The pipeline: prepare each module, settle the symbols of all, lower the functions in parallel,
// and gather what they refer to.
#include "abies/conversion/Translation.h"

#include "abies/dialects/AffineOps.h"
#include "abies/dialects/Bufferization.h"
#include "abies/dialects/Complex.h"
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/DLTI.h"
#include "abies/dialects/HLFIRTypes.h"
#include "abies/dialects/Index.h"
#include "abies/dialects/Math.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/OpenMP.h"
#include "abies/dialects/SCF.h"
#include "abies/dialects/UB.h"
#include "conversion/lowering/ModuleAssembly.h"
#include "conversion/standard/MemRef.h"
#include "flang/Import.h"
#include "target/c/Printer.h"
#include "transforms/AbstractResult.h"
#include "transforms/Pipeline.h"
#include "transforms/standard/Passes.h"

namespace abies {

namespace {

bool runPipeline(ModuleOp module, const TranslationOptions &options, std::string settings) {
  PassManager manager(module->getContext());
  manager.verifyEach = options.verifyEach;
  manager.dumps = options.dumps;
  settings += " level=" + std::to_string(options.level) + (options.wrapOnOverflow ? " wrap" : "");
  settings += options.isGuarded ? " guarded" : "";
  settings += options.passOptions + (usesOpenMP(module) ? " openmp" : "");
  return manager.add(fortranPipeline, settings) && manager.run(module);
}

bool runStandardPipeline(ModuleOp module, const TranslationOptions &options) {
  PassManager manager(module->getContext());
  manager.verifyEach = options.verifyEach;
  manager.dumps = options.dumps;
  std::string settings =
      "level=" + std::to_string(options.level) + " index-bits=" + std::to_string(options.indexBits);
  settings += options.plainPointers ? " plain-pointers" : "";
  settings += options.usesArena ? " arena" : options.usesThreads ? " openmp" : "";
  return manager.add(standardPipeline, settings) && manager.run(module);
}

} // namespace

void loadTranslationDialects(Context &context) {
  for (const Dialect *dialect :
       {&arith::dialect, &cf::dialect, &complex::dialect, &dlti::dialect, &emitc::dialect,
        &fir::dialect, &func::dialect, &hlfir::dialect, &llvm::dialect, &math::dialect,
        &memref::dialect, &omp::dialect, &scf::dialect})
    context.load(*dialect);
  for (const Dialect *dialect :
       {&affine::dialect, &bufferization::dialect, &index::dialect, &ub::dialect, &vector::dialect})
    context.load(*dialect);
}

bool lowerToFir(ModuleOp module, const TranslationOptions &options) {
  return runPipeline(module, options, "stop-at-fir");
}

std::vector<ModuleOp> lowerToEmitC(List<ModuleOp> modules, const TranslationOptions &options) {
  if (modules.empty())
    return {};
  lowering::Program program(modules.front()->getContext(), options);
  for (const ModuleOp module : modules) {
    const auto alignment = module->getAttr<IntegerAttr>(lowering::kInt64AlignmentAttr);
    if (alignment && alignment.getInt() == 4)
      program.types.int64Alignment = 4;
  }
  std::deque<lowering::ModuleSymbols> symbols(modules.size());
  for (const ModuleOp module : modules) {
    if (options.indexBits != 64 && needsFortranPipeline(module)) {
      module->emitError() << "an index of FIR has 64 bits";
      return {};
    }
    if (needsFortranPipeline(module) ? !runPipeline(module, options, "")
                                     : !runStandardPipeline(module, options))
      return {};
    flang::importNames(module);
  }
  for (size_t index = 0; index < modules.size(); ++index)
    if (!lowerAbstractResults(modules[index]) ||
        !lowering::lowerMemRefGlobals(modules[index], program.types) ||
        !symbols[index].collect(modules[index], program))
      return {};
  for (lowering::ModuleSymbols &module : symbols)
    module.reconcile(program);

  std::vector<ModuleOp> results;
  for (size_t index = 0; index < modules.size(); ++index) {
    results.push_back(lowering::lowerModule(modules[index], symbols[index], program));
    if (!results.back())
      return {};
  }
  return results;
}

bool printC(ModuleOp module, const TranslationOptions &options, std::string &text) {
  return c::printModule(
      module, {.lineDirectives = options.lineDirectives, .storeBytes = options.storeBytes}, text);
}

} // namespace abies
