// Constants that have a shape.
#include "abies/ir/ShapedTypes.h"
#include "ir/ContextImpl.h"
#include "ir/ScalarBytes.h"

namespace abies {
namespace {

size_t countBytes(unsigned width) { return std::max((width + 7) / 8, 1U); }

/// The bits of a scalar's last byte that are part of it.
char lastByteMask(unsigned width) {
  return static_cast<char>(width != 0 && width % 8 == 0 ? 0xFF : (1U << width % 8) - 1);
}

Type getScalarTypeOf(Type element) {
  const auto complex = dyn_cast<ComplexType>(element);
  return complex ? complex.getElementType() : element;
}

size_t countParts(Type element) { return isa<ComplexType>(element) ? 2 : 1; }

} // namespace

void appendScalar(std::string &bytes, List<int64_t> words, unsigned width) {
  const int64_t sign = words.back() < 0 ? -1 : 0;
  for (size_t index = 0, count = countBytes(width); index < count; ++index) {
    const int64_t word = index / 8 < words.size() ? words[index / 8] : sign;
    bytes.push_back(static_cast<char>(word >> (index % 8 * 8)));
  }
  bytes.back() &= lastByteMask(width);
}

void appendFloatScalar(std::string &bytes, FloatBits bits, unsigned width) {
  appendScalar(bytes, {static_cast<int64_t>(bits.low), static_cast<int64_t>(bits.high)}, width);
}

Words readScalar(std::string_view bytes) {
  Words words(bytes.size() / 8 + 1, 0);
  for (size_t index = 0; index < bytes.size(); ++index)
    words[index / 8] |= int64_t{static_cast<uint8_t>(bytes[index])} << (index % 8 * 8);
  return words;
}

constinit const TermDef DenseElementsAttr::def = {
    .name = "builtin.dense_elements",
    .summary = "A vector or tensor of numbers: `dense<[1, 2]>`, `dense<0>`, `dense<\"0x0102\">`.",
    .params = {{"type", ParamKind::Type},
               {"isSplat", ParamKind::Integer},
               {"bytes", ParamKind::String}},
};

DenseElementsAttr DenseElementsAttr::getFromRawData(ShapedType type, std::string_view bytes) {
  const Type element = type.getElementType();
  const size_t scalarSize = getScalarSize(element), size = scalarSize * countParts(element);
  assert(type.getNumElements() && bytes.size() % size == 0);
  assert(bytes.size() == size ||
         static_cast<int64_t>(bytes.size() / size) == type.getNumElements());

  std::string masked;
  if (const char mask = lastByteMask(getBitWidth(getScalarTypeOf(element))); mask != '\xFF') {
    masked = bytes;
    for (size_t index = scalarSize - 1; index < masked.size(); index += scalarSize)
      masked[index] &= mask;
    bytes = masked;
  }

  // All elements are equal just if the data equals itself moved along by one element.
  const bool splat = !bytes.empty() && bytes.starts_with(bytes.substr(size));
  return make(
      type.getContext(),
      {.types = {type}, .integers = {splat}, .text = splat ? bytes.substr(0, size) : bytes});
}

DenseElementsAttr DenseElementsAttr::get(ShapedType type, List<Attribute> scalars) {
  const unsigned width = getBitWidth(getScalarTypeOf(type.getElementType()));
  std::string bytes;
  for (const Attribute scalar : scalars) {
    assert(getAttributeType(scalar) == getScalarTypeOf(type.getElementType()));
    if (const auto integer = dyn_cast<IntegerAttr>(scalar))
      appendScalar(bytes, integer.getWords(), width);
    else
      appendFloatScalar(bytes, cast<FloatAttr>(scalar).getBits(), width);
  }
  return getFromRawData(type, bytes);
}

bool DenseElementsAttr::isValidElementType(Type type) {
  return isa<IntegerType, IndexType, FloatType, ComplexType>(type);
}

size_t DenseElementsAttr::getScalarSize(Type element) {
  return countBytes(getBitWidth(getScalarTypeOf(element)));
}

Type DenseElementsAttr::getScalarType() const { return getScalarTypeOf(getElementType()); }

std::string_view DenseElementsAttr::getScalarBytes(int64_t index, unsigned part) const {
  const Type element = getElementType();
  const size_t size = getScalarSize(element);
  const size_t scalar = (isSplat() ? 0 : index * countParts(element)) + part;
  assert(part < countParts(element) && scalar * size < getRawData().size());
  return {getRawData().data() + scalar * size, size};
}

int64_t DenseElementsAttr::getInt(int64_t index, unsigned part) const {
  const Words low = readScalar(getScalarBytes(index, part).substr(0, 8));
  return wrapSigned(low, getBitWidth(getScalarType()))[0];
}

FloatBits DenseElementsAttr::getBits(int64_t index, unsigned part) const {
  const std::string_view bytes = getScalarBytes(index, part).substr(0, 16);
  FloatBits bits;
  for (size_t byte = 0; byte < bytes.size(); ++byte)
    (byte < 8 ? bits.low : bits.high) |= uint64_t{static_cast<uint8_t>(bytes[byte])}
                                         << (byte % 8 * 8);
  return bits;
}

Attribute DenseElementsAttr::getScalar(int64_t index, unsigned part) const {
  if (const auto type = dyn_cast<FloatType>(getScalarType()))
    return FloatAttr::getFromBits(type, getBits(index, part));
  return IntegerAttr::getWide(getScalarType(), readScalar(getScalarBytes(index, part)));
}

constinit const TermDef ResourceAttr::def = {
    .name = "builtin.resource",
    .summary = "Named bytes that follow the operations of a file.",
    .params = {{"name", ParamKind::String}, {"scope", ParamKind::Integer}},
    .recursive = true,
};

ResourceAttr ResourceAttr::get(Context &context, std::string_view name, int64_t scope) {
  context.getImpl().hasResources = true;
  return make(context, {.integers = {scope}, .text = name});
}

std::optional<std::string_view> ResourceAttr::getData() const {
  const Attribute body = getBody();
  return body ? std::optional(body.textParam().substr(sizeof(uint32_t))) : std::nullopt;
}

constinit const TermDef DenseResourceElementsAttr::def = {
    .name = "builtin.dense_resource",
    .summary = "Elements that a resource holds: `dense_resource<weights>`.",
    .params = {{"type", ParamKind::Type}, {"resource", ParamKind::Attribute}},
};

constinit const TermDef DenseStringElementsAttr::def = {
    .name = "builtin.dense_string_elements",
    .summary = "A tensor whose elements are given as strings: `dense<[\"a\", \"b\"]>`.",
    .params = {{"type", ParamKind::Type}, {"values", ParamKind::AttributeList}},
};

DenseStringElementsAttr DenseStringElementsAttr::get(ShapedType type, List<Attribute> values) {
  assert(values.size() == 1 || static_cast<int64_t>(values.size()) == type.getNumElements());
  if (!values.empty() && std::equal(values.begin() + 1, values.end(), values.begin()))
    values = values.slice(0, 1);
  return make(type.getContext(), {.types = {type}, .attributes = values});
}

constinit const TermDef SparseElementsAttr::def = {
    .name = "builtin.sparse_elements",
    .summary = "A vector or tensor that is mostly zeros: `sparse<[[0, 1]], [5]>`.",
    .params = {{"type", ParamKind::Type},
               {"indices", ParamKind::Attribute},
               {"values", ParamKind::Attribute}},
};

} // namespace abies
