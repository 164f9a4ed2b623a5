// Dead symbol elimination: mark all that can be reached from what must stay, then sweep.
#include "abies/ir/Analysis.h"
#include "abies/rewrite/Pass.h"
#include "support/Containers.h"

namespace abies {
namespace {

template <typename Visit> void forEachChild(Operation *parent, const Visit &visit) {
  for (const Region &region : parent->getRegions()) {
    for (const Block *block : region) {
      for (Operation *op : *block)
        visit(op);
    }
  }
}

/// Whether something that this pass cannot see may refer to `op`, or it is no plain symbol.
bool mustStay(Operation *op, bool isTableHidden) {
  if (!getSymbolName(op) || !op->isUnused())
    return true;
  const auto attribute = op->getAttr<StringAttr>("sym_visibility");
  const std::string_view visibility = attribute ? attribute.getValue() : "public";
  return visibility != "private" && !(visibility == "nested" && isTableHidden);
}

class Liveness {
public:
  explicit Liveness(Operation *root) : root(root) {
    markRoots(root, !root->getParentOp());
    while (!pending.empty()) {
      Operation *op = pending.back();
      pending.pop_back();
      scan(op, op->getParentOp());
    }
  }

  void sweep(Operation *table) {
    forEachChild(table, [&](Operation *op) {
      if (!live.contains(op))
        op->erase();
    });
  }

  /// The live tables inside the root.
  std::vector<Operation *> tables;

private:
  void mark(Operation *op) {
    if (live.insert(op).second)
      pending.push_back(op);
  }

  void markRoots(Operation *table, bool isHidden) {
    forEachChild(table, [&](Operation *op) {
      if (mustStay(op, isHidden))
        mark(op);
    });
  }

  void scan(Operation *op, Operation *table) {
    for (const Attribute property : op->getProperties())
      scan(property, table);
    scan(op->getDiscardableAttrs(), table);
    if (op->has(Trait::SymbolTable)) {
      tables.push_back(op);
      markRoots(op, !root->getParentOp());
    } else {
      forEachChild(op, [&](Operation *child) { scan(child, table); });
    }
  }

  void scan(Attribute attribute, Operation *table) {
    // Attributes share their parts, so an unchecked walk could take exponential time.
    if (!attribute || attribute.attributeParams().empty() ||
        !scanned.insert({attribute, table}).second)
      return;
    const auto reference = dyn_cast<SymbolRefAttr>(attribute);
    if (!reference) {
      for (const Attribute part : attribute.attributeParams())
        scan(part, table);
      return;
    }
    for (const Attribute name : reference.getPath()) {
      table =
          table->has(Trait::SymbolTable) ? symbols.lookup(table, cast<StringAttr>(name)) : nullptr;
      if (!table)
        return;
      mark(table);
    }
  }

  Operation *root;
  SymbolTables symbols;
  HashSet<Operation *> live;
  HashSet<std::pair<Attribute, Operation *>> scanned;
  std::vector<Operation *> pending;
};

} // namespace

bool eliminateDeadSymbols(Operation *root) {
  if (!root->has(Trait::SymbolTable))
    return root->emitOpError() << "is not a symbol table, so it has no dead symbols to eliminate";
  Liveness liveness(root);
  liveness.sweep(root);
  for (Operation *table : liveness.tables)
    liveness.sweep(table);
  return true;
}

constinit const Pass symbolDcePass = {
    .name = "symbol-dce",
    .summary = "Erase private symbols that nothing uses.",
    .anchor = {},
    .run = [](Operation *op, const PassOptions &) { return eliminateDeadSymbols(op); },
};

} // namespace abies
