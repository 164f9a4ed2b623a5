// Parses `dense<...>`, `sparse<...>` and `array<...>`.
//
// The type of a literal comes after it, so its tokens are kept and converted once that is known.
#include "abies/ir/ShapedTypes.h"
#include "ir/ScalarBytes.h"
#include "text/ShapedSyntax.h"

#include <array>

namespace abies {
namespace {

/// One number, boolean or string, not yet converted.
struct Scalar {
  std::string_view text;
  TokenKind kind;
  bool negative;

  TextPosition position() const { return text.data(); }
};

bool isBoolean(const Token &token) { return token.isKeyword("true") || token.isKeyword("false"); }

Scalar takeScalar(Parser &parser, bool negative) {
  const Scalar scalar = {parser.getToken().text, parser.getToken().kind, negative};
  parser.advance();
  return scalar;
}

bool convertFloat(Parser &parser, const Scalar &scalar, FloatType type, FloatBits &bits) {
  const FloatKind kind = type.getKind();
  if (scalar.kind == TokenKind::Float) {
    bits = parseFloat(kind, scalar.text);
    if (scalar.negative)
      bits = negate(kind, bits);
    return true;
  }
  if (scalar.kind != TokenKind::Integer)
    return parser.emitError(scalar.position()) << "expected floating point literal";
  if (!scalar.text.starts_with("0x")) {
    Diagnostic report = parser.emitError(scalar.position());
    report << "unexpected decimal integer literal for a floating point value";
    return report.attachNote(parser.getLocation(scalar.position()))
           << "add a trailing dot to make the literal a float";
  }
  if (scalar.negative)
    return parser.emitError(scalar.position())
           << "hexadecimal float literal should not have a leading minus";
  Words words = parseWords(scalar.text);
  if (!fitsUnsigned(words, type.getWidth()))
    return parser.emitError(scalar.position())
           << "hexadecimal float constant out of range for type";
  words.resize(2, 0);
  bits = {static_cast<uint64_t>(words[0]), static_cast<uint64_t>(words[1])};
  return true;
}

/// A signless integer takes the values of both the signed and the unsigned one.
bool isInRange(List<int64_t> words, bool negative, Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  const unsigned width = getBitWidth(type);
  if (negative)
    return words.back() < 0 && fitsSigned(words, width);
  return !integer || integer.isSigned() ? fitsSigned(words, width) : fitsUnsigned(words, width);
}

bool convertInteger(Parser &parser, const Scalar &scalar, Type type, Words &words) {
  const auto error = [&] { return parser.emitError(scalar.position()); };
  const auto integer = dyn_cast<IntegerType>(type);
  if (scalar.negative && integer && integer.isUnsigned())
    return error() << "expected unsigned integer elements, but parsed negative value";
  switch (scalar.kind) {
  case TokenKind::Integer:
    words = parseWords(scalar.text, scalar.negative);
    return isInRange(words, scalar.negative, type) ||
           error() << "integer constant out of range for type";
  case TokenKind::Keyword:
    words = {scalar.text == "true"};
    return getBitWidth(type) == 1 || error() << "expected i1 type for 'true' or 'false' values";
  case TokenKind::Float:
    return error() << "expected integer elements, but parsed floating-point";
  default:
    return error() << "expected integer elements, but parsed a string";
  }
}

constexpr std::array<int8_t, 256> kHexDigits = [] {
  std::array<int8_t, 256> values = {};
  values.fill(-1);
  for (int8_t value = 0; value < 16; ++value)
    values["0123456789abcdef"[value]] = values["0123456789ABCDEF"[value]] = value;
  return values;
}();

/// In hexadecimal, booleans are packed eight to a byte, and a splat is 00 or FF.
bool unpackBooleans(std::string &bytes, uint64_t count) {
  if (bytes.size() == 1 && (bytes[0] == '\0' || bytes[0] == '\xFF'))
    return true;
  if (bytes.size() != (count + 7) / 8)
    return false;
  std::string unpacked(count, '\0');
  for (size_t index = 0; index < count; ++index)
    unpacked[index] = static_cast<char>(bytes[index / 8] >> (index % 8) & 1);
  bytes = std::move(unpacked);
  return true;
}

std::string spellShape(List<int64_t> shape) {
  std::string text = "[";
  for (const int64_t size : shape)
    text.append(text.size() > 1 ? ", " : "").append(std::to_string(size));
  return text + ']';
}

/// A scalar, a complex number, nested lists of those, or a string of hexadecimal bytes.
class TensorLiteral {
public:
  explicit TensorLiteral(Parser &parser) : parser(parser) {}

