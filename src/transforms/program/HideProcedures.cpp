// Makes a procedure static if no other file of a program mentions it. The C compiler then sees all
// of its calls, and one that has none is not compiled at all.
#include "abies/ir/Analysis.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/program/Files.h"

namespace abies {
namespace {

bool hideProcedures(Operation *root, const PassOptions &) {
  const ProgramFiles program(root);
  HashSet<Operation *> shared;
  for (const ModuleOp file : program.getFiles()) {
    forEachReference(file, [&](Operation *, StringAttr name) {
      if (const func::FuncOp function = program.findDefinition(file, name);
          function && getFileOf(function) != file)
        shared.insert(function);
    });
  }
  Context &context = root->getContext();
  for (const ModuleOp file : program.getFiles()) {
    for (Operation *op : *file.getBody()) {
      const auto function = dyn_cast<func::FuncOp>(op);
      // The linker is left to report one that is defined twice.
      if (isPublicDefinition(function) && program.findDefinition(file, getSymbolName(op)) &&
          !shared.contains(op) && !program.mayHaveLabel(function) &&
          context.allowRewrite("make a procedure static", op->getLocation()))
        op->setAttr(kFileLocalAttr, UnitAttr::get(context));
    }
  }
  return true;
}

} // namespace

constinit const Pass hideProceduresPass = {
    .name = "hide-procedures",
    .summary = "Makes the procedures that only their own file uses static.",
    .run = hideProcedures,
};

} // namespace abies
