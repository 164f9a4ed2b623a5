#include "transforms/TidyEmitC.h"

#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/EmitCExtensions.h"
#include "support/Containers.h"
#include "target/c/Placement.h"
#include "transforms/HelperIdioms.h"

namespace abies {
namespace {

using namespace emitc;

//===-- Values and variables --------------------------------------------------------------------//

bool isEmpty(const Region &region) {
  return region.empty() || region.front()->front() == region.front()->back();
}

/// `x = x`, which is what is left of a store that a loop has already made.
bool assignsItself(Operation *op) {
  const auto old = isa<AssignOp>(op) ? op->getOperand(1).getDefiningOp<LoadOp>() : LoadOp();
  Operation *place = old ? op->getOperand(0).getDefiningOp() : nullptr;
  if (!old || c::isEffect(old) || old->getBlock() != op->getBlock() ||
      place->getOperand(0) != old->getOperand(0).getDefiningOp()->getOperand(0))
    return false;
  // Only arithmetic may come between the two.
  constexpr int farthest = 16;
  Operation *between = old->getNext();
  for (int count = 0; count < farthest && !between->getResults().empty() && !c::isEffect(between);
       ++count)
    between = between->getNext();
  return between == op;
}

bool isDead(Operation *op) {
  // An ENTRY sizes the automatic arrays of other entries from arguments that it does not have.
  if (const auto call = dyn_cast<CallOpaqueOp>(op);
      call &&
      (call.getCallee() == "abies_scratch_take" || call.getCallee() == "abies_scratch_mark"))
    return op->isUnused();
  if (isa<IfOp>(op))
    return isEmpty(op->getRegion(0)) && isEmpty(op->getRegion(1));
  return op->getResults().empty() ? assignsItself(op) : op->isUnused() && !c::isEffect(op);
}

/// Collects the assignments through a pointer. False if it is used for anything else.
bool findAssignments(Value pointer, std::vector<Operation *> &assignments) {
  for (const Use *use : pointer.getUses()) {
    Operation *user = use->getOwner();
    if (isa<AssignOp>(user) && use->getOperandIndex() == 0)
      assignments.push_back(user);
    else if (!isa<DereferenceOp, MemberAddressOp, AddOp>(user) ||
             !findAssignments(user->getResult(), assignments))
      return false;
  }
  return true;
}

/// `z`, if the value is that member of it.
Value findWhole(Value part, std::string_view name) {
  const auto member = part.getDefiningOp<MemberValueOp>();
  return member && member.attr<StringAttr>("member").getValue() == name ? member.operand("value")
                                                                        : Value();
}

/// `{z.re, -z.im}` becomes a call that mentions `z` once.
void nameConjugate(Operation *op) {
  constexpr std::string_view prefix = "abies_complex";
  const Type type = op->getResult().getType();
  if (op->getOperands().size() != 2 || !op->getOperand(1).getDefiningOp<UnaryMinusOp>())
    return;
  const Value whole = findWhole(op->getOperand(0), "re");
  if (!whole || whole.getType() != type || !type.textParam().starts_with(prefix) ||
      whole != findWhole(op->getOperand(1).getDefiningOp()->getOperand(0), "im"))
    return;
  const std::string callee = "abies_cconj" + std::string(type.textParam().substr(prefix.size()));
  const auto call =
      Builder(op).create<ComputeOp>({type}, {whole}, {StringAttr::get(op->getContext(), callee)});
  op->getResult().replaceAllUsesWith(call.result());
}

/// Goes backward, so that a whole unused expression goes in one sweep.
bool sweep(Region &region) {
  bool changed = false;
  std::vector<Operation *> assignments;
  for (Block *block = region.back(); block; block = block->getPrevious()) {
    for (Operation *op = block->back(), *previous = nullptr; op; op = previous) {
      previous = op->getPrevious();
      for (Region &nested : op->getRegions())
        changed |= sweep(nested);
      assignments.clear();
      if (isDead(op)) {
        // Only a definition in a later block, which a goto can arrange, needs another sweep.
        for (const Value operand : op->getOperands())
          changed |= operand.getParentBlock()->getParent() == &region &&
                     operand.getParentBlock()->getNumber() > block->getNumber();
        op->erase();
      } else if (isa<LocalOp>(op) &&
                 !cast<PointerType>(op->getResult().getType()).has(Qualifiers::Volatile) &&
                 findAssignments(op->getResult(), assignments)) {
        for (Operation *assignment : assignments)
          assignment->erase();
        changed |= !assignments.empty();
      }
    }
  }
  return changed;
}

//===-- Blocks ----------------------------------------------------------------------------------//

void removeUnreachable(Region &body) {
  std::vector<bool> isReached(body.numberBlocks());
  isReached[0] = true;
  for (std::vector<const Block *> pending = {body.front()}; !pending.empty();) {
    const Block *block = pending.back();
    pending.pop_back();
    for (const Block *successor : block->getSuccessors())
      if (!isReached[successor->getNumber()]) {
        isReached[successor->getNumber()] = true;
        pending.push_back(successor);
      }
  }
  for (Block *block : body)
    if (!isReached[block->getNumber()])
      block->erase();
}

/// Where a branch to this block really goes, past blocks that only branch.
Block *skipEmpty(Block *block) {
  constexpr int longestChain = 16;
  for (int hops = 0; hops < longestChain && isa<cf::BranchOp>(block->front()); ++hops)
    block = block->getSuccessors()[0];
  return block;
}

/// `return`, `return 0` or `return result`.
bool onlyReturns(Block *block) {
  for (Operation *op : *block)
    if (!isa<ReturnOp, LoadOp, DereferenceOp, ConstantOp, CastOp>(op))
      return false;
  return isa<ReturnOp>(block->back());
}

void appendCopy(Block *source, Block *destination) {
  HashMap<Value, Value> copies;
  for (Operation *op : *source) {
    destination->append(
        op->clone([&](Value value) { return copies.contains(value) ? copies[value] : value; }));
    for (const Value result : op->getResults())
      copies[result] = destination->back()->getResult();
  }
}

/// A branch to a shared `return` becomes a `return` where it has statements to skip on the way.
void copyReturns(Region &body) {
  std::vector<bool> isLoopHeader(body.numberBlocks());
  for (const Block *block : body)
    for (const Block *successor : block->getSuccessors())
      if (successor->getNumber() <= block->getNumber())
        isLoopHeader[successor->getNumber()] = true;
  for (Block *block : body) {
    Operation *branch = block->back();
    if (isa<cf::BranchOp>(branch) && block->getNext() != branch->getSuccessors()[0] &&
        onlyReturns(branch->getSuccessors()[0])) {
      appendCopy(branch->getSuccessors()[0], block);
      branch->erase();
    }
    if (!isa<cf::CondBranchOp>(branch))
      continue;
    for (Block *&target : branch->getSuccessors()) {
      // A loop's own exit, and a test that guards only the last block, read better as they are.
      const Block *guarded = block->getNext();
      if (target == guarded || !onlyReturns(target) || target->getPrevious() == guarded ||
          isLoopHeader[block->getNumber()])
        continue;
      Block *copy = Block::create(branch->getContext());
      body.insert(block->getNext(), copy);
      appendCopy(target, copy);
      target = copy;
      break;
    }
  }
}

/// Joins a block to the one before it when that is its only way in.
void mergeBlocks(Region &body) {
  std::vector<uint32_t> numPredecessors(body.numberBlocks());
  for (const Block *block : body)
    for (const Block *successor : block->getSuccessors())
      ++numPredecessors[successor->getNumber()];
  for (Block *block = body.front(); block; block = block->getNext()) {
    while (isa<cf::BranchOp>(block->back())) {
      Block *next = block->getSuccessors()[0];
      if (next != block->getNext() || numPredecessors[next->getNumber()] != 1)
        break;
      block->back()->erase();
      for (Operation *op : *next)
        op->moveToEnd(block);
      next->remove();
    }
  }
}

void simplifyBranches(Region &body) {
  for (Block *block : body) {
    Operation *branch = block->back();
    for (Block *&target : branch->getSuccessors())
      target = skipEmpty(target);
    if (isa<cf::CondBranchOp>(branch) && branch->getSuccessors()[0] == branch->getSuccessors()[1]) {
      Builder(branch).create<cf::BranchOp>({}, {}, {}, {branch->getSuccessors()[0]});
      branch->erase();
    }
  }
  removeUnreachable(body);
  copyReturns(body);
  removeUnreachable(body);
  mergeBlocks(body);
}

void sweepAll(Region &body) {
  body.numberBlocks();
  while (sweep(body))
    continue;
}

} // namespace

void tidyEmitC(Operation *root) {
  Region &body = root->getRegion();
  if (isa<FuncOp>(root))
    root->walk([](Operation *op) {
      if (isa<AggregateOp>(op))
        nameConjugate(op);
    });
  sweepAll(body);
  if (isa<FuncOp>(root) && combineHelperCalls(root))
    sweepAll(body);
  if (body.empty() || body.hasOneBlock())
    return;
  simplifyBranches(body);
  sweepAll(body);
}

} // namespace abies
