// Turns an array assignment into loops that store each element as they compute it, or has a
// function build its result in the left side. Either way no temporary is needed.
//
// The loops are built first and then tested for dependence, and are erased again if they are
// unsafe.
#include "transforms/Passes.h"
#include "transforms/arrays/AssignmentOrder.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

using namespace hlfir;

/// Whether an expression is made only for this assignment, and could as well be made there.
bool canEvaluateAt(Operation *producer, AssignOp assignment) {
  if (producer->getBlock() != assignment->getBlock())
    return false;
  for (Operation *user : getUsers(producer->getResult()))
    if (user != assignment && (!isa<DestroyOp>(user) || cast<DestroyOp>(user).hasAttr("finalize")))
      return false;
  return !Effects(producer).conflictsWith(Effects(producer->getNext(), assignment));
}

class InPlaceAssignment {
public:
  InPlaceAssignment(FunctionScope &scope, AssignOp op)
      : scope(scope), op(op), b(scope, op), source(op.operand("rhs")) {}

  void run();

private:
  bool isSuitable() const;
  bool keepsShape(Value variable) const;
  Value openTarget();
  void closeTarget();
  SmallVector<Operation *> buildLoops(Value target, Value &element);
  void assignByLoops();
  bool fillFlat();
  void evaluateInTarget(EvaluateInMemoryOp evaluation);

  FunctionScope &scope;
  AssignOp op;
  FirBuilder b;
  Value source;
  /// Null unless the right side's elements are computed in the loops.
  ElementalOp elemental;
  /// For a left side that may need new storage: that storage, and its bounds and extents in pairs.
  Value storage;
  SmallVector<Value> bounds;
};

bool InPlaceAssignment::isSuitable() const {
  const Value to = op.operand("lhs");
  if (getRank(to) == 0 || isPolymorphic(to) || fir::isVolatile(to.getType()) ||
      (getRank(source) != 0 && getRank(source) != getRank(to)))
    return false;
  if (holdsNumbers(to))
    return holdsNumbers(source);
  return !op.hasAttr("realloc") && scope.types.describe(to.getType()).isPlain();
}

/// Whether the right side has the allocatable's own extents, as in `a = a + 1`.
bool InPlaceAssignment::keepsShape(Value variable) const {
  Operation *shape = elemental ? elemental.operand("shape").getDefiningOp() : nullptr;
  if (!isa<fir::ShapeOp>(shape))
    return getRank(source) == 0;
  const Access descriptor(variable, true, false, false);
  for (const Use &use : shape->getUses()) {
    const auto inquiry = use.get().getDefiningOp<fir::BoxDimsOp>();
    const auto load = inquiry ? inquiry.operand("val").getDefiningOp<fir::LoadOp>() : fir::LoadOp();
    if (!load || use.get().getIndex() != 1 || load.operand("memref") != variable ||
        getConstantInteger(inquiry.operand("dim")) != use.getOperandIndex() ||
        load->getBlock() != op->getBlock() || Effects(load, op).mayWrite(descriptor))
      return false;
  }
  return true;
}

/// The variable to compute in. An allocatable of another shape keeps its old storage until
/// closeTarget, since the right side may read it.
Value InPlaceAssignment::openTarget() {
  const Value to = op.operand("lhs");
  if (!op.hasAttr("realloc") || keepsShape(to))
    return dereference(b, to);
  const Values extents = getExtents(b, source), lowers = getLowerBounds(b, source);
  bounds = {to};
  for (size_t dimension = 0; dimension < extents.size(); ++dimension)
    bounds.insert(bounds.end(),
                  {lowers.empty() ? b.index(1) : lowers[dimension], extents[dimension]});
  storage = b.call("abies_storage_for", bounds);
  const Type address = fir::ReferenceType::get(getFortranElementOrSequenceType(to.getType()));
  return declare(b, b.convert(storage, address), b.shape(extents));
}

void InPlaceAssignment::closeTarget() {
  if (!storage)
    return;
  bounds.insert(bounds.begin() + 1, storage);
  b.call("abies_adopt", bounds);
}

SmallVector<Operation *> InPlaceAssignment::buildLoops(Value target, Value &element) {
  Values extents = getExtents(b, target), indices;
  if (getRank(source) != 0) {
    const Values others = getExtents(b, source);
    for (size_t dimension = 0; dimension < extents.size(); ++dimension)
      if (getConstantInteger(others[dimension]) && !getConstantInteger(extents[dimension]))
        extents[dimension] = others[dimension];
  }
  const Value scalar = loadIfScalar(b, source);
  const SmallVector<Operation *> loops = b.openLoops(extents, indices);
  const Value value = elemental ? inlineElement(b, elemental, indices)
                                : loadIfScalar(b, getElement(b, scalar, indices));
  element = getElement(b, target, indices);
  if (holdsNumbers(target))
    b.store(value, element);
  else
    b.create<AssignOp>({}, {value, element}, {{}, {}, b.flag(true)});
  if (elemental)
    destroyElement(b, elemental, value);
  b.setInsertionPointAfter(loops.front());
  return loops;
}

