#include "abies/ir/Operation.h"

#include "support/Containers.h"
#include "support/SmallVector.h"

#include <memory>

namespace abies {
namespace {

/// Sizes that do not add up are kept within the operands; the verifier reports them.
void findGroupStarts(const OpParts &parts, uint32_t *starts) {
  const auto &groups = parts.info->def->operands;
  const auto total = static_cast<uint32_t>(parts.operands.size());
  const bool sizesGiven = parts.groupSizes.size() == groups.size();
  const auto isSingle = [](const ValueSpec &spec) { return spec.arity == Arity::One; };
  const auto singles = static_cast<uint32_t>(std::count_if(groups.begin(), groups.end(), isSingle));
  uint32_t spare = parts.info->needsGroupSizes || total < singles ? 0 : total - singles;

  uint32_t start = 0;
  for (size_t index = 0; index < groups.size(); ++index) {
    starts[index] = start;
    uint32_t size = 1;
    if (sizesGiven)
      size = parts.groupSizes[index];
    else if (!isSingle(groups.begin()[index]))
      size = std::exchange(spare, 0);
    start += std::min(size, total - start);
  }
  starts[groups.size()] = start;
}

class Cloner {
public:
  explicit Cloner(FunctionRef<Value(Value)> remapOutside) : remapOutside(remapOutside) {}

  Operation *clone(const Operation *root) {
    Operation *copy = copyStructure(root);
    // A use may come before its definition, so operands are mapped once everything exists.
    copy->walk([&](Operation *op) {
      for (Use &use : op->getUses())
        use.set(map(use.get()));
      for (Block *&successor : op->getSuccessors())
        if (const auto found = blocks.find(successor); found != blocks.end())
          successor = found->second;
    });
    return copy;
  }

private:
  Value map(Value value) {
    if (const auto found = values.find(value); found != values.end())
      return found->second;
    return remapOutside ? remapOutside(value) : value;
  }

  Operation *copyStructure(const Operation *op) {
    SmallVector<uint32_t> groupSizes;
    for (size_t group = 0; group < op->getDef().operands.size(); ++group)
      groupSizes.push_back(op->getGroupStart(group + 1) - op->getGroupStart(group));
    Operation *copy = Operation::create({
        .info = &op->getInfo(),
        .location = op->getLocation(),
        .resultTypes = op->getResults().getTypes(),
        .operands = op->getOperands(),
        .groupSizes = groupSizes,
        .properties = op->getProperties(),
        .discardable = op->getDiscardableAttrs(),
        .successors = op->getSuccessors(),
        .numRegions = static_cast<uint32_t>(op->getRegions().size()),
    });
    for (const Value result : op->getResults())
      values[result] = copy->getResult(result.getIndex());
    for (size_t index = 0; index < op->getRegions().size(); ++index)
      for (Block *block : op->getRegion(index))
        copy->getRegion(index).append(copyStructure(block, op->getContext()));
    return copy;
  }

  Block *copyStructure(Block *block, Context &context) {
    Block *copy = blocks[block] = Block::create(context);
    for (const Value argument : block->getArguments())
      values[argument] = copy->addArgument(argument.getType(), argument.getLocation());
    for (const Operation *op : *block)
      copy->append(copyStructure(op));
    return copy;
  }

