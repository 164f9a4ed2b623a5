#include "abies/ir/Analysis.h"
#include "support/Containers.h"

#include <mutex>

namespace abies {

StringAttr getSymbolName(const Operation *op) {
  return op->has(Trait::Symbol) ? op->getAttr<StringAttr>("sym_name") : StringAttr();
}

struct SymbolTables::Impl {
  using Table = HashMap<Attribute, Operation *>;

  Table &get(Operation *owner) {
    const auto [entry, isNew] = tables.try_emplace(owner);
    if (isNew)
      for (Block *block : owner->getRegion())
        for (Operation *op : *block)
          if (const StringAttr name = getSymbolName(op))
            entry->second.emplace(name, op);
    return entry->second;
  }

  std::mutex mutex;
  HashMap<Operation *, Table> tables;
};

SymbolTables::SymbolTables() : impl(new Impl) {}
SymbolTables::~SymbolTables() { delete impl; }

Operation *SymbolTables::lookup(Operation *table, StringAttr name) {
  const std::scoped_lock lock(impl->mutex);
  const Impl::Table &symbols = impl->get(table);
  const auto found = symbols.find(name);
  return found == symbols.end() ? nullptr : found->second;
}

Operation *SymbolTables::lookupNearest(Operation *user, SymbolRefAttr reference) {
  Operation *scope = user;
  while (scope && !scope->has(Trait::SymbolTable))
    scope = scope->getParentOp();
  for (const Attribute name : reference.getPath()) {
    if (!scope || !scope->has(Trait::SymbolTable))
      return nullptr;
    scope = lookup(scope, cast<StringAttr>(name));
  }
  return scope;
}

void SymbolTables::noteInserted(Operation *symbol) {
  const std::scoped_lock lock(impl->mutex);
  impl->get(symbol->getParentOp())[getSymbolName(symbol)] = symbol;
}

void SymbolTables::noteErased(Operation *symbol) {
  const std::scoped_lock lock(impl->mutex);
  impl->get(symbol->getParentOp()).erase(getSymbolName(symbol));
}

bool isRemovableIfUnused(Operation *op) {
  if (op->has(Trait::Terminator | Trait::Symbol))
    return false;
  bool harmless = true;
  op->walkPreOrder([&](Operation *nested) {
    if (const auto hasEffects = nested->getInfo().hooks.hasEffects)
      harmless &= !hasEffects(nested);
    if (nested->has(Trait::RecursiveEffects))
      return harmless;
    const bool yields = nested->has(Trait::Terminator) && nested->getSuccessors().empty();
    harmless &= yields || nested->has(Trait::Pure | Trait::ReadsOnly | Trait::Allocates);
    return false;
  });
  return harmless;
}

} // namespace abies
