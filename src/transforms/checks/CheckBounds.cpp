// -fcheck=bounds: subscripts, sections and substrings here, and shapes and lengths beside this.
//
// flang reaches an operand of an array expression by a subscript that it makes from the index of an
// elemental or of a loop. Comparing the operand's extent with the loop's, once, covers all of
// those.
#include "transforms/Passes.h"
#include "transforms/checks/Checks.h"

namespace abies {
namespace checks {
namespace {

using namespace hlfir;

/// An elemental or a loop that flang made, and its extent along one of its indices.
struct Sweep {
  Operation *op = nullptr;
  Value extent = {};
};

/// A subscript from the source is converted from an integer kind, so it matches none.
Sweep findSweep(FunctionScope &scope, Value subscript) {
  if (const auto shifted = subscript.getDefiningOp<arith::AddIOp>())
    subscript = shifted->getOperand(0);
  if (subscript.getDefiningOp() || !isa<IndexType>(subscript.getType()))
    return {};
  Operation *op = subscript.getParentBlock()->getParentOp();
  if (const auto loop = dyn_cast<fir::DoLoopOp>(op)) {
    const bool isWhole = loop->getResults().empty() &&
                         getConstantInteger(loop.operand("lowerBound")) == 1 &&
                         getConstantInteger(loop.operand("step")) == 1;
    return isWhole ? Sweep{op, loop.operand("upperBound")} : Sweep();
  }
  if (!isa<ElementalOp, ElementalAddrOp>(op))
    return {};
  FirBuilder b(scope, op);
  return {op, getShapeExtents(b, op->getOperand(0))[subscript.getIndex()]};
}

/// Checks an element of an operand if a sweep gives all its subscripts.
bool checkOperand(FunctionScope &scope, Operation *element, ValueRange subscripts) {
  SmallVector<Sweep> sweeps;
  for (const Value subscript : subscripts)
    if (const Sweep sweep = findSweep(scope, subscript); sweep.op)
      sweeps.push_back(sweep);
  if (sweeps.empty() || sweeps.size() != subscripts.size())
    return false;

  // An optional operand is read under a test of its presence, where its check must stay.
  const Value array = element->getOperand(0);
  Operation *outermost = sweeps.back().op;
  const bool isUnconditional = element->getParentOp() == sweeps.front().op &&
                               isDefinedOutside(array, outermost) &&
                               std::ranges::all_of(sweeps, [&](const Sweep &sweep) {
                                 return isDefinedOutside(sweep.extent, outermost);
                               });
  FirBuilder b(scope, isUnconditional ? outermost : element);
  const Values extents = getExtents(b, array);
  for (size_t dimension = 0; dimension < extents.size(); ++dimension)
    checkExtent(b, array, dimension, extents[dimension], sweeps[dimension].extent);
  return true;
}

bool isKnownInside(Value subscript, Value lower, Value extent) {
  const std::optional<int64_t> at = getConstantInteger(subscript),
                               first = getConstantInteger(lower),
                               count = getConstantInteger(extent);
  return at && first && count && *at >= *first && *at - *first < *count;
}

void checkArraySubscripts(FirBuilder &b, DesignateOp op) {
  const Value shape = op.operand("component_shape"), array = op.operand("memref");
  if (op.hasAttr("component") && !shape)
    return;
  const Values extents = shape ? getShapeExtents(b, shape) : getExtents(b, array);
  const Values lowers = shape ? getShapeLowerBounds(shape) : getLowerBounds(b, array);
  const std::vector<Subscript> subscripts = op.getSubscripts();
  for (size_t index = 0; index < subscripts.size(); ++index) {
    const Subscript &given = subscripts[index];
    const Value lower = lowers.empty() ? b.index(1) : lowers[index];
    if (!given.isTriplet() && isKnownInside(given.first, lower, extents[index]))
      continue;
    const Value dimension = b.index(static_cast<int64_t>(index) + 1);
    const Value name = getName(b, op.result());
    if (given.isTriplet())
      b.call("abies_check_section",
             {given.first, given.last, given.step, lower, extents[index], dimension, name});
    else
      b.call("abies_check_subscript", {given.first, lower, extents[index], dimension, name});
  }
}

/// The length of the string that a substring is part of, or null if nothing tells it.
Value findParentLength(FirBuilder &b, DesignateOp op) {
  const Value parent = op.operand("memref");
  if (const auto component = op.attr<StringAttr>("component")) {
    const auto record = cast<fir::RecordType>(getElementType(parent));
    const Type type =
        fir::unwrapSequence(record.getFieldType(record.findField(component.getValue())));
    return b.index(cast<fir::CharacterType>(type).getLength());
  }
  return findLength(b, parent);
}

} // namespace

void checkSubscripts(FunctionScope &scope, Operation *op) {
  if (const auto element = dyn_cast<ApplyOp>(op))
    checkOperand(scope, op, element.operands("indices"));
  const auto part = dyn_cast<DesignateOp>(op);
  if (!part)
    return;
  FirBuilder b(scope, op);
  const ValueRange subscripts = part.operands("indices"), range = part.operands("substring");
  const bool isElement = !part.hasAttr("component") && getRank(part.result()) == 0;
  if (!subscripts.empty() && !(isElement && checkOperand(scope, op, subscripts)))
    checkArraySubscripts(b, part);
  if (const Value length = range.empty() ? Value() : findParentLength(b, part))
    b.call("abies_check_substring", {range[0], range[1], length, getName(b, part.result())});
}

} // namespace checks

namespace {

void checkBounds(FunctionScope &scope) {
  checks::checkDivisors(scope);
  for (Operation *op : checks::collectCheckable(scope.function)) {
    checks::checkSubscripts(scope, op);
    checks::checkShapes(scope, op);
    checks::checkLengths(scope, op);
  }
}

} // namespace

constinit const Pass checkBoundsPass = {
    .name = "check-bounds",
    .summary = "Checks subscripts, substrings, shapes and lengths at run time.",
    .run = runOnFunctions<checkBounds>,
};

} // namespace abies
