// The builtin types that have no shape. ShapedTypes.h has vectors, tensors and memrefs.
#pragma once

#include "abies/ir/Diagnostics.h"
#include "abies/support/FloatSemantics.h"

namespace abies {

struct IndexType : TypeOf<IndexType> {
  static const TermDef def;
  static IndexType get(Context &context);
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

struct FloatType : TypeOf<FloatType> {
  static const TermDef def;
  static FloatType get(Context &context, FloatKind kind);
  static FloatType getBF16(Context &context) { return get(context, FloatKind::BF16); }
  static FloatType getF16(Context &context) { return get(context, FloatKind::F16); }
  static FloatType getF32(Context &context) { return get(context, FloatKind::F32); }
  static FloatType getF64(Context &context) { return get(context, FloatKind::F64); }
  static FloatType getF80(Context &context) { return get(context, FloatKind::F80); }
  static FloatType getF128(Context &context) { return get(context, FloatKind::F128); }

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
  const Type *begin() const { return getTypes().begin(); }
  const Type *end() const { return getTypes().end(); }
  /// Appends the types held here and in nested tuples. Other containers are not opened.
  void getFlattenedTypes(std::vector<Type> &types) const;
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

/// A type of a dialect that is not loaded, kept as text: `!dialect<data>` or `!dialect.data`.
struct OpaqueType : TypeOf<OpaqueType> {
  static const TermDef def;
  static OpaqueType get(Context &context, std::string_view dialect, std::string_view data);
  static OpaqueType getChecked(Location location, Context &context, std::string_view dialect,
                               std::string_view data);

  std::string_view getDialectNamespace() const { return attributeParams()[0].textParam(); }
  std::string_view getTypeData() const { return textParam(); }
};

/// The width of an integer or float type, or 64 for index.
unsigned getBitWidth(Type type);

/// Whether `type` is the signless integer of this width.
inline bool isInteger(Type type, unsigned width) {
  const auto integer = dyn_cast<IntegerType>(type);
  return integer && integer.isSignless() && integer.getWidth() == width;
}

} // namespace abies
