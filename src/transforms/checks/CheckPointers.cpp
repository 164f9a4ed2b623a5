// -fcheck=pointer: a pointer must be associated, and an allocatable allocated, where its data is
// used or passed on.
//
// flang reads such a descriptor for many other reasons, and under tests of its own. So each check
// stands just before the operation that needs the data.
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/checks/Checks.h"

namespace abies {
namespace {

using namespace hlfir;

/// The descriptor of a pointer or an allocatable that a value is a view of, or null.
Value findDescriptor(Value value) {
  Operation *op = value.getDefiningOp();
  while (isa<fir::ConvertOp, fir::BoxAddrOp, fir::ReboxOp, fir::EmboxOp, fir::EmboxCharOp>(op))
    op = op->getOperand(0).getDefiningOp();
  const bool isLoaded = isa<fir::LoadOp>(op) && isBoxAddressType(op->getOperand(0).getType());
  if (!isLoaded || !isa<DeclareOp, DesignateOp>(op->getOperand(0).getDefiningOp()))
    return {};
  // A Cray pointer may be zero on purpose.
  const auto variable = op->getOperand(0).getDefiningOp<DeclareOp>();
  if (variable && variable.has(fir::VariableFlags::CrayPointee))
    return {};
  const auto box = cast<fir::BaseBoxType>(op->getResult().getType());
  return box.isPointer() || box.isAllocatable() ? op->getResult() : Value();
}

void checkDescriptor(FirBuilder &b, Value box) {
  const bool isPointer = cast<fir::BaseBoxType>(box.getType()).isPointer();
  const Type address = cast<fir::BaseBoxType>(box.getType()).getElementType();
  b.call(isPointer ? "abies_check_associated" : "abies_check_allocated",
         {b.create<fir::BoxAddrOp>({address}, {box}).result(), checks::getName(b, box)});
}

/// The operands whose data an operation needs.
ValueRange getUsedOperands(Operation *op) {
  const ValueRange all = op->getOperands();
  if (isa<DesignateOp, ParentComponentOp, AsExprOp, fir::LoadOp>(op))
    return all.slice(0, 1);
  if (const auto copy = dyn_cast<CopyInOp>(op))
    return all.slice(0, copy.operand("var_is_present") ? 0 : 1);
  if (isa<AssignOp>(op))
    return all;
  if (const auto dispatch = dyn_cast<fir::DispatchOp>(op))
    return dispatch.operands("args");
  if (isa<fir::CallOp>(op))
    return flang::isLibraryCall(op) ? ValueRange() : all;
  if (isa<ConcatOp, CmpCharOp, CharTrimOp, DotProductOp, MatmulOp>(op))
    return all;
  const bool readsArray = isa<SumOp, ProductOp, MaxvalOp, MinvalOp, MaxlocOp, MinlocOp, AllOp,
                              AnyOp, CountOp, TransposeOp, CShiftOp, EOShiftOp, ReshapeOp>(op);
  return all.slice(0, readsArray ? 1 : 0);
}

/// The check of an operand of an array expression precedes the expression, which may have no
/// elements, and takes its shape from that operand.
Operation *findPlace(Operation *user, Value box) {
  Operation *place = user;
  while (isa<ElementalOp>(place->getParentOp()) && isDefinedOutside(box, place->getParentOp()))
    place = place->getParentOp();
  return place;
}

void checkPointers(FunctionScope &scope) {
  HashSet<std::pair<Value, const Block *>> checked;
  for (Operation *op : checks::collectCheckable(scope.function)) {
    for (const Value operand : getUsedOperands(op)) {
      const Value box = findDescriptor(operand);
      Operation *place = box ? findPlace(op, box) : nullptr;
      if (!place || !checked.insert({box, place->getBlock()}).second)
        continue;
      FirBuilder b(scope, place);
      checkDescriptor(b, box);
    }
    // A scalar gives an allocatable array no shape.
    if (const auto assignment = dyn_cast<AssignOp>(op);
        assignment && assignment.hasAttr("realloc") && getRank(assignment.operand("rhs")) == 0 &&
        getRank(assignment.operand("lhs")) != 0) {
      FirBuilder b(scope, op);
      checkDescriptor(b, b.load(assignment.operand("lhs")));
    }
  }
}

} // namespace

constinit const Pass checkPointersPass = {
    .name = "check-pointers",
    .summary = "Checks at run time that what is used is allocated or associated.",
    .run = runOnFunctions<checkPointers>,
};

} // namespace abies
