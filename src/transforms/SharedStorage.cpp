#include "transforms/SharedStorage.h"

#include "support/Containers.h"
#include "transforms/ArrayLoops.h"

namespace abies {
namespace {

constexpr std::string_view kSharesStorageAttr = "abies.shares_storage";

bool isInternal(func::FuncOp function) {
  return static_cast<bool>(function->getAttr("fir.host_symbol"));
}

/// A procedure declares what it shares in its first block.
void forEachVariable(func::FuncOp function, FunctionRef<void(fir::DeclareOp)> visit) {
  for (Operation *op : *function->getRegion().front())
    if (const auto variable = dyn_cast<fir::DeclareOp>(op))
      visit(variable);
}

void collectSharedNames(func::FuncOp host, HashSet<Attribute> &names) {
  forEachVariable(host, [&](fir::DeclareOp variable) {
    if (!variable.has(fir::VariableFlags::InternalAssoc))
      return;
    // The result of an ENTRY is declared on that of another.
    const auto other = stripConversions(variable.operand("memref")).getDefiningOp<fir::DeclareOp>();
    if (other)
      names.insert(other->getAttr("uniq_name"));
    if (other || variable.operand("storage"))
      names.insert(variable->getAttr("uniq_name"));
  });
}

} // namespace

void markSharedHostVariables(List<func::FuncOp> definitions) {
  if (std::ranges::none_of(definitions, isInternal))
    return;
  HashSet<Attribute> names;
  for (const func::FuncOp function : definitions)
    if (!isInternal(function))
      collectSharedNames(function, names);
  for (const func::FuncOp function : definitions)
    if (isInternal(function))
      forEachVariable(function, [&](fir::DeclareOp variable) {
        if (variable.has(fir::VariableFlags::HostAssoc) &&
            names.contains(variable->getAttr("uniq_name")))
          variable->setAttr(kSharesStorageAttr, UnitAttr::get(variable->getContext()));
      });
}

bool sharesStorage(fir::DeclareOp variable) {
  return variable.operand("storage") || variable->getAttr(kSharesStorageAttr);
}

} // namespace abies
