// OpenMP's constructs, as pragmas. The passes in transforms/openmp have taken their data-sharing
// clauses away, so C without the pragmas is the same program on one thread.
#include "abies/dialects/OpenMP.h"
#include "conversion/lowering/Families.h"
#include "conversion/openmp/Pragmas.h"
#include "conversion/standard/Branches.h"
#include "target/c/Spelling.h"
#include "transforms/Attributes.h"

namespace abies::lowering {
namespace {

using omp::getClause;
using omp::getKeyword;

/// False, with an error, unless the passes have left the construct as C needs it.
bool checkForm(FunctionLowering &lowering, Operation *op) {
  const bool isPlain =
      op->getRegion().hasOneBlock() && op->getRegion().front()->getArguments().empty();
  return isPlain || lowering.refuse(op) << " before the OpenMP passes have run";
}

void addDependences(FunctionLowering &lowering, Operation *op, Pragma &pragma) {
  CBuilder &b = lowering.b;
  const ValueRange variables = getClause(op, "depend_vars");
  for (size_t index = 0; index < variables.size(); ++index) {
    std::string_view kind = getKeyword(op->getAttr<ArrayAttr>("depend_kinds")[index]);
    kind.remove_prefix(std::string_view("taskdepend").size());
    // `inout` orders all that these two do, and every compiler has it in every place.
    if (kind == "inoutset" || (kind == "mutexinoutset" && !isa<omp::TaskOp>(op)))
      kind = "inout";
    Value address = lowering.address(variables[index]);
    if (pointeeOf(address) == b.types.voidType)
      address = b.repoint(address, b.types.character);
    pragma.add("depend(" + std::string(kind) + ": {})", {getPlace(b, address)});
  }
}

Pragma startPragma(FunctionLowering &lowering, Operation *op, std::string_view directive) {
  constexpr std::pair<std::string_view, std::string_view> valueClauses[] = {
      {"if_expr", "if({})"},
      {"num_threads", "num_threads({})"},
      {"final", "final({})"},
      {"priority", "priority({})"}};
  Pragma pragma(lowering.b, directive);
  for (const auto &[group, clause] : valueClauses)
    if (const Value value = omp::getClauseValue(op, group))
      pragma.add(clause, {lowering.get(value)});
  if (const std::string_view kind = getKeyword(op->getAttr("proc_bind_kind")); !kind.empty())
    pragma.add("proc_bind(" + std::string(kind == "primary" ? "master" : kind) + ")");
  addDependences(lowering, op, pragma);
  for (const Value cell : getClause(op, "copyprivate_vars"))
    pragma.add("copyprivate({})", {getPlace(lowering.b, lowering.address(cell))});
  if (op->getAttr("nowait") && !isa<omp::TaskwaitOp>(op))
    pragma.add("nowait");
  return pragma;
}

void lowerBlock(FunctionLowering &lowering, Operation *op, std::string_view directive) {
  if (checkForm(lowering, op))
    startPragma(lowering, op, directive).emit([&] {
      lowering.lowerOperations(op->getRegion().front());
    });
}

std::string_view getMnemonic(const Operation *op) {
  const std::string_view name = op->getName().substr(omp::dialect.name.size() + 1);
  return name.substr(0, name.find('.'));
}

void lowerPlain(FunctionLowering &lowering, Operation *op) {
  if (op->getRegions().empty())
    startPragma(lowering, op, getMnemonic(op)).emit();
  else
    lowerBlock(lowering, op, getMnemonic(op));
}

void lowerCritical(FunctionLowering &lowering, omp::CriticalOp op) {
  std::string name;
  if (const auto symbol = op.attr<SymbolRefAttr>("name"))
    name = c::toIdentifier(symbol.getLeaf().getValue());
  else if (op->getAttr(kOriginAttr))
    name = "ABIES_REDUCTION";
  lowerBlock(lowering, op, name.empty() ? "critical" : "critical(" + name + ")");
}

/// Whether an argument has the same value on another thread and at a later time.
bool isPortable(const FunctionLowering &lowering, Value value, bool isForTask) {
  Operation *op = value.getDefiningOp();
  if (const auto address = dyn_cast<emitc::DataAddressOp>(op)) {
    const auto &variables = lowering.symbols.variables;
    const auto found = std::ranges::find(variables, address.attr<SymbolRefAttr>("symbol").getLeaf(),
                                         &Variable::name);
    return found == variables.end() || !found->op->getAttr(kThreadCopyAttr);
  }
  // A task gets a copy of each local variable that it mentions, so it cannot take an address.
  if (isa<emitc::LocalOp, emitc::TemporaryOp>(op) && isForTask)
    return false;
  if (isa<emitc::LoadOp, emitc::ComputeOp>(op))
    return !isForTask;
  return !op || std::ranges::all_of(op->getUses(), [&](const Use &use) {
    return isPortable(lowering, use.get(), isForTask);
  });
}

/// The region is a call. Its arguments are made ready before the pragma, by the one thread.
void lowerFork(FunctionLowering &lowering, Operation *op) {
  if (!checkForm(lowering, op))
    return;
  CBuilder &b = lowering.b;
  Block *body = op->getRegion().front();
  if (!isa<fir::CallOp>(body->back()->getPrevious()))
    return void(lowering.refuse(op) << " before the OpenMP passes have run");
  Pragma pragma = startPragma(lowering, op, getMnemonic(op));
  Operation *call = lowering.mark();
  lowering.lowerOperations(body);
  if (lowering.hasFailed())
    return;
  for (Operation *later = call; later != b.getInsertionPoint(); later = later->getNext())
    call = isa<emitc::CallOp>(later) ? later : call;

  Block *block = b.getBlock();
  Operation *after = b.getInsertionPoint();
  b.setInsertionPoint(call);
  for (Use &argument : call->getUses()) {
    if (isPortable(lowering, argument.get(), isa<omp::TaskOp>(op)))
      continue;
    const Value variable = b.local(".passed", argument.get().getType());
    b.store(argument.get(), variable);
    argument.set(b.load(variable));
  }
  pragma.emit([&] { call->moveToEnd(b.getBlock()); });
  b.setInsertionPoint(block, after);
}

void addSchedule(FunctionLowering &lowering, omp::WsloopOp op, Pragma &pragma) {
  const std::string kind(getKeyword(op.attr("schedule_kind")));
  if (kind.empty())
    return;
  const std::string modifier(getKeyword(op.attr("schedule_mod")));
  const std::string start =
      "schedule(" + (modifier.ends_with("monotonic") ? modifier + ": " : "") + kind;
  if (const Value chunk = op.operand("schedule_chunk"))
    pragma.add(start + ", {})", {lowering.get(chunk)});
  else
    pragma.add(start + ")");
}

struct Loop {
  Value counter, first, limit;
  int64_t step;
};

void emitLoops(FunctionLowering &lowering, omp::LoopNestOp nest, List<Loop> loops, size_t depth) {
  CBuilder &b = lowering.b;
  if (depth == loops.size()) {
    for (const Value counter : nest.getCounters())
      lowering[counter] = {b.load(loops[counter.getIndex()].counter)};
    return lowering.lowerOperations(nest.getEntry());
  }
  const Loop &loop = loops[depth];
  const CmpPredicate order = loop.step > 0 ? CmpPredicate::Le : CmpPredicate::Ge;
  b.store(loop.first, loop.counter);
  emitLoop(
      b, [&] { return b.compare(order, b.load(loop.counter), loop.limit); },
      [&] { emitLoops(lowering, nest, loops, depth + 1); },
      [&] { b.store(b.add(b.load(loop.counter), b.index(loop.step)), loop.counter); });
}

void lowerWorksharingLoop(FunctionLowering &lowering, omp::WsloopOp op) {
  CBuilder &b = lowering.b;
  const omp::LoopNestOp nest = omp::getLoopNest(op);
  const auto names = nest->getAttr<ArrayAttr>(kCounterNameAttr);
  if (!checkForm(lowering, op))
    return;
  std::vector<Loop> loops;
  for (size_t depth = 0; depth < nest.getDepth(); ++depth) {
    const int64_t step = constantOf(lowering.getIndex(nest.getSteps()[depth])).value_or(0);
    if (!names || names.size() != nest.getDepth() || step == 0)
      return void(lowering.refuse(op) << " before the OpenMP passes have run");
    const std::string name(names[depth].textParam());
    const auto getBound = [&](Value source, const char *suffix) {
      return b.toIndex(b.let(name + suffix, b.stripWidening(lowering.getIndex(source))));
    };
    loops.push_back({b.local("." + name, b.types.i64), getBound(nest.getFirsts()[depth], "_start"),
                     getBound(nest.getLimits()[depth], "_end"), step});
  }
  Pragma pragma = startPragma(lowering, op, "for");
  if (loops.size() > 1)
    pragma.add("collapse(" + std::to_string(loops.size()) + ")");
  addSchedule(lowering, op, pragma);
  if (op.hasAttr("ordered"))
    pragma.add("ordered");
  pragma.emit([&] { emitLoops(lowering, nest, loops, 0); });
}

} // namespace

void addOpenMPRules(Rules &rules) {
  for (const OpDef *def :
       {&omp::barrierDef, &omp::flushDef, &omp::masterDef, &omp::orderedRegionDef, &omp::sectionDef,
        &omp::sectionsDef, &omp::singleDef, &omp::taskgroupDef, &omp::taskwaitDef,
        &omp::taskyieldDef})
    rules.add(*def, lowerPlain);
  rules.add(omp::parallelDef, lowerFork);
  rules.add(omp::taskDef, lowerFork);
  rules.add<omp::CriticalOp, lowerCritical>();
  rules.add<omp::WsloopOp, lowerWorksharingLoop>();
}

} // namespace abies::lowering
