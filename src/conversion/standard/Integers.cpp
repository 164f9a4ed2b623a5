// Integer arithmetic. A signless integer is held in a signed C type, with its sign extended if it
// is narrower than that type, and i1 is `bool`.
#include "abies/dialects/Math.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Numbers.h"

namespace abies::lowering {
namespace {

using namespace emitc;

unsigned widthOf(FunctionLowering &lowering, Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  return integer ? integer.getWidth() : lowering.b.shapeOf(lowering.types.cell(type)).width;
}

/// C computes in `int` at least.
Value promote(CBuilder &b, Value value) {
  return b.shapeOf(value.getType()).width < 32 ? b.cast(value, b.types.i32) : value;
}

/// Wraps a computed value to a source type.
Value fit(FunctionLowering &lowering, Value value, Type type) {
  CBuilder &b = lowering.b;
  const Type held = lowering.types.cell(type);
  const unsigned width = widthOf(lowering, type);
  if (width == 1 && value.getType() != held)
    return b.cast(b.binary(bitwiseAndDef, value, b.integer(value.getType(), 1)), held);
  if (width == b.shapeOf(held).width)
    return b.cast(value, held);
  value = promote(b, b.cast(value, held));
  const Value unused = b.integer(b.types.i32, b.shapeOf(value.getType()).width - width);
  const Value top = b.asSigned(b.binary(bitwiseLeftShiftDef, b.asUnsigned(value), unused));
  return b.cast(b.binary(bitwiseRightShiftDef, top, unused), held);
}

Value toSigned(FunctionLowering &lowering, Value value) {
  CBuilder &b = lowering.b;
  return value.getType() == b.types.boolean ? b.negate(b.cast(value, b.types.i32))
                                            : b.asSigned(value);
}

Value toUnsigned(FunctionLowering &lowering, Value value, Type type) {
  CBuilder &b = lowering.b;
  value = b.asUnsigned(value);
  const unsigned width = widthOf(lowering, type), held = b.shapeOf(value.getType()).width;
  if (width == held)
    return value;
  const Value ones = promote(b, b.integer(value.getType(), -1));
  const Value mask = b.binary(bitwiseRightShiftDef, ones, b.integer(b.types.i32, held - width));
  return b.cast(b.binary(bitwiseAndDef, promote(b, value), mask), value.getType());
}

Value getOperand(FunctionLowering &lowering, Operation *op, size_t index, bool isUnsigned) {
  const Value source = op->getOperand(index), value = lowering.get(source);
  return promote(lowering.b, isUnsigned ? toUnsigned(lowering, value, source.getType())
                                        : toSigned(lowering, value));
}

void defineFitted(FunctionLowering &lowering, Operation *op, Value value) {
  lowering.define(op, fit(lowering, value, op->getResult().getType()));
}

void lowerConstant(FunctionLowering &lowering, arith::ConstantOp op) {
  CBuilder &b = lowering.b;
  if (const auto real = dyn_cast<FloatAttr>(op.getValue()))
    return lowering.define(op, b.real(real));
  const auto integer = dyn_cast<IntegerAttr>(op.getValue());
  if (!integer) {
    lowering.refuse(op);
    return;
  }
  const Type type = lowering.types.cell(integer.getType());
  const List<int64_t> words = integer.getWords();
  if (words.size() == 1)
    return lowering.define(op, b.integer(type, words[0]));
  const auto spell = [](int64_t word) { return std::to_string(static_cast<uint64_t>(word)) + "u"; };
  lowering.define(op,
                  b.cast(b.literal("ABIES_INT128(" + spell(words[1]) + ", " + spell(words[0]) + ")",
                                   b.types.i128),
                         type));
}

bool isSmallLiteral(Value value) {
  constexpr int64_t largest = 1000;
  const std::optional<int64_t> constant = constantOf(value);
  return constant && *constant >= -largest && *constant <= largest;
}

template <const OpDef &def> void lowerArithmetic(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value left = lowering.get(op->getOperand(0)), right = lowering.get(op->getOperand(1));
  const auto isNarrow = [&](Value value) {
    return isSmallLiteral(value) || b.stripWidening(value) != value;
  };
  const bool cannotOverflow = arith::hasFlags(op, arith::IntegerOverflowFlags::nsw) ||
                              (left.getType() == b.types.i64 && isNarrow(left) && isNarrow(right));
  if (!cannotOverflow || (constantOf(left) && constantOf(right)))
    return defineFitted(lowering, op, wrapping(b, def, left, right));
  const Value first = promote(b, left), second = promote(b, right);
  defineFitted(lowering, op,
               &def == &addDef   ? b.add(first, second)
               : &def == &subDef ? b.sub(first, second)
                                 : b.mul(first, second));
}

template <bool isUnsigned> void lowerDivision(FunctionLowering &lowering, Operation *op) {
  const Value left = getOperand(lowering, op, 0, isUnsigned);
  defineFitted(lowering, op, lowering.b.div(left, getOperand(lowering, op, 1, isUnsigned)));
}

Value getRemainder(CBuilder &b, Value left, Value right) {
  const Type type = left.getType();
  return b.suffixOf(type).ends_with("128")
             ? b.compute("abies_rem_" + b.suffixOf(type), type, {left, right})
             : b.binary(remDef, left, right);
}

template <bool isUnsigned> void lowerRemainder(FunctionLowering &lowering, Operation *op) {
  const Value left = getOperand(lowering, op, 0, isUnsigned);
  defineFitted(lowering, op,
               getRemainder(lowering.b, left, getOperand(lowering, op, 1, isUnsigned)));
}

/// C's quotient, moved one further from zero if it is inexact and on the wrong side.
template <bool isUnsigned, bool roundsUp>
void lowerRoundedDivision(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value left = getOperand(lowering, op, 0, isUnsigned);
  const Value right = getOperand(lowering, op, 1, isUnsigned);
  const Value zero = b.zero(left.getType());
  Value moves = b.compare(CmpPredicate::Ne, getRemainder(b, left, right), zero);
  if (!isUnsigned)
    moves = b.logicalAnd(moves, b.compare(roundsUp ? CmpPredicate::Eq : CmpPredicate::Ne,
                                          b.compare(CmpPredicate::Lt, left, zero),
                                          b.compare(CmpPredicate::Lt, right, zero)));
  const Value quotient = b.div(left, right), step = b.cast(moves, left.getType());
  defineFitted(lowering, op, roundsUp ? b.add(quotient, step) : b.sub(quotient, step));
}

template <const OpDef &def, bool isUnsigned>
void lowerShift(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  Value value = getOperand(lowering, op, 0, isUnsigned);
  if (isUnsigned)
    value = b.asUnsigned(value);
  // A count that is too large only poisons the result, which is then not used; in C it is
  // undefined.
  const int64_t mask = b.shapeOf(value.getType()).width - 1;
  Value count = b.cast(lowering.get(op->getOperand(1)), b.types.i32);
  const std::optional<int64_t> known = constantOf(count);
  count = known ? b.integer(b.types.i32, *known & mask)
                : b.binary(bitwiseAndDef, count, b.integer(b.types.i32, mask));
  defineFitted(lowering, op, b.binary(def, value, count));
}

template <const OpDef &def> void lowerBitwise(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value left = lowering.get(op->getOperand(0)), right = lowering.get(op->getOperand(1));
  Value result;
  if (left.getType() != b.types.boolean) {
    const Value operand = promote(b, left);
    result = &def == &bitwiseXorDef && constantOf(right) == -1
                 ? b.create<BitwiseNotOp>({operand.getType()}, {operand}).result()
                 : b.binary(def, operand, promote(b, right));
  } else if (&def == &bitwiseXorDef) {
    result = constantOf(right) == 1 ? b.logicalNot(left) : b.compare(CmpPredicate::Ne, left, right);
  } else {
    result = &def == &bitwiseAndDef ? b.logicalAnd(left, right) : b.logicalOr(left, right);
  }
  lowering.define(op, b.cast(result, left.getType()));
}

template <bool isUnsigned, bool isMaximum>
void lowerExtremum(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value left = getOperand(lowering, op, 0, isUnsigned);
  const Value right = getOperand(lowering, op, 1, isUnsigned);
  const CmpPredicate order = isMaximum ? CmpPredicate::Gt : CmpPredicate::Lt;
  defineFitted(lowering, op,
               isUnsigned  ? b.select(b.compare(order, left, right), left, right)
               : isMaximum ? b.max(left, right)
                           : b.min(left, right));
}

void lowerComparison(FunctionLowering &lowering, Operation *op) {
  using enum CmpPredicate;
  constexpr CmpPredicate predicates[] = {Eq, Ne, Lt, Le, Gt, Ge, Lt, Le, Gt, Ge};
  const auto predicate =
      static_cast<arith::CmpIPredicate>(op->getAttr<IntegerAttr>("predicate").getInt());
  Value left = lowering.get(op->getOperand(0)), right = lowering.get(op->getOperand(1));
  if (predicate > arith::CmpIPredicate::ne) {
    left = getOperand(lowering, op, 0, predicate >= arith::CmpIPredicate::ult);
    right = getOperand(lowering, op, 1, predicate >= arith::CmpIPredicate::ult);
  }
  lowering.define(op, lowering.b.compare(predicates[static_cast<size_t>(predicate)], left, right));
}

/// `a > b ? a : b` and `a < b ? a : b`, which is how flang writes MAX and MIN; or null.
Value findExtremum(FunctionLowering &lowering, Operation *select) {
  Operation *test = select->getOperand(0).getDefiningOp();
  if (!isa<arith::CmpIOp, arith::CmpFOp>(test))
    return {};
  const auto picks = [&](size_t first, size_t second) {
    return test->getOperand(0) == select->getOperand(first) &&
           test->getOperand(1) == select->getOperand(second);
  };
  // Which of two equal floats is picked can matter.
  const bool isReversed = isa<arith::CmpIOp>(test) && picks(2, 1);
  if (!picks(1, 2) && !isReversed)
    return {};
  const Value left = lowering.get(test->getOperand(0)), right = lowering.get(test->getOperand(1));
  const int64_t predicate = test->getAttr<IntegerAttr>("predicate").getInt();
  const bool isFloat = isa<arith::CmpFOp>(test);
  const auto is = [&](arith::CmpIPredicate integer, arith::CmpFPredicate real) {
    return predicate == (isFloat ? static_cast<int64_t>(real) : static_cast<int64_t>(integer));
  };
  if (lowering.b.shapeOf(left.getType()).isUnsigned)
    return {};
  const bool isGreater = is(arith::CmpIPredicate::sgt, arith::CmpFPredicate::OGT);
  if (!isGreater && !is(arith::CmpIPredicate::slt, arith::CmpFPredicate::OLT))
    return {};
  return isGreater != isReversed ? lowering.b.max(left, right) : lowering.b.min(left, right);
}

void lowerSelect(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  if (const Value extremum = findExtremum(lowering, op))
    return lowering.define(op, extremum);
  const Value condition = lowering.get(op->getOperand(0));
  const Type type = op->getResult().getType();
  const Lowered ifTrue = lowering[op->getOperand(1)], ifFalse = lowering[op->getOperand(2)];
  const auto choose = [&](Value first, Value second, Type common) {
    return b.select(condition, b.cast(first, common), b.cast(second, common));
  };
  if (ifTrue.length) {
    const Type pointer = lowering.types.cell(lowering.types.get(type).fields[0].type);
    lowering[op->getResult()] = {choose(ifTrue.value, ifFalse.value, pointer),
                                 choose(ifTrue.length, ifFalse.length, b.types.i64)};
    return;
  }
  const Value first = lowering.get(op->getOperand(1)), second = lowering.get(op->getOperand(2));
  lowering[op->getResult()] =
      lowering.fromValue(type, choose(first, second, lowering.types.value(type)));
}

template <bool isUnsigned> void lowerResize(FunctionLowering &lowering, Operation *op) {
  const Value source = op->getOperand(0);
  lowering.define(op, convertInteger(lowering, lowering.get(source), source.getType(),
                                     op->getResult().getType(), isUnsigned));
}

template <bool isUnsigned> void lowerToFloat(FunctionLowering &lowering, Operation *op) {
  lowering.define(op, narrowFloat(lowering, getOperand(lowering, op, 0, isUnsigned),
                                  op->getResult().getType()));
}

template <bool isUnsigned> void lowerFromFloat(FunctionLowering &lowering, Operation *op) {
  const unsigned width = lowering.b.shapeOf(lowering.types.cell(op->getResult().getType())).width;
  const Type target = lowering.b.integerType(std::max(width, 32U), isUnsigned);
  defineFitted(lowering, op, lowering.b.cast(getFloat(lowering, op->getOperand(0)), target));
}

void lowerAddWithCarry(FunctionLowering &lowering, Operation *op) {
  const Type type = op->getResult().getType();
  const Value left = lowering.get(op->getOperand(0));
  const Value sum =
      fit(lowering, wrapping(lowering.b, addDef, left, lowering.get(op->getOperand(1))), type);
  lowering.define(op, sum);
  lowering[op->getResult(1)] = {lowering.b.compare(
      CmpPredicate::Lt, toUnsigned(lowering, sum, type), toUnsigned(lowering, left, type))};
}

template <bool isUnsigned> void lowerWideProduct(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Type type = op->getResult().getType();
  const unsigned width = widthOf(lowering, type);
  const Type wide = lowering.types.cell(IntegerType::get(b.getContext(), std::max(2 * width, 64U)));
  const auto operand = [&](size_t index) {
    return b.cast(getOperand(lowering, op, index, isUnsigned), wide);
  };
  const Value product = wrapping(b, mulDef, operand(0), operand(1));
  defineFitted(lowering, op, product);
  const Value high = b.binary(bitwiseRightShiftDef, product, b.integer(b.types.i32, width));
  lowering[op->getResult(1)] = {fit(lowering, high, type)};
}

/// The helpers take the bits and their count.
void lowerBitCount(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const unsigned width = widthOf(lowering, op->getResult().getType());
  const Value bits =
      b.cast(getOperand(lowering, op, 0, true), b.integerType(width > 64 ? 128 : 64, true));
  const std::string_view name = op->getName().substr(std::string_view("math.").size());
  const std::string callee = "abies_" + std::string(name) + "_" + b.suffixOf(bits.getType());
  defineFitted(lowering, op,
               name == "ctpop"
                   ? b.compute(callee, b.types.i32, {bits})
                   : b.compute(callee, b.types.i32, {bits, b.integer(b.types.i32, width)}));
}

void lowerAbsolute(FunctionLowering &lowering, Operation *op) {
  const Value value = getOperand(lowering, op, 0, false);
  defineFitted(lowering, op,
               lowering.b.compute("abies_abs_" + lowering.b.suffixOf(value.getType()),
                                  value.getType(), {value}));
}

void lowerPower(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value base = getOperand(lowering, op, 0, false),
              exponent = getOperand(lowering, op, 1, false);
  defineFitted(lowering, op,
               constantOf(exponent) == 2 ? wrapping(b, mulDef, base, base)
                                         : b.compute("abies_pow_" + b.suffixOf(base.getType()),
                                                     base.getType(), {base, exponent}));
}

} // namespace

Value wrapping(CBuilder &b, const OpDef &def, Value left, Value right) {
  const Type type = left.getType();
  const std::optional<int64_t> first = constantOf(left), second = constantOf(right);
  if (first && second) {
    const auto x = static_cast<uint64_t>(*first), y = static_cast<uint64_t>(*second);
    const uint64_t result = &def == &addDef ? x + y : &def == &subDef ? x - y : x * y;
    return b.integer(promote(b, left).getType(), static_cast<int64_t>(result));
  }
  if (&def == &mulDef && (first == 1 || second == 1))
    return first == 1 ? right : left;
  // The narrow signed types cannot overflow `int`.
  if (const IntegerShape shape = b.shapeOf(type);
      shape.width < 32 && (!shape.isUnsigned || shape.width < 16))
    return b.binary(def, promote(b, left), promote(b, right));
  const Value x = b.asUnsigned(promote(b, left));
  if (&def == &subDef && first == 0)
    return b.cast(b.negate(b.asUnsigned(promote(b, right))), type);
  if (&def == &addDef && second && *second < 0 && *second > INT32_MIN)
    return b.cast(b.binary(subDef, x, b.integer(x.getType(), -*second)), type);
  return b.cast(b.binary(def, x, b.asUnsigned(promote(b, right))), type);
}

Value convertInteger(FunctionLowering &lowering, Value value, Type from, Type to, bool isUnsigned) {
  if (widthOf(lowering, to) > widthOf(lowering, from))
    value = isUnsigned ? toUnsigned(lowering, value, from) : toSigned(lowering, value);
  return fit(lowering, value, to);
}

void addIntegerRules(Rules &rules) {
  rules.add<arith::ConstantOp, lowerConstant>();
  rules.add(arith::addIDef, lowerArithmetic<addDef>);
  rules.add(arith::subIDef, lowerArithmetic<subDef>);
  rules.add(arith::mulIDef, lowerArithmetic<mulDef>);
  rules.add(arith::divSIDef, lowerDivision<false>);
  rules.add(arith::divUIDef, lowerDivision<true>);
  rules.add(arith::remSIDef, lowerRemainder<false>);
  rules.add(arith::remUIDef, lowerRemainder<true>);
  rules.add(arith::ceilDivSIDef, lowerRoundedDivision<false, true>);
  rules.add(arith::ceilDivUIDef, lowerRoundedDivision<true, true>);
  rules.add(arith::floorDivSIDef, lowerRoundedDivision<false, false>);
  rules.add(arith::shLIDef, lowerShift<bitwiseLeftShiftDef, true>);
  rules.add(arith::shRUIDef, lowerShift<bitwiseRightShiftDef, true>);
  rules.add(arith::shRSIDef, lowerShift<bitwiseRightShiftDef, false>);
  rules.add(arith::andIDef, lowerBitwise<bitwiseAndDef>);
  rules.add(arith::orIDef, lowerBitwise<bitwiseOrDef>);
  rules.add(arith::xOrIDef, lowerBitwise<bitwiseXorDef>);
  rules.add(arith::maxSIDef, lowerExtremum<false, true>);
  rules.add(arith::maxUIDef, lowerExtremum<true, true>);
  rules.add(arith::minSIDef, lowerExtremum<false, false>);
  rules.add(arith::minUIDef, lowerExtremum<true, false>);
  rules.add(arith::cmpIDef, lowerComparison);
  rules.add(arith::selectDef, lowerSelect);
  for (const OpDef *def : {&arith::extSIDef, &arith::truncIDef, &arith::indexCastDef})
    rules.add(*def, lowerResize<false>);
  for (const OpDef *def : {&arith::extUIDef, &arith::indexCastUIDef})
    rules.add(*def, lowerResize<true>);
  rules.add(arith::siToFPDef, lowerToFloat<false>);
  rules.add(arith::uiToFPDef, lowerToFloat<true>);
  rules.add(arith::fpToSIDef, lowerFromFloat<false>);
  rules.add(arith::fpToUIDef, lowerFromFloat<true>);
  rules.add(arith::addUIExtendedDef, lowerAddWithCarry);
  rules.add(arith::mulSIExtendedDef, lowerWideProduct<false>);
  rules.add(arith::mulUIExtendedDef, lowerWideProduct<true>);
  for (const OpDef *def :
       {&math::countLeadingZerosDef, &math::countTrailingZerosDef, &math::ctPopDef})
    rules.add(*def, lowerBitCount);
  rules.add(math::absIDef, lowerAbsolute);
  rules.add(math::iPowIDef, lowerPower);
}

} // namespace abies::lowering
