// The list of what the memref dialect holds, and the constraints that its operations use.
#include "abies/dialects/Arith.h"
#include "abies/dialects/MemRef.h"
#include "abies/dialects/UB.h"

#include <bit>

namespace abies::memref {

namespace {

bool isStridedMemRef(Type type) {
  return isa<MemRefType>(type) && isStrided(cast<MemRefType>(type));
}

bool hasRank(Type type, size_t rank) {
  return isa<MemRefType>(type) && cast<MemRefType>(type).getRank() == rank;
}

bool isIndexList(Attribute list) {
  return isa<ArrayAttr>(list) &&
         std::ranges::all_of(cast<ArrayAttr>(list).getValue(), i64Attr.accepts);
}

Operation *materializeConstant(Builder &builder, Attribute value, Type type) {
  return arith::dialect.materializeConstant(builder, value, type);
}

} // namespace

Type getElementTypeOf(Type type) {
  return isa<MemRefType>(type) ? cast<MemRefType>(type).getElementType() : Type();
}

constinit const TypeConstraint anyMemRef = {isOneOf<MemRefType>, "memref of any type values"};
constinit const TypeConstraint anyRankedOrUnrankedMemRef = {
    isOneOf<BaseMemRefType>, "ranked or unranked memref of any type values"};
constinit const TypeConstraint memRefWithDimensions = {
    [](Type type) { return isa<BaseMemRefType>(type) && !hasRank(type, 0); },
    "unranked.memref of any type values or non-0-ranked.memref of any type values"};
constinit const TypeConstraint stridedMemRef = {isStridedMemRef,
                                                "strided memref of any type values"};
constinit const TypeConstraint staticMemRef = {
    [](Type type) { return isa<MemRefType>(type) && cast<MemRefType>(type).hasStaticShape(); },
    "statically shaped memref of any type values"};
constinit const TypeConstraint scalarMemRef = {
    [](Type type) { return hasRank(type, 0) && isStridedMemRef(type); },
    "strided memref of any type values of rank 0"};
constinit const TypeConstraint byteBuffer = {
    [](Type type) { return hasRank(type, 1) && isInteger(getElementTypeOf(type), 8); },
    "1D memref of 8-bit signless integer values"};
constinit const TypeConstraint oneDimensionalMemRef = {[](Type type) { return hasRank(type, 1); },
                                                       "1D memref of any type values"};
constinit const TypeConstraint shapeMemRef = {
    [](Type type) {
      return hasRank(type, 1) && isa<IntegerType, IndexType>(getElementTypeOf(type));
    },
    "1D memref of signless integer or index values"};

constinit const AttrConstraint localityHintAttr = {
    [](Attribute value) {
      return i32Attr.accepts(value) && cast<IntegerAttr>(value).getUInt() <= 3;
    },
    "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3"};
constinit const AttrConstraint alignmentAttr = {
    [](Attribute value) {
      return i64Attr.accepts(value) && cast<IntegerAttr>(value).getInt() > 0 &&
             std::has_single_bit(cast<IntegerAttr>(value).getUInt());
    },
    "64-bit signless integer attribute whose value is positive and whose value is a power of two > "
    "0"};
constinit const AttrConstraint memRefTypeAttr = {
    [](Attribute value) {
      return isa<TypeAttr>(value) && isa<MemRefType>(cast<TypeAttr>(value).getValue());
    },
    "memref type attribute"};
constinit const AttrConstraint reassociationAttr = {
    [](Attribute value) {
      return isa<ArrayAttr>(value) &&
             std::ranges::all_of(cast<ArrayAttr>(value).getValue(), isIndexList);
    },
    "Array of 64-bit integer array attributes"};
constinit const AttrConstraint affineMapAttr = {isOneOf<AffineMap>, "AffineMap attribute"};

constinit const Dialect dialect = {
    .name = "memref",
    .summary = "Storage, and strided views of it.",
    .ops =
        opEntries<AllocOp, AllocaOp, CastOp, CollapseShapeOp, CopyOp, DeallocOp, DimOp,
                  ExpandShapeOp, ExtractStridedMetadataOp, GetGlobalOp, GlobalOp, LoadOp, RankOp,
                  ReinterpretCastOp, StoreOp, SubViewOp, TransposeOp, ViewOp, ReshapeOp,
                  MemorySpaceCastOp, AssumeAlignmentOp, DistinctObjectsOp, ReallocOp, AllocaScopeOp,
                  AllocaScopeReturnOp, ExtractAlignedPointerAsIndexOp, AtomicRMWOp,
                  GenericAtomicRMWOp, AtomicYieldOp, PrefetchOp, DmaStartOp, DmaWaitOp>,
    .dependencies = {&arith::dialect, &ub::dialect},
    .materializeConstant = materializeConstant,
};

} // namespace abies::memref
