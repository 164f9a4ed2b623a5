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

/// Moves the requests for dumps around a pipeline's passes out of `dumps`.
IRDumps takeDumps(IRDumps &dumps, List<PassUse> passes) {
  IRDumps taken = dumps;
  const auto isListed = [&](const std::string &name) {
    return std::ranges::any_of(passes, [&](const PassUse &use) { return use.pass->name == name; });
  };
  for (const auto names : {&IRDumps::before, &IRDumps::after}) {
    std::erase_if(taken.*names, std::not_fn(isListed));
    std::erase_if(dumps.*names, isListed);
  }
  return taken;
}

/// Leaves in `options` the dumps that are for later pipelines.
bool runProgramPipeline(List<ModuleOp> modules, TranslationOptions &options) {
  // A bundle's C is for reading, so it gets copies of procedures only at the level that is not.
  const bool isWanted =
      options.isClosedProgram ? options.level >= 2 : options.isBundle && options.level >= 3;
  if (!isWanted)
    return true;
  Context &context = modules.front()->getContext();
  const PassOptions settings = {{{"library", options.isClosedProgram ? "false" : "true"}}};
  PassManager manager(context);
  manager.verifyEach = options.verifyEach;
  manager.dumps = takeDumps(options.dumps, programPipeline.expand(settings));
  const ModuleOp program = ModuleOp::create(context, modules.front()->getLocation());
  for (const ModuleOp module : modules)
    program.getBody()->append(module);
  const bool succeeded = manager.add(programPipeline, options.isClosedProgram ? "" : "library") &&
                         manager.run(program);
  for (const ModuleOp module : modules)
    module->remove();
  return succeeded;
}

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

std::vector<ModuleOp> lowerToEmitC(List<ModuleOp> modules, const TranslationOptions &given) {
  TranslationOptions options = given;
  if (modules.empty() || !runProgramPipeline(modules, options))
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
