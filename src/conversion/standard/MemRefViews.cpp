// The operations that make another memref over the same storage.
#include "abies/dialects/Vector.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/MemRef.h"
#include "transforms/standard/Passes.h"

namespace abies::lowering {
namespace {

SmallVector<Value, 4> getAll(FunctionLowering &lowering, const memref::MixedValues &list) {
  SmallVector<Value, 4> values;
  for (const memref::MixedValue &mixed : list)
    values.push_back(mixed.value ? lowering.getIndex(mixed.value)
                                 : lowering.b.index(mixed.constant));
  return values;
}

MemRefParts withoutDimensions(const MemRefParts &parts) {
  return {parts.allocated, parts.aligned, parts.offset};
}

void lowerCast(FunctionLowering &lowering, memref::CastOp op) {
  const Value source = op.operand("source");
  const auto from = dyn_cast<MemRefType>(source.getType());
  const auto to = dyn_cast<MemRefType>(op.result().getType());
  const size_t rank = from ? from.getRank() : to ? to.getRank() : 0;
  if ((!from || !to) && rank > kMaxUnrankedDimensions)
    lowering.refuse(op) << ": an unranked memref has room for " << kMaxUnrankedDimensions
                        << " dimensions";
  else if ((!from && to && !isStrided(to)) || (!to && from && !isStrided(from)))
    lowering.refuse(op) << ": an unranked memref must be strided";
  else if (!from && !to)
    lowering[op.result()] = lowering[source];
  else
    defineMemRef(lowering, op.result(), readMemRef(lowering, source, rank));
}

void lowerSubView(FunctionLowering &lowering, memref::SubViewOp op) {
  CBuilder &b = lowering.b;
  const MemRefParts whole = readMemRef(lowering, op.operand("source"));
  const SmallVector<Value, 4> sizes = getAll(lowering, op.getMixedSizes());
  const SmallVector<Value, 4> steps = getAll(lowering, op.getMixedStrides());
  const std::vector<bool> dropped = op.getDroppedDims();
  MemRefParts slice = {
      whole.allocated, whole.aligned,
      b.toIndex(getPosition(lowering, whole, getAll(lowering, op.getMixedOffsets())))};
  for (size_t dimension = 0; dimension < sizes.size(); ++dimension) {
    if (dropped[dimension])
      continue;
    slice.sizes.push_back(sizes[dimension]);
    slice.strides.push_back(b.mul(whole.strides[dimension], steps[dimension]));
  }
  defineMemRef(lowering, op.result(), slice);
}

void lowerReinterpretCast(FunctionLowering &lowering, memref::ReinterpretCastOp op) {
  const MemRefParts source = readMemRef(lowering, op.operand("source"));
  defineMemRef(lowering, op.result(),
               {source.allocated, source.aligned, getAll(lowering, op.getMixedOffsets()).front(),
                getAll(lowering, op.getMixedSizes()), getAll(lowering, op.getMixedStrides())});
}

void lowerCollapse(FunctionLowering &lowering, memref::CollapseShapeOp op) {
  CBuilder &b = lowering.b;
  const MemRefParts source = readMemRef(lowering, op.operand("src"));
  MemRefParts result = withoutDimensions(source);
  size_t first = 0;
  for (const size_t count : op.getGroupSizes()) {
    Value size = source.sizes[first], stride = source.strides[first];
    for (size_t inner = first + 1; inner < first + count; ++inner) {
      size = b.mul(size, source.sizes[inner]);
      // The stride of a dimension of size one can be anything.
      stride = b.select(b.compare(CmpPredicate::Eq, source.sizes[inner], b.index(1)), stride,
                        source.strides[inner]);
    }
    result.sizes.push_back(size);
    result.strides.push_back(stride);
    first += count;
  }
  defineMemRef(lowering, op.result(), result);
}

void lowerExpand(FunctionLowering &lowering, memref::ExpandShapeOp op) {
  const MemRefParts source = readMemRef(lowering, op.operand("src"));
  MemRefParts result = withoutDimensions(source);
  result.sizes = getAll(lowering, op.getMixedOutputShape());
  size_t group = 0;
  for (const size_t count : op.getGroupSizes()) {
    const List<Value> sizes(result.sizes.data() + result.strides.size(), count);
    for (const Value stride : getPackedStrides(lowering.b, sizes, source.strides[group++]))
      result.strides.push_back(stride);
  }
  // A source of rank zero has no groups.
  result.strides.resize(result.sizes.size(), lowering.b.index(1));
  defineMemRef(lowering, op.result(), result);
}

void lowerTranspose(FunctionLowering &lowering, memref::TransposeOp op) {
  const MemRefParts source = readMemRef(lowering, op.operand("in"));
  MemRefParts result = withoutDimensions(source);
  for (const AffineExpr dimension : op.attr<AffineMap>("permutation").getResults()) {
    result.sizes.push_back(source.sizes[dimension.getPosition()]);
    result.strides.push_back(source.strides[dimension.getPosition()]);
  }
  defineMemRef(lowering, op.result(), result);
}

void lowerView(FunctionLowering &lowering, memref::ViewOp op) {
  CBuilder &b = lowering.b;
  const MemRefParts bytes = readMemRef(lowering, op.operand("source"));
  const Value start = b.offset(bytes.aligned, lowering.get(op.operand("byte_shift")));
  const Type pointer = emitc::PointerType::get(getElement(lowering, op.result()).cell);
  MemRefParts result = {bytes.allocated, b.let("view", b.cast(start, pointer)), b.index(0)};
  // What had these bytes before may have had another type.
  if (op->getAttr(kExclusiveAttr))
    b.callHelper("abies_retype", {}, {result.aligned});
  result.sizes = getSizes(lowering, cast<MemRefType>(op.result().getType()), op.operands("sizes"));
  result.strides = getPackedStrides(b, result.sizes, b.index(1));
  defineMemRef(lowering, op.result(), result);
}

void lowerTypeCast(FunctionLowering &lowering, Operation *op) {
  definePacked(lowering, op->getResult(), readMemRef(lowering, op->getOperand(0)).aligned);
}

/// Only a result with no rank is left by --expand-memrefs.
void lowerReshape(FunctionLowering &lowering, memref::ReshapeOp op) {
  CBuilder &b = lowering.b;
  const MemRefParts shape = readMemRef(lowering, op.operand("shape"));
  const Value width = b.index(getElement(lowering, op.operand("shape")).cellSize);
  defineMemRef(lowering, op.result(),
               withoutDimensions(readMemRef(lowering, op.operand("source"))));
  const Value view = spill(lowering, op.result());
  b.callHelper("abies_reshape_unranked", {},
               {b.cast(view, b.types.voidPointer), b.offset(shape.aligned, shape.offset), width,
                b.mul(shape.strides[0], width), shape.sizes[0]});
  lowering.define(op, b.load(view));
}

/// C has one memory space, and takes no promises about a memref.
void lowerUnchanged(FunctionLowering &lowering, Operation *op) {
  for (const Value result : op->getResults())
    lowering[result] = lowering[op->getOperand(result.getIndex())];
}

} // namespace

void addMemRefViewRules(Rules &rules) {
  rules.add<memref::CastOp, lowerCast>();
  rules.add<memref::SubViewOp, lowerSubView>();
  rules.add<memref::ReinterpretCastOp, lowerReinterpretCast>();
  rules.add<memref::CollapseShapeOp, lowerCollapse>();
  rules.add<memref::ExpandShapeOp, lowerExpand>();
  rules.add<memref::TransposeOp, lowerTranspose>();
  rules.add<memref::ViewOp, lowerView>();
  rules.add<memref::ReshapeOp, lowerReshape>();
  rules.add(vector::typeCastDef, lowerTypeCast);
  for (const OpDef *def :
       {&memref::memorySpaceCastDef, &memref::assumeAlignmentDef, &memref::distinctObjectsDef})
    rules.add(*def, lowerUnchanged);
}

} // namespace abies::lowering
