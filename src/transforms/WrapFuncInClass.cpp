// Turns each `emitc.func` into a class with a field for each argument and a method, `execute`.
#include "abies/dialects/EmitC.h"
#include "abies/ir/Analysis.h"
#include "transforms/EmitCPasses.h"

namespace abies {

using namespace emitc;

namespace {

bool wrapInClass(FuncOp function, SymbolTables &symbols) {
  Context &context = function->getContext();
  const StringAttr className = StringAttr::get(context, std::string(function.getName()) + "Class");
  if (symbols.lookup(function->getParentOp(), className))
    return function->emitOpError()
           << "cannot become a class: the name " << className << " is taken";

  Builder members(function);
  const auto wrapper = members.create<ClassOp>({}, {}, {className});
  members.createBlock(wrapper.region("body"));

  Block *entry = function.getBody().front();
  const auto argumentAttributes = function.attr<ArrayAttr>("arg_attrs");
  Builder reads(entry->front());
  reads.location = function->getLocation();
  for (const Value argument : entry->getArguments()) {
    const size_t index = argument.getIndex();
    const StringAttr name = StringAttr::get(context, "fieldName" + std::to_string(index));
    const auto field = members.create<FieldOp>({}, {}, {name, TypeAttr::get(argument.getType())});
    if (argumentAttributes)
      field->setDiscardableAttrs(cast<DictionaryAttr>(argumentAttributes.getValue()[index]));
    argument.replaceAllUsesWith(
        reads.create<GetFieldOp>({argument.getType()}, {}, {SymbolRefAttr::get(name)}).result());
  }
  while (!entry->getArguments().empty())
    entry->eraseArgument(entry->getArguments().size() - 1);

  const auto type = FunctionType::get(context, {}, function.getFunctionType().getResults());
  const auto method =
      members.create<FuncOp>({}, {}, {StringAttr::get(context, "execute"), TypeAttr::get(type)});
  method.getBody().takeBlocks(function.getBody());
  symbols.noteErased(function);
  symbols.noteInserted(wrapper);
  function->erase();
  return true;
}

bool wrapFunctions(Operation *module, const PassOptions &) {
  SymbolTables symbols;
  bool succeeded = true;
  module->walk([&](Operation *op) {
    const auto function = dyn_cast<FuncOp>(op);
    if (function && !function.getBody().empty() && isa<ModuleOp, FileOp>(op->getParentOp()))
      succeeded &= wrapInClass(function, symbols);
  });
  return succeeded;
}

} // namespace

constinit const Pass wrapFuncInClassPass = {
    .name = "wrap-emitc-func-in-class",
    .summary = "Turns each EmitC function into a class whose fields are its arguments.",
    .run = wrapFunctions,
};

} // namespace abies
