// Types and attributes as C++.
#include "abies/ir/ShapedTypes.h"
#include "support/Numbers.h"
#include "target/cpp/Emitter.h"

namespace abies::cpp {

using namespace emitc;

namespace {

/// A splat is written out in full, and no compiler takes an initializer longer than this.
constexpr int64_t kMaxElements = int64_t{1} << 28;

/// Empty unless the type is named by one word.
std::string getScalarName(Type type) {
  if (isSupportedIntegerType(type)) {
    const auto integer = cast<IntegerType>(type);
    if (integer.getWidth() == 1)
      return "bool";
    return (integer.isUnsigned() ? "uint" : "int") + std::to_string(integer.getWidth()) + "_t";
  }
  if (isSupportedFloatType(type)) {
    constexpr const char *names[] = {"__bf16", "_Float16", "float", "double"};
    return names[static_cast<size_t>(cast<FloatType>(type).getKind())];
  }
  if (isa<IndexType, SizeTType>(type))
    return "size_t";
  if (isa<SignedSizeTType>(type))
    return "ssize_t";
  if (isa<PtrDiffTType>(type))
    return "ptrdiff_t";
  return {};
}

std::string spellInteger(IntegerAttr value) {
  const auto type = dyn_cast<IntegerType>(value.getType());
  if (type && type.getWidth() == 1)
    return value.getInt() != 0 ? "true" : "false";
  std::string text;
  if (type && type.isUnsigned())
    appendDecimal(text, wrapUnsigned(value.getWords(), type.getWidth()));
  else
    appendDecimal(text, value.getWords());
  return text;
}

std::string spellFloat(FloatAttr value) {
  const FloatKind kind = value.getType().getKind();
  const FloatBits bits = {value.getLowBits()};
  if (classify(kind, bits) == FloatClass::NaN)
    return "NAN";
  if (classify(kind, bits) == FloatClass::Infinity)
    return hasSignBit(kind, bits) ? "-INFINITY" : "INFINITY";

  std::string text;
  appendFullFloat(text, kind, bits);
  if (parseFloat(kind, text) != bits) {
    text.clear();
    appendShortestFloat(text, kind, bits);
  }
  constexpr const char *suffixes[] = {"bf16", "f16", "f", ""};
  return text + suffixes[static_cast<size_t>(kind)];
}

} // namespace

bool Emitter::emitType(Type type) {
  if (const std::string name = getScalarName(type); !name.empty()) {
    write(name);
    return true;
  }
  if (const auto opaque = dyn_cast<emitc::OpaqueType>(type)) {
    write(opaque.getValue());
    return true;
  }
  if (const auto pointer = dyn_cast<PointerType>(type)) {
    if (isa<ArrayType>(pointer.getPointee()))
      return emitError() << "cannot emit pointer to array type " << type;
    if (!emitType(pointer.getPointee()))
      return false;
    write("*");
    return true;
  }
  if (isa<ArrayType>(type))
    return emitDeclarator(type, {});
  if (isa<LValueType>(type))
    return emitType(getValueTypeOf(type));
  if (isa<TensorType>(type))
    return emitTensorType(type);
  if (const auto tuple = dyn_cast<TupleType>(type))
    return emitTupleType(tuple.getTypes());
  const std::string_view kind = isa<IntegerType>(type) ? "integer "
                                : isa<FloatType>(type) ? "float "
                                                       : "";
  return emitError() << "cannot emit " << kind << "type " << type;
}

bool Emitter::emitTensorType(Type type) {
  const auto tensor = cast<TensorType>(type);
  if (!tensor.hasRank())
    return emitError() << "cannot emit unranked tensor type";
  if (!tensor.hasStaticShape())
    return emitError() << "cannot emit tensor type with non static shape";
  if (isa<ArrayType>(tensor.getElementType()))
    return emitError() << "cannot emit tensor of array type " << type;
  write("Tensor<");
  if (!emitType(tensor.getElementType()))
    return false;
  for (const int64_t size : tensor.getShape())
    write(", ", std::to_string(size));
  write(">");
  return true;
}

bool Emitter::emitTupleType(List<Type> types) {
  if (std::ranges::any_of(types, [](Type type) { return isa<ArrayType>(type); }))
    return emitError() << "cannot emit tuple of array type";
  write("std::tuple<");
  if (!emitList(types, [&](Type type) { return emitType(type); }))
    return false;
  write(">");
  return true;
}

bool Emitter::emitDeclarator(Type type, std::string_view name) {
  const auto array = dyn_cast<ArrayType>(type);
  if (!emitType(array ? array.getElementType() : type))
    return false;
  if (!name.empty())
    write(" ", name);
  if (array)
    for (const int64_t size : array.getShape())
      write("[", std::to_string(size), "]");
  return true;
}

bool Emitter::emitAttribute(Attribute attribute) {
  if (const auto type = dyn_cast<TypeAttr>(attribute))
    return emitType(type.getValue());
  if (isa<DenseElementsAttr>(attribute))
    return emitElements(attribute);

  if (const auto real = dyn_cast<FloatAttr>(attribute)) {
    if (!isSupportedFloatType(real.getType()))
      return emitError() << "expected floating point attribute to be f16, bf16, f32 or f64";
    write(spellFloat(real));
  } else if (const auto integer = dyn_cast<IntegerAttr>(attribute)) {
    write(spellInteger(integer));
  } else if (const auto opaque = dyn_cast<emitc::OpaqueAttr>(attribute)) {
    write(opaque.getValue());
  } else if (const auto symbol = dyn_cast<SymbolRefAttr>(attribute)) {
    if (symbol.getPath().size() > 2)
      return emitError() << "attribute has more than 1 nested reference";
    write(symbol.getRoot().getValue());
  } else {
    return emitError() << "cannot emit attribute: " << attribute;
  }
  return true;
}

bool Emitter::emitElements(Attribute attribute) {
  const auto elements = cast<DenseElementsAttr>(attribute);
  if (isa<ComplexType>(elements.getElementType()))
    return emitError() << "cannot emit attribute: " << attribute;
  const int64_t count = elements.getNumElements();
  if (count > kMaxElements)
    return emitError() << "cannot emit an initializer of " << count << " elements";
  write("{");
  for (int64_t i = 0; i < count; ++i) {
    write(i == 0 ? "" : ", ");
    if (!emitAttribute(elements.getScalar(i)))
      return false;
  }
  write("}");
  return true;
}

} // namespace abies::cpp
