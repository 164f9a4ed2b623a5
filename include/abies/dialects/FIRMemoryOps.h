// FIR's operations that make, name, address, read and write storage.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/FIRTypes.h"
#include "abies/dialects/LLVM.h"

namespace abies::fir {

inline constexpr OpDef allocaDef = {
    .name = "fir.alloca",
    .summary = "Makes storage that lasts until the procedure returns.",
    .traits = Trait::Allocates,
    .operands = {{"typeparams", integerLike, Arity::Variadic},
                 {"shape", integerLike, Arity::Variadic}},
    .results = {{"res", referenceType}},
    .attributes = {{"in_type", typeAttr},
                   {"uniq_name", stringAttr, Arity::Optional},
                   {"bindc_name", stringAttr, Arity::Optional},
                   {"pinned", unitAttr, Arity::Optional}},
};
struct AllocaOp : Op<allocaDef> {
  Type getInType() const { return attr<TypeAttr>("in_type").getValue(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef allocMemDef = {
    .name = "fir.allocmem",
    .summary = "Makes storage on the heap.",
    .traits = Trait::Allocates,
    .operands = {{"typeparams", integerLike, Arity::Variadic},
                 {"shape", integerLike, Arity::Variadic}},
    .results = {{"res", heapType}},
    .attributes = {{"in_type", typeAttr},
                   {"uniq_name", stringAttr, Arity::Optional},
                   {"bindc_name", stringAttr, Arity::Optional}},
};
struct AllocMemOp : Op<allocMemDef> {
  Type getInType() const { return attr<TypeAttr>("in_type").getValue(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef freeMemDef = {
    .name = "fir.freemem",
    .summary = "Releases storage on the heap.",
    .traits = Trait::DeclaredEffects,
    .operands = {writes({"heapref", heapType})},
    .format = "$heapref attr-dict `:` qualified(type($heapref))",
};
using FreeMemOp = Op<freeMemDef>;

inline constexpr std::initializer_list<AttrSpec> accessAttributes = {
    {"tbaa", llvm::tbaaTagArrayAttr, Arity::Optional},
    {"nontemporal", unitAttr, Arity::Optional},
    {"accessGroups", llvm::accessGroupArrayAttr, Arity::Optional}};

inline constexpr OpDef loadDef = {
    .name = "fir.load",
    .summary = "Reads the value at an address.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"memref", referenceLike})},
    .results = {{"res", anyFirType}},
    .attributes = accessAttributes,
};
struct LoadOp : Op<loadDef> {
  /// A volatile load stays even if it is unused.
  bool hasEffects() const { return isVolatile(operand("memref").getType()); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef storeDef = {
    .name = "fir.store",
    .summary = "Writes a value to an address.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"value", anyType}, writes({"memref", referenceLike})},
    .attributes = accessAttributes,
};
struct StoreOp : Op<storeDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef prefetchDef = {
    .name = "fir.prefetch",
    .summary = "Hints that an address will soon be used.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"memref", referenceLike}},
    .attributes = {{"rw", unitAttr, Arity::Optional},
                   {"localityHint", localityHintAttr},
                   {"cacheType", unitAttr, Arity::Optional}},
};
struct PrefetchOp : Op<prefetchDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef copyDef = {
    .name = "fir.copy",
    .summary = "Copies an aggregate of constant size from one address to another.",
    .traits = Trait::DeclaredEffects,
    .operands = {reads({"source", fixedSizeAggregateReference}),
                 writes({"destination", fixedSizeAggregateReference})},
    .attributes = {{"no_overlap", unitAttr, Arity::Optional}},
    .format = "$source `to` $destination (`no_overlap` $no_overlap^)? attr-dict `:` type(operands)",
};
struct CopyOp : Op<copyDef> {
  bool verify() const;
};

inline constexpr OpDef saveResultDef = {
    .name = "fir.save_result",
    .summary = "Gives storage to the array, descriptor or record that a call returns.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"value", arrayBoxOrRecord},
                 writes({"memref", referenceLike}),
                 {"shape", shapeLike, Arity::Optional},
                 {"typeparams", integerLike, Arity::Variadic}},
    .format = "$value `to` $memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? attr-dict `:` "
              "type(operands)",
};
struct SaveResultOp : Op<saveResultDef> {
  bool verify() const;
};

inline constexpr OpDef charConvertDef = {
    .name = "fir.char_convert",
    .summary = "Copies characters of one kind to a buffer of another kind.",
    .traits = Trait::DeclaredEffects,
    .operands = {reads({"from", referenceLike}),
                 {"count", integerLike},
                 writes({"to", referenceLike})},
    .format = "$from `for` $count `to` $to attr-dict `:` type(operands)",
};
struct CharConvertOp : Op<charConvertDef> {
  bool verify() const;
};

/// The default of `storage_offset`.
Attribute getZeroOffset(Context &context);

inline constexpr OpDef declareDef = {
    .name = "fir.declare",
    .summary = "Gives an address the name, shape and attributes of a Fortran variable.",
    .traits = Trait::Allocates,
    .operands = {views({"memref", referenceOrBox}),
                 {"shape", shapeOrShiftLike, Arity::Optional},
                 {"typeparams", integerLike, Arity::Variadic},
                 {"dummy_scope", dummyScopeType, Arity::Optional},
                 {"storage", referenceLike, Arity::Optional}},
    .results = {{"result", referenceOrBox}},
    .attributes = {{"storage_offset", ui64Attr, Arity::One, getZeroOffset},
                   {"uniq_name", stringAttr},
                   {"fortran_attrs", variableFlagsAttr, Arity::Optional},
                   {"data_attr", anyAttr, Arity::Optional},
                   {"dummy_arg_no", ui32Attr, Arity::Optional}},
    .format = "$memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? (`dummy_scope` "
              "$dummy_scope^ (`arg` $dummy_arg_no^)?)? (`storage` `(` $storage^ `[` "
              "$storage_offset `]` `)`)? attr-dict `:` functional-type(operands, results)",
};
struct DeclareOp : Op<declareDef> {
  /// Even an unused dummy argument has attributes that its procedure's interface shows.
  bool hasEffects() const { return static_cast<bool>(operand("dummy_scope")); }
  std::string_view getUniqName() const { return attr<StringAttr>("uniq_name").getValue(); }
  bool has(VariableFlags flags) const {
    return attr<FortranVariableFlagsAttr>("fortran_attrs").has(flags);
  }
  bool verify() const;
};

inline constexpr OpDef dummyScopeDef = {
    .name = "fir.dummy_scope",
    .summary = "Stands for one activation of a procedure, whose dummy arguments do not alias.",
    .results = {{"result", dummyScopeType}},
    .format = "attr-dict `:` type(results)",
};
using DummyScopeOp = Op<dummyScopeDef>;

inline constexpr OpDef arrayCoorDef = {
    .name = "fir.array_coor",
    .summary = "The address of an array element, from Fortran subscripts.",
    .traits = Trait::Pure,
    .operands = {views({"memref", referenceOrBox}),
                 {"shape", shapeOrShiftLike, Arity::Optional},
                 {"slice", sliceType, Arity::Optional},
                 {"indices", coordinateLike, Arity::Variadic},
                 {"typeparams", integerLike, Arity::Variadic}},
    .results = {{"result", referenceType}},
    .format = "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? $indices (`typeparams` $typeparams^)? "
              "attr-dict `:` functional-type(operands, results)",
};
struct ArrayCoorOp : Op<arrayCoorDef> {
  bool verify() const;
};

/// One step of a `fir.coordinate_of`: a value or, if that is null, the position of a field.
struct Coordinate {
  Value value;
  int32_t field = 0;
};

inline constexpr OpDef coordinateDef = {
    .name = "fir.coordinate_of",
    .summary = "The address of a part of an aggregate, from fields and zero-based indices.",
    .traits = Trait::Pure,
    .operands = {views({"ref", referenceOrBox}), {"coor", coordinateLike, Arity::Variadic}},
    .results = {{"result", referenceOrLLVMPointer}},
    .attributes = {{"baseType", typeAttr}, {"field_indices", denseI32ArrayAttr, Arity::Optional}},
};
struct CoordinateOp : Op<coordinateDef> {
  /// In `field_indices`, a step that is the next operand.
  static constexpr int32_t kDynamicIndex = INT32_MIN;
  std::vector<Coordinate> getIndices() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef absentDef = {
    .name = "fir.absent",
    .summary = "The argument that stands for an absent optional one.",
    .traits = Trait::Pure,
    .results = {{"intype", referenceOrBoxLike}},
    .format = "type($intype) attr-dict",
};
using AbsentOp = Op<absentDef>;

inline constexpr OpDef isPresentDef = {
    .name = "fir.is_present",
    .summary = "Whether an optional argument is present.",
    .traits = Trait::Pure,
    .operands = {{"val", referenceOrBoxLike}},
    .results = {{"result", arith::boolLike}},
    .format = kFunctionalFormat,
};
using IsPresentOp = Op<isPresentDef>;

} // namespace abies::fir
