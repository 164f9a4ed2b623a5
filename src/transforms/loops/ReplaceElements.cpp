// Scalar replacement: keeps array elements in variables within an innermost loop. The C compiler
// cannot, since it does not know that `a(i, j)` is not `a(i, j + 1)`, nor that two descriptors
// lead to different arrays.
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Counters.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

/// An element, or a scalar that the C compiler must keep in memory.
bool accessesMemory(Operation *op) {
  return isa<fir::LoadOp, fir::StoreOp>(op) && !isRegister(getAddressOf(op)) &&
         hlfir::isTrivial(fir::getPointeeType(getAddressOf(op).getType()));
}

/// `k = 2 * i - 1`. In a variable of its own kind, the stride of such a subscript is hidden.
bool storesSubscript(Operation *op) {
  const Operation *value = isa<fir::StoreOp>(op) ? op->getOperand(0).getDefiningOp() : nullptr;
  return value && value->getAttr(kExactAttr) && isRegister(getAddressOf(op));
}

void forwardSubscripts(FunctionScope &scope, fir::DoLoopOp loop) {
  HashMap<Value, Value> subscripts;
  for (Operation *op : *loop.getBody()) {
    const auto known = isa<fir::LoadOp>(op) ? subscripts.find(getAddressOf(op)) : subscripts.end();
    if (known != subscripts.end() && scope.allows("forward a subscript", op)) {
      replace(op, {known->second});
      continue;
    }
    for (const fir::StoreOp store : collect<fir::StoreOp>(op))
      subscripts.erase(getAddressOf(store));
    if (storesSubscript(op))
      subscripts[getAddressOf(op)] = op->getOperand(0);
  }
  for (const fir::StoreOp store : collect<fir::StoreOp>(loop))
    if (storesSubscript(store))
      widenUses(scope, store->getOperand(0));
}

class Replacer {
public:
  Replacer(FunctionScope &scope, fir::DoLoopOp loop)
      : scope(scope), loop(loop), effects(loop), nest({loop}, effects) {}

  void run() {
    if (!effects.isComplete())
      return;
    forwardWithinIteration();
    if (!loop->getResults().empty() || getConstantInteger(loop.operand("step")).value_or(0) == 0)
      return;
    forwardToNextIteration();
    promoteInvariants();
  }

private:
  /// An element whose value is at hand, and the store of it that nothing has read yet, if any.
  struct Known {
    Access access;
    Value value;
    Operation *unreadStore;
  };

  void noteAccess(std::vector<Known> &known, const Access &access);
  void forwardWithinIteration();
  bool isLastWrite(fir::StoreOp store, Operation *load);
  void forwardToNextIteration();
  bool canPromote(Value address, SmallVector<Operation *> &accesses);
  void promoteInvariants();
  /// A subscript that is read from a new variable must not seem invariant.
  void noteWrite(Value variable) { effects.add(Access(variable, true, true, false)); }
  /// An element need not exist if the loop makes no trip.
  void guardLoop() {
    if (!std::exchange(isGuarded, true))
      guardByFirstTrip(scope, loop, loop);
  }

  FunctionScope &scope;
  fir::DoLoopOp loop;
  Effects effects;
  LoopNest nest;
  bool isGuarded = false;
};

void Replacer::noteAccess(std::vector<Known> &known, const Access &access) {
  std::erase_if(known, [&](Known &element) {
    const std::optional<Dependence> dependence = nest.findDependence(element.access, access);
    if (!dependence || dependence->distances[0].value_or(0) != 0)
      return false;
    element.unreadStore = nullptr;
    return access.writes;
  });
}

void Replacer::forwardWithinIteration() {
  std::vector<Known> known;
  for (Operation *op : *loop.getBody()) {
    if (!accessesMemory(op)) {
      for (Operation *inner : collectAny<fir::LoadOp, fir::StoreOp>(op))
        noteAccess(known, getAccessOf(inner));
      continue;
    }
    const Access access = getAccessOf(op);
    const auto same = std::ranges::find_if(known, [&](const Known &element) {
      return nest.areEqual(element.access.address, access.address);
    });
    if (same != known.end() && access.reads && scope.allows("reuse an element", op)) {
      replace(op, {same->value});
      continue;
    }
    if (same != known.end() && access.writes && same->unreadStore &&
        scope.allows("erase a store that is overwritten", op))
      same->unreadStore->erase();
    noteAccess(known, access);
    known.push_back({access, access.writes ? op->getOperand(0) : op->getResult(),
                     access.writes ? op : nullptr});
  }
}

