// FIR's operations that make descriptors and ask what they hold.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

// The older `tdesc` operand shares the place of `sourceBox`, which keeps flang's generic form.
inline constexpr OpDef emboxDef = {
    .name = "fir.embox",
    .summary = "Makes a descriptor for an address.",
    .traits = Trait::Pure,
    .operands = {views({"memref", referenceLike}),
                 {"shape", shapeLike, Arity::Optional},
                 {"slice", sliceType, Arity::Optional},
                 {"typeparams", integerLike, Arity::Variadic},
                 {"sourceBox", dynamicTypeSource, Arity::Optional}},
    .results = {{"result", boxOrClass}},
    .attributes = {{"accessMap", affineMapConstraint, Arity::Optional},
                   {"allocator_idx", i32Attr, Arity::Optional}},
};
struct EmboxOp : Op<emboxDef> {
  /// The descriptor that gives the dynamic type, or null.
  Value getSourceBox() const { return getTdesc() ? Value() : operand("sourceBox"); }
  /// The `!fir.tdesc` that gives the dynamic type, or null.
  Value getTdesc() const {
    const Value source = operand("sourceBox");
    return source && isa<TypeDescType>(source.getType()) ? source : Value();
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef reboxDef = {
    .name = "fir.rebox",
    .summary = "Makes a descriptor from another, with new bounds, a new shape or a slice.",
    .traits = Trait::Pure,
    .operands = {views({"box", boxOrClass}),
                 {"shape", shapeOrShiftLike, Arity::Optional},
                 {"slice", sliceType, Arity::Optional}},
    .results = {{"result", boxOrClass}},
    .format = "$box (`(` $shape^ `)`)? (`[` $slice^ `]`)? attr-dict `:` functional-type(operands, "
              "results)",
};
struct ReboxOp : Op<reboxDef> {
  bool verify() const;
};

enum class LowerBoundModifier : uint8_t { Preserve, SetToOnes, SetToZeroes };

inline constexpr OpDef reboxAssumedRankDef = {
    .name = "fir.rebox_assumed_rank",
    .summary = "Copies a descriptor of any rank, and may reset its lower bounds.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"box", legalReferenceOrBox})},
    .results = {{"result", boxOrClass}},
    .attributes = {{"lbs_modifier", lowerBoundModifierAttr}},
    .format = "$box `lbs` $lbs_modifier attr-dict `:` functional-type(operands, results)",
};
struct ReboxAssumedRankOp : Op<reboxAssumedRankDef> {
  LowerBoundModifier getModifier() const {
    return static_cast<LowerBoundModifier>(attr<IntegerAttr>("lbs_modifier").getInt());
  }
  bool verify() const;
};

inline constexpr OpDef unboxDef = {
    .name = "fir.unbox",
    .summary = "Takes a descriptor apart. Each row of `dims` is a lower bound, an extent and a "
               "stride in bytes.",
    .traits = Trait::Pure,
    .operands = {{"box", boxOrClass}},
    .results = {{"address", referenceType},
                {"elementSize", integerLike},
                {"rank", integerLike},
                {"tdesc", typeDescType},
                {"flags", integerLike},
                {"dims", sequenceType}},
    .format = kFunctionalFormat,
};
using UnboxOp = Op<unboxDef>;

inline constexpr OpDef emboxCharDef = {
    .name = "fir.emboxchar",
    .summary = "Pairs the address of characters with their number.",
    .traits = Trait::Pure,
    .operands = {views({"memref", referenceLike}), {"len", integerLike}},
    .results = {{"result", boxCharType}},
    .format = "$memref `,` $len attr-dict `:` functional-type(operands, results)",
};
struct EmboxCharOp : Op<emboxCharDef> {
  bool verify() const;
};

inline constexpr OpDef unboxCharDef = {
    .name = "fir.unboxchar",
    .summary = "The address and the length in a `!fir.boxchar`.",
    .traits = Trait::Pure,
    .operands = {views({"boxchar", boxCharType})},
    .results = {{"address", referenceType}, {"length", integerLike}},
    .format = kFunctionalFormat,
};
using UnboxCharOp = Op<unboxCharDef>;

inline constexpr OpDef emboxProcDef = {
    .name = "fir.emboxproc",
    .summary = "Makes a procedure value, with its host's variables if it is internal.",
    .traits = Trait::Pure,
    .operands = {{"func", functionLike}, {"host", referenceType, Arity::Optional}},
    .results = {{"result", boxProcType}},
    .format = "$func (`,` $host^)? attr-dict `:` functional-type(operands, results)",
};
struct EmboxProcOp : Op<emboxProcDef> {
  bool verify() const;
};

inline constexpr OpDef unboxProcDef = {
    .name = "fir.unboxproc",
    .summary = "The code and the host's variables in a procedure value.",
    .traits = Trait::Pure,
    .operands = {{"boxproc", boxProcType}},
    .results = {{"func", functionLike}, {"refTuple", referenceType}},
    .format = kFunctionalFormat,
};
struct UnboxProcOp : Op<unboxProcDef> {
  void nameResult(size_t index, std::string &name) const { name += index == 1 ? "refTuple" : ""; }
  bool verify() const;
};

inline constexpr OpDef boxDimsDef = {
    .name = "fir.box_dims",
    .summary = "The lower bound, extent and stride in bytes of a dimension, counted from zero.",
    .traits = Trait::Pure,
    .operands = {{"val", boxOrClass}, {"dim", integerLike}},
    .results = {{"lowerBound", indexType}, {"extent", indexType}, {"byteStride", indexType}},
    .format = "$val `,` $dim attr-dict `:` functional-type(operands, results)",
};
using BoxDimsOp = Op<boxDimsDef>;

inline constexpr OpDef boxAddrDef = {
    .name = "fir.box_addr",
    .summary = "The address in a descriptor, character pair or procedure value.",
    .traits = Trait::Pure,
    .operands = {views({"val", boxLike})},
    .results = {{"result", codeOrDataReference}},
    .format = kFunctionalFormat,
};
struct BoxAddrOp : Op<boxAddrDef> {
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef boxCharLenDef = {
    .name = "fir.boxchar_len",
    .summary = "The length in a `!fir.boxchar`.",
    .traits = Trait::Pure,
    .operands = {{"val", boxCharType}},
    .results = {{"result", integerLike}},
    .format = kFunctionalFormat,
};
struct BoxCharLenOp : Op<boxCharLenDef> {
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef boxEleSizeDef = {
    .name = "fir.box_elesize",
    .summary = "The size of one element in bytes.",
    .traits = Trait::Pure,
    .operands = {{"val", boxOrClass}},
    .results = {{"result", integerLike}},
    .format = kFunctionalFormat,
};
using BoxEleSizeOp = Op<boxEleSizeDef>;

inline constexpr OpDef boxTypeCodeDef = {
    .name = "fir.box_typecode",
    .summary = "The `CFI_type_t` code of the elements.",
    .traits = Trait::Pure,
    .operands = {{"box", boxOrClass}},
    .results = {{"result", integerLike}},
    .format = kFunctionalFormat,
};
using BoxTypeCodeOp = Op<boxTypeCodeDef>;

inline constexpr OpDef boxIsAllocDef = {
    .name = "fir.box_isalloc",
    .summary = "Whether a descriptor is that of an allocatable.",
    .traits = Trait::Pure,
    .operands = {{"val", boxType}},
    .results = {{"result", arith::boolLike}},
    .format = kFunctionalFormat,
};
using BoxIsAllocOp = Op<boxIsAllocDef>;

inline constexpr OpDef boxIsArrayDef = {
    .name = "fir.box_isarray",
    .summary = "Whether a descriptor's rank is above zero.",
    .traits = Trait::Pure,
    .operands = {{"val", boxType}},
    .results = {{"result", arith::boolLike}},
    .format = kFunctionalFormat,
};
using BoxIsArrayOp = Op<boxIsArrayDef>;

inline constexpr OpDef boxIsPtrDef = {
    .name = "fir.box_isptr",
    .summary = "Whether a descriptor is that of a pointer.",
    .traits = Trait::Pure,
    .operands = {{"val", boxType}},
    .results = {{"result", arith::boolLike}},
    .format = kFunctionalFormat,
};
using BoxIsPtrOp = Op<boxIsPtrDef>;

inline constexpr OpDef boxProcHostDef = {
    .name = "fir.boxproc_host",
    .summary = "The host's variables in a procedure value, or null.",
    .traits = Trait::Pure,
    .operands = {{"val", boxProcType}},
    .results = {{"result", referenceType}},
    .format = kFunctionalFormat,
};
using BoxProcHostOp = Op<boxProcHostDef>;

inline constexpr OpDef boxRankDef = {
    .name = "fir.box_rank",
    .summary = "The rank in a descriptor, given by value or by address.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"box", boxOrItsAddress})},
    .results = {{"result", integerLike}},
    .format = kFunctionalFormat,
};
using BoxRankOp = Op<boxRankDef>;

inline constexpr OpDef boxTypeDescDef = {
    .name = "fir.box_tdesc",
    .summary = "The description of the dynamic type.",
    .traits = Trait::Pure,
    .operands = {{"box", boxOrClass}},
    .results = {{"result", typeDescType}},
    .format = kFunctionalFormat,
};
using BoxTypeDescOp = Op<boxTypeDescDef>;

inline constexpr OpDef boxTotalElementsDef = {
    .name = "fir.box_total_elements",
    .summary = "The product of a descriptor's extents.",
    .traits = Trait::Pure,
    .operands = {{"box", boxLike}},
    .results = {{"result", integerLike}},
    .format = kFunctionalFormat,
};
using BoxTotalElementsOp = Op<boxTotalElementsDef>;

inline constexpr OpDef isAssumedSizeDef = {
    .name = "fir.is_assumed_size",
    .summary = "Whether a descriptor is that of an assumed-size array.",
    .traits = Trait::Pure,
    .operands = {{"val", boxOrClass}},
    .results = {{"result", arith::boolLike}},
    .format = kFunctionalFormat,
};
using IsAssumedSizeOp = Op<isAssumedSizeDef>;

inline constexpr OpDef isAssumedSizeExtentDef = {
    .name = "fir.is_assumed_size_extent",
    .summary = "Whether an extent is the one that marks an assumed size.",
    .traits = Trait::Pure,
    .operands = {{"val", integerLike}},
    .results = {{"result", arith::boolLike}},
    .format = kFunctionalFormat,
};
using IsAssumedSizeExtentOp = Op<isAssumedSizeExtentDef>;

inline constexpr OpDef assumedSizeExtentDef = {
    .name = "fir.assumed_size_extent",
    .summary = "The last extent of an assumed-size array, which a descriptor holds as -1.",
    .traits = Trait::Pure,
    .results = {{"result", indexType}},
    .format = "attr-dict `:` type(results)",
};
using AssumedSizeExtentOp = Op<assumedSizeExtentDef>;

inline constexpr OpDef isContiguousBoxDef = {
    .name = "fir.is_contiguous_box",
    .summary = "Whether an array, or only its first dimension, is contiguous.",
    .traits = Trait::Pure,
    .operands = {{"box", boxLike}},
    .results = {{"result", i1Type}},
    .attributes = {{"innermost", unitAttr, Arity::Optional}},
    .format = "$box (`innermost` $innermost^):(`whole`)? attr-dict `:` functional-type(operands, "
              "results)",
};
using IsContiguousBoxOp = Op<isContiguousBoxDef>;

enum class BoxField : uint8_t { BaseAddr, DerivedType };

inline constexpr OpDef boxOffsetDef = {
    .name = "fir.box_offset",
    .summary = "The address of a field of a descriptor in memory.",
    .traits = Trait::Pure,
    .operands = {views({"box_ref", referenceLike})},
    .results = {{"result", referenceOrLLVMPointer}},
    .attributes = {{"field", boxFieldAttr}},
    .format = "$box_ref $field attr-dict `:` functional-type(operands, results)",
};
struct BoxOffsetOp : Op<boxOffsetDef> {
  BoxField getField() const { return static_cast<BoxField>(attr<IntegerAttr>("field").getInt()); }
  bool verify() const;
};

} // namespace abies::fir
