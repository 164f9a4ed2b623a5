#include "transforms/loops/Counters.h"

#include "abies/ir/Analysis.h"

namespace abies {
namespace {

using arith::CmpIPredicate;

/// The stores that a read may see, found by walking backwards from it.
class ReachingStores {
public:
  ReachingStores(Region &body, const HashSet<Operation *> &stores)
      : dominators(body), stores(stores) {}

  void addReader(Operation *reader);
  bool isRead(Operation *store) const { return visited.contains(store); }

private:
  void continueBefore(Operation *op);

  DominatorTree dominators;
  const HashSet<Operation *> &stores;
  HashSet<Operation *> visited;
  std::vector<Operation *> pending;
};

void ReachingStores::continueBefore(Operation *op) {
  if (op->getPrevious())
    return pending.push_back(op->getPrevious());
  Block *block = op->getBlock();
  Operation *parent = block->getParentOp();
  if (isa<func::FuncOp>(parent)) {
    for (const Block *predecessor : dominators.getPredecessors(block))
      pending.push_back(predecessor->back());
  } else if (isa<fir::IfOp>(parent)) {
    continueBefore(parent);
  } else {
    // Any other region may repeat, or follow another of its operation's.
    pending.push_back(parent);
  }
}

void ReachingStores::addReader(Operation *reader) {
  continueBefore(reader);
  while (!pending.empty()) {
    Operation *op = pending.back();
    pending.pop_back();
    if (!visited.insert(op).second || stores.contains(op))
      continue;
    continueBefore(op);
    for (const Region &region : op->getRegions())
      for (const Block *block : region)
        if (!block->empty())
          pending.push_back(block->back());
  }
}

/// Whether an integer is so far from the ends of 64 bits that counting cannot get there in time.
bool isModest(Value value, int depth = 0) {
  constexpr int deepest = 4;
  constexpr int64_t largest = int64_t{1} << 60;
  if (const std::optional<int64_t> known = getConstantInteger(value))
    return *known >= -largest && *known <= largest;
  value = stripWidening(value);
  Operation *op = value.getDefiningOp();
  if (getBitWidth(value.getType()) <= 32 || isa<fir::BoxDimsOp>(op))
    return true;
  if (depth == deepest)
    return false;
  if (isa<fir::ConvertOp>(op) && isSignlessOrIndex(op->getOperand(0).getType()))
    return isModest(op->getOperand(0), depth + 1);
  if (isa<arith::AddIOp, arith::SubIOp>(op))
    return isModest(op->getOperand(0), depth + 1) && isModest(op->getOperand(1), depth + 1);
  const LoopParts loop = op ? LoopParts() : asLoop(value.getParentBlock()->getParentOp());
  return loop && value == loop.getCounter() && isModest(loop.first, depth + 1) &&
         std::abs(getConstantInteger(loop.step).value_or(0)) == 1;
}

} // namespace

void widenUses(FunctionScope &scope, Value narrow) {
  if (getBitWidth(narrow.getType()) > 64)
    return;
  for (Operation *user : getUsers(narrow)) {
    if (!user->getBlock() || user->getResults().size() != 1)
      continue;
    FirBuilder b(scope, user);
    const Type type = user->getResult().getType();
    if (isa<fir::ConvertOp>(user) && isSignlessOrIndex(type) && getBitWidth(type) == 64) {
      replace(user, {b.convert(narrow, type)});
    } else if (isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(user)) {
      // What may wrap is computed wide only if that reads better, and is then cut down.
      const bool isExact = arith::hasFlags(user, arith::IntegerOverflowFlags::nsw);
      const Value left = user->getOperand(0), right = user->getOperand(1);
      if (!isExact && (isa<arith::MulIOp>(user) || getBitWidth(type) == 64 ||
                       (!getConstantInteger(left) && !getConstantInteger(right))))
        continue;
      const Value wide = isa<arith::AddIOp>(user)   ? b.add(left, right)
                         : isa<arith::SubIOp>(user) ? b.sub(left, right)
                                                    : b.mul(left, right);
      const Value result = isExact ? b.narrow(wide, type) : b.convert(wide, type);
      replace(user, {result});
      if (isExact)
        widenUses(scope, result);
    } else if (const auto test = dyn_cast<arith::CmpIOp>(user)) {
      const auto predicate =
          static_cast<CmpIPredicate>(test.attr<IntegerAttr>("predicate").getInt());
      if (predicate > CmpIPredicate::sge)
        continue;
      const Value left = b.toIndex(test.operand("lhs"));
      replace(user, {b.compare(predicate, left, b.toIndex(test.operand("rhs")))});
    }
  }
}

SmallVector<Use *> getVariableUses(Declaration variable) {
  SmallVector<Use *> uses;
  for (const Value name : variable->getResults())
    for (Use *use : name.getUses())
      uses.push_back(use);
  return uses;
}

void eraseDeadStores(Declaration variable) {
  HashSet<Operation *> stores;
  std::vector<Operation *> readers, ordered;
  for (const Use *use : getVariableUses(variable)) {
    Operation *user = use->getOwner();
    if (isa<fir::StoreOp>(user) && use->getOperandIndex() == 1)
      ordered.push_back(user);
    else if (isa<fir::LoadOp, fir::CallOp>(user))
      readers.push_back(user);
    else
      return;
  }
  stores.insert(ordered.begin(), ordered.end());
  std::optional<ReachingStores> reaching;
  if (!readers.empty())
    reaching.emplace(variable->getParentOfType<func::FuncOp>().getBody(), stores);
  for (Operation *reader : readers)
    reaching->addReader(reader);
  for (Operation *store : ordered)
    if (!reaching || !reaching->isRead(store))
      store->erase();
}

bool isReadOutside(Operation *loop, Value variable) {
  const SmallVector<Operation *> users = getUsers(variable);
  HashSet<Operation *> stores;
  for (Operation *user : users)
    if (isa<fir::StoreOp>(user))
      stores.insert(user);
  ReachingStores reaching(loop->getParentOfType<func::FuncOp>().getBody(), stores);
  for (Operation *user : users)
    if (isa<fir::LoadOp>(user) && !loop->contains(user))
      reaching.addReader(user);
  return std::ranges::any_of(
      stores, [&](Operation *store) { return loop->contains(store) && reaching.isRead(store); });
}

Value countTrips(FirBuilder &b, Value first, Value limit, Value step) {
  const Type type = getBitWidth(first.getType()) > 64 ? first.getType() : b.getIntegerType(64);
  first = b.convert(first, type);
  limit = b.convert(limit, type);
  step = b.convert(step, type);
  // The distance between the bounds always fits the unsigned type.
  const Value zero = b.integer(type, 0), goesUp = b.compare(CmpIPredicate::sgt, step, zero);
  const Value low = b.select(goesUp, first, limit), high = b.select(goesUp, limit, first);
  const Value stride = b.select(goesUp, step, b.binary(arith::subIDef, zero, step));
  const Value steps = b.binary(arith::divUIDef, b.binary(arith::subIDef, high, low), stride);
  const Value capped = b.toIndex(b.binary(arith::minUIDef, steps, b.integer(type, INT64_MAX - 1)));
  const Value runs = b.compare(CmpIPredicate::sle, low, high), count = b.add(capped, b.index(1));
  return b.select(runs, count, b.index(0));
}

bool canCountDirectly(Value first, Value limit, Value step) {
  constexpr int64_t largestStep = 16;
  if (isModest(first) && isModest(limit) && isModest(step))
    return true;
  const std::optional<int64_t> stride = getConstantInteger(step);
  return getBitWidth(first.getType()) <= 64 && stride >= -largestStep && stride <= largestStep &&
         (isModest(first) || isModest(limit));
}

void passCopy(FunctionScope &scope, Use &argument, Value value) {
  FirBuilder b(scope, argument.getOwner());
  argument.set(b.passByReference(value));
}

} // namespace abies
