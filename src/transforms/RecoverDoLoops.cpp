// What flang emits for `DO i = first, limit, step` when the body branches:
//
//   store (limit - first + step) / step to trips
//   store first to i
//   ^header:  cond_br (load trips) > 0, ^body, ^exit
//   ^latch:   store (load trips) - 1 to trips
//             store (load i) + step to i
//             br ^header
#include "abies/dialects/ControlFlow.h"
#include "abies/ir/Analysis.h"
#include "support/SmallVector.h"
#include "transforms/PrepareFortran.h"

#include <optional>

namespace abies {
namespace {

std::optional<int64_t> constantOf(Value value) {
  const auto constant = dyn_cast<IntegerAttr>(getConstant(value));
  return constant ? std::optional(constant.getInt()) : std::nullopt;
}

/// A sum of values and a constant, in which opposite terms cancel.
struct Sum {
  void add(Value value, int sign, int depth = 0) {
    constexpr int deepest = 4;
    Operation *op = value.getDefiningOp();
    if (const std::optional<int64_t> known = constantOf(value)) {
      constant += static_cast<uint64_t>(*known) * static_cast<uint64_t>(sign);
    } else if (isa<arith::AddIOp, arith::SubIOp>(op) && depth < deepest) {
      add(op->getOperand(0), sign, depth + 1);
      add(op->getOperand(1), isa<arith::AddIOp>(op) ? sign : -sign, depth + 1);
    } else if (const auto opposite = std::ranges::find(terms, std::pair(value, -sign));
               opposite != terms.end()) {
      terms.erase(opposite);
    } else {
      terms.emplace_back(value, sign);
    }
  }

  Value build(Builder &builder, Type type) {
    const auto literal = [&](uint64_t value) {
      return builder
          .create<arith::ConstantOp>({type}, {},
                                     {IntegerAttr::get(type, static_cast<int64_t>(value))})
          .result();
    };
    std::ranges::stable_sort(terms, std::greater(), &std::pair<Value, int>::second);
    Value result;
    if (terms.empty() || terms.front().second < 0)
      result = literal(std::exchange(constant, 0));
    for (const auto &[value, sign] : terms)
      result =
          result
              ? builder.create(sign > 0 ? arith::addIDef : arith::subIDef, {type}, {result, value})
                    ->getResult()
              : value;
    return constant ? builder.create<arith::AddIOp>({type}, {result, literal(constant)}).result()
                    : result;
  }

  SmallVector<std::pair<Value, int>> terms;
  uint64_t constant = 0;
};

Operation *findNextStore(Operation *op) {
  do
    op = op->getNext();
  while (op && !isa<fir::StoreOp>(op) && (op->has(Trait::Pure) || isa<fir::LoadOp>(op)));
  return isa<fir::StoreOp>(op) ? op : nullptr;
}

/// The constant by which a store changes what it stores to, or nothing.
std::optional<int64_t> findChange(Operation *store) {
  Operation *change = store->getOperand(0).getDefiningOp();
  const auto old = isa<arith::AddIOp, arith::SubIOp>(change)
                       ? change->getOperand(0).getDefiningOp<fir::LoadOp>()
                       : fir::LoadOp();
  const std::optional<int64_t> amount = old ? constantOf(change->getOperand(1)) : std::nullopt;
  if (!amount || old.operand("memref") != store->getOperand(1) || *amount == INT64_MIN)
    return std::nullopt;
  return isa<arith::AddIOp>(change) ? *amount : -*amount;
}

void recover(arith::CmpIOp test, const DominatorTree &dominators) {
  const auto remaining = test->getOperand(0).getDefiningOp<fir::LoadOp>();
  const auto trips =
      remaining ? remaining.operand("memref").getDefiningOp<fir::AllocaOp>() : fir::AllocaOp();
  const auto type = trips ? dyn_cast<IntegerType>(trips.getInType()) : IntegerType();
  if (!type || (type.getWidth() != 32 && type.getWidth() != 64) || trips.hasAttr("uniq_name") ||
      !remaining.result().hasOneUse() || constantOf(test->getOperand(1)) != 0 ||
      test->getAttr<IntegerAttr>("predicate").getInt() !=
          static_cast<int64_t>(arith::CmpIPredicate::sgt))
    return;

  Operation *start = nullptr, *countDown = nullptr;
  size_t numUses = 0;
  for (const Use *use : trips.result().getUses()) {
    ++numUses;
    if (isa<fir::StoreOp>(use->getOwner()))
      (findChange(use->getOwner()) == -1 ? countDown : start) = use->getOwner();
  }
  Operation *first = start ? findNextStore(start) : nullptr;
  Operation *advance = countDown ? findNextStore(countDown) : nullptr;
  if (numUses != 4 || !first || !advance || first->getOperand(1) != advance->getOperand(1) ||
      first->getOperand(0).getType() != type || !isa<cf::BranchOp>(first->getNext()) ||
      first->getNext()->getSuccessors()[0] != test->getBlock())
    return;
  // The limit is defined before the loop, so nothing may jump past that to the header.
  const std::optional<int64_t> step = findChange(advance);
  if (!step || *step == 0 || !dominators.dominates(start->getBlock(), test->getBlock()))
    return;

  // limit = first + trips * step - step, give or take less than a step.
  Sum limit;
  const Value count = start->getOperand(0);
  const auto quotient = count.getDefiningOp<arith::DivSIOp>();
  if (quotient && constantOf(quotient->getOperand(1)) == step)
    limit.add(quotient->getOperand(0), 1);
  else if (*step == 1 || *step == -1)
    limit.add(count, static_cast<int>(*step));
  else if (constantOf(count))
    limit.constant = static_cast<uint64_t>(*constantOf(count)) * static_cast<uint64_t>(*step);
  else
    return;
  limit.add(first->getOperand(0), 1);
  limit.constant -= static_cast<uint64_t>(*step);
  const int64_t offset = IntegerAttr::get(type, static_cast<int64_t>(limit.constant)).getInt();
  if (!canStepPast(offset, *step, type.getWidth()))
    return;

  Builder builder(first);
  const Value last = limit.build(builder, type);
  builder.setInsertionPoint(test);
  test->setOperand(0, builder.create<fir::LoadOp>({type}, {first->getOperand(1)}).result());
  test->setOperand(1, last);
  const auto order = *step > 0 ? arith::CmpIPredicate::sle : arith::CmpIPredicate::sge;
  test->setAttr("predicate", IntegerAttr::get(IntegerType::get(type.getContext(), 64),
                                              static_cast<int64_t>(order)));
  for (Operation *unneeded : {start, countDown, static_cast<Operation *>(remaining)})
    unneeded->erase();
}

} // namespace

void recoverDoLoops(func::FuncOp function) {
  if (function.getBody().hasOneBlock())
    return;
  const DominatorTree dominators(function.getBody());
  for (Block *block : function.getBody())
    if (const auto branch = dyn_cast<cf::CondBranchOp>(block->back()))
      if (const auto test = branch.operand("condition").getDefiningOp<arith::CmpIOp>())
        recover(test, dominators);
}

} // namespace abies
