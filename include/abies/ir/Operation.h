// The IR itself: operations hold regions, regions hold blocks, blocks hold operations, and values
// know their uses. All of it is allocated in the context's arenas and never destroyed one by one.
#pragma once

#include "abies/ir/BuiltinAttributes.h"
#include "abies/ir/Context.h"
#include "abies/ir/Definition.h"

namespace abies {

class Block;
class Operation;
class Region;
class Use;

/// Iterates over a linked list. The current node may be erased or moved.
template <typename Node> class Chain {
public:
  class Iterator {
  public:
    explicit Iterator(Node *node) : node(node), following(node ? node->getNext() : nullptr) {}
    Node *operator*() const { return node; }
    Iterator &operator++() { return *this = Iterator(following); }
    bool operator==(const Iterator &other) const { return node == other.node; }

  private:
    Node *node, *following;
  };

  explicit Chain(Node *first) : first(first) {}
  Iterator begin() const { return Iterator(first); }
  Iterator end() const { return Iterator(nullptr); }

private:
  Node *first;
};

struct ValueStorage {
  Type type;
  Use *firstUse;
  void *owner; // An operation, a block, or null for a placeholder.
  uint32_t index : 31;
  uint32_t isArgument : 1;
  uint32_t number;
};

/// The result of an operation or the argument of a block.
class Value {
public:
  Value() = default;
  explicit Value(ValueStorage *storage) : storage(storage) {}

  /// A value with no definition, to be replaced later. The verifier rejects a use of one.
  static Value createPlaceholder(Type type);

  explicit operator bool() const { return storage != nullptr; }
  bool operator==(const Value &) const = default;

  Type getType() const { return storage->type; }
  void setType(Type type) const { storage->type = type; }
  Context &getContext() const { return getType().getContext(); }

  bool isArgument() const { return storage->isArgument; }
  /// Its position among its operation's results or its block's arguments.
  uint32_t getIndex() const { return storage->index; }
  /// Null for a block argument or a null value.
  Operation *getDefiningOp() const {
    return storage && !isArgument() ? static_cast<Operation *>(storage->owner) : nullptr;
  }
  template <typename OpKind> OpKind getDefiningOp() const {
    return dyn_cast<OpKind>(getDefiningOp());
  }
  Block *getParentBlock() const;
  Location getLocation() const;
  /// For block arguments only.
  void setLocation(Location location) const;

  Chain<Use> getUses() const { return Chain<Use>(storage->firstUse); }
  Use *getFirstUse() const { return storage->firstUse; }
  bool isUnused() const { return storage->firstUse == nullptr; }
  inline bool hasOneUse() const;
  void replaceAllUsesWith(Value replacement) const;

  /// A slot for indexing dense side tables: see numberValues. Printing overwrites it.
  uint32_t getNumber() const { return storage->number; }
  void setNumber(uint32_t number) const { storage->number = number; }

  ValueStorage *getStorage() const { return storage; }

  template <typename Hasher> friend Hasher AbslHashValue(Hasher hasher, Value value) {
    return Hasher::combine(std::move(hasher), value.storage);
  }

private:
  ValueStorage *storage = nullptr;
};

/// One operand of an operation, linked into its value's list of uses.
class Use {
public:
  Value get() const { return value; }
  void set(Value replacement) {
    unlink();
    link(replacement);
  }
  Operation *getOwner() const { return owner; }
  uint32_t getOperandIndex() const;
  Use *getNext() const { return next; }

private:
  friend class Operation;

  void link(Value target) {
    value = target;
    if (!target)
      return;
    back = &target.getStorage()->firstUse;
    next = std::exchange(*back, this);
    if (next)
      next->back = &next;
  }
  void unlink() {
    if (!value)
      return;
    *back = next;
    if (next)
      next->back = back;
  }

  Value value;
  Use *next;
  Use **back;
  Operation *owner;
};

bool Value::hasOneUse() const { return storage->firstUse && !storage->firstUse->getNext(); }

/// A view of some operands, results, block arguments or listed values.
class ValueRange {
  enum class Source : uint8_t { Values, Uses, Results };

public:
  ValueRange() = default;
  ValueRange(const Value *values, size_t count) : ValueRange(values, count, Source::Values) {}
  ValueRange(const Use *uses, size_t count) : ValueRange(uses, count, Source::Uses) {}
  ValueRange(const ValueStorage *results, size_t count)
      : ValueRange(results, count, Source::Results) {}
  ValueRange(const std::initializer_list<Value> &values)
      : ValueRange(values.begin(), values.size()) {}
  template <typename Container>
    requires requires(const Container &values) { static_cast<const Value *>(values.data()); }
  ValueRange(const Container &values) : ValueRange(values.data(), values.size()) {}

