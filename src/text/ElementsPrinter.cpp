// Prints `dense<...>`, `sparse<...>` and `array<...>`.
#include "abies/ir/ShapedTypes.h"
#include "ir/ScalarBytes.h"
#include "text/ShapedSyntax.h"

namespace abies {
namespace {

/// `words` need be right only within the type's width.
void printNumber(Printer &printer, Type type, List<int64_t> words) {
  const unsigned width = getBitWidth(type);
  const auto integer = dyn_cast<IntegerType>(type);
  std::string text;
  if (const auto floatType = dyn_cast<FloatType>(type)) {
    const int64_t high = width > 64 ? words[1] : 0;
    appendFloat(text, floatType.getKind(),
                {static_cast<uint64_t>(words[0]), static_cast<uint64_t>(high)});
  } else if (width == 1) {
    text = (words[0] & 1) != 0 ? "true" : "false";
  } else {
    appendDecimal(text, integer && integer.isUnsigned() ? wrapUnsigned(words, width)
                                                        : wrapSigned(words, width));
  }
  printer << text;
}

void printNested(Printer &printer, List<int64_t> shape, int64_t &index,
                 FunctionRef<void(int64_t)> printElement) {
  if (shape.empty())
    return printElement(index++);
  printer << '[';
  for (int64_t item = 0; item < shape[0]; ++item) {
    if (item != 0)
      printer << ", ";
    printNested(printer, shape.dropFront(), index, printElement);
  }
  printer << ']';
}

void printElements(Printer &printer, ShapedType type, bool splat,
                   FunctionRef<void(int64_t)> printElement) {
  int64_t index = 0;
  if (splat)
    printElement(0);
  else if (type.getNumElements() != 0)
    printNested(printer, type.getShape(), index, printElement);
}

std::string packBooleans(std::string_view bytes) {
  std::string packed((bytes.size() + 7) / 8, '\0');
  for (size_t index = 0; index < bytes.size(); ++index)
    packed[index / 8] = static_cast<char>(packed[index / 8] | bytes[index] << (index % 8));
  return packed;
}

void printLiteral(Printer &printer, Attribute attribute, bool allowHex) {
  if (const auto strings = dyn_cast<DenseStringElementsAttr>(attribute))
    return printElements(printer, strings.getType(), strings.isSplat(),
                         [&](int64_t index) { printer.printString(strings.getValue(index)); });

  const auto dense = cast<DenseElementsAttr>(attribute);
  const Type scalarType = dense.getScalarType();
  const bool isComplex = scalarType != dense.getElementType();
  const int64_t limit = printer.getOptions().hexElementsAbove;
  if (allowHex && !dense.isSplat() && limit >= 0 && dense.getNumElements() > limit) {
    if (!isComplex && getBitWidth(scalarType) == 1)
      return printHex(printer, packBooleans(dense.getRawData()));
    return printHex(printer, dense.getRawData());
  }

  printElements(printer, dense.getType(), dense.isSplat(), [&](int64_t index) {
    if (isComplex)
      printer << '(';
    printNumber(printer, scalarType, readScalar(dense.getScalarBytes(index)));
    if (isComplex) {
      printer << ',';
      printNumber(printer, scalarType, readScalar(dense.getScalarBytes(index, 1)));
      printer << ')';
    }
  });
}

bool isElided(const PrintOptions &options, Attribute attribute) {
  const auto dense = dyn_cast<DenseElementsAttr>(attribute);
  return dense && !dense.isSplat() && options.elideElementsAbove &&
         static_cast<size_t>(dense.getNumElements()) > *options.elideElementsAbove;
}

} // namespace

void printHex(Printer &printer, std::string_view bytes) {
  constexpr size_t kChunk = 2048;
  constexpr char kDigits[] = "0123456789ABCDEF";
  printer << "\"0x";
  for (size_t start = 0; start < bytes.size(); start += kChunk) {
    char buffer[2 * kChunk];
    size_t length = 0;
    for (const char byte : bytes.substr(start, kChunk)) {
      buffer[length++] = kDigits[byte >> 4 & 15];
      buffer[length++] = kDigits[byte & 15];
    }
    printer << std::string_view(buffer, length);
  }
  printer << '"';
}

bool printElementsAttribute(Printer &printer, Attribute attribute) {
  if (const auto array = dyn_cast<DenseArrayAttr>(attribute)) {
    printer << "array<" << array.getElementType();
    std::string_view separator = ": ";
    for (const int64_t value : array.getValues()) {
      printer << std::exchange(separator, ", ");
      printNumber(printer, array.getElementType(), {value});
    }
  } else if (isElided(printer.getOptions(), attribute)) {
    printer << "dense_resource<__elided__";
  } else if (const auto elements = dyn_cast<DenseResourceElementsAttr>(attribute)) {
    printer << "dense_resource<";
    printer.printKey(elements.getResource().getName());
  } else if (isa<DenseElementsAttr, DenseStringElementsAttr>(attribute)) {
    printer << "dense<";
    printLiteral(printer, attribute, true);
  } else if (const auto sparse = dyn_cast<SparseElementsAttr>(attribute)) {
    printer << "sparse<";
    if (const DenseElementsAttr indices = sparse.getIndices();
        indices.getType().getDimSize(0) != 0) {
      printLiteral(printer, indices, false);
      printer << ", ";
      printLiteral(printer, sparse.getValues(), true);
    }
  } else {
    return false;
  }
  printer << '>';
  return true;
}

} // namespace abies
