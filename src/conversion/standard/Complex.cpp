// Complex arithmetic, of the complex dialect and of FIR. A complex number is a struct, and each
// operation is a call of a helper from "abies.h".
#include "abies/dialects/Complex.h"
#include "conversion/fir/Aggregates.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Numbers.h"

namespace abies::lowering {
namespace {

struct HelperOp {
  const OpDef *def;
  const char *name;
};

constexpr HelperOp helperOps[] = {
    {&complex::addDef, "add"},     {&fir::addcDef, "add"},        {&complex::subDef, "sub"},
    {&fir::subcDef, "sub"},        {&complex::mulDef, "mul"},     {&fir::mulcDef, "mul"},
    {&complex::divDef, "div"},     {&fir::divcDef, "div"},        {&complex::negDef, "neg"},
    {&fir::negcDef, "neg"},        {&complex::conjDef, "conj"},   {&complex::powDef, "pow"},
    {&complex::cosDef, "cos"},     {&complex::expDef, "exp"},     {&complex::logDef, "log"},
    {&complex::sinDef, "sin"},     {&complex::sqrtDef, "sqrt"},   {&complex::tanDef, "tan"},
    {&complex::tanhDef, "tanh"},   {&complex::rsqrtDef, "rsqrt"}, {&complex::signDef, "sign"},
    {&complex::expm1Def, "expm1"}, {&complex::log1pDef, "log1p"}, {&complex::atan2Def, "atan2"},
};

Type partTypeOf(Value source) { return cast<ComplexType>(source.getType()).getElementType(); }

Value getWidePart(FunctionLowering &lowering, Value source, int part) {
  return widenFloat(lowering.b, getComplexPart(lowering, source, part), partTypeOf(source));
}

void lowerByTable(FunctionLowering &lowering, Operation *op) {
  lowerToComplexHelper(lowering, op,
                       std::ranges::find(helperOps, &op->getDef(), &HelperOp::def)->name);
}

/// The C compiler multiplies a small power out, if it sees how.
void lowerComplexPowerToInteger(FunctionLowering &lowering, Operation *op) {
  constexpr int64_t largestInline = 16;
  const int64_t exponent = constantOf(lowering.get(op->getOperand(1))).value_or(0);
  const bool isShort = cast<FloatType>(partTypeOf(op->getResult())).getWidth() == 16;
  const bool isInline = exponent > 0 && exponent <= largestInline && !isShort;
  lowerToComplexHelper(lowering, op, isInline ? "power" : "powi");
}

void lowerComplexConstant(FunctionLowering &lowering, Operation *op) {
  const auto parts = op->getAttr<ArrayAttr>("value");
  lowering[op->getResult()] = makeComplex(lowering, lowering.b.real(cast<FloatAttr>(parts[0])),
                                          lowering.b.real(cast<FloatAttr>(parts[1])));
}

void lowerCreate(FunctionLowering &lowering, Operation *op) {
  lowering[op->getResult()] =
      makeComplex(lowering, lowering.get(op->getOperand(0)), lowering.get(op->getOperand(1)));
}

template <int part> void lowerPart(FunctionLowering &lowering, Operation *op) {
  lowering.define(op, getComplexPart(lowering, op->getOperand(0), part));
}

void lowerPolar(FunctionLowering &lowering, Operation *op) {
  const Value real = getWidePart(lowering, op->getOperand(0), 0);
  const Value imaginary = getWidePart(lowering, op->getOperand(0), 1);
  const Value result = &op->getDef() == &complex::absDef
                           ? callLibm(lowering.b, "hypot", {real, imaginary})
                           : callLibm(lowering.b, "atan2", {imaginary, real});
  lowering.define(op, narrowFloat(lowering, result, op->getResult().getType()));
}

void lowerComplexComparison(FunctionLowering &lowering, Operation *op) {
  using arith::CmpFPredicate;
  CBuilder &b = lowering.b;
  CmpFPredicate predicate =
      &op->getDef() == &complex::equalDef ? CmpFPredicate::OEQ : CmpFPredicate::UNE;
  if (const auto given = dyn_cast<fir::CmpcOp>(op))
    predicate = given.getPredicate();
  const auto comparePart = [&](int part) {
    return compareFloats(b, predicate, getWidePart(lowering, op->getOperand(0), part),
                         getWidePart(lowering, op->getOperand(1), part));
  };
  Value result = comparePart(0);
  if (predicate == CmpFPredicate::OEQ)
    result = b.logicalAnd(result, comparePart(1));
  else if (predicate == CmpFPredicate::UNE)
    result = b.logicalOr(result, comparePart(1));
  lowering.define(op, b.cast(result, lowering.types.cell(op->getResult().getType())));
}

void lowerComplexBitcast(FunctionLowering &lowering, Operation *op) {
  const Value source = op->getOperand(0);
  const Value storage = lowering.b.local(".bits", lowering.types.cell(source.getType()));
  lowering.b.store(lowering.get(source), storage);
  lowering.define(op, lowering.loadCell(lowering.viewAs(storage, op->getResult().getType())));
}

} // namespace

Value getComplexPart(FunctionLowering &lowering, Value source, int part) {
  return extractMember(lowering, source.getType(), lowering[source], part).value;
}

Lowered makeComplex(FunctionLowering &lowering, Value real, Value imaginary) {
  Aggregate *parts = lowering.newAggregate();
  parts->entries = {{0, 1, {real}}, {1, 1, {imaginary}}};
  return {.aggregate = parts};
}

void lowerToComplexHelper(FunctionLowering &lowering, Operation *op, std::string_view name) {
  CBuilder &b = lowering.b;
  const Type part = partTypeOf(op->getResult());
  // The 16-bit kinds are computed as kind 4.
  const bool isShort = cast<FloatType>(part).getWidth() == 16;
  const Type working = lowering.types.cell(ComplexType::get(isShort ? b.types.f32 : part));
  SmallVector<Value> arguments;
  for (const Value operand : op->getOperands()) {
    if (!isa<ComplexType>(operand.getType()))
      arguments.push_back(lowering.getIndex(operand));
    else if (isShort)
      arguments.push_back(b.aggregate(
          working, {getWidePart(lowering, operand, 0), getWidePart(lowering, operand, 1)}));
    else
      arguments.push_back(lowering.get(operand));
  }
  const std::string_view kind =
      working.textParam().substr(std::string_view("abies_complex").size());
  const Value result =
      b.compute("abies_c" + std::string(name) + std::string(kind), working, arguments);
  if (!isShort)
    return lowering.define(op, result);
  lowering[op->getResult()] =
      makeComplex(lowering, narrowFloat(lowering, b.memberValue(result, "re", b.types.f32), part),
                  narrowFloat(lowering, b.memberValue(result, "im", b.types.f32), part));
}

void addComplexRules(Rules &rules) {
  for (const HelperOp &entry : helperOps)
    rules.add(*entry.def, lowerByTable);
  rules.add(complex::powiDef, lowerComplexPowerToInteger);
  rules.add(complex::constantDef, lowerComplexConstant);
  rules.add(complex::createDef, lowerCreate);
  rules.add(complex::reDef, lowerPart<0>);
  rules.add(complex::imDef, lowerPart<1>);
  rules.add(complex::absDef, lowerPolar);
  rules.add(complex::angleDef, lowerPolar);
  rules.add(complex::bitcastDef, lowerComplexBitcast);
  for (const OpDef *def : {&complex::equalDef, &complex::notEqualDef, &fir::cmpcDef})
    rules.add(*def, lowerComplexComparison);
}

} // namespace abies::lowering
