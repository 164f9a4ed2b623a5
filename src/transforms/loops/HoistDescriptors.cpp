// Reads the descriptor of an allocatable or a pointer once: before the loops that do not change it,
// and not again until something may have. A subscript is then arithmetic on a few named locals.
//
// The C compiler cannot do this where the read is conditional, or where the code stores anything
// that might lie over a descriptor.
#include "abies/ir/Analysis.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

/// Whether the operations in the loop that give a value need nothing else from it.
bool canLeave(Value value, Operation *loop) {
  if (isDefinedOutside(value, loop))
    return true;
  Operation *op = value.getDefiningOp();
  // These cannot fail, whatever the descriptor holds.
  const bool isHarmless = isa<fir::CoordinateOp, fir::BoxAddrOp, fir::BoxDimsOp, fir::BoxEleSizeOp,
                              fir::ConvertOp, fir::FieldIndexOp, fir::ShapeOp, fir::ShapeShiftOp,
                              fir::ShiftOp, fir::AddrOfOp, arith::ConstantOp>(op);
  return isHarmless && std::ranges::all_of(op->getUses(), [&](const Use &use) {
           return canLeave(use.get(), loop);
         });
}

/// Whether it can be read even if the loop would not have read it.
bool isAlwaysThere(const Place &place) {
  const Declaration variable(place.root.getDefiningOp());
  const auto isComponent = [](const Place::Step &step) {
    return step.kind == Place::Step::Kind::Component && step.record;
  };
  return place.origin != Place::Origin::Unknown && place.origin != Place::Origin::PointerTarget &&
         !(variable && variable.has(fir::VariableFlags::Optional)) &&
         !(place.origin == Place::Origin::Host && !place.path.empty()) &&
         std::ranges::all_of(place.path, isComponent);
}

/// The effects that may change a descriptor. Leaving out the rest keeps large loops analyzable.
Effects findDescriptorWrites(Operation *root) {
  Effects effects;
  root->walk([&](Operation *op) {
    const bool storesNumber =
        isa<fir::StoreOp>(op) && hlfir::isTrivial(op->getOperand(0).getType());
    if (!storesNumber && !isComputation(op) &&
        !isa<fir::LoadOp, fir::DoLoopOp, fir::IfOp, fir::ResultOp>(op))
      effects.add(op);
  });
  return effects;
}

/// One typed local for such an argument saves a cast at each of its components.
bool isRecordArgument(Value address) {
  const auto variable = address.getDefiningOp<fir::DeclareOp>();
  return variable && variable.operand("dummy_scope") &&
         isa<fir::RecordType>(hlfir::getElementType(address));
}

/// Whether it loads the descriptor of an array or of such an argument for its fields. One that is
/// passed on would need a copy.
bool readsFields(Operation *op) {
  const auto box =
      isa<fir::LoadOp>(op) ? dyn_cast<fir::BoxType>(op->getResult().getType()) : fir::BoxType();
  return box && !box.isAssumedRank() && !fir::isVolatile(op->getOperand(0).getType()) &&
         (box.getRank() > 0 || isRecordArgument(op->getOperand(0))) &&
         std::ranges::all_of(getUsers(op->getResult()), [](Operation *user) {
           return isa<fir::ArrayCoorOp, fir::BoxAddrOp, fir::BoxDimsOp, fir::BoxEleSizeOp,
                      fir::ReboxOp>(user);
         });
}

void hoistFrom(FunctionScope &scope, fir::DoLoopOp loop) {
  std::optional<Effects> effects;
  for (const fir::LoadOp load : collect<fir::LoadOp>(loop)) {
    if (!readsFields(load) || !canLeave(load.operand("memref"), loop))
      continue;
    const Access descriptor = getAccessOf(load);
    if (!effects)
      effects = findDescriptorWrites(loop);
    if (isAlwaysThere(descriptor.place) && !effects->mayWrite(descriptor) &&
        scope.allows("hoist a descriptor", load))
      hoist(load.result(), loop);
  }
}

/// A descriptor that has been read, and has not changed since.
struct Available {
  Access descriptor;
  Value value;
};

