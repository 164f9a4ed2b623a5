// Marks where a thread may see what another has written.
//
// Fortran lets nothing else change a dummy argument during a call, but another thread may, and a
// barrier or a lock makes that visible. Any procedure that is not pure may hold one.
#include "analysis/Effects.h"
#include "flang/Runtime.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/openmp/Regions.h"

namespace abies {
namespace {

using namespace omp;

bool waitsAtEnd(Operation *op) {
  return isa<WsloopOp, SectionsOp, SingleOp>(op) && !op->getAttr("nowait");
}

bool synchronizes(Operation *op) {
  if (asCall(op)) {
    const auto flags = op->getAttr<fir::FortranProcedureFlagsAttr>("procedure_attrs");
    return !flang::isLibraryCall(op) && !flags.has(fir::ProcedureFlags::Pure);
  }
  return waitsAtEnd(op) ||
         isa<BarrierOp, FlushOp, CriticalOp, OrderedRegionOp, AtomicReadOp, AtomicWriteOp,
             AtomicUpdateOp, TaskOp, TaskgroupOp, TaskwaitOp, TaskyieldOp>(op);
}

/// A team waits at the end of its region anyway.
void dropLastWait(func::FuncOp function) {
  Operation *exit = function.getBody().back()->back();
  Operation *last = isa<func::ReturnOp>(exit) ? exit->getPrevious() : nullptr;
  if (isa<BarrierOp>(last))
    last->erase();
  else if (last && waitsAtEnd(last) && getClause(last, "copyprivate_vars").empty())
    last->setAttr("nowait", UnitAttr::get(last->getContext()));
}

void mark(FunctionScope &scope) {
  const Attribute unit = UnitAttr::get(scope.function->getContext());
  const Attribute origin = scope.function->getAttr(kOriginAttr);
  if (origin && origin.textParam() == parallelDef.name)
    dropLastWait(scope.function);
  scope.function->walkPreOrder([&](Operation *op) {
    if (synchronizes(op)) {
      scope.function->setAttr(kSynchronizesAttr, unit);
      op->setAttr(kSynchronizesAttr, asCall(op) ? unit : Attribute());
    }
    return !isFork(op);
  });
}

} // namespace

constinit const Pass markSynchronizationPass = {
    .name = "mark-synchronization",
    .summary = "Marks the calls and functions in which a thread may see another's writes.",
    .run = runOnFunctions<mark>,
};

} // namespace abies