/// Whether nothing else writes the element between a store and a load in the next iteration.
bool Replacer::isLastWrite(fir::StoreOp store, Operation *load) {
  return std::ranges::all_of(collect<fir::StoreOp>(loop), [&](fir::StoreOp other) {
    const std::optional<Dependence> dependence =
        other == store ? std::nullopt : nest.findDependence(getAccessOf(other), getAccessOf(load));
    if (!dependence)
      return true;
    const std::optional<int64_t> distance = dependence->distances[0];
    const Operation *holder = findAncestorIn(other, loop.getBody());
    if (distance == 0)
      return load->isBefore(holder);
    return distance == 1 ? holder->isBefore(store) : distance.has_value();
  });
}

/// In a recurrence such as `x(i) = x(i - 1) * a(i)`, the way through memory is on the critical
/// path.
void Replacer::forwardToNextIteration() {
  if (!getUnitStep(loop))
    return;
  SmallVector<Operation *> loads, stores;
  for (Operation *op : *loop.getBody())
    if (accessesMemory(op))
      (isa<fir::LoadOp>(op) ? loads : stores).push_back(op);
  const auto getElement = [](Operation *access) {
    return getAddressOf(access).getDefiningOp<fir::ArrayCoorOp>();
  };
  for (Operation *load : loads) {
    const auto *store = std::ranges::find_if(stores, [&](Operation *op) {
      return nest.isNextAt(getElement(op), getElement(load)) &&
             !nest.isInvariant(getAddressOf(op)) && isLastWrite(cast<fir::StoreOp>(op), load);
    });
    if (store == stores.end() || !scope.allows("carry an element to the next iteration", load))
      continue;
    guardLoop();
    FirBuilder b(scope, loop);
    ValueMap map;
    map.set(loop.getInductionVar(), loop.operand("lowerBound"));
    const Value variable = b.temporary(load->getResult().getType(), ".previous");
    b.store(b.load(recompute(b, getAddressOf(load), loop, map)), variable);
    load->setOperand(0, variable);
    b.setInsertionPoint(loop.getBody()->back());
    b.store((*store)->getOperand(0), variable);
    noteWrite(variable);
  }
}

/// Gathers the accesses to one element. False if another access may be to that element too, or if
/// the loop may not store it at all, since then neither may the new code.
bool Replacer::canPromote(Value address, SmallVector<Operation *> &accesses) {
  SmallVector<Operation *> others;
  bool writes = false, alwaysWrites = false, writesElements = false;
  for (Operation *op : collectAny<fir::LoadOp, fir::StoreOp>(loop)) {
    const bool isSame = nest.areEqual(getAddressOf(op), address), isStore = isa<fir::StoreOp>(op);
    (isSame ? accesses : others).push_back(op);
    writes |= isSame && isStore;
    alwaysWrites |= isSame && isStore && op->getBlock() == loop.getBody();
    writesElements |= isStore && accessesMemory(op);
  }
  const Access own(address, true, writes, false);
  return writesElements && writes == alwaysWrites &&
         std::ranges::none_of(others, [&](Operation *op) {
           return (writes || isa<fir::StoreOp>(op)) && nest.findDependence(own, getAccessOf(op));
         });
}

void Replacer::promoteInvariants() {
  Values addresses;
  for (Operation *op : *loop.getBody())
    if (accessesMemory(op) && nest.isInvariant(getAddressOf(op)))
      addresses.push_back(getAddressOf(op));
  for (const Value address : addresses) {
    SmallVector<Operation *> accesses;
    if (!canPromote(address, accesses) || accesses.empty() ||
        !scope.allows("keep an element in a variable", accesses.front()))
      continue;
    guardLoop();
    hoist(address, loop);
    FirBuilder b(scope, loop);
    const Value variable = b.temporary(fir::getPointeeType(address.getType()), ".element");
    b.store(b.load(address), variable);
    b.setInsertionPointAfter(loop);
    if (std::ranges::any_of(accesses, [](Operation *op) { return isa<fir::StoreOp>(op); })) {
      b.store(b.load(variable), address);
      noteWrite(variable);
    }
    for (Operation *op : accesses)
      op->getUses().back().set(variable);
  }
}

void replaceElements(FunctionScope &scope) {
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function))
    if (!holdsLoop(loop) && isPlainLoop(loop)) {
      forwardSubscripts(scope, loop);
      Replacer(scope, loop).run();
    }
}

} // namespace

constinit const Pass replaceElementsPass = {
    .name = "replace-elements",
    .summary = "Keeps the array elements that an innermost loop reuses in variables.",
    .run = runOnFunctions<replaceElements>,
};

} // namespace abies
