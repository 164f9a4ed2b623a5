// Arithmetic on vectors: lane by lane, and the operations that combine lanes.
#include "abies/dialects/Math.h"
#include "transforms/vectors/Lanes.h"

namespace abies {
namespace {

using vector::getScalarType;

void lowerConstant(LaneLowering &lowering, arith::ConstantOp op) {
  const auto values = op.attr<DenseElementsAttr>("value");
  if (!values.isSplat())
    return lowering.defineBuffer(op.result(), lowering.makeTable(values));
  const Value scalar = lowering.b.constant(values.getScalar(0));
  lowering.defineCheap(op.result(), [scalar](const Values &) { return scalar; });
}

void lowerElementwise(LaneLowering &lowering, Operation *op) {
  for (const Value result : op->getResults()) {
    lowering.define(result, [=, &lowering](const Values &position) {
      SmallVector<OperandGroup> operands;
      for (const Value operand : op->getOperands())
        operands.push_back(lowering.lane(operand, position));
      SmallVector<Type> types;
      for (const Value each : op->getResults())
        types.push_back(getScalarType(each.getType()));
      const OpDef &def = isa<vector::FMAOp>(op) ? math::fmaDef : op->getDef();
      return lowering.b.create(def, types, operands, op->getProperties())
          ->getResult(result.getIndex());
    });
  }
}

const OpDef &getCombiner(Operation *op, Type scalar) {
  return *vector::getCombiner(op->getAttr<vector::CombiningKindAttr>("kind").getValue(), scalar);
}

/// The factors may be narrower than the product.
Value multiply(ScfBuilder &b, Value left, Value right, Type type) {
  const auto widen = [&](Value value) {
    if (value.getType() == type || isa<FloatType>(value.getType()))
      return b.convert(arith::extFDef, value, type);
    if (isa<FloatType>(type))
      return b.convert(arith::siToFPDef, b.toSignless(value), type);
    const Value wide =
        b.convert(arith::extSIDef, b.toSignless(value), b.getIntegerType(getBitWidth(type)));
    return b.convert(unrealizedConversionCastDef, wide, type);
  };
  const Value first = widen(left), second = widen(right);
  return b.combine(isa<FloatType>(type) ? arith::mulFDef : arith::mulIDef, first, second);
}

/// Combines a term for each point of `space` into the lane of the result that `kept` picks.
void accumulate(LaneLowering &lowering, Operation *op, List<int64_t> space, List<size_t> kept,
                const LaneLowering::Lanes &initial, FunctionRef<Value(const Values &)> term) {
  ScfBuilder &b = lowering.b;
  const Type type = op->getResult().getType();
  const Value buffer = lowering.makeBuffer(type, initial);
  // The dimensions that are kept go innermost, where their steps do not wait for each other.
  SmallVector<size_t> order;
  for (size_t dimension = 0; dimension < space.size(); ++dimension)
    if (!std::ranges::count(kept, dimension))
      order.push_back(dimension);
  order.insert(order.end(), kept.begin(), kept.end());
  SmallVector<int64_t> sizes;
  for (const size_t dimension : order)
    sizes.push_back(space[dimension]);

  b.forEach(sizes, [&](const Values &counters) {
    Values point(space.size());
    for (size_t depth = 0; depth < order.size(); ++depth)
      point[order[depth]] = counters[depth];
    const Values target(counters.end() - std::ssize(kept), counters.end());
    b.branch(lowering.maskLane(op, point), [&] {
      const Value before = b.load(buffer, target), next = term(point);
      b.store(b.combine(getCombiner(op, getScalarType(type)), before, next), buffer, target);
    });
  });
  lowering.defineBuffer(op->getResult(), buffer);
}

void lowerReduction(LaneLowering &lowering, Operation *op) {
  ScfBuilder &b = lowering.b;
  const Value source = op->getOperand(0);
  const Type type = getScalarType(source.getType());
  SmallVector<size_t> kept;
  if (const auto reduced = op->getAttr<DenseArrayAttr>("reduction_dims"))
    for (size_t dimension = 0; dimension < shapeOf(source).size(); ++dimension)
      if (!std::ranges::count(reduced.getValues(), static_cast<int64_t>(dimension)))
        kept.push_back(dimension);
  const auto initial = [&](const Values &position) {
    if (op->getOperands().size() > 1)
      return lowering.lane(op->getOperand(1), position);
    const OpDef &combiner = getCombiner(op, type);
    // Some small floats have no infinity to start from.
    if (!lowering.isMasked(op) &&
        (&combiner == &arith::maximumFDef || &combiner == &arith::minimumFDef))
      return lowering.lane(source, Values(shapeOf(source).size(), b.index(0)));
    return b.neutral(combiner, type);
  };
  accumulate(lowering, op, shapeOf(source), kept, initial,
             [&](const Values &point) { return lowering.lane(source, point); });
}

void lowerContraction(LaneLowering &lowering, vector::ContractionOp op) {
  SmallVector<size_t> kept;
  for (const AffineExpr dimension : op.getMap(2).getResults())
    kept.push_back(dimension.getPosition());
  const auto term = [&](const Values &point) {
    Value factors[2];
    for (size_t side = 0; side < 2; ++side) {
      Values position;
      for (const AffineExpr dimension : op.getMap(side).getResults())
        position.push_back(point[dimension.getPosition()]);
      factors[side] = lowering.lane(op->getOperand(side), position);
    }
    return multiply(lowering.b, factors[0], factors[1], getScalarType(op.result().getType()));
  };
  accumulate(
      lowering, op, op.getIterationShape(), kept,
      [&](const Values &position) { return lowering.lane(op.operand("acc"), position); }, term);
}

void lowerOuterProduct(LaneLowering &lowering, vector::OuterProductOp op) {
  lowering.define(op.result(), [&lowering, op](const Values &position) {
    ScfBuilder &b = lowering.b;
    const Value left = lowering.lane(op.operand("lhs"), {position.front()});
    const Value right = lowering.lane(op.operand("rhs"), {position.back()});
    const Type type = left.getType();
    if (!op.operand("acc"))
      return multiply(b, left, right, type);
    const Value before = lowering.lane(op.operand("acc"), position);
    const OpDef &combiner = getCombiner(op, type);
    const Value after = &combiner == &arith::addFDef
                            ? b.create(math::fmaDef, {type}, {left, right, before})->getResult()
                            : b.combine(combiner, multiply(b, left, right, type), before);
    const Value isOn = lowering.maskLane(op, position);
    return isOn ? b.select(isOn, after, before) : after;
  });
}

/// An inclusive scan starts with the source's first lane, and an exclusive one with the initial
/// value.
void lowerScan(LaneLowering &lowering, vector::ScanOp op) {
  ScfBuilder &b = lowering.b;
  const Value source = op.operand("source"), initial = op.operand("initial_value");
  const int64_t dimension = op.attr<IntegerAttr>("reduction_dim").getInt();
  const bool isInclusive = op.attr<IntegerAttr>("inclusive").getInt() != 0;
  const Value running = lowering.makeBuffer(source.getType());
  const Value totals = lowering.makeBuffer(initial.getType(), [&](const Values &others) {
    const auto at = [&](Value subscript) {
      Values position = others;
      position.insert(position.begin() + dimension, subscript);
      return position;
    };
    const Value zero = b.index(0), one = b.index(1), size = b.index(shapeOf(source)[dimension]);
    const Value first =
        isInclusive ? lowering.lane(source, at(zero)) : lowering.lane(initial, others);
    b.store(first, running, at(zero));
    const auto step = [&](Value counter, ValueRange before) {
      const Value next = lowering.lane(source, at(isInclusive ? counter : b.sub(counter, one)));
      const Value after = b.combine(getCombiner(op, next.getType()), before[0], next);
      b.store(after, running, at(counter));
      return Values{after};
    };
    return b.loop(one, size, one, {first}, step).front();
  });
  lowering.defineBuffer(op->getResult(0), running);
  lowering.defineBuffer(op->getResult(1), totals);
}

} // namespace

bool lowerVectorArithmetic(LaneLowering &lowering, Operation *op) {
  if (isa<arith::ConstantOp>(op))
    lowerConstant(lowering, cast<arith::ConstantOp>(op));
  else if (isa<vector::ReductionOp, vector::MultiDimReductionOp>(op))
    lowerReduction(lowering, op);
  else if (isa<vector::ContractionOp>(op))
    lowerContraction(lowering, cast<vector::ContractionOp>(op));
  else if (isa<vector::OuterProductOp>(op))
    lowerOuterProduct(lowering, cast<vector::OuterProductOp>(op));
  else if (isa<vector::ScanOp>(op))
    lowerScan(lowering, cast<vector::ScanOp>(op));
  else if (isa<vector::FMAOp>(op) || op->getInfo().dialect != &vector::dialect)
    lowerElementwise(lowering, op);
  else
    return false;
  return true;
}

} // namespace abies
