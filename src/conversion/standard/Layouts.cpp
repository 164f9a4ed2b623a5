// Layouts as arithmetic in C.
//
// A layout that is not strided maps subscripts to a point. Storage is the smallest row-major box
// that holds the origin and every such point, as MLIR's --normalize-memrefs has it.
#include "conversion/standard/MemRef.h"

namespace abies::lowering {
namespace {

struct Interval {
  Value least, greatest;
};

/// Rounds down. The divisor is positive.
Value divide(CBuilder &b, Value dividend, Value divisor) {
  const Value isNegative = b.compare(CmpPredicate::Lt, dividend, b.index(0));
  return b.div(b.sub(dividend, b.select(isNegative, b.sub(divisor, b.index(1)), b.index(0))),
               divisor);
}

Value apply(CBuilder &b, AffineKind kind, Value left, Value right) {
  switch (kind) {
  case AffineKind::Add:
    return b.add(left, right);
  case AffineKind::Mul:
    return b.mul(left, right);
  case AffineKind::Mod:
    return b.sub(left, b.mul(divide(b, left, right), right));
  case AffineKind::FloorDiv:
    return divide(b, left, right);
  default:
    return divide(b, b.add(left, b.sub(right, b.index(1))), right);
  }
}

/// The right side of all but a sum is a constant.
Interval bound(CBuilder &b, AffineExpr expression, List<Value> sizes) {
  const AffineKind kind = expression.getKind();
  if (kind == AffineKind::Dim)
    return {b.index(0), b.max(b.sub(sizes[expression.getPosition()], b.index(1)), b.index(0))};
  if (const std::optional<int64_t> constant = expression.getConstantValue())
    return {b.index(*constant), b.index(*constant)};
  const Interval left = bound(b, expression.getLHS(), sizes);
  const Interval right = bound(b, expression.getRHS(), sizes);
  if (kind == AffineKind::Mod)
    return {b.index(0), b.sub(right.least, b.index(1))};
  const Value one = apply(b, kind, left.least, right.least);
  const Value other = apply(b, kind, left.greatest, right.greatest);
  return {b.min(one, other), b.max(one, other)};
}

/// The least coordinate of the box along one side, and the side's length.
std::pair<Value, Value> getSide(CBuilder &b, AffineExpr coordinate, List<Value> sizes) {
  const Interval interval = bound(b, coordinate, sizes);
  const Value start = b.min(interval.least, b.index(0));
  return {start, b.add(b.sub(interval.greatest, start), b.index(1))};
}

} // namespace

Value evaluate(CBuilder &b, AffineExpr expression, List<Value> dimensions, List<Value> symbols) {
  if (const std::optional<int64_t> constant = expression.getConstantValue())
    return b.index(*constant);
  if (!expression.isBinary()) {
    const List<Value> inputs = expression.getKind() == AffineKind::Dim ? dimensions : symbols;
    return expression.getPosition() < inputs.size() ? b.toIndex(inputs[expression.getPosition()])
                                                    : Value();
  }
  const Value left = evaluate(b, expression.getLHS(), dimensions, symbols);
  const Value right = evaluate(b, expression.getRHS(), dimensions, symbols);
  return left && right ? apply(b, expression.getKind(), left, right) : Value();
}

SmallVector<Value, 4> getMappedSizes(CBuilder &b, AffineMap layout, List<Value> sizes) {
  SmallVector<Value, 4> sides;
  for (const AffineExpr coordinate : layout.getResults())
    sides.push_back(getSide(b, coordinate, sizes).second);
  return sides;
}

Value getMappedPosition(CBuilder &b, AffineMap layout, List<Value> sizes, List<Value> subscripts) {
  Value position = b.index(0);
  for (const AffineExpr coordinate : layout.getResults()) {
    const auto [start, length] = getSide(b, coordinate, sizes);
    const Value along = b.sub(evaluate(b, coordinate, subscripts, {}), start);
    position = b.add(b.mul(position, length), along);
  }
  return position;
}

} // namespace abies::lowering
