// The definitions and syntax of FIR's types, apart from derived types.
#include "abies/dialects/FIRTypes.h"
#include "abies/ir/Affine.h"
#include "abies/ir/Syntax.h"

namespace abies::fir {
namespace {

Term finish(AsmParser &parser, TextPosition start, const TermDef &def, const Params &params) {
  if (!parser.expect(">"))
    return {};
  return getTermChecked(parser.getContext(), def, params, [&] { return parser.emitError(start); });
}

bool parseLayoutMap(AsmParser &parser, Attribute &map) {
  const TextPosition start = parser.getPosition();
  map = parser.parseAttribute();
  return map && (isa<AffineMap>(map) || parser.emitError(start) << "expected affine map");
}

/// `<type, map, volatile>`, where only a box may have the map.
template <typename Kind> Term parseQualified(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  if (!parser.expect("<"))
    return {};
  if (parser.peek() == '>') {
    parser.emitError() << "expected type parameter";
    return {};
  }
  const Type element = parser.parseType();
  if (!element)
    return {};
  Attribute map;
  bool isVolatile = parser.accept(",");
  if (std::is_same_v<Kind, BoxType> && isVolatile && parser.peekKeyword() != "volatile") {
    if (!parseLayoutMap(parser, map))
      return {};
    isVolatile = parser.accept(",");
  }
  if (isVolatile && !parser.expect("volatile"))
    return {};
  const List<Attribute> maps(&map, std::is_base_of_v<BaseBoxType, Kind> ? 1 : 0);
  return finish(parser, start, Kind::def,
                {.types = {element}, .attributes = maps, .integers = {isVolatile}});
}

void printQualified(AsmPrinter &printer, Term term) {
  printer << '<' << term.typeParams()[0];
  for (const Attribute map : term.attributeParams())
    if (map)
      printer << ", " << map;
  printer << (term.integerParams()[0] ? ", volatile>" : ">");
}

Term parseCharacter(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  int64_t kind = 0, length = 1;
  if (!parser.expect("<") || !parser.parseInteger(kind))
    return {};
  if (parser.accept(",")) {
    if (parser.accept("?"))
      length = CharacterType::kUnknownLength;
    else if (!parser.parseInteger(length))
      return {};
  }
  return finish(parser, start, CharacterType::def, {.integers = {kind, length}});
}

void printCharacter(AsmPrinter &printer, Term term) {
  const auto type = cast<CharacterType>(term);
  printer << '<' << type.getKind();
  if (type.hasDynamicLength())
    printer << ",?";
  else if (type.getLength() != 1)
    printer << ',' << type.getLength();
  printer << '>';
}

Term parseSequence(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  std::vector<int64_t> shape;
  if (!parser.expect("<") ||
      !(parser.accept("*") ? parser.expect(":") : parser.parseDimensionList(shape)))
    return {};
  const Type element = parser.parseType();
  Attribute map;
  if (!element || (parser.accept(",") && !parseLayoutMap(parser, map)))
    return {};
  return finish(parser, start, SequenceType::def,
                {.types = {element}, .attributes = {map}, .integers = shape});
}

void printSequence(AsmPrinter &printer, Term term) {
  const auto type = cast<SequenceType>(term);
  printer << (type.isAssumedRank() ? "<*:" : "<");
  for (const int64_t extent : type.getShape()) {
    if (extent == SequenceType::kUnknownExtent)
      printer << "?x";
    else
      printer << extent << 'x';
  }
  printer << type.getElementType();
  if (type.getLayoutMap())
    printer << ", " << type.getLayoutMap();
  printer << '>';
}

bool isCompileTimeType(Type type) {
  return isa<ShapeType, ShapeShiftType, ShiftType, SliceType, FieldType, LenType, TypeDescType>(
      type);
}

/// Whether an array, a pointer or an allocatable can hold this type.
bool isDataType(Type type) {
  return !isCompileTimeType(type) &&
         !isa<BoxType, BoxCharType, BoxProcType, HeapType, PointerType, ReferenceType>(type);
}

bool verifyKindOrRank(const Params &params, EmitError error) {
  const int64_t value = params.integers[0];
  return (value >= 0 && value <= INT32_MAX) || error() << "kind or rank " << value
                                                       << " is out of range";
}

bool verifyCharacter(const Params &params, EmitError error) {
  const int64_t length = params.integers[1];
  if (length < 0 && length != CharacterType::kUnknownLength)
    return error() << "character length must not be negative";
  return verifyKindOrRank(params, error);
}

bool verifyReference(const Params &params, EmitError error) {
  const Type element = params.types[0];
  return !(isCompileTimeType(element) || isa<ReferenceType>(element)) ||
         error() << "cannot build a reference to type: " << element;
}

bool verifyPointer(const Params &params, EmitError error) {
  return isDataType(params.types[0]) || error() << "cannot build a pointer to type: "
                                                << params.types[0];
}

bool verifyHeap(const Params &params, EmitError error) {
  return isDataType(params.types[0]) || error() << "cannot build a heap pointer to type: "
                                                << params.types[0];
}

bool verifyBox(const Params &params, EmitError error) {
  return !isa<BaseBoxType>(params.types[0]) || error()
                                                   << "invalid element type " << params.types[0];
}

bool verifyBoxProc(const Params &params, EmitError error) {
  return isa<FunctionType>(unwrapAddress(params.types[0])) || error() << "invalid type for boxproc "
                                                                      << params.types[0];
}

bool verifyTypeDesc(const Params &params, EmitError error) {
  const Type element = params.types[0];
  return isDataType(element) || isa<HeapType, PointerType>(element) ||
         error() << "cannot build a type descriptor of type: " << element;
}

bool verifySequence(const Params &params, EmitError error) {
  const Type element = params.types[0];
  return (isDataType(element) && !isa<SequenceType>(element)) ||
         error() << "cannot build an array of this element type: " << element;
}

bool verifyVector(const Params &params, EmitError error) {
  const Type element = params.types[0];
  if (params.integers[0] < 0)
    return error() << "vector length must not be negative";
  return isa<FloatType>(element) || isAnyInteger(element) ||
         error() << "cannot build a vector of type " << element;
}

constexpr std::initializer_list<ParamSpec> kindParams = {{"kind", ParamKind::Integer}};
constexpr std::initializer_list<ParamSpec> rankParams = {{"rank", ParamKind::Integer}};
constexpr std::initializer_list<ParamSpec> elementParams = {{"element", ParamKind::Type}};
constexpr std::initializer_list<ParamSpec> boxParams = {{"element", ParamKind::Type},
                                                        {"layoutMap", ParamKind::Attribute, true},
                                                        {"isVolatile", ParamKind::Integer}};

constexpr TermDef kinded(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .params = kindParams,
          .format = "`<` $kind `>`",
          .verify = verifyKindOrRank};
}

constexpr TermDef ranked(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .params = rankParams,
          .format = "`<` $rank `>`",
          .verify = verifyKindOrRank};
}