  bool parse() {
    isList = parser.getToken().is('[');
    return isList ? parseList(shape) : parseElement();
  }

  /// Empty unless the literal is a list.
  List<int64_t> getShape() const { return shape; }

  Attribute build(TextPosition position, ShapedType type) {
    const auto error = [&] { return parser.emitError(position); };
    if (!checkShape(type, error))
      return {};
    if (!DenseElementsAttr::isValidElementType(type.getElementType()))
      return buildStrings(type, error);
    std::string bytes;
    const bool isHex = !isList && scalars.size() == 1 && scalars[0].kind == TokenKind::String;
    if (isHex ? !convertHex(type, error, bytes) : !convertScalars(type, error, bytes))
      return {};
    return DenseElementsAttr::getFromRawData(type, bytes);
  }

private:
  bool parseScalar() {
    const bool negative = parser.accept('-');
    const Token &token = parser.getToken();
    if (!token.is(TokenKind::Integer) && !token.is(TokenKind::Float)) {
      if (negative)
        return parser.emitError() << "expected integer or floating point literal";
      if (!token.is(TokenKind::String) && !isBoolean(token))
        return parser.emitError() << "expected element literal of primitive type";
    }
    scalars.push_back(takeScalar(parser, negative));
    return true;
  }

  bool parseElement() {
    ++numElements;
    if (!parser.accept('('))
      return parseScalar();
    return parseScalar() && parser.expect(',', "expected ',' between complex elements") &&
           parseScalar() && parser.expect(')', "expected ')' after complex elements");
  }

  bool parseList(std::vector<int64_t> &sizes) {
    const Parser::Nesting nesting(parser);
    if (!nesting)
      return false;
    int64_t count = 0;
    std::vector<int64_t> itemSizes;
    const auto parseItem = [&]() -> bool {
      itemSizes.clear();
      if (parser.getToken().is('[') ? !parseList(itemSizes) : !parseElement())
        return false;
      if (count++ == 0)
        sizes = itemSizes;
      return sizes == itemSizes ||
             parser.emitError()
                 << "tensor literal is invalid; ranks are not consistent between elements";
    };
    if (!parser.parseDelimited('[', ']', parseItem))
      return false;
    sizes.insert(sizes.begin(), count);
    return true;
  }

  bool checkShape(ShapedType type, EmitError error) const {
    if (isList && getShape() != type.getShape())
      return error() << "inferred shape of elements literal (" << spellShape(shape)
                     << ") does not match type (" << spellShape(type.getShape()) << ")";
    if (scalars.empty() && type.getNumElements() != 0)
      return error() << "parsed zero elements, but type (" << type << ") expected at least 1";
    return true;
  }

  bool checkScalarCount(ShapedType type, EmitError error) const {
    const size_t wanted = numElements * (isa<ComplexType>(type.getElementType()) ? 2 : 1);
    return scalars.size() == wanted || error()
                                           << "parsed " << scalars.size() << " elements, but type ("
                                           << (isList ? type : type.getElementType())
                                           << ") expected " << wanted << " elements";
  }

  Attribute buildStrings(ShapedType type, EmitError error) const {
    std::vector<Attribute> values;
    std::string storage;
    for (const Scalar &scalar : scalars) {
      if (scalar.kind != TokenKind::String) {
        error() << "expected string token, got " << scalar.text;
        return {};
      }
      values.push_back(StringAttr::get(type.getContext(), decodeString(scalar.text, storage)));
    }
    return checkScalarCount(type, error) ? DenseStringElementsAttr::get(type, values) : Attribute();
  }

  bool convertHex(ShapedType type, EmitError error, std::string &bytes) const {
    const std::string_view quoted = scalars[0].text;
    if (!decodeHex(quoted.substr(1, quoted.size() - 2), bytes))
      return parser.emitError(quoted.data())
             << "expected string containing hex digits starting with `0x`";
    const Type element = type.getElementType();
    const bool isComplex = isa<ComplexType>(element);
    const auto count = static_cast<uint64_t>(*type.getNumElements());
    const size_t size = DenseElementsAttr::getScalarSize(element) * (isComplex ? 2 : 1);
    const bool fits =
        !isComplex && getBitWidth(element) == 1
            ? unpackBooleans(bytes, count)
            : bytes.size() == size || (bytes.size() % size == 0 && bytes.size() / size == count);
    return fits || error() << "elements hex data size is invalid for provided type: " << type;
  }

