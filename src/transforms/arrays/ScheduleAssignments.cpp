// Turns WHERE, FORALL, defined assignment and assignment through vector subscripts into loops.
//
// The plain form is one loop nest for each assignment, which evaluates the masks and bounds again
// and stores each element as it is computed. Two things make that wrong, and each is mended by
// saving values in a nest of their own first:
//   - an assignment of the construct changes what a mask or a bound reads;
//   - an assignment changes what its own later iterations read.
// A WHERE construct whose statements only ever meet at the same element gets a single nest.
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/arrays/AssignmentOrder.h"
#include "transforms/arrays/RegionEvaluator.h"
#include "transforms/arrays/SavedValues.h"
#include "transforms/loops/Counters.h"

#include <deque>

namespace abies {
namespace {

using namespace hlfir;
using Contents = SavedValues::Contents;

bool isConstruct(Operation *op) {
  return isa<ForallOp, ForallMaskOp, WhereOp, ElseWhereOp, RegionAssignOp>(op);
}

Block *getBody(Operation *construct) { return construct->getRegions().back().front(); }

/// The regions that give a construct's mask or bounds.
SmallVector<Region *, 3> getControls(Operation *construct) {
  SmallVector<Region *, 3> controls;
  for (Region &region : construct->getRegions())
    if (&region != &construct->getRegions().back() && !region.empty())
      controls.push_back(&region);
  return controls;
}

Effects getEffects(Region &region) {
  Effects effects;
  for (Operation *op : *region.front())
    effects.add(op);
  return effects;
}

/// The variable, or one element of it, that an assignment's left side gives.
Value getTarget(RegionAssignOp op) {
  Operation *exit = op.region("lhs_region").front()->back();
  return isa<YieldOp>(exit) ? exit->getOperand(0) : cast<ElementalAddrOp>(exit).getElementEntity();
}

bool hasVectorSubscripts(RegionAssignOp op) { return !getYield(op.region("lhs_region")); }

Block *getDefinedAssignment(RegionAssignOp op) {
  return op.region("user_defined_assignment").front();
}

/// What all the assignments inside a construct may write.
Effects getWrites(Operation *construct) {
  Effects writes;
  for (const RegionAssignOp op : collect<RegionAssignOp>(construct)) {
    writes.add(Access(getTarget(op), false, true, true));
    if (Block *defined = getDefinedAssignment(op);
        defined && Effects(defined->front(), nullptr).isImpure())
      writes.add(op);
  }
  return writes;
}

/// Whether evaluating a region again, after those writes, could give something else or be seen.
bool isDisturbed(Region &region, const Effects &writes, bool readsEntity) {
  Effects effects = getEffects(region);
  if (const YieldOp yield = getYield(region);
      yield && readsEntity && isVariable(yield.operand("entity")))
    effects.add(Access(yield.operand("entity"), true, false, true));
  return effects.isImpure() || writes.mayDisturb(effects);
}

/// One of the constructs around an assignment.
struct Level {
  Operation *op;
  /// For the mask of a WHERE, under one of its ELSEWHERE parts.
  bool isNegated = false;

  bool isElementwise() const { return isa<WhereOp, ElseWhereOp>(op); }
  Region &getMask() const { return op->getRegion(0); }
};

class Scheduler {
public:
  Scheduler(FunctionScope &scope, Operation *root)
      : root(root), b(scope, root), start(b.index(0).getDefiningOp()) {}

  void run();

private:
  /// What a nest does at its innermost level.
  struct Task {
    /// The regions whose elements it needs. They are evaluated outside the loops over elements.
    SmallVector<Region *, 2> regions;
    /// Whether it is done for each element, rather than once with the whole entities.
    bool isElementwise;
    FunctionRef<void(RegionEvaluator &, ValueRange indices)> act;
    /// Where the extents come from if no WHERE gives them.
    Region *shaper = nullptr;
  };

