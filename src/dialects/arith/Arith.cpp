// The attributes, constraints, syntax and verifiers of the arith dialect.
#include "abies/dialects/Arith.h"

#include "abies/ir/ShapedTypes.h"
#include "dialects/arith/Folding.h"
#include "dialects/common/Declaring.h"
#include "support/Numbers.h"

namespace abies::arith {
namespace {

constexpr EnumDef fastMathFlags = {{{"none", 0},
                                    {"reassoc", 1},
                                    {"nnan", 2},
                                    {"ninf", 4},
                                    {"nsz", 8},
                                    {"arcp", 16},
                                    {"contract", 32},
                                    {"afn", 64},
                                    {"fast", 127}},
                                   ","};
constexpr EnumDef overflowFlags = {{{"none", 0}, {"nsw", 1}, {"nuw", 2}}, ", "};
constexpr EnumDef cmpIPredicates = {{{"eq", 0},
                                     {"ne", 1},
                                     {"slt", 2},
                                     {"sle", 3},
                                     {"sgt", 4},
                                     {"sge", 5},
                                     {"ult", 6},
                                     {"ule", 7},
                                     {"ugt", 8},
                                     {"uge", 9}}};
constexpr EnumDef cmpFPredicates = {{{"false", 0},
                                     {"oeq", 1},
                                     {"ogt", 2},
                                     {"oge", 3},
                                     {"olt", 4},
                                     {"ole", 5},
                                     {"one", 6},
                                     {"ord", 7},
                                     {"ueq", 8},
                                     {"ugt", 9},
                                     {"uge", 10},
                                     {"ult", 11},
                                     {"ule", 12},
                                     {"une", 13},
                                     {"uno", 14},
                                     {"true", 15}}};
constexpr EnumDef roundingModes = {{{"to_nearest_even", 0},
                                    {"downward", 1},
                                    {"upward", 2},
                                    {"toward_zero", 3},
                                    {"to_nearest_away", 4}}};

bool isBool(Type type) { return isInteger(type, 1); }
bool isFloat(Type type) { return isa<FloatType>(type); }
bool isSignless(Type type) {
  return isa<IntegerType>(type) && cast<IntegerType>(type).isSignless();
}
bool isSignlessOrIndex(Type type) { return isSignless(type) || isa<IndexType>(type); }
bool isSignlessOrFloat(Type type) { return isSignless(type) || isFloat(type); }

template <bool (*accepts)(Type)> bool isScalarOrValuesOf(Type type) {
  return accepts(type) || (isa<VectorType, TensorType>(type) && accepts(getElementOrSelf(type)));
}

template <bool (*accepts)(Type)> bool isScalarOrShapedOf(Type type) {
  return accepts(getElementOrSelf(type));
}

/// The type with another element, or `element` itself if the type has no shape.
Type withElement(Type type, Type element) {
  if (!isa<ShapedType>(type))
    return element;
  return cast<ShapedType>(
      getTerm(type.getContext(), type.getDef(),
              {{element}, type.attributeParams(), type.integerParams(), type.textParam()}));
}

bool haveSameShape(Type first, Type second) {
  return withElement(first, getElementOrSelf(second)) == second;
}

Type getInputElement(Operation *op) { return getElementOrSelf(op->getOperand(0).getType()); }
Type getResultElement(Operation *op) { return getElementOrSelf(op->getResult().getType()); }

bool verifyCast(Operation *op, bool areElementsCompatible) {
  const Type from = op->getOperand(0).getType(), to = op->getResult().getType();
  return verifySameShapes(op) &&
         (areElementsCompatible || op->emitOpError()
                                       << "operand type " << from << " and result type " << to
                                       << " are cast incompatible");
}

bool verifyExtension(Operation *op) {
  return verifyCast(op, getBitWidth(getInputElement(op)) < getBitWidth(getResultElement(op)));
}
bool verifyTruncation(Operation *op) {
  return verifyCast(op, getBitWidth(getInputElement(op)) > getBitWidth(getResultElement(op)));
}
bool verifyBitcast(Operation *op) {
  return verifyCast(op, getBitWidth(getInputElement(op)) == getBitWidth(getResultElement(op)));
}
bool verifyIndexCast(Operation *op) {
  return verifyCast(op,
                    isa<IndexType>(getInputElement(op)) != isa<IndexType>(getResultElement(op)));
}

template <IntegerOperation operation> FoldResult fold(Operation *op, List<Attribute> constants) {
  return foldInteger(operation, op, constants);
}
template <FloatOperation operation> FoldResult fold(Operation *op, List<Attribute> constants) {
  return foldFloat(operation, op, constants);
}

template <typename Flags> bool hasFlagsIn(const Operation *op, decltype(Flags().getValue()) flags) {
  for (const Attribute property : op->getProperties())
    if (isa<Flags>(property))
      return cast<Flags>(property).has(flags);
  return false;
}

constexpr OpEntry ops[] = {
    opEntry<ConstantOp>(),
    entry<AddIOp>(fold<IntegerOperation::Add>),
    entry<SubIOp>(fold<IntegerOperation::Sub>),
    entry<MulIOp>(fold<IntegerOperation::Mul>),
    entry<ShLIOp>(fold<IntegerOperation::ShL>),
    entry<DivUIOp>(fold<IntegerOperation::DivU>),
    entry<DivSIOp>(fold<IntegerOperation::DivS>),
    entry<ShRUIOp>(fold<IntegerOperation::ShRU>),
    entry<ShRSIOp>(fold<IntegerOperation::ShRS>),
    entry<CeilDivUIOp>(fold<IntegerOperation::CeilDivU>),
    entry<CeilDivSIOp>(fold<IntegerOperation::CeilDivS>),
    entry<FloorDivSIOp>(fold<IntegerOperation::FloorDivS>),
    entry<RemUIOp>(fold<IntegerOperation::RemU>),
    entry<RemSIOp>(fold<IntegerOperation::RemS>),
    entry<AndIOp>(fold<IntegerOperation::And>),
    entry<OrIOp>(fold<IntegerOperation::Or>),
    entry<XOrIOp>(fold<IntegerOperation::XOr>),
    entry<MaxSIOp>(fold<IntegerOperation::MaxS>),
    entry<MaxUIOp>(fold<IntegerOperation::MaxU>),
    entry<MinSIOp>(fold<IntegerOperation::MinS>),
    entry<MinUIOp>(fold<IntegerOperation::MinU>),
    entry<AddFOp>(fold<FloatOperation::Add>),
    entry<SubFOp>(fold<FloatOperation::Sub>),
    entry<MulFOp>(fold<FloatOperation::Mul>),
    entry<DivFOp>(fold<FloatOperation::Div>),
    entry<RemFOp>(fold<FloatOperation::Rem>),
    entry<MaximumFOp>(fold<FloatOperation::Max>),
    entry<MinimumFOp>(fold<FloatOperation::Min>),
    entry<MaxNumFOp>(fold<FloatOperation::Max>),
    entry<MinNumFOp>(fold<FloatOperation::Min>),
    entry<NegFOp>(foldNegation),
    entryWithNamedResults<AddUIExtendedOp>(verifySameShapes),
    entryWithNamedResults<MulSIExtendedOp>(),
    entryWithNamedResults<MulUIExtendedOp>(),
    entry<ExtUIOp>(foldUnsignedCast, verifyExtension),
    entry<ExtSIOp>(foldSignedCast, verifyExtension),
    entry<ExtFOp>(foldFloatCast, verifyExtension),
    entry<ScalingExtFOp>(nullptr, verifyExtension),
    entry<TruncIOp>(foldSignedCast, verifyTruncation),
    entry<TruncFOp>(foldFloatCast, verifyTruncation),
    entry<ScalingTruncFOp>(nullptr, verifyTruncation),
    entry<UIToFPOp>(foldUnsignedCast, verifySameShapes),
    entry<SIToFPOp>(foldSignedCast, verifySameShapes),
    entry<FPToUIOp>(foldUnsignedCast, verifySameShapes),
    entry<FPToSIOp>(foldSignedCast, verifySameShapes),
    entry<IndexCastOp>(foldSignedCast, verifyIndexCast),
    entry<IndexCastUIOp>(foldUnsignedCast, verifyIndexCast),
    entry<BitcastOp>(foldBitcast, verifyBitcast),
    opEntry<CmpIOp>(),
    opEntry<CmpFOp>(),
    opEntry<SelectOp>(),
};

} // namespace

bool hasFlags(const Operation *op, IntegerOverflowFlags flags) {
  return hasFlagsIn<IntegerOverflowFlagsAttr>(op, flags);
}
bool hasFlags(const Operation *op, FastMathFlags flags) {
  return hasFlagsIn<FastMathFlagsAttr>(op, flags);
}

Attribute getNoFastMath(Context &context) {
  return FastMathFlagsAttr::get(context, FastMathFlags::none);
}
Attribute getNoOverflow(Context &context) {
  return IntegerOverflowFlagsAttr::get(context, IntegerOverflowFlags::none);
}

Type getElementOrSelf(Type type) {
  return isa<ShapedType>(type) ? cast<ShapedType>(type).getElementType() : type;
}

Type getBoolOfSameShape(Type type) { return withElement(type, makeInteger<1>(type.getContext())); }

Operation *materializeConstant(Builder &builder, Attribute value, Type type) {
  const bool isNumber =
      isa<IntegerAttr, FloatAttr, DenseElementsAttr, DenseResourceElementsAttr, SparseElementsAttr>(
          value);
  if (!isNumber || getAttributeType(value) != type || (isa<IntegerType>(type) && !isSignless(type)))
    return nullptr;
  return builder.create<ConstantOp>({type}, {}, {value});
}

bool verifySameShapes(Operation *op) {
  const Type first = op->getOperand(0).getType();
  for (const ValueRange values : {op->getOperands(), op->getResults()})
    for (const Value value : values)
      if (!haveSameShape(first, value.getType()))
        return op->emitOpError() << "requires the same shape for all operands and results";
  return true;
}

bool ConstantOp::verify() const {
  const Type type = result().getType();
  if (isa<IntegerType>(type) && !isSignless(type))
    return op->emitOpError() << "integer return type must be signless";
  return isa<IntegerAttr, FloatAttr, DenseElementsAttr, DenseResourceElementsAttr,
             DenseStringElementsAttr, SparseElementsAttr>(getValue()) ||
         op->emitOpError() << "value must be an integer, float, or elements attribute";
}

void ConstantOp::nameResult(size_t, std::string &name) const {
  const auto integer = dyn_cast<IntegerAttr>(getValue());
  if (!integer) {
    name += "cst";
  } else if (isBool(integer.getType())) {
    name += integer.getInt() != 0 ? "true" : "false";
  } else {
    name += 'c';
    appendDecimal(name, integer.getWords());
    if (const auto type = dyn_cast<IntegerType>(integer.getType()))
      name.append("_i").append(std::to_string(type.getWidth()));
  }
}

bool SelectOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  Type type = parseOperandsInto(parser, operands) ? parseAttrDictAndType(parser, state) : Type();
  Type condition = makeInteger<1>(parser.getContext());
  if (type && parser.accept(","))
    condition = std::exchange(type, parser.parseType());
  state.resultTypes.push_back(type);
  return type && parser.resolve(operands, {condition, type, type}, state.operands);
}