bool isSameAddress(Value one, Value other) {
  const auto first = one.getDefiningOp<fir::CoordinateOp>(),
             second = other.getDefiningOp<fir::CoordinateOp>();
  return one == other || (first && second && first->getOperands().size() == 1 &&
                          second->getOperands().size() == 1 &&
                          first.attr("field_indices") == second.attr("field_indices") &&
                          isSameAddress(first->getOperand(0), second->getOperand(0)));
}

/// Returns what is available at the end of the block.
std::vector<Available> reuseLoads(FunctionScope &scope, Block *block,
                                  std::vector<Available> available) {
  constexpr size_t mostAvailable = 32;
  for (Operation *op : *block) {
    if (readsFields(op)) {
      const auto same = std::ranges::find_if(available, [&](const Available &known) {
        return isSameAddress(known.descriptor.address, op->getOperand(0));
      });
      if (same != available.end() && scope.allows("reuse a descriptor", op))
        replace(op, {same->value});
      else if (available.size() < mostAvailable)
        available.push_back({getAccessOf(op), op->getResult()});
      continue;
    }
    // A later pass through a loop sees what the loop itself writes.
    std::vector<Available> inside = isa<fir::IfOp>(op) ? available : std::vector<Available>();
    if (!available.empty()) {
      const Effects effects = findDescriptorWrites(op);
      std::erase_if(available,
                    [&](const Available &known) { return effects.mayWrite(known.descriptor); });
    }
    if (isa<fir::DoLoopOp>(op))
      inside = available;
    for (Region &region : op->getRegions())
      for (Block *inner : region)
        reuseLoads(scope, inner, inside);
  }
  return available;
}

/// A block starts with what all its predecessors leave. One that a later block reaches has nothing.
void reuseLoads(FunctionScope &scope) {
  const DominatorTree tree(scope.function.getBody());
  HashMap<const Block *, std::vector<Available>> atEnd;
  for (Block *block : tree.getReversePostOrder()) {
    const List<Block *> predecessors = tree.getPredecessors(block);
    std::vector<Available> available;
    if (!predecessors.empty())
      available = atEnd[predecessors.front()];
    for (const Block *predecessor : predecessors) {
      const std::vector<Available> &other = atEnd[predecessor];
      std::erase_if(available, [&](const Available &known) {
        return std::ranges::find(other, known.value, &Available::value) == other.end();
      });
    }
    atEnd[block] = reuseLoads(scope, block, std::move(available));
  }
}

/// The association of an INTENT(IN) pointer cannot change while its procedure runs.
void readOnce(FunctionScope &scope, fir::DeclareOp pointer) {
  using Flags = fir::VariableFlags;
  if (!pointer.operand("dummy_scope") || !pointer.has(Flags::Pointer) ||
      !pointer.has(Flags::IntentIn) || pointer.has(Flags::Optional) || pointer.has(Flags::Volatile))
    return;
  const auto takesField = [](Operation *user) {
    return isa<fir::ArrayCoorOp, fir::BoxAddrOp, fir::BoxDimsOp, fir::CoordinateOp>(user);
  };
  SmallVector<Operation *> loads;
  for (Operation *user : getUsers(pointer.result()))
    if (isa<fir::LoadOp>(user) && std::ranges::all_of(getUsers(user->getResult()), takesField))
      loads.push_back(user);
  if (loads.size() < 2 || !scope.allows("read a pointer once", pointer))
    return;
  FirBuilder b(scope, pointer);
  b.setInsertionPointAfter(pointer);
  const Value descriptor = b.load(pointer.result());
  for (Operation *load : loads)
    replace(load, {descriptor});
}

void hoistDescriptors(FunctionScope &scope) {
  for (const fir::DeclareOp variable : collect<fir::DeclareOp>(scope.function))
    readOnce(scope, variable);
  std::vector<fir::DoLoopOp> loops = collect<fir::DoLoopOp>(scope.function);
  // Outer loops come first, so that each read moves once.
  std::ranges::reverse(loops);
  for (const fir::DoLoopOp loop : loops)
    hoistFrom(scope, loop);
  reuseLoads(scope);
}

} // namespace

constinit const Pass hoistDescriptorsPass = {
    .name = "hoist-descriptors",
    .summary = "Reads each descriptor once, before the loops that do not change it.",
    .run = runOnFunctions<hoistDescriptors>,
};

} // namespace abies