  void schedule(Operation *op);
  void scheduleBody(Block *body);
  void saveControl(Operation *construct, Region &region);
  void scheduleAssignment(RegionAssignOp op);
  bool assignDirectly(RegionAssignOp op);
  void assignInTwoSteps(RegionAssignOp op);
  void assign(RegionAssignOp op, Value value, Value target);
  void callDefinedAssignment(Block *routine, Value value, Value target);
  Task makeTask(RegionAssignOp op, SmallVector<Region *, 2> regions,
                FunctionRef<void(RegionEvaluator &, ValueRange)> act) const;

  bool fuseWhere();
  void evaluateAll(RegionEvaluator &evaluator, Operation *op);
  void emitWhere(RegionEvaluator &evaluator, Operation *where, ValueRange indices);

  void emitNest(const Task &task);
  void emitLevel(RegionEvaluator &evaluator, size_t depth, const Task &task);
  void emitElements(RegionEvaluator &evaluator, size_t depth, const Task &task);
  void emitUnderMasks(RegionEvaluator &evaluator, size_t depth, const Task &task,
                      ValueRange indices);
  Values getExtents(RegionEvaluator &evaluator, Region &shaper, size_t rank);
  Value getScalar(RegionEvaluator &evaluator, Region &region);
  Value get(RegionEvaluator &evaluator, Region &region, ValueRange indices);

  SavedValues *findSaved(const Region &region) const;
  SavedValues &makeList(Contents contents) { return lists.emplace_back(contents, start); }
  void eraseSince(Operation *mark);

