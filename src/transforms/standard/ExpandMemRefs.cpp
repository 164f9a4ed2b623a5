// Spells out the operations of the memref and bufferization dialects that simpler ones can do.
#include "abies/dialects/Bufferization.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

using arith::CmpIPredicate;

bool expandClone(ScfBuilder &b, bufferization::CloneOp op) {
  const Value source = op.operand("input");
  const auto type = dyn_cast<MemRefType>(op.result().getType());
  // The lowering copies what has no rank.
  if (!type || !isa<MemRefType>(source.getType()))
    return true;
  Values sizes;
  for (size_t dimension = 0; dimension < type.getRank(); ++dimension)
    if (type.isDynamicDim(dimension))
      sizes.push_back(b.dim(source, dimension));

  // Packed storage serves wherever the type leaves the layout open.
  MemRefType stored =
      MemRefType::get(type.getShape(), type.getElementType(), Attribute(), type.getMemorySpace());
  std::vector<int64_t> packed, wanted;
  int64_t start = 0, wantedStart = 0;
  const auto allows = [](int64_t given, int64_t actual) {
    return given == actual || given == ShapedType::kDynamic;
  };
  if (!getStridesAndOffset(type, wanted, wantedStart) ||
      !getStridesAndOffset(stored, packed, start) || !allows(wantedStart, start) ||
      !std::ranges::equal(wanted, packed, allows))
    stored = type;
  if (stored.getLayout() && stored.getLayoutMap().getNumSymbols() > 0)
    return op->emitError() << "cannot translate '" << op->getName()
                           << "' to C: the layout of its result is neither fixed nor packed";
  const Value copy = b.create<memref::AllocOp>({stored}, {sizes}).result();
  b.create<memref::CopyOp>({}, {source, copy});
  replace(op, {b.cast(copy, type)});
  return true;
}

void expandDealloc(ScfBuilder &b, bufferization::DeallocOp op) {
  const auto getAddresses = [&](ValueRange memrefs) {
    Values addresses;
    for (const Value memref : memrefs)
      addresses.push_back(b.create<memref::ExtractAlignedPointerAsIndexOp>({}, {memref}).result());
    return addresses;
  };
  const Values freed = getAddresses(op.operands("memrefs"));
  const Values retained = getAddresses(op.operands("retained"));
  const ValueRange conditions = op.operands("conditions");
  Values owned(retained.size(), b.boolean(false));
  for (size_t index = 0; index < freed.size(); ++index) {
    Value isSpared = b.boolean(false);
    for (size_t kept = 0; kept < retained.size(); ++kept) {
      const Value isSame = b.compare(CmpIPredicate::eq, freed[index], retained[kept]);
      isSpared = b.binary(arith::orIDef, isSpared, isSame);
      owned[kept] = b.binary(arith::orIDef, owned[kept], b.both(isSame, conditions[index]));
    }
    for (size_t earlier = 0; earlier < index; ++earlier) {
      const Value isSame = b.compare(CmpIPredicate::eq, freed[index], freed[earlier]);
      isSpared = b.binary(arith::orIDef, isSpared, b.both(isSame, conditions[earlier]));
    }
    b.branch(b.both(conditions[index], b.binary(arith::xOrIDef, isSpared, b.boolean(true))),
             [&] { b.create<memref::DeallocOp>({}, {op.operands("memrefs")[index]}); });
  }
  replace(op, owned);
}