  bool convertScalars(ShapedType type, EmitError error, std::string &bytes) const {
    // A short literal of a very wide type would take far more memory than its text.
    constexpr size_t kOrdinaryScalarSize = 64, kMaxWideData = size_t{1} << 21;
    if (!checkScalarCount(type, error))
      return false;
    Type scalarType = type.getElementType();
    if (const auto complex = dyn_cast<ComplexType>(scalarType))
      scalarType = complex.getElementType();
    const size_t size = DenseElementsAttr::getScalarSize(scalarType);
    if (size > kOrdinaryScalarSize && size * scalars.size() > kMaxWideData)
      return error() << "elements wider than " << 8 * kOrdinaryScalarSize << " bits are limited to "
                     << kMaxWideData << " bytes in all, unless they are given in hex";

    bytes.reserve(size * scalars.size());
    const unsigned width = getBitWidth(scalarType);
    const auto floatType = dyn_cast<FloatType>(scalarType);
    FloatBits bits;
    Words words;
    for (const Scalar &scalar : scalars) {
      if (floatType ? !convertFloat(parser, scalar, floatType, bits)
                    : !convertInteger(parser, scalar, scalarType, words))
        return false;
      if (floatType)
        appendFloatScalar(bytes, bits, width);
      else
        appendScalar(bytes, words, width);
    }
    return true;
  }

