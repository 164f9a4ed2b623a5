// The memref dialect: storage, access to its elements, and strided views of it.
#pragma once

#include "abies/dialects/MixedValues.h"

namespace abies::memref {

extern const Dialect dialect;
extern const TypeConstraint anyMemRef, anyRankedOrUnrankedMemRef, memRefWithDimensions;
extern const TypeConstraint stridedMemRef, staticMemRef, scalarMemRef, byteBuffer;
extern const TypeConstraint oneDimensionalMemRef, shapeMemRef;
extern const AttrConstraint atomicKindAttr, localityHintAttr;
extern const AttrConstraint alignmentAttr, memRefTypeAttr, reassociationAttr, affineMapAttr;

using abies::mix;
using abies::MixedValue;
using abies::MixedValues;

std::vector<size_t> getGroupSizes(ArrayAttr reassociation);
/// Null unless `type` is a ranked memref.
Type getElementTypeOf(Type type);

inline constexpr std::initializer_list<ValueSpec> allocationOperands = {
    {"dynamicSizes", indexType, Arity::Variadic}, {"symbolOperands", indexType, Arity::Variadic}};
inline constexpr std::initializer_list<ValueSpec> allocationResults = {{"memref", anyMemRef}};
inline constexpr std::initializer_list<AttrSpec> allocationAttributes = {
    {"alignment", alignmentAttr, Arity::Optional}};

constexpr OpDef allocation(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Allocates,
          .operands = allocationOperands,
          .results = allocationResults,
          .attributes = allocationAttributes,
          .format =
              "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)"};
}

inline constexpr OpDef allocDef = allocation("memref.alloc", "Storage on the heap.");
struct AllocOp : Op<allocDef> {
  void nameResult(size_t, std::string &name) const { name += "alloc"; }
  bool verify() const;
};

inline constexpr OpDef allocaDef =
    allocation("memref.alloca", "Storage that lasts until the function returns.");
struct AllocaOp : Op<allocaDef> {
  void nameResult(size_t, std::string &name) const { name += "alloca"; }
  bool verify() const;
};

inline constexpr OpDef deallocDef = {
    .name = "memref.dealloc",
    .summary = "Frees the storage of a memref.alloc.",
    .operands = {{"memref", anyRankedOrUnrankedMemRef}},
    .format = "$memref attr-dict `:` type($memref)",
};
using DeallocOp = Op<deallocDef>;

inline constexpr OpDef loadDef = {
    .name = "memref.load",
    .summary = "Reads an element.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"memref", anyMemRef}), {"indices", indexType, Arity::Variadic}},
    .results = {{"result", anyType, Arity::One, "memref", getElementTypeOf,
                 "result type matches element type of 'memref'"}},
    .attributes = {{"nontemporal", boolAttr, Arity::Optional},
                   {"alignment", alignmentAttr, Arity::Optional}},
    .format = "$memref `[` $indices `]` attr-dict `:` type($memref)",
};
struct LoadOp : Op<loadDef> {
  bool verify() const;
};

inline constexpr OpDef storeDef = {
    .name = "memref.store",
    .summary = "Writes an element.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"value", anyType, Arity::One, "memref", getElementTypeOf,
                  "type of 'value' matches element type of 'memref'"},
                 writes({"memref", anyMemRef}),
                 {"indices", indexType, Arity::Variadic}},
    .attributes = {{"nontemporal", boolAttr, Arity::Optional},
                   {"alignment", alignmentAttr, Arity::Optional}},
    .format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
};
struct StoreOp : Op<storeDef> {
  bool verify() const;
};

inline constexpr OpDef copyDef = {
    .name = "memref.copy",
    .summary = "Copies every element to a memref of the same shape.",
    .traits = Trait::DeclaredEffects,
    .operands = {reads({"source", anyRankedOrUnrankedMemRef}),
                 writes({"target", anyRankedOrUnrankedMemRef})},
    .format = "$source `,` $target attr-dict `:` type($source) `to` type($target)",
};
struct CopyOp : Op<copyDef> {
  bool verify() const;
};

