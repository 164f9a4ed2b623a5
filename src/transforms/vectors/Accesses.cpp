// The operations that read vectors from memrefs, write them there, or print them.
#include "transforms/vectors/Lanes.h"

namespace abies {
namespace {

using arith::CmpIPredicate;

/// Where the lanes of one operation lie, and which of them it touches.
class VectorAccess {
public:
  VectorAccess(LaneLowering &lowering, Operation *op);

  void lower();

private:
  Value findOperand(std::string_view name) const;
  Values getSubscripts(const Values &position);
  Value isInBounds(const Values &subscripts);
  Value isEnabled(const Values &position);
  void emitLoops(bool checksBounds);

  LaneLowering &lowering;
  ScfBuilder &b;
  Operation *op;
  Value memref, vector;
  ValueRange origin;
  /// Null unless it is a transfer.
  AffineMap permutation;
  /// What a read fills, and for an expansion or a compression the count of lanes so far.
  Value buffer, cursor;
};

VectorAccess::VectorAccess(LaneLowering &lowering, Operation *op)
    : lowering(lowering), b(lowering.b), op(op), memref(findOperand("base")),
      vector(op->getResults().empty() ? findOperand("valueToStore") : op->getResult()),
      origin(op->getOperandGroup(memref == op->getOperand(0) ? 1 : 2)),
      permutation(op->getAttr<AffineMap>("permutation_map")) {}

/// Null if the operation has none of that name.
Value VectorAccess::findOperand(std::string_view name) const {
  size_t group = 0;
  for (const ValueSpec &spec : op->getDef().operands)
    if (const ValueRange values = op->getOperandGroup(group++);
        spec.name == name && !values.empty())
      return values.front();
  return {};
}

Values VectorAccess::getSubscripts(const Values &position) {
  Values subscripts = toValues(origin);
  const auto advance = [&](size_t dimension, Value distance) {
    if (dimension < subscripts.size())
      subscripts[dimension] = b.add(subscripts[dimension], distance);
  };
  if (cursor) {
    advance(subscripts.size() - 1, b.load(cursor, {}));
  } else if (isa<vector::GatherOp, vector::ScatterOp>(op)) {
    const Value distance = lowering.lane(findOperand("indices"), position);
    advance(subscripts.size() - 1, b.convert(arith::indexCastDef, distance, b.getIndexType()));
  } else {
    for (unsigned dimension = 0; dimension < position.size(); ++dimension) {
      if (!permutation)
        advance(subscripts.size() - position.size() + dimension, position[dimension]);
      else if (permutation.getResult(dimension).getKind() == AffineKind::Dim)
        advance(permutation.getResult(dimension).getPosition(), position[dimension]);
    }
  }
  return subscripts;
}

/// Null if the operation promises that it is.
Value VectorAccess::isInBounds(const Values &subscripts) {
  Value holds;
  for (unsigned index = 0; permutation && index < permutation.getNumResults(); ++index) {
    const AffineExpr result = permutation.getResult(index);
    if (result.getKind() != AffineKind::Dim ||
        cast<IntegerAttr>(op->getAttr<ArrayAttr>("in_bounds")[index]).getInt() != 0)
      continue;
    const size_t dimension = result.getPosition();
    const Value size = b.dim(memref, dimension);
    holds = b.both(holds, b.compare(CmpIPredicate::slt, subscripts[dimension], size));
  }
  return holds;
}

/// Null if there is no mask.
Value VectorAccess::isEnabled(const Values &position) {
  Values inMask = position;
  if (permutation) {
    inMask.clear();
    for (const size_t dimension : vector::getMaskDimensions(permutation))
      inMask.push_back(position[dimension]);
    if (inMask.empty())
      inMask.push_back(b.index(0));
  }
  const Value mask = findOperand("mask"), outer = lowering.maskLane(op, inMask);
  return b.both(outer, mask ? lowering.lane(mask, inMask) : Value());
}

void VectorAccess::emitLoops(bool checksBounds) {
  b.forEach(vector::getShape(vector.getType()), [&](const Values &position) {
    const Values subscripts = getSubscripts(position);
    const Value isOn = isEnabled(position);
    const Value touches = checksBounds ? b.both(isOn, isInBounds(subscripts)) : isOn;
    const auto move = [&] {
      if (buffer)
        b.store(b.load(memref, subscripts), buffer, position);
      else
        b.store(lowering.lane(vector, position), memref, subscripts);
      if (cursor) {
        const Value count = b.load(cursor, {});
        b.store(b.add(count, b.index(1)), cursor, {});
      }
    };
    if (!buffer)
      return b.branch(touches, move);
    b.branch(touches, move, [&] {
      const Value otherwise = findOperand(permutation ? "padding" : "pass_thru");
      b.store(lowering.lane(otherwise, position), buffer, position);
    });
  });
}

void VectorAccess::lower() {
  if (!op->getResults().empty())
    buffer = lowering.makeBuffer(vector.getType());
  if (isa<vector::ExpandLoadOp, vector::CompressStoreOp>(op))
    cursor = lowering.makeBuffer(b.getIndexType(), [&](const Values &) { return b.index(0); });

  // If the last lane of a transfer is in bounds, no lane needs a test.
  Values last;
  for (const int64_t size : permutation ? vector::getShape(vector.getType()) : List<int64_t>())
    last.push_back(b.index(size - 1));
  const Value fits = permutation ? isInBounds(getSubscripts(last)) : Value();
  b.branch(fits, [&] { emitLoops(false); }, [&] { emitLoops(true); });
  if (buffer)
    lowering.defineBuffer(vector, buffer);
}

void print(ScfBuilder &b, Value scalar, vector::Punctuation punctuation) {
  b.create<vector::PrintOp>({}, {scalar},
                            {vector::PunctuationAttr::get(b.getContext(), punctuation)});
}

/// Prints the part of a vector at some leading subscripts, as `( ( 1, 2 ), ( 3, 4 ) )`.
void printPart(LaneLowering &lowering, Value source, const Values &leading) {
  using enum vector::Punctuation;
  ScfBuilder &b = lowering.b;
  const List<int64_t> shape = vector::getShape(source.getType());
  if (leading.size() == shape.size())
    return print(b, lowering.lane(source, leading), None);
  print(b, {}, Open);
  b.forEach({shape[leading.size()]}, [&](const Values &counter) {
    b.branch(b.compare(CmpIPredicate::sgt, counter.front(), b.index(0)),
             [&] { print(b, {}, Comma); });
    Values position = leading;
    position.push_back(counter.front());
    printPart(lowering, source, position);
  });
  print(b, {}, Close);
}

void lowerPrint(LaneLowering &lowering, vector::PrintOp op) {
  const Value source = op.operand("source");
  const bool hasNoDimensions = vector::getShape(source.getType()).empty();
  if (hasNoDimensions)
    print(lowering.b, {}, vector::Punctuation::Open);
  printPart(lowering, source, {});
  if (hasNoDimensions)
    print(lowering.b, {}, vector::Punctuation::Close);
  print(lowering.b, {}, op.attr<vector::PunctuationAttr>("punctuation").getValue());
}

} // namespace

bool lowerVectorAccess(LaneLowering &lowering, Operation *op) {
  using namespace vector;
  if (isa<PrintOp>(op))
    lowerPrint(lowering, cast<PrintOp>(op));
  else if (isa<LoadOp, StoreOp, MaskedLoadOp, MaskedStoreOp, ExpandLoadOp, CompressStoreOp,
               GatherOp, ScatterOp, TransferReadOp, TransferWriteOp>(op))
    VectorAccess(lowering, op).lower();
  else
    return false;
  return true;
}

} // namespace abies
