// Runs DO CONCURRENT on a team of threads, as a PARALLEL DO.
//
// The statement promises less than threads need: without a locality clause, a variable may still be
// scratch space that each iteration defines before it uses it. So a loop is shared only if all that
// it writes is its own, or is picked out by all of its indices, or is a scalar. Each thread gets a
// copy of such a scalar, and hands it back if it has changed it.
#include "analysis/Effects.h"
#include "transforms/Passes.h"
#include "transforms/loops/Counters.h"
#include "transforms/openmp/Regions.h"

namespace abies {
namespace {

using namespace omp;

/// For each index of the loop: which subscript it is, and what is added to it there.
using Selection = SmallVector<std::pair<size_t, int64_t>>;

class Sharer {
public:
  Sharer(FunctionScope &scope, fir::DoConcurrentOp op) : scope(scope), op(op), loop(op.getLoop()) {}

  bool isSafe();
  void share();

private:
  bool isOwn(const Place &place) const;
  bool addScalar(const Access &write);
  std::optional<int64_t> findOffset(Value subscript, Value counter) const;
  std::optional<Selection> findSelection(const Place &place) const;
  void copyScalar(Declaration variable, Operation *team);

  FunctionScope &scope;
  fir::DoConcurrentOp op;
  fir::DoConcurrentLoopOp loop;
  std::vector<Declaration> scalars;
};

bool Sharer::isOwn(const Place &place) const {
  // An array with locality is reached through a descriptor.
  if (const auto load = place.root.getDefiningOp<fir::LoadOp>())
    return isa<fir::BoxType>(place.root.getType()) &&
           !cast<fir::BoxType>(place.root.getType()).isPointer() &&
           isOwn(findPlace(load->getOperand(0)));
  if (place.root.isArgument())
    return place.root.getParentBlock() == loop.getBody() || place.origin == Place::Origin::Local;
  if (place.origin != Place::Origin::Local)
    return false;
  const auto isInside = [&](const Operation *user) { return op->contains(user); };
  Operation *storage = place.root.getDefiningOp();
  return op->contains(storage) || (isa<fir::AllocaOp>(storage) && !storage->getAttr("uniq_name") &&
                                   std::ranges::all_of(getUsers(place.root), isInside));
}

bool Sharer::addScalar(const Access &write) {
  const Declaration variable(write.address.getDefiningOp());
  const Type type = fir::getPointeeType(write.address.getType());
  if (!variable || !type || !write.place.path.empty() || write.place.isVisibleToCallees() ||
      !hasOneName(variable) || variable.has(fir::VariableFlags::Optional) ||
      Declaration(variable.getMemory().getDefiningOp()) || op->contains(variable))
    return false;
  if (!isSignlessOrIndex(type) && !isa<fir::LogicalType>(type) &&
      !(isa<FloatType>(type) && getBitWidth(type) <= 64))
    return false;
  // An associate name would still lead to the original.
  const auto isOtherName = [](const Use *use) { return isa<hlfir::DeclareOp>(use->getOwner()); };
  if (std::ranges::any_of(getVariableUses(variable), isOtherName))
    return false;
  if (!std::ranges::count(scalars, static_cast<Operation *>(variable), &Declaration::operator->))
    scalars.push_back(variable);
  return true;
}

/// What a subscript adds to an index of the loop, if it is no more than that.
std::optional<int64_t> Sharer::findOffset(Value subscript, Value counter) const {
  Operation *source = stripWidening(subscript).getDefiningOp();
  if (isa<arith::AddIOp, arith::SubIOp>(source)) {
    const std::optional<int64_t> inner = findOffset(source->getOperand(0), counter),
                                 added = getConstantInteger(source->getOperand(1));
    if (inner != 0 || !added || *added == INT64_MIN)
      return std::nullopt;
    return isa<arith::AddIOp>(source) ? *added : -*added;
  }
  const auto isStoreOfCounter = [&](Operation *user) {
    return isa<fir::StoreOp>(user) && stripConversions(user->getOperand(0)) == counter;
  };
  if (isa<fir::LoadOp>(source) &&
      std::ranges::any_of(getUsers(source->getOperand(0)), isStoreOfCounter))
    return 0;
  return std::nullopt;
}

std::optional<Selection> Sharer::findSelection(const Place &place) const {
  // Null stands for a triplet.
  Values subscripts;
  for (const Place::Step &step : place.path) {
    const auto designator = dyn_cast<hlfir::DesignateOp>(step.subscripts);
    if (!designator)
      continue;
    for (const hlfir::Subscript &subscript : designator.getSubscripts())
      subscripts.push_back(subscript.isTriplet() ? Value() : subscript.first);
  }
  Selection selection;
  for (const Value counter : loop.getInductionVars()) {
    for (size_t position = 0; position < subscripts.size(); ++position)
      if (const auto offset =
              subscripts[position] ? findOffset(subscripts[position], counter) : std::nullopt;
          offset && selection.size() == counter.getIndex())
        selection.emplace_back(position, *offset);
    if (selection.size() == counter.getIndex())
      return std::nullopt;
  }
  return selection;
}

bool Sharer::isSafe() {
  Effects effects;
  for (Operation *statement : *loop.getBody())
    if (!isa<llvm::StackSaveOp, llvm::StackRestoreOp>(statement))
      effects.add(statement);
  if (effects.isImpure())
    return false;
  std::vector<std::pair<const Access *, Selection>> elements;
  for (const Access &write : effects.getAccesses()) {
    if (!write.writes || write.place.origin == Place::Origin::Constant || isOwn(write.place) ||
        addScalar(write))
      continue;
    const std::optional<Selection> selection = findSelection(write.place);
    const auto differs = [&](const auto &other) {
      return other.second != *selection && mayOverlap(*other.first, write);
    };
    if (!selection || std::ranges::any_of(elements, differs))
      return false;
    elements.emplace_back(&write, *selection);
  }
  return true;
}

void Sharer::copyScalar(Declaration variable, Operation *team) {
  FirBuilder b(scope, team);
  const Value original = variable->getResult(), initial = b.load(original);
  const Type type = initial.getType();
  b.setInsertionPointToStart(team->getRegion().front());
  const Value storage = b.create<fir::AllocaOp>({original.getType()}, {},
                                                {TypeAttr::get(type), variable.getUniqueName()})
                            .result();
  const auto copy = b.create<hlfir::DeclareOp>({storage.getType(), storage.getType()}, {storage},
                                               {{}, variable.getUniqueName()});
  b.store(initial, copy.result());
  for (Use *use : getVariableUses(variable))
    if (team->contains(use->getOwner()))
      use->set(copy.result());

  b.setInsertionPoint(team->getRegion().front()->back());
  const auto getBits = [&](Value value) {
    if (isa<FloatType>(type))
      return b.create<arith::BitcastOp>({b.getIntegerType(getBitWidth(type))}, {value}).result();
    return isa<fir::LogicalType>(type) ? b.toBoolean(value) : value;
  };
  const Value last = b.load(copy.result()), before = getBits(initial);
  b.branch(b.compare(arith::CmpIPredicate::ne, getBits(last), before), [&] {
    openConstruct(b, criticalDef)->setAttr(kOriginAttr, b.text("reduction"));
    b.store(last, original);
  });
}

void Sharer::share() {
  FirBuilder b(scope, op);
  Operation *team = openConstruct(b, parallelDef);
  team->setAttr(kOriginAttr, b.text("concurrent"));
  for (Operation *inner : *op.getBody())
    if (inner != loop)
      inner->moveBefore(b.getInsertionPoint());

  Operation *shared = openConstruct(b, wsloopDef);
  shared->setAttr("nowait", b.flag(true));
  setClause(shared, "private_vars", loop.operands("local_vars"));
  setClause(shared, "reduction_vars", loop.operands("reduce_vars"));
  shared->setAttr("private_syms", loop.attr("local_syms"));
  shared->setAttr("reduction_syms", loop.attr("reduce_syms"));
  for (const ValueRange arguments : {loop.getLocalArgs(), loop.getReduceArgs()})
    for (const Value argument : arguments)
      argument.replaceAllUsesWith(b.getBlock()->addArgument(argument.getType()));

  const size_t depth = loop.getInductionVars().size();
  const auto nest =
      b.create<LoopNestOp>({}, {loop->getOperands().slice(0, 3 * depth)}, {{}, b.flag(true)});
  Block *body = b.createBlock(nest->getRegion(), loop.getInductionVars().getTypes());
  for (const Value counter : loop.getInductionVars())
    counter.replaceAllUsesWith(body->getArgument(counter.getIndex()));
  for (Operation *statement : *loop.getBody())
    statement->moveToEnd(body);
  b.create<YieldOp>();
  op->erase();
  for (const Declaration variable : scalars)
    copyScalar(variable, team);
}

void shareLoops(FunctionScope &scope) {
  std::vector<fir::DoConcurrentOp> loops;
  scope.function->walkPreOrder([&](Operation *op) {
    if (isa<fir::DoConcurrentOp>(op))
      loops.push_back(cast<fir::DoConcurrentOp>(op));
    return !isa<fir::DoConcurrentOp>(op) && !isOpenMP(op);
  });
  for (const fir::DoConcurrentOp loop : loops)
    if (Sharer sharer(scope, loop); sharer.isSafe())
      sharer.share();
}

} // namespace

constinit const Pass shareDoConcurrentPass = {
    .name = "share-do-concurrent",
    .summary = "Makes a PARALLEL DO of each DO CONCURRENT whose iterations write apart.",
    .run = runOnFunctions<shareLoops>,
};

} // namespace abies