inline constexpr OpDef dimDef = {
    .name = "memref.dim",
    .summary = "The size of one dimension.",
    .traits = Trait::Pure,
    .operands = {{"source", memRefWithDimensions}, {"index", indexType}},
    .results = {{"result", indexType}},
    .format = "attr-dict $source `,` $index `:` type($source)",
};
struct DimOp : Op<dimDef> {
  FoldResult fold(List<Attribute> constants) const;
  void nameResult(size_t, std::string &name) const { name += "dim"; }
};

inline constexpr OpDef rankDef = {
    .name = "memref.rank",
    .summary = "The number of dimensions.",
    .traits = Trait::Pure,
    .operands = {{"memref", anyRankedOrUnrankedMemRef}},
    .results = {{"result", indexType}},
    .format = "$memref attr-dict `:` type($memref)",
};
struct RankOp : Op<rankDef> {
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef extractStridedMetadataDef = {
    .name = "memref.extract_strided_metadata",
    .summary = "The buffer, offset, sizes and strides of a memref.",
    .traits = Trait::Pure,
    .operands = {views({"source", stridedMemRef})},
    .results = {{"base_buffer", scalarMemRef},
                {"offset", indexType},
                {"sizes_and_strides", indexType, Arity::Variadic}},
    .format = "$source `:` type($source) `->` type(results) attr-dict",
};
struct ExtractStridedMetadataOp : Op<extractStridedMetadataDef> {
  size_t getRank() const { return (op->getResults().size() - 2) / 2; }
  ValueRange getSizes() const { return op->getResults().slice(2, getRank()); }
  ValueRange getStrides() const { return op->getResults().dropFront(2 + getRank()); }
  void nameResult(size_t index, std::string &name) const;
  bool verify() const;
};

inline constexpr OpDef globalDef = {
    .name = "memref.global",
    .summary = "A memref that lasts as long as the program. With no initial value it is external.",
    .traits = Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"sym_visibility", stringAttr, Arity::Optional},
                   {"type", memRefTypeAttr},
                   {"initial_value", anyAttr, Arity::Optional},
                   {"constant", unitAttr, Arity::Optional},
                   {"alignment", alignmentAttr, Arity::Optional}},
};
struct GlobalOp : Op<globalDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  MemRefType getType() const { return cast<MemRefType>(attr<TypeAttr>("type").getValue()); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef getGlobalDef = {
    .name = "memref.get_global",
    .summary = "Refers to a memref.global.",
    .traits = Trait::Pure,
    .results = {{"result", staticMemRef}},
    .attributes = {{"name", flatSymbolRefAttr}},
    .format = "$name `:` type($result) attr-dict",
};
struct GetGlobalOp : Op<getGlobalDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
};

// Views: other memrefs over the same storage.

inline constexpr OpDef castDef = {
    .name = "memref.cast",
    .summary = "The same memref, with more or less of it known from the type.",
    .traits = Trait::Pure,
    .operands = {views({"source", anyRankedOrUnrankedMemRef})},
    .results = {{"dest", anyRankedOrUnrankedMemRef}},
    .format = "$source attr-dict `:` type($source) `to` type($dest)",
};
struct CastOp : Op<castDef> {
  void nameResult(size_t, std::string &name) const { name += "cast"; }
  bool verify() const;
};

/// The accessors of an operation whose operands are a source, offsets, sizes and strides.
template <const OpDef &definition> struct StridedViewOp : Op<definition> {
  MixedValues getMixedOffsets() const { return getMixed(0); }
  MixedValues getMixedSizes() const { return getMixed(1); }
  MixedValues getMixedStrides() const { return getMixed(2); }
  MemRefType getType() const { return cast<MemRefType>(this->result().getType()); }

private:
  MixedValues getMixed(size_t group) const {
    return mix(cast<DenseArrayAttr>(this->op->getProperties()[group]).getValues(),
               this->op->getOperandGroup(group + 1));
  }
};

