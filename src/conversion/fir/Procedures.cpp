// Procedures as values: closures and type-bound calls.
#include "conversion/fir/Descriptor.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Calls.h"

namespace abies::lowering {
namespace {

/// An internal procedure needs its host's variables, but C has only plain function pointers. It
/// borrows one of a pool of small functions, each of which passes on the pointer in its own slot.
void lowerEmboxProc(FunctionLowering &lowering, fir::EmboxProcOp op) {
  CBuilder &b = lowering.b;
  const Value function = lowering.get(op.operand("func"));
  if (!op.operand("host"))
    return lowering.define(op, b.cast(function, b.types.procedure));

  const auto address = function.getDefiningOp<emitc::FunctionAddressOp>();
  const StringAttr name = address ? address.attr<SymbolRefAttr>("symbol").getRoot() : StringAttr();
  const auto closure = std::ranges::find(lowering.symbols.closures, name, &Procedure::name);
  if (closure == lowering.symbols.closures.end() || !b.localsEnd) {
    lowering.refuse(op) << ": its procedure is not an internal one of this module";
    return;
  }
  const Value host = b.cast(lowering[op.operand("host")].value, b.types.voidPointer);
  lowering.define(op, b.callHelper("abies_closure_bind", b.types.procedure,
                                   {lowering.getClosurePool(**closure), host}));
}

void lowerDispatch(FunctionLowering &lowering, fir::DispatchOp op) {
  CBuilder &b = lowering.b;
  const auto record = dyn_cast<fir::RecordType>(fir::getScalarType(op.operand("object").getType()));
  Operation *info = record ? lowering.symbols.findOther(b.text(record.getName())) : nullptr;
  Block *table = isa<fir::TypeInfoOp>(info) ? info->getRegion().front() : nullptr;
  int64_t position = 0;
  for (Operation *entry : Chain<Operation>(table ? table->front() : nullptr)) {
    if (entry->getAttr("method") == op.attr("method")) {
      const Value type = Descriptor(lowering, op.operand("object")).getTypeInfo();
      const Value binding =
          b.compute("abies_bound_procedure", b.types.procedure, {type, b.index(position)});
      return emitCall(lowering, op, nullptr, binding, Language::Fortran, op.operands("args"));
    }
    ++position;
  }
  lowering.refuse(op) << ": its type has no binding '" << op.getMethod() << "'";
}

} // namespace

void addProcedureRules(Rules &rules) {
  rules.add<fir::EmboxProcOp, lowerEmboxProc>();
  rules.add<fir::DispatchOp, lowerDispatch>();
}

} // namespace abies::lowering
