// Strings must agree in length: an argument with its dummy, a target with its pointer, and the
// items of an array constructor with each other.
#include "flang/Names.h"
#include "transforms/checks/Checks.h"

namespace abies::checks {
namespace {

using namespace hlfir;

void checkEqual(FirBuilder &b, Value string, Value length, Value expected) {
  const std::optional<int64_t> known = length ? getConstantInteger(length) : std::nullopt;
  if (length && expected && length != expected && !(known && known == getConstantInteger(expected)))
    b.call("abies_check_length", {length, expected, getName(b, string)});
}

/// The variable that an address or a descriptor is the whole of, or null.
Value findString(Value value) {
  value = stripConversions(value);
  if (const auto split = value.getDefiningOp<fir::UnboxCharOp>())
    value = split->getOperand(0);
  Operation *op = value.getDefiningOp();
  return isa<DeclareOp, DesignateOp>(op) ? op->getResult() : Value();
}

void checkDummy(FirBuilder &b, DeclareOp dummy) {
  if (!dummy.operand("dummy_scope") || dummy.operands("typeparams").empty() ||
      !isString(dummy.result()))
    return;
  b.setInsertionPointAfter(dummy);
  const Value declared = b.toIndex(dummy.operands("typeparams").front());
  const Value actual = stripConversions(dummy.operand("memref"));
  const auto split = actual.getDefiningOp<fir::UnboxCharOp>();
  const auto check = [&] {
    if (split) {
      b.call("abies_check_argument_length",
             {split->getResult(1), declared, getName(b, dummy.result())});
      return;
    }
    const unsigned kind = cast<fir::CharacterType>(getElementType(dummy.result())).getKind();
    b.call("abies_check_described_length",
           {dereference(b, actual), b.index(kind), declared, getName(b, dummy.result())});
  };
  // The elements of an array of explicit shape may be cut anew from those of its argument.
  const bool isScalar = split && getRank(dummy.result()) == 0 && split->getResult(1) != declared;
  const bool hasDescriptor = !actual.getDefiningOp() && (isBoxAddressType(actual.getType()) ||
                                                         isa<fir::BoxType>(actual.getType()));
  if (!isScalar && !hasDescriptor)
    return;
  if (dummy.has(fir::VariableFlags::Optional))
    b.branch(b.create<fir::IsPresentOp>({b.getIntegerType(1)}, {actual}).result(), check);
  else
    check();
}

void checkPointerAssignment(FirBuilder &b, fir::StoreOp store) {
  const Value box = store.operand("value");
  const auto type = dyn_cast<fir::BaseBoxType>(box.getType());
  if (!type || !type.isPointer() || !isString(box) ||
      !isa<fir::EmboxOp, fir::ReboxOp>(box.getDefiningOp()))
    return;
  const auto string = cast<fir::CharacterType>(getElementType(box));
  const Value target = findString(box.getDefiningOp()->getOperand(0));
  // A deferred length takes the target's.
  if (target && !string.hasDynamicLength())
    checkEqual(b, target, findLength(b, target), b.index(string.getLength()));
}

/// With a type in front, flang has already given each item that length.
void checkConstructorItem(FirBuilder &b, AssignOp op) {
  const auto element = op.operand("lhs").getDefiningOp<DesignateOp>();
  const auto array = element ? element.operand("memref").getDefiningOp<DeclareOp>() : DeclareOp();
  if (!array || !flang::isArrayConstructor(array.getUniqName()) || !isString(element.result()))
    return;
  const Value item = op.operand("rhs");
  checkEqual(b, item, findLength(b, item), getLength(b, element.result()));
}

/// MERGE chooses between the addresses of two strings, and takes the length of the first.
void checkMerge(FirBuilder &b, arith::SelectOp op) {
  if (!fir::isAddress(op.result().getType()) || !isString(op.result()))
    return;
  const Value first = findString(op->getOperand(1)), second = findString(op->getOperand(2));
  if (first && second)
    checkEqual(b, second, findLength(b, second), findLength(b, first));
}

} // namespace

void checkLengths(FunctionScope &scope, Operation *op) {
  FirBuilder b(scope, op);
  if (const auto variable = dyn_cast<DeclareOp>(op))
    checkDummy(b, variable);
  else if (const auto store = dyn_cast<fir::StoreOp>(op))
    checkPointerAssignment(b, store);
  else if (const auto assignment = dyn_cast<AssignOp>(op))
    checkConstructorItem(b, assignment);
  else if (const auto choice = dyn_cast<arith::SelectOp>(op))
    checkMerge(b, choice);
}

} // namespace abies::checks
