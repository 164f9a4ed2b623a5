// FIR's operations on shapes, slices and whole arrays.
#pragma once

#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

inline constexpr OpDef shapeDef = {
    .name = "fir.shape",
    .summary = "The extents of an array whose lower bounds are one.",
    .traits = Trait::Pure,
    .operands = {{"extents", integerLike, Arity::Variadic}},
    .results = {{"result", shapeType}},
    .format = kFunctionalFormat,
};
struct ShapeOp : Op<shapeDef> {
  bool verify() const;
};

inline constexpr OpDef shapeShiftDef = {
    .name = "fir.shape_shift",
    .summary = "The lower bound and the extent of each dimension of an array.",
    .traits = Trait::Pure,
    .operands = {{"pairs", integerLike, Arity::Variadic}},
    .results = {{"result", shapeShiftType}},
    .format = kFunctionalFormat,
};
struct ShapeShiftOp : Op<shapeShiftDef> {
  Value getOrigin(size_t dimension) const { return op->getOperand(2 * dimension); }
  Value getExtent(size_t dimension) const { return op->getOperand(2 * dimension + 1); }
  bool verify() const;
};

inline constexpr OpDef shiftDef = {
    .name = "fir.shift",
    .summary = "The lower bounds of an array.",
    .traits = Trait::Pure,
    .operands = {{"origins", integerLike, Arity::Variadic}},
    .results = {{"result", shiftType}},
    .format = kFunctionalFormat,
};
struct ShiftOp : Op<shiftDef> {
  bool verify() const;
};

inline constexpr OpDef sliceDef = {
    .name = "fir.slice",
    .summary = "A section: a triplet for each dimension, then a component path and a substring.",
    .traits = Trait::Pure,
    .operands = {{"triples", integerLike, Arity::Variadic},
                 {"fields", componentLike, Arity::Variadic},
                 {"substr", integerLike, Arity::Variadic}},
    .results = {{"result", sliceType}},
    .format = "$triples (`path` $fields^)? (`substr` $substr^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct SliceOp : Op<sliceDef> {
  /// Whether a dimension has one subscript, which its `fir.undefined` upper bound marks.
  bool isScalarSubscript(size_t dimension) const;
  bool verify() const;
};

/// The default of `heuristics`.
Attribute getNoHeuristics(Context &context);

inline constexpr OpDef packArrayDef = {
    .name = "fir.pack_array",
    .summary = "Copies an array to a contiguous temporary unless it is contiguous already.",
    .operands = {{"array", boxedArray}, {"typeparams", integerLike, Arity::Variadic}},
    .results = {{"result", boxedArray, Arity::One, "array", nullptr,
                 "all of {array, result} have same type"}},
    .attributes = {{"stack", unitAttr, Arity::Optional},
                   {"innermost", unitAttr, Arity::Optional},
                   {"no_copy", unitAttr, Arity::Optional},
                   {"max_size", ui64Attr, Arity::Optional},
                   {"max_element_size", ui64Attr, Arity::Optional},
                   {"min_stride", ui64Attr, Arity::Optional},
                   {"heuristics", packHeuristicsAttr, Arity::One, getNoHeuristics},
                   {"is_safe", safeCopyArrayAttr, Arity::Optional}},
};
struct PackArrayOp : Op<packArrayDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef unpackArrayDef = {
    .name = "fir.unpack_array",
    .summary = "Copies back and releases the temporary of a `fir.pack_array`.",
    .traits = Trait::SameTypeOperands,
    .operands = {{"temp", boxedArray}, {"original", boxedArray}},
    .attributes = {{"stack", unitAttr, Arity::Optional},
                   {"no_copy", unitAttr, Arity::Optional},
                   {"is_safe", safeCopyArrayAttr, Arity::Optional}},
    .format = "$temp `to` $original (`stack` $stack^):(`heap`)? (`no_copy` $no_copy^)? (`is_safe` "
              "$is_safe^)? attr-dict `:` type($original)",
};
struct UnpackArrayOp : Op<unpackArrayDef> {
  bool verify() const;
};