/// A packed view of the storage of `source`.
Value viewAs(ScfBuilder &b, Value source, MemRefType type, const Values &sizes) {
  Values dynamicSizes, dynamicStrides;
  std::vector<int64_t> strides(sizes.size());
  Value stride = b.index(1);
  bool isStatic = true;
  for (size_t dimension = sizes.size(); dimension-- > 0;) {
    strides[dimension] = isStatic ? *getConstantInteger(stride) : ShapedType::kDynamic;
    if (!isStatic)
      dynamicStrides.insert(dynamicStrides.begin(), stride);
    if (type.isDynamicDim(dimension))
      dynamicSizes.insert(dynamicSizes.begin(), sizes[dimension]);
    isStatic &= !type.isDynamicDim(dimension);
    stride = b.mul(stride, sizes[dimension]);
  }
  const Type i64 = b.getIntegerType(64);
  return b
      .create<memref::ReinterpretCastOp>({type}, {source, {}, dynamicSizes, dynamicStrides},
                                         {DenseArrayAttr::get(i64, {0}),
                                          DenseArrayAttr::get(i64, type.getShape()),
                                          DenseArrayAttr::get(i64, strides)})
      .result();
}

void expandRealloc(ScfBuilder &b, memref::ReallocOp op) {
  const auto type = cast<MemRefType>(op.result().getType());
  const Value source = op.operand("source");
  const Value target =
      b.create<memref::AllocOp>({type}, {op.operand("dynamicResultSize")}, {op.attr("alignment")})
          .result();
  const Value before = b.dim(source, 0), after = b.dim(target, 0);
  const Values kept = {b.binary(arith::minSIDef, before, after)};
  const auto part = MemRefType::get({ShapedType::kDynamic}, type.getElementType(), Attribute(),
                                    type.getMemorySpace());
  b.create<memref::CopyOp>({}, {viewAs(b, source, part, kept), viewAs(b, target, part, kept)});
  b.create<memref::DeallocOp>({}, {source});
  replace(op, {target});
}

void expandReshape(ScfBuilder &b, memref::ReshapeOp op) {
  const auto type = dyn_cast<MemRefType>(op.result().getType());
  // The lowering reads a shape whose length is not known.
  if (!type)
    return;
  Values sizes;
  for (int64_t dimension = 0; dimension < std::ssize(type.getShape()); ++dimension) {
    const int64_t size = type.getDimSize(dimension);
    sizes.push_back(ShapedType::isDynamic(size)
                        ? b.convert(arith::indexCastDef,
                                    b.load(op.operand("shape"), {b.index(dimension)}),
                                    b.getIndexType())
                        : b.index(size));
  }
  replace(op, {viewAs(b, op.operand("source"), type, sizes)});
}

void expandAtomic(ScfBuilder &b, memref::AtomicRMWOp op) {
  const Value value = op.operand("value");
  const auto update =
      b.create<memref::GenericAtomicRMWOp>({}, {op.operand("memref"), op.operands("indices")});
  const Value old = b.createBlock(update->getRegion(), {value.getType()})->getArgument(0);
  const OpDef *combiner = getCombiner(op.getKind());
  b.create<memref::AtomicYieldOp>({}, {combiner ? b.binary(*combiner, old, value) : value});
  replace(op, update->getResults());
}

bool expandMemRefs(Operation *root, const PassOptions &) {
  bool succeeded = true;
  root->walk([&](Operation *op) {
    ScfBuilder b(op);
    if (const auto clone = dyn_cast<bufferization::CloneOp>(op))
      succeeded &= expandClone(b, clone);
    else if (const auto dealloc = dyn_cast<bufferization::DeallocOp>(op))
      expandDealloc(b, dealloc);
    else if (const auto realloc = dyn_cast<memref::ReallocOp>(op))
      expandRealloc(b, realloc);
    else if (const auto reshape = dyn_cast<memref::ReshapeOp>(op))
      expandReshape(b, reshape);
    else if (const auto update = dyn_cast<memref::AtomicRMWOp>(op))
      expandAtomic(b, update);
  });
  return succeeded;
}

} // namespace

constinit const Pass expandMemRefsPass = {
    .name = "expand-memrefs",
    .summary = "Spells out clones, conditional deallocations, reallocations, reshapes and atomic "
               "updates.",
    .anchor = {},
    .run = expandMemRefs,
};

} // namespace abies