  Parser &parser;
  std::vector<Scalar> scalars;
  std::vector<int64_t> shape;
  size_t numElements = 0;
  bool isList = false;
};

bool checkLiteralType(Type type, EmitError error) {
  const auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return error() << "elements literal must be a shaped type";
  if (!shaped.hasStaticShape())
    return error() << "elements literal type must have static shape";
  return shaped.getNumElements() || error() << "the number of elements of " << type << " overflows";
}

/// `> : type`, or just `>` if the type is given.
ShapedType parseLiteralEnd(Parser &parser, TextPosition start, Type type) {
  if (!parser.expect('>', "expected '>'"))
    return {};
  if (!type && parser.expect(':', "expected ':'"))
    type = parser.parseType();
  const auto error = [&] { return parser.emitError(start); };
  return type && checkLiteralType(type, error) ? cast<ShapedType>(type) : ShapedType();
}

bool verifySparse(ShapedType type, DenseElementsAttr indices, ShapedType valuesType,
                  EmitError error) {
  if (valuesType.getRank() != 1)
    return error() << "expected 1-d tensor for sparse element values";
  const List<int64_t> shape = indices.getType().getShape();
  const auto rank = static_cast<int64_t>(type.getRank());
  const bool fitsRank = shape.size() == 2 ? shape[1] == rank : shape.size() == 1 && rank == 1;
  if (!fitsRank || shape[0] != valuesType.getDimSize(0))
    return error() << "expected shape (" << spellShape(type.getShape())
                   << "); inferred shape of indices literal (" << spellShape(shape)
                   << "); inferred shape of values literal (" << spellShape(valuesType.getShape())
                   << ")";

  std::vector<int64_t> subscripts(rank);
  for (int64_t entry = 0; entry < shape[0]; ++entry) {
    bool inside = true;
    for (int64_t dim = 0; dim < rank; ++dim) {
      subscripts[dim] = indices.getInt(entry * rank + dim);
      inside &= subscripts[dim] >= 0 && subscripts[dim] < type.getDimSize(dim);
    }
    if (!inside)
      return error() << "sparse index #" << entry
                     << " is not contained within the value shape, with index="
                     << spellShape(subscripts) << ", and type=" << type;
  }
  return true;
}

bool checkArrayElementType(Type type, EmitError error) {
  if (!isa<IntegerType, FloatType>(type))
    return error() << "expected integer or float type, got: " << type;
  const unsigned width = getBitWidth(type);
  if (width != 1 && width % 8 != 0)
    return error() << "element type bitwidth must be a multiple of 8";
  return width <= 64 || error() << "element type bitwidth is limited to 64";
}

bool parseArrayElement(Parser &parser, Type type, int64_t &value) {
  const bool negative = parser.accept('-');
  if (const auto floatType = dyn_cast<FloatType>(type)) {
    FloatBits bits;
    const bool converted = convertFloat(parser, takeScalar(parser, negative), floatType, bits);
    value = static_cast<int64_t>(bits.low);
    return converted;
  }

  const Token &token = parser.getToken();
  const unsigned width = getBitWidth(type);
  if (!token.is(TokenKind::Integer) && (negative || !isBoolean(token)))
    return parser.emitError() << "expected integer literal";
  if (width == 1 && !isBoolean(token))
    return parser.emitError() << "expected 'true' or 'false' values for i1 type";
  Words words;
  if (!convertInteger(parser, takeScalar(parser, negative), type, words))
    return false;
  value = width == 1 ? words[0] : wrapSigned(words, width)[0];
  return true;
}

} // namespace

bool decodeHex(std::string_view digits, std::string &bytes) {
  if (!digits.starts_with("0x") || digits.size() % 2 != 0)
    return false;
  bytes.resize(digits.size() / 2 - 1);
  const auto *digit = reinterpret_cast<const uint8_t *>(digits.data()) + 2;
  int all = 0;
  for (char &byte : bytes) {
    const int value = kHexDigits[digit[0]] << 4 | kHexDigits[digit[1]];
    digit += 2;
    all |= value;
    byte = static_cast<char>(value);
  }
  return all >= 0;
}

Attribute parseDenseElementsAttr(Parser &parser, Type type) {
  const TextPosition start = parser.getPosition();
  parser.advance();
  TensorLiteral literal(parser);
  if (!parser.expect('<', "expected '<' after 'dense'") ||
      !(parser.getToken().is('>') || literal.parse()))
    return {};
  const ShapedType shaped = parseLiteralEnd(parser, start, type);
  return shaped ? literal.build(start, shaped) : Attribute();
}

Attribute parseSparseElementsAttr(Parser &parser, Type type) {
  const TextPosition start = parser.getPosition();
  parser.advance();
  if (!parser.expect('<', "Expected '<' after 'sparse'"))
    return {};
  TensorLiteral indexLiteral(parser), valueLiteral(parser);
  const bool empty = parser.getToken().is('>');
  if (!empty &&
      !(indexLiteral.parse() && parser.expect(',', "expected ','") && valueLiteral.parse()))
    return {};
  const ShapedType shaped = parseLiteralEnd(parser, start, type);
  if (!shaped)
    return {};

  // A literal that is not a list stands for one subscript list, or for every value.
  const auto build = [&](TensorLiteral &literal, List<int64_t> assumedShape, Type element) {
    const List<int64_t> shape = literal.getShape().empty() ? assumedShape : literal.getShape();
    const auto tensor = RankedTensorType::getChecked(parser.getLocation(start), shape, element);
    return tensor ? literal.build(start, tensor) : Attribute();
  };
  const auto indices = dyn_cast<DenseElementsAttr>(
      build(indexLiteral, {empty ? 0 : 1, static_cast<int64_t>(shaped.getRank())},
            IntegerType::get(parser.getContext(), 64)));
  if (!indices)
    return {};
  const Attribute values =
      build(valueLiteral, {indices.getType().getDimSize(0)}, shaped.getElementType());
  const auto error = [&] { return parser.emitError(start); };
  if (!values || !verifySparse(shaped, indices, cast<ShapedType>(getAttributeType(values)), error))
    return {};
  return SparseElementsAttr::get(shaped, indices, values);
}

Attribute parseDenseArrayAttr(Parser &parser) {
  parser.advance();
  if (!parser.expect('<', "expected '<' after 'array'"))
    return {};
  const TextPosition position = parser.getPosition();
  const auto error = [&] { return parser.emitError(position); };
  const Type type = parser.parseType();
  if (!type || !checkArrayElementType(type, error))
    return {};

  SmallVector<int64_t> values;
  const auto parseOne = [&] { return parseArrayElement(parser, type, values.emplace_back()); };
  if (!parser.accept('>') && !(parser.expect(':', "expected ':' after dense array type") &&
                               parser.parseCommaSeparated(parseOne) &&
                               parser.expect('>', "expected '>' to close an array attribute")))
    return {};
  return DenseArrayAttr::get(type, values);
}

} // namespace abies
