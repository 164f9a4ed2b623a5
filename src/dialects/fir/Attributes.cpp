// FIR's attributes, and the constraints that its operations put on attributes.
#include "dialects/fir/Attributes.h"

#include "abies/dialects/FIRArrayOps.h"
#include "abies/dialects/FIRMemoryOps.h"
#include "abies/ir/ShapedTypes.h"
#include "dialects/common/Declaring.h"
#include "support/Numbers.h"

namespace abies::fir {
namespace {

constexpr EnumDef variableFlags = {{{"None", 0},
                                    {"allocatable", 1 << 0},
                                    {"asynchronous", 1 << 1},
                                    {"bind_c", 1 << 2},
                                    {"contiguous", 1 << 3},
                                    {"intent_in", 1 << 4},
                                    {"intent_inout", 1 << 5},
                                    {"intent_out", 1 << 6},
                                    {"optional", 1 << 7},
                                    {"parameter", 1 << 8},
                                    {"pointer", 1 << 9},
                                    {"target", 1 << 10},
                                    {"value", 1 << 11},
                                    {"volatile", 1 << 12},
                                    {"host_assoc", 1 << 13},
                                    {"internal_assoc", 1 << 14},
                                    {"cray_pointer", 1 << 15},
                                    {"cray_pointee", 1 << 16}},
                                   ", "};
constexpr EnumDef procedureFlags = {{{"none", 0},
                                     {"elemental", 1},
                                     {"pure", 2},
                                     {"non_recursive", 4},
                                     {"simple", 8},
                                     {"bind_c", 16}},
                                    ", "};
constexpr EnumDef inlineFlags = {
    {{"none", 0}, {"no_inline", 1}, {"always_inline", 2}, {"inline_hint", 4}}, ", "};
constexpr EnumDef reduceOperations = {{{"add", 1 << 0},
                                       {"multiply", 1 << 1},
                                       {"and", 1 << 2},
                                       {"or", 1 << 3},
                                       {"eqv", 1 << 4},
                                       {"neqv", 1 << 5},
                                       {"max", 1 << 6},
                                       {"min", 1 << 7},
                                       {"iand", 1 << 8},
                                       {"ior", 1 << 9},
                                       {"ieor", 1 << 10}},
                                      ", "};
constexpr EnumDef localities = {{{"local", 0}, {"local_init", 1}}};
constexpr EnumDef packHeuristics = {{{"none", 0}, {"loop_only", 1}}, ", "};
constexpr EnumDef lowerBoundModifiers = {{{"preserve", 0}, {"ones", 1}, {"zeroes", 2}}};
constexpr EnumDef boxFields = {{{"base_addr", 0}, {"derived_type", 1}}};
constexpr EnumDef locationKinds = {{{"base", 0}, {"inclusion", 1}}};

Term parseVariableFlags(AsmParser &parser) {
  int64_t flags = 0;
  const auto parseFlag = [&]() -> bool {
    const TextPosition start = parser.getPosition();
    std::string_view keyword;
    if (!parser.parseKeyword(keyword))
      return false;
    for (const EnumCase &known : variableFlags.cases) {
      if (known.keyword == keyword) {
        flags |= known.value;
        return true;
      }
    }
    return parser.emitError(start) << "Unknown fortran variable attribute: " << keyword;
  };
  if (!parser.parseDelimited("<", ">", parseFlag))
    return {};
  return FortranVariableFlagsAttr::get(parser.getContext(), static_cast<VariableFlags>(flags));
}

void printVariableFlags(AsmPrinter &printer, Term term) {
  printer << '<';
  printer.printEnum(variableFlags, term.integerParams()[0]);
  printer << '>';
}

Term parseLocationKinds(AsmParser &parser) {
  SmallVector<int64_t> kinds;
  if (!parser.parseDelimited("[", "]",
                             [&] { return parser.parseEnum(locationKinds, kinds.emplace_back()); }))
    return {};
  return getTerm(parser.getContext(), locationKindArrayDef, {.integers = kinds});
}

void printLocationKinds(AsmPrinter &printer, Term term) {
  printer << '[';
  printSeparated(printer, term.integerParams().size(), [&](size_t index) {
    printer << ' ';
    printer.printEnum(locationKinds, term.integerParams()[index]);
  });
  printer << ']';
}

FloatType getRealType(Context &context, int64_t kind) {
  constexpr std::pair<int64_t, FloatKind> formats[] = {{2, FloatKind::F16},  {3, FloatKind::BF16},
                                                       {4, FloatKind::F32},  {8, FloatKind::F64},
                                                       {10, FloatKind::F80}, {16, FloatKind::F128}};
  for (const auto &[known, format] : formats)
    if (known == kind)
      return FloatType::get(context, format);
  return {};
}

/// `x3F800000`. Null if that is not an encoding of this type.
FloatAttr decodeReal(FloatType type, std::string_view text) {
  if (text.size() < 2 || text[0] != 'x' ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string_view::npos)
    return {};
  Words bits = parseWords("0" + std::string(text));
  if (!fitsUnsigned(bits, type.getWidth()))
    return {};
  bits.resize(2);
  return FloatAttr::getFromBits(type, bits[0], bits[1]);
}

/// `<kind, 1.0>` or `<kind, i x3F800000>`.
Term parseReal(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  int64_t kind = 0;
  if (!parser.expect("<") || !parser.parseInteger(kind) || !parser.expect(","))
    return {};
  const FloatType type = getRealType(parser.getContext(), kind);
  Attribute value;
  if (std::string_view bits; type && parser.accept("i")) {
    if (!parser.parseKeyword(bits))
      return {};
    value = decodeReal(type, bits);
  } else if (type && !(value = parser.parseAttribute(type))) {
    return {};
  }
  if (!isa<FloatAttr>(value)) {
    parser.emitError(start) << "expected a kind of REAL and a value of that kind";
    return {};
  }
  return parser.expect(">")
             ? getTerm(parser.getContext(), realDef, {.attributes = {value}, .integers = {kind}})
             : Term();
}

void printReal(AsmPrinter &printer, Term term) {
  const FloatBits bits = cast<FloatAttr>(term.attributeParams()[0]).getBits();
  std::string digits;
  for (const uint64_t word : {bits.high, bits.low})
    for (int shift = 60; shift >= 0; shift -= 4)
      digits += "0123456789ABCDEF"[(word >> shift) & 15];
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  printer << '<' << term.integerParams()[0] << ", i x" << digits << '>';
}

bool verifyUseRename(const Params &params, EmitError error) {
  return (isa<StringAttr>(params.attributes[0]) &&
          flatSymbolRefAttr.accepts(params.attributes[1])) ||
         error() << "expected a local name and a symbol";
}

bool isFortranType(Attribute attribute) {
  const auto type = dyn_cast<TypeAttr>(attribute);
  return type && isa<CharacterType, IntegerType, UnsignedType, LogicalType, FloatType, ComplexType,
                     RecordType>(type.getValue());
}

bool isSafeCopyArray(Attribute attribute) {
  const auto isSafeCopy = [](Attribute element) {
    return &element.getDef() == &openACCSafeCopyDef || &element.getDef() == &openMPSafeCopyDef;
  };
  return isArrayOf(attribute, isSafeCopy) && !attribute.attributeParams().empty();
}

bool isIndexElements(Attribute attribute) {
  const auto elements = dyn_cast<DenseElementsAttr>(attribute);
  return elements && isa<IndexType>(elements.getElementType());
}

template <unsigned width> bool isUnsignedAttr(Attribute attribute) {
  const auto integer = dyn_cast<IntegerAttr>(attribute);
  const auto type = dyn_cast<abies::IntegerType>(integer ? integer.getType() : Type());
  return type && type.isUnsigned() && type.getWidth() == width;
}

bool isLocalityHint(Attribute attribute) {
  return i32Attr.accepts(attribute) && cast<IntegerAttr>(attribute).getUInt() <= 3;
}

constexpr std::initializer_list<ParamSpec> guardParams = {{"type", ParamKind::Type}};

} // namespace

constinit const TermDef FortranVariableFlagsAttr::def = {
    .name = "fir.var_attrs",
    .summary = "The Fortran attributes of a variable.",
    .params = enumParams<variableFlags>,
    .parse = parseVariableFlags,
    .print = printVariableFlags,
};
constinit const TermDef FortranProcedureFlagsAttr::def =
    enumAttrDef<procedureFlags>("fir.proc_attrs", "The Fortran attributes of a procedure.");
constinit const TermDef FortranInlineAttr::def =
    enumAttrDef<inlineFlags>("fir.inline_attrs", "What a directive asks about inlining a call.");
constinit const TermDef ReduceAttr::def =
    enumAttrDef<reduceOperations>("fir.reduce_attr", "The operation of a REDUCE clause.");
constinit const TermDef LocalitySpecifierTypeAttr::def = enumAttrDef<localities>(
    "fir.locality_specifier_type", "LOCAL or LOCAL_INIT.", "`{` `type` `=` $value `}`");
constinit const TermDef PackArrayHeuristicsAttr::def = enumAttrDef<packHeuristics>(
    "fir.pack_array_heuristics", "When packing an array is worthwhile.");
constinit const TermDef locationKindDef = enumAttrDef<locationKinds>(
    "fir.loc_kind", "Whether a location is that of an INCLUDE line.", "$value");

constinit const TermDef locationKindArrayDef = {
    .name = "fir.loc_kind_array",
    .summary = "The kind of each part of a fused location.",
    .params = {{"kinds", ParamKind::IntegerList}},
    .parse = parseLocationKinds,
    .print = printLocationKinds,
};

constinit const TermDef realDef = {
    .name = "fir.real",
    .summary = "A REAL constant of some kind.",
    .params = {{"kind", ParamKind::Integer}, {"value", ParamKind::Attribute}},
    .parse = parseReal,
    .print = printReal,
};

constinit const TermDef useRenameDef = {
    .name = "fir.use_rename",
    .summary = "One renaming in a USE statement.",
    .params = {{"localName", ParamKind::Attribute}, {"symbol", ParamKind::Attribute}},
    .format = "`<` $localName `,` $symbol `>`",
    .verify = verifyUseRename,
};

constinit const TermDef openACCSafeCopyDef = {"fir.acc_safe_temp_array_copy",
                                              "Pack an array only where OpenACC allows."};
constinit const TermDef openMPSafeCopyDef = {"fir.omp_safe_temp_array_copy",
                                             "Pack an array only where OpenMP allows."};

constinit const TermDef PointIntervalAttr::def = {"fir.point", "A case of one value."};
constinit const TermDef ClosedIntervalAttr::def = {"fir.interval", "A case with both bounds."};
constinit const TermDef LowerBoundAttr::def = {"fir.lower", "A case with only a lower bound."};
constinit const TermDef UpperBoundAttr::def = {"fir.upper", "A case with only an upper bound."};
constinit const TermDef ExactTypeAttr::def = {"fir.type_is", "A guard for just one type.",
                                              guardParams, "`<` $type `>`"};
constinit const TermDef SubclassAttr::def = {
    "fir.class_is", "A guard for a type and its extensions.", guardParams, "`<` $type `>`"};

constinit const AttrConstraint variableFlagsAttr =
    strippedAttr<FortranVariableFlagsAttr>("Fortran variable attributes");
constinit const AttrConstraint procedureFlagsAttr =
    strippedAttr<FortranProcedureFlagsAttr>("Fortran procedure attributes");
constinit const AttrConstraint inlineFlagsAttr =
    strippedAttr<FortranInlineAttr>("Fortran inline attributes");
constinit const AttrConstraint localityAttr =
    strippedAttr<LocalitySpecifierTypeAttr>("Type of a locality specifier");
constinit const AttrConstraint packHeuristicsAttr =
    strippedAttr<PackArrayHeuristicsAttr>("array packing heuristics");
constinit const AttrConstraint lowerBoundModifierAttr =
    keywordAttr<lowerBoundModifiers, 32>("Describes how to modify lower bounds");
constinit const AttrConstraint boxFieldAttr =
    keywordAttr<boxFields, 32>("allowed 32-bit signless integer cases: 0, 1");
constinit const AttrConstraint fortranTypeAttr = {isFortranType, "Fortran surface type", nullptr,
                                                  &TypeAttr::def};
constinit const AttrConstraint safeCopyArrayAttr = {
    isSafeCopyArray, "array of SafeTempArrayCopyAttr with at least 1 elements"};
constinit const AttrConstraint affineMapConstraint = {isOneOf<AffineMap>, "AffineMap attribute"};
constinit const AttrConstraint indexElementsAttr = {isIndexElements, "index elements attribute"};
constinit const AttrConstraint anyIntegerAttr = {isOneOf<IntegerAttr>,
                                                 "arbitrary integer attribute"};
constinit const AttrConstraint ui32Attr = {isUnsignedAttr<32>, "32-bit unsigned integer attribute",
                                           makeInteger<32, Signedness::Unsigned>};
constinit const AttrConstraint ui64Attr = {isUnsignedAttr<64>, "64-bit unsigned integer attribute",
                                           makeInteger<64, Signedness::Unsigned>};
constinit const AttrConstraint localityHintAttr = {
    isLocalityHint,
    "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3",
    makeInteger<32>};
constinit const AttrConstraint symbolRefArrayAttr = {isArrayOf<SymbolRefAttr>,
                                                     "symbol ref array attribute"};

Attribute getZeroOffset(Context &context) {
  return IntegerAttr::get(makeInteger<64, Signedness::Unsigned>(context), 0);
}

Attribute getNoHeuristics(Context &context) {
  return PackArrayHeuristicsAttr::get(context, PackHeuristics::None);
}

} // namespace abies::fir
