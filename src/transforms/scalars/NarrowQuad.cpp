// flang widens the arguments of REAL(10) intrinsics to f128. Where that is a function's only use of
// f128, this computes them in f80.
#include "abies/dialects/Complex.h"
#include "abies/dialects/Math.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool hasKind(Type type, FloatKind kind) {
  const auto real = dyn_cast<FloatType>(isa<ComplexType>(type) ? type.typeParams()[0] : type);
  return real && real.getKind() == kind;
}

bool isIntrinsic(Operation *op) {
  const auto call = dyn_cast<fir::CallOp>(op);
  if (call)
    return call.getCallee() && call.getCallee().getValue().ends_with("F128") &&
           call.getCallee().getValue().starts_with("_FortranA");
  return op->getInfo().dialect == &math::dialect || op->getInfo().dialect == &complex::dialect;
}

void narrowQuadIntrinsics(FunctionScope &scope) {
  std::vector<Value> quads;
  bool areAllWidened = true;
  scope.function->walk([&](Operation *op) {
    const auto isQuad = [](const Use &use) {
      return hasKind(use.get().getType(), FloatKind::F128);
    };
    const bool takesQuad = std::ranges::any_of(op->getUses(), isQuad);
    areAllWidened &= !takesQuad || isa<fir::ConvertOp>(op) || isIntrinsic(op);
    for (const Value result : op->getResults()) {
      if (!hasKind(result.getType(), FloatKind::F128))
        continue;
      quads.push_back(result);
      areAllWidened &= isa<fir::ConvertOp>(op)
                           ? hasKind(op->getOperand(0).getType(), FloatKind::F80)
                           : takesQuad;
    }
  });
  const Type extended = FloatType::get(scope.function->getContext(), FloatKind::F80);
  for (const Value quad : areAllWidened ? quads : std::vector<Value>())
    quad.setType(isa<ComplexType>(quad.getType()) ? ComplexType::get(extended) : extended);
}

} // namespace

constinit const Pass narrowQuadPass = {
    .name = "narrow-quad-intrinsics",
    .summary = "Computes the intrinsics of REAL(10) in that kind, not in REAL(16).",
    .run = runOnFunctions<narrowQuadIntrinsics>,
};

} // namespace abies
