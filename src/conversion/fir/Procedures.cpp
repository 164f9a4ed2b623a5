// Procedures as values: closures and type-bound calls.
#include "conversion/fir/Descriptor.h"
#include "conversion/lowering/BindingTables.h"
#include "conversion/lowering/Families.h"
#include "conversion/lowering/Names.h"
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

/// The address of a descriptor that has an object's dynamic type, or else the type's description.
Value findDynamicType(FunctionLowering &lowering, Box *object) {
  Box *source = object->memory ? object : object->typeSource;
  const bool holdsType = source && fir::isPolymorphic(source->type) && !isGenericBox(source->type);
  const Value address = holdsType ? Descriptor(lowering, source).findCurrentAddress() : Value();
  return address ? lowering.b.repoint(address, lowering.types.pointee(source->type))
                 : Descriptor(lowering, object).getTypeInfo();
}

void lowerDispatch(FunctionLowering &lowering, fir::DispatchOp op) {
  CBuilder &b = lowering.b;
  const auto record = dyn_cast<fir::RecordType>(fir::getScalarType(op.operand("object").getType()));
  Operation *info = record ? lowering.symbols.findOther(b.text(record.getName())) : nullptr;
  Block *table = isa<fir::TypeInfoOp>(info) ? info->getRegion().front() : nullptr;
  int64_t position = 0;
  for (Operation *entry : Chain<Operation>(table ? table->front() : nullptr)) {
    if (entry->getAttr("method") == op.attr("method")) {
      const Value type = findDynamicType(lowering, lowering[op.operand("object")].box);
      const bool isBindC = op.attr<fir::FortranProcedureFlagsAttr>("procedure_attrs")
                               .has(fir::ProcedureFlags::BindC);
      Operation *call =
          emitCall(lowering, op, nullptr, type, isBindC ? Language::BindC : Language::Fortran,
                   op.operands("args"));
      const std::string_view name = lowering.symbols.getShortName(record);
      if (call)
        markBindingCall(call, name.empty() ? flang::getTypeName(record.getName()) : name,
                        flang::getBindingName(op.getMethod()), position);
      return;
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
