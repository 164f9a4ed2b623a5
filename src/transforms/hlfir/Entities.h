// The bounds, length, address and elements of an HLFIR entity, whatever form it has.
//
// Each answer comes from the entity's type if it can, then from the operation that made the entity,
// and only then from its descriptor.
#pragma once

#include "transforms/common/FirBuilder.h"

namespace abies::hlfir {

inline size_t getRank(Value entity) { return getFortranShape(entity.getType()).size(); }
inline Type getElementType(Value entity) { return getFortranElementType(entity.getType()); }
inline bool isExpression(Value entity) { return isa<ExprType>(entity.getType()); }
inline bool isVariable(Value entity) { return !isFortranValueType(entity.getType()); }
inline bool isPolymorphic(Value entity) { return isPolymorphicType(entity.getType()); }
inline bool isString(Value entity) { return isa<fir::CharacterType>(getElementType(entity)); }
inline bool holdsNumbers(Value entity) { return isTrivial(getElementType(entity)); }

/// The target of a POINTER or an ALLOCATABLE. Any other entity is returned as it is.
Value dereference(FirBuilder &b, Value entity);
/// The value of a scalar number or logical. Any other entity is returned as it is.
Value loadIfScalar(FirBuilder &b, Value entity);

/// The extents that a fir.shape, a fir.shape_shift or any other shape gives.
Values getShapeExtents(FirBuilder &b, Value shape);
/// The lower bounds that a shape gives. Empty if they are all one.
Values getShapeLowerBounds(Value shape);

Values getExtents(FirBuilder &b, Value entity);
/// Empty if they are all one.
Values getLowerBounds(FirBuilder &b, Value entity);
/// The number of characters, as an index; null if the entity holds no strings.
Value getLength(FirBuilder &b, Value entity);
/// The length, if the type of `stored` needs one to be complete.
Value getDynamicLength(FirBuilder &b, Value entity, Type stored);

/// The address of a variable's first element.
Value getAddress(FirBuilder &b, Value variable);
/// A descriptor of a variable, or of a copy of a scalar number.
Value getDescriptor(FirBuilder &b, Value entity);
/// Whether its elements are certainly next to each other.
bool isContiguous(Value variable);
/// Whether it may stand for an optional argument that is absent.
bool mayBeAbsent(Value entity);

/// The element at indices that count from one: a variable of a variable, and a value of a value. A
/// scalar is its own element.
Value getElement(FirBuilder &b, Value entity, ValueRange indices);
/// The first `length` characters of a string variable.
Value getPrefix(FirBuilder &b, Value string, Value length);
/// The same variable with lower bounds of one.
Value rebaseToOne(FirBuilder &b, Value variable);

/// Makes a variable of an address or a descriptor. `shape` and `length` may be null.
Value declare(FirBuilder &b, Value memory, Value shape = {}, Value length = {});

/// An array value whose elements `compute` gives, with the element type of `type`.
ElementalOp createElemental(FirBuilder &b, ExprType type, ValueRange extents, Value model,
                            FunctionRef<Value(ValueRange)> compute);

/// Computes one element of an elemental by a copy of its body. An element that is an expression
/// then belongs to the caller: see destroyAfterUse.
Value inlineElement(FirBuilder &b, ElementalOp elemental, ValueRange indices);
/// Replaces an hlfir.apply of an elemental with a copy of that elemental's body.
void inlineApplication(FunctionScope &scope, ApplyOp apply, bool finalizes = false);
/// Ends the life of an element that inlineElement gave, if it has one, at the insertion point.
void destroyElement(FirBuilder &b, ElementalOp elemental, Value element, bool finalizes = false);

/// The last operation in its own block that uses an expression, or a part or another view of it.
/// Null if another block of the same region uses it.
Operation *findLastUse(Value expression);

/// Whether nothing but hlfir.destroy uses an expression.
bool isOnlyDestroyed(Value expression);
/// Erases an operation that gives an expression, with the hlfir.destroy operations of that.
void eraseExpression(Operation *op);
/// Replaces an operation that gives an expression, and answers the inquiries about it.
void replaceExpression(FirBuilder &b, Operation *op, Value replacement);
/// Answers an hlfir.shape_of or hlfir.get_length from `entity`. False for another operation.
bool answerInquiry(FirBuilder &b, Operation *inquiry, Value entity);

/// Gives each entity storage for as long as it lives.
class Associations {
public:
  explicit Associations(FirBuilder &b) : b(b) {}

  /// The entity as a variable. Null stays null.
  Value getVariable(Value entity);
  Value getDescriptor(Value entity) {
    return entity ? hlfir::getDescriptor(b, getVariable(entity)) : entity;
  }
  /// A variable that holds a copy of the entity's value.
  Value getCopy(Value entity);
  /// Ends them all at the insertion point of `where`.
  void end(Builder &where);

private:
  FirBuilder &b;
  std::vector<AssociateOp> open;
};

/// The value that a variable has now, as an expression.
Value createValueOf(FirBuilder &b, Value variable);
/// An expression that takes over a variable's storage, which is on the heap.
Value createMove(FirBuilder &b, Value variable);

} // namespace abies::hlfir
