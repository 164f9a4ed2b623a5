#include "conversion/fir/LoopVersions.h"

#include "conversion/fir/Descriptor.h"
#include "transforms/ArrayLoops.h"
#include "transforms/Independence.h"

namespace abies::lowering {
namespace {

/// A stride in elements or in bytes, and what it is for contiguous elements.
using Stride = std::pair<Value, int64_t>;

/// Splits the stride of a section, such as `a(::2)`, into that of the whole array and a factor.
std::pair<Value, int64_t> splitFactor(Value stride) {
  const auto product = stride.getDefiningOp<emitc::MulOp>();
  for (size_t side = 0; product && side < 2; ++side)
    if (const std::optional<int64_t> factor = constantOf(product->getOperand(side)))
      return {product->getOperand(1 - side), *factor};
  return {stride, 1};
}

/// The first stride of a descriptor that is certainly there before the loop, if it may vary.
std::optional<Stride> findStride(FunctionLowering &lowering, fir::ArrayCoorOp element,
                                 fir::DoLoopOp loop) {
  const Value array = element.operand("memref");
  const Box *box = isOutside(array, loop) ? lowering[array].box : nullptr;
  if (!box || box->rank < 1 || (box->memory && !box->readPoint) || !isa<fir::BoxType>(box->type) ||
      element.operands("indices").empty() || isOutside(element.operands("indices")[0], loop))
    return std::nullopt;
  Descriptor descriptor(lowering, array);
  const std::optional<int64_t> size = constantOf(descriptor.getElementSize());
  const Value step = descriptor.getStep(0);
  const Value whole = splitFactor(step ? step : descriptor.getStride(0)).first;
  if (!size || constantOf(whole))
    return std::nullopt;
  return Stride(whole, step ? 1 : *size);
}

bool suitsWideVectors(fir::DoLoopOp loop, Value variable) {
  constexpr int64_t fewestTrips = 16;
  const auto getBound = [&](size_t index) {
    return getConstantInteger(stripConversions(loop->getOperand(index)));
  };
  const bool isShort = getBound(0) >= 0 && getBound(1).value_or(fewestTrips) < fewestTrips;
  bool computes = false;
  for (Operation *op : *loop.getBody())
    computes |= isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp, fir::AddcOp,
                    fir::SubcOp, fir::MulcOp>(op);
  return computes && !isShort && hasIndependentIterations(loop, variable);
}

} // namespace

void lowerVersions(FunctionLowering &lowering, fir::DoLoopOp loop, Value variable,
                   FunctionRef<void()> lowerLoop) {
  CBuilder &b = lowering.b;
  if (!lowering.program.options.favoursSpeed || !isInnermost(loop))
    return lowerLoop();
  lowering.hasVectorLoop |= suitsWideVectors(loop, variable);
  SmallVector<Stride> strides;
  loop->walk([&](Operation *op) {
    if (const auto element = dyn_cast<fir::ArrayCoorOp>(op))
      if (const auto stride = findStride(lowering, element, loop);
          stride && !std::ranges::count(strides, *stride))
        strides.push_back(*stride);
  });
  if (strides.empty())
    return lowerLoop();

  Value areUnit = b.boolean(true);
  for (const auto &[stride, unit] : strides) {
    areUnit = b.logicalAnd(areUnit, b.compare(CmpPredicate::Eq, stride, b.index(unit)));
    lowering.knownStrides[stride] = unit;
  }
  const auto choice = b.create<emitc::IfOp>({}, {areUnit});
  for (Region &version : choice->getRegions()) {
    b.createBlock(version);
    lowerLoop();
    b.create<emitc::YieldOp>();
    lowering.knownStrides.clear();
  }
  b.setInsertionPointAfter(choice);
}

Value applyKnownStrides(FunctionLowering &lowering, Value stride) {
  if (lowering.knownStrides.empty())
    return stride;
  const auto [whole, factor] = splitFactor(stride);
  const auto known = lowering.knownStrides.find(whole);
  return known == lowering.knownStrides.end()
             ? stride
             : lowering.b.mul(lowering.b.index(known->second), lowering.b.index(factor));
}

} // namespace abies::lowering
