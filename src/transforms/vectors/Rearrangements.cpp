// The operations that make vectors and masks, and those that only move lanes.
#include "transforms/vectors/Lanes.h"

#include <numeric>

namespace abies {
namespace {

using arith::CmpIPredicate;

/// The position of the lane that has this number in row-major order.
Values getPosition(ScfBuilder &b, List<int64_t> shape, int64_t number) {
  Values position(shape.size());
  for (size_t dimension = shape.size(); dimension-- > 0; number /= shape[dimension])
    position[dimension] = b.index(number % shape[dimension]);
  return position;
}

Values join(Values leading, const Values &trailing) {
  leading.insert(leading.end(), trailing.begin(), trailing.end());
  return leading;
}

/// A subscript that is out of range gives poison, so it may pick any lane, but no other storage.
Values getLeading(ScfBuilder &b, const MixedValues &subscripts, List<int64_t> shape) {
  Values position;
  for (const MixedValue &subscript : subscripts) {
    const int64_t last = shape[position.size()] - 1;
    position.push_back(subscript.value ? b.binary(arith::minUIDef, subscript.value, b.index(last))
                                       : b.index(std::max<int64_t>(subscript.constant, 0)));
  }
  return position;
}

/// Puts `skipped` zeros before a position, and then adds the offsets to its leading subscripts.
Values shift(ScfBuilder &b, List<int64_t> offsets, Values position, size_t skipped) {
  position.insert(position.begin(), skipped, b.index(0));
  for (size_t dimension = 0; dimension < offsets.size(); ++dimension)
    position[dimension] = b.add(position[dimension], b.index(offsets[dimension]));
  return position;
}

std::vector<int64_t> getOffsets(Operation *op) {
  if (const auto start = op->getAttr<IntegerAttr>("pos"))
    return {start.getInt()};
  return vector::getIntegers(op->getAttr("offsets"));
}

//===-- New vectors -----------------------------------------------------------------------------//

void lowerBroadcast(LaneLowering &lowering, Operation *op) {
  const auto lanes = [&lowering, op](const Values &position) {
    const List<int64_t> shape = shapeOf(op->getOperand(0));
    Values inner(position.end() - std::ssize(shape), position.end());
    for (size_t dimension = 0; dimension < shape.size(); ++dimension)
      if (shape[dimension] == 1)
        inner[dimension] = lowering.b.index(0);
    return lowering.lane(op->getOperand(0), inner);
  };
  if (isa<VectorType>(op->getOperand(0).getType()))
    lowering.define(op->getResult(), lanes);
  else
    lowering.defineCheap(op->getResult(), lanes);
}

void lowerMask(LaneLowering &lowering, Operation *op) {
  lowering.defineCheap(op->getResult(), [&b = lowering.b, op](const Values &position) {
    const auto constants = op->getAttr<DenseArrayAttr>("mask_dim_sizes");
    Value isOn;
    // A mask with no dimensions has one bound.
    for (size_t dimension = 0; dimension < std::max<size_t>(position.size(), 1); ++dimension) {
      const Value subscript = position.empty() ? b.index(0) : position[dimension];
      const Value bound =
          constants ? b.index(constants.getValues()[dimension]) : op->getOperand(dimension);
      isOn = b.both(isOn, b.compare(CmpIPredicate::slt, subscript, bound));
    }
    return isOn;
  });
}

void lowerFromElements(LaneLowering &lowering, Operation *op) {
  const Value result = op->getResult(), buffer = lowering.makeBuffer(result.getType());
  int64_t number = 0;
  for (const Value element : op->getOperands())
    lowering.b.store(element, buffer, getPosition(lowering.b, shapeOf(result), number++));
  lowering.defineBuffer(result, buffer);
}

void lowerToElements(LaneLowering &lowering, Operation *op) {
  const Value source = op->getOperand(0);
  for (const Value result : op->getResults())
    if (!result.isUnused())
      result.replaceAllUsesWith(
          lowering.lane(source, getPosition(lowering.b, shapeOf(source), result.getIndex())));
}

//===-- Parts -----------------------------------------------------------------------------------//

void lowerExtract(LaneLowering &lowering, vector::ExtractOp op) {
  const Value source = op.operand("source");
  const Values leading = getLeading(lowering.b, op.getPosition(), shapeOf(source));
  lowering.define(op.result(), [=, &lowering](const Values &position) {
    return lowering.lane(source, join(leading, position));
  });
}

void lowerExtractSlice(LaneLowering &lowering, Operation *op) {
  lowering.define(op->getResult(), [&lowering, op](const Values &position) {
    return lowering.lane(op->getOperand(0), shift(lowering.b, getOffsets(op), position, 0));
  });
}

/// A copy of the second operand, with the first written over it at the positions that `place`
/// gives.
void overwrite(LaneLowering &lowering, Operation *op, FunctionRef<Values(const Values &)> place) {
  const Value part = op->getOperand(0), whole = op->getOperand(1);
  const Value buffer = lowering.makeBuffer(
      whole.getType(), [&](const Values &position) { return lowering.lane(whole, position); });
  lowering.b.forEach(shapeOf(part), [&](const Values &position) {
    const Value value = lowering.lane(part, position);
    lowering.b.store(value, buffer, place(position));
  });
  lowering.defineBuffer(op->getResult(), buffer);
}

void lowerInsert(LaneLowering &lowering, vector::InsertOp op) {
  const Values leading = getLeading(lowering.b, op.getPosition(), shapeOf(op.result()));
  overwrite(lowering, op, [&](const Values &position) { return join(leading, position); });
}

void lowerInsertSlice(LaneLowering &lowering, Operation *op) {
  const size_t skipped = shapeOf(op->getResult()).size() - shapeOf(op->getOperand(0)).size();
  overwrite(lowering, op, [&](const Values &position) {
    return shift(lowering.b, getOffsets(op), position, skipped);
  });
}

//===-- Permutations ----------------------------------------------------------------------------//

void lowerShuffle(LaneLowering &lowering, vector::ShuffleOp op) {
  ScfBuilder &b = lowering.b;
  const List<int64_t> firstShape = shapeOf(op.operand("v1"));
  const int64_t firstSize = firstShape.empty() ? 1 : firstShape.front();
  const Value buffer = lowering.makeBuffer(op.result().getType());
  int64_t row = 0;
  for (const int64_t picked : op.attr<DenseArrayAttr>("mask").getValues()) {
    const bool isFirst = picked < firstSize;
    const Value target = b.index(row++);
    const Value source = b.index(isFirst ? std::max<int64_t>(picked, 0) : picked - firstSize);
    b.forEach(shapeOf(op.result()).dropFront(), [&](const Values &rest) {
      const Value value = lowering.lane(op->getOperand(isFirst ? 0 : 1),
                                        firstShape.empty() ? rest : join({source}, rest));
      b.store(value, buffer, join({target}, rest));
    });
  }
  lowering.defineBuffer(op.result(), buffer);
}

/// The position whose last subscript is twice this one's, and then `side`.
Values spread(ScfBuilder &b, Values position, int64_t side) {
  if (position.empty())
    return {b.index(side)};
  const Value twice = b.mul(position.back(), b.index(2));
  position.back() = b.add(twice, b.index(side));
  return position;
}

void lowerInterleave(LaneLowering &lowering, Operation *op) {
  ScfBuilder &b = lowering.b;
  const Value buffer = lowering.makeBuffer(op->getResult().getType());
  b.forEach(shapeOf(op->getOperand(0)), [&](const Values &position) {
    for (const int64_t side : {0, 1}) {
      const Value value = lowering.lane(op->getOperand(side), position);
      b.store(value, buffer, spread(b, position, side));
    }
  });
  lowering.defineBuffer(op->getResult(), buffer);
}

void lowerDeinterleave(LaneLowering &lowering, Operation *op) {
  for (const Value result : op->getResults())
    lowering.define(result, [=, &lowering](const Values &position) {
      return lowering.lane(op->getOperand(0), spread(lowering.b, position, result.getIndex()));
    });
}

void lowerTranspose(LaneLowering &lowering, vector::TransposeOp op) {
  lowering.define(op.result(), [&lowering, op](const Values &position) {
    const List<int64_t> permutation = op.attr<DenseArrayAttr>("permutation").getValues();
    Values source(position.size());
    for (size_t dimension = 0; dimension < position.size(); ++dimension)
      source[permutation[dimension]] = position[dimension];
    return lowering.lane(op.operand("vector"), source);
  });
}

void lowerShapeCast(LaneLowering &lowering, Operation *op) {
  lowering.define(op->getResult(), [&lowering, op](const Values &position) {
    ScfBuilder &b = lowering.b;
    const List<int64_t> from = shapeOf(op->getOperand(0)), to = shapeOf(op->getResult());
    Value number = b.index(0);
    for (size_t dimension = 0; dimension < to.size(); ++dimension)
      number = b.add(b.mul(number, b.index(to[dimension])), position[dimension]);
    Values source(from.size(), b.index(0));
    int64_t remaining = *cast<VectorType>(op->getResult().getType()).getNumElements();
    for (size_t dimension = from.size(); dimension-- > 0; remaining /= from[dimension]) {
      if (from[dimension] == 1)
        continue;
      const Value size = b.index(from[dimension]);
      const bool isOutermost = remaining == from[dimension];
      source[dimension] = isOutermost ? number : b.binary(arith::remUIDef, number, size);
      number = isOutermost ? number : b.binary(arith::divUIDef, number, size);
    }
    return lowering.lane(op->getOperand(0), source);
  });
}

/// Between a scalar and the signless integer of its width, either way.
Value reinterpret(ScfBuilder &b, Value value, Type type) {
  const Type other = isa<IntegerType>(type) ? value.getType() : type;
  if (isa<IndexType>(other))
    return b.convert(arith::indexCastDef, value, type);
  return b.convert(isa<FloatType>(other) ? arith::bitcastDef : unrealizedConversionCastDef, value,
                   type);
}

/// The bits move in pieces whose width divides both elements'. The first piece is the lowest.
Value castBits(LaneLowering &lowering, Operation *op, Values position) {
  ScfBuilder &b = lowering.b;
  const Value source = op->getOperand(0);
  const Type result = vector::getScalarType(op->getResult().getType());
  const unsigned from = getBitWidth(vector::getScalarType(source.getType()));
  const unsigned to = getBitWidth(result), width = std::gcd(from, to);
  const Type fromBits = b.getIntegerType(from), toBits = b.getIntegerType(to);
  if (from == to)
    return reinterpret(b, reinterpret(b, lowering.lane(source, position), toBits), result);

  const Value first = b.mul(position.back(), b.index(to));
  Value bits;
  for (unsigned done = 0; done < to; done += width) {
    const Value start = b.add(first, b.index(done)), size = b.index(from);
    position.back() = b.binary(arith::divUIDef, start, size);
    Value piece = reinterpret(b, lowering.lane(source, position), fromBits);
    const Value skipped = b.binary(arith::remUIDef, start, size);
    piece = b.binary(arith::shRUIDef, piece, b.convert(arith::indexCastDef, skipped, fromBits));
    piece = b.convert(arith::truncIDef, piece, b.getIntegerType(width));
    piece = b.convert(arith::extUIDef, piece, toBits);
    if (bits)
      piece =
          b.binary(arith::orIDef, bits, b.binary(arith::shLIDef, piece, b.integer(toBits, done)));
    bits = piece;
  }
  return reinterpret(b, bits, result);
}

} // namespace

bool lowerRearrangement(LaneLowering &lowering, Operation *op) {
  if (isa<vector::BroadcastOp>(op))
    lowerBroadcast(lowering, op);
  else if (isa<vector::ConstantMaskOp, vector::CreateMaskOp>(op))
    lowerMask(lowering, op);
  else if (isa<vector::StepOp>(op))
    lowering.defineCheap(op->getResult(), [](const Values &position) { return position.front(); });
  else if (isa<vector::VectorScaleOp>(op))
    op->getResult().replaceAllUsesWith(lowering.b.index(1));
  else if (isa<vector::FromElementsOp>(op))
    lowerFromElements(lowering, op);
  else if (isa<vector::ToElementsOp>(op))
    lowerToElements(lowering, op);
  else if (isa<vector::ExtractOp>(op))
    lowerExtract(lowering, cast<vector::ExtractOp>(op));
  else if (isa<vector::InsertOp>(op))
    lowerInsert(lowering, cast<vector::InsertOp>(op));
  else if (isa<vector::ExtractStridedSliceOp, vector::ScalableExtractOp>(op))
    lowerExtractSlice(lowering, op);
  else if (isa<vector::InsertStridedSliceOp, vector::ScalableInsertOp>(op))
    lowerInsertSlice(lowering, op);
  else if (isa<vector::ShuffleOp>(op))
    lowerShuffle(lowering, cast<vector::ShuffleOp>(op));
  else if (isa<vector::InterleaveOp>(op))
    lowerInterleave(lowering, op);
  else if (isa<vector::DeinterleaveOp>(op))
    lowerDeinterleave(lowering, op);
  else if (isa<vector::TransposeOp>(op))
    lowerTranspose(lowering, cast<vector::TransposeOp>(op));
  else if (isa<vector::ShapeCastOp>(op))
    lowerShapeCast(lowering, op);
  else if (isa<vector::BitCastOp>(op))
    lowering.define(op->getResult(), [&lowering, op](const Values &position) {
      return castBits(lowering, op, position);
    });
  else
    return false;
  return true;
}

} // namespace abies
