// The memref dialect: storage, access to its elements, and strided views of it.
#pragma once

#include "abies/ir/Builder.h"
#include "abies/ir/ShapedTypes.h"

namespace abies::memref {

extern const Dialect dialect;
extern const TypeConstraint anyMemRef, anyRankedOrUnrankedMemRef, memRefWithDimensions;
extern const TypeConstraint stridedMemRef, staticMemRef, scalarMemRef, byteBuffer;
extern const AttrConstraint alignmentAttr, memRefTypeAttr, reassociationAttr, affineMapAttr;

/// An offset, size or stride: `constant`, unless there is a `value`.
struct MixedValue {
  int64_t constant;
  Value value;
};
using MixedValues = std::vector<MixedValue>;

/// Pairs each kDynamic among `constants` with the next of `values`.
MixedValues mix(List<int64_t> constants, ValueRange values);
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
    .operands = {{"memref", anyMemRef}, {"indices", indexType, Arity::Variadic}},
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
    .operands = {{"value", anyType, Arity::One, "memref", getElementTypeOf,
                  "type of 'value' matches element type of 'memref'"},
                 {"memref", anyMemRef},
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
    .operands = {{"source", anyRankedOrUnrankedMemRef}, {"target", anyRankedOrUnrankedMemRef}},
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
    .operands = {{"source", stridedMemRef}},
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
    .operands = {{"source", anyRankedOrUnrankedMemRef}},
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
    .operands = {{"source", anyMemRef},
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
    .operands = {{"source", anyRankedOrUnrankedMemRef},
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
    .operands = {{"src", stridedMemRef}},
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
    .operands = {{"src", stridedMemRef}, {"output_shape", indexType, Arity::Variadic}},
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
    .operands = {{"in", stridedMemRef}},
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
    .operands = {{"source", byteBuffer},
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

} // namespace abies::memref