constexpr TermDef wrapper(std::string_view name, std::string_view summary,
                          bool (*verify)(const Params &, EmitError)) {
  return {.name = name,
          .summary = summary,
          .params = elementParams,
          .format = "`<` $element `>`",
          .verify = verify};
}

} // namespace

constinit const TermDef IntegerType::def = kinded("fir.int", "An INTEGER of some kind.");
constinit const TermDef UnsignedType::def = kinded("fir.unsigned", "An UNSIGNED of some kind.");
constinit const TermDef LogicalType::def = kinded("fir.logical", "A LOGICAL of some kind.");
constinit const TermDef BoxCharType::def =
    kinded("fir.boxchar", "The address of some characters and their number.");

constinit const TermDef ShapeType::def = ranked("fir.shape", "The extents of an array.");
constinit const TermDef ShapeShiftType::def =
    ranked("fir.shapeshift", "The lower bounds and extents of an array.");
constinit const TermDef ShiftType::def = ranked("fir.shift", "The lower bounds of an array.");
constinit const TermDef SliceType::def = ranked("fir.slice", "The subscripts of a section.");

constinit const TermDef FieldType::def = {"fir.field", "The name of a component."};
constinit const TermDef LenType::def = {"fir.len", "The name of a length parameter."};
constinit const TermDef VoidType::def = {"fir.void", "No value."};
constinit const TermDef DummyScopeType::def = {"fir.dscope", "One activation of a procedure."};

constinit const TermDef PointerType::def =
    wrapper("fir.ptr", "The address in a POINTER.", verifyPointer);
constinit const TermDef HeapType::def =
    wrapper("fir.heap", "The address of storage on the heap.", verifyHeap);
constinit const TermDef LLVMPointerType::def =
    wrapper("fir.llvm_ptr", "An address that may point to another address.", nullptr);
constinit const TermDef BoxProcType::def =
    wrapper("fir.boxproc", "A procedure, with its host's variables if it has any.", verifyBoxProc);
constinit const TermDef TypeDescType::def =
    wrapper("fir.tdesc", "The address of a type's run-time description.", verifyTypeDesc);

constinit const TermDef CharacterType::def = {
    .name = "fir.char",
    .summary = "A CHARACTER of some kind and length.",
    .params = {{"kind", ParamKind::Integer}, {"length", ParamKind::Integer}},
    .parse = parseCharacter,
    .print = printCharacter,
    .verify = verifyCharacter,
};

constinit const TermDef ReferenceType::def = {
    .name = "fir.ref",
    .summary = "The address of a variable.",
    .params = {{"element", ParamKind::Type}, {"isVolatile", ParamKind::Integer}},
    .parse = parseQualified<ReferenceType>,
    .print = printQualified,
    .verify = verifyReference,
};

constinit const TermDef BoxType::def = {
    .name = "fir.box",
    .summary = "A descriptor: an address with its element size, bounds and strides.",
    .params = boxParams,
    .parse = parseQualified<BoxType>,
    .print = printQualified,
    .verify = verifyBox,
};

constinit const TermDef ClassType::def = {
    .name = "fir.class",
    .summary = "A descriptor whose dynamic type may extend its declared type.",
    .params = boxParams,
    .parse = parseQualified<ClassType>,
    .print = printQualified,
    .verify = verifyBox,
};

constinit const TermDef SequenceType::def = {
    .name = "fir.array",
    .summary = "An array in column-major order.",
    .params = {{"shape", ParamKind::IntegerList},
               {"element", ParamKind::Type},
               {"layoutMap", ParamKind::Attribute, true}},
    .parse = parseSequence,
    .print = printSequence,
    .verify = verifySequence,
};

constinit const TermDef VectorType::def = {
    .name = "fir.vector",
    .summary = "A vector of PowerPC's Fortran extension.",
    .params = {{"length", ParamKind::Integer}, {"element", ParamKind::Type}},
    .format = "`<` $length `` `:` `` $element `>`",
    .verify = verifyVector,
};

} // namespace abies::fir
