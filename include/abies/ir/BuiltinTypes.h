// The builtin types that have no shape. ShapedTypes.h has vectors, tensors and memrefs.
#pragma once

#include "abies/ir/Diagnostics.h"

namespace abies {

struct IndexType : TypeOf<IndexType> {
  static const TermDef def;
  static IndexType get(Context &context) { return make(context); }
};

enum class Signedness : uint8_t { Signless, Signed, Unsigned };

struct IntegerType : TypeOf<IntegerType> {
  static const TermDef def;
  static constexpr unsigned kMaxWidth = (1U << 24) - 1;

  static IntegerType get(Context &context, unsigned width,
                         Signedness signedness = Signedness::Signless);
  static IntegerType getChecked(Location location, Context &context, unsigned width,
                                Signedness signedness = Signedness::Signless);

  unsigned getWidth() const { return static_cast<unsigned>(integerParams()[0]); }
  Signedness getSignedness() const { return static_cast<Signedness>(integerParams()[1]); }
  bool isSignless() const { return getSignedness() == Signedness::Signless; }
  bool isSigned() const { return getSignedness() == Signedness::Signed; }
  bool isUnsigned() const { return getSignedness() == Signedness::Unsigned; }
};

enum class FloatKind : uint8_t { BF16, F16, F32, F64, F80, F128 };

struct FloatSemantics;

struct FloatType : TypeOf<FloatType> {
  static const TermDef def;
  static FloatType get(Context &context, FloatKind kind);

  FloatKind getKind() const { return static_cast<FloatKind>(integerParams()[0]); }
  unsigned getWidth() const;
  const FloatSemantics &getFloatSemantics() const;
};

struct ComplexType : TypeOf<ComplexType> {
  static const TermDef def;
  static ComplexType get(Type element) { return make(element.getContext(), {.types = {element}}); }
  static ComplexType getChecked(Location location, Type element);

  Type getElementType() const { return typeParams()[0]; }
};

struct TupleType : TypeOf<TupleType> {
  static const TermDef def;
  static TupleType get(Context &context, List<Type> types = {}) {
    return make(context, {.types = types});
  }

  List<Type> getTypes() const { return typeParams(); }
  Type getType(size_t index) const { return getTypes()[index]; }
  size_t size() const { return getTypes().size(); }
};

struct NoneType : TypeOf<NoneType> {
  static const TermDef def;
  static NoneType get(Context &context) { return make(context); }
};

struct FunctionType : TypeOf<FunctionType> {
  static const TermDef def;
  static FunctionType get(Context &context, List<Type> inputs, List<Type> results);

  List<Type> getInputs() const { return typeParams().slice(0, integerParams()[0]); }
  List<Type> getResults() const { return typeParams().dropFront(integerParams()[0]); }
};

/// Whether `type` is the signless integer of this width.
inline bool isInteger(Type type, unsigned width) {
  const auto integer = dyn_cast<IntegerType>(type);
  return integer && integer.isSignless() && integer.getWidth() == width;
}

} // namespace abies
