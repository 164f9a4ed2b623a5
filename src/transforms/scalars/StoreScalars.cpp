// Turns assignments of scalar numbers into stores, so that later passes see one form of them.
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

void storeScalars(FunctionScope &scope) {
  for (const hlfir::AssignOp op : collect<hlfir::AssignOp>(scope.function)) {
    const Value to = op.operand("lhs"), from = op.operand("rhs");
    const Type stored = fir::getPointeeType(to.getType());
    if (!stored || !hlfir::isTrivial(stored) || !hlfir::holdsNumbers(from) ||
        hlfir::getRank(from) != 0 || hlfir::isExpression(from))
      continue;
    FirBuilder b(scope, op);
    b.store(hlfir::loadIfScalar(b, from), to);
    op->erase();
  }
}

} // namespace

constinit const Pass storeScalarsPass = {
    .name = "store-scalars",
    .summary = "Turns HLFIR's assignments of scalar numbers into stores.",
    .run = runOnFunctions<storeScalars>,
};

} // namespace abies
