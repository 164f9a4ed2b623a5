#include "conversion/fir/CharacterIdioms.h"

#include "abies/ir/Analysis.h"
#include "transforms/ArrayLoops.h"

namespace abies::lowering {
namespace {

constexpr std::string_view comparison = "abies_compare_text";

/// An index as a sum in which the loop's variable counts `factor` times; null if it is not one.
Value lowerAtStart(FunctionLowering &lowering, fir::DoLoopOp loop, Value index, int sign,
                   int &factor) {
  if (index == loop.getInductionVar()) {
    factor += sign;
    return lowering.getIndex(loop.operand("lowerBound"));
  }
  if (const std::optional<int64_t> constant = getConstantInteger(index))
    return lowering.b.index(*constant);
  if (isOutside(index, loop))
    return lowering.getIndex(index);
  Operation *op = index.getDefiningOp();
  if (!isa<arith::AddIOp, arith::SubIOp>(op))
    return {};
  const bool adds = isa<arith::AddIOp>(op);
  const Value left = lowerAtStart(lowering, loop, op->getOperand(0), sign, factor);
  const Value right = lowerAtStart(lowering, loop, op->getOperand(1), adds ? sign : -sign, factor);
  return !left || !right ? Value()
         : adds          ? lowering.b.add(left, right)
                         : lowering.b.sub(left, right);
}

/// For an address that moves on by one default character in each iteration, its first value.
Value findStart(FunctionLowering &lowering, fir::DoLoopOp loop, Value address) {
  const auto element = address.getDefiningOp<fir::CoordinateOp>();
  const Type character = fir::CharacterType::get(loop->getContext(), 1, 1);
  if (!element || element.operands("coor").size() != 1 || element.hasAttr("field_indices") ||
      address.getType() != fir::ReferenceType::get(character))
    return {};
  Value string = element.operand("ref");
  if (!isa<fir::SequenceType>(fir::getPointeeType(string.getType())))
    return {};
  while (!isOutside(string, loop) && string.getDefiningOp<fir::ConvertOp>())
    string = string.getDefiningOp()->getOperand(0);
  int factor = 0;
  const Value offset = lowerAtStart(lowering, loop, element.operands("coor")[0], 1, factor);
  if (!offset || factor != 1 || !isOutside(string, loop) || !fir::isAddress(string.getType()))
    return {};
  const Value start = lowering.viewAs(lowering[string].value, character);
  return constantOf(offset) == 0 ? start : lowering.b.offset(start, offset);
}

Value countTrips(FunctionLowering &lowering, fir::DoLoopOp loop) {
  CBuilder &b = lowering.b;
  return b.sub(b.add(lowering.getIndex(loop.operand("upperBound")), b.index(1)),
               lowering.getIndex(loop.operand("lowerBound")));
}

/// A loop whose only effect is to store a character that is fixed, or is the next of another
/// string.
bool lowerFillOrCopy(FunctionLowering &lowering, fir::DoLoopOp loop) {
  CBuilder &b = lowering.b;
  const auto store = dyn_cast<fir::StoreOp>(loop.getBody()->back()->getPrevious());
  if (!store || !isa<fir::CharacterType>(store.operand("value").getType()))
    return false;
  for (Operation *op : *loop.getBody())
    if (op != store && !isa<arith::ConstantOp, arith::AddIOp, arith::SubIOp, fir::ConvertOp,
                            fir::CoordinateOp, fir::LoadOp, fir::ResultOp>(op))
      return false;
  const Value to = findStart(lowering, loop, store.operand("memref")),
              value = store.operand("value");
  if (to && isOutside(value, loop)) {
    const Value count = countTrips(lowering, loop);
    if (constantOf(count).value_or(1) > 0)
      b.callHelper("abies_fill", {}, {b.cast(to, b.types.voidPointer), lowering.get(value), count});
    return true;
  }
  // Copying forward is a move only if the two do not overlap, as the parts of a join do not.
  Value target = to;
  while (isa<emitc::AddOp, emitc::CastOp>(target.getDefiningOp()))
    target = target.getDefiningOp()->getOperand(0);
  Operation *storage = target.getDefiningOp();
  const bool isJoin = isa<emitc::LocalOp, emitc::LetOp>(storage) &&
                      storage->getAttr("name").textParam() == ".joined";
  const auto load = value.getDefiningOp<fir::LoadOp>();
  const Value from = isJoin && load ? findStart(lowering, loop, load.operand("memref")) : Value();
  if (from)
    b.move(to, from, countTrips(lowering, loop));
  return static_cast<bool>(from);
}

/// One of the loops of a comparison. Each goes on while the order is 0, and sets it to -1 or 1 at
/// the first difference. A side that is a blank is null.
struct OrderLoop {
  Value left, right;
  bool matches = false;
};

OrderLoop matchOrderLoop(FunctionLowering &lowering, fir::DoLoopOp loop) {
  const auto isTest = [](Value value, arith::CmpIPredicate predicate) {
    const auto test = value.getDefiningOp<arith::CmpIOp>();
    return test && test.attr<IntegerAttr>("predicate").getInt() == static_cast<int64_t>(predicate);
  };
  if (!loop || loop.getRegionIterArgs().size() != 1 || loop.hasAttr("finalValue") ||
      getConstantInteger(loop.operand("step")) != 1)
    return {};
  const Value order = loop.getRegionIterArgs()[0];
  const auto step = loop.getBody()->back()->getOperand(0).getDefiningOp<fir::IfOp>();
  if (!step || !isInteger(order.getType(), 8) || !isRemovableIfUnused(loop) ||
      !isTest(step->getOperand(0), arith::CmpIPredicate::eq))
    return {};
  const Operation *undecided = step->getOperand(0).getDefiningOp();
  const auto greater = step.getThenBlock()->back()->getOperand(0).getDefiningOp<arith::SelectOp>();
  const auto less =
      greater ? greater->getOperand(2).getDefiningOp<arith::SelectOp>() : arith::SelectOp();
  if (!less || undecided->getOperand(0) != order ||
      getConstantInteger(undecided->getOperand(1)) != 0 ||
      step.getElseBlock()->back()->getOperand(0) != order || less->getOperand(2) != order ||
      getConstantInteger(greater->getOperand(1)) != 1 ||
      getConstantInteger(less->getOperand(1)) != -1)
    return {};
  const bool isSwapped = isTest(greater->getOperand(0), arith::CmpIPredicate::ult);
  if (!isTest((isSwapped ? less : greater)->getOperand(0), arith::CmpIPredicate::ugt) ||
      !isTest((isSwapped ? greater : less)->getOperand(0), arith::CmpIPredicate::ult))
    return {};

  OrderLoop result = {.matches = true};
  for (size_t side = 0; side < 2; ++side) {
    const Value code = greater->getOperand(0).getDefiningOp()->getOperand(side);
    const auto extracted = code.getDefiningOp<fir::ExtractValueOp>();
    const auto load =
        extracted ? extracted.operand("adt").getDefiningOp<fir::LoadOp>() : fir::LoadOp();
    Value &start = (side == 0) != isSwapped ? result.left : result.right;
    start = load ? findStart(lowering, loop, load.operand("memref")) : Value();
    result.matches &= code == less->getOperand(0).getDefiningOp()->getOperand(side) &&
                      (start || getConstantInteger(code) == ' ');
  }
  return result;
}

Value compare(CBuilder &b, Value left, Value leftLength, Value right, Value rightLength) {
  const auto text = [&](Value start) {
    return b.cast(start, emitc::PointerType::get(b.types.character, Qualifiers::Const));
  };
  return b.compute(comparison, b.types.i8, {text(left), leftLength, text(right), rightLength});
}

/// The comparison of the common parts that a tail's loop goes on from, or null.
Operation *findCommonPart(FunctionLowering &lowering, fir::DoLoopOp tail) {
  const Value order = tail.operands("initArgs")[0];
  const auto common = order.getDefiningOp<fir::DoLoopOp>()
                          ? lowering[order].value.getDefiningOp<emitc::ComputeOp>()
                          : emitc::ComputeOp();
  const bool isFirst = common && common.attr("callee").textParam() == comparison &&
                       common->getOperand(1) == common->getOperand(3);
  return isFirst ? common : emitc::ComputeOp();
}

bool lowerOrderLoop(FunctionLowering &lowering, fir::DoLoopOp loop) {
  CBuilder &b = lowering.b;
  const OrderLoop sides = matchOrderLoop(lowering, loop);
  if (!sides.matches)
    return false;
  const Value count = countTrips(lowering, loop);
  if (sides.left && sides.right && getConstantInteger(loop.operands("initArgs")[0]) == 0) {
    lowering.define(loop, compare(b, sides.left, count, sides.right, count));
    return true;
  }
  Operation *common = sides.left && sides.right ? nullptr : findCommonPart(lowering, loop);
  if (!common)
    return false;
  const Value shorter = common->getOperand(1), longer = b.add(shorter, b.max(count, b.index(0)));
  lowering.define(loop, compare(b, common->getOperand(0), sides.left ? longer : shorter,
                                common->getOperand(2), sides.left ? shorter : longer));
  return true;
}

} // namespace

bool lowerCharacterLoop(FunctionLowering &lowering, fir::DoLoopOp loop) {
  if (getConstantInteger(loop.operand("step")) != 1)
    return false;
  return loop->getResults().empty() ? lowerFillOrCopy(lowering, loop)
                                    : lowerOrderLoop(lowering, loop);
}

bool lowerPaddedComparison(FunctionLowering &lowering, fir::IfOp choice) {
  const auto test = choice->getOperand(0).getDefiningOp<arith::CmpIOp>();
  if (!test || choice->getResults().size() != 1 || !isInteger(choice.result().getType(), 8))
    return false;
  const auto predicate =
      static_cast<arith::CmpIPredicate>(test.attr<IntegerAttr>("predicate").getInt());
  const auto tailOf = [](Block *arm) {
    return arm->back()->getOperand(0).getDefiningOp<fir::DoLoopOp>();
  };
  const fir::DoLoopOp leftTail = tailOf(choice.getThenBlock()),
                      rightTail = tailOf(choice.getElseBlock());
  if ((predicate != arith::CmpIPredicate::sgt && predicate != arith::CmpIPredicate::slt) ||
      !isRemovableIfUnused(choice))
    return false;
  const OrderLoop left = matchOrderLoop(lowering, leftTail),
                  right = matchOrderLoop(lowering, rightTail);
  if (!left.matches || !right.matches || !left.left || left.right || right.left || !right.right)
    return false;
  Operation *common = findCommonPart(lowering, leftTail);
  if (!common || common != findCommonPart(lowering, rightTail))
    return false;
  const bool leftIsFirst = predicate == arith::CmpIPredicate::sgt;
  lowering.define(choice,
                  compare(lowering.b, common->getOperand(0),
                          lowering.getIndex(test->getOperand(!leftIsFirst)), common->getOperand(2),
                          lowering.getIndex(test->getOperand(leftIsFirst))));
  return true;
}

} // namespace abies::lowering
