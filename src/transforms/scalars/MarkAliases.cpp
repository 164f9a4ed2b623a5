// Records the other names for storage that flang's declarations leave out.
//
// A variable whose address becomes a number, as by LOC, can be reached through a Cray pointer, so
// it is made a TARGET. An internal procedure's view of a host variable is marked if that variable
// shares storage in the host.
#include "analysis/Aliasing.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

using fir::VariableFlags;

/// ALLOCATED and ASSOCIATED turn an address into a number only to compare it.
bool exposesAddress(fir::ConvertOp op) {
  const auto compares = [](Operation *user) { return isa<arith::CmpIOp>(user); };
  return fir::isAddress(op.operand("value").getType()) &&
         fir::isAnyInteger(op.result().getType()) &&
         !std::ranges::all_of(getUsers(op.result()), compares);
}

void markAsTarget(Value address) {
  for (Operation *op = address.getDefiningOp(); op && !op->getOperands().empty();
       op = op->getOperand(0).getDefiningOp()) {
    const Declaration variable(op);
    if (variable && variable.has(VariableFlags::Pointer))
      return;
    if (variable)
      variable.add(VariableFlags::Target);
    else if (!op->has(Trait::Pure) && !isa<fir::LoadOp>(op))
      return;
  }
}

void markTargets(FunctionScope &scope) {
  bool hasPointee = false;
  std::vector<Declaration> dummies;
  scope.function->walk([&](Operation *op) {
    if (const auto convert = dyn_cast<fir::ConvertOp>(op); convert && exposesAddress(convert))
      markAsTarget(convert.operand("value"));
    if (const Declaration variable(op); variable) {
      hasPointee |= variable.has(VariableFlags::CrayPointee);
      if (variable.isDummy() && !variable.has(VariableFlags::Pointer))
        dummies.push_back(variable);
    }
  });
  // The caller may have taken the address.
  for (const Declaration dummy : hasPointee ? dummies : std::vector<Declaration>())
    dummy.add(VariableFlags::Target);
}

/// A procedure declares what it shares in its first block.
void forEachVariable(ModuleOp module, VariableFlags flag, FunctionRef<void(Declaration)> visit) {
  for (Operation *op : *module.getBody())
    if (const auto function = dyn_cast<func::FuncOp>(op); function && !function.isDeclaration())
      for (Operation *inner : *function.getBody().front())
        if (const Declaration variable(inner); variable && variable.has(flag))
          visit(variable);
}

void markHostVariables(ModuleOp module) {
  HashSet<Attribute> shared, targets;
  forEachVariable(module, VariableFlags::InternalAssoc, [&](Declaration variable) {
    // The result of an ENTRY is declared on that of another.
    const Declaration other(stripConversions(variable.getMemory()).getDefiningOp());
    if (other)
      shared.insert(other.getUniqueName());
    if (other || variable.getStorage())
      shared.insert(variable.getUniqueName());
    if (variable.has(VariableFlags::Target))
      targets.insert(variable.getUniqueName());
  });
  if (shared.empty() && targets.empty())
    return;
  forEachVariable(module, VariableFlags::HostAssoc, [&](Declaration variable) {
    if (shared.contains(variable.getUniqueName()))
      variable->setAttr(kSharesStorageAttr, UnitAttr::get(module->getContext()));
    if (targets.contains(variable.getUniqueName()))
      variable.add(VariableFlags::Target);
  });
}

bool markAliases(Operation *module, const PassOptions &options) {
  runOnFunctions<markTargets>(module, options);
  markHostVariables(cast<ModuleOp>(module));
  return true;
}

} // namespace

constinit const Pass markAliasesPass = {
    .name = "mark-aliases",
    .summary = "Marks the variables that Cray pointers or a host's EQUIVALENCE may reach.",
    .run = markAliases,
};

} // namespace abies
