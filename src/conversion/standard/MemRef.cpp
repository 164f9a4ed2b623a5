// Taking memrefs apart and putting them together, and the operations that read or write through
// one.
#include "conversion/standard/MemRef.h"

#include "abies/dialects/Bufferization.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Branches.h"

namespace abies::lowering {
namespace {

/// Puts in what the type knows.
void applyConstants(CBuilder &b, Type type, MemRefParts &parts) {
  const auto ranked = dyn_cast<MemRefType>(type);
  std::vector<int64_t> strides;
  int64_t offset = 0;
  if (!ranked)
    return;
  if (!getStridesAndOffset(ranked, strides, offset)) {
    parts.map = ranked.getLayoutMap();
    strides.assign(ranked.getRank(), 0);
    offset = 0;
  }
  const auto apply = [&](int64_t constant, Value &member) {
    if (!ShapedType::isDynamicStrideOrOffset(constant))
      member = b.index(constant);
  };
  apply(offset, parts.offset);
  for (size_t dimension = 0; dimension < ranked.getRank(); ++dimension) {
    apply(ranked.getDimSize(dimension), parts.sizes[dimension]);
    apply(strides[dimension], parts.strides[dimension]);
  }
}

MemRefParts takeApart(emitc::AggregateOp whole, size_t rank) {
  MemRefParts parts = {whole->getOperand(0), whole->getOperand(1), whole->getOperand(2)};
  // The struct has no room for the `const` of a constant global or of an argument.
  if (const auto cast = parts.aligned.getDefiningOp<emitc::CastOp>();
      cast &&
      (cast->getOperand(0).isArgument() ||
       cast->getOperand(0).getDefiningOp<emitc::DataAddressOp>()) &&
      pointeeOf(cast->getOperand(0)) == pointeeOf(parts.aligned))
    parts.aligned = cast->getOperand(0);
  for (size_t dimension = 0; dimension < rank; ++dimension) {
    parts.sizes.push_back(whole->getOperand(3).getDefiningOp()->getOperand(dimension));
    parts.strides.push_back(whole->getOperand(4).getDefiningOp()->getOperand(dimension));
  }
  return parts;
}

Value getElementAddress(FunctionLowering &lowering, Value memref, ValueRange indices) {
  SmallVector<Value> subscripts;
  for (const Value index : indices)
    subscripts.push_back(lowering.get(index));
  return lowering::getElementAddress(lowering, readMemRef(lowering, memref), subscripts);
}

void lowerLoad(FunctionLowering &lowering, memref::LoadOp op) {
  lowering.define(op, lowering.loadCell(getElementAddress(lowering, op.operand("memref"),
                                                          op.operands("indices"))));
}

void lowerStore(FunctionLowering &lowering, memref::StoreOp op) {
  lowering.storeCell(lowering.get(op.operand("value")),
                     getElementAddress(lowering, op.operand("memref"), op.operands("indices")));
}

/// A loop that tries again whenever another thread has changed the element meanwhile.
void lowerAtomicUpdate(FunctionLowering &lowering, memref::GenericAtomicRMWOp op) {
  CBuilder &b = lowering.b;
  const CType &type = lowering.types.get(op.result().getType());
  if (type.cellSize > 8) {
    lowering.refuse(op) << ": an atomic update is limited to 64 bits";
    return;
  }
  const Value address = getElementAddress(lowering, op.operand("memref"), op.operands("indices"));
  const Value element = b.let("element", b.cast(address, emitc::PointerType::get(type.cell)));
  const Value seen = b.local(".seen", type.cell), wanted = b.local(".wanted", type.cell);
  b.callHelper("ABIES_ATOMIC_READ", {}, {element, seen});
  const auto fails = [&] {
    Block *body = op->getRegion().front();
    lowering[body->getArgument(0)] = {b.load(seen)};
    lowering.lowerOperations(body);
    if (!lowering.hasFailed())
      b.store(lowering.get(body->back()->getOperand(0)), wanted);
    return b.logicalNot(
        b.callHelper("ABIES_ATOMIC_REPLACE", b.types.boolean, {element, seen, wanted}));
  };
  emitLoop(b, fails, [] {}, {});
  lowering.define(op, b.load(seen));
}

void lowerPrefetch(FunctionLowering &lowering, memref::PrefetchOp op) {
  CBuilder &b = lowering.b;
  const Value element = getElementAddress(lowering, op.operand("memref"), op.operands("indices"));
  const Type pointer = emitc::PointerType::get(b.types.voidType, Qualifiers::Const);
  b.callHelper("abies_prefetch", {}, {b.cast(element, pointer)});
}

//===-- Inquiries -------------------------------------------------------------------------------//

void defineIndex(FunctionLowering &lowering, Value result, Value number) {
  lowering[result] = {lowering.b.cast(number, lowering.types.cell(result.getType()))};
}

void lowerAddress(FunctionLowering &lowering, Operation *op) {
  defineIndex(lowering, op->getResult(), readMemRef(lowering, op->getOperand(0)).aligned);
}

void lowerDim(FunctionLowering &lowering, memref::DimOp op) {
  CBuilder &b = lowering.b;
  const Value source = op.operand("source"), index = lowering.getIndex(op.operand("index"));
  if (!isa<MemRefType>(source.getType())) {
    const Value sizes = b.member(spill(lowering, source), "sizes", b.types.i64, true);
    return defineIndex(lowering, op.result(), b.load(b.offset(sizes, index)));
  }
  const MemRefParts parts = readMemRef(lowering, source);
  Value size = parts.sizes.back();
  for (auto dimension = std::ssize(parts.sizes) - 1; dimension-- > 0;)
    size = b.select(b.compare(CmpPredicate::Eq, index, b.index(dimension)), parts.sizes[dimension],
                    size);
  defineIndex(lowering, op.result(), size);
}

void lowerRank(FunctionLowering &lowering, Operation *op) {
  defineIndex(lowering, op->getResult(), readRank(lowering, op->getOperand(0)));
}

void lowerMetadata(FunctionLowering &lowering, memref::ExtractStridedMetadataOp op) {
  const MemRefParts parts = readMemRef(lowering, op.operand("source"));
  defineMemRef(lowering, op->getResult(0), {parts.allocated, parts.aligned, lowering.b.index(0)});
  defineIndex(lowering, op->getResult(1), parts.offset);
  for (size_t dimension = 0; dimension < op.getRank(); ++dimension) {
    defineIndex(lowering, op.getSizes()[dimension], parts.sizes[dimension]);
    defineIndex(lowering, op.getStrides()[dimension], parts.strides[dimension]);
  }
}

//===-- Copying ---------------------------------------------------------------------------------//

/// Whether it is known to be in row-major order with no gaps.
bool isPacked(CBuilder &b, Type type, const MemRefParts &parts) {
  if (const auto ranked = dyn_cast<MemRefType>(type); ranked && !ranked.getLayout())
    return true;
  if (parts.map)
    return false;
  const SmallVector<Value, 4> packed = getPackedStrides(b, parts.sizes, b.index(1));
  return std::ranges::equal(parts.strides, packed, [](Value stride, Value wanted) {
    return constantOf(stride) && constantOf(stride) == constantOf(wanted);
  });
}

void emitCopyLoops(FunctionLowering &lowering, const MemRefParts &from, const MemRefParts &to,
                   SmallVector<Value> subscripts) {
  CBuilder &b = lowering.b;
  if (subscripts.size() == from.sizes.size()) {
    const Value element = lowering.loadCell(getElementAddress(lowering, from, subscripts));
    return lowering.storeCell(element, getElementAddress(lowering, to, subscripts));
  }
  const Type index = lowering.types.cell(IndexType::get(b.getContext()));
  const Value counter = b.local(".i", index), size = b.cast(from.sizes[subscripts.size()], index);
  b.store(b.index(0), counter);
  const auto emitBody = [&] {
    subscripts.push_back(b.load(counter));
    emitCopyLoops(lowering, from, to, subscripts);
  };
  emitLoop(
      b, [&] { return b.compare(CmpPredicate::Lt, b.load(counter), size); }, emitBody,
      [&] { b.store(b.add(b.load(counter), b.integer(index, 1)), counter); });
}

Value getFirstElement(CBuilder &b, const MemRefParts &parts) {
  return b.offset(parts.aligned, parts.offset);
}

void copyUnranked(FunctionLowering &lowering, Value source, Value target) {
  CBuilder &b = lowering.b;
  const Value from = spill(lowering, source), to = spill(lowering, target);
  const auto start = [&](Value memref) {
    return b.cast(getFirstElement(b, readMemRef(lowering, memref)), b.types.voidPointer);
  };
  b.callHelper("abies_copy_strided", {},
               {start(target), b.member(to, "strides", b.types.i64, true), start(source),
                b.member(from, "strides", b.types.i64, true),
                b.member(from, "sizes", b.types.i64, true), readRank(lowering, source),
                b.index(getElement(lowering, source).cellSize)});
}

void lowerCopy(FunctionLowering &lowering, memref::CopyOp op) {
  CBuilder &b = lowering.b;
  const Value source = op.operand("source"), target = op.operand("target");
  const auto ranked =
      dyn_cast<MemRefType>((isa<MemRefType>(source.getType()) ? source : target).getType());
  if (!ranked)
    return copyUnranked(lowering, source, target);
  const MemRefParts from = readMemRef(lowering, source, ranked.getRank());
  const MemRefParts to = readMemRef(lowering, target, ranked.getRank());
  if (!isPacked(b, source.getType(), from) || !isPacked(b, target.getType(), to))
    return emitCopyLoops(lowering, from, to, {});
  Value bytes = b.index(getElement(lowering, source).cellSize);
  for (const Value size : from.sizes)
    bytes = b.mul(size, bytes);
  b.move(getFirstElement(b, to), getFirstElement(b, from), bytes);
}

/// Only one with no rank is left by --expand-memrefs.
void lowerClone(FunctionLowering &lowering, bufferization::CloneOp op) {
  CBuilder &b = lowering.b;
  if (op.result().getType() != op.operand("input").getType()) {
    lowering.refuse(op) << ": just one of its two types has a rank";
    return;
  }
  const Value copy = spill(lowering, op.operand("input"));
  b.callHelper(
      "abies_clone_unranked", {},
      {b.cast(copy, b.types.voidPointer), b.index(getElement(lowering, op.result()).cellSize)});
  lowering.define(op, b.load(copy));
}

/// The transfer is complete when this returns, so there is nothing to wait for.
void lowerDmaStart(FunctionLowering &lowering, memref::DmaStartOp op) {
  CBuilder &b = lowering.b;
  const memref::DmaStartOp::Parts parts = op.getParts();
  const Value from = getElementAddress(lowering, parts.source.memref, parts.source.indices);
  const Value to = getElementAddress(lowering, parts.target.memref, parts.target.indices);
  const auto inBytes = [&](Value count) {
    return b.mul(lowering.getIndex(count),
                 b.index(getElement(lowering, parts.source.memref).cellSize));
  };
  if (parts.runs.empty())
    return b.move(to, from, inBytes(parts.count));
  const auto getSpace = [](const memref::Place &place) {
    const auto space =
        dyn_cast<IntegerAttr>(cast<MemRefType>(place.memref.getType()).getMemorySpace());
    return space ? space.getInt() : 0;
  };
  const bool gathers = getSpace(parts.source) <= getSpace(parts.target);
  const Value stride = inBytes(parts.runs[0]), run = inBytes(parts.runs[1]);
  b.callHelper("abies_copy_runs", {},
               {b.cast(to, b.types.voidPointer), gathers ? run : stride,
                b.cast(from, b.types.voidPointer), gathers ? stride : run, run,
                inBytes(parts.count)});
}

} // namespace

MemRefParts readMemRef(FunctionLowering &lowering, Value source, size_t assumedRank) {
  CBuilder &b = lowering.b;
  const Value whole = lowering.get(source);
  const auto ranked = dyn_cast<MemRefType>(source.getType());
  const size_t rank = ranked ? ranked.getRank() : assumedRank;
  if (const auto made = whole.getDefiningOp<emitc::AggregateOp>();
      made && ranked && !made->getOperands().empty()) {
    MemRefParts parts = takeApart(made, rank);
    applyConstants(b, ranked, parts);
    return parts;
  }

  const Type pointer = emitc::PointerType::get(getElement(lowering, source).cell);
  MemRefParts parts = {b.memberValue(whole, "allocated", b.types.voidPointer),
                       b.memberValue(whole, "aligned", pointer),
                       b.memberValue(whole, "offset", b.types.i64)};
  for (int64_t dimension = 0; dimension < static_cast<int64_t>(rank); ++dimension) {
    const auto read = [&](std::string_view array) {
      return b
          .create<emitc::MemberValueOp>({b.types.i64}, {whole},
                                        {b.text(array), IntegerAttr::get(b.types.i64, dimension)})
          .result();
    };
    parts.sizes.push_back(read("sizes"));
    parts.strides.push_back(read("strides"));
  }
  applyConstants(b, source.getType(), parts);
  return parts;
}

Value readRank(FunctionLowering &lowering, Value source) {
  if (const auto ranked = dyn_cast<MemRefType>(source.getType()))
    return lowering.b.index(static_cast<int64_t>(ranked.getRank()));
  return lowering.b.memberValue(lowering.get(source), "rank", lowering.common.i64);
}

void defineMemRef(FunctionLowering &lowering, Value result, MemRefParts parts) {
  CBuilder &b = lowering.b;
  applyConstants(b, result.getType(), parts);
  const bool isRanked = isa<MemRefType>(result.getType());
  const int64_t rank = std::ssize(parts.sizes), room = isRanked ? rank : kMaxUnrankedDimensions;
  SmallVector<Value> members = {
      b.cast(parts.allocated, b.types.voidPointer),
      b.cast(parts.aligned, emitc::PointerType::get(getElement(lowering, result).cell)),
      parts.offset};
  if (room > 0) {
    const Type array = emitc::ArrayType::get({room}, b.types.i64);
    members.push_back(b.aggregate(array, parts.sizes));
    members.push_back(b.aggregate(array, parts.strides));
  }
  if (!isRanked)
    members.push_back(b.index(rank));
  lowering[result] = {b.aggregate(lowering.types.cell(result.getType()), members)};
}

void definePacked(FunctionLowering &lowering, Value result, Value address) {
  MemRefParts parts = {address, address, lowering.b.index(0)};
  parts.sizes = getSizes(lowering, cast<MemRefType>(result.getType()), {});
  parts.strides = getPackedStrides(lowering.b, parts.sizes, lowering.b.index(1));
  defineMemRef(lowering, result, parts);
}

Value spill(FunctionLowering &lowering, Value source) {
  const Value whole = lowering.get(source), copy = lowering.b.local(".memref", whole.getType());
  lowering.b.store(whole, copy);
  return copy;
}

SmallVector<Value, 4> getSizes(FunctionLowering &lowering, MemRefType type,
                               ValueRange dynamicSizes) {
  SmallVector<Value, 4> sizes;
  for (const memref::MixedValue &size : memref::mix(type.getShape(), dynamicSizes))
    sizes.push_back(size.value ? lowering.getIndex(size.value) : lowering.b.index(size.constant));
  return sizes;
}

SmallVector<Value, 4> getPackedStrides(CBuilder &b, List<Value> sizes, Value innermost) {
  SmallVector<Value, 4> strides(sizes.size(), innermost);
  for (size_t dimension = sizes.size(); dimension-- > 1;)
    strides[dimension - 1] = b.mul(sizes[dimension], strides[dimension]);
  return strides;
}

Value getPosition(FunctionLowering &lowering, const MemRefParts &parts, List<Value> subscripts) {
  CBuilder &b = lowering.b;
  if (parts.map && !subscripts.empty())
    return getMappedPosition(b, parts.map, parts.sizes, subscripts);
  const Type index = lowering.types.cell(IndexType::get(b.getContext()));
  Value position = b.cast(parts.offset, index);
  for (size_t dimension = 0; dimension < subscripts.size(); ++dimension) {
    const Value subscript = b.cast(subscripts[dimension], index);
    position = b.add(position, b.mul(subscript, b.cast(parts.strides[dimension], index)));
  }
  return position;
}

Value getElementAddress(FunctionLowering &lowering, const MemRefParts &parts,
                        List<Value> subscripts) {
  CBuilder &b = lowering.b;
  const Value pointer = b.offset(parts.aligned, getPosition(lowering, parts, subscripts));
  return lowering.symbols.viewsBytes ? b.repoint(pointer, pointeeOf(pointer), Qualifiers::MayAlias)
                                     : pointer;
}

void addMemRefAccessRules(Rules &rules) {
  rules.add<memref::LoadOp, lowerLoad>();
  rules.add<memref::StoreOp, lowerStore>();
  rules.add<memref::CopyOp, lowerCopy>();
  rules.add<bufferization::CloneOp, lowerClone>();
  rules.add<memref::DmaStartOp, lowerDmaStart>();
  rules.add(memref::dmaWaitDef, [](FunctionLowering &, Operation *) {});
  rules.add<memref::GenericAtomicRMWOp, lowerAtomicUpdate>();
  rules.add<memref::PrefetchOp, lowerPrefetch>();
  rules.add(memref::extractAlignedPointerAsIndexDef, lowerAddress);
  rules.add<memref::DimOp, lowerDim>();
  rules.add(memref::rankDef, lowerRank);
  rules.add<memref::ExtractStridedMetadataOp, lowerMetadata>();
}

} // namespace abies::lowering
