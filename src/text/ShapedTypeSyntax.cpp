// The syntax of vectors, tensors, memrefs and strided layouts.
#include "abies/ir/ShapedTypes.h"
#include "support/SmallVector.h"
#include "text/ShapedSyntax.h"

namespace abies {
namespace {

/// `*x`, or the sizes of a ranked type.
bool parseShape(Parser &parser, bool &ranked, std::vector<int64_t> &shape) {
  ranked = !parser.accept('*');
  return ranked ? parser.parseDimensions(shape, true, true) : parser.parseDimensionSeparator();
}

/// One size of a vector. The lexer reads the start of `0xf32` as one number, so that is split.
bool parseVectorSize(Parser &parser, int64_t &size) {
  const Token token = parser.getToken();
  if (token.text.starts_with("0x")) {
    size = 0;
    parser.resumeAt(token.begin() + 1);
    return true;
  }
  uint64_t value = 0;
  if (!token.is(TokenKind::Integer) || !decodeInteger(token.text, value) || value > INT64_MAX)
    return parser.emitError() << "invalid dimension";
  size = static_cast<int64_t>(value);
  parser.advance();
  return true;
}

bool parseStride(Parser &parser, int64_t &value) {
  value = ShapedType::kDynamic;
  if (parser.accept('?'))
    return true;
  const TextPosition position = parser.getPosition();
  const bool negative = parser.accept('-');
  uint64_t magnitude = 0;
  if (!parser.getToken().is(TokenKind::Integer) ||
      !decodeInteger(parser.getToken().text, magnitude) || magnitude > INT64_MAX)
    return parser.emitError(position) << "expected a 64-bit signed integer or '?'";
  parser.advance();
  value = negative ? -static_cast<int64_t>(magnitude) : static_cast<int64_t>(magnitude);
  return true;
}

bool parseStrideList(Parser &parser, SmallVector<int64_t> &strides) {
  const auto parseOne = [&] { return parseStride(parser, strides.emplace_back()); };
  return parser.expect('[', "expected '['") &&
         (parser.getToken().is(']') || parser.parseCommaSeparated(parseOne)) &&
         parser.expect(']', "expected ']'");
}

/// `keyword: `, after a comma.
bool expectLabel(Parser &parser, std::string_view keyword) {
  if (!parser.accept(keyword))
    return parser.emitWrongToken() << "expected '" << keyword << "' after comma";
  return parser.accept(':') || parser.emitWrongToken() << "expected ':' after '" << keyword << "'";
}

/// `offset: 4, strides: [?, 1]`, as a strided layout was once written.
Attribute parseFormerStridedLayout(Parser &parser) {
  int64_t offset = 0;
  SmallVector<int64_t> strides;
  if (!expectLabel(parser, "offset") || !parseStride(parser, offset) ||
      !parser.expect(',', "expected comma after offset value") || !expectLabel(parser, "strides") ||
      !parseStrideList(parser, strides))
    return {};
  return StridedLayoutAttr::get(parser.getContext(), offset, strides);
}

/// What follows a memref's element type: layouts, which are composed, and then a memory space.
struct MemRefSuffix {
  SmallVector<Attribute, 2> layouts;
  Attribute space;
};

bool parseLayoutOrSpace(Parser &parser, bool ranked, MemRefSuffix &suffix) {
  if (parser.getToken().is('>'))
    return parser.emitWrongToken() << "expected list element";
  Attribute attribute;
  if (parser.getToken().isKeyword("offset"))
    attribute = parseFormerStridedLayout(parser);
  else if (parser.getToken().is('('))
    attribute = parseBareAffineMap(parser);
  else
    attribute = parser.parseAttribute();
  if (!attribute)
    return false;

  if (!isa<AffineMap, StridedLayoutAttr>(attribute))
    return !std::exchange(suffix.space, attribute) ||
           parser.emitError() << "multiple memory spaces specified in memref type";
  if (!ranked)
    return parser.emitError() << "cannot have affine map for unranked memref type";
  if (suffix.space)
    return parser.emitError() << "expected memory space to be last in memref type";
  suffix.layouts.push_back(attribute);
  return true;
}

Type getRankedMemRef(Location location, List<int64_t> shape, Type element,
                     const MemRefSuffix &suffix) {
  Attribute layout = suffix.layouts.empty() ? Attribute() : suffix.layouts[0];
  if (suffix.layouts.size() > 1) {
    SmallVector<AffineMap> maps;
    for (const Attribute each : suffix.layouts) {
      const auto strided = dyn_cast<StridedLayoutAttr>(each);
      maps.push_back(strided ? makeStridedLinearLayoutMap(strided.getStrides(), strided.getOffset(),
                                                          each.getContext())
                             : cast<AffineMap>(each));
    }
    const MemRefType composed = MemRefType::getChecked(location, shape, element, maps, 0);
    if (!composed)
      return {};
    layout = composed.getLayout();
  }
  return MemRefType::getChecked(location, shape, element, layout, suffix.space);
}

void printSize(Printer &printer, int64_t size) {
  if (ShapedType::isDynamicStrideOrOffset(size))
    printer << '?';
  else
    printer << size;
}

void printStridedLayout(Printer &printer, StridedLayoutAttr layout) {
  printer << "strided<[";
  std::string_view separator;
  for (const int64_t stride : layout.getStrides()) {
    printer << std::exchange(separator, ", ");
    printSize(printer, stride);
  }
  printer << ']';
  if (layout.getOffset() != 0) {
    printer << ", offset: ";
    printSize(printer, layout.getOffset());
  }
  printer << '>';
}

} // namespace

Type parseVectorType(Parser &parser) {
  const Location location = parser.getLocation(parser.getPosition());
  parser.advance();
  if (!parser.expect('<', "expected '<' in vector type"))
    return {};

  SmallVector<int64_t> shape;
  SmallVector<bool> scalable;
  while (parser.getToken().is(TokenKind::Integer) || parser.getToken().is('[')) {
    scalable.push_back(parser.accept('['));
    if (!parseVectorSize(parser, shape.emplace_back()) ||
        (scalable.back() && !parser.expect(']', "missing ']' closing scalable dimension")) ||
        !parser.parseDimensionSeparator())
      return {};
  }
  const Type element = parser.parseType();
  if (!element || !parser.expect('>', "expected '>' in vector type"))
    return {};
  return VectorType::getChecked(location, shape, element, scalable);
}

Type parseTensorType(Parser &parser) {
  const Location location = parser.getLocation(parser.getPosition());
  parser.advance();
  bool ranked = true;
  std::vector<int64_t> shape;
  if (!parser.expect('<', "expected '<' in tensor type") || !parseShape(parser, ranked, shape))
    return {};
  const Type element = parser.parseType();
  if (!element)
    return {};

  Attribute encoding;
  if (parser.accept(',')) {
    encoding = parser.parseAttribute();
    if (!encoding)
      return {};
  }
  if (!parser.expect('>', "expected '>' in tensor type"))
    return {};
  if (ranked)
    return RankedTensorType::getChecked(location, shape, element, encoding);
  if (encoding) {
    parser.getContext().emitError(location) << "cannot apply encoding to unranked tensor";
    return {};
  }
  return UnrankedTensorType::getChecked(location, element);
}

Type parseMemRefType(Parser &parser) {
  const Location location = parser.getLocation(parser.getPosition());
  parser.advance();
  bool ranked = true;
  std::vector<int64_t> shape;
  if (!parser.expect('<', "expected '<' in memref type") || !parseShape(parser, ranked, shape))
    return {};
  const Type element = parser.parseType();
  if (!element)
    return {};

  MemRefSuffix suffix;
  while (parser.accept(','))
    if (!parseLayoutOrSpace(parser, ranked, suffix))
      return {};
  if (!parser.expect('>', "expected ',' or '>' in memref type"))
    return {};
  if (ranked)
    return getRankedMemRef(location, shape, element, suffix);
  return UnrankedMemRefType::getChecked(location, element, suffix.space);
}

Attribute parseStridedLayoutAttr(Parser &parser) {
  parser.advance();
  int64_t offset = 0;
  SmallVector<int64_t> strides;
  if (!parser.expect('<', "expected '<' after 'strided'") || !parseStrideList(parser, strides) ||
      (parser.accept(',') && !(expectLabel(parser, "offset") && parseStride(parser, offset))) ||
      !parser.expect('>', "expected '>'"))
    return {};
  return StridedLayoutAttr::get(parser.getContext(), offset, strides);
}

bool printShapedType(Printer &printer, Type type) {
  const auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return false;
  const auto vector = dyn_cast<VectorType>(type);
  const auto memref = dyn_cast<BaseMemRefType>(type);

  printer << std::string_view(vector ? "vector<" : memref ? "memref<" : "tensor<");
  if (!shaped.hasRank())
    printer << "*x";
  for (size_t index = 0; index < shaped.getShape().size(); ++index) {
    if (vector && vector.isScalableDim(index))
      printer << '[' << shaped.getDimSize(index) << ']';
    else
      printSize(printer, shaped.getDimSize(index));
    printer << 'x';
  }
  printer << shaped.getElementType();

  if (const auto tensor = dyn_cast<RankedTensorType>(type); tensor && tensor.getEncoding())
    printer << ", " << tensor.getEncoding();
  if (const auto ranked = dyn_cast<MemRefType>(type); ranked && ranked.getLayout())
    printer << ", " << ranked.getLayout();
  if (memref && memref.getMemorySpace()) {
    printer << ", ";
    printer.printWithoutDefaultType(memref.getMemorySpace());
  }
  printer << '>';
  return true;
}

bool printShapedAttribute(Printer &printer, Attribute attribute) {
  if (const auto layout = dyn_cast<StridedLayoutAttr>(attribute)) {
    printStridedLayout(printer, layout);
    return true;
  }
  return printElementsAttribute(printer, attribute) || printAffineAttribute(printer, attribute);
}

} // namespace abies
