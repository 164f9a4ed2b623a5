// What flang emits for `DO i = first, limit, step` when the body branches:
//
//   store (limit - first + step) / step to trips
//   store first to i
//   ^header:  cond_br (load trips) > 0, ^body, ^exit
//   ^latch:   store (load trips) - 1 to trips
//             store (load i) + step to i
//             br ^header
//
// That count overflows in the variable's own kind. Where the variable has room to step past the
// limit, or can be widened so that it has, the loop tests the variable instead. Otherwise the count
// is made exact.
#include "abies/dialects/ControlFlow.h"
#include "abies/ir/Analysis.h"
#include "analysis/Aliasing.h"
#include "transforms/loops/Counters.h"

namespace abies {
namespace {

using arith::CmpIPredicate;

struct Loop {
  Value first, limit, step, variable;
  /// The stores that start and lower the count, and the one that steps the variable.
  Operation *start, *countDown, *advance;
  arith::CmpIOp test;
};

Operation *findNextStore(Operation *op) {
  do
    op = op->getNext();
  while (op && (op->has(Trait::Pure) || isa<fir::LoadOp>(op)));
  return isa<fir::StoreOp>(op) ? op : nullptr;
}

/// What a store adds to, or takes from, the place that it stores to; or null.
template <typename Change> Value findChange(Operation *store) {
  const auto change = store->getOperand(0).getDefiningOp<Change>();
  const auto old =
      change ? change->getOperand(0).template getDefiningOp<fir::LoadOp>() : fir::LoadOp();
  return old && old.operand("memref") == store->getOperand(1) ? change->getOperand(1) : Value();
}

std::optional<Loop> match(arith::CmpIOp test) {
  const auto remaining = test->getOperand(0).getDefiningOp<fir::LoadOp>();
  const auto trips =
      remaining ? remaining.operand("memref").getDefiningOp<fir::AllocaOp>() : fir::AllocaOp();
  if (!trips || !isSignlessOrIndex(trips.getInType()) || trips.hasAttr("uniq_name") ||
      !remaining.result().hasOneUse() || getConstantInteger(test->getOperand(1)) != 0 ||
      test.attr<IntegerAttr>("predicate").getInt() != static_cast<int64_t>(CmpIPredicate::sgt))
    return std::nullopt;
  Loop loop = {.test = test};
  const SmallVector<Operation *> users = getUsers(trips.result());
  for (Operation *user : users)
    if (isa<fir::StoreOp>(user))
      (getConstantInteger(findChange<arith::SubIOp>(user)) == 1 ? loop.countDown : loop.start) =
          user;
  Operation *begin = loop.start ? findNextStore(loop.start) : nullptr;
  loop.advance = loop.countDown ? findNextStore(loop.countDown) : nullptr;
  if (users.size() != 4 || !begin || !loop.advance || !findChange<arith::AddIOp>(loop.advance) ||
      begin->getOperand(1) != loop.advance->getOperand(1) ||
      begin->getOperand(0).getType() != trips.getInType())
    return std::nullopt;

  const auto quotient = loop.start->getOperand(0).getDefiningOp<arith::DivSIOp>();
  const auto sum =
      quotient ? quotient->getOperand(0).getDefiningOp<arith::AddIOp>() : arith::AddIOp();
  const auto span = sum ? sum->getOperand(0).getDefiningOp<arith::SubIOp>() : arith::SubIOp();
  if (!span || sum->getOperand(1) != quotient->getOperand(1) ||
      span->getOperand(1) != begin->getOperand(0))
    return std::nullopt;
  loop.first = span->getOperand(1);
  loop.limit = span->getOperand(0);
  loop.step = quotient->getOperand(1);
  loop.variable = begin->getOperand(1);
  return loop;
}

/// Whether the variable itself can take one more step from the limit.
bool hasRoom(const Loop &loop) {
  const unsigned width = getBitWidth(loop.first.getType());
  if (width >= 64)
    return canCountDirectly(loop.first, loop.limit, loop.step);
  const int64_t largest = INT64_MAX >> (64 - width), step = *getConstantInteger(loop.step);
  const std::optional<int64_t> limit = getConstantInteger(loop.limit);
  return limit && *limit + step <= largest && *limit + step >= -largest - 1;
}

/// Adds the blocks from which the latch is reached without passing the header.
void addBody(const Loop &loop, const DominatorTree &dominators, HashSet<const Block *> &blocks) {
  HashSet<const Block *> seen = {loop.test->getBlock()};
  for (std::vector<const Block *> pending = {loop.advance->getBlock()}; !pending.empty();) {
    const Block *block = pending.back();
    pending.pop_back();
    if (!seen.insert(block).second)
      continue;
    blocks.insert(block);
    for (const Block *predecessor : dominators.getPredecessors(block))
      pending.push_back(predecessor);
  }
}

/// Whether only loads, stores and the calls inside its loops use a variable.
bool canWiden(FunctionScope &scope, Declaration variable, const HashSet<const Block *> &bodies) {
  const auto isSimple = [&](const Use *use) {
    Operation *user = use->getOwner();
    if (!isa<fir::CallOp>(user))
      return isa<fir::LoadOp>(user) || (isa<fir::StoreOp>(user) && use->getOperandIndex() == 1);
    while (user->getParentOp() != scope.function)
      user = user->getParentOp();
    return bodies.contains(user->getBlock());
  };
  return variable && isPrivate(variable) &&
         std::ranges::all_of(getVariableUses(variable), isSimple);
}

Value createWideVariable(FunctionScope &scope, Declaration variable) {
  const Attribute name = variable.getMemory().getDefiningOp()->getAttr("bindc_name");
  FirBuilder b(scope, variable);
  return b.temporary(b.getIndexType(), name ? name.textParam() : "");
}

void moveToWideVariable(FunctionScope &scope, Declaration variable, Value wide) {
  const Type type = fir::getPointeeType(variable.getMemory().getType());
  Values reads;
  for (Use *use : getVariableUses(variable)) {
    Operation *user = use->getOwner();
    FirBuilder b(scope, user);
    if (isa<fir::StoreOp>(user)) {
      user->setOperand(0, b.toIndex(user->getOperand(0)));
      use->set(wide);
      continue;
    }
    reads.push_back(b.narrow(b.load(wide), type));
    if (isa<fir::LoadOp>(user))
      replace(user, {reads.back()});
    else
      passCopy(scope, *use, reads.back());
  }
  for (const Value read : reads)
    widenUses(scope, read);
}

void replaceTest(const Loop &loop, Value test) {
  replace(loop.test, {test});
  loop.start->erase();
  loop.countDown->erase();
}

void testVariable(FunctionScope &scope, const Loop &loop, Value variable) {
  const Type type = fir::getPointeeType(variable.getType());
  const int64_t step = *getConstantInteger(loop.step);
  FirBuilder b(scope, loop.advance);
  const Attribute cannotOverflow =
      arith::IntegerOverflowFlagsAttr::get(b.getContext(), arith::IntegerOverflowFlags::nsw);
  const Value current = b.load(variable), change = b.integer(type, step);
  b.store(b.create<arith::AddIOp>({type}, {current, change}, {cannotOverflow}).result(), variable);
  loop.advance->erase();

  const Value limit = FirBuilder(scope, loop.start).convert(loop.limit, type);
  b.setInsertionPoint(loop.test);
  const Value reached = b.load(variable);
  replaceTest(loop, b.compare(step > 0 ? CmpIPredicate::sle : CmpIPredicate::sge, reached, limit));
}

void countExactly(FunctionScope &scope, const Loop &loop) {
  FirBuilder b(scope, loop.start);
  const Value trips = b.temporary(b.getIndexType(), ".trips");
  if (getBitWidth(loop.first.getType()) >= 64) {
    b.store(countTrips(b, loop.first, loop.limit, loop.step), trips);
  } else {
    const Value span = b.add(b.sub(loop.limit, loop.first), loop.step);
    b.store(b.binary(arith::divSIDef, span, b.toIndex(loop.step)), trips);
  }
  b.setInsertionPoint(loop.countDown);
  const Value left = b.load(trips);
  b.store(b.sub(left, b.index(1)), trips);
  b.setInsertionPoint(loop.test);
  const Value remaining = b.load(trips);
  replaceTest(loop, b.compare(CmpIPredicate::sgt, remaining, b.index(0)));
}

} // namespace

void raiseBranchingLoops(FunctionScope &scope) {
  Region &body = scope.function.getBody();
  if (body.hasOneBlock())
    return;
  const DominatorTree dominators(body);
  std::vector<Loop> loops;
  HashMap<Operation *, HashSet<const Block *>> bodies;
  for (Block *block : body) {
    const auto branch = dyn_cast<cf::CondBranchOp>(block->back());
    const auto test =
        branch ? branch.operand("condition").getDefiningOp<arith::CmpIOp>() : arith::CmpIOp();
    const std::optional<Loop> loop = test ? match(test) : std::nullopt;
    if (!loop)
      continue;
    // The limit is defined before the loop, so nothing may jump past that to the header.
    if (getConstantInteger(loop->step).value_or(0) == 0 ||
        !dominators.dominates(loop->start->getBlock(), block)) {
      countExactly(scope, *loop);
      continue;
    }
    loops.push_back(*loop);
    addBody(*loop, dominators, bodies[loop->variable.getDefiningOp()]);
  }

  // The wide form of each variable that needs one; null if it can have none.
  HashMap<Operation *, Value> wideForms;
  std::vector<Declaration> widened;
  for (const Loop &loop : loops) {
    const Declaration variable(loop.variable.getDefiningOp());
    if (hasRoom(loop) || getBitWidth(loop.first.getType()) >= 64 ||
        !wideForms.try_emplace(variable).second || !canWiden(scope, variable, bodies[variable]))
      continue;
    wideForms[variable] = createWideVariable(scope, variable);
    widened.push_back(variable);
  }
  for (const Loop &loop : loops) {
    if (const Value wide = wideForms[loop.variable.getDefiningOp()])
      testVariable(scope, loop, wide);
    else if (hasRoom(loop))
      testVariable(scope, loop, loop.variable);
    else
      countExactly(scope, loop);
  }
  for (const Declaration variable : widened)
    moveToWideVariable(scope, variable, wideForms[variable]);
}

} // namespace abies
