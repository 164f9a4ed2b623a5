// The attributes of the vector dialect, and its operations on values.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/MemRef.h"

namespace abies::vector {

extern const Dialect dialect;
extern const TypeConstraint anyVector, vectorWithDimensions, floatVector, maskVector, integerVector,
    printable;
extern const AttrConstraint kindAttr, punctuationAttr, iteratorTypesAttr, mapArrayAttr,
    boolArrayAttr, i64ArrayAttr;

enum class CombiningKind : uint8_t {
  Add,
  Mul,
  MinUI,
  MinSI,
  MinNumF,
  MaxUI,
  MaxSI,
  MaxNumF,
  And,
  Or,
  XOr,
  MinimumF,
  MaximumF
};
struct CombiningKindAttr : EnumAttrOf<CombiningKindAttr, CombiningKind> {
  static const TermDef def;
};

enum class IteratorType : uint8_t { Parallel, Reduction };
struct IteratorTypeAttr : EnumAttrOf<IteratorTypeAttr, IteratorType> {
  static const TermDef def;
};

enum class Punctuation : uint8_t { None, NewLine, Comma, Open, Close };
struct PunctuationAttr : EnumAttrOf<PunctuationAttr, Punctuation> {
  static const TermDef def;
};

Attribute getAddKind(Context &context);
Attribute getNewLine(Context &context);

/// The operation of the arith dialect that combines two scalars of this type, or null.
const OpDef *getCombiner(CombiningKind kind, Type scalar);
/// The element type of a vector, or any other type itself.
Type getScalarType(Type type);
/// The shape of a vector; empty for any other type.
List<int64_t> getShape(Type type);
/// The numbers in an array of integer attributes.
std::vector<int64_t> getIntegers(Attribute array);

//===-- Making vectors and moving their elements -------------------------------------------------//

inline constexpr OpDef broadcastDef = {
    .name = "vector.broadcast",
    .summary = "Repeats a scalar or a vector along new dimensions and those of size one.",
    .traits = Trait::Pure,
    .operands = {{"source", anyType}},
    .results = {{"vector", anyVector}},
    .format = "$source attr-dict `:` type($source) `to` type($vector)",
};
struct BroadcastOp : Op<broadcastDef> {
  bool verify() const;
};

inline constexpr OpDef fromElementsDef = {
    .name = "vector.from_elements",
    .summary = "A vector of these elements, in row-major order.",
    .traits = Trait::Pure,
    .operands = {{"elements", anyType, Arity::Variadic}},
    .results = {{"dest", anyVector}},
};
struct FromElementsOp : Op<fromElementsDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef toElementsDef = {
    .name = "vector.to_elements",
    .summary = "The elements of a vector, in row-major order.",
    .traits = Trait::Pure,
    .operands = {{"source", anyVector}},
    .results = {{"elements", anyType, Arity::Variadic}},
};
struct ToElementsOp : Op<toElementsDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef stepDef = {
    .name = "vector.step",
    .summary = "The indices from zero up.",
    .traits = Trait::Pure,
    .results = {{"result", vectorWithDimensions}},
    .format = "attr-dict `:` type($result)",
};
struct StepOp : Op<stepDef> {
  bool verify() const;
};

inline constexpr OpDef vectorScaleDef = {
    .name = "vector.vscale",
    .summary = "The factor of scalable dimensions.",
    .traits = Trait::Pure,
    .results = {{"res", indexType}},
    .format = "attr-dict",
};
struct VectorScaleOp : Op<vectorScaleDef> {
  void nameResult(size_t, std::string &name) const { name += "vscale"; }
};

inline constexpr OpDef extractDef = {
    .name = "vector.extract",
    .summary = "The element or the vector at some leading subscripts.",
    .traits = Trait::Pure,
    .operands = {{"source", anyVector}, {"dynamic_position", indexType, Arity::Variadic}},
    .results = {{"result", anyType}},
    .attributes = {{"static_position", denseI64ArrayAttr}},
};
struct ExtractOp : Op<extractDef> {
  /// A constant of -1 gives poison.
  MixedValues getPosition() const {
    return mix(attr<DenseArrayAttr>("static_position").getValues(), operands("dynamic_position"));
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef insertDef = {
    .name = "vector.insert",
    .summary = "A vector with the part at some leading subscripts replaced.",
    .traits = Trait::Pure,
    .operands = {{"valueToStore", anyType},
                 {"dest", anyVector},
                 {"dynamic_position", indexType, Arity::Variadic}},
    .results = {{"result", anyVector, Arity::One, "dest", nullptr,
                 "all of {dest, result} have same type"}},
    .attributes = {{"static_position", denseI64ArrayAttr}},
};
struct InsertOp : Op<insertDef> {
  /// A constant of -1 gives poison.
  MixedValues getPosition() const {
    return mix(attr<DenseArrayAttr>("static_position").getValues(), operands("dynamic_position"));
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef extractStridedSliceDef = {
    .name = "vector.extract_strided_slice",
    .summary = "A block of a vector. The strides are one.",
    .traits = Trait::Pure,
    .operands = {{"source", vectorWithDimensions}},
    .results = {{"result", vectorWithDimensions}},
    .attributes = {{"offsets", i64ArrayAttr}, {"sizes", i64ArrayAttr}, {"strides", i64ArrayAttr}},
    .format = "$source attr-dict `:` type($source) `to` type($result)",
};
struct ExtractStridedSliceOp : Op<extractStridedSliceDef> {
  bool verify() const;
};

inline constexpr OpDef insertStridedSliceDef = {
    .name = "vector.insert_strided_slice",
    .summary = "A vector with a block replaced. The strides are one.",
    .traits = Trait::Pure,
    .operands = {{"valueToStore", vectorWithDimensions}, {"dest", vectorWithDimensions}},
    .results = {{"result", vectorWithDimensions, Arity::One, "dest", nullptr,
                 "all of {dest, result} have same type"}},
    .attributes = {{"offsets", i64ArrayAttr}, {"strides", i64ArrayAttr}},
    .format = "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)",
};
struct InsertStridedSliceOp : Op<insertStridedSliceDef> {
  bool verify() const;
};

inline constexpr OpDef scalableExtractDef = {
    .name = "vector.scalable.extract",
    .summary = "A run of the elements of a scalable vector.",
    .traits = Trait::Pure,
    .operands = {{"source", vectorWithDimensions}},
    .results = {{"result", vectorWithDimensions}},
    .attributes = {{"pos", i64Attr}},
    .format = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
};
struct ScalableExtractOp : Op<scalableExtractDef> {
  bool verify() const;
};

inline constexpr OpDef scalableInsertDef = {
    .name = "vector.scalable.insert",
    .summary = "A scalable vector with a run of elements replaced.",
    .traits = Trait::Pure,
    .operands = {{"valueToStore", vectorWithDimensions}, {"dest", vectorWithDimensions}},
    .results = {{"result", vectorWithDimensions, Arity::One, "dest", nullptr,
                 "all of {dest, result} have same type"}},
    .attributes = {{"pos", i64Attr}},
    .format =
        "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)",
};
struct ScalableInsertOp : Op<scalableInsertDef> {
  bool verify() const;
};

inline constexpr OpDef shuffleDef = {
    .name = "vector.shuffle",
    .summary =
        "Picks along the first dimension of two vectors, one after the other. -1 gives poison.",
    .traits = Trait::Pure,
    .operands = {{"v1", anyVector}, {"v2", anyVector}},
    .results = {{"vector", vectorWithDimensions}},
    .attributes = {{"mask", denseI64ArrayAttr}},
};
struct ShuffleOp : Op<shuffleDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef interleaveDef = {
    .name = "vector.interleave",
    .summary = "Takes from two vectors in turn along the last dimension.",
    .traits = Trait::Pure | Trait::SameTypeOperands,
    .operands = {{"lhs", anyVector}, {"rhs", anyVector}},
    .results = {{"result", vectorWithDimensions}},
    .format = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
};
struct InterleaveOp : Op<interleaveDef> {
  bool verify() const;
};

inline constexpr OpDef deinterleaveDef = {
    .name = "vector.deinterleave",
    .summary = "The even and the odd elements along the last dimension.",
    .traits = Trait::Pure,
    .operands = {{"source", vectorWithDimensions}},
    .results = {{"res1", vectorWithDimensions},
                {"res2", vectorWithDimensions, Arity::One, "res1", nullptr,
                 "all of {res1, res2} have same type"}},
    .format = "$source attr-dict `:` type($source) `->` type($res1)",
};
struct DeinterleaveOp : Op<deinterleaveDef> {
  void nameResult(size_t index, std::string &name) const { name += index == 0 ? "res1" : "res2"; }
  bool verify() const;
};

inline constexpr OpDef transposeDef = {
    .name = "vector.transpose",
    .summary = "Permutes the dimensions.",
    .traits = Trait::Pure,
    .operands = {{"vector", anyVector}},
    .results = {{"result", anyVector}},
    .attributes = {{"permutation", denseI64ArrayAttr}},
    .format = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)",
};
struct TransposeOp : Op<transposeDef> {
  bool verify() const;
};

inline constexpr OpDef shapeCastDef = {
    .name = "vector.shape_cast",
    .summary = "The same elements in another shape.",
    .traits = Trait::Pure,
    .operands = {{"source", anyVector}},
    .results = {{"result", anyVector}},
    .format = "$source attr-dict `:` type($source) `to` type($result)",
};
struct ShapeCastOp : Op<shapeCastDef> {
  bool verify() const;
};

inline constexpr OpDef bitCastDef = {
    .name = "vector.bitcast",
    .summary = "The same bits, with another element type along the last dimension.",
    .traits = Trait::Pure,
    .operands = {{"source", anyVector}},
    .results = {{"result", anyVector}},
    .format = "$source attr-dict `:` type($source) `to` type($result)",
};
struct BitCastOp : Op<bitCastDef> {
  bool verify() const;
};

//===-- Arithmetic -------------------------------------------------------------------------------//

inline constexpr OpDef fmaDef = {
    .name = "vector.fma",
    .summary = "A product and a sum of each element, rounded once.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {{"lhs", floatVector}, {"rhs", floatVector}, {"acc", floatVector}},
    .results = {{"result", floatVector}},
    .format = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
};
using FMAOp = Op<fmaDef>;

inline constexpr OpDef reductionDef = {
    .name = "vector.reduction",
    .summary = "Combines the elements in order, starting with `acc` if it is given.",
    .traits = Trait::Pure,
    .operands = {{"vector", anyVector},
                 {"acc", anyType, Arity::Optional, "dest", nullptr,
                  "all of {dest, acc} have same type"}},
    .results = {{"dest", anyType}},
    .attributes = {{"kind", kindAttr},
                   {"fastmath", arith::fastMathAttr, Arity::One, arith::getNoFastMath}},
    .format = "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` "
              "type($vector) `into` type($dest)",
};
struct ReductionOp : Op<reductionDef> {
  bool verify() const;
};

inline constexpr OpDef multiDimReductionDef = {
    .name = "vector.multi_reduction",
    .summary = "Combines the elements along some dimensions into `acc`.",
    .traits = Trait::Pure,
    .operands = {{"source", vectorWithDimensions},
                 {"acc", anyType, Arity::One, "dest", nullptr,
                  "all of {dest, acc} have same type"}},
    .results = {{"dest", anyType}},
    .attributes = {{"kind", kindAttr}, {"reduction_dims", denseI64ArrayAttr}},
    .format =
        "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)",
};
struct MultiDimReductionOp : Op<multiDimReductionDef> {
  bool verify() const;
};

inline constexpr OpDef scanDef = {
    .name = "vector.scan",
    .summary = "The running combinations along one dimension, and the last of them.",
    .traits = Trait::Pure,
    .operands = {{"source", vectorWithDimensions}, {"initial_value", anyVector}},
    .results = {{"dest", vectorWithDimensions, Arity::One, "source", nullptr,
                 "all of {source, dest} have same type"},
                {"accumulated_value", anyVector, Arity::One, "initial_value", nullptr,
                 "all of {initial_value, accumulated_value} have same type"}},
    .attributes = {{"kind", kindAttr}, {"reduction_dim", i64Attr}, {"inclusive", boolAttr}},
    .format =
        "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)",
};
struct ScanOp : Op<scanDef> {
  void nameResult(size_t index, std::string &name) const {
    name += index == 0 ? "dest" : "accumulated_value";
  }
  bool verify() const;
};

inline constexpr OpDef contractionDef = {
    .name = "vector.contract",
    .summary = "Combines products into `acc`. Three maps give the subscripts of the operands at "
               "each point of one iteration space.",
    .traits = Trait::Pure,
    .operands = {{"lhs", vectorWithDimensions}, {"rhs", vectorWithDimensions}, {"acc", anyType}},
    .results = {{"result", anyType, Arity::One, "acc", nullptr,
                 "all of {acc, result} have same type"}},
    .attributes = {{"indexing_maps", mapArrayAttr},
                   {"iterator_types", iteratorTypesAttr},
                   {"kind", kindAttr, Arity::One, getAddKind}},
};
struct ContractionOp : Op<contractionDef> {
  AffineMap getMap(size_t operand) const {
    return cast<AffineMap>(attr<ArrayAttr>("indexing_maps")[operand]);
  }
  /// The size of each dimension of the iteration space. Empty if the maps and types do not agree.
  std::vector<int64_t> getIterationShape() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef outerProductDef = {
    .name = "vector.outerproduct",
    .summary = "The product of each element of `lhs` with `rhs` or with each of its elements, "
               "combined into `acc`.",
    .traits = Trait::Pure,
    .operands = {{"lhs", vectorWithDimensions},
                 {"rhs", anyType},
                 {"acc", vectorWithDimensions, Arity::Optional, "result", nullptr,
                  "all of {result, acc} have same type"}},
    .results = {{"result", vectorWithDimensions}},
    .attributes = {{"kind", kindAttr, Arity::One, getAddKind}},
};
struct OuterProductOp : Op<outerProductDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

//===-- Masks ------------------------------------------------------------------------------------//

inline constexpr OpDef constantMaskDef = {
    .name = "vector.constant_mask",
    .summary = "True where every subscript is below its constant.",
    .traits = Trait::Pure,
    .results = {{"result", maskVector}},
    .attributes = {{"mask_dim_sizes", denseI64ArrayAttr}},
    .format = "$mask_dim_sizes attr-dict `:` type(results)",
};
struct ConstantMaskOp : Op<constantMaskDef> {
  bool verify() const;
};

inline constexpr OpDef createMaskDef = {
    .name = "vector.create_mask",
    .summary = "True where every subscript is below its operand.",
    .traits = Trait::Pure,
    .operands = {{"operands", indexType, Arity::Variadic}},
    .results = {{"result", maskVector}},
    .format = "$operands attr-dict `:` type(results)",
};
struct CreateMaskOp : Op<createMaskDef> {
  bool verify() const;
};

inline constexpr OpDef maskDef = {
    .name = "vector.mask",
    .summary = "Runs the one operation in its region only where the mask is true.",
    .traits = Trait::RecursiveEffects | Trait::NoRegionArguments,
    .operands = {{"mask", maskVector}, {"passthru", anyType, Arity::Optional}},
    .results = {{"results", anyType, Arity::Variadic}},
    .regions = {{"maskRegion", 1, 1}},
    .implicitTerminator = "vector.yield",
};
struct MaskOp : Op<maskDef> {
  /// Null if the region only yields.
  Operation *getMasked() const {
    Operation *first = op->getRegion().front()->front();
    return first->getNext() ? first : nullptr;
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef yieldDef = {
    .name = "vector.yield",
    .summary = "Gives the results of a vector.mask.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"operands", anyType, Arity::Variadic}},
    .format = "attr-dict ($operands^ `:` type($operands))?",
    .parents = {"vector.mask"},
};
using YieldOp = Op<yieldDef>;

} // namespace abies::vector
