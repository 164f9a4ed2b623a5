// `!hlfir.expr`, the queries on entities, and the constraints built from them. The summaries of the
// constraints are flang's, since tests of diagnostics match them.
#include "abies/ir/ShapedTypes.h"
#include "dialects/common/Declaring.h"
#include "dialects/hlfir/Shared.h"

namespace abies::hlfir {
namespace {

constexpr EnumDef charExtremumPredicates = {{{"min", 0}, {"max", 1}}};

Term parseExpr(AsmParser &parser) {
  std::vector<int64_t> shape;
  if (!parser.expect("<") || !parser.parseDimensionList(shape))
    return {};
  const Type element = parser.parseType();
  if (!element)
    return {};
  const bool isPolymorphic = parser.accept("?");
  return parser.expect(">") ? ExprType::get(shape, element, isPolymorphic) : Term();
}

void printExpr(AsmPrinter &printer, Term term) {
  const auto type = cast<ExprType>(term);
  printer << '<';
  for (const int64_t extent : type.getShape()) {
    if (extent == ExprType::kUnknownExtent)
      printer << "?x";
    else
      printer << extent << 'x';
  }
  printer << type.getElementType() << (type.isPolymorphic() ? "?>" : ">");
}

/// What is left of a type without its address and its descriptor.
Type getStoredType(Type type) {
  type = fir::unwrapAddress(type);
  const Type referenced = fir::getReferencedType(type);
  return referenced ? referenced : type;
}

/// Whether an address says all about a variable of this type. It does not open records, which can
/// be huge: only one with length parameters can have components of unknown size.
bool needsNoDescriptor(Type type) {
  if (const auto array = dyn_cast<fir::SequenceType>(type); array && array.hasDynamicExtents())
    return false;
  const Type element = fir::unwrapSequence(type);
  const auto record = dyn_cast<fir::RecordType>(element);
  return (record && record.getNumLenParams() == 0) || !fir::hasDynamicSize(element);
}

/// A function that returns a string travels with that string's length.
bool isProcedure(Type type) {
  const auto tuple = dyn_cast<TupleType>(type);
  if (tuple && tuple.size() == 2 && fir::isAnyInteger(tuple.getType(1)))
    type = tuple.getType(0);
  return isa<fir::BoxProcType>(type);
}

bool isEntity(Type type) { return isFortranVariableType(type) || isFortranValueType(type); }

bool isArray(Type type) {
  const auto expr = dyn_cast<ExprType>(type);
  return expr ? expr.isArray() : isa<fir::SequenceType>(getStoredType(type));
}

bool isNumericArray(Type type) { return isArray(type) && isNumeric(getFortranElementType(type)); }

bool isLogicalArray(Type type) {
  return isArray(type) && isa<fir::LogicalType>(getFortranElementType(type));
}

bool isString(Type type) { return isa<fir::CharacterType>(getFortranElementType(type)); }

bool isMask(Type type) {
  const Type element = getFortranElementType(type);
  return isa<fir::LogicalType>(element) || isInteger(element, 1);
}

} // namespace

constinit const TermDef ExprType::def = {
    .name = "hlfir.expr",
    .summary = "An array, string or derived-type value, which has no storage yet.",
    .params = {{"elementType", ParamKind::Type},
               {"polymorphic", ParamKind::Integer},
               {"shape", ParamKind::IntegerList}},
    .parse = parseExpr,
    .print = printExpr,
};

ExprType ExprType::get(List<int64_t> shape, Type element, bool isPolymorphic) {
  std::vector<int64_t> integers = {isPolymorphic};
  integers.insert(integers.end(), shape.begin(), shape.end());
  return make(element.getContext(), {.types = {element}, .integers = integers});
}

Type ExprType::getElementExprType() const {
  const Type element = getElementType();
  return isTrivial(element) ? element : get({}, element, isPolymorphic());
}

bool isNumeric(Type type) {
  return fir::isAnyInteger(type) || isa<FloatType>(type) || fir::isComplex(type);
}

bool isTrivial(Type type) {
  return isNumeric(type) || isa<fir::LogicalType, fir::VectorType, VectorType>(type);
}

bool isFortranVariableType(Type type) {
  if (isa<fir::ReferenceType, fir::PointerType, fir::HeapType>(type))
    return needsNoDescriptor(fir::getPointeeType(type));
  return isa<fir::BaseBoxType, fir::BoxCharType, fir::VectorType>(type);
}

bool isFortranValueType(Type type) {
  return isa<ExprType>(type) || isTrivial(type) || isProcedure(type);
}

Type getFortranElementType(Type type) {
  type = fir::unwrapSequence(getStoredType(type));
  if (const auto expr = dyn_cast<ExprType>(type))
    return expr.getElementType();
  if (const auto string = dyn_cast<fir::BoxCharType>(type))
    return fir::CharacterType::get(type.getContext(), string.getKind(),
                                   fir::CharacterType::kUnknownLength);
  return type;
}

Type getFortranElementOrSequenceType(Type type) {
  if (const auto expr = dyn_cast<ExprType>(type); expr && expr.isArray())
    return fir::SequenceType::get(expr.getShape(), expr.getElementType());
  return isArray(type) ? getStoredType(type) : getFortranElementType(type);
}

List<int64_t> getFortranShape(Type type) {
  if (const auto expr = dyn_cast<ExprType>(type))
    return expr.getShape();
  const auto array = dyn_cast<fir::SequenceType>(getStoredType(type));
  return array ? array.getShape() : List<int64_t>();
}

bool isPolymorphicType(Type type) {
  const auto expr = dyn_cast<ExprType>(type);
  return expr ? expr.isPolymorphic() : fir::isPolymorphic(type);
}

constinit const TypeConstraint exprType = {
    isOneOf<ExprType>, "The type of an array, character, or derived type Fortran expression"};
constinit const TypeConstraint anyVariable = {isFortranVariableType, "any HLFIR variable type"};
constinit const TypeConstraint anyValue = {isFortranValueType, "any Fortran value type"};
constinit const TypeConstraint anyEntity = {isEntity, "any Fortran value or variable type"};
constinit const TypeConstraint polymorphicEntity = {isPolymorphicType, "any polymorphic object"};
constinit const TypeConstraint scalarString = {
    [](Type type) { return isString(type) && !isArray(type) && isEntity(type); },
    "any character scalar type"};
constinit const TypeConstraint scalarStringExpr = {
    [](Type type) { return isa<ExprType>(type) && isString(type) && !isArray(type); },
    "any character scalar expression type"};
constinit const TypeConstraint stringExpr = {
    [](Type type) { return isa<ExprType>(type) && isString(type); },
    "any character scalar or array expression type"};
constinit const TypeConstraint anyArray = {
    [](Type type) { return isArray(type) && !isBoxAddressType(type); }, "any array-like object"};
constinit const TypeConstraint numericArray = {
    [](Type type) { return isNumericArray(type) && !isBoxAddressType(type); },
    "any array-like object containing a numerical type"};
constinit const TypeConstraint logicalArray = {
    [](Type type) { return isLogicalArray(type) && !isBoxAddressType(type); },
    "any array-like object containing logicals"};
constinit const TypeConstraint numericOrLogicalArray = {
    [](Type type) { return numericArray.accepts(type) || logicalArray.accepts(type); },
    "any array-like object containing a numerical or logical type"};
constinit const TypeConstraint arrayEntity = {
    [](Type type) { return anyArray.accepts(type) && isEntity(type); }, "any array-like entity"};
constinit const TypeConstraint numericArrayEntity = {
    [](Type type) { return numericArray.accepts(type) && isEntity(type); },
    "any array-like entity containing a numerical type"};
constinit const TypeConstraint maskArgument = {
    [](Type type) { return isMask(type) && !isBoxAddressType(type); },
    "A scalar i1 or logical or an array-like object containing logicals"};
constinit const TypeConstraint integerEntity = {
    [](Type type) {
      return fir::isAnyInteger(getFortranElementType(type)) && !isBoxAddressType(type);
    },
    "A scalar or array object containing integers"};

constinit const AttrConstraint charExtremumPredicateAttr =
    keywordAttr<charExtremumPredicates, 32>("allowed 32-bit signless integer cases: 0, 1");

} // namespace abies::hlfir
