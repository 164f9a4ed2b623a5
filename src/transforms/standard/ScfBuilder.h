// Builds arith, scf and memref operations for the passes that lower the other standard dialects.
#pragma once

#include "abies/dialects/SCF.h"
#include "abies/dialects/Vector.h"
#include "analysis/Values.h"

namespace abies {

class ScfBuilder : public Builder {
public:
  using Builder::Builder;

  /// Goes on just before `op`, with its location.
  void moveTo(Operation *op) {
    setInsertionPoint(op);
    location = op->getLocation();
  }

  Type getIndexType() const { return IndexType::get(getContext()); }
  Type getIntegerType(unsigned width) const { return IntegerType::get(getContext(), width); }

  //===-- Numbers -------------------------------------------------------------------------------//

  Value constant(Attribute value);
  Value integer(Type type, int64_t value) { return constant(IntegerAttr::get(type, value)); }
  Value index(int64_t value) { return integer(getIndexType(), value); }
  Value boolean(bool value) { return integer(getIntegerType(1), value); }
  Value get(const MixedValue &mixed) { return mixed.value ? mixed.value : index(mixed.constant); }
  /// The value that one of vector::getCombiner's operations leaves any other alone with.
  Value neutral(const OpDef &combiner, Type type);

  /// Arithmetic on indices, which folds constants and is taken not to overflow.
  Value add(Value left, Value right) { return arithmetic(arith::addIDef, left, right); }
  Value sub(Value left, Value right) { return arithmetic(arith::subIDef, left, right); }
  Value mul(Value left, Value right) { return arithmetic(arith::mulIDef, left, right); }
  /// The remainder that goes with a quotient that is rounded down. The modulus is positive.
  Value modulo(Value value, Value modulus);

  /// Any operation with two operands and a result of their type.
  Value binary(const OpDef &def, Value left, Value right);
  /// The same for integers that may have a signedness, which the arith dialect does not take.
  Value combine(const OpDef &def, Value left, Value right);
  Value toSignless(Value value);
  /// Any operation with one operand, unless the value has the type already.
  Value convert(const OpDef &def, Value value, Type type);
  Value compare(arith::CmpIPredicate predicate, Value left, Value right);
  Value select(Value condition, Value ifTrue, Value ifFalse);
  /// Their conjunction, where a null condition is true.
  Value both(Value left, Value right);

  //===-- Memrefs -------------------------------------------------------------------------------//

  Value load(Value memref, ValueRange subscripts);
  void store(Value value, Value memref, ValueRange subscripts);
  Value dim(Value memref, size_t dimension);
  Value cast(Value memref, Type type) { return convert(memref::castDef, memref, type); }

  //===-- Control flow --------------------------------------------------------------------------//

  /// `body` is given the counter and the carried values, and gives the next ones.
  ValueRange loop(Value first, Value limit, Value step, ValueRange carried,
                  FunctionRef<Values(Value, ValueRange)> body);
  /// Runs `body` at each point of a shape, in row-major order.
  void forEach(List<int64_t> shape, FunctionRef<void(const Values &)> body);
  /// A null condition is true. `otherwise` may be null.
  void branch(Value condition, FunctionRef<void()> then, FunctionRef<void()> otherwise = {});
  /// The same for arms that give a value.
  Value choose(Value condition, Type type, FunctionRef<Value()> then,
               FunctionRef<Value()> otherwise);

  /// Moves all but the terminator of a block here, and gives the terminator's operands.
  Values splice(Block *block, ValueRange arguments);

private:
  Value arithmetic(const OpDef &def, Value left, Value right);
  void visitPoints(List<int64_t> shape, Values &position, FunctionRef<void(const Values &)> body);
};

/// The operation of the arith dialect that makes this update, or null for an assignment.
const OpDef *getCombiner(memref::AtomicKind kind);

/// What a memref is a view of, through any number of views.
Value findViewedMemRef(Value memref);

} // namespace abies
