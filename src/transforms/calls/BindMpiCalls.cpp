// Gives a meaning to the procedures that Abies's module mpi_f08 declares, so that it needs no code.
//
// A handle is stored as the integer that FORTRAN 77 has for it. So `abies_mpi_send` is the
// library's own `mpi_send`, with somewhere to put IERROR if the program gives none.
#include "abies/ir/Analysis.h"
#include "flang/Names.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

void compareHandles(FirBuilder &b, fir::CallOp call, arith::CmpIPredicate predicate) {
  const Value left = b.load(b.component(call->getOperand(0), 0));
  const Value right = b.load(b.component(call->getOperand(1), 0));
  replace(call, {b.convert(b.compare(predicate, left, right), call.result().getType())});
}

void supplyErrorCode(FirBuilder &b, fir::CallOp call) {
  Use &code = call->getUses().back();
  const Value given = code.get();
  const auto variable = given.getDefiningOp<hlfir::DeclareOp>();
  if (variable && !variable.has(fir::VariableFlags::Optional))
    return;
  const Value spare = b.temporary(fir::getPointeeType(given.getType()), "ierror");
  code.set(given.getDefiningOp<fir::AbsentOp>()
               ? spare
               : b.select(b.create<fir::IsPresentOp>({b.getIntegerType(1)}, {given}).result(),
                          given, spare));
}

/// A file may also call the library's procedure by its own name, with other types.
void redirect(FirBuilder &b, fir::CallOp call, func::FuncOp target) {
  const Attribute symbol = SymbolRefAttr::get(getSymbolName(target));
  const Type type = FunctionType::get(b.getContext(), call->getOperands().getTypes(), {});
  if (type == target.getFunctionType())
    return call.setAttr("callee", symbol);
  const Value address = b.create<fir::AddrOfOp>({target.getFunctionType()}, {}, {symbol}).result();
  Values operands = toValues(call->getOperands());
  operands.insert(operands.begin(), b.convert(address, type));
  b.create<fir::CallOp>({}, {operands});
  call->erase();
}

bool bindCalls(Operation *root, const PassOptions &) {
  const auto module = cast<ModuleOp>(root);
  const auto isBinding = [](Operation *op) {
    return isa<func::FuncOp>(op) && !flang::findMpiName(cast<func::FuncOp>(op).getName()).empty();
  };
  bool usesBindings = false;
  for (Operation *op : *module.getBody())
    usesBindings |= isBinding(op);
  if (!usesBindings)
    return true;

  TypeFacts types(module);
  SymbolTables symbols;
  for (const fir::CallOp call : collect<fir::CallOp>(module)) {
    const std::string name(call.getCallee() ? flang::findMpiName(call.getCallee().getValue()) : "");
    if (name.empty())
      continue;
    FunctionScope scope = {call->getParentOfType<func::FuncOp>(), types};
    FirBuilder b(scope, call);
    if (!call->getResults().empty()) {
      const bool isEqual = name.starts_with("mpi_equal_");
      compareHandles(b, call, isEqual ? arith::CmpIPredicate::eq : arith::CmpIPredicate::ne);
      continue;
    }
    const StringAttr symbol = b.text(flang::mangleExternal(name));
    Operation *target = symbols.lookup(module, symbol);
    if (!target) {
      const auto own = cast<func::FuncOp>(symbols.lookup(module, call.getCallee()));
      target = Builder(own).create<func::FuncOp>(
          {}, {}, {symbol, own.attr("function_type"), b.text("private")});
      symbols.noteInserted(target);
    }
    supplyErrorCode(b, call);
    redirect(b, call, cast<func::FuncOp>(target));
  }
  return true;
}

} // namespace

constinit const Pass bindMpiCallsPass = {
    .name = "bind-mpi-calls",
    .summary = "Turns calls of mpi_f08 into calls of MPI's procedures for FORTRAN 77.",
    .run = bindCalls,
};

} // namespace abies