  size_t size() const { return count; }
  bool empty() const { return count == 0; }
  Value operator[](size_t index) const {
    assert(index < count);
    if (source == Source::Uses)
      return static_cast<const Use *>(base)[index].get();
    if (source == Source::Values)
      return static_cast<const Value *>(base)[index];
    return Value(static_cast<ValueStorage *>(const_cast<void *>(base)) + index);
  }
  Value front() const { return (*this)[0]; }
  Value back() const { return (*this)[count - 1]; }
  ValueRange slice(size_t start, size_t length) const;
  ValueRange dropFront(size_t dropped = 1) const { return slice(dropped, count - dropped); }

  std::vector<Value> toVector() const;
  std::vector<Type> getTypes() const;

  class Iterator;
  inline Iterator begin() const;
  inline Iterator end() const;

private:
  ValueRange(const void *base, size_t count, Source source)
      : base(base), count(static_cast<uint32_t>(count)), source(source) {}

  const void *base = nullptr;
  uint32_t count = 0;
  Source source = Source::Values;
};

class ValueRange::Iterator {
public:
  Iterator(ValueRange range, size_t index) : range(range), index(index) {}
  Value operator*() const { return range[index]; }
  Iterator &operator++() {
    ++index;
    return *this;
  }
  bool operator==(const Iterator &other) const { return index == other.index; }

private:
  ValueRange range;
  size_t index;
};

ValueRange::Iterator ValueRange::begin() const { return {*this, 0}; }
ValueRange::Iterator ValueRange::end() const { return {*this, count}; }

class Region {
public:
  /// A region that belongs to no operation yet.
  static Region *create(Context &context);

  Operation *getParentOp() const { return parent; }
  bool empty() const { return first == nullptr; }
  bool hasOneBlock() const { return first && first == last; }
  Block *front() const { return first; }
  Block *back() const { return last; }
  Chain<Block>::Iterator begin() const;
  Chain<Block>::Iterator end() const;

  /// Inserts a detached block before `position`, or at the end if that is null.
  void insert(Block *position, Block *block);
  Block *append(Block *block) {
    insert(nullptr, block);
    return block;
  }
  /// Moves all of `other`'s blocks to the end of this region.
  void takeBlocks(Region &other);

  /// Gives the blocks the numbers from 0 up, in order, and returns how many there are.
  uint32_t numberBlocks() const;

private:
  friend class Block;
  friend class Operation;

  Operation *parent = nullptr;
  Block *first = nullptr, *last = nullptr;
};

class Block {
public:
  /// A block that belongs to no region yet.
  static Block *create(Context &context, List<Type> argumentTypes = {}, Location location = {});

  Region *getParent() const { return parent; }
  Operation *getParentOp() const { return parent ? parent->parent : nullptr; }
  Block *getNext() const { return next; }
  Block *getPrevious() const { return previous; }
  bool isEntry() const { return parent && parent->first == this; }

  ValueRange getArguments() const { return {arguments, numArguments}; }
  Value getArgument(size_t index) const { return getArguments()[index]; }
  Value addArgument(Type type, Location location = {}) {
    return insertArgument(numArguments, type, location);
  }
  Value insertArgument(size_t index, Type type, Location location = {});
  void eraseArgument(size_t index);

  bool empty() const { return first == nullptr; }
  Operation *front() const { return first; }
  Operation *back() const { return last; }
  Chain<Operation>::Iterator begin() const;
  Chain<Operation>::Iterator end() const;

  /// The last operation if it is a terminator, or else null.
  Operation *getTerminator() const;
  std::span<Block *> getSuccessors() const;

  /// Inserts a detached operation before `position`, or at the end if that is null.
  void insert(Operation *position, Operation *op);
  void append(Operation *op) { insert(nullptr, op); }
  /// Moves `op` and all after it to a new block that follows this one.
  Block *splitBefore(Operation *op);