void SelectOp::print(AsmPrinter &printer) const {
  printer << ' ' << op->getOperands();
  printer.printAttrDict(op);
  printer << " : ";
  if (const Type condition = operand("condition").getType(); !isBool(condition))
    printer << condition << ", ";
  printer << result().getType();
}

bool SelectOp::verify() const {
  const Type type = result().getType(), condition = operand("condition").getType();
  if (operand("true_value").getType() != type || operand("false_value").getType() != type)
    return op->emitOpError()
           << "failed to verify that all of {true_value, false_value, result} have same type";
  return isBool(condition) || condition == getBoolOfSameShape(type) ||
         op->emitOpError()
             << "failed to verify that condition is signless i1 or has matching shape";
}

constinit const TermDef FastMathFlagsAttr::def =
    enumAttrDef<fastMathFlags>("arith.fastmath", "The liberties that a float operation allows.");
constinit const TermDef IntegerOverflowFlagsAttr::def = enumAttrDef<overflowFlags>(
    "arith.overflow", "The kinds of overflow that are promised not to happen.");

constinit const TypeConstraint boolLike = {isScalarOrValuesOf<isBool>, "bool-like"};
constinit const TypeConstraint integerLike = {isScalarOrValuesOf<isSignlessOrIndex>,
                                              "signless-integer-like"};