// The operations below treat arrays as values. flang emits them only without HLFIR.

inline constexpr std::initializer_list<ValueSpec> arrayElementOperands = {
    {"sequence", sequenceType},
    {"indices", coordinateLike, Arity::Variadic},
    {"typeparams", integerLike, Arity::Variadic}};
inline constexpr std::string_view kArrayElementFormat =
    "$sequence `,` $indices (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, "
    "results)";

inline constexpr OpDef arrayLoadDef = {
    .name = "fir.array_load",
    .summary = "The present value of a whole array.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"memref", referenceOrBox}),
                 {"shape", shapeOrShiftLike, Arity::Optional},
                 {"slice", sliceType, Arity::Optional},
                 {"typeparams", integerLike, Arity::Variadic}},
    .results = {{"result", sequenceType}},
    .format = "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? (`typeparams` $typeparams^)? "
              "attr-dict `:` functional-type(operands, results)",
};
struct ArrayLoadOp : Op<arrayLoadDef> {
  bool hasEffects() const { return isVolatile(operand("memref").getType()); }
  bool verify() const;
};

inline constexpr OpDef arrayFetchDef = {
    .name = "fir.array_fetch",
    .summary = "One element of an array value.",
    .traits = Trait::Pure,
    .operands = arrayElementOperands,
    .results = {{"element", anyType}},
    .format = kArrayElementFormat,
};
struct ArrayFetchOp : Op<arrayFetchDef> {
  bool verify() const;
};

inline constexpr OpDef arrayUpdateDef = {
    .name = "fir.array_update",
    .summary = "An array value with one element replaced.",
    .traits = Trait::Pure,
    .operands = {{"sequence", sequenceType},
                 {"merge", anyType},
                 {"indices", coordinateLike, Arity::Variadic},
                 {"typeparams", integerLike, Arity::Variadic}},
    .results = {{"result", sequenceType}},
    .format = "$sequence `,` $merge `,` $indices (`typeparams` $typeparams^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct ArrayUpdateOp : Op<arrayUpdateDef> {
  bool verify() const;
};

inline constexpr OpDef arrayModifyDef = {
    .name = "fir.array_modify",
    .summary = "The address of an element, and the array value that writing to it gives.",
    .traits = Trait::Pure,
    .operands = arrayElementOperands,
    .results = {{"element", referenceType}, {"result", sequenceType}},
    .format = kArrayElementFormat,
};
struct ArrayModifyOp : Op<arrayModifyDef> {
  bool verify() const;
};

inline constexpr OpDef arrayAccessDef = {
    .name = "fir.array_access",
    .summary = "The address of an element of an array value.",
    .traits = Trait::Pure,
    .operands = arrayElementOperands,
    .results = {{"element", referenceType}},
    .format = kArrayElementFormat,
};
struct ArrayAccessOp : Op<arrayAccessDef> {
  bool verify() const;
};

inline constexpr OpDef arrayAmendDef = {
    .name = "fir.array_amend",
    .summary = "The array value after a write through a `fir.array_access`.",
    .traits = Trait::Pure,
    .operands = {{"sequence", sequenceType}, {"memref", referenceType}},
    .results = {{"result", sequenceType}},
    .format = "$sequence `,` $memref attr-dict `:` functional-type(operands, results)",
};
using ArrayAmendOp = Op<arrayAmendDef>;

inline constexpr OpDef arrayMergeStoreDef = {
    .name = "fir.array_merge_store",
    .summary = "Writes the changes made to an array value back to memory.",
    .operands = {{"original", sequenceType},
                 {"sequence", sequenceType},
                 {"memref", referenceOrBox},
                 {"slice", sliceType, Arity::Optional},
                 {"typeparams", integerLike, Arity::Variadic}},
    .format = "$original `,` $sequence `to` $memref (`[` $slice^ `]`)? (`typeparams` "
              "$typeparams^)? attr-dict `:` type(operands)",
};
struct ArrayMergeStoreOp : Op<arrayMergeStoreDef> {
  bool verify() const;
};

} // namespace abies::fir
