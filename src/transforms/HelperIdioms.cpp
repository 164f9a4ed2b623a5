#include "transforms/HelperIdioms.h"

#include "abies/dialects/EmitCExtensions.h"
#include "support/SmallVector.h"
#include "target/c/Placement.h"
#include "target/c/Printer.h"

namespace abies {
namespace {

using namespace emitc;

std::string_view getHelper(Operation *op) {
  const auto call = dyn_cast<CallOpaqueOp>(op);
  return call ? call.getCallee() : "";
}

/// Whether C has no statement for it.
bool isPartOfExpression(Operation *op) { return !op->getResults().empty() && !c::isEffect(op); }

bool renames(Operation *op) { return isa<CastOp, LetOp>(op); }

Value findOriginal(Value value) {
  while (renames(value.getDefiningOp()))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

/// How many joins start at a pointer, and how many other addresses are made from it.
int countPieces(Value pointer) {
  int count = 0;
  for (const Use *use : pointer.getUses()) {
    Operation *user = use->getOwner();
    if (renames(user))
      count += countPieces(user->getResult());
    else if (use->getOperandIndex() == 0)
      count += isa<AddOp>(user) || getHelper(user).starts_with("abies_join");
  }
  return count;
}

/// `abies_buffer_or_heap(buffer, 256, n)` gets `sizeof(buffer)` for its number.
bool nameRoom(Operation *allocation) {
  const Value buffer = findOriginal(allocation->getOperand(0));
  if (!buffer.getDefiningOp<LocalOp>() || !buffer.getDefiningOp()->getAttr("count"))
    return false;
  Context &context = allocation->getContext();
  const auto size =
      Builder(allocation).create<AggregateOp>({allocation->getOperand(1).getType()}, {buffer});
  size->setAttr(c::kMacroAttr, StringAttr::get(context, "sizeof"));
  allocation->setOperand(1, size.result());
  return true;
}

/// `text = abies_buffer_or_heap(...); abies_join2(text, ...)` is `text = abies_concat2(...)`,
/// unless more parts follow.
bool concatenate(Operation *join) {
  const Value storage = findOriginal(join->getOperand(0));
  Operation *allocation = storage.getDefiningOp();
  if (getHelper(allocation) != "abies_buffer_or_heap" ||
      allocation->getBlock() != join->getBlock() || countPieces(storage) > 1)
    return false;
  SmallVector<Operation *> names;
  for (Operation *op = allocation->getNext(); op != join; op = op->getNext()) {
    const auto isStorage = [&](const Use &use) { return findOriginal(use.get()) == storage; };
    const bool usesStorage = std::ranges::any_of(op->getUses(), isStorage);
    if (!isPartOfExpression(op) || (usesStorage && !renames(op)))
      return false;
    if (usesStorage)
      names.push_back(op);
  }
  SmallVector<Value> arguments = {allocation->getOperand(0), allocation->getOperand(1)};
  for (const Value part : join->getOperands().dropFront())
    arguments.push_back(part);
  const std::string helper = "abies_concat" + std::to_string(join->getOperands().size() / 2);
  const auto both = Builder(join).create<CallOpaqueOp>(
      {storage.getType()}, {arguments}, {StringAttr::get(join->getContext(), helper)});
  storage.replaceAllUsesWith(both.result());
  for (Operation *name : names)
    name->moveBefore(join);
  join->erase();
  allocation->erase();
  return true;
}

/// The end of a procedure's scratch storage releases all of it.
bool dropLastReleases(Operation *end) {
  bool changed = false;
  for (Operation *op = end->getPrevious(), *previous = nullptr; op; op = previous) {
    previous = op->getPrevious();
    const std::string_view helper = getHelper(op);
    if (helper == "abies_scratch_release") {
      op->erase();
      changed = true;
    } else if (!isPartOfExpression(op) && helper != "abies_release_unless_buffer") {
      break;
    }
  }
  return changed;
}

} // namespace

bool combineHelperCalls(Operation *function) {
  std::vector<Operation *> allocations, joins, ends;
  function->walk([&](Operation *op) {
    const std::string_view helper = getHelper(op);
    if (helper == "abies_buffer_or_heap")
      allocations.push_back(op);
    else if (helper.starts_with("abies_join"))
      joins.push_back(op);
    else if (helper == "abies_scratch_end")
      ends.push_back(op);
  });
  const auto changes = std::ranges::count_if(allocations, nameRoom) +
                       std::ranges::count_if(joins, concatenate) +
                       std::ranges::count_if(ends, dropLastReleases);
  return changes > 0;
}

} // namespace abies