  FunctionRef<Value(Value)> remapOutside;
  HashMap<Value, Value> values;
  HashMap<Block *, Block *> blocks;
};

void numberValuesInside(Operation *op, uint32_t &count) {
  for (Region &region : op->getRegions()) {
    for (Block *block : region) {
      for (const Value argument : block->getArguments())
        argument.setNumber(count++);
      for (Operation *nested : *block) {
        for (const Value result : nested->getResults())
          result.setNumber(count++);
        numberValuesInside(nested, count);
      }
    }
  }
}

} // namespace

Operation *Operation::create(const OpParts &parts) {
  const OpInfo &info = *parts.info;
  const size_t numProperties = info.def->attributes.size();
  const size_t numStarts = info.hasVaryingOperands ? info.def->operands.size() + 1 : 0;
  const size_t usesOffset = sizeof(Operation) + parts.resultTypes.size() * sizeof(ValueStorage) +
                            numProperties * sizeof(Attribute) +
                            parts.successors.size() * sizeof(Block *) +
                            parts.numRegions * sizeof(Region) + (numStarts + 1) / 2 * 8;
  char *memory =
      static_cast<char *>(info.context->allocate(usesOffset + parts.operands.size() * sizeof(Use)));

  // Reading first keeps threads from taking the cache line from each other.
  if (!info.wasCreated.load(std::memory_order_relaxed))
    info.wasCreated.store(true, std::memory_order_relaxed);

  auto *op = new (memory) Operation;
  op->info = &info;
  op->location = parts.location;
  op->numResults = static_cast<uint32_t>(parts.resultTypes.size());
  op->numSuccessors = static_cast<uint32_t>(parts.successors.size());
  op->numRegions = parts.numRegions;
  op->setDiscardableAttrs(parts.discardable);

  for (uint32_t index = 0; index < op->numResults; ++index)
    new (op->results() + index)
        ValueStorage{.type = parts.resultTypes[index], .owner = op, .index = index};
  for (size_t index = 0; index < numProperties; ++index) {
    const Attribute given = index < parts.properties.size() ? parts.properties[index] : Attribute();
    new (&op->getProperties()[index])
        Attribute(given || !info.defaults ? given : info.defaults[index]);
  }
  std::copy(parts.successors.begin(), parts.successors.end(), op->getSuccessors().begin());
  for (Region &region : op->getRegions())
    (new (&region) Region)->parent = op;
  if (info.hasVaryingOperands)
    findGroupStarts(parts, op->groupStarts());
  op->initializeOperands(reinterpret_cast<Use *>(memory + usesOffset), parts.operands);
  return op;
}

void Operation::initializeOperands(Use *storage, ValueRange values) {
  uses = storage;
  numOperands = static_cast<uint32_t>(values.size());
  for (const Value value : values) {
    Use *use = new (storage++) Use;
    use->owner = this;
    use->link(value);
  }
}

void Operation::setOperandGroup(size_t group, ValueRange values) {
  const uint32_t start = getGroupStart(group), end = getGroupStart(group + 1);
  assert(info->hasVaryingOperands || values.size() == 1);
  SmallVector<Value> all;
  for (const ValueRange part :
       {getOperands().slice(0, start), values, getOperands().dropFront(end)})
    for (const Value value : part)
      all.push_back(value);

  for (Use &use : getUses())
    use.unlink();
  void *storage = all.size() > numOperands ? getContext().allocate(all.size() * sizeof(Use)) : uses;
  initializeOperands(static_cast<Use *>(storage), all);
  if (info->hasVaryingOperands)
    for (size_t later = group + 1; later <= info->def->operands.size(); ++later)
      groupStarts()[later] += static_cast<uint32_t>(values.size()) - (end - start);
}

ValueRange Operation::getResultGroup(size_t group) const {
  const auto &specs = info->def->results;
  const size_t varyingSize = numResults + 1 - specs.size();
  const auto sizeOf = [&](size_t index) {
    return specs.begin()[index].arity == Arity::One ? 1 : varyingSize;
  };
  size_t start = 0;
  for (size_t earlier = 0; earlier < group; ++earlier)
    start += sizeOf(earlier);
  return getResults().slice(start, sizeOf(group));
}

bool Operation::isUnused() const {
  for (const Value result : getResults())
    if (!result.isUnused())
      return false;
  return true;
}

void Operation::replaceAllUsesWith(ValueRange values) {
  assert(values.size() == numResults);
  for (const Value result : getResults())
    result.replaceAllUsesWith(values[result.getIndex()]);
}

void Operation::setDiscardableAttrs(DictionaryAttr attributes) {
  discardable = attributes && attributes.size() > 0 ? attributes : DictionaryAttr();
}

Attribute Operation::getAttr(std::string_view name) const {
  size_t index = 0;
  for (const AttrSpec &spec : info->def->attributes) {
    if (spec.name == name)
      return getProperties()[index];
    ++index;
  }
  return discardable ? discardable.lookup(name) : Attribute();
}

void Operation::setAttr(std::string_view name, Attribute value) {
  size_t index = 0;
  for (const AttrSpec &spec : info->def->attributes) {
    if (spec.name == name) {
      getProperties()[index] = value || !info->defaults ? value : info->defaults[index];
      return;
    }
    ++index;
  }
  SmallVector<NamedAttribute> entries;
  for (size_t entry = 0; discardable && entry < discardable.size(); ++entry)
    if (discardable.getEntry(entry).name.getValue() != name)
      entries.push_back(discardable.getEntry(entry));
  if (value)
    entries.push_back({StringAttr::get(getContext(), name), value});
  setDiscardableAttrs(DictionaryAttr::get(getContext(), entries));
}

ValueRange Operation::getSuccessorOperands(size_t successor) {
  if (info->hooks.successorOperands)
    return info->hooks.successorOperands(this, successor);
  const auto &specs = info->def->successors;
  const char *name = successor < specs.size() ? specs.begin()[successor].operands : nullptr;
  size_t group = 0;
  for (const ValueSpec &spec : info->def->operands) {
    if (name && std::string_view(name) == spec.name)
      return getOperandGroup(group);
    ++group;
  }
  return {};
}

bool Operation::isBefore(const Operation *other) const {
  assert(block && block == other->block);
  if (!block->orderIsValid) {
    uint32_t count = 0, position = 0;
    for (const Operation *op = block->front(); op; op = op->getNext())
      ++count;
    // The gaps let many operations be inserted anywhere before the next recount.
    const uint32_t gap = std::max(UINT32_MAX / 2 / count, 1U);
    for (const Operation *op : *block)
      op->order = position += gap;
    block->orderIsValid = true;
  }
  return order < other->order;
}

bool Operation::contains(const Operation *other) const {
  while (other && other != this)
    other = other->getParentOp();
  return other != nullptr;
}

void Operation::remove() {
  if (!block)
    return;
  (previous ? previous->next : block->first) = next;
  (next ? next->previous : block->last) = previous;
  block = nullptr;
  previous = next = nullptr;
}

void Operation::erase() {
  remove();
  walk([](Operation *op) {
    for (Use &use : op->getUses())
      use.set({});
  });
}

void Operation::moveBefore(Operation *position) {
  remove();
  position->block->insert(position, this);
}

void Operation::moveToEnd(Block *destination) {
  remove();
  destination->append(this);
}

Operation *Operation::clone(FunctionRef<Value(Value)> remap) const {
  return Cloner(remap).clone(this);
}

// Most operations have no regions, and the walks visit those without recursing.
void Operation::walk(FunctionRef<void(Operation *)> visit) {
  for (Region &region : getRegions())
    for (Block *nestedBlock : region)
      for (Operation *nested : *nestedBlock)
        nested->numRegions == 0 ? visit(nested) : nested->walk(visit);
  visit(this);
}

void Operation::walkPreOrder(FunctionRef<bool(Operation *)> visit) {
  if (!visit(this))
    return;
  for (Region &region : getRegions())
    for (Block *nestedBlock : region)
      for (Operation *nested : *nestedBlock)
        nested->numRegions == 0 ? void(visit(nested)) : nested->walkPreOrder(visit);
}

Diagnostic Operation::emitOpError() const { return emitError() << '\'' << getName() << "' op "; }

uint32_t numberValues(Operation *root) {
  uint32_t count = 0;
  numberValuesInside(root, count);
  return count;
}

Attribute getConstant(Value value) {
  const Operation *op = value.getDefiningOp();
  return op && op->has(Trait::ConstantLike) ? op->getProperties().front() : Attribute();
}

} // namespace abies
