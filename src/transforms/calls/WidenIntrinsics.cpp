// flang has no `**` and no NINT for INTEGER(16). It complains, and goes on with the function of a
// narrower kind. This gives them their width back. A source that narrows by itself looks the same,
// and if its values fit, as they must, it keeps its results.
//
// flang also counts the index of an implied DO in 64 bits.
#include "abies/dialects/Complex.h"
#include "abies/dialects/Math.h"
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

/// The INTEGER(16) from which a loop's index started, or null.
Value findStart(Value index) {
  while (index.getDefiningOp<fir::ConvertOp>() && !findWideSource(index))
    index = index.getDefiningOp()->getOperand(0);
  Operation *op = index.getDefiningOp();
  const auto loop = dyn_cast<fir::DoLoopOp>(op ? op : index.getParentBlock()->getParentOp());
  if (loop && (op ? index == loop->getResult(0) && loop.hasAttr("finalValue")
                  : index == loop.getInductionVar()))
    return findStart(loop.operand("lowerBound"));
  if (isa<arith::AddIOp>(op) && isa<IndexType>(index.getType()))
    return findStart(op->getOperand(0));
  return findWideSource(index);
}

/// The index has the right low bits, and is near its start.
void widenIndex(FunctionScope &scope, Operation *widening) {
  const Value narrow = widening->getOperand(0), counter = stripWidening(narrow);
  const Type wide = widening->getResult().getType();
  const Value start =
      isa<IndexType>(counter.getType()) && !findWideSource(counter) ? findStart(counter) : Value();
  if (!start)
    return;
  FirBuilder b(scope, widening);
  const Value distance = b.binary(arith::subIDef, b.convert(narrow, wide), start);
  const Value near = b.convert(b.convert(distance, b.getIntegerType(64)), wide);
  replace(widening, {b.binary(arith::addIDef, start, near)});
}

void widenIntrinsics(FunctionScope &scope) {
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
      widenIndex(scope, conversion);
}

} // namespace

constinit const Pass widenIntrinsicsPass = {
    .name = "widen-intrinsics",
    .summary = "Computes powers, NINT and implied DO loops of INTEGER(16) in that kind.",
    .run = runOnFunctions<widenIntrinsics>,
};

} // namespace abies
