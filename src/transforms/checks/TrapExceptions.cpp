// -ffpe-trap=: the main program starts by asking for traps.
#include "flang/Import.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool trapExceptions(Operation *module, const PassOptions &options) {
  flang::importNames(cast<ModuleOp>(module));
  return rewriteFunctions(module, [&](FunctionScope &scope) {
    if (flang::getSymbolKind(scope.function) != flang::SymbolKind::MainProgram)
      return;
    FirBuilder b(scope, scope.function.getBody().front()->front());
    b.call("abies_trap_exceptions", {b.index(options.getInteger("exceptions"))});
  });
}

} // namespace

constinit const Pass trapExceptionsPass = {
    .name = "trap-exceptions",
    .summary = "Has floating-point exceptions stop the program.",
    .options = {{"exceptions", "Their bits, as IEEE_EXCEPTIONS numbers them.",
                 PassOption::Kind::Integer}},
    .run = trapExceptions,
};

} // namespace abies
