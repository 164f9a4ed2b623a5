// HLFIR's one type, and queries that treat variables and values alike.
//
// An entity is a variable or a value. A variable has storage, and its type is an address, a
// descriptor or a `!fir.boxchar`. A value has none: it is a number, a logical or an `!hlfir.expr`.
#pragma once

#include "abies/dialects/FIRTypes.h"

namespace abies::hlfir {

extern const Dialect dialect;

/// `!hlfir.expr<?x3xf32>`: an array, string or derived-type value. `?` after the element type makes
/// it polymorphic.
struct ExprType : TypeOf<ExprType> {
  static const TermDef def;
  static constexpr int64_t kUnknownExtent = fir::SequenceType::kUnknownExtent;
  /// An empty shape is a scalar.
  static ExprType get(List<int64_t> shape, Type element, bool isPolymorphic = false);

  Type getElementType() const { return typeParams()[0]; }
  bool isPolymorphic() const { return integerParams()[0] != 0; }
  List<int64_t> getShape() const { return integerParams().dropFront(1); }
  unsigned getRank() const { return static_cast<unsigned>(getShape().size()); }
  bool isScalar() const { return getShape().empty(); }
  bool isArray() const { return !isScalar(); }
  /// The type of one element as a value.
  Type getElementExprType() const;
};

/// Whether values of this type need no `!hlfir.expr`: numbers, logicals and vectors.
bool isTrivial(Type type);
bool isFortranVariableType(Type type);
bool isFortranValueType(Type type);
/// The type of one element of an entity.
Type getFortranElementType(Type type);
/// The `!fir.array` that an entity holds, or its element type if it is a scalar.
Type getFortranElementOrSequenceType(Type type);
/// The extents that an entity's type gives. Empty for a scalar and for an assumed rank.
List<int64_t> getFortranShape(Type type);
/// Whether it is the address of a descriptor, as a POINTER or an ALLOCATABLE is.
inline bool isBoxAddressType(Type type) { return isa<fir::BaseBoxType>(fir::getPointeeType(type)); }
bool isPolymorphicType(Type type);

extern const TypeConstraint exprType, anyVariable, anyValue, anyEntity, polymorphicEntity;
extern const TypeConstraint scalarString, scalarStringExpr, stringExpr;
extern const TypeConstraint anyArray, numericArray, logicalArray, numericOrLogicalArray,
    arrayEntity, numericArrayEntity, maskArgument, integerEntity;

enum class CharExtremumPredicate : uint32_t { Min, Max };
extern const AttrConstraint charExtremumPredicateAttr;

} // namespace abies::hlfir
