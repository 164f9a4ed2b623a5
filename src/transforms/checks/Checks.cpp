#include "transforms/checks/Checks.h"

#include "abies/dialects/OpenMP.h"
#include "flang/Names.h"

namespace abies::checks {

using namespace hlfir;

std::vector<Operation *> collectCheckable(Operation *function) {
  std::vector<Operation *> found;
  function->walkPreOrder([&](Operation *op) {
    found.push_back(op);
    // These must keep the form that C's pragma has.
    return !isa<omp::AtomicUpdateOp, omp::AtomicCaptureOp>(op);
  });
  return found;
}

std::string describe(Value entity) {
  Operation *op = entity.getDefiningOp();
  if (const auto variable = dyn_cast<DeclareOp>(op);
      variable && flang::isMangled(variable.getUniqName()))
    return std::string(flang::getSourceName(variable.getUniqName()));
  if (const auto part = dyn_cast<DesignateOp>(op); part && part.hasAttr("component"))
    return describe(part.operand("memref")) + "%" +
           std::string(flang::getBindingName(part.attr<StringAttr>("component").getValue()));
  if (isa<DesignateOp, ParentComponentOp, AsExprOp, AssociateOp, NoReassocOp, CopyInOp, fir::LoadOp,
          fir::ConvertOp, fir::BoxAddrOp, fir::EmboxOp, fir::ReboxOp, fir::EmboxCharOp,
          fir::UnboxCharOp>(op))
    return describe(op->getOperand(0));
  return "(expression)";
}

Value findLength(FirBuilder &b, Value string) {
  const auto type = dyn_cast<fir::CharacterType>(getElementType(string));
  const bool isBare = fir::isAddress(string.getType()) && !isBoxAddressType(string.getType()) &&
                      !isa<DeclareOp, DesignateOp, AssociateOp>(string.getDefiningOp());
  return !type || (type.hasDynamicLength() && isBare) ? Value() : getLength(b, string);
}

void checkExtent(FirBuilder &b, Value entity, size_t dimension, Value extent, Value expected) {
  const std::optional<int64_t> known = getConstantInteger(extent);
  if (extent == expected || (known && known == getConstantInteger(expected)))
    return;
  b.call("abies_check_extent",
         {extent, expected, b.index(static_cast<int64_t>(dimension) + 1), getName(b, entity)});
}

void checkShape(FirBuilder &b, Value entity, ValueRange expected) {
  if (!entity || getRank(entity) == 0 || getRank(entity) != expected.size())
    return;
  const auto check = [&] {
    const Values extents = getExtents(b, entity);
    for (size_t dimension = 0; dimension < extents.size(); ++dimension)
      checkExtent(b, entity, dimension, extents[dimension], expected[dimension]);
  };
  if (mayBeAbsent(entity))
    b.branch(b.create<fir::IsPresentOp>({b.getIntegerType(1)}, {entity}).result(), check);
  else
    check();
}

void checkDivisors(FunctionScope &scope) {
  // (last - first + step) / step. A program that writes this itself reads `step` twice.
  for (const arith::DivSIOp division : collect<arith::DivSIOp>(scope.function)) {
    const Value step = division->getOperand(1);
    const auto sum = division->getOperand(0).getDefiningOp<arith::AddIOp>();
    if (!sum || sum->getOperand(1) != step || !sum->getOperand(0).getDefiningOp<arith::SubIOp>() ||
        getConstantInteger(step).value_or(0) != 0)
      continue;
    FirBuilder(scope, division).call("abies_check_step", {step});
  }
}

} // namespace abies::checks
