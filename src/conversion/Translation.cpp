// The pipeline: prepare each module, settle the symbols of all, lower the functions in parallel,
// and gather what they refer to.
#include "conversion/Translation.h"

#include "abies/dialects/Complex.h"
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/DLTI.h"
#include "abies/dialects/Math.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/SCF.h"
#include "conversion/lowering/ModuleAssembly.h"
#include "conversion/standard/MemRef.h"
#include "target/c/Printer.h"
#include "transforms/AbstractResult.h"
#include "transforms/PreparedOps.h"

namespace abies {

void loadTranslationDialects(Context &context) {
  for (const Dialect *dialect : {&arith::dialect, &cf::dialect, &complex::dialect, &dlti::dialect,
                                 &emitc::dialect, &fir::dialect, &func::dialect, &llvm::dialect,
                                 &math::dialect, &memref::dialect, &scf::dialect})
    context.load(*dialect);
}

std::vector<ModuleOp> lowerToEmitC(List<ModuleOp> modules, const TranslationOptions &options) {
  if (modules.empty())
    return {};
  modules.front()->getContext().load(prepared::dialect);
  lowering::Program program(modules.front()->getContext(), options);
  std::deque<lowering::ModuleSymbols> symbols(modules.size());
  for (size_t index = 0; index < modules.size(); ++index)
    if (!lowerAbstractResults(modules[index]) ||
        !lowering::lowerMemRefGlobals(modules[index], program.types) ||
        !symbols[index].collect(modules[index], program))
      return {};

  std::vector<ModuleOp> results;
  for (size_t index = 0; index < modules.size(); ++index) {
    symbols[index].reconcile(program);
    results.push_back(lowering::lowerModule(modules[index], symbols[index], program));
    if (!results.back())
      return {};
  }
  return results;
}

bool printC(ModuleOp module, const TranslationOptions &options, std::string &text) {
  return c::printModule(module, {.lineDirectives = options.lineDirectives}, text);
}

bool printHeader(List<ModuleOp> modules, std::string_view fileName, std::string &text) {
  c::printHeader(modules, fileName, text);
  return true;
}

} // namespace abies