  /// Detaches the block from its region.
  void remove();
  /// Detaches the block and ends the uses that its operations make.
  void erase();

  /// See Region::numberBlocks.
  uint32_t getNumber() const { return number; }

private:
  friend class Operation;
  friend class Region;

  Region *parent = nullptr;
  Block *previous = nullptr, *next = nullptr;
  Operation *first = nullptr, *last = nullptr;
  Value *arguments = nullptr;
  uint32_t numArguments = 0, argumentCapacity = 0;
  uint32_t number = 0;
  bool orderIsValid = false;
};

/// Everything that an operation is made from. It owns nothing.
struct OpParts {
  const OpInfo *info;
  Location location = {};
  List<Type> resultTypes = {};
  ValueRange operands = {};
  /// How many operands each declared group has. May be empty if at most one group can vary.
  List<uint32_t> groupSizes = {};
  /// The declared attributes, in order. Null or missing ones take their defaults.
  List<Attribute> properties = {};
  /// The attributes that the definition does not declare.
  DictionaryAttr discardable = {};
  List<Block *> successors = {};
  uint32_t numRegions = 0;
};

/// One allocation, followed by its results, properties, successors, regions, operand group
/// boundaries and operands.
class Operation {
public:
  /// A detached operation with empty regions.
  static Operation *create(const OpParts &parts);

  const OpInfo &getInfo() const { return *info; }
  const OpDef &getDef() const { return *info->def; }
  std::string_view getName() const { return info->def->name; }
  Context &getContext() const { return *info->context; }
  /// Whether it has any of these traits.
  bool has(Trait traits) const { return hasAny(info->def->traits, traits); }

  Location getLocation() const { return location; }
  void setLocation(Location newLocation) { location = newLocation; }

  ValueRange getOperands() const { return {uses, numOperands}; }
  Value getOperand(size_t index) const { return getUse(index).get(); }
  void setOperand(size_t index, Value value) { getUse(index).set(value); }
  std::span<Use> getUses() const { return {uses, numOperands}; }
  Use &getUse(size_t index) const {
    assert(index < numOperands);
    return uses[index];
  }
  /// The index of the first operand of a declared group, or one past the last of all groups.
  uint32_t getGroupStart(size_t group) const {
    return info->hasVaryingOperands ? groupStarts()[group] : static_cast<uint32_t>(group);
  }
  ValueRange getOperandGroup(size_t group) const {
    const uint32_t start = getGroupStart(group);
    return {uses + start, getGroupStart(group + 1) - start};
  }
  /// Replaces the operands of a group that can vary.
  void setOperandGroup(size_t group, ValueRange values);

  ValueRange getResults() const { return {results(), numResults}; }
  Value getResult(size_t index = 0) const {
    assert(index < numResults);
    return Value(results() + index);
  }
  ValueRange getResultGroup(size_t group) const;
  bool isUnused() const;
  void replaceAllUsesWith(ValueRange values);

  /// The declared attributes in declaration order; an absent one is null.
  std::span<Attribute> getProperties() const {
    return {reinterpret_cast<Attribute *>(results() + numResults), info->def->attributes.size()};
  }
  /// Null if there are none.
  DictionaryAttr getDiscardableAttrs() const { return discardable; }
  void setDiscardableAttrs(DictionaryAttr attributes);
  /// A declared or discardable attribute by name, or null.
  Attribute getAttr(std::string_view name) const;
  template <typename Kind> Kind getAttr(std::string_view name) const {
    return dyn_cast<Kind>(getAttr(name));
  }
  /// A null value removes the attribute.
  void setAttr(std::string_view name, Attribute value);

  std::span<Block *> getSuccessors() const {
    const std::span<Attribute> properties = getProperties();
    return {reinterpret_cast<Block **>(properties.data() + properties.size()), numSuccessors};
  }
  /// The operands that become the arguments of a successor.
  ValueRange getSuccessorOperands(size_t successor);

  std::span<Region> getRegions() const {
    return {reinterpret_cast<Region *>(getSuccessors().data() + numSuccessors), numRegions};
  }
  Region &getRegion(size_t index = 0) const { return getRegions()[index]; }

