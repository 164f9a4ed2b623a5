// Lowers one function, or one global's initializer, to EmitC in a single pass.
//
// The source is only read. Each operation's rule builds EmitC at the insertion point and records
// what the results became. Descriptors and aggregates stay symbolic until something needs them in
// memory, and whatever turns out to be unused is swept away afterwards.
#pragma once

#include "conversion/lowering/Symbols.h"

namespace abies::lowering {

struct Aggregate;
struct Box;

/// What a source value became.
struct Lowered {
  /// A number or a struct; or a pointer, for an address and for an array or string in memory.
  /// A pointer keeps the C type that it was made with until it is used: see `address`.
  Value value = {};
  /// The length that goes with the address of a `!fir.boxchar`.
  Value length = {};
  Box *box = nullptr;
  Aggregate *aggregate = nullptr;
};

/// A record, tuple, complex number, array or string that is being put together. The rest is zero.
struct Aggregate {
  struct Entry {
    int64_t first, count;
    Lowered value;
  };
  /// Later ones override earlier ones.
  std::vector<Entry> entries;
  /// The characters of a literal.
  std::vector<uint32_t> codes;
};

/// A descriptor. Its fields are values, or are read from memory when first asked for.
struct Box {
  struct Dimension {
    Value lower = {}, extent = {};
    /// In bytes; and in elements, where that is known.
    Value stride = {}, step = {};
  };

  fir::BaseBoxType type;
  /// -1 for an assumed rank.
  int rank = 0;
  Value base = {}, elementSize = {}, typeCode = {}, typeInfo = {};
  SmallVector<Dimension, 2> dimensions = {};
  /// The sum of each lower bound times its step.
  Value offset = {};

  /// The descriptor in memory that it was read from, or null.
  Value memory = {};
  /// Reads of `memory` go before this operation. If null they go at each use, since it may be
  /// absent.
  Operation *readPoint = nullptr;
  /// Whether `memory` keeps these contents for as long as the value is used.
  bool isStable = false;
  bool isContiguous = false;
  /// The base as a pointer to the declared type of a polymorphic object.
  Value object = {};
  /// The boxes that have its dynamic type, and its base, extents and strides; or null. With the
  /// latter its lower bounds are 1.
  Box *typeSource = nullptr, *shapeSource = nullptr;
  /// The variable that it describes, for naming.
  std::string_view name = {};
};

/// The variables that carry one source value across control flow.
struct Join {
  Type type;
  Value first = {}, second = {};
};

class FunctionLowering {
public:
  FunctionLowering(Program &program, const ModuleSymbols &symbols);

  /// Null, with an error, on failure.
  emitc::FuncOp lowerFunction(const Procedure &procedure);
  emitc::DataOp lowerVariable(const Variable &variable, emitc::Linkage linkage);

  Program &program;
  const ModuleSymbols &symbols;
  const CommonTypes &common;
  TypeLowering types;
  CBuilder b;

  //===-- Values --------------------------------------------------------------------------------//

  Lowered &operator[](Value source) { return values[source.getNumber()]; }
  void define(Operation *op, Value value) { (*this)[op->getResult()] = {value}; }
  /// A source value as one C value.
  Value get(Value source) { return materialize(source.getType(), (*this)[source]); }
  Value getIndex(Value source) { return b.toIndex(get(source)); }
  Value materialize(Type type, const Lowered &lowered);
  /// The opposite of materialize.
  Lowered fromValue(Type type, Value value);
  /// An address as a pointer to what its source type says. If it was made as a pointer to something
  /// else, the result may alias any type.
  Value address(Value source);
  Value viewAs(Value pointer, Type storedType);

  Lowered load(Type type, Value pointer);
  void store(Type type, const Lowered &lowered, Value pointer);
  /// Reads and writes one cell, minding what it may alias.
  Value loadCell(Value pointer);
  void storeCell(Value value, Value pointer);

  Box *newBox(const Box &box) { return &boxes.emplace_back(box); }
  Aggregate *newAggregate() { return &aggregates.emplace_back(); }
  /// An operation that marks the insertion point, for adding to it later.
  Operation *mark() { return b.boolean(false).getDefiningOp(); }

  //===-- Control flow --------------------------------------------------------------------------//

  /// Lowers the operations of a block at the insertion point, apart from a terminator that only
  /// yields values.
  void lowerOperations(Block *block);
  Join makeJoin(Type type, std::string_view name);
  /// If a conditional in `block` makes this value only for it to be assigned to `join`, lets its
  /// arms assign that themselves.
  void offerJoin(Value source, const Block *block, const Join &join);
  /// The join that was offered for a value, or a new one.
  Join takeJoin(Value source, std::string_view name);
  /// Assigns them all at once.
  void assign(List<Join> joins, ValueRange sources);
  Lowered read(const Join &join);
  /// The block to branch to, for reaching a source block with these arguments.
  Block *getEdge(Block *successor, ValueRange arguments);
  /// A new block after the current one, or just before what a later source block became.
  Block *addBlock(const Block *before = nullptr);
  void emitReturn(ValueRange results);

  //===-- The function --------------------------------------------------------------------------//

  /// The `abies_scratch` that holds storage whose size is known only at run time.
  Value getScratch();
  /// If a new tuple holds the variables of a host, has its closures released when it returns.
  void noteHostVariables(Value tuple);
  Value getClosurePool(const Procedure &closure);
  Value getDataAddress(const Variable &variable);
  /// The description of a derived type, or a null pointer if the module has none.
  Value getTypeInfo(Type type);
  /// Whether comparing with a NaN must not raise IEEE_INVALID.
  bool comparesQuietly = false;

  /// Starts the error that refuses an operation.
  Diagnostic refuse(Operation *op);
  bool hasFailed() const { return failed; }

private:
  void lowerOperation(Operation *op);
  void bindParameters(const Procedure &procedure, Block *entry);
  void lowerBody(Region &source, Region &target);
  void releaseBeforeReturns();
  void quoteSource(Operation *op);

  std::vector<Lowered> values;
  std::deque<Box> boxes;
  std::deque<Aggregate> aggregates;
  /// By the number of the source block.
  std::vector<Block *> blocks;
  std::vector<std::vector<Join>> blockJoins;
  HashMap<Value, Join> offeredJoins;
  const Procedure *current = nullptr;
  Block *entryBlock = nullptr;
  Value scratch;
  std::vector<std::pair<const Procedure *, Value>> closureHosts;
  std::vector<Operation *> returns;
  uint32_t quotedLine = 0;
  bool failed = false;
};

/// The declaration of a function, with no body.
emitc::FuncOp declareFunction(const Procedure &procedure, CBuilder &b);

} // namespace abies::lowering
