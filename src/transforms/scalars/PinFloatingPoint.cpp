// Keeps arithmetic on its side of each change or query of the floating-point flags and modes.
//
// C compilers move and fold arithmetic as if it had no effects. They keep volatile accesses in
// order with calls, though. So in a procedure that looks at the environment, each expression takes
// an operand from a volatile variable and leaves its value in one, and no callee may be inlined.
#include "abies/dialects/Math.h"
#include "analysis/Effects.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool isReal(Type type) { return isa<FloatType, ComplexType>(type); }

/// Whether it may raise a flag or depend on a mode.
bool isArithmetic(Operation *op) {
  if (!op || op->getResults().size() != 1 || op->getOperands().empty() || !isComputation(op) ||
      isa<arith::SelectOp, arith::BitcastOp, arith::NegFOp, math::AbsFOp, math::CopySignOp,
          llvm::IsFPClassOp, fir::InsertValueOp, fir::ExtractValueOp, fir::NoReassocOp,
          hlfir::NoReassocOp>(op))
    return false;
  return isReal(op->getResult().getType()) || isReal(op->getOperand(0).getType());
}

Value pin(FirBuilder &b, Value value) {
  const Type type = value.getType();
  const auto complex = dyn_cast<ComplexType>(type);
  const auto real = dyn_cast<FloatType>(complex ? complex.getElementType() : type);
  if (real) {
    const std::string name =
        (complex ? "abies_pin_complex_f" : "abies_pin_f") + std::to_string(real.getWidth());
    return real.getWidth() < 32 ? value : b.call(name, {value});
  }
  if (!isSignlessOrIndex(type))
    return value;
  const unsigned width = std::max(getBitWidth(type), 32U);
  const Value wide = b.convert(value, b.getIntegerType(width));
  return b.convert(b.call("abies_pin_i" + std::to_string(width), {wide}), type);
}

void pinFloatingPoint(FunctionScope &scope) {
  if (!flang::observesFloatingPointEnvironment(scope.function))
    return;
  std::vector<Operation *> ops;
  scope.function->walk([&](Operation *op) {
    if (isArithmetic(op) || isa<hlfir::SumOp, hlfir::ProductOp, hlfir::DotProductOp>(op))
      ops.push_back(op);
    else if (const auto call = dyn_cast<fir::CallOp>(op); call && !flang::isLibraryCall(call))
      call.setAttr("inline_attr",
                   fir::FortranInlineAttr::get(op->getContext(), fir::InlineFlags::NoInline));
  });
  const HashSet<Operation *> pinned(ops.begin(), ops.end());
  for (Operation *op : ops) {
    FirBuilder b(scope, op);
    const auto followsArithmetic = [&](const Use &use) {
      return pinned.contains(use.get().getDefiningOp());
    };
    if (std::ranges::none_of(op->getUses(), followsArithmetic))
      op->setOperand(0, pin(b, op->getOperand(0)));
    const Value result = op->getResult();
    SmallVector<Use *> exits;
    for (Use *use : result.getUses())
      if (!pinned.contains(use->getOwner()))
        exits.push_back(use);
    b.setInsertionPointAfter(op);
    const Value copy = exits.empty() ? result : pin(b, result);
    for (Use *use : exits)
      use->set(copy);
  }
}

} // namespace

constinit const Pass pinFloatingPointPass = {
    .name = "pin-floating-point",
    .summary = "Keeps arithmetic in order with changes and queries of the IEEE flags and modes.",
    .run = runOnFunctions<pinFloatingPoint>,
};

} // namespace abies