  Block *getBlock() const { return block; }
  Operation *getParentOp() const { return block ? block->getParentOp() : nullptr; }
  template <typename OpKind> OpKind getParentOfType() const {
    Operation *ancestor = getParentOp();
    while (ancestor && !isa<OpKind>(ancestor))
      ancestor = ancestor->getParentOp();
    return dyn_cast<OpKind>(ancestor);
  }
  Operation *getNext() const { return next; }
  Operation *getPrevious() const { return previous; }
  /// Both must be in the same block.
  bool isBefore(const Operation *other) const;
  /// Whether `other` is this operation or is nested in it.
  bool contains(const Operation *other) const;

  /// Detaches the operation from its block.
  void remove();
  /// Detaches the operation and ends the uses that it and its regions make.
  void erase();
  void moveBefore(Operation *position);
  void moveToEnd(Block *destination);
  /// A detached deep copy. `remap` gives the copy's operand for each value defined outside.
  Operation *clone(FunctionRef<Value(Value)> remap = {}) const;

  /// Visits nested operations and then this one. The visited operation may be erased.
  void walk(FunctionRef<void(Operation *)> visit);
  /// Visits this operation and then, if `visit` returned true, those nested in it.
  void walkPreOrder(FunctionRef<bool(Operation *)> visit);

  Diagnostic emitError() const { return getContext().emitError(location); }
  /// An error that starts with "'name' op ".
  Diagnostic emitOpError() const;

private:
  friend class Block;

  Operation() = default;
  ValueStorage *results() const {
    return reinterpret_cast<ValueStorage *>(const_cast<Operation *>(this) + 1);
  }
  uint32_t *groupStarts() const {
    return reinterpret_cast<uint32_t *>(getRegions().data() + numRegions);
  }
  void initializeOperands(Use *storage, ValueRange values);

  const OpInfo *info;
  Block *block = nullptr;
  Operation *previous = nullptr, *next = nullptr;
  Use *uses;
  Location location;
  DictionaryAttr discardable;
  uint32_t numOperands, numResults;
  uint32_t numSuccessors, numRegions;
  mutable uint32_t order = 0;
};

inline Chain<Block>::Iterator Region::begin() const { return Chain<Block>(first).begin(); }
inline Chain<Block>::Iterator Region::end() const { return Chain<Block>(first).end(); }
inline Chain<Operation>::Iterator Block::begin() const { return Chain<Operation>(first).begin(); }
inline Chain<Operation>::Iterator Block::end() const { return Chain<Operation>(first).end(); }

/// Gives the values defined inside `root` the numbers from 0 up, and returns how many there are.
uint32_t numberValues(Operation *root);

/// What folding an operation gives: a constant, an existing value, or neither.
struct FoldResult {
  FoldResult() = default;
  FoldResult(Attribute constant) : constant(constant) {}
  FoldResult(Value value) : value(value) {}
  explicit operator bool() const { return constant || value; }

  Attribute constant;
  Value value;
};

/// A counted loop of any dialect. Its counter is the first argument of its body.
struct LoopParts {
  explicit operator bool() const { return body != nullptr; }
  Value getCounter() const { return body->getArgument(0); }

  Block *body = nullptr;
  Value first = {}, limit = {}, step = {};
  bool includesLimit = false;
};

/// A call of any dialect.
struct CallParts {
  explicit operator bool() const { return isCall; }

