// Rewrites constructs in terms of fewer kinds, and refuses those that have no translation.
//
// The only device is the host. TARGET becomes a team of one thread, which is what gives its region
// a thread number and worksharing of its own, and TEAMS makes one team. TASKLOOP becomes a loop
// that makes tasks, so that each gets its private variables as any task does.
#include "flang/Names.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"
#include "transforms/loops/Counters.h"
#include "transforms/openmp/Regions.h"

namespace abies {
namespace {

using namespace omp;

/// The name of what an operation asks for and cannot have, or nothing.
std::string_view findUnsupported(Operation *op) {
  if (isa<CancelOp, CancellationPointOp>(op))
    return isa<CancelOp>(op) ? "CANCEL" : "CANCELLATION POINT";
  if (getKeyword(op->getAttr("reduction_mod")) == "inscan" || isa<ScanOp>(op))
    return "SCAN";
  if (getClauseValue(op, "event_handle"))
    return "DETACH";
  if (const auto depth = op->getAttr<IntegerAttr>("ordered"); depth && depth.getInt() > 0)
    return "ORDERED with a number of loops";
  if (op->getAttr("tile_sizes"))
    return "TILE";
  if (isa<TargetOp>(op) && !getClause(op, "in_reduction_vars").empty())
    return "IN_REDUCTION on TARGET";
  return {};
}

void copyAttributes(const Operation *from, Operation *to, List<std::string_view> names) {
  for (const std::string_view name : names)
    to->setAttr(name, from->getAttr(name));
}

//===-- Devices ---------------------------------------------------------------------------------//

/// What a region's argument stands for, where the device shares the host's memory.
Value getMapped(FirBuilder &b, Value operand, Type type) {
  const auto map = operand.getDefiningOp<MapInfoOp>();
  if (!map)
    return operand;
  const Value variable = map.operand("var_ptr");
  const Type stored = fir::getPointeeType(type);
  const bool isDescriptor = stored && isa<fir::BaseBoxType>(variable.getType());
  const bool isCopied = getKeyword(map.attr("map_capture_type")) == "ByCopy" && stored &&
                        !fir::hasDynamicSize(stored);
  if (!isDescriptor && !isCopied)
    return b.convert(variable, type);
  const Value copy =
      b.create<fir::AllocaOp>({type}, {}, {TypeAttr::get(stored), {}, map.attr("name")}).result();
  b.store(isDescriptor ? variable : b.load(variable), copy);
  return copy;
}

void replaceMappedArguments(FunctionScope &scope, Operation *op, List<std::string_view> groups) {
  FirBuilder b(scope, op->getRegion().front()->front());
  for (const std::string_view group : groups) {
    const ValueRange operands = getClause(op, group), arguments = getClauseArguments(op, group);
    for (size_t index = 0; index < operands.size(); ++index)
      if (!arguments[index].isUnused())
        arguments[index].replaceAllUsesWith(
            getMapped(b, operands[index], arguments[index].getType()));
    eraseClause(op, group);
  }
}

/// What is done at once meets its dependences by waiting for them.
void waitForDependences(Operation *op) {
  if (getClause(op, "depend_vars").empty())
    return;
  Operation *wait = Builder(op).create<TaskwaitOp>();
  setClause(wait, "depend_vars", getClause(op, "depend_vars"));
  copyAttributes(op, wait, {"depend_kinds"});
}

void limitThreads(FunctionScope &scope, Operation *op) {
  const Value limit = getClauseValue(op, "thread_limit");
  if (!limit)
    return;
  for (Operation *team : collectAny<ParallelOp>(op)) {
    FirBuilder b(scope, team);
    const Value asked = getClauseValue(team, "num_threads");
    const Value wanted = asked ? asked : b.call("abies_most_threads", {});
    setClause(team, "num_threads",
              {b.binary(arith::minSIDef, wanted, b.convert(limit, wanted.getType()))});
  }
  for (const fir::CallOp call : collect<fir::CallOp>(op)) {
    if (!call.getCallee() ||
        flang::getSourceName(call.getCallee().getValue()) != "omp_get_thread_limit")
      continue;
    FirBuilder b(scope, call);
    const Value outer = b.insert(call->clone())->getResult();
    replace(call, {b.binary(arith::minSIDef, outer, b.convert(limit, outer.getType()))});
  }
  setClause(op, "thread_limit", {});
}

void runOnHost(FunctionScope &scope, Operation *target) {
  waitForDependences(target);
  replaceMappedArguments(scope, target, {"has_device_addr_vars", "host_eval_vars", "map_vars"});
  limitThreads(scope, target);
  const Values originals = toValues(getClause(target, "private_vars"));
  const Attribute recipes = target->getAttr("private_syms");
  Operation *team = changeKind(target, parallelDef);
  setClause(team, "if_expr", {FirBuilder(scope, team).boolean(false)});
  setClause(team, "private_vars", originals);
  team->setAttr("private_syms", recipes);
}

//===-- Loops -----------------------------------------------------------------------------------//

/// A LOOP that is bound to a team is a worksharing loop. Any other runs in order.
void bindLoop(Operation *loop) {
  Operation *enclosing = loop->getParentOp();
  while (enclosing && !isOpenMP(enclosing))
    enclosing = enclosing->getParentOp();
  const std::string_view binding = getKeyword(loop->getAttr("bind_kind"));
  if (binding.empty() ? !isa<ParallelOp>(enclosing) : binding != "parallel")
    return;
  Operation *shared = Builder(loop).create<WsloopOp>();
  for (const std::string_view group : {"private_vars", "reduction_vars"})
    setClause(shared, group, getClause(loop, group));
  copyAttributes(loop, shared,
                 {"private_syms", "private_needs_barrier", "reduction_syms", "reduction_byref"});
  shared->getRegion().takeBlocks(loop->getRegion());
  loop->erase();
}

/// Opens a loop over the chunks of a TASKLOOP, and narrows its outermost loop to one chunk.
void openChunks(FirBuilder &b, Operation *taskloop) {
  const LoopNestOp nest = getLoopNest(taskloop);
  const Value first = nest.getFirsts()[0], step = nest.getSteps()[0], one = b.index(1);
  const auto divide = [&](Value left, Value right) {
    return b.binary(arith::divSIDef, left, b.max(right, one));
  };
  const auto min = [&](Value left, Value right) { return b.binary(arith::minSIDef, left, right); };
  const Value trips = countTrips(b, first, nest.getLimits()[0], step);
  const Value grain = getClauseValue(taskloop, "grainsize");
  const Value asked = getClauseValue(taskloop, "num_tasks");
  const bool isStrict = grain && taskloop->getAttr("grainsize_mod");
  Value count;
  if (grain)
    count = divide(isStrict ? b.add(trips, b.sub(grain, one)) : trips, grain);
  else
    count = asked ? asked : b.call("abies_team_size", {});
  count = min(b.max(count, one), trips);

  // The first chunks take one iteration more each, until the rest divides evenly.
  const Value size = isStrict ? b.toIndex(grain) : divide(trips, count);
  const Value extra = isStrict ? b.index(0) : b.sub(trips, b.mul(size, count));
  const Value chunk = b.openLoop(one, count, one).getInductionVar();
  const auto countUpTo = [&](Value end) {
    return min(b.add(b.mul(end, size), min(end, extra)), trips);
  };
  const auto getCounter = [&](Value done) {
    const Value distance = b.binary(arith::mulIDef, b.convert(done, step.getType()), step);
    return b.binary(arith::addIDef, first, distance);
  };
  nest->setOperand(0, getCounter(countUpTo(b.sub(chunk, one))));
  nest->setOperand(nest.getDepth(), getCounter(b.sub(countUpTo(chunk), one)));
}

Operation *expandTaskloop(FunctionScope &scope, Operation *taskloop) {
  FirBuilder b(scope, taskloop);
  if (!taskloop->getAttr("nogroup"))
    openConstruct(b, taskgroupDef);
  openChunks(b, taskloop);

  Values reduced = toValues(getClause(taskloop, "in_reduction_vars"));
  std::vector<Attribute> recipes;
  for (const Value variable : getClause(taskloop, "reduction_vars"))
    reduced.push_back(variable);
  for (const std::string_view list : {"in_reduction_syms", "reduction_syms"})
    if (const auto names = taskloop->getAttr<ArrayAttr>(list))
      recipes.insert(recipes.end(), names.getValue().begin(), names.getValue().end());

  Operation *task = openConstruct(b, taskDef);
  task->setAttr(kOriginAttr, b.text("taskloop"));
  for (const std::string_view group : {"in_reduction_vars", "reduction_vars", "private_vars"})
    for (const Value argument : getClauseArguments(taskloop, group))
      argument.replaceAllUsesWith(b.getBlock()->addArgument(argument.getType()));
  for (const std::string_view group : {"final", "if_expr", "priority", "private_vars"})
    setClause(task, group, getClause(taskloop, group));
  copyAttributes(taskloop, task, {"private_syms"});
  setClause(task, "in_reduction_vars", reduced);
  task->setAttr("in_reduction_syms", ArrayAttr::get(b.getContext(), recipes));
  taskloop->getRegion().front()->front()->moveBefore(b.getInsertionPoint());
  taskloop->erase();
  return task;
}

//===-- Tasks -----------------------------------------------------------------------------------//

/// A task adds its part of a reduction to the variable that it was given, when it ends. Unless
/// that is the one of a TASKGROUP in sight, it may be its creator's own, so the creator waits.
void settleTaskReductions(FunctionScope &scope, Operation *task) {
  for (Value variable : getClause(task, "in_reduction_vars")) {
    while (Declaration(variable.getDefiningOp()))
      variable = variable.getDefiningOp()->getOperand(0);
    if (!variable.isArgument() || !isa<TaskgroupOp>(variable.getParentBlock()->getParentOp()))
      return setClause(task, "if_expr", {FirBuilder(scope, task).boolean(false)});
  }
}

void takeAddresses(FunctionScope &scope, Operation *op) {
  FirBuilder b(scope, op);
  Values addresses;
  for (const Value variable : getClause(op, "depend_vars"))
    addresses.push_back(fir::isAddress(variable.getType()) ? variable
                                                           : hlfir::getAddress(b, variable));
  if (!addresses.empty())
    setClause(op, "depend_vars", addresses);
}

void simplify(FunctionScope &scope, Operation *op) {
  takeAddresses(scope, op);
  eraseClause(op, "allocate_vars");
  eraseClause(op, "allocator_vars");
  if (isa<TaskOp, TaskloopOp>(op))
    settleTaskReductions(scope, op);

  if (isa<TaskloopOp>(op)) {
    expandTaskloop(scope, op);
  } else if (isa<TargetOp>(op)) {
    runOnHost(scope, op);
  } else if (isa<TeamsOp>(op)) {
    limitThreads(scope, op);
  } else if (isa<TargetDataOp>(op)) {
    replaceMappedArguments(scope, op, {"use_device_addr_vars", "use_device_ptr_vars"});
    eraseClause(op, "map_vars");
  } else if (isa<TargetEnterDataOp, TargetExitDataOp, TargetUpdateOp>(op)) {
    waitForDependences(op);
    op->erase();
  } else if (isa<LoopOp>(op)) {
    bindLoop(op);
  } else if (isa<WorkshareOp>(op)) {
    const Attribute nowait = op->getAttr("nowait");
    changeKind(op, singleDef)->setAttr("nowait", nowait);
  } else if (isa<FlushOp>(op)) {
    // Flushing everything is allowed, and the list holds addresses where C wants names.
    op->setOperandGroup(0, {});
  }
}

void simplifyConstructs(FunctionScope &scope) {
  const std::vector<Operation *> constructs = collectConstructs(scope.function);
  for (Operation *op : constructs) {
    if (const std::string_view name = findUnsupported(op); !name.empty())
      return void(refuse(scope, op) << name << " to C");
  }
  for (Operation *op : constructs)
    simplify(scope, op);
  for (auto op = constructs.rbegin(); op != constructs.rend(); ++op)
    if (isa<MapInfoOp, MapBoundsOp>(*op) && (*op)->isUnused())
      (*op)->erase();
}

} // namespace

constinit const Pass simplifyOpenMPPass = {
    .name = "simplify-openmp",
    .summary = "Rewrites TARGET, TASKLOOP, LOOP and WORKSHARE as simpler OpenMP constructs.",
    .run = runOnFunctions<simplifyConstructs>,
};

} // namespace abies
