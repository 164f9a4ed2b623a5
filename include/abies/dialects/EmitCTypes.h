// The types and attributes of the EmitC dialect, and the constraints that its operations use.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::emitc {

struct ArrayType : TypeOf<ArrayType> {
  static const TermDef def;
  static ArrayType get(List<int64_t> shape, Type element) {
    return make(element.getContext(), {.types = {element}, .integers = shape});
  }

  List<int64_t> getShape() const { return integerParams(); }
  size_t getRank() const { return getShape().size(); }
  Type getElementType() const { return typeParams()[0]; }
};

struct LValueType : TypeOf<LValueType> {
  static const TermDef def;
  static LValueType get(Type value) { return make(value.getContext(), {.types = {value}}); }

  Type getValueType() const { return typeParams()[0]; }
};

struct OpaqueType : TypeOf<OpaqueType> {
  static const TermDef def;
  static OpaqueType get(Context &context, std::string_view value) {
    return make(context, {.text = value});
  }

  std::string_view getValue() const { return textParam(); }
};

/// What a pointer says of its pointee. MLIR's own pointers have none of these.
enum class Qualifiers : uint8_t {
  None = 0,
  Const = 1,
  Volatile = 2,
  /// The pointee may overlap an object of another type.
  MayAlias = 4
};

constexpr Qualifiers operator|(Qualifiers left, Qualifiers right) {
  return static_cast<Qualifiers>(static_cast<uint8_t>(left) | static_cast<uint8_t>(right));
}
constexpr Qualifiers operator&(Qualifiers left, Qualifiers right) {
  return static_cast<Qualifiers>(static_cast<uint8_t>(left) & static_cast<uint8_t>(right));
}

struct PointerType : TypeOf<PointerType> {
  static const TermDef def;
  static PointerType get(Type pointee, Qualifiers qualifiers = Qualifiers::None) {
    return make(pointee.getContext(),
                {.types = {pointee}, .integers = {static_cast<int64_t>(qualifiers)}});
  }

  Type getPointee() const { return typeParams()[0]; }
  Qualifiers getQualifiers() const { return static_cast<Qualifiers>(integerParams()[0]); }
  bool has(Qualifiers any) const { return (getQualifiers() & any) != Qualifiers::None; }
};

struct SizeTType : TypeOf<SizeTType> {
  static const TermDef def;
  static SizeTType get(Context &context) { return make(context); }
};

struct SignedSizeTType : TypeOf<SignedSizeTType> {
  static const TermDef def;
  static SignedSizeTType get(Context &context) { return make(context); }
};

struct PtrDiffTType : TypeOf<PtrDiffTType> {
  static const TermDef def;
  static PtrDiffTType get(Context &context) { return make(context); }
};

struct OpaqueAttr : AttributeOf<OpaqueAttr> {
  static const TermDef def;
  static OpaqueAttr get(Context &context, std::string_view value) {
    return make(context, {.text = value});
  }

  std::string_view getValue() const { return textParam(); }
};

/// Stored as an i64 attribute.
enum class CmpPredicate : uint8_t { Eq, Ne, Lt, Le, Gt, Ge, ThreeWay };
IntegerAttr getPredicateAttr(Context &context, CmpPredicate predicate);

/// Stored as an i32 attribute.
enum class ClassType : uint8_t { Class, Struct, Union };
IntegerAttr getClassTypeAttr(Context &context, ClassType type);

/// Whether values of this type can be emitted. An lvalue is a place, so it is not among them.
bool isSupportedType(Type type);
bool isSupportedIntegerType(Type type);
bool isSupportedFloatType(Type type);
/// `size_t`, `ssize_t` or `ptrdiff_t`.
bool isPointerWideType(Type type);
bool isIntegerIndexOrOpaqueType(Type type);
/// A number or a pointer: a type whose operators C++ cannot overload.
bool isFundamentalType(Type type);

/// The type that an lvalue holds, a pointer to it, and the lvalue that a pointer refers to. Each is
/// null for an argument of another kind.
Type getValueTypeOf(Type lvalue);
Type getPointerToLValue(Type lvalue);
Type getLValueOfPointee(Type pointer);

extern const TypeConstraint supportedType, supportedOrLValueType, integerLikeType, arithmeticType;
extern const TypeConstraint anyLValue, anyPointer, arrayOrLValueType, subscriptableType;
extern const TypeConstraint recordLValueType, recordPointerLValueType;
extern const AttrConstraint opaqueOrTypedAttr, stringArrayAttr, cmpPredicateAttr, classTypeAttr;

} // namespace abies::emitc
