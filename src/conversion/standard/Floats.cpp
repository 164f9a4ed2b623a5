// Floating-point arithmetic and the math dialect.
#include "abies/dialects/Math.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Numbers.h"
#include "target/c/RealKinds.h"

#include <cmath>

namespace abies::lowering {
namespace {

using namespace emitc;

struct LibmOp {
  const OpDef *def;
  const char *name;
};

constexpr LibmOp libmOps[] = {
    {&math::absFDef, "fabs"},         {&math::acosDef, "acos"},
    {&math::acoshDef, "acosh"},       {&math::asinDef, "asin"},
    {&math::asinhDef, "asinh"},       {&math::atanDef, "atan"},
    {&math::atanhDef, "atanh"},       {&math::atan2Def, "atan2"},
    {&math::cbrtDef, "cbrt"},         {&math::ceilDef, "ceil"},
    {&math::copySignDef, "copysign"}, {&math::cosDef, "cos"},
    {&math::coshDef, "cosh"},         {&math::erfDef, "erf"},
    {&math::erfcDef, "erfc"},         {&math::expDef, "exp"},
    {&math::exp2Def, "exp2"},         {&math::expM1Def, "expm1"},
    {&math::floorDef, "floor"},       {&math::fmaDef, "fma"},
    {&math::logDef, "log"},           {&math::log10Def, "log10"},
    {&math::log1pDef, "log1p"},       {&math::log2Def, "log2"},
    {&math::powFDef, "pow"},          {&math::roundDef, "round"},
    {&math::sinDef, "sin"},           {&math::sinhDef, "sinh"},
    {&math::sqrtDef, "sqrt"},         {&math::tanDef, "tan"},
    {&math::tanhDef, "tanh"},         {&math::truncDef, "trunc"},
    {&arith::remFDef, "fmod"},        {&arith::maxNumFDef, "fmax"},
    {&arith::minNumFDef, "fmin"},     {&llvm::roundDef, "round"},
    {&llvm::fTruncDef, "trunc"},      {&llvm::nearbyintDef, "nearbyint"},
    {&llvm::rintDef, "rint"},
};

/// The bits of `llvm.intr.is.fpclass`, which `abies_is_class` takes too.
enum FloatClasses : int32_t { NaN = 0x3, Infinite = 0x204, Normal = 0x108, Finite = 0x1F8 };

void defineFloat(FunctionLowering &lowering, Operation *op, Value value) {
  lowering.define(op, narrowFloat(lowering, value, op->getResult().getType()));
}

SmallVector<Value> getFloats(FunctionLowering &lowering, Operation *op) {
  SmallVector<Value> values;
  for (const Value operand : op->getOperands())
    values.push_back(getFloat(lowering, operand));
  return values;
}

template <const OpDef &def> void lowerFloatArithmetic(FunctionLowering &lowering, Operation *op) {
  const SmallVector<Value> operands = getFloats(lowering, op);
  defineFloat(lowering, op, lowering.b.binary(def, operands[0], operands[1]));
}

void lowerNegation(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value value = lowering.get(op->getOperand(0));
  if (!b.shapeOf(value.getType()))
    return lowering.define(op, b.negate(value));
  const Type type = op->getResult().getType();
  if (getBitWidth(type) == 8)
    return defineFloat(lowering, op, b.negate(widenFloat(b, value, type)));
  constexpr int64_t signBit = 0x8000;
  const Value flipped =
      b.binary(bitwiseXorDef, b.cast(value, b.types.i32), b.integer(b.types.i32, signBit));
  lowering.define(op, b.cast(flipped, value.getType()));
}

void lowerLibm(FunctionLowering &lowering, Operation *op) {
  const LibmOp *entry = std::ranges::find(libmOps, &op->getDef(), &LibmOp::def);
  defineFloat(lowering, op, callLibm(lowering.b, entry->name, getFloats(lowering, op)));
}

/// For those that libm lacks. The helper has the operation's own name.
void lowerToHelper(FunctionLowering &lowering, Operation *op) {
  const SmallVector<Value> operands = getFloats(lowering, op);
  const std::string_view name = op->getName().substr(op->getName().rfind('.') + 1);
  defineFloat(lowering, op, callTypedHelper(lowering.b, name, operands[0].getType(), operands));
}

void lowerReciprocalRoot(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value root = callLibm(b, "sqrt", getFloats(lowering, op));
  defineFloat(lowering, op, b.binary(divDef, b.cast(b.index(1), root.getType()), root));
}

void lowerClamp(FunctionLowering &lowering, Operation *op) {
  const SmallVector<Value> operands = getFloats(lowering, op);
  const Type type = operands[0].getType();
  const Value capped = callTypedHelper(lowering.b, "minimumf", type, {operands[0], operands[2]});
  defineFloat(lowering, op, callTypedHelper(lowering.b, "maximumf", type, {capped, operands[1]}));
}

void lowerSineAndCosine(FunctionLowering &lowering, Operation *op) {
  const SmallVector<Value> angle = getFloats(lowering, op);
  defineFloat(lowering, op, callLibm(lowering.b, "sin", angle));
  lowering[op->getResult(1)] = {
      narrowFloat(lowering, callLibm(lowering.b, "cos", angle), op->getResult().getType())};
}

void lowerIntegerPower(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value base = getFloat(lowering, op->getOperand(0)),
              exponent = lowering.getIndex(op->getOperand(1));
  if (constantOf(exponent) == 2)
    return defineFloat(lowering, op, b.binary(mulDef, base, base));
  defineFloat(lowering, op, callTypedHelper(b, "powi", base.getType(), {base, exponent}));
}

void lowerFloatComparison(FunctionLowering &lowering, Operation *op) {
  const SmallVector<Value> operands = getFloats(lowering, op);
  const auto predicate =
      static_cast<arith::CmpFPredicate>(op->getAttr<IntegerAttr>("predicate").getInt());
  using enum arith::CmpFPredicate;
  const bool isLess = predicate == OLT || predicate == OLE;
  if (!lowering.comparesQuietly || !(isLess || predicate == OGT || predicate == OGE))
    return lowering.define(op, compareFloats(lowering.b, predicate, operands[0], operands[1]));
  const char *name = predicate == OLT || predicate == OGT ? "quiet_less" : "quiet_less_equal";
  lowering.define(op, callTypedHelper(lowering.b, name, lowering.common.boolean,
                                      {operands[isLess ? 0 : 1], operands[isLess ? 1 : 0]}));
}

void defineClassTest(FunctionLowering &lowering, Operation *op, int64_t classes) {
  CBuilder &b = lowering.b;
  const auto type = cast<FloatType>(op->getOperand(0).getType());
  if (type.getWidth() == 8) {
    Value value = getFloat(lowering, op->getOperand(0));
    // Scaled so that its least normal number becomes that of `float`.
    if (classes == Normal && type.getKind() != FloatKind::F8E8M0FNU) {
      const double scale = std::ldexp(1.0, -126 - type.getFloatSemantics().minExponent);
      value = b.binary(mulDef, value, b.real(FloatAttr::get(cast<FloatType>(b.types.f32), scale)));
    } else if (classes == Normal) {
      classes = Finite;
    }
    return lowering.define(op, b.compute("abies_is_class_f32", b.types.boolean,
                                         {value, b.integer(b.types.i32, classes)}));
  }
  lowering.define(
      op, b.compute("abies_is_class_" + std::string(type.getFloatSemantics().name), b.types.boolean,
                    {lowering.get(op->getOperand(0)), b.integer(b.types.i32, classes)}));
}

template <FloatClasses classes> void lowerClassTest(FunctionLowering &lowering, Operation *op) {
  defineClassTest(lowering, op, classes);
}

void lowerClassMask(FunctionLowering &lowering, llvm::IsFPClassOp op) {
  defineClassTest(lowering, op, op.attr<IntegerAttr>("bit").getInt());
}

void lowerFloatResize(FunctionLowering &lowering, Operation *op) {
  if (op->getAttr("roundingmode"))
    lowering.refuse(op) << " with a rounding mode";
  else
    defineFloat(lowering, op, getFloat(lowering, op->getOperand(0)));
}

void lowerBitcast(FunctionLowering &lowering, Operation *op) {
  lowering.define(
      op, reinterpret(lowering, lowering.get(op->getOperand(0)), op->getResult().getType()));
}

std::string shortFloatName(Type type) {
  return cast<FloatType>(type).getKind() == FloatKind::F16 ? "abies_real2" : "abies_real3";
}

/// Calls one of the two helpers for floats of eight bits, and tells it the format.
Value convertFloat8(CBuilder &b, std::string_view helper, Type result, Value value, Type type) {
  // In the order of FloatSpecials.
  constexpr std::string_view styles[] = {"ABIES_FLOAT8_IEEE", "ABIES_FLOAT8_NAN_IS_ALL_ONES",
                                         "ABIES_FLOAT8_NAN_IS_NEGATIVE_ZERO"};
  const FloatSemantics &format = cast<FloatType>(type).getFloatSemantics();
  const std::string_view style = format.precision == 1
                                     ? "ABIES_FLOAT8_EXPONENT_ONLY"
                                     : styles[static_cast<size_t>(format.specials)];
  return b.compute(helper, result,
                   {value, b.integer(b.types.i32, format.precision - 1),
                    b.integer(b.types.i32, 1 - format.minExponent), b.literal(style, b.types.i32)});
}

} // namespace

Value widenFloat(CBuilder &b, Value value, Type type) {
  if (!b.shapeOf(value.getType()))
    return value;
  if (getBitWidth(type) == 8)
    return convertFloat8(b, "abies_float8_to_float", b.types.f32, value, type);
  return b.compute(shortFloatName(type) + "_to_float", b.types.f32, {value});
}

Value narrowFloat(FunctionLowering &lowering, Value value, Type type) {
  CBuilder &b = lowering.b;
  const Type held = lowering.types.cell(type);
  if (!b.shapeOf(held))
    return b.cast(value, held);
  if (getBitWidth(type) == 8)
    return convertFloat8(b, "abies_float8_from_double", held, b.cast(value, b.types.f64), type);
  return b.compute(shortFloatName(type) + "_from_double", held, {b.cast(value, b.types.f64)});
}

Value compareFloats(CBuilder &b, arith::CmpFPredicate predicate, Value left, Value right) {
  using enum arith::CmpFPredicate;
  const auto test = [&](CmpPredicate which) { return b.compare(which, left, right); };
  const auto isOrdered = [&] {
    return b.logicalAnd(b.compare(CmpPredicate::Eq, left, left),
                        b.compare(CmpPredicate::Eq, right, right));
  };
  switch (predicate) {
  case AlwaysFalse:
  case AlwaysTrue:
    return b.boolean(predicate == AlwaysTrue);
  case OEQ:
    return test(CmpPredicate::Eq);
  case UNE:
    return test(CmpPredicate::Ne);
  case OGT:
    return test(CmpPredicate::Gt);
  case OGE:
    return test(CmpPredicate::Ge);
  case OLT:
    return test(CmpPredicate::Lt);
  case OLE:
    return test(CmpPredicate::Le);
  case UGT:
    return b.logicalNot(test(CmpPredicate::Le));
  case UGE:
    return b.logicalNot(test(CmpPredicate::Lt));
  case ULT:
    return b.logicalNot(test(CmpPredicate::Ge));
  case ULE:
    return b.logicalNot(test(CmpPredicate::Gt));
  case ORD:
    return isOrdered();
  case UNO:
    return b.logicalNot(isOrdered());
  case ONE:
    return b.logicalAnd(isOrdered(), test(CmpPredicate::Ne));
  case UEQ:
    return b.logicalOr(b.logicalNot(isOrdered()), test(CmpPredicate::Eq));
  }
  return {};
}

Value callTypedHelper(CBuilder &b, std::string_view name, Type result, ValueRange arguments) {
  return b.compute("abies_" + std::string(name) + "_" + b.suffixOf(arguments[0].getType()), result,
                   arguments);
}

Value callLibm(CBuilder &b, std::string_view name, ValueRange arguments) {
  const Type type = arguments[0].getType();
  // These depend on the rounding mode, so they keep their place among the calls that set it.
  if (name == "nearbyint" || name == "rint")
    return b.callHelper("abies_" + std::string(name) + "_" + b.suffixOf(type), type, arguments);
  // Fortran has no ROUND, so programs are apt to give that name to a function of their own.
  if (name == "round")
    return callTypedHelper(b, name, type, arguments);
  const c::RealKind &kind = *c::findRealKind(type);
  return b.compute(std::string(kind.libmPrefix).append(name).append(kind.libmSuffix), type,
                   arguments);
}

Value reinterpret(FunctionLowering &lowering, Value value, Type to) {
  CBuilder &b = lowering.b;
  const Type target = lowering.types.cell(to);
  if (value.getType() == target || (b.shapeOf(value.getType()) && b.shapeOf(target)))
    return b.cast(value, target);
  if (c::findRealKind(value.getType())) {
    const Type bits = b.integerType(b.shapeOf(target).width);
    return b.cast(callTypedHelper(b, "bits_of", bits, {value}), target);
  }
  const c::RealKind &kind = *c::findRealKind(target);
  const std::string helper = "abies_real" + std::string(kind.number) + "_from_bits";
  if (kind.format != FloatKind::F80)
    return b.compute(helper, target, {b.asUnsigned(value)});
  const Value high = b.binary(bitwiseRightShiftDef, value, b.integer(b.types.i32, 64));
  return b.compute(helper, target,
                   {b.cast(high, b.integerType(16, true)), b.cast(value, b.integerType(64, true))});
}

List<std::string_view> getLibraryNames() {
  static const std::vector<std::string> spellings = [] {
    std::vector<std::string> all;
    for (const char *suffix : {"", "f", "l"}) {
      for (const LibmOp &entry : libmOps)
        all.push_back(std::string(entry.name) + suffix);
      for (const char *name :
           {"hypot", "tgamma", "lgamma", "llround", "nextafter", "remainder", "logb"})
        all.push_back(std::string(name) + suffix);
    }
    return all;
  }();
  static const std::vector<std::string_view> names(spellings.begin(), spellings.end());
  return names;
}

void addFloatRules(Rules &rules) {
  rules.add(arith::addFDef, lowerFloatArithmetic<addDef>);
  rules.add(arith::subFDef, lowerFloatArithmetic<subDef>);
  rules.add(arith::mulFDef, lowerFloatArithmetic<mulDef>);
  rules.add(arith::divFDef, lowerFloatArithmetic<divDef>);
  rules.add(arith::negFDef, lowerNegation);
  rules.add(arith::cmpFDef, lowerFloatComparison);
  rules.add(arith::extFDef, lowerFloatResize);
  rules.add(arith::truncFDef, lowerFloatResize);
  rules.add(arith::bitcastDef, lowerBitcast);
  for (const LibmOp &entry : libmOps)
    rules.add(*entry.def, lowerLibm);
  for (const OpDef *def :
       {&arith::maximumFDef, &arith::minimumFDef, &math::roundEvenDef, &llvm::roundEvenDef})
    rules.add(*def, lowerToHelper);
  rules.add(math::rsqrtDef, lowerReciprocalRoot);
  rules.add(math::clampFDef, lowerClamp);
  rules.add(math::sincosDef, lowerSineAndCosine);
  rules.add(math::fPowIDef, lowerIntegerPower);
  rules.add(math::isNaNDef, lowerClassTest<NaN>);
  rules.add(math::isInfDef, lowerClassTest<Infinite>);
  rules.add(math::isFiniteDef, lowerClassTest<Finite>);
  rules.add(math::isNormalDef, lowerClassTest<Normal>);
  rules.add<llvm::IsFPClassOp, lowerClassMask>();
}

} // namespace abies::lowering