  bool isCall = false;
  /// Null if the call is not by name.
  StringAttr callee = {};
  ValueRange arguments = {};
};

/// These give something false for an operation of another kind.
inline LoopParts asLoop(Operation *op) {
  const auto hook = op->getInfo().hooks.asLoop;
  return hook ? hook(op) : LoopParts();
}
inline CallParts asCall(Operation *op) {
  const auto hook = op->getInfo().hooks.asCall;
  return hook ? hook(op) : CallParts();
}

/// The value of a constant-like operation's result, or null.
Attribute getConstant(Value value);

/// A typed view of an operation. Derive from it to add hooks (see opEntry) or helpers.
///
/// The accessors take a name from that declaration and resolve it at compile time, so
/// `store.operand("memref")` costs an index and a misspelt name does not compile.
template <const OpDef &definition> class Op {
  template <auto members> struct Named {
    consteval Named(const char *name) : index(indexOfName(definition.*members, name)) {}
    uint32_t index;
  };

public:
  static constexpr const OpDef &def = definition;

  static bool classof(const Operation *op) { return &op->getDef() == &definition; }
  void adopt(Operation *other) { op = other; }

  explicit operator bool() const { return op != nullptr; }
  operator Operation *() const { return op; }
  Operation *operator->() const { return op; }

  /// A single operand, or null for an absent optional one.
  Value operand(Named<&OpDef::operands> name) const {
    const ValueRange group = op->getOperandGroup(name.index);
    return group.empty() ? Value() : group.front();
  }
  ValueRange operands(Named<&OpDef::operands> name) const {
    return op->getOperandGroup(name.index);
  }
  void setOperands(Named<&OpDef::operands> name, ValueRange values) const {
    op->setOperandGroup(name.index, values);
  }

  /// The first result.
  Value result() const { return op->getResult(); }
  Value result(Named<&OpDef::results> name) const { return op->getResultGroup(name.index).front(); }
  ValueRange results(Named<&OpDef::results> name) const { return op->getResultGroup(name.index); }

  /// Null if the attribute is absent or is not a `Kind`.
  template <typename Kind = Attribute> Kind attr(Named<&OpDef::attributes> name) const {
    const Attribute value = op->getProperties()[name.index];
    if constexpr (std::is_same_v<Kind, Attribute>)
      return value;
    else
      return dyn_cast<Kind>(value);
  }
  bool hasAttr(Named<&OpDef::attributes> name) const { return static_cast<bool>(attr(name)); }
  void setAttr(Named<&OpDef::attributes> name, Attribute value) const {
    op->getProperties()[name.index] = value;
  }

  Region &region(Named<&OpDef::regions> name) const { return op->getRegion(name.index); }

protected:
  Operation *op = nullptr;
};

/// Pairs an operation's declaration with the hooks that its view defines, any of:
///
///   static bool parse(AsmParser &, OpState &);     void print(AsmPrinter &) const;
///   bool verify() const;                           bool verifyRegions() const;
///   bool verifySymbolUses(SymbolTables &) const;   FoldResult fold(List<Attribute>) const;
///   ValueRange successorOperands(size_t) const;    void nameResult(size_t, std::string &) const;
///   bool simplify(Rewriter &) const;               bool hasEffects() const;
///   LoopParts getLoopParts() const;                CallParts getCallParts() const;
template <typename View> constexpr OpEntry opEntry() {
  OpHooks hooks;
  if constexpr (requires { &View::parse; })
    hooks.parse = &View::parse;
  if constexpr (requires { &View::print; })
    hooks.print = [](Operation *op, AsmPrinter &printer) { cast<View>(op).print(printer); };
  if constexpr (requires { &View::verify; })
    hooks.verify = [](Operation *op) { return cast<View>(op).verify(); };
  if constexpr (requires { &View::verifyRegions; })
    hooks.verifyRegions = [](Operation *op) { return cast<View>(op).verifyRegions(); };
  if constexpr (requires { &View::verifySymbolUses; })
    hooks.verifySymbolUses = [](Operation *op, SymbolTables &symbols) {
      return cast<View>(op).verifySymbolUses(symbols);
    };
  if constexpr (requires { &View::fold; })
    hooks.fold = [](Operation *op, List<Attribute> operands) {
      return cast<View>(op).fold(operands);
    };
  if constexpr (requires { &View::simplify; })
    hooks.simplify = [](Operation *op, Rewriter &rewriter) {
      return cast<View>(op).simplify(rewriter);
    };
  if constexpr (requires { &View::hasEffects; })
    hooks.hasEffects = [](Operation *op) { return cast<View>(op).hasEffects(); };
  if constexpr (requires { &View::successorOperands; })
    hooks.successorOperands = [](Operation *op, size_t successor) {
      return cast<View>(op).successorOperands(successor);
    };
  if constexpr (requires { &View::nameResult; })
    hooks.nameResult = [](Operation *op, size_t result, std::string &name) {
      cast<View>(op).nameResult(result, name);
    };
  if constexpr (requires { &View::getLoopParts; })
    hooks.asLoop = [](Operation *op) { return cast<View>(op).getLoopParts(); };
  if constexpr (requires { &View::getCallParts; })
    hooks.asCall = [](Operation *op) { return cast<View>(op).getCallParts(); };
  return {&View::def, hooks};
}

/// The `ops` of a Dialect.
template <typename... Views> inline constexpr OpEntry opEntries[] = {opEntry<Views>()...};

} // namespace abies
