// The builtin attributes that have no shape. ShapedTypes.h and Locations.h have the rest.
#pragma once

#include "abies/ir/BuiltinTypes.h"

namespace abies {

struct UnitAttr : AttributeOf<UnitAttr> {
  static const TermDef def;
  static UnitAttr get(Context &context) { return make(context); }
};

/// `true` and `false` are the integer attributes of type i1.
struct IntegerAttr : AttributeOf<IntegerAttr> {
  static const TermDef def;
  /// Wraps the value to the type's width.
  static IntegerAttr get(Type type, int64_t value);
  /// `words` is in two's complement, low word first.
  static IntegerAttr getWide(Type type, List<int64_t> words);
  static IntegerAttr getBool(Context &context, bool value);

  Type getType() const { return typeParams()[0]; }
  /// The low 64 bits, with the type's top bit extended: `true` is -1, and so is 255 : ui8.
  int64_t getInt() const { return integerParams()[0]; }
  /// The low 64 bits, extended with zeros.
  uint64_t getUInt() const;
  /// The fewest words that give the value when the last one's sign is extended.
  List<int64_t> getWords() const { return integerParams(); }
};

struct FloatAttr : AttributeOf<FloatAttr> {
  static const TermDef def;
  /// Rounds to nearest.
  static FloatAttr get(FloatType type, double value);
  static FloatAttr getFromBits(FloatType type, uint64_t low, uint64_t high = 0);
  static FloatAttr getFromBits(FloatType type, FloatBits bits) {
    return getFromBits(type, bits.low, bits.high);
  }

  FloatType getType() const { return cast<FloatType>(typeParams()[0]); }
  uint64_t getLowBits() const { return static_cast<uint64_t>(integerParams()[0]); }
  uint64_t getHighBits() const { return static_cast<uint64_t>(integerParams()[1]); }
  FloatBits getBits() const { return {getLowBits(), getHighBits()}; }
  /// Rounds to nearest; exact for all types but f80 and f128.
  double getValueAsDouble() const;
};

struct StringAttr : AttributeOf<StringAttr> {
  static const TermDef def;
  static StringAttr get(Context &context, std::string_view value) {
    return make(context, {.text = value});
  }
  /// `"value" : type`. The type `none` is the same as no type.
  static StringAttr get(std::string_view value, Type type);

  std::string_view getValue() const { return textParam(); }
  /// Null if there is none.
  Type getType() const { return typeParams().empty() ? Type() : typeParams()[0]; }
};

struct TypeAttr : AttributeOf<TypeAttr> {
  static const TermDef def;
  static TypeAttr get(Type type) { return make(type.getContext(), {.types = {type}}); }

  Type getValue() const { return typeParams()[0]; }
};

struct ArrayAttr : AttributeOf<ArrayAttr> {
  static const TermDef def;
  static ArrayAttr get(Context &context, List<Attribute> elements) {
    return make(context, {.attributes = elements});
  }

  List<Attribute> getValue() const { return attributeParams(); }
  size_t size() const { return getValue().size(); }
  Attribute operator[](size_t index) const { return getValue()[index]; }
};

struct NamedAttribute {
  StringAttr name;
  Attribute value;
};

struct DictionaryAttr : AttributeOf<DictionaryAttr> {
  static const TermDef def;
  /// The entries may be in any order, but no name may repeat.
  static DictionaryAttr get(Context &context, List<NamedAttribute> entries);

  size_t size() const { return attributeParams().size() / 2; }
  NamedAttribute getEntry(size_t index) const {
    return {cast<StringAttr>(attributeParams()[2 * index]), attributeParams()[2 * index + 1]};
  }
  /// Null if there is no such entry or the dictionary itself is null.
  Attribute lookup(std::string_view name) const;
};

struct SymbolRefAttr : AttributeOf<SymbolRefAttr> {
  static const TermDef def;
  static SymbolRefAttr get(StringAttr name) {
    return make(name.getContext(), {.attributes = {name}});
  }
  /// `path` holds StringAttrs, outermost first.
  static SymbolRefAttr get(Context &context, List<Attribute> path) {
    return make(context, {.attributes = path});
  }

  List<Attribute> getPath() const { return attributeParams(); }
  bool isFlat() const { return getPath().size() == 1; }
  StringAttr getRoot() const { return cast<StringAttr>(getPath().front()); }
  StringAttr getLeaf() const { return cast<StringAttr>(getPath().back()); }
};

struct DenseArrayAttr : AttributeOf<DenseArrayAttr> {
  static const TermDef def;
  /// Integers are given sign-extended, booleans as 0 and 1, and floats as their bits.
  static DenseArrayAttr get(Type element, List<int64_t> values) {
    return make(element.getContext(), {.types = {element}, .integers = values});
  }

  Type getElementType() const { return typeParams()[0]; }
  List<int64_t> getValues() const { return integerParams(); }
};

/// An attribute of a dialect that is not loaded, kept as text: `#dialect<data> : type`.
struct OpaqueAttr : AttributeOf<OpaqueAttr> {
  static const TermDef def;
  static OpaqueAttr get(Context &context, std::string_view dialect, std::string_view data,
                        Type type = {});
  static OpaqueAttr getChecked(Location location, Context &context, std::string_view dialect,
                               std::string_view data, Type type = {});

  std::string_view getDialectNamespace() const { return attributeParams()[0].textParam(); }
  std::string_view getAttrData() const { return textParam(); }
  /// Null if there is none.
  Type getType() const { return typeParams()[0]; }
};

/// The type of an attribute that has one (a number, dense elements, a typed string), or null.
Type getAttributeType(Attribute attribute);

} // namespace abies
