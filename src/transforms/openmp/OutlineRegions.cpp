// Moves the region of each PARALLEL and TASK into a function of its own, and leaves a call.
//
// Whatever later passes put in that function's frame is then private to the thread, with no care on
// their part. A region of any other construct moves too if it has branches, since only the body of
// a function may have those.
//
// The function declares each variable again, on an argument, so it keeps all that is known of the
// variable's shape and aliases. Views of one variable are computed again from the one argument.
#include "analysis/Aliasing.h"
#include "analysis/TypeFacts.h"
#include "flang/Names.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/loops/Counters.h"
#include "transforms/openmp/Regions.h"

namespace abies {
namespace {

using namespace omp;
using fir::VariableFlags;

std::string getName(Declaration variable) {
  const std::string_view name = variable.getUniqueName().getValue();
  return flang::isMangled(name) ? std::string(flang::getSourceName(name)) : "";
}

bool isConstantExpression(Operation *op, int depth = 0) {
  constexpr int deepest = 4;
  const auto isConstant = [&](const Use &use) {
    return isConstantExpression(use.get().getDefiningOp(), depth + 1);
  };
  return op && depth <= deepest && op->has(Trait::Pure) && op->getRegions().empty() &&
         std::ranges::all_of(op->getUses(), isConstant);
}

/// Whether it is storage that no other argument leads to.
bool isWholeStorage(Value value) {
  return value.isArgument() ? isa<func::FuncOp>(value.getParentBlock()->getParentOp())
                            : isa<fir::AllocaOp, fir::AllocMemOp>(value.getDefiningOp());
}

/// The construct or function whose threads each have their own of what is defined in a block.
Operation *findOwner(const Block *block) {
  Operation *owner = block->getParentOp();
  while (!isFork(owner) && !isa<func::FuncOp>(owner))
    owner = owner->getParentOp();
  return owner;
}

class Outliner {
public:
  Outliner(FunctionScope &scope, Operation *op)
      : scope(scope), op(op), outside(scope, op), inside(outside) {
    while (isLoopWrapper(outside.getInsertionPoint()->getParentOp()) ||
           isa<SectionsOp>(outside.getInsertionPoint()->getParentOp()))
      outside.setInsertionPoint(outside.getInsertionPoint()->getParentOp());
  }

  void run(StringAttr name);

private:
  bool isInside(const Operation *user) const { return user != op && op->contains(user); }
  bool isOuter(Value value) const { return isDefinedOutside(value, op); }
  bool isOnlyRead(Declaration variable, bool synchronizes) const;
  void passScalarsByValue();
  void sinkTemporaries();
  bool isRecomputed(Operation *source) const;
  Value import(Value value, const std::string &name);
  void importDeclaration(Declaration variable);
  Value addParameter(Value value, std::string name);

