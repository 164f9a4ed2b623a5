// Turns OpenMP's data-sharing clauses into ordinary code, by copying the recipes that flang wrote.
//
// C's own clauses know nothing of descriptors, finalizers or array bounds. So a private variable
// becomes a local variable of the code that each thread runs, and a reduction is such a variable
// that is added to the original in a critical region at the end.
#include "flang/Names.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"
#include "transforms/loops/Counters.h"
#include "transforms/openmp/Regions.h"

#include <mutex>

namespace abies {
namespace {

using namespace omp;

/// The regions of the recipes. Those of DO CONCURRENT have the same.
enum PrivatePart : uint8_t { Initialize, Copy, Release };
enum ReductionPart : uint8_t { Allocate, Start, Combine, CombineAtomically, CleanUp };

/// Copies a part of a recipe to the insertion point. Gives what it yields, or its last argument.
Value inlinePart(FirBuilder &b, Operation *recipe, size_t part, ValueRange arguments) {
  const Value last = arguments.empty() ? Value() : arguments.back();
  Block *body = recipe->getRegion(part).front();
  if (!body)
    return last;
  // Copying touches the use lists of the original, which other threads may be copying too.
  static std::mutex copying;
  const std::scoped_lock lock(copying);
  ValueMap map;
  for (const Value parameter : body->getArguments())
    if (!parameter.isUnused())
      map.set(parameter, b.convert(arguments[parameter.getIndex()], parameter.getType()));
  for (Operation *op : *body)
    if (op != body->back())
      b.clone(op, map)->walk([&](Operation *copy) { copy->setLocation(b.location); });
  return body->back()->getOperands().empty() ? last : map(body->back()->getOperand(0));
}

Type getRecipeType(const Operation *recipe) { return recipe->getAttr<TypeAttr>("type").getValue(); }

/// A recipe keeps an array's descriptor in memory, where no analysis can follow it. It never
/// changes, so what was stored there can be used directly.
void forwardDescriptor(Value cell) {
  const auto type = dyn_cast<fir::BoxType>(fir::getPointeeType(cell.getType()));
  if (!type || type.isPointer() || type.isAllocatable())
    return;
  SmallVector<Operation *> users = getUsers(cell), stores;
  for (size_t index = 0; index < users.size(); ++index) {
    if (isa<fir::StoreOp>(users[index]))
      stores.push_back(users[index]);
    for (const Value name : Declaration(users[index]) ? users[index]->getResults() : ValueRange())
      for (Operation *user : getUsers(name))
        users.push_back(user);
  }
  if (stores.size() != 1)
    return;
  const Value descriptor = stores[0]->getOperand(0);
  for (Operation *user : users) {
    const Operation *statement = findAncestorIn(user, stores[0]->getBlock());
    if (!statement || !stores[0]->isBefore(statement))
      continue;
    if (isa<fir::LoadOp>(user) && user->getResult().getType() == type)
      replace(user, {descriptor});
    else if (isa<hlfir::AssignOp>(user) && user->getOperand(1) == cell && !user->getAttr("realloc"))
      user->setOperand(1, descriptor);
  }
}

class ClauseExpander {
public:
  ClauseExpander(FunctionScope &scope, SymbolTables &symbols, Operation *op);

  void run();

private:
  Operation *findRecipe(std::string_view list, size_t index);
  Value createVariable(Type type, Value argument);
  void bind(Value original, Value argument, Value variable);
  void addPrivate(Operation *recipe, Value original, Value argument);
  void addTaskPrivate(Operation *recipe, Value original, Value argument);
  void addReductions(std::string_view group, std::string_view list);
  void addLinear(Value original, Value step);
  void addCopyPrivate();
  void guardCopyIn();

