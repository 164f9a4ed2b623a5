#include "transforms/program/Hierarchy.h"

#include "flang/Names.h"

namespace abies {
namespace {

/// An extension has each of its parent's bindings in the same slot.
SmallVector<Operation *> getSlots(fir::TypeInfoOp info) {
  SmallVector<Operation *> slots;
  const Block *table = info ? info.region("dispatch_table").front() : nullptr;
  for (Operation *entry : Chain<Operation>(table ? table->front() : nullptr))
    if (isa<fir::DTEntryOp>(entry))
      slots.push_back(entry);
  return slots;
}

bool describesOwnType(fir::GlobalOp global) {
  std::string_view name = flang::getSourceName(global.getName());
  return flang::takeTypeTable(name) == flang::TypeTable::Description &&
         !flang::isIntrinsicModule(flang::getModuleName(global.getName()));
}

} // namespace

TypeHierarchy::TypeHierarchy(const ProgramFiles &program) {
  HashSet<std::string> listed;
  std::vector<fir::GlobalOp> descriptions;
  for (const ModuleOp file : program.getFiles()) {
    for (Operation *op : *file.getBody()) {
      if (const auto global = dyn_cast<fir::GlobalOp>(op); global && describesOwnType(global))
        descriptions.push_back(global);
      const auto info = dyn_cast<fir::TypeInfoOp>(op);
      if (!info || nodes[info.getRecordType()].info)
        continue;
      nodes[info.getRecordType()].info = info;
      listed.insert(flang::getTypeDescriptionName(info.getRecordType().getName()));
      if (const Type parent = info.getParentType())
        nodes[parent].extensions.push_back(info.getRecordType());
    }
  }
  for (const fir::GlobalOp description : descriptions)
    isEveryTypeListed &= listed.contains(std::string(description.getName()));
  for (const auto &[type, node] : nodes)
    isEveryTypeListed &= static_cast<bool>(node.info);
}

SmallVector<StringAttr> TypeHierarchy::findTargets(fir::DispatchOp call, Type dynamicType) const {
  const Type declaredType = fir::getScalarType(call.operand("object").getType());
  if (!isEveryTypeListed || !nodes.contains(declaredType))
    return {};
  const SmallVector<Operation *> declared = getSlots(nodes.at(declaredType).info);
  const auto isCalled = [&](Operation *entry) {
    return entry->getAttr("method") == call.attr("method");
  };
  const auto slot =
      static_cast<size_t>(std::ranges::find_if(declared, isCalled) - declared.begin());

  const bool isExact = nodes.contains(dynamicType);
  SmallVector<Type> pending = {isExact ? dynamicType : declaredType};
  SmallVector<StringAttr> targets;
  while (slot < declared.size() && !pending.empty()) {
    const Node &node = nodes.at(pending.back());
    pending.pop_back();
    if (!isExact)
      pending.insert(pending.end(), node.extensions.begin(), node.extensions.end());
    const SmallVector<Operation *> slots = getSlots(node.info);
    if (node.info.hasAttr("abstract") || slot >= slots.size())
      continue;
    const StringAttr target = slots[slot]->getAttr<SymbolRefAttr>("proc").getLeaf();
    if (!std::ranges::count(targets, target))
      targets.push_back(target);
  }
  return targets;
}

} // namespace abies