  Operation *root;
  FirBuilder b;
  /// Marks the start of all that is emitted.
  Operation *start;
  std::vector<Level> levels;
  std::deque<SavedValues> lists;
  /// The values of regions, and the extents of those that shape the loops over elements.
  std::vector<std::pair<const Region *, SavedValues *>> saved, savedExtents;
  /// The list that the next nest puts its extents in, or null.
  SavedValues *extentsToSave = nullptr;
  /// What the newest nest is made of.
  SmallVector<Operation *> loops;
  /// The indices of FORALLs, in all the nests.
  std::vector<Value> counters;
};

SavedValues *Scheduler::findSaved(const Region &region) const {
  const auto found = std::ranges::find(saved, &region, &decltype(saved)::value_type::first);
  return found == saved.end() ? nullptr : found->second;
}

void Scheduler::eraseSince(Operation *mark) {
  while (root->getPrevious() != mark)
    root->getPrevious()->erase();
}

void Scheduler::run() {
  // An index is read far more often than it is passed, and as a value it can be analysed.
  for (const ForallIndexOp variable : collect<ForallIndexOp>(root)) {
    for (Operation *user : getUsers(variable.result()))
      if (isa<fir::LoadOp>(user))
        replace(user, {variable.operand("index")});
    if (variable.result().isUnused())
      variable->erase();
  }
  if (!fuseWhere())
    schedule(root);
  for (const SavedValues &list : lists)
    list.destroy(b);
  root->erase();
  for (const Value counter : counters)
    if (isLive(counter.getDefiningOp()))
      widenUses(b.scope, counter);
}

//===-- The order of the nests ------------------------------------------------------------------//

void Scheduler::schedule(Operation *op) {
  if (const auto assignment = dyn_cast<RegionAssignOp>(op))
    return scheduleAssignment(assignment);
  const std::vector<RegionAssignOp> assignments = collect<RegionAssignOp>(op);
  // With one assignment in all, the masks and bounds may be tested along with it.
  if (op == root && assignments.size() == 1) {
    for (Operation *outer = assignments[0]->getParentOp(), *inner = nullptr; inner != root;
         inner = std::exchange(outer, outer->getParentOp()))
      if (!getControls(outer).empty())
        levels.insert(levels.begin(), {outer, isa<ElseWhereOp>(inner)});
    const bool isDone = assignDirectly(assignments[0]);
    levels.clear();
    if (isDone)
      return;
  }
  const Effects writes = getWrites(root);
  for (Region *control : getControls(op)) {
    const bool isCostly = assignments.size() > 1 && !collect<ExactlyOnceOp>(op).empty() &&
                          isa<WhereOp, ElseWhereOp>(op);
    if (isCostly || isDisturbed(*control, writes, true))
      saveControl(op, *control);
  }
  const bool addsLevel = !getControls(op).empty();
  if (addsLevel)
    levels.push_back({op});
  scheduleBody(getBody(op));
  if (addsLevel)
    levels.pop_back();
}

void Scheduler::scheduleBody(Block *body) {
  for (Operation *op : *body) {
    if (isa<ElseWhereOp>(op))
      levels.back().isNegated = true;
    if (isConstruct(op))
      schedule(op);
  }
}

void Scheduler::saveControl(Operation *construct, Region &region) {
  SavedValues &list = makeList(Contents::Values);
  const bool isMask = Level{construct}.isElementwise();
  const auto push = [&](RegionEvaluator &evaluator, ValueRange indices) {
    list.push(b, get(evaluator, region, indices));
  };
  const bool isOutermostMask = isMask && std::ranges::none_of(levels, &Level::isElementwise);
  SavedValues *extents = extentsToSave = isOutermostMask ? &makeList(Contents::Values) : nullptr;
  emitNest({{&region}, isMask, push, &region});
  saved.emplace_back(&region, &list);
  if (extents)
    savedExtents.emplace_back(&region, extents);
}

void Scheduler::scheduleAssignment(RegionAssignOp op) {
  if (!assignDirectly(op))
    assignInTwoSteps(op);
}

Scheduler::Task Scheduler::makeTask(RegionAssignOp op, SmallVector<Region *, 2> regions,
                                    FunctionRef<void(RegionEvaluator &, ValueRange)> act) const {
  Block *defined = getDefinedAssignment(op);
  const bool isElemental =
      defined && getRank(defined->getArgument(1)) == 0 && getRank(getTarget(op)) != 0;
  const bool isElementwise =
      isElemental || hasVectorSubscripts(op) || std::ranges::any_of(levels, &Level::isElementwise);
  return {std::move(regions), isElementwise, act, &op.region("lhs_region")};
}

bool Scheduler::assignDirectly(RegionAssignOp op) {
  Region &left = op.region("lhs_region"), &right = op.region("rhs_region");
  Operation *mark = root->getPrevious(), *placeholder = nullptr;
  const auto place = [&](RegionEvaluator &evaluator, ValueRange indices) {
    const Value value = get(evaluator, right, indices), target = get(evaluator, left, indices);
    placeholder = b.create<AssignOp>({}, {value, target}, {{}, {}, b.flag(true)});
  };
  emitNest(makeTask(op, {&right, &left}, place));
  const Value value = placeholder->getOperand(0), target = placeholder->getOperand(1);
  if (!loops.empty()) {
    const Effects effects(loops.front());
    Block *defined = getDefinedAssignment(op);
    const bool hasImpureRoutine = defined && Effects(defined->front(), nullptr).isImpure();
    const auto isReachable = [&](const Access &read) {
      return read.address != target && read.place.isVisibleToCallees();
    };
    const bool isMasked = std::ranges::any_of(levels, [](const Level &level) {
      return isa<ForallMaskOp>(level.op) || level.isElementwise();
    });
    const bool isPlainWhere =
        !hasVectorSubscripts(op) && std::ranges::all_of(levels, &Level::isElementwise);
    const auto directions = findSafeDirections(loops, effects, {target, !isMasked || isPlainWhere});
    if (!directions || std::ranges::count(*directions, Direction::Backward) || effects.isImpure() ||
        (hasImpureRoutine &&
         (!effects.isComplete() || std::ranges::any_of(effects.getAccesses(), isReachable))) ||
        !b.scope.allows("assign without saving", op)) {
      eraseSince(mark);
      return false;
    }
  }
  b.setInsertionPoint(placeholder);
  assign(op, value, target);
  placeholder->erase();
  b.setInsertionPoint(root);
  return true;
}

void Scheduler::assignInTwoSteps(RegionAssignOp op) {
  Region &left = op.region("lhs_region"), &right = op.region("rhs_region");
  const bool assignsPointer =
      isBoxAddressType(getTarget(op).getType()) && !getDefinedAssignment(op) &&
      cast<fir::BaseBoxType>(fir::getPointeeType(getTarget(op).getType())).isPointer();
  SavedValues &values = makeList(assignsPointer ? Contents::Addresses : Contents::Values);
  SavedValues *targets =
      isDisturbed(left, getWrites(op), false) ? &makeList(Contents::Addresses) : nullptr;
  const auto evaluate = [&](RegionEvaluator &evaluator, ValueRange indices) {
    values.push(b, get(evaluator, right, indices));
    if (targets)
      targets->push(b, get(evaluator, left, indices));
  };
  const Task first = makeTask(op, {&right, &left}, evaluate);
  const bool losesShape =
      targets && first.isElementwise && std::ranges::none_of(levels, &Level::isElementwise);
  SavedValues *extents = extentsToSave = losesShape ? &makeList(Contents::Values) : nullptr;
  emitNest(first);

  const size_t numSaved = saved.size(), numExtents = savedExtents.size();
  saved.emplace_back(&right, &values);
  if (targets)
    saved.emplace_back(&left, targets);
  if (extents)
    savedExtents.emplace_back(&left, extents);
  const auto store = [&](RegionEvaluator &evaluator, ValueRange indices) {
    const Value value = get(evaluator, right, indices);
    assign(op, value, get(evaluator, left, indices));
  };
  emitNest(makeTask(op, {&left}, store));
  saved.resize(numSaved);
  savedExtents.resize(numExtents);
}

//===-- One assignment --------------------------------------------------------------------------//

void Scheduler::assign(RegionAssignOp op, Value value, Value target) {
  if (Block *routine = getDefinedAssignment(op))
    return callDefinedAssignment(routine, value, target);
  const Type stored = fir::getPointeeType(target.getType());
  const auto box = dyn_cast<fir::BaseBoxType>(stored);
  if (isa<fir::BoxProcType>(stored) || (box && box.isPointer()))
    b.store(isBoxAddressType(value.getType()) ? b.load(value) : value, target);
  else if (stored && isTrivial(stored) && holdsNumbers(value))
    b.store(loadIfScalar(b, value), target);
  else
    b.create<AssignOp>({}, {value, target}, {b.flag(box && box.isAllocatable())});
}

/// An entity in the form that a defined assignment's argument has.
Value pass(FirBuilder &b, Associations &associations, Value entity, Type type) {
  if (isTrivial(type))
    return b.convert(loadIfScalar(b, entity), type);
  if (entity.getType() == type)
    return entity;
  if (isa<ExprType>(type))
    return isExpression(entity) ? entity : createValueOf(b, entity);
  entity = isVariable(entity) ? dereference(b, entity) : associations.getCopy(entity);
  if (isa<fir::BoxCharType>(type))
    return getPrefix(b, entity, getLength(b, entity));
  return b.convert(fir::isAddress(type) ? getAddress(b, entity) : getDescriptor(b, entity), type);
}

/// The routine gets the right side as if in parentheses, which matters if it can change that.
void Scheduler::callDefinedAssignment(Block *routine, Value value, Value target) {
  Associations associations(b);
  const Type valueType = routine->getArgument(0).getType();
  if (isVariable(value) && !isTrivial(valueType) && !isBoxAddressType(valueType)) {
    const Access read(value, true, false, true);
    const bool isImpure = Effects(routine->front(), nullptr).isImpure();
    if (mayOverlap(read, Access(target, true, true, true)) ||
        (isImpure && read.place.isVisibleToCallees()))
      value = associations.getCopy(value);
  }
  ValueMap map;
  map.set(routine->getArgument(0), pass(b, associations, value, valueType));
  map.set(routine->getArgument(1),
          pass(b, associations, target, routine->getArgument(1).getType()));
  b.cloneBody(routine, map);
  associations.end(b);
}

//===-- One nest --------------------------------------------------------------------------------//

void Scheduler::emitNest(const Task &task) {
  for (const auto *entries : {&saved, &savedExtents})
    for (const auto &[region, list] : *entries)
      list->rewind(b);
  loops.clear();
  RegionEvaluator evaluator(b);
  emitLevel(evaluator, 0, task);
  extentsToSave = nullptr;
}

Value Scheduler::get(RegionEvaluator &evaluator, Region &region, ValueRange indices) {
  if (const SavedValues *list = findSaved(region))
    return list->fetch(b);
  return indices.empty() ? evaluator.getEntity(region) : evaluator.getElement(region, indices);
}

Value Scheduler::getScalar(RegionEvaluator &evaluator, Region &region) {
  if (const SavedValues *list = findSaved(region))
    return list->fetch(b);
  const size_t depth = evaluator.getDepth();
  evaluator.evaluate(region);
  const Value value = loadIfScalar(b, evaluator.getEntity(region));
  evaluator.finish(depth);
  return value;
}

void Scheduler::emitLevel(RegionEvaluator &evaluator, size_t depth, const Task &task) {
  if (depth == levels.size() || levels[depth].isElementwise())
    return emitElements(evaluator, depth, task);
  Operation *op = levels[depth].op;
  const auto enter = [&] {
    for (Operation *inner : *getBody(op))
      if (!isConstruct(inner) && !inner->has(Trait::Terminator))
        evaluator.copy(inner);
    emitLevel(evaluator, depth + 1, task);
  };
  Values controls;
  for (Region *control : getControls(op))
    controls.push_back(getScalar(evaluator, *control));
  const auto forall = dyn_cast<ForallOp>(op);
  if (!forall)
    return b.branch(controls[0], enter);
  const fir::DoLoopOp loop =
      b.openLoop(controls[0], controls[1], controls.size() > 2 ? controls[2] : b.index(1));
  loops.push_back(loop);
  const Type type = forall.getIndex().getType();
  counters.push_back(getBitWidth(type) > 64
                         ? b.widenNear(loop.getInductionVar(), b.convert(controls[0], type))
                         : b.narrow(loop.getInductionVar(), type));
  evaluator.bind(forall.getIndex(), counters.back());
  enter();
  b.setInsertionPointAfter(loop);
}

Values Scheduler::getExtents(RegionEvaluator &evaluator, Region &shaper, size_t rank) {
  const auto found = std::ranges::find(savedExtents, &shaper, &decltype(saved)::value_type::first);
  Values extents = found == savedExtents.end() ? evaluator.getExtents(shaper) : Values();
  while (extents.size() < rank)
    extents.push_back(found->second->fetch(b));
  for (const Value extent : extentsToSave ? extents : Values())
    extentsToSave->push(b, extent);
  return extents;
}

void Scheduler::emitElements(RegionEvaluator &evaluator, size_t depth, const Task &task) {
  const size_t mark = evaluator.getDepth();
  SmallVector<Region *> regions;
  for (const Level &level : List<Level>(levels).dropFront(depth))
    regions.push_back(&level.getMask());
  Region *shaper = regions.empty() ? task.shaper : regions.front();
  regions.insert(regions.end(), task.regions.begin(), task.regions.end());
  for (Region *region : regions)
    if (!findSaved(*region))
      evaluator.evaluate(*region);
  if (!task.isElementwise) {
    task.act(evaluator, {});
    return evaluator.finish(mark);
  }
  Operation *exit = shaper->front()->back();
  const size_t rank = isa<YieldOp>(exit) ? getRank(exit->getOperand(0))
                                         : fir::getShapeRank(exit->getOperand(0).getType());
  const Values extents = getExtents(evaluator, *shaper, rank);
  for (Region *region : regions)
    if (root->getAttr(kChecksShapesAttr) && region != shaper && !findSaved(*region))
      evaluator.checkShape(*region, extents);
  Values indices;
  const SmallVector<Operation *> inner = b.openLoops(extents, indices);
  loops.insert(loops.end(), inner.begin(), inner.end());
  emitUnderMasks(evaluator, depth, task, indices);
  if (!inner.empty())
    b.setInsertionPointAfter(inner.front());
  evaluator.finish(mark);
}

void Scheduler::emitUnderMasks(RegionEvaluator &evaluator, size_t depth, const Task &task,
                               ValueRange indices) {
  if (depth == levels.size()) {
    task.act(evaluator, indices);
    return evaluator.finishElements();
  }
  const Value isTrue =
      b.toBoolean(loadIfScalar(b, get(evaluator, levels[depth].getMask(), indices)));
  evaluator.finishElements();
  b.branch(levels[depth].isNegated ? b.logicalNot(isTrue) : isTrue,
           [&] { emitUnderMasks(evaluator, depth + 1, task, indices); });
}

//===-- A WHERE construct as one nest -----------------------------------------------------------//

void Scheduler::evaluateAll(RegionEvaluator &evaluator, Operation *op) {
  if (const auto assignment = dyn_cast<RegionAssignOp>(op)) {
    evaluator.evaluate(assignment.region("rhs_region"));
    evaluator.evaluate(assignment.region("lhs_region"));
    return;
  }
  for (Region *mask : op == root ? SmallVector<Region *, 3>() : getControls(op))
    evaluator.evaluate(*mask);
  for (Operation *inner : *getBody(op))
    if (isConstruct(inner))
      evaluateAll(evaluator, inner);
    else if (!inner->has(Trait::Terminator))
      evaluator.copy(inner);
}

void Scheduler::emitWhere(RegionEvaluator &evaluator, Operation *where, ValueRange indices) {
  const auto emitBody = [&] {
    for (Operation *op : *getBody(where)) {
      if (isa<WhereOp>(op))
        emitWhere(evaluator, op, indices);
      if (const auto assignment = dyn_cast<RegionAssignOp>(op)) {
        const Value value = evaluator.getElement(assignment.region("rhs_region"), indices);
        assign(assignment, value, evaluator.getElement(assignment.region("lhs_region"), indices));
        evaluator.finishElements();
      }
    }
  };
  if (getControls(where).empty())
    return emitBody();
  const Value mask = loadIfScalar(b, evaluator.getElement(where->getRegion(0), indices));
  evaluator.finishElements();
  if (Operation *last = getBody(where)->back(); isa<ElseWhereOp>(last))
    b.branch(mask, emitBody, [&] { emitWhere(evaluator, last, indices); });
  else
    b.branch(mask, emitBody);
}

bool Scheduler::fuseWhere() {
  if (!isa<WhereOp>(root) || root->getAttr(kChecksShapesAttr) ||
      collect<RegionAssignOp>(root).size() < 2)
    return false;
  RegionEvaluator evaluator(b);
  evaluator.evaluate(root->getRegion(0));
  Values indices;
  const Values extents = evaluator.getExtents(root->getRegion(0));
  Operation *afterMask = root->getPrevious();
  evaluateAll(evaluator, root);
  // What the later statements compute outside the loops now comes before the earlier ones' stores.
  Effects early;
  for (Operation *op = afterMask->getNext(); op != root; op = op->getNext())
    if (!evaluator.isDeferred(op))
      early.add(op);
  loops = b.openLoops(extents, indices);
  emitWhere(evaluator, root, indices);
  b.setInsertionPoint(root);

  const Effects effects(loops.front()), targets = getWrites(root);
  bool isSafe = !early.isImpure() && !effects.isImpure() && !effects.mayDisturb(early);
  LoopNest nest(loops, effects);
  for (const RegionAssignOp op : collect<RegionAssignOp>(root))
    isSafe = isSafe && !effects.callsMayRead(Access(getTarget(op), false, true, true));
  for (const Access &write : isSafe ? effects.getAccesses() : List<Access>()) {
    // The rest are temporaries, which serve one element at a time.
    if (!write.writes || !targets.mayWrite(write))
      continue;
    for (const Access &other : effects.getAccesses())
      if (const std::optional<Dependence> dependence = nest.findDependence(write, other))
        isSafe &= dependence->isWithinIteration();
  }
  if (!isSafe || !b.scope.allows("run a WHERE construct as one loop", root)) {
    eraseSince(start);
    return false;
  }
  evaluator.finish(0);
  return true;
}

void scheduleAssignments(FunctionScope &scope) {
  std::vector<Operation *> roots;
  scope.function->walkPreOrder([&](Operation *op) {
    if (isConstruct(op))
      roots.push_back(op);
    return !isConstruct(op);
  });
  for (Operation *root : roots)
    Scheduler(scope, root).run();
}

} // namespace

constinit const Pass scheduleAssignmentsPass = {
    .name = "schedule-assignments",
    .summary = "Turns WHERE, FORALL and defined assignments into loops.",
    .run = runOnFunctions<scheduleAssignments>,
};

} // namespace abies
