// Values, blocks and regions.
#include "abies/ir/Operation.h"

#include <new>

namespace abies {
namespace {

struct ArgumentStorage : ValueStorage {
  Location location;
};

} // namespace

Value Value::createPlaceholder(Type type) {
  return Value(new (type.getContext().allocate(sizeof(ValueStorage))) ValueStorage{.type = type});
}

Block *Value::getParentBlock() const {
  if (isArgument())
    return static_cast<Block *>(storage->owner);
  const Operation *op = getDefiningOp();
  return op ? op->getBlock() : nullptr;
}

Location Value::getLocation() const {
  if (isArgument())
    return static_cast<ArgumentStorage *>(storage)->location;
  const Operation *op = getDefiningOp();
  return op ? op->getLocation() : Location();
}

void Value::setLocation(Location location) const {
  assert(isArgument());
  static_cast<ArgumentStorage *>(storage)->location = location;
}

void Value::replaceAllUsesWith(Value replacement) const {
  if (replacement == *this)
    return;
  while (storage->firstUse)
    storage->firstUse->set(replacement);
}

uint32_t Use::getOperandIndex() const {
  return static_cast<uint32_t>(this - owner->getUses().data());
}

ValueRange ValueRange::slice(size_t start, size_t length) const {
  assert(start + length <= count);
  if (source == Source::Uses)
    return {static_cast<const Use *>(base) + start, length};
  if (source == Source::Values)
    return {static_cast<const Value *>(base) + start, length};
  return {static_cast<const ValueStorage *>(base) + start, length};
}

std::vector<Value> ValueRange::toVector() const {
  std::vector<Value> values;
  values.reserve(count);
  for (const Value value : *this)
    values.push_back(value);
  return values;
}

std::vector<Type> ValueRange::getTypes() const {
  std::vector<Type> types;
  types.reserve(count);
  for (const Value value : *this)
    types.push_back(value.getType());
  return types;
}

Region *Region::create(Context &context) { return new (context.allocate(sizeof(Region))) Region; }

void Region::insert(Block *position, Block *block) {
  assert(!block->parent);
  block->parent = this;
  block->next = position;
  block->previous = std::exchange(position ? position->previous : last, block);
  (block->previous ? block->previous->next : first) = block;
}

void Region::takeBlocks(Region &other) {
  for (Block *block : other) {
    block->remove();
    append(block);
  }
}

uint32_t Region::numberBlocks() const {
  uint32_t count = 0;
  for (Block *block : *this)
    block->number = count++;
  return count;
}

Block *Block::create(Context &context, List<Type> argumentTypes, Location location) {
  auto *block = new (context.allocate(sizeof(Block))) Block;
  for (const Type type : argumentTypes)
    block->addArgument(type, location);
  return block;
}

Value Block::insertArgument(size_t index, Type type, Location location) {
  assert(index <= numArguments);
  Context &context = type.getContext();
  if (numArguments == argumentCapacity) {
    argumentCapacity = std::max(2U, 2 * argumentCapacity);
    auto *grown = static_cast<Value *>(context.allocate(argumentCapacity * sizeof(Value)));
    std::copy_n(arguments, numArguments, grown);
    arguments = grown;
  }
  for (size_t later = numArguments++; later > index; --later) {
    arguments[later] = arguments[later - 1];
    ++arguments[later].getStorage()->index;
  }
  const ValueStorage storage = {
      .type = type, .owner = this, .index = static_cast<uint32_t>(index), .isArgument = 1};
  void *memory = context.allocate(sizeof(ArgumentStorage));
  return arguments[index] = Value(new (memory) ArgumentStorage{storage, location});
}

void Block::eraseArgument(size_t index) {
  assert(arguments[index].isUnused());
  for (--numArguments; index < numArguments; ++index) {
    arguments[index] = arguments[index + 1];
    --arguments[index].getStorage()->index;
  }
}

Operation *Block::getTerminator() const {
  return last && last->has(Trait::Terminator) ? last : nullptr;
}

std::span<Block *> Block::getSuccessors() const {
  return last ? last->getSuccessors() : std::span<Block *>();
}

void Block::insert(Operation *position, Operation *op) {
  assert(!op->block && (!position || position->block == this));
  op->block = this;
  op->next = position;
  op->previous = std::exchange(position ? position->previous : last, op);
  (op->previous ? op->previous->next : first) = op;

  // The order numbers stay valid while there is room, so a block that is only built needs no
  // recount.
  op->order = op->previous ? op->previous->order + 1 : 0;
  const bool isAlone = !op->previous && !position;
  orderIsValid = isAlone || (orderIsValid && op->order < (position ? position->order : UINT32_MAX));
}

Block *Block::splitBefore(Operation *op) {
  Block *rest = create(op->getContext());
  parent->insert(next, rest);
  for (Operation *moved : Chain<Operation>(op))
    moved->moveToEnd(rest);
  return rest;
}

void Block::remove() {
  if (!parent)
    return;
  (previous ? previous->next : parent->first) = next;
  (next ? next->previous : parent->last) = previous;
  parent = nullptr;
  previous = next = nullptr;
}

void Block::erase() {
  remove();
  for (Operation *op : *this)
    op->erase();
}

} // namespace abies
