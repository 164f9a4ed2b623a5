// EmitC's types and attributes, and which types it can emit.
#include "abies/dialects/EmitCTypes.h"
#include "abies/ir/ShapedTypes.h"
#include "abies/ir/Syntax.h"

namespace abies::emitc {

bool isSupportedType(Type type) {
  const auto isSupportedMember = [](Type member) {
    return !isa<ArrayType>(member) && isSupportedType(member);
  };
  if (const auto pointer = dyn_cast<PointerType>(type))
    return isSupportedType(pointer.getPointee());
  if (const auto array = dyn_cast<ArrayType>(type))
    return isSupportedMember(array.getElementType());
  if (const auto tensor = dyn_cast<TensorType>(type))
    return tensor.hasStaticShape() && isSupportedMember(tensor.getElementType());
  if (const auto tuple = dyn_cast<TupleType>(type))
    return std::ranges::all_of(tuple.getTypes(), isSupportedMember);
  return isIntegerIndexOrOpaqueType(type) || isSupportedFloatType(type);
}

bool isSupportedIntegerType(Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  const unsigned width = integer ? integer.getWidth() : 0;
  return width == 1 || width == 8 || width == 16 || width == 32 || width == 64;
}

bool isSupportedFloatType(Type type) {
  const auto real = dyn_cast<FloatType>(type);
  return real && real.getKind() <= FloatKind::F64;
}

bool isPointerWideType(Type type) { return isa<SizeTType, SignedSizeTType, PtrDiffTType>(type); }

bool isIntegerIndexOrOpaqueType(Type type) {
  return isSupportedIntegerType(type) || isa<IndexType, OpaqueType>(type) ||
         isPointerWideType(type);
}

bool isFundamentalType(Type type) {
  return isSupportedIntegerType(type) || isSupportedFloatType(type) ||
         isa<IndexType, PointerType>(type) || isPointerWideType(type);
}

Type getValueTypeOf(Type lvalue) {
  return isa<LValueType>(lvalue) ? cast<LValueType>(lvalue).getValueType() : Type();
}

Type getPointerToLValue(Type lvalue) {
  const Type value = getValueTypeOf(lvalue);
  return value ? PointerType::get(value) : Type();
}

Type getLValueOfPointee(Type pointer) {
  const Type pointee = isa<PointerType>(pointer) ? cast<PointerType>(pointer).getPointee() : Type();
  return pointee && !isa<ArrayType>(pointee) ? LValueType::get(pointee) : Type();
}

IntegerAttr getPredicateAttr(Context &context, CmpPredicate predicate) {
  return IntegerAttr::get(IntegerType::get(context, 64), static_cast<int64_t>(predicate));
}

IntegerAttr getClassTypeAttr(Context &context, ClassType type) {
  return IntegerAttr::get(IntegerType::get(context, 32), static_cast<int64_t>(type));
}

namespace {

bool isValidArrayElement(Type type) {
  return isa<PointerType>(type) ||
         (!isa<ArrayType, TensorType, TupleType>(type) && isSupportedType(type));
}

bool verifyArray(const Params &params, EmitError error) {
  if (params.integers.empty())
    return error() << "shape must not be empty";
  if (std::ranges::any_of(params.integers, [](int64_t size) { return size < 0; }))
    return error() << "dimensions must have non-negative size";
  if (!isValidArrayElement(params.types[0]))
    return error() << "invalid array element type";
  return true;
}

Term parseArray(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  if (!parser.expect("<"))
    return {};
  const TextPosition shapePosition = parser.getPosition();
  std::vector<int64_t> shape;
  if (!parser.parseDimensionList(shape))
    return {};
  if (std::ranges::any_of(shape, ShapedType::isDynamic)) {
    parser.emitError(shapePosition) << "expected static shape";
    return {};
  }
  const TextPosition elementPosition = parser.getPosition();
  const Type element = parser.parseType();
  if (!element)
    return {};
  if (!isValidArrayElement(element)) {
    parser.emitError(elementPosition) << "invalid array element type '" << element << "'";
    return {};
  }
  if (!parser.expect(">"))
    return {};
  return getTermChecked(parser.getContext(), ArrayType::def,
                        {.types = {element}, .integers = shape},
                        [&] { return parser.emitError(start); });
}

void printArray(AsmPrinter &printer, Term term) {
  const auto array = cast<ArrayType>(term);
  printer << '<';
  for (const int64_t size : array.getShape())
    printer << size << 'x';
  printer << array.getElementType() << '>';
}

bool verifyLValue(const Params &params, EmitError error) {
  if (!isSupportedType(params.types[0]))
    return error() << "!emitc.lvalue must wrap supported emitc type, but got " << params.types[0];
  if (isa<ArrayType>(params.types[0]))
    return error() << "!emitc.lvalue cannot wrap !emitc.array type";
  return true;
}

bool verifyOpaque(const Params &params, EmitError error) {
  if (params.text.empty())
    return error() << "expected non empty string in !emitc.opaque type";
  if (params.text.ends_with('*'))
    return error()
           << "pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead";
  return true;
}

bool verifyPointer(const Params &params, EmitError error) {
  if (isa<LValueType>(params.types[0]))
    return error() << "pointers to lvalues are not allowed";
  return true;
}

constexpr EnumDef predicates = {
    {{"eq", 0}, {"ne", 1}, {"lt", 2}, {"le", 3}, {"gt", 4}, {"ge", 5}, {"three_way", 6}}};
constexpr EnumDef classTypes = {{{"class", 0}, {"struct", 1}, {"union", 2}}};

template <unsigned width> Type getInteger(Context &context) {
  return IntegerType::get(context, width);
}

template <const EnumDef &enumeration, unsigned width> bool isCaseOf(Attribute attribute) {
  const auto integer = dyn_cast<IntegerAttr>(attribute);
  return integer && isInteger(integer.getType(), width) &&
         integer.getUInt() < enumeration.cases.size();
}

} // namespace

constinit const TermDef ArrayType::def = {
    .name = "emitc.array",
    .summary = "A C array of fixed shape.",
    .params = {{"shape", ParamKind::IntegerList}, {"elementType", ParamKind::Type}},
    .parse = parseArray,
    .print = printArray,
    .verify = verifyArray,
};

constinit const TermDef LValueType::def = {
    .name = "emitc.lvalue",
    .summary = "A place that can be read, assigned or have its address taken.",
    .params = {{"valueType", ParamKind::Type}},
    .format = "`<` $valueType `>`",
    .verify = verifyLValue,
};

constinit const TermDef OpaqueType::def = {
    .name = "emitc.opaque",
    .summary = "A type that is known only by its spelling.",
    .params = {{"value", ParamKind::String}},
    .format = "`<` $value `>`",
    .verify = verifyOpaque,
};

constexpr EnumDef qualifiers = {{{"const", 1}, {"volatile", 2}, {"may_alias", 4}}, ", "};

constinit const TermDef PointerType::def = {
    .name = "emitc.ptr",
    .summary = "A C pointer.",
    .params = {{"pointee", ParamKind::Type}, {"qualifiers", ParamKind::Enum, true, &qualifiers}},
    .format = "`<` $pointee (`,` $qualifiers^)? `>`",
    .verify = verifyPointer,
};

constinit const TermDef SizeTType::def = {.name = "emitc.size_t", .summary = "C's `size_t`."};
constinit const TermDef SignedSizeTType::def = {.name = "emitc.ssize_t",
                                                .summary = "POSIX's `ssize_t`."};
constinit const TermDef PtrDiffTType::def = {.name = "emitc.ptrdiff_t",
                                             .summary = "C's `ptrdiff_t`."};

constinit const TermDef OpaqueAttr::def = {
    .name = "emitc.opaque",
    .summary = "A value that is known only by its spelling.",
    .params = {{"value", ParamKind::String}},
    .format = "`<` $value `>`",
};

constinit const TypeConstraint supportedType = {isSupportedType, "type supported by EmitC"};
constinit const TypeConstraint supportedOrLValueType = {
    [](Type type) { return isa<LValueType>(type) || isSupportedType(type); },
    "type supported by EmitC or EmitC lvalue type"};
constinit const TypeConstraint integerLikeType = {
    isIntegerIndexOrOpaqueType, "integer, index or opaque type supported by EmitC"};
constinit const TypeConstraint arithmeticType = {
    [](Type type) { return isSupportedFloatType(type) || isIntegerIndexOrOpaqueType(type); },
    "floating-point type supported by EmitC or integer, index or opaque type supported by EmitC"};
constinit const TypeConstraint anyLValue = {
    .accepts = isOneOf<LValueType>, .summary = "EmitC lvalue type", .kind = &LValueType::def};
constinit const TypeConstraint anyPointer = {
    .accepts = isOneOf<PointerType>, .summary = "EmitC pointer type", .kind = &PointerType::def};
constinit const TypeConstraint arrayOrLValueType = {isOneOf<ArrayType, LValueType>,
                                                    "EmitC array type or EmitC lvalue type"};
constinit const TypeConstraint subscriptableType = {
    isOneOf<ArrayType, OpaqueType, PointerType>,
    "EmitC array type or EmitC opaque type or EmitC pointer type"};
constinit const TypeConstraint recordLValueType = {
    [](Type type) { return isa<OpaqueType>(getValueTypeOf(type)); },
    "emitc.lvalue of EmitC opaque type values"};
constinit const TypeConstraint recordPointerLValueType = {
    [](Type type) { return isa<OpaqueType, PointerType>(getValueTypeOf(type)); },
    "emitc.lvalue of EmitC opaque type or EmitC pointer type values"};

constinit const AttrConstraint opaqueOrTypedAttr = {
    [](Attribute value) { return isa<OpaqueAttr, StringAttr>(value) || getAttributeType(value); },
    "An opaque attribute or TypedAttr instance"};
constinit const AttrConstraint stringArrayAttr = {
    [](Attribute value) {
      return isa<ArrayAttr>(value) &&
             std::ranges::all_of(cast<ArrayAttr>(value).getValue(),
                                 [](Attribute element) { return isa<StringAttr>(element); });
    },
    "string array attribute"};
constinit const AttrConstraint cmpPredicateAttr = {
    .accepts = isCaseOf<predicates, 64>,
    .summary = "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6",
    .valueType = getInteger<64>,
    .enumeration = &predicates};
constinit const AttrConstraint classTypeAttr = {
    .accepts = isCaseOf<classTypes, 32>,
    .summary = "allowed 32-bit signless integer cases: 0, 1, 2",
    .valueType = getInteger<32>,
    .enumeration = &classTypes};

} // namespace abies::emitc
