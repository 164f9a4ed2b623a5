// The builtin attributes that have no shape.
#include "abies/ir/ShapedTypes.h"
#include "ir/CheckedTerms.h"
#include "support/Numbers.h"

namespace abies {
namespace {

bool verifyOpaqueAttribute(const Params &params, EmitError error) {
  return verifyOpaqueDialect(params, error, false);
}

Type dropNone(Type type) { return isa<NoneType>(type) ? Type() : type; }

} // namespace

constinit const TermDef UnitAttr::def = {
    .name = "builtin.unit",
    .summary = "A flag that means something by being present.",
};

constinit const TermDef IntegerAttr::def = {
    .name = "builtin.integer",
    .summary = "An integer of an integer or index type.",
    .params = {{"type", ParamKind::Type}, {"words", ParamKind::IntegerList}},
};

IntegerAttr IntegerAttr::get(Type type, int64_t value) {
  if (const unsigned width = getBitWidth(type); width < 64)
    value = width == 0 ? 0 : (value << (64 - width)) >> (64 - width);
  return make(type.getContext(), {.types = {type}, .integers = {value}});
}

IntegerAttr IntegerAttr::getWide(Type type, List<int64_t> words) {
  return make(type.getContext(),
              {.types = {type}, .integers = wrapSigned(words, getBitWidth(type))});
}

IntegerAttr IntegerAttr::getBool(Context &context, bool value) {
  return get(IntegerType::get(context, 1), value);
}

uint64_t IntegerAttr::getUInt() const {
  const auto bits = static_cast<uint64_t>(getInt());
  const unsigned width = getBitWidth(getType());
  return width < 64 ? bits & ((uint64_t{1} << width) - 1) : bits;
}

constinit const TermDef FloatAttr::def = {
    .name = "builtin.float",
    .summary = "A floating-point number, held as its bits.",
    .params = {{"type", ParamKind::Type},
               {"low", ParamKind::Integer},
               {"high", ParamKind::Integer}},
};

FloatAttr FloatAttr::get(FloatType type, double value) {
  return getFromBits(type, floatFromDouble(type.getKind(), value));
}

FloatAttr FloatAttr::getFromBits(FloatType type, uint64_t low, uint64_t high) {
  // Bits past the width are cleared, so that equal values are one attribute.
  const unsigned width = type.getWidth();
  if (width < 64)
    low &= (uint64_t{1} << width) - 1;
  if (width < 128)
    high &= width <= 64 ? 0 : (uint64_t{1} << (width - 64)) - 1;
  return make(
      type.getContext(),
      {.types = {type}, .integers = {static_cast<int64_t>(low), static_cast<int64_t>(high)}});
}

double FloatAttr::getValueAsDouble() const { return floatToDouble(getType().getKind(), getBits()); }

constinit const TermDef StringAttr::def = {
    .name = "builtin.string",
    .summary = "A string of bytes, with an optional type.",
    .params = {{"value", ParamKind::String}, {"type", ParamKind::TypeList}},
};

StringAttr StringAttr::get(std::string_view value, Type type) {
  if (isa<NoneType>(type))
    return get(type.getContext(), value);
  return make(type.getContext(), {.types = {type}, .text = value});
}

constinit const TermDef TypeAttr::def = {
    .name = "builtin.type",
    .summary = "A type, as an attribute.",
    .params = {{"value", ParamKind::Type}},
};

constinit const TermDef ArrayAttr::def = {
    .name = "builtin.array",
    .summary = "A list of attributes.",
    .params = {{"value", ParamKind::AttributeList}},
};

constinit const TermDef DictionaryAttr::def = {
    .name = "builtin.dictionary",
    .summary = "Attributes sorted by their distinct names.",
    .params = {{"namesAndValues", ParamKind::AttributeList}},
};

DictionaryAttr DictionaryAttr::get(Context &context, List<NamedAttribute> entries) {
  SmallVector<NamedAttribute> sorted(entries.begin(), entries.end());
  std::sort(sorted.begin(), sorted.end(), [](NamedAttribute left, NamedAttribute right) {
    return left.name.getValue() < right.name.getValue();
  });
  SmallVector<Attribute, 16> namesAndValues;
  namesAndValues.reserve(2 * sorted.size());
  for (const auto [name, value] : sorted) {
    namesAndValues.push_back(name);
    namesAndValues.push_back(value);
  }
  return make(context, {.attributes = namesAndValues});
}

Attribute DictionaryAttr::lookup(std::string_view name) const {
  size_t low = 0, high = *this ? size() : 0;
  while (low < high) {
    const size_t middle = (low + high) / 2;
    const NamedAttribute entry = getEntry(middle);
    const int order = name.compare(entry.name.getValue());
    if (order == 0)
      return entry.value;
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return {};
}

constinit const TermDef SymbolRefAttr::def = {
    .name = "builtin.symbol_ref",
    .summary = "A reference to a symbol: `@name` or `@outer::@inner`.",
    .params = {{"path", ParamKind::AttributeList}},
};

constinit const TermDef DenseArrayAttr::def = {
    .name = "builtin.dense_array",
    .summary = "A flat list of numbers of at most 64 bits: `array<i32: 1, 2>`.",
    .params = {{"elementType", ParamKind::Type}, {"values", ParamKind::IntegerList}},
};

constinit const TermDef OpaqueAttr::def = {
    .name = "builtin.opaque",
    .summary = "An attribute of a dialect that is not loaded, kept as text.",
    .params = {{"dialect", ParamKind::Attribute},
               {"data", ParamKind::String},
               {"type", ParamKind::Type, true}},
    .verify = verifyOpaqueAttribute,
};

OpaqueAttr OpaqueAttr::get(Context &context, std::string_view dialect, std::string_view data,
                           Type type) {
  const StringAttr name = StringAttr::get(context, dialect);
  return make(context, {.types = {dropNone(type)}, .attributes = {name}, .text = data});
}

OpaqueAttr OpaqueAttr::getChecked(Location location, Context &context, std::string_view dialect,
                                  std::string_view data, Type type) {
  const StringAttr name = StringAttr::get(context, dialect);
  return getCheckedAt<OpaqueAttr>(location, context,
                                  {.types = {dropNone(type)}, .attributes = {name}, .text = data});
}

Type getAttributeType(Attribute attribute) {
  const bool typed =
      isa<IntegerAttr, FloatAttr, StringAttr, DenseElementsAttr, OpaqueAttr,
          DenseResourceElementsAttr, DenseStringElementsAttr, SparseElementsAttr>(attribute);
  return typed && !attribute.typeParams().empty() ? attribute.typeParams()[0] : Type();
}

} // namespace abies
