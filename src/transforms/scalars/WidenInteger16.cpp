// flang has no `**` and no NINT for INTEGER(16). It complains, and goes on with the function of a
// narrower kind. This gives them their width back. A source that narrows by itself looks the same,
// and if its values fit, as they must, it keeps its results.
//
// Loops other than a plain DO, and the starting values of reductions, have only 64 bits in flang.
#include "abies/dialects/Complex.h"
#include "abies/dialects/Math.h"
#include "abies/dialects/OpenMP.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool isWide(Type type) { return isa<IntegerType>(type) && getBitWidth(type) == 128; }

/// The INTEGER(16) that was narrowed to give this, or null.
Value findWideSource(Value value) {
  const auto conversion = value.getDefiningOp<fir::ConvertOp>();
  return conversion && isWide(conversion->getOperand(0).getType()) ? conversion->getOperand(0)
                                                                   : Value();
}

/// The conversion to INTEGER(16) that is all that uses a result, or null.
Operation *findWidening(Operation *op) {
  Operation *user = getOnlyUser(op->getResult());
  return isa<fir::ConvertOp>(user) && isWide(user->getResult().getType()) ? user : nullptr;
}

void widenIntegerPower(FunctionScope &scope, Operation *op) {
  const Value base = findWideSource(op->getOperand(0)),
              exponent = findWideSource(op->getOperand(1));
  Operation *widening = findWidening(op);
  if (!base || !exponent || !widening)
    return;
  replace(widening, {FirBuilder(scope, op).binary(math::iPowIDef, base, exponent)});
  op->erase();
}

/// A real or complex power takes an exponent of 64 bits, so a larger one goes in three digits.
void widenExponent(FunctionScope &scope, Operation *op) {
  Value exponent = findWideSource(op->getOperand(1));
  if (!exponent)
    return;
  FirBuilder b(scope, op);
  Value base = op->getOperand(0);
  const Type wide = exponent.getType(), word = b.getIntegerType(64);
  const auto raise = [&](Value power) {
    return b.create(op->getDef(), {base.getType()}, {base, b.convert(power, word)})->getResult();
  };
  const auto raiseByDigits = [&] {
    const OpDef &multiply = isa<ComplexType>(base.getType()) ? fir::mulcDef : arith::mulFDef;
    const Value radix = b.integer(wide, int64_t(1) << 43);
    Value product = raise(b.binary(arith::remSIDef, exponent, radix));
    for (int digit = 1; digit < 3; ++digit) {
      base = raise(radix);
      exponent = b.binary(arith::divSIDef, exponent, radix);
      product = b.binary(multiply, product, raise(b.binary(arith::remSIDef, exponent, radix)));
    }
    return Values{product};
  };
  const Value fits =
      b.compare(arith::CmpIPredicate::eq, b.convert(b.convert(exponent, word), wide), exponent);
  replace(op, b.choose(fits, [&] { return Values{raise(exponent)}; }, raiseByDigits));
}

void widenRounding(FunctionScope &scope, Operation *call) {
  const StringAttr callee = asCall(call).callee;
  const bool rounds = callee && (callee.getValue().starts_with("llvm.lround.i64") ||
                                 callee.getValue() == "_FortranALlroundF128");
  Operation *widening = rounds ? findWidening(call) : nullptr;
  if (!widening)
    return;
  const Value real = call->getOperand(0);
  widening->setOperand(
      0, FirBuilder(scope, call).create(math::roundDef, {real.getType()}, {real})->getResult());
  call->erase();
}

/// The lower bound of the loop whose counter this is, or null.
Value findLowerBound(Value counter) {
  if (const auto loop = counter.getDefiningOp<fir::DoLoopOp>())
    return loop.hasAttr("finalValue") && counter.getIndex() == 0 ? loop->getOperand(0) : Value();
  Operation *loop = counter.getDefiningOp() ? nullptr : counter.getParentBlock()->getParentOp();
  const uint32_t position = counter.getIndex();
  const bool counts = isa<omp::LoopNestOp>(loop) || (isa<fir::DoLoopOp>(loop) && position == 0) ||
                      (isa<fir::DoConcurrentLoopOp>(loop) && position < loop->getGroupStart(1));
  return counts ? loop->getOperand(position) : Value();
}

/// The INTEGER(16) from which a loop's counter started, or null.
Value findStart(Value counter) {
  // An array constructor adds its start to the position.
  const auto sum = counter.getDefiningOp<arith::AddIOp>();
  const Value lower =
      sum && isa<IndexType>(counter.getType()) ? sum->getOperand(0) : findLowerBound(counter);
  return lower ? findWideSource(stripWidening(lower)) : Value();
}

void widenCounter(FunctionScope &scope, Operation *widening) {
  const Value counter = widening->getOperand(0);
  if (const Value start = findStart(stripWidening(counter)))
    replace(widening, {FirBuilder(scope, widening).widenNear(counter, start)});
}

/// flang cuts the starting value of MAX, MIN and IAND to 64 bits.
void widenIdentity(Operation *reduction) {
  for (const arith::ConstantOp constant : collect<arith::ConstantOp>(reduction)) {
    const Type type = constant.result().getType();
    if (!isWide(type))
      continue;
    const auto replaceLow = [&](int64_t low, int64_t high) {
      if (constant.attr("value") == IntegerAttr::getWide(type, {low, 0}))
        constant.setAttr("value", IntegerAttr::getWide(type, {low, high}));
    };
    if (!collect<arith::MaxSIOp>(reduction).empty())
      replaceLow(0, INT64_MIN);
    else if (!collect<arith::MinSIOp>(reduction).empty())
      replaceLow(-1, INT64_MAX);
    else if (!collect<arith::AndIOp>(reduction).empty())
      replaceLow(-1, -1);
  }
}

void widenFunction(FunctionScope &scope) {
  for (Operation *op :
       collectAny<math::IPowIOp, math::FPowIOp, complex::PowiOp, fir::CallOp>(scope.function)) {
    if (isa<fir::CallOp>(op))
      widenRounding(scope, op);
    else if (isa<math::IPowIOp>(op))
      widenIntegerPower(scope, op);
    else
      widenExponent(scope, op);
  }
  for (Operation *conversion : collectAny<fir::ConvertOp>(scope.function))
    if (isWide(conversion->getResult().getType()))
      widenCounter(scope, conversion);
}

bool widenInteger16(Operation *module, const PassOptions &) {
  if (mayHold<omp::DeclareReductionOp, fir::DeclareReductionOp>(module))
    for (Operation *op : *cast<ModuleOp>(module).getBody())
      if (isa<omp::DeclareReductionOp, fir::DeclareReductionOp>(op))
        widenIdentity(op);
  return rewriteFunctions(module, [](FunctionScope &scope) { widenFunction(scope); });
}

} // namespace

constinit const Pass widenInteger16Pass = {
    .name = "widen-integer16",
    .summary = "Computes powers, NINT, loop counters and reductions of INTEGER(16) in that kind.",
    .run = widenInteger16,
};

} // namespace abies