  FunctionScope &scope;
  SymbolTables &symbols;
  Operation *op;
  /// Where each thread begins its part, and the places where it ends that.
  FirBuilder start;
  std::vector<FirBuilder> ends;
  /// Whether a thread could change an original before another has read it.
  bool needsBarrier = false;
};

ClauseExpander::ClauseExpander(FunctionScope &scope, SymbolTables &symbols, Operation *op)
    : scope(scope), symbols(symbols), op(op), start(scope, op) {
  if (isLoopWrapper(op) || isa<SectionsOp>(op)) {
    Operation *outermost = op;
    while (isLoopWrapper(outermost->getParentOp()))
      outermost = outermost->getParentOp();
    start.setInsertionPoint(outermost);
    ends.push_back(start);
    ends.back().setInsertionPointAfter(outermost);
    return;
  }
  start.setInsertionPointToStart(op->getRegion().front());
  for (Operation *exit : getExits(op)) {
    ends.push_back(start);
    ends.back().setInsertionPoint(exit);
  }
  // The first operation may move, or be an exit.
  start.setInsertionPoint(start.index(0).getDefiningOp());
}

Operation *ClauseExpander::findRecipe(std::string_view list, size_t index) {
  const auto name = cast<SymbolRefAttr>(op->getAttr<ArrayAttr>(list)[index]);
  Operation *recipe = symbols.lookupNearest(op, name);
  const bool fits = list == "private_syms"
                        ? isa<PrivateOp, fir::LocalitySpecifierOp>(recipe)
                        : isa<DeclareReductionOp, fir::DeclareReductionOp>(recipe);
  const auto hasBranches = [](const Region &part) { return !part.empty() && !part.hasOneBlock(); };
  if (fits && std::ranges::none_of(recipe->getRegions(), hasBranches))
    return recipe;
  refuse(scope, op) << "clause: " << name << " is not a recipe without branches";
  return nullptr;
}

/// Makes the storage for an argument of the region. The declaration of a scalar moves along, so
/// that all access is by its name.
Value ClauseExpander::createVariable(Type type, Value argument) {
  const auto declared = dyn_cast<hlfir::DeclareOp>(argument ? getOnlyUser(argument) : nullptr);
  const Attribute name =
      declared ? start.text(flang::getSourceName(Declaration(declared).getUniqueName().getValue()))
               : Attribute();
  const Value storage = start
                            .create<fir::AllocaOp>({fir::ReferenceType::get(type)}, {},
                                                   {TypeAttr::get(type), {}, name})
                            .result();
  if (!declared || !hlfir::isTrivial(type) || argument.getType() != storage.getType())
    return storage;
  declared->moveBefore(start.getInsertionPoint());
  declared->setOperand(0, storage);
  return declared.result();
}

void ClauseExpander::bind(Value original, Value argument, Value variable) {
  if (!argument.isUnused())
    argument.replaceAllUsesWith(start.convert(variable, argument.getType()));
  forwardDescriptor(variable);
  if (original.getDefiningOp<fir::AllocaOp>())
    forwardDescriptor(original);
}

void ClauseExpander::addPrivate(Operation *recipe, Value original, Value argument) {
  const Type type = getRecipeType(recipe);
  // A string of unknown length is passed by value, and its recipe finds the storage.
  Value variable = isa<fir::BoxCharType>(type) ? original : createVariable(type, argument);
  variable = inlinePart(start, recipe, Initialize, {original, variable});
  variable = inlinePart(start, recipe, Copy, {original, variable});
  for (FirBuilder &end : ends)
    inlinePart(end, recipe, Release, {variable});
  bind(original, argument, variable);
}

/// A task's variables get their values when it is made, and must outlast its creator's frame.
void ClauseExpander::addTaskPrivate(Operation *recipe, Value original, Value argument) {
  FirBuilder creator(scope, op);
  const Type type = getRecipeType(recipe);
  if (recipe->getRegion(Initialize).empty() && recipe->getRegion(Copy).empty())
    return addPrivate(recipe, original, argument);
  if (hlfir::isTrivial(type)) {
    const Value variable = createVariable(type, argument);
    start.store(creator.load(original), variable);
    return bind(original, argument, variable);
  }
  Value storage, variable = original;
  if (!isa<fir::BoxCharType>(type)) {
    storage = creator.create<fir::AllocMemOp>({fir::HeapType::get(type)}, {}, {TypeAttr::get(type)})
                  .result();
    variable = creator.convert(storage, fir::ReferenceType::get(type));
  }
  variable = inlinePart(creator, recipe, Initialize, {original, variable});
  variable = inlinePart(creator, recipe, Copy, {original, variable});
  for (FirBuilder &end : ends) {
    inlinePart(end, recipe, Release, {variable});
    if (storage)
      end.create<fir::FreeMemOp>({}, {storage});
  }
  bind(original, argument, variable);
}

void ClauseExpander::addReductions(std::string_view group, std::string_view list) {
  const ValueRange originals = getClause(op, group);
  if (originals.empty())
    return;
  const ValueRange arguments = getClauseArguments(op, group);
  if (!isa<ParallelOp, WsloopOp, SectionsOp, TaskOp>(op)) {
    // One thread does all the work, or tasks that have copies of their own.
    for (size_t index = 0; index < originals.size(); ++index)
      arguments[index].replaceAllUsesWith(originals[index]);
    return;
  }

  std::vector<FirBuilder> combiners = ends;
  for (FirBuilder &combiner : combiners)
    openConstruct(combiner, criticalDef)->setAttr(kOriginAttr, start.text("reduction"));
  for (size_t index = 0; index < originals.size(); ++index) {
    Operation *recipe = findRecipe(list, index);
    if (!recipe)
      return;
    const Value original = originals[index], argument = arguments[index];
    const Type type = getRecipeType(recipe);
    Value variable;
    if (fir::isAddress(type)) {
      variable = inlinePart(start, recipe, Allocate, {original});
      variable = inlinePart(start, recipe, Start, {original, variable});
      for (FirBuilder &combiner : combiners)
        inlinePart(combiner, recipe, Combine, {original, variable});
    } else {
      const bool readsOriginal = !recipe->getRegion(Start).front()->getArgument(0).isUnused();
      needsBarrier |= readsOriginal && !isa<TaskOp>(op);
      variable = createVariable(type, isa<SectionsOp>(op) ? Value() : argument);
      const Value old = readsOriginal ? start.load(original) : Value();
      start.store(inlinePart(start, recipe, Start, {old}), variable);
      for (FirBuilder &combiner : combiners) {
        const Value total = combiner.load(original), part = combiner.load(variable);
        combiner.store(inlinePart(combiner, recipe, Combine, {total, part}), original);
      }
    }
    for (FirBuilder &end : ends)
      inlinePart(end, recipe, CleanUp, {variable});
    for (Operation *section : *op->getRegion().front())
      if (isa<SectionOp>(section))
        section->getRegion().front()->getArgument(argument.getIndex()).replaceAllUsesWith(argument);
    bind(original, argument, variable);
  }

  // The team waits until all parts have been added.
  if (isa<WsloopOp, SectionsOp>(op) && !op->getAttr("nowait")) {
    op->setAttr("nowait", start.flag(true));
    ends.front().create<BarrierOp>();
  }
}

/// Each iteration computes its own value of the variable, and the last one leaves it behind.
void ClauseExpander::addLinear(Value original, Value step) {
  const Type type = fir::getPointeeType(original.getType());
  if (!type || !isSignlessOrIndex(type))
    return void(refuse(scope, op) << "LINEAR of anything but a plain integer");
  const LoopNestOp nest = getLoopNest(op);
  // flang lists a loop's own variable here too, which the body assigns before all else.
  for (const Value counter : nest.getCounters())
    for (Operation *user : getUsers(counter))
      if (isa<hlfir::AssignOp>(user) && user->getOperand(1) == original)
        return;
  const Value initial = start.load(original);
  const Value variable = hlfir::declare(start, createVariable(type, {}));
  nest->walk([&](Operation *user) {
    for (Use &use : user->getUses())
      if (use.get() == original ||
          (!original.isArgument() && use.get().getDefiningOp() == original.getDefiningOp()))
        use.set(variable);
  });

  Value total = start.index(1), done;
  FirBuilder body(scope, nest.getEntry()->front());
  for (size_t depth = 0; depth < nest.getDepth(); ++depth) {
    const Value first = nest.getFirsts()[depth], stride = nest.getSteps()[depth];
    const Value trips = countTrips(start, first, nest.getLimits()[depth], stride);
    const Value distance = body.sub(nest.getCounters()[depth], first);
    const Value passed = body.binary(arith::divSIDef, distance, body.toIndex(stride));
    done = done ? body.add(body.mul(done, trips), passed) : passed;
    total = start.mul(total, trips);
  }
  const Value growth =
      body.binary(arith::mulIDef, body.convert(done, type), body.convert(step, type));
  body.store(body.binary(arith::addIDef, initial, growth), variable);
  for (Operation *exit : getExits(nest)) {
    FirBuilder b(scope, exit);
    const Value isLast = b.compare(arith::CmpIPredicate::eq, b.add(done, b.index(1)), total);
    b.branch(isLast, [&] { b.store(b.load(variable), original); });
  }
  needsBarrier = true;
}

/// C's clause hands round the addresses of the variables, and each thread copies from there.
void ClauseExpander::addCopyPrivate() {
  const ValueRange variables = getClause(op, "copyprivate_vars");
  const auto copiers = op->getAttr<ArrayAttr>("copyprivate_syms");
  if (variables.empty() || !copiers)
    return;
  FirBuilder before(scope, op), after = before;
  after.setInsertionPointAfter(op);
  const Type pointer = fir::PointerType::get(before.getIntegerType(8));
  Values cells;
  for (const Value variable : variables) {
    if (!fir::isAddress(variable.getType()))
      return void(refuse(scope, op) << "COPYPRIVATE of a string of assumed length");
    if (const Declaration declared(variable.getDefiningOp()); declared)
      declared.add(fir::VariableFlags::Target);
    const Value cell =
        before
            .create<fir::AllocaOp>({fir::ReferenceType::get(pointer)}, {},
                                   {TypeAttr::get(pointer), {}, before.text(".source")})
            .result();
    for (FirBuilder &end : ends)
      end.store(variable, cell);
    const Value source = after.convert(after.load(cell), variable.getType());
    const Type number = after.getIntegerType(64);
    const Value theirs = after.convert(source, number), own = after.convert(variable, number);
    after.branch(after.compare(arith::CmpIPredicate::ne, theirs, own), [&] {
      after.create<fir::CallOp>({}, {Values{variable, source}}, {copiers[cells.size()]});
    });
    cells.push_back(cell);
  }
  after.create<BarrierOp>();
  setClause(op, "copyprivate_vars", cells);
  op->setAttr("copyprivate_syms", {});
}

/// flang has the first thread assign its variables to themselves, while the others read them.
void ClauseExpander::guardCopyIn() {
  std::vector<Operation *> copies;
  for (Operation *statement : *op->getRegion().front()) {
    if (isa<BarrierOp>(statement)) {
      for (Operation *copy : copies) {
        FirBuilder b(scope, copy);
        b.branch(b.logicalNot(isThread(b, b.index(0))),
                 [&] { copy->moveBefore(b.getInsertionPoint()); });
      }
      return;
    }
    if (isOpenMP(statement) || !statement->getResults().empty())
      continue;
    bool usesOwn = false, usesFirst = false;
    statement->walk([&](Operation *inner) {
      for (const Value operand : inner->getOperands())
        if (const ThreadprivateOp copy = findThreadprivate(operand))
          (op->contains(copy) ? usesOwn : usesFirst) = true;
    });
    if (usesOwn && usesFirst)
      copies.push_back(statement);
  }
}

void ClauseExpander::run() {
  if (isa<ParallelOp>(op))
    guardCopyIn();
  addCopyPrivate();
  const ValueRange originals = getClause(op, "private_vars");
  for (size_t index = 0; index < originals.size(); ++index) {
    Operation *recipe = findRecipe("private_syms", index);
    if (!recipe)
      return;
    const Value argument = getClauseArguments(op, "private_vars")[index];
    if (isa<TaskOp>(op))
      addTaskPrivate(recipe, originals[index], argument);
    else
      addPrivate(recipe, originals[index], argument);
  }
  addReductions("reduction_vars", "reduction_syms");
  addReductions("in_reduction_vars", "in_reduction_syms");
  addReductions("task_reduction_vars", "task_reduction_syms");
  const ValueRange linear = getClause(op, "linear_vars");
  for (size_t index = 0; index < linear.size(); ++index)
    addLinear(linear[index], getClause(op, "linear_step_vars")[index]);
  if (scope.hasFailed)
    return;

  // In `do simd`, flang gives the variables to the inner wrapper.
  const bool isShared =
      isa<ParallelOp, WsloopOp, SectionsOp>(op) || isa<WsloopOp>(op->getParentOp());
  if (isShared && (needsBarrier || op->getAttr("private_needs_barrier")))
    start.create<BarrierOp>();
  for (const std::string_view group : {"private_vars", "reduction_vars", "in_reduction_vars",
                                       "task_reduction_vars", "linear_vars", "linear_step_vars"})
    eraseClause(op, group);
  for (const std::string_view name : {"private_needs_barrier", "linear_var_types", "reduction_mod"})
    op->setAttr(name, {});
}

bool hasDataClauses(const Operation *op) {
  return isLoopWrapper(op) ||
         isa<ParallelOp, TeamsOp, SectionsOp, SingleOp, TaskOp, TaskgroupOp>(op);
}

bool expandClauses(Operation *module, const PassOptions &) {
  const bool succeeded = rewriteFunctions(module, [](FunctionScope &scope) {
    SymbolTables symbols;
    for (Operation *op : collectConstructs(scope.function))
      if (!scope.hasFailed && hasDataClauses(op))
        ClauseExpander(scope, symbols, op).run();
  });
  if (succeeded)
    for (Operation *op : *cast<ModuleOp>(module).getBody())
      if (isa<PrivateOp, DeclareReductionOp, DeclareMapperOp>(op))
        op->erase();
  return succeeded;
}

} // namespace

constinit const Pass expandOpenMPClausesPass = {
    .name = "expand-openmp-clauses",
    .summary = "Turns OpenMP's data-sharing clauses into local variables and ordinary code.",
    .run = expandClauses,
};

} // namespace abies
