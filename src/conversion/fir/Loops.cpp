// FIR's counted loops, as C's `for`.
#include "conversion/lowering/Families.h"
#include "conversion/standard/Branches.h"
#include "conversion/standard/Numbers.h"
#include "transforms/Attributes.h"

namespace abies::lowering {
namespace {

/// A variable of 64 bits that runs from a first value by a step, and when it stops.
class Counter {
public:
  /// The variable is assigned here.
  Counter(CBuilder &b, const std::string &name, Value first, Value limit, Value step,
          bool excludesLimit)
      : b(b), variable(b.local("." + name, b.types.i64)), step(step), excludesLimit(excludesLimit) {
    if (canTestVariable(limit)) {
      this->limit = b.toIndex(b.let(name + "_end", b.stripWidening(limit)));
    } else {
      remaining = b.local("." + name + "_trips", b.types.i64);
      b.store(b.div(b.add(b.sub(limit, first), step), step), remaining);
      this->step = b.let(name + "_step", step);
    }
    b.store(first, variable);
  }

  Value read() { return b.load(variable); }

  Value test() {
    if (remaining)
      return b.compare(CmpPredicate::Gt, b.load(remaining), b.index(0));
    const CmpPredicate order = excludesLimit           ? CmpPredicate::Lt
                               : *constantOf(step) > 0 ? CmpPredicate::Le
                                                       : CmpPredicate::Ge;
    return b.compare(order, read(), limit);
  }

  void advance() {
    if (remaining)
      b.store(b.sub(b.load(remaining), b.index(1)), remaining);
    const bool mayOverflow = remaining && constantOf(step);
    b.store(mayOverflow ? wrapping(b, emitc::addDef, read(), step) : b.add(read(), step), variable);
  }

private:
  /// Comparing the variable with the limit never ends if the last step overflows.
  bool canTestVariable(Value last) const {
    const int64_t stride = constantOf(step).value_or(0);
    int64_t past = 0;
    return stride != 0 && !__builtin_add_overflow(constantOf(last).value_or(0), stride, &past);
  }

  CBuilder &b;
  Value variable, step, limit, remaining;
  bool excludesLimit;
};

/// The variable of an outer loop that only passes its value through this one, as in a reduction
/// over several dimensions; or none.
Join findOuterJoin(FunctionLowering &lowering, Value initial, Value result) {
  Block *outer = result.getParentBlock();
  const bool passesThrough = initial.isArgument() && initial.getParentBlock() == outer &&
                             initial.getIndex() > 0 && initial.hasOneUse() &&
                             isa<fir::DoLoopOp, fir::IterWhileOp>(outer->getParentOp()) &&
                             isa<IntegerType, IndexType, FloatType, ComplexType>(initial.getType());
  const auto read =
      passesThrough ? lowering[initial].value.getDefiningOp<emitc::LoadOp>() : emitc::LoadOp();
  return {initial.getType(), read ? read->getOperand(0).getDefiningOp()->getOperand(0) : Value()};
}

/// For fir.do_loop and fir.iterate_while. The first carried value of the latter says whether to go
/// on.
void lowerCountedLoop(FunctionLowering &lowering, Operation *op, ValueRange initial) {
  CBuilder &b = lowering.b;
  Block *body = op->getRegion().front();
  const bool givesFinalValue = static_cast<bool>(op->getAttr("finalValue"));
  std::vector<Join> joins;
  for (const Value value : initial) {
    const bool isFlag = isa<fir::IterWhileOp>(op) && joins.empty();
    joins.push_back(findOuterJoin(lowering, value, op->getResult(joins.size() + givesFinalValue)));
    const auto given = op->getAttr<StringAttr>(kCarriedNameAttr);
    std::string name = given ? std::string(given.getValue()) : isFlag ? "goes_on" : "partial";
    if (given && isa<IndexType>(value.getType()))
      name += "_at";
    if (!joins.back().first)
      joins.back() = lowering.makeJoin(value.getType(), "." + name);
  }
  lowering.assign(joins, initial);

  // Counting from zero makes the subscripts of an array expression plain.
  const auto name = op->getAttr<StringAttr>(kCounterNameAttr);
  const Value first = lowering.getIndex(op->getOperand(0)),
              step = lowering.getIndex(op->getOperand(2));
  const bool fromZero = !name && constantOf(first) == 1 && constantOf(step) == 1;
  Counter counter(b, name ? std::string(name.getValue()) : "i", fromZero ? b.index(0) : first,
                  lowering.getIndex(op->getOperand(1)), step, fromZero);
  const auto getIndex = [&] { return b.add(counter.read(), b.index(fromZero)); };
  const auto test = [&] {
    return isa<fir::IterWhileOp>(op) ? b.logicalAnd(counter.test(), b.load(joins[0].first))
                                     : counter.test();
  };
  const auto lowerBody = [&] {
    lowering[body->getArgument(0)] = {getIndex()};
    for (size_t index = 0; index < joins.size(); ++index)
      lowering[body->getArgument(index + 1)] = lowering.read(joins[index]);
    for (size_t index = 0; index < joins.size(); ++index)
      lowering.offerJoin(body->back()->getOperand(index + givesFinalValue), body, joins[index]);
    lowering.lowerOperations(body);
    if (!lowering.hasFailed())
      lowering.assign(joins, body->back()->getOperands().dropFront(givesFinalValue));
  };
  const emitc::LoopOp loop = emitLoop(b, test, lowerBody, [&] { counter.advance(); });
  loop.setAttr("independent", op->getAttr(kIndependentAttr) ? b.flag(true) : Attribute());

  if (givesFinalValue)
    lowering.define(op, getIndex());
  for (size_t index = 0; index < joins.size(); ++index)
    lowering[op->getResult(index + givesFinalValue)] = lowering.read(joins[index]);
}

void lowerDoLoop(FunctionLowering &lowering, fir::DoLoopOp loop) {
  lowerCountedLoop(lowering, loop, loop.operands("initArgs"));
}

void lowerIterateWhile(FunctionLowering &lowering, fir::IterWhileOp loop) {
  lowerCountedLoop(lowering, loop, loop.getIterOperands());
}

} // namespace

void addLoopRules(Rules &rules) {
  rules.add<fir::DoLoopOp, lowerDoLoop>();
  rules.add<fir::IterWhileOp, lowerIterateWhile>();
}

} // namespace abies::lowering
