// Decides which integer arithmetic may be taken not to overflow, and marks just that `nsw`.
//
// Fortran forbids overflow, but hashes and random generators rely on wrapping. So arithmetic wraps
// unless its result is only a subscript or a bound, which overflow would put out of bounds anyway.
// flang's own marks are dropped: it also puts them on the arguments of a function in a subscript.
#include "analysis/Effects.h"
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

bool mayOverflow(Operation *op) { return isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op); }

/// Whether a value is a subscript, give or take a constant.
bool isNearlySubscript(Value value) {
  Operation *user = getOnlyUser(value);
  const bool isShifted =
      isa<arith::AddIOp, arith::SubIOp>(user) && getConstantInteger(user->getOperand(1));
  const bool isWidened = isa<fir::ConvertOp>(user) &&
                         isSignlessOrIndex(user->getResult().getType()) &&
                         getBitWidth(user->getResult().getType()) >= getBitWidth(value.getType());
  return isShifted || isWidened ? isNearlySubscript(user->getResult())
                                : isa<hlfir::DesignateOp, fir::ArrayCoorOp>(user);
}

class OverflowSettler {
public:
  void run(FunctionScope &scope, bool wrapsAll);

private:
  bool isSubscriptUse(const Use &use);
  bool isOnlySubscript(Value value);
  bool stepsSubscript(Operation *op);
  void findSubscripts(Block *block);

  HashMap<Value, bool> known;
  /// The variables that each block loads to use as subscripts.
  HashSet<std::pair<Block *, Value>> subscriptVariables;
  /// The stores whose values are sure to be used as subscripts, as in `k = 2 * j - 1; a(k) = 0`.
  HashSet<Operation *> subscriptStores;
};

bool OverflowSettler::isSubscriptUse(const Use &use) {
  Operation *user = use.getOwner();
  if (isa<fir::ConvertOp>(user)) {
    const Type to = user->getResult().getType();
    // flang uses the index type for bounds, lengths and nothing else.
    return isa<IndexType>(to) ||
           (isSignlessOrIndex(to) && getBitWidth(to) >= getBitWidth(use.get().getType()) &&
            isOnlySubscript(user->getResult()));
  }
  if (mayOverflow(user))
    return isOnlySubscript(user->getResult());
  return isa<hlfir::DesignateOp, fir::ArrayCoorOp, fir::SliceOp, fir::CoordinateOp>(user) ||
         subscriptStores.contains(user);
}

bool OverflowSettler::isOnlySubscript(Value value) {
  if (const auto found = known.find(value); found != known.end())
    return found->second;
  known[value] = false;
  bool answer = !value.isUnused();
  for (const Use *use : value.getUses())
    answer = answer && isSubscriptUse(*use);
  return known[value] = answer;
}

/// `k = k + 1` beside `a(k)`. Keeping that plain is what lets such a loop be vectorized.
bool OverflowSettler::stepsSubscript(Operation *op) {
  constexpr int64_t largestStep = 1000;
  const std::optional<int64_t> step = getConstantInteger(op->getOperand(1));
  const auto store = dyn_cast<fir::StoreOp>(getOnlyUser(op->getResult()));
  return !isa<arith::MulIOp>(op) && step >= -largestStep && step <= largestStep && store &&
         getBitWidth(op->getResult().getType()) >= 32 &&
         subscriptVariables.contains(std::pair(op->getBlock(), store.operand("memref")));
}

void OverflowSettler::findSubscripts(Block *block) {
  HashMap<Value, Operation *> lastStores;
  for (Operation *op : *block) {
    if (isa<fir::StoreOp>(op))
      lastStores[op->getOperand(1)] = op;
    else if (!op->getRegions().empty() || (asCall(op) && !isComputation(op)))
      lastStores.clear();
    if (!isa<fir::LoadOp>(op) || !isSignlessOrIndex(op->getResult().getType()) ||
        !isNearlySubscript(op->getResult()))
      continue;
    subscriptVariables.emplace(block, op->getOperand(0));
    if (const auto store = lastStores.find(op->getOperand(0));
        store != lastStores.end() && getBitWidth(op->getResult().getType()) >= 32)
      subscriptStores.insert(store->second);
  }
}

void OverflowSettler::run(FunctionScope &scope, bool wrapsAll) {
  std::vector<Operation *> arithmetic;
  scope.function->walk([&](Operation *op) {
    if (mayOverflow(op))
      arithmetic.push_back(op);
    for (Region &region : op->getRegions())
      for (Block *block : region)
        findSubscripts(block);
  });
  // Users come first, which keeps the recursion shallow.
  for (auto next = arithmetic.rbegin(); next != arithmetic.rend(); ++next) {
    Operation *op = *next;
    const bool isPlain = isa<IndexType>(op->getResult().getType()) ||
                         (!wrapsAll && (isOnlySubscript(op->getResult()) || stepsSubscript(op)));
    using enum arith::IntegerOverflowFlags;
    op->setAttr("overflowFlags",
                arith::IntegerOverflowFlagsAttr::get(op->getContext(), isPlain ? nsw : none));
  }
}

bool settleOverflow(Operation *module, const PassOptions &options) {
  const bool wrapsAll = options.getBool("wrap");
  return rewriteFunctions(module,
                          [&](FunctionScope &scope) { OverflowSettler().run(scope, wrapsAll); });
}

} // namespace

constinit const Pass settleOverflowPass = {
    .name = "settle-overflow",
    .summary = "Has integer arithmetic wrap, unless it only computes subscripts and bounds.",
    .options = {{"wrap", "Have subscripts wrap too."}},
    .run = settleOverflow,
};

} // namespace abies