inline constexpr OpDef subViewDef = {
    .name = "memref.subview",
    .summary = "A slice, from which dimensions of size one may be dropped.",
    .traits = Trait::Pure,
    .operands = {views({"source", anyMemRef}),
                 {"offsets", indexType, Arity::Variadic},
                 {"sizes", indexType, Arity::Variadic},
                 {"strides", indexType, Arity::Variadic}},
    .results = {{"result", anyMemRef}},
    .attributes = {{"static_offsets", denseI64ArrayAttr},
                   {"static_sizes", denseI64ArrayAttr},
                   {"static_strides", denseI64ArrayAttr}},
};
struct SubViewOp : StridedViewOp<subViewDef> {
  /// The type of the slice before any dimension is dropped. The source must be strided.
  static MemRefType inferResultType(MemRefType source, List<int64_t> offsets, List<int64_t> sizes,
                                    List<int64_t> strides);
  /// A flag for each dimension of the source. Empty if the result type does not fit.
  std::vector<bool> getDroppedDims() const;
  void nameResult(size_t, std::string &name) const { name += "subview"; }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef reinterpretCastDef = {
    .name = "memref.reinterpret_cast",
    .summary = "The same buffer with a new offset, sizes and strides.",
    .traits = Trait::Pure,
    .operands = {views({"source", anyRankedOrUnrankedMemRef}),
                 {"offsets", indexType, Arity::Variadic},
                 {"sizes", indexType, Arity::Variadic},
                 {"strides", indexType, Arity::Variadic}},
    .results = {{"result", stridedMemRef}},
    .attributes = {{"static_offsets", denseI64ArrayAttr},
                   {"static_sizes", denseI64ArrayAttr},
                   {"static_strides", denseI64ArrayAttr}},
};
struct ReinterpretCastOp : StridedViewOp<reinterpretCastDef> {
  void nameResult(size_t, std::string &name) const { name += "reinterpret_cast"; }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef collapseShapeDef = {
    .name = "memref.collapse_shape",
    .summary = "Merges groups of contiguous dimensions.",
    .traits = Trait::Pure,
    .operands = {views({"src", stridedMemRef})},
    .results = {{"result", stridedMemRef}},
    .attributes = {{"reassociation", reassociationAttr}},
    .format = "$src $reassociation attr-dict `:` type($src) `into` type($result)",
};
struct CollapseShapeOp : Op<collapseShapeDef> {
  /// How many of the source's dimensions, in order, make up each of the result's.
  std::vector<size_t> getGroupSizes() const {
    return memref::getGroupSizes(attr<ArrayAttr>("reassociation"));
  }
  void nameResult(size_t, std::string &name) const { name += "collapse_shape"; }
  bool verify() const;
};

inline constexpr OpDef expandShapeDef = {
    .name = "memref.expand_shape",
    .summary = "Splits dimensions into groups.",
    .traits = Trait::Pure,
    .operands = {views({"src", stridedMemRef}), {"output_shape", indexType, Arity::Variadic}},
    .results = {{"result", stridedMemRef}},
    .attributes = {{"reassociation", reassociationAttr},
                   {"static_output_shape", denseI64ArrayAttr}},
};
struct ExpandShapeOp : Op<expandShapeDef> {
  /// How many of the result's dimensions, in order, make up each of the source's.
  std::vector<size_t> getGroupSizes() const {
    return memref::getGroupSizes(attr<ArrayAttr>("reassociation"));
  }
  MixedValues getMixedOutputShape() const {
    return mix(attr<DenseArrayAttr>("static_output_shape").getValues(), operands("output_shape"));
  }
  void nameResult(size_t, std::string &name) const { name += "expand_shape"; }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef transposeDef = {
    .name = "memref.transpose",
    .summary = "Permutes the dimensions.",
    .traits = Trait::Pure,
    .operands = {views({"in", stridedMemRef})},
    .results = {{"result", stridedMemRef}},
    .attributes = {{"permutation", affineMapAttr}},
};
struct TransposeOp : Op<transposeDef> {
  void nameResult(size_t, std::string &name) const { name += "transpose"; }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef viewDef = {
    .name = "memref.view",
    .summary = "Bytes, from some offset on, as a contiguous memref of any type.",
    .traits = Trait::Pure,
    .operands = {views({"source", byteBuffer}),
                 {"byte_shift", indexType},
                 {"sizes", indexType, Arity::Variadic}},
    .results = {{"result", anyMemRef}},
    .format = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` "
              "type(results)",
};
struct ViewOp : Op<viewDef> {
  void nameResult(size_t, std::string &name) const { name += "view"; }
  bool verify() const;
};

inline constexpr OpDef reshapeDef = {
    .name = "memref.reshape",
    .summary = "The same contiguous elements, with the sizes that a memref holds.",
    .traits = Trait::ReadsOnly,
    .operands = {views({"source", anyRankedOrUnrankedMemRef}), reads({"shape", shapeMemRef})},
    .results = {{"result", anyRankedOrUnrankedMemRef}},
    .format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
};
struct ReshapeOp : Op<reshapeDef> {
  void nameResult(size_t, std::string &name) const { name += "reshape"; }
  bool verify() const;
};

inline constexpr OpDef memorySpaceCastDef = {
    .name = "memref.memory_space_cast",
    .summary = "The same memref in another memory space.",
    .traits = Trait::Pure,
    .operands = {views({"source", anyRankedOrUnrankedMemRef})},
    .results = {{"dest", anyRankedOrUnrankedMemRef}},
    .format = "$source attr-dict `:` type($source) `to` type($dest)",
};
struct MemorySpaceCastOp : Op<memorySpaceCastDef> {
  void nameResult(size_t, std::string &name) const { name += "memspacecast"; }
  bool verify() const;
};

inline constexpr OpDef assumeAlignmentDef = {
    .name = "memref.assume_alignment",
    .summary = "The same memref, with a promise that its storage is aligned.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {views({"memref", anyMemRef})},
    .results = {{"result", anyMemRef}},
    .attributes = {{"alignment", i32Attr}},
    .format = "$memref `,` $alignment attr-dict `:` type($memref)",
};
struct AssumeAlignmentOp : Op<assumeAlignmentDef> {
  void nameResult(size_t, std::string &name) const { name += "assume_align"; }
};

inline constexpr OpDef distinctObjectsDef = {
    .name = "memref.distinct_objects",
    .summary = "The same memrefs, with a promise that they do not overlap.",
    .traits = Trait::Pure,
    .operands = {views({"operands", anyMemRef, Arity::Variadic})},
    .results = {{"results", anyMemRef, Arity::Variadic}},
};
struct DistinctObjectsOp : Op<distinctObjectsDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

//===-- The life of storage ----------------------------------------------------------------------//

inline constexpr OpDef reallocDef = {
    .name = "memref.realloc",
    .summary =
        "Storage of another size, with the elements that fit. The source is no longer valid.",
    .operands = {writes({"source", oneDimensionalMemRef}),
                 {"dynamicResultSize", indexType, Arity::Optional}},
    .results = {{"result", oneDimensionalMemRef}},
    .attributes = {{"alignment", alignmentAttr, Arity::Optional}},
    .format =
        "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)",
};
struct ReallocOp : Op<reallocDef> {
  bool verify() const;
};

inline constexpr OpDef allocaScopeDef = {
    .name = "memref.alloca_scope",
    .summary = "Runs a region, and then releases what memref.alloca made in it.",
    .traits = Trait::RecursiveEffects | Trait::NoRegionArguments,
    .results = {{"results", anyType, Arity::Variadic}},
    .regions = {{"bodyRegion", 1, 1}},
    .implicitTerminator = "memref.alloca_scope.return",
};
struct AllocaScopeOp : Op<allocaScopeDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef allocaScopeReturnDef = {
    .name = "memref.alloca_scope.return",
    .summary = "Gives the results of a memref.alloca_scope.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"results", anyType, Arity::Variadic}},
    .format = "attr-dict ($results^ `:` type($results))?",
    .parents = {"memref.alloca_scope"},
};
using AllocaScopeReturnOp = Op<allocaScopeReturnDef>;

inline constexpr OpDef extractAlignedPointerAsIndexDef = {
    .name = "memref.extract_aligned_pointer_as_index",
    .summary = "The address that offsets count from, as a number.",
    .traits = Trait::Pure,
    .operands = {{"source", anyRankedOrUnrankedMemRef}},
    .results = {{"aligned_pointer", indexType}},
    .format = "$source `:` type($source) `->` type(results) attr-dict",
};
struct ExtractAlignedPointerAsIndexOp : Op<extractAlignedPointerAsIndexDef> {
  void nameResult(size_t, std::string &name) const { name += "intptr"; }
};

//===-- Atomic updates, hints and transfers ------------------------------------------------------//

enum class AtomicKind : uint8_t {
  AddF,
  AddI,
  AndI,
  Assign,
  MaximumF,
  MaxNumF,
  MaxS,
  MaxU,
  MinimumF,
  MinNumF,
  MinS,
  MinU,
  MulF,
  MulI,
  OrI,
  XOrI
};
/// Whether this kind of update applies to values of this type.
bool suits(AtomicKind kind, Type type);

inline constexpr OpDef atomicRMWDef = {
    .name = "memref.atomic_rmw",
    .summary = "Combines an element with a value in one step, and gives what it was before.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"value", anyType, Arity::One, "result", nullptr,
                  "all of {value, result} have same type"},
                 writes({"memref", anyMemRef}),
                 {"indices", indexType, Arity::Variadic}},
    .results = {{"result", anyType, Arity::One, "memref", getElementTypeOf,
                 "result type matches element type of memref"}},
    .attributes = {{"kind", atomicKindAttr}},
    .format = "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` "
              "type($memref) `)` `->` type($result)",
};
struct AtomicRMWOp : Op<atomicRMWDef> {
  AtomicKind getKind() const { return static_cast<AtomicKind>(attr<IntegerAttr>("kind").getInt()); }
  bool verify() const;
};

inline constexpr OpDef genericAtomicRMWDef = {
    .name = "memref.generic_atomic_rmw",
    .summary = "Replaces an element, in one step, with what a region makes of it, and gives what "
               "it was before.",
    .operands = {writes({"memref", anyMemRef}), {"indices", indexType, Arity::Variadic}},
    .results = {{"result", anyType, Arity::One, "memref", getElementTypeOf,
                 "result type matches element type of memref"}},
    .regions = {{"atomic_body", 1, 1}},
    .format = "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict",
    .implicitTerminator = "memref.atomic_yield",
};
struct GenericAtomicRMWOp : Op<genericAtomicRMWDef> {
  bool verifyRegions() const;
};

inline constexpr OpDef atomicYieldDef = {
    .name = "memref.atomic_yield",
    .summary = "Gives the new value of the element.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"result", anyType}},
    .format = "$result attr-dict `:` type($result)",
    .parents = {"memref.generic_atomic_rmw"},
};
using AtomicYieldOp = Op<atomicYieldDef>;

inline constexpr OpDef prefetchDef = {
    .name = "memref.prefetch",
    .summary = "Hints that an element will soon be used.",
    .operands = {{"memref", anyMemRef}, {"indices", indexType, Arity::Variadic}},
    .attributes = {{"isWrite", boolAttr},
                   {"localityHint", localityHintAttr},
                   {"isDataCache", boolAttr}},
};
struct PrefetchOp : Op<prefetchDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

/// An element of a memref.
struct Place {
  Value memref;
  ValueRange indices;
};

inline constexpr OpDef dmaStartDef = {
    .name = "memref.dma_start",
    .summary = "Starts to copy a count of elements. With a stride, they are in runs on the side "
               "whose memory space is lower.",
    .operands = {{"operands", anyType, Arity::Variadic}},
};
struct DmaStartOp : Op<dmaStartDef> {
  struct Parts {
    Place source, target;
    Value count;
    Place tag;
    /// Empty, or the stride and the length of a run.
    ValueRange runs;
  };
  Parts getParts() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef dmaWaitDef = {
    .name = "memref.dma_wait",
    .summary = "Waits for the copy that has this tag.",
    .operands = {{"tagMemRef", anyMemRef},
                 {"tagIndices", indexType, Arity::Variadic},
                 {"numElements", indexType}},
    .format = "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)",
};
using DmaWaitOp = Op<dmaWaitDef>;

} // namespace abies::memref