void InPlaceAssignment::assignByLoops() {
  const Value to = op.operand("lhs");
  Value element;
  SmallVector<Operation *> loops = buildLoops(dereference(b, to), element);
  const Effects effects(loops.front());
  const auto directions =
      effects.isImpure() ? std::nullopt : findSafeDirections(loops, effects, {element});
  const bool isWanted = directions && scope.allows("assign an array in place", op);
  if (!isWanted || (op.hasAttr("realloc") && !keepsShape(to))) {
    loops.front()->erase();
    if (!isWanted)
      return;
    loops = buildLoops(openTarget(), element);
    closeTarget();
  }
  const bool isUnordered = std::ranges::count(*directions, Direction::Any) == std::ssize(loops);
  for (size_t depth = 0; depth < loops.size(); ++depth) {
    Operation *loop = loops[depth];
    loop->setAttr("unordered", b.flag(isUnordered));
    if ((*directions)[depth] != Direction::Backward)
      continue;
    const Value first = loop->getOperand(0);
    loop->setOperand(0, loop->getOperand(1));
    loop->setOperand(1, first);
    loop->setOperand(2, FirBuilder(scope, loop).index(-1));
  }
  op->erase();
  if (elemental)
    eraseExpression(elemental);
}

/// An allocatable is packed, so one loop gives all its elements one number, whatever its rank.
bool InPlaceAssignment::fillFlat() {
  const auto box = dyn_cast<fir::BaseBoxType>(fir::unwrapAddress(op.operand("lhs").getType()));
  if (!box || !box.isAllocatable() || box.getRank() < 2 || !isTrivial(source.getType()) ||
      !scope.allows("fill an array by one loop", op))
    return false;
  const Value array = dereference(b, op.operand("lhs"));
  Value size = b.index(1);
  for (const Value extent : getExtents(b, array))
    size = b.mul(size, extent);
  const Type flat = fir::ReferenceType::get(
      fir::SequenceType::get({fir::SequenceType::kUnknownExtent}, getElementType(array)));
  Value element;
  const Value elements = declare(b, b.convert(getAddress(b, array), flat), b.shape({size}));
  buildLoops(elements, element).front()->setAttr("unordered", b.flag(true));
  op->erase();
  return true;
}

void InPlaceAssignment::evaluateInTarget(EvaluateInMemoryOp evaluation) {
  const Value to = op.operand("lhs");
  const Effects effects(evaluation);
  const Access whole(to, true, true, true);
  if (effects.mayRead(whole) || effects.mayWrite(whole) ||
      !scope.allows("build a result in place", op))
    return;
  const Value memory = getAddress(b, openTarget());
  evaluation.getMemory().replaceAllUsesWith(b.convert(memory, evaluation.getMemory().getType()));
  for (Operation *inner : *evaluation.region("body").front())
    if (!inner->has(Trait::Terminator))
      inner->moveBefore(op);
  closeTarget();
  op->erase();
  eraseExpression(evaluation);
}

void InPlaceAssignment::run() {
  if (!isSuitable() || fillFlat())
    return;
  Operation *producer = source.getDefiningOp();
  if (isa<ElementalOp, EvaluateInMemoryOp>(producer))
    for (Operation *user : getUsers(source))
      answerInquiry(b, user, source);
  const Value to = op.operand("lhs");
  if (const auto evaluation = dyn_cast<EvaluateInMemoryOp>(producer);
      evaluation && getRank(source)) {
    if (holdsNumbers(to) && getElementType(to) == getElementType(source) &&
        (op.hasAttr("realloc") || (isContiguous(to) && !isBoxAddressType(to.getType()))) &&
        canEvaluateAt(evaluation, op))
      evaluateInTarget(evaluation);
    return;
  }
  if (isa<ElementalOp>(producer)) {
    if (cast<ElementalOp>(producer).isOrdered() || !canEvaluateAt(producer, op))
      return;
    elemental = cast<ElementalOp>(producer);
  } else if (isExpression(source) && getRank(source) != 0) {
    // Once it has a buffer, that is moved or copied.
    return;
  }
  source = dereference(b, source);
  assignByLoops();
}

void assignInPlace(FunctionScope &scope) {
  for (const AssignOp op : collect<AssignOp>(scope.function))
    if (isLive(op))
      InPlaceAssignment(scope, op).run();
}

} // namespace

constinit const Pass assignInPlacePass = {
    .name = "assign-in-place",
    .summary = "Turns array assignments into loops where no temporary is needed.",
    .run = runOnFunctions<assignInPlace>,
};

} // namespace abies