  FunctionScope &scope;
  Operation *op;
  FirBuilder outside, inside;
  Block *entry = nullptr;
  ValueMap map;
  Values arguments;
  std::vector<Attribute> parameterAttributes;
  Value dummyScope;
};

/// Whether a scalar has one value throughout the region.
bool Outliner::isOnlyRead(Declaration variable, bool synchronizes) const {
  const Value memory = variable.getMemory();
  const Type type = fir::getPointeeType(memory.getType());
  if (!type || !hlfir::isTrivial(type) || !isWholeStorage(memory) || !memory.hasOneUse() ||
      !hasOneName(variable) || variable.has(VariableFlags::InternalAssoc) ||
      variable.has(VariableFlags::Optional))
    return false;
  // The threads of an outer team may share it, and change it at a time that they agree on.
  const bool isOwn =
      !memory.isArgument() && findOwner(variable->getBlock()) == findOwner(op->getBlock());
  return (isOwn || !synchronizes) &&
         std::ranges::all_of(getVariableUses(variable), [&](const Use *use) {
           const Operation *user = use->getOwner();
           if (isa<fir::CallOp>(user) && user->getParentOfType<TaskOp>())
             return false;
           return isa<fir::LoadOp>(user) ||
                  (!isInside(user) && isa<fir::StoreOp, fir::CallOp>(user));
         });
}

void Outliner::passScalarsByValue() {
  bool synchronizes = false;
  op->walk([&](Operation *inner) {
    synchronizes |= isa<FlushOp, CriticalOp, AtomicReadOp>(inner) ||
                    (asCall(inner) && !flang::isLibraryCall(inner));
  });
  HashMap<Operation *, Value> values;
  for (const fir::LoadOp load : collect<fir::LoadOp>(op)) {
    const Declaration variable(load.operand("memref").getDefiningOp());
    if (!variable || !isOuter(variable->getResult()))
      continue;
    const auto [found, isNew] = values.try_emplace(variable);
    if (isNew && isOnlyRead(variable, synchronizes))
      found->second = outside.load(variable->getResult());
    if (found->second)
      replace(load, {found->second});
  }
}

/// flang puts the temporaries of some regions at the start of the procedure.
void Outliner::sinkTemporaries() {
  std::vector<Operation *> temporaries;
  op->walk([&](Operation *user) {
    for (const Value operand : user->getOperands())
      if (const auto storage = operand.getDefiningOp<fir::AllocaOp>();
          storage && !storage.hasAttr("uniq_name") && storage->getOperands().empty())
        temporaries.push_back(storage);
  });
  const auto isUsedInside = [&](const Operation *user) { return isInside(user); };
  for (Operation *storage : temporaries)
    if (isOuter(storage->getResult()) &&
        std::ranges::all_of(getUsers(storage->getResult()), isUsedInside))
      storage->moveBefore(op->getRegion().front()->front());
}

bool Outliner::isRecomputed(Operation *source) const {
  // A team sees the copy of the thread that started it only for COPYIN.
  if (isa<ThreadprivateOp>(source))
    return !isa<ParallelOp>(op);
  if (!source || !source->getRegions().empty())
    return false;
  const Type type = source->getResult().getType();
  const bool isView = !hlfir::isTrivial(type) && !isa<hlfir::ExprType>(type) &&
                      (source->has(Trait::Pure) || isa<fir::EmboxOp, fir::ReboxOp>(source));
  return isView || isa<fir::DummyScopeOp>(source) || isConstantExpression(source);
}

Value Outliner::addParameter(Value value, std::string name) {
  if (const auto load = value.getDefiningOp<fir::LoadOp>())
    if (const Declaration variable(load.operand("memref").getDefiningOp()); variable)
      name = getName(variable);
  const Type type = value.getType();
  // A descriptor is passed by its address, and the one that the creator has may not last.
  const bool needsCopy = isa<TaskOp>(op) && isa<fir::BaseBoxType>(type);
  if (needsCopy) {
    const Value copy =
        outside.create<fir::AllocMemOp>({fir::HeapType::get(type)}, {}, {TypeAttr::get(type)})
            .result();
    outside.store(value, copy);
    value = copy;
  }
  arguments.push_back(value);
  parameterAttributes.push_back(DictionaryAttr::get(
      op->getContext(),
      {{inside.text("fir.bindc_name"), inside.text(name.empty() ? "value" : name)}}));
  const Value parameter = entry->addArgument(value.getType(), op->getLocation());
  if (!needsCopy)
    return parameter;
  for (Operation *exit : getExits(op))
    Builder(exit).create<fir::FreeMemOp>({}, {parameter});
  return inside.load(parameter);
}

void Outliner::importDeclaration(Declaration variable) {
  const std::string name = getName(variable);
  for (const Value operand : variable->getOperands())
    import(operand, isSignlessOrIndex(operand.getType()) ? name + "_length" : name);
  const Declaration copy(inside.clone(variable, map));

  Value root = variable.getMemory();
  while (!root.isArgument() && !map(root).isArgument() &&
         !root.getDefiningOp()->getOperands().empty() && isRecomputed(root.getDefiningOp()))
    root = root.getDefiningOp()->getOperand(0);
  const bool isGlobal = root.getDefiningOp<fir::AddrOfOp>() != nullptr;
  if (isGlobal || Declaration(root.getDefiningOp()) || variable.has(VariableFlags::HostAssoc))
    return;
  if (!isWholeStorage(root))
    return copy->setAttr(kSharesStorageAttr, inside.flag(true));

  // The scope is what promises that nothing else reaches an argument.
  const bool hasOnlyThisName =
      !variable.has(VariableFlags::InternalAssoc) &&
      (variable.isDummy() || (root == variable.getMemory() && root.hasOneUse()));
  if (!dummyScope)
    dummyScope = Builder(entry->front())
                     .create<fir::DummyScopeOp>({fir::DummyScopeType::get(op->getContext())})
                     .result();
  copy->setOperandGroup(3, hasOnlyThisName ? ValueRange(&dummyScope, 1) : ValueRange());
  copy->setAttr("dummy_arg_no", {});
  // A task keeps the address after the call that made it.
  if (isa<TaskOp>(op) && !variable.has(VariableFlags::Pointer))
    variable.add(VariableFlags::Target);
}

/// What stands for an outer value in the new function. `name` suits it if it has none.
Value Outliner::import(Value value, const std::string &name) {
  if (map(value) != value)
    return map(value);
  Operation *source = value.getDefiningOp();
  if (const Declaration variable(source); variable) {
    importDeclaration(variable);
  } else if (isRecomputed(source)) {
    const bool isShape = isa<fir::ShapeOp, fir::ShapeShiftOp, fir::ShiftOp>(source);
    for (const Use &use : source->getUses()) {
      const bool isPaired = isa<fir::ShapeShiftOp>(source);
      const uint32_t position = use.getOperandIndex();
      const bool isLower = isa<fir::ShiftOp>(source) || (isPaired && position % 2 == 0);
      const std::string suffix =
          (isLower ? "_lower" : "_dim") + std::to_string((position >> isPaired) + 1);
      import(use.get(), isShape && !name.empty() ? name + suffix : name);
    }
    inside.clone(source, map);
  } else {
    map.set(value, addParameter(value, name));
  }
  return map(value);
}

void Outliner::run(StringAttr name) {
  if (isFork(op))
    sinkTemporaries();
  if (!isa<TaskOp>(op))
    passScalarsByValue();
  Region &region = op->getRegion();
  std::vector<Use *> uses;
  op->walkPreOrder([&](Operation *user) {
    for (Use &use : user == op ? std::span<Use>() : user->getUses())
      if (isOuter(use.get()) ||
          (use.get().isArgument() && use.get().getParentBlock() == region.front()))
        uses.push_back(&use);
    return true;
  });

  Context &context = op->getContext();
  Builder module(scope.function);
  module.location = op->getLocation();
  const auto function = module.create<func::FuncOp>(
      {}, {}, {name, TypeAttr::get(FunctionType::get(context, {}, {})), inside.text("private")});
  entry = inside.createBlock(function.getBody());
  for (Use *use : uses)
    use->set(import(use->get(), ""));
  function.setAttr("function_type",
                   TypeAttr::get(FunctionType::get(context, entry->getArguments().getTypes(), {})));
  if (!arguments.empty())
    function.setAttr("arg_attrs", ArrayAttr::get(context, parameterAttributes));
  function.setAttr("no_inline", inside.flag(true));
  function->setAttr(kOriginAttr, inside.text(op->getName()));

  for (Operation *exit : getExits(op)) {
    Builder(exit).create<func::ReturnOp>();
    exit->erase();
  }
  for (Block *block : region) {
    if (block == region.front())
      continue;
    block->remove();
    function.getBody().append(block);
  }
  for (Operation *statement : *region.front())
    statement->moveToEnd(entry);
  inside.setInsertionPointToEnd(region.front());
  inside.create<fir::CallOp>({}, {arguments}, {SymbolRefAttr::get(name)});
  inside.create(isa<LoopNestOp>(op) ? yieldDef : terminatorDef, {}, {});
}

bool needsFunction(Operation *op) {
  if (!isOpenMP(op) || op->getRegions().empty() || isLoopWrapper(op))
    return false;
  return isFork(op) || !op->getRegion().hasOneBlock() || getExits(op).empty();
}

bool outlineRegions(Operation *root, const PassOptions &) {
  const auto module = cast<ModuleOp>(root);
  TypeFacts types(module);
  HashMap<std::string, unsigned> counts;
  for (const func::FuncOp function : collect<func::FuncOp>(module)) {
    FunctionScope scope = {function, types};
    std::string host(flang::getSourceName(function.getName()));
    host = function.getName() == "_QQmain" ? "main" : host;
    // In a mangled name a capital would start another part.
    for (char &letter : host)
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    // Inner regions come first, so each sees the variables where the source declares them.
    std::vector<Operation *> regions;
    function->walk([&](Operation *op) {
      if (needsFunction(op))
        regions.push_back(op);
    });
    for (Operation *op : regions) {
      std::string name = host + "_" + std::string(getDirectiveName(op));
      if (const unsigned count = ++counts[name]; count > 1)
        name += std::to_string(count);
      // No procedure of the source has a BLOCK for its outermost scope.
      Outliner(scope, op).run(StringAttr::get(op->getContext(), "_QB0P" + name));
    }
  }
  return true;
}

} // namespace

constinit const Pass outlineOpenMPPass = {
    .name = "outline-openmp",
    .summary = "Moves the code that other threads run into functions of its own.",
    .run = outlineRegions,
};

} // namespace abies
