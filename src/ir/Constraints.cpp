// The constraints that many dialects' declarations use. The summaries are MLIR's, since tests of
// diagnostics match them.
#include "abies/ir/BuiltinAttributes.h"
#include "abies/ir/Definition.h"

namespace abies {
namespace {

template <unsigned width> bool isSignless(Type type) { return isInteger(type, width); }
template <unsigned width> Type signless(Context &context) {
  return IntegerType::get(context, width);
}
Type index(Context &context) { return IndexType::get(context); }
Type none(Context &context) { return NoneType::get(context); }

bool isAnySignless(Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  return integer && integer.isSignless();
}

template <bool (*accepts)(Type)> bool isIntegerAttrOf(Attribute attribute) {
  const auto integer = dyn_cast<IntegerAttr>(attribute);
  return integer && accepts(integer.getType());
}

template <unsigned width> bool isDenseArrayOf(Attribute attribute) {
  const auto array = dyn_cast<DenseArrayAttr>(attribute);
  return array && isInteger(array.getElementType(), width);
}

bool isFunctionTypeAttr(Attribute attribute) {
  const auto type = dyn_cast<TypeAttr>(attribute);
  return type && isa<FunctionType>(type.getValue());
}

bool isDictionaryArray(Attribute attribute) {
  const auto array = dyn_cast<ArrayAttr>(attribute);
  const auto isDictionary = [](Attribute element) { return isa<DictionaryAttr>(element); };
  return array && std::all_of(array.getValue().begin(), array.getValue().end(), isDictionary);
}

bool isFlatSymbolRef(Attribute attribute) {
  const auto reference = dyn_cast<SymbolRefAttr>(attribute);
  return reference && reference.isFlat();
}

} // namespace

constinit const TypeConstraint anyType = {[](Type) { return true; }, "any type"};
constinit const TypeConstraint i1Type = {isSignless<1>, "1-bit signless integer", signless<1>};
constinit const TypeConstraint i32Type = {isSignless<32>, "32-bit signless integer", signless<32>};
constinit const TypeConstraint i64Type = {isSignless<64>, "64-bit signless integer", signless<64>};
constinit const TypeConstraint indexType = {isOneOf<IndexType>, "index", index};
constinit const TypeConstraint anyInteger = {isOneOf<IntegerType>, "integer"};
constinit const TypeConstraint anySignlessInteger = {isAnySignless, "signless integer"};
constinit const TypeConstraint anyFloat = {isOneOf<FloatType>, "floating-point"};
constinit const TypeConstraint anyComplex = {isOneOf<ComplexType>, "complex-type"};

constinit const AttrConstraint anyAttr = {[](Attribute) { return true; }, "any attribute"};
constinit const AttrConstraint unitAttr = {isOneOf<UnitAttr>, "unit attribute", nullptr,
                                           &UnitAttr::def};
constinit const AttrConstraint boolAttr = {isIntegerAttrOf<isSignless<1>>, "bool attribute",
                                           signless<1>};
constinit const AttrConstraint i32Attr = {isIntegerAttrOf<isSignless<32>>,
                                          "32-bit signless integer attribute", signless<32>};
constinit const AttrConstraint i64Attr = {isIntegerAttrOf<isSignless<64>>,
                                          "64-bit signless integer attribute", signless<64>};
constinit const AttrConstraint indexAttr = {isIntegerAttrOf<isOneOf<IndexType>>, "index attribute",
                                            index};
constinit const AttrConstraint stringAttr = {isOneOf<StringAttr>, "string attribute", none};
constinit const AttrConstraint typeAttr = {isOneOf<TypeAttr>, "any type attribute", nullptr,
                                           &TypeAttr::def};
constinit const AttrConstraint functionTypeAttr = {
    isFunctionTypeAttr, "type attribute of function type", nullptr, &TypeAttr::def};
constinit const AttrConstraint arrayAttr = {isOneOf<ArrayAttr>, "array attribute"};
constinit const AttrConstraint dictionaryArrayAttr = {isDictionaryArray,
                                                      "Array of dictionary attributes"};
constinit const AttrConstraint symbolNameAttr = {
    .accepts = isOneOf<StringAttr>, .summary = "string attribute", .isSymbolName = true};
constinit const AttrConstraint symbolRefAttr = {
    isOneOf<SymbolRefAttr>, "symbol reference attribute", nullptr, &SymbolRefAttr::def};
constinit const AttrConstraint flatSymbolRefAttr = {
    isFlatSymbolRef, "flat symbol reference attribute", nullptr, &SymbolRefAttr::def};
constinit const AttrConstraint denseI32ArrayAttr = {isDenseArrayOf<32>, "i32 dense array attribute",
                                                    signless<32>, &DenseArrayAttr::def};
constinit const AttrConstraint denseI64ArrayAttr = {isDenseArrayOf<64>, "i64 dense array attribute",
                                                    signless<64>, &DenseArrayAttr::def};
constinit const AttrConstraint denseBoolArrayAttr = {isDenseArrayOf<1>, "i1 dense array attribute",
                                                     signless<1>, &DenseArrayAttr::def};

} // namespace abies
