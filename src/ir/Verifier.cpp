// The verifier: one walk that checks each operation, the shape of the control flow and dominance.
// Operations that are isolated from above are checked in parallel.
#include "abies/ir/Analysis.h"
#include "ir/DeclarationCheck.h"

#include <memory>

namespace abies {
namespace {

/// Checks the inside of one operation that is isolated from above, or of the root.
class Verifier {
public:
  Verifier(SymbolTables &symbols, bool checksSymbolUses)
      : symbols(symbols), checksSymbolUses(checksSymbolUses) {}

  bool verifyRoot(Operation *op) { return verifyAlone(op) && verifyInside(op) && finish(); }

private:
  /// A region that encloses the operation being checked.
  struct Scope {
    const Region *region;
    /// The operation directly in it that is, or holds, the one being checked.
    const Operation *current = nullptr;
    bool isOrdered = true;
    std::unique_ptr<DominatorTree> dominators;
  };

  bool verifyAlone(Operation *op);
  bool verifyInside(Operation *op);
  bool verifyRegion(const Region &region);
  bool verifyControlFlow(Block *block);
  bool verifyUses(Operation *op);
  bool verifyIsolatedChildren(List<Operation *> children);
  bool dominatesCurrent(Value value, Scope &scope);
  bool finish();

  SymbolTables &symbols;
  bool checksSymbolUses;
  /// Outermost first. While a region is here, its blocks' numbers are those of its dominator tree.
  std::vector<Scope> scopes;
  std::vector<Operation *> symbolUsers;
  bool rootIsIsolated = false;
};

bool verifySuccessorArguments(Operation *op) {
  for (size_t index = 0; index < op->getSuccessors().size(); ++index) {
    const ValueRange arguments = op->getSuccessors()[index]->getArguments();
    const ValueRange operands = op->getSuccessorOperands(index);
    if (operands.size() != arguments.size())
      return op->emitError() << "branch has " << operands.size() << " operands for successor #"
                             << index << ", but target block has " << arguments.size();
    for (size_t position = 0; position < operands.size(); ++position)
      if (operands[position].getType() != arguments[position].getType())
        return op->emitError() << "type mismatch for bb argument #" << position << " of successor #"
                               << index;
  }
  return true;
}

bool verifyUniqueSymbols(Operation *table, SymbolTables &symbols) {
  for (Block *block : table->getRegion()) {
    for (Operation *op : *block) {
      const StringAttr name = getSymbolName(op);
      const Operation *first = name ? symbols.lookup(table, name) : op;
      if (first == op)
        continue;
      Diagnostic error = op->emitError();
      error << "redefinition of symbol named '" << name.getValue() << "'";
      return error.attachNote(first->getLocation()) << "see existing symbol definition here";
    }
  }
  return true;
}

bool Verifier::verifyAlone(Operation *op) {
  for (const Value operand : op->getOperands())
    if (!operand)
      return op->emitError() << "null operand found";
  if (!checkAgainstDeclaration(op))
    return false;
  const OpHooks &hooks = op->getInfo().hooks;
  if (hooks.verify && !hooks.verify(op))
    return false;
  if (hooks.verifySymbolUses && checksSymbolUses)
    symbolUsers.push_back(op);
  return op->has(Trait::Unregistered) || verifySuccessorArguments(op);
}

bool Verifier::verifyInside(Operation *op) {
  if (scopes.empty())
    rootIsIsolated = op->has(Trait::IsolatedFromAbove);
  for (const Region &region : op->getRegions())
    if (!region.empty() && !verifyRegion(region))
      return false;
  if (op->has(Trait::SymbolTable) && !verifyUniqueSymbols(op, symbols))
    return false;
  const OpHooks &hooks = op->getInfo().hooks;
  return !hooks.verifyRegions || hooks.verifyRegions(op);
}

bool needsTerminator(const Block *block) {
  return !block->getParentOp()->has(Trait::NoTerminator | Trait::Unregistered) ||
         !block->getParent()->hasOneBlock();
}

/// This comes after the block's operations, since a fault in the last of them says more.
bool verifyTerminator(const Block *block) {
  const Operation *last = block->back();
  return !needsTerminator(block) || last->has(Trait::Terminator | Trait::Unregistered) ||
         last->emitError() << "block with no terminator, has '" << last->getName() << "'";
}

bool Verifier::verifyControlFlow(Block *block) {
  const Operation *parent = block->getParentOp(), *last = block->back();
  if (!last)
    return !needsTerminator(block) || parent->emitError()
                                          << "empty block: expect at least a terminator";
  for (const Block *successor : last->getSuccessors()) {
    if (successor->getParent() != block->getParent())
      return last->emitOpError() << "branching to block of a different region";
    if (successor->isEntry())
      return parent->emitError() << "entry block of region may not have predecessors";
  }
  return true;
}

bool Verifier::verifyRegion(const Region &region) {
  for (Block *block : region)
    if (!verifyControlFlow(block))
      return false;
  const bool isGraph = region.getParentOp()->has(Trait::GraphRegions | Trait::Unregistered);
  scopes.push_back({.region = &region, .isOrdered = !(isGraph && region.hasOneBlock())});

  std::vector<Operation *> isolated;
  for (Block *block : region) {
    for (Operation *op : *block) {
      scopes.back().current = op;
      if (op->getNext() && op->has(Trait::Terminator))
        return op->emitOpError() << "must be the last operation in the parent block";
      if (op->getNext() && !op->getSuccessors().empty())
        return op->emitError() << "operation with block successors must terminate its parent block";
      if (!verifyAlone(op) || !verifyUses(op))
        return false;
      if (op->getRegions().empty())
        continue;
      if (op->has(Trait::IsolatedFromAbove))
        isolated.push_back(op);
      else if (!verifyInside(op))
        return false;
    }
    if (!verifyTerminator(block))
      return false;
  }
  scopes.pop_back();
  return isolated.empty() || verifyIsolatedChildren(isolated);
}

bool Verifier::verifyIsolatedChildren(List<Operation *> children) {
  return children.front()->getContext().parallelFor(children.size(), [&](size_t index) {
    Verifier child(symbols, checksSymbolUses);
    return child.verifyInside(children[index]) && child.finish();
  });
}

bool Verifier::dominatesCurrent(Value value, Scope &scope) {
  const Block *home = value.getParentBlock(), *block = scope.current->getBlock();
  const Operation *definition = value.getDefiningOp();
  if (home == block && (!definition || !scope.isOrdered || definition->isBefore(scope.current)))
    return true;
  if (home != block && home->isEntry())
    return true;
  if (!scope.dominators)
    scope.dominators = std::make_unique<DominatorTree>(*scope.region);
  return home == block ? !scope.dominators->isReachable(block)
                       : scope.dominators->dominates(home, block);
}

bool Verifier::verifyUses(Operation *op) {
  for (size_t index = 0; index < op->getOperands().size(); ++index) {
    const Value value = op->getOperand(index);
    const Block *home = value.getParentBlock();
    if (!home)
      return op->emitOpError() << "operand #" << index << " has no definition";

    // Most values come from the innermost region or the outermost.
    const auto holdsValue = [&](const Scope &scope) { return scope.region == home->getParent(); };
    const auto scope = holdsValue(scopes.front())
                           ? scopes.rend() - 1
                           : std::find_if(scopes.rbegin(), scopes.rend(), holdsValue);
    const Operation *root = scopes.front().region->getParentOp();
    if (scope != scopes.rend() && dominatesCurrent(value, *scope))
      continue;
    if (scope == scopes.rend() && !root->contains(home->getParentOp())) {
      if (!rootIsIsolated)
        continue;
      Diagnostic error = op->emitOpError();
      error << "using value defined outside the region";
      return error.attachNote(root->getLocation()) << "required by region isolation constraints";
    }
    Diagnostic error = op->emitError();
    error << "operand #" << index << " does not dominate this use";
    return error.attachNote(value.getLocation()) << "operand defined here";
  }
  return true;
}

bool Verifier::finish() {
  for (Operation *op : symbolUsers)
    if (!op->getInfo().hooks.verifySymbolUses(op, symbols))
      return false;
  return true;
}

} // namespace

bool verify(Operation *op) {
  SymbolTables symbols;
  return Verifier(symbols, true).verifyRoot(op);
}

bool verifyExceptSymbolUses(Operation *op) {
  SymbolTables symbols;
  return Verifier(symbols, false).verifyRoot(op);
}

} // namespace abies
