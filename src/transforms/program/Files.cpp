#include "transforms/program/Files.h"

#include "abies/ir/Analysis.h"
#include "flang/Import.h"
#include "flang/Names.h"

namespace abies {
namespace {

void visitReferences(Attribute attribute, FunctionRef<void(StringAttr)> visit) {
  if (const auto reference = dyn_cast<SymbolRefAttr>(attribute))
    visit(reference.getLeaf());
  else if (isa<ArrayAttr, DictionaryAttr>(attribute))
    for (const Attribute element : attribute.attributeParams())
      visitReferences(element, visit);
}

} // namespace

void forEachReference(Operation *root, FunctionRef<void(Operation *, StringAttr)> visit) {
  root->walk([&](Operation *op) {
    const auto visitOwn = [&](StringAttr name) { visit(op, name); };
    for (const Attribute property : op->getProperties())
      visitReferences(property, visitOwn);
    visitReferences(op->getDiscardableAttrs(), visitOwn);
  });
}

bool isPublicDefinition(func::FuncOp function) {
  return function && !function.isDeclaration() && !function.isPrivate() &&
         !function->getAttr("llvm.linkage");
}

ProgramFiles::ProgramFiles(Operation *program) {
  for (Operation *op : *cast<ModuleOp>(program).getBody())
    if (const auto file = dyn_cast<ModuleOp>(op))
      files.push_back(file);
  if (files.empty())
    files.push_back(cast<ModuleOp>(program));
  for (const ModuleOp file : files) {
    for (Operation *op : *file.getBody()) {
      const StringAttr name = getSymbolName(op);
      if (!name)
        continue;
      symbols.emplace(std::pair<Operation *, Attribute>(file, name), op);
      const auto function = dyn_cast<func::FuncOp>(op);
      if (isPublicDefinition(function) && !publicFunctions.emplace(name, function).second)
        publicFunctions[name] = {};
      if (const auto label = op->getAttr<StringAttr>(flang::kBindingLabelAttr); label && function)
        labels.insert(label.getValue());
    }
  }
}

Operation *ProgramFiles::find(ModuleOp file, StringAttr name) const {
  const auto found = symbols.find(std::pair<Operation *, Attribute>(file, name));
  return found == symbols.end() ? nullptr : found->second;
}

func::FuncOp ProgramFiles::findDefinition(ModuleOp file, StringAttr name) const {
  const auto own = dyn_cast<func::FuncOp>(find(file, name));
  if (own && !own.isDeclaration() && !isPublicDefinition(own))
    return own;
  const auto found = publicFunctions.find(name);
  return found == publicFunctions.end() ? func::FuncOp() : found->second;
}

bool ProgramFiles::mayHaveLabel(func::FuncOp function) const {
  if (!isPublicDefinition(function))
    return false;
  // Whatever the options add to it, a link name holds the name in the source.
  const std::string_view name = flang::getSourceName(function.getName());
  return !flang::isMangled(function.getName()) ||
         std::ranges::any_of(labels,
                             [&](std::string_view label) { return label.find(name) != name.npos; });
}

void ProgramFiles::add(ModuleOp file, Operation *symbol) {
  file.getBody()->append(symbol);
  symbols.emplace(std::pair<Operation *, Attribute>(file, getSymbolName(symbol)), symbol);
}

Operation *ProgramFiles::declare(ModuleOp file, Operation *symbol) {
  Operation *copy = symbol->clone();
  for (Block *block : copy->getRegion())
    block->erase();
  if (isa<func::FuncOp>(copy)) {
    copy->setAttr("sym_visibility", StringAttr::get(copy->getContext(), "private"));
    copy->setAttr("arg_attrs", {});
  } else {
    copy->setAttr("initVal", {});
  }
  add(file, copy);
  return copy;
}

} // namespace abies
