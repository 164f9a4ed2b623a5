// Calls a type-bound procedure by name where only one can be meant, so that it can be inlined.
#include "analysis/Descriptors.h"
#include "analysis/Effects.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/program/Hierarchy.h"

namespace abies {
namespace {

/// An overriding procedure differs from the binding's interface only in its passed object.
bool canCallInPlaceOf(fir::DispatchOp call, FunctionType type) {
  const auto fits = [](Type given, Type wanted) {
    return given == wanted || (isa<fir::ClassType>(given) && isa<fir::ClassType>(wanted));
  };
  return std::ranges::equal(call.operands("args").getTypes(), type.getInputs(), fits) &&
         std::ranges::equal(call->getResults().getTypes(), type.getResults());
}

void callDirectly(fir::DispatchOp dispatch, func::FuncOp callee) {
  Builder b(dispatch);
  Values arguments = toValues(dispatch.operands("args"));
  for (size_t index = 0; index < arguments.size(); ++index)
    if (const Type wanted = callee.getFunctionType().getInputs()[index];
        arguments[index].getType() != wanted)
      arguments[index] = b.create<fir::ConvertOp>({wanted}, {arguments[index]}).result();
  const auto call = b.create<fir::CallOp>(dispatch->getResults().getTypes(), {arguments},
                                          {SymbolRefAttr::get(callee.attr<StringAttr>("sym_name")),
                                           dispatch.attr("arg_attrs"), dispatch.attr("res_attrs"),
                                           dispatch.attr("procedure_attrs")});
  call->setAttr(kWasBindingAttr, UnitAttr::get(call->getContext()));
  replace(dispatch, call->getResults());
}

bool resolveBindings(Operation *root, const PassOptions &) {
  ProgramFiles program(root);
  const TypeHierarchy hierarchy(program);
  for (const fir::DispatchOp dispatch : collect<fir::DispatchOp>(root)) {
    const ModuleOp file = getFileOf(dispatch);
    const Type dynamicType = findDescriptorFacts(dispatch.operand("object")).dynamicType;
    const SmallVector<StringAttr> targets = hierarchy.findTargets(dispatch, dynamicType);
    const func::FuncOp callee =
        targets.size() == 1 ? program.findDefinition(file, targets.front()) : func::FuncOp();
    if (!callee || !canCallInPlaceOf(dispatch, callee.getFunctionType()))
      continue;
    const auto known = dyn_cast<func::FuncOp>(program.find(file, targets.front()));
    if ((known && known.getFunctionType() != callee.getFunctionType()) ||
        !root->getContext().allowRewrite("call a binding directly", dispatch->getLocation()))
      continue;
    if (!known)
      program.declare(file, callee);
    callDirectly(dispatch, callee);
  }
  return true;
}

} // namespace

constinit const Pass resolveBindingsPass = {
    .name = "resolve-bindings",
    .summary = "Turns a type-bound call that can reach only one procedure into a call of that.",
    .run = resolveBindings,
};

} // namespace abies
