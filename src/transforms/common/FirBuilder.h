// Builds FIR for a pass that works on one function: arithmetic that folds as it goes, loops,
// temporaries and calls of the runtime.
#pragma once

#include "abies/dialects/Func.h"
#include "analysis/TypeFacts.h"
#include "analysis/Values.h"

namespace abies {

/// What a pass may use while it rewrites a function. Other functions are rewritten at the same
/// time, so new symbols are only noted here, and are added to the module afterwards.
struct FunctionScope {
  func::FuncOp function;
  TypeFacts &types;
  std::vector<std::pair<StringAttr, FunctionType>> newFunctions = {};
  std::vector<std::string> newLiterals = {};
  bool hasFailed = false;

  /// Starts the error that refuses an operation.
  Diagnostic refuse(Operation *op);
  /// Whether an optimization may go ahead: see Context::allowRewrite.
  bool allows(std::string_view what, Operation *op) const {
    return op->getContext().allowRewrite(what, op->getLocation());
  }
};

/// Adds the symbols that were noted. rewriteFunctions does so itself.
void addNewSymbols(ModuleOp module, List<FunctionScope> scopes);

/// Runs `rewrite` on each function that has a body, in parallel. False if any was refused.
bool rewriteFunctions(Operation *module, FunctionRef<void(FunctionScope &)> rewrite);

/// The same as the `run` of a Pass.
template <void (*rewrite)(FunctionScope &), typename Options>
bool runOnFunctions(Operation *module, const Options &) {
  return rewriteFunctions(module, [](FunctionScope &scope) { rewrite(scope); });
}

/// The copy of each value, while operations are cloned. A value with no entry stands for itself.
class ValueMap {
public:
  Value operator()(Value value) const {
    const auto found = copies.find(value);
    return found == copies.end() ? value : found->second;
  }
  void set(Value original, Value copy) { copies[original] = copy; }
  void set(ValueRange originals, ValueRange values);

private:
  HashMap<Value, Value> copies;
};

class FirBuilder : public Builder {
public:
  /// Inserts before `op`, with its location.
  FirBuilder(FunctionScope &scope, Operation *op) : Builder(op), scope(scope) {}

  Type getIndexType() const { return IndexType::get(getContext()); }
  Type getIntegerType(unsigned width) const { return IntegerType::get(getContext(), width); }
  Attribute flag(bool isSet) const { return isSet ? UnitAttr::get(getContext()) : Attribute(); }
  StringAttr text(std::string_view value) const { return StringAttr::get(getContext(), value); }

  //===-- Numbers -------------------------------------------------------------------------------//

  Value integer(Type type, int64_t value);
  Value index(int64_t value) { return integer(getIndexType(), value); }
  Value boolean(bool value) { return integer(getIntegerType(1), value); }
  Value constant(Attribute value);
  /// A small whole number, or a truth value, as any numeric or logical type.
  Value number(Type type, int64_t value);

  Value convert(Value value, Type type);
  /// Converts an integer that is known to fit `type`. Converting it back then costs nothing.
  Value narrow(Value value, Type type);
  /// The number of the type of `start` that is nearest to it and has the low 64 bits of `counter`.
  Value widenNear(Value counter, Value start);
  Value toIndex(Value value) { return convert(value, getIndexType()); }
  Value toBoolean(Value value) { return convert(value, getIntegerType(1)); }

  /// Arithmetic on bounds and subscripts, as indices. It is taken not to overflow.
  Value add(Value left, Value right);
  Value sub(Value left, Value right);
  Value mul(Value left, Value right);
  Value max(Value left, Value right);
  /// Any operation with two operands and a result of their type.
  Value binary(const OpDef &def, Value left, Value right);
  Value compare(arith::CmpIPredicate predicate, Value left, Value right);
  Value select(Value condition, Value ifTrue, Value ifFalse);
  Value logicalNot(Value value) { return binary(arith::xOrIDef, value, boolean(true)); }

  //===-- Storage -------------------------------------------------------------------------------//

  Value load(Value address);
  /// Converts the value to the type that is stored.
  void store(Value value, Value address);
  /// Storage of a fixed size, made when the function starts.
  Value temporary(Type type, std::string_view name = {});
  /// A temporary that holds a value just to pass it by reference.
  Value passByReference(Value value);
  Value shape(ValueRange extents);
  /// A plain shape if `lowers` is empty.
  Value shape(ValueRange lowers, ValueRange extents);
  /// Null if `lowers` is empty.
  Value shift(ValueRange lowers);
  Value component(Value record, int32_t field);

  //===-- Control flow --------------------------------------------------------------------------//

  /// A loop that includes its limit. The insertion point moves into its body, which already ends
  /// with a fir.result of the carried values.
  fir::DoLoopOp openLoop(Value first, Value limit, Value step, ValueRange carried = {});
  /// A loop for each extent, with the first extent innermost. Returns them outermost first, and
  /// appends their counters to `indices` in the order of the extents.
  SmallVector<Operation *> openLoops(ValueRange extents, Values &indices);
  /// Runs the callbacks in the two arms. `otherwise` may be null.
  void branch(Value condition, FunctionRef<void()> then, FunctionRef<void()> otherwise = {});
  /// The same for arms that give values, of the types that the first gives.
  Values choose(Value condition, FunctionRef<Values()> then, FunctionRef<Values()> otherwise);

  Operation *clone(Operation *op, ValueMap &map);
  /// Clones all of a block but its terminator.
  void cloneBody(Block *block, ValueMap &map);

  /// Calls a function of the table in "flang/Runtime.h". Arguments are converted to its parameters'
  /// types, and a null descriptor is absent. Returns the result, or null.
  Value call(std::string_view name, List<Value> arguments);
  /// The address of a literal that ends in a null character.
  Value terminatedText(std::string_view letters);

  FunctionScope &scope;

private:
  Value arithmetic(const OpDef &def, Value left, Value right);
  Value toComplex(Value real, ComplexType type);
  Value getFileName();
};

/// Gives the uses of an operation's results to other values, and erases it.
inline void replace(Operation *op, ValueRange values) {
  op->replaceAllUsesWith(values);
  op->erase();
}

/// Erased operations stay readable, so a list that was made earlier can be checked with this.
inline bool isLive(const Operation *op) {
  return static_cast<bool>(op->getParentOfType<func::FuncOp>());
}

} // namespace abies