constinit const TypeConstraint fixedWidthIntegerLike = {isScalarOrValuesOf<isSignless>,
                                                        "signless-fixed-width-integer-like"};
constinit const TypeConstraint floatLike = {isScalarOrValuesOf<isFloat>, "floating-point-like"};
constinit const TypeConstraint indexCastable = {
    isScalarOrShapedOf<isSignlessOrIndex>, "signless-integer-like or memref of signless-integer"};
constinit const TypeConstraint bitcastable = {
    isScalarOrShapedOf<isSignlessOrFloat>,
    "signless-integer-or-float-like or memref of signless-integer or float"};

constinit const AttrConstraint typedAttr = {
    [](Attribute value) { return static_cast<bool>(getAttributeType(value)); },
    "TypedAttr instance"};
constinit const AttrConstraint fastMathAttr =
    strippedAttr<FastMathFlagsAttr>("Floating point fast math flags");
constinit const AttrConstraint overflowAttr =
    strippedAttr<IntegerOverflowFlagsAttr>("Integer overflow arith flags");
constinit const AttrConstraint cmpIPredicateAttr = keywordAttr<cmpIPredicates, 64>(
    "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9");
constinit const AttrConstraint cmpFPredicateAttr = keywordAttr<cmpFPredicates, 64>(
    "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15");
constinit const AttrConstraint roundingModeAttr =
    keywordAttr<roundingModes, 32>("Floating point rounding mode");

constinit const Dialect dialect = {
    .name = "arith",
    .summary = "Integer and floating-point arithmetic.",
    .ops = ops,
    .attributes = {&FastMathFlagsAttr::def, &IntegerOverflowFlagsAttr::def},
    .materializeConstant = materializeConstant,
};

} // namespace abies::arith
