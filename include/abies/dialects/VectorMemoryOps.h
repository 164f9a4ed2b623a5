// The operations of the vector dialect that read and write memrefs, and vector.print.
#pragma once

#include "abies/dialects/VectorValueOps.h"

namespace abies::vector {

inline constexpr OpDef loadDef = {
    .name = "vector.load",
    .summary = "Reads a vector that starts at an element.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"base", memref::anyMemRef}), {"indices", indexType, Arity::Variadic}},
    .results = {{"result", anyVector}},
    .attributes = {{"nontemporal", boolAttr, Arity::Optional},
                   {"alignment", memref::alignmentAttr, Arity::Optional}},
    .format = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
};
struct LoadOp : Op<loadDef> {
  bool verify() const;
};

inline constexpr OpDef storeDef = {
    .name = "vector.store",
    .summary = "Writes a vector that starts at an element.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"valueToStore", anyVector},
                 writes({"base", memref::anyMemRef}),
                 {"indices", indexType, Arity::Variadic}},
    .attributes = {{"nontemporal", boolAttr, Arity::Optional},
                   {"alignment", memref::alignmentAttr, Arity::Optional}},
    .format = "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` "
              "type($valueToStore)",
};
struct StoreOp : Op<storeDef> {
  bool verify() const;
};

inline constexpr std::initializer_list<ValueSpec> maskedReadOperands = {
    reads({"base", memref::anyMemRef}),
    {"indices", indexType, Arity::Variadic},
    {"mask", maskVector},
    {"pass_thru", vectorWithDimensions}};
inline constexpr std::initializer_list<ValueSpec> maskedReadResults = {
    {"result", vectorWithDimensions, Arity::One, "pass_thru", nullptr,
     "all of {pass_thru, result} have same type"}};
inline constexpr std::initializer_list<ValueSpec> maskedWriteOperands = {
    writes({"base", memref::anyMemRef}),
    {"indices", indexType, Arity::Variadic},
    {"mask", maskVector},
    {"valueToStore", vectorWithDimensions}};

constexpr OpDef maskedRead(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::ReadsOnly,
          .operands = maskedReadOperands,
          .results = maskedReadResults,
          .attributes = memref::allocationAttributes,
          .format = "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` "
                    "type($mask) `,` type($pass_thru) `into` type($result)"};
}

constexpr OpDef maskedWrite(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::DeclaredEffects,
          .operands = maskedWriteOperands,
          .attributes = memref::allocationAttributes,
          .format = "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) "
                    "`,` type($mask) `,` type($valueToStore)"};
}

inline constexpr OpDef maskedLoadDef =
    maskedRead("vector.maskedload",
               "Reads the elements whose mask is true, and takes the others from `pass_thru`.");
struct MaskedLoadOp : Op<maskedLoadDef> {
  bool verify() const;
};

inline constexpr OpDef expandLoadDef = maskedRead(
    "vector.expandload", "Reads consecutive elements into the places whose mask is true.");
struct ExpandLoadOp : Op<expandLoadDef> {
  bool verify() const;
};

inline constexpr OpDef maskedStoreDef =
    maskedWrite("vector.maskedstore", "Writes the elements whose mask is true.");
struct MaskedStoreOp : Op<maskedStoreDef> {
  bool verify() const;
};

inline constexpr OpDef compressStoreDef = maskedWrite(
    "vector.compressstore", "Writes the elements whose mask is true to consecutive places.");
struct CompressStoreOp : Op<compressStoreDef> {
  bool verify() const;
};

inline constexpr OpDef gatherDef = {
    .name = "vector.gather",
    .summary = "Reads the elements at some distances from one, where the mask is true.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"base", memref::anyMemRef}),
                 {"offsets", indexType, Arity::Variadic},
                 {"indices", integerVector},
                 {"mask", maskVector},
                 {"pass_thru", vectorWithDimensions}},
    .results = {{"result", vectorWithDimensions, Arity::One, "pass_thru", nullptr,
                 "all of {pass_thru, result} have same type"}},
    .attributes = {{"alignment", memref::alignmentAttr, Arity::Optional}},
    .format =
        "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` "
        "type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)",
};
struct GatherOp : Op<gatherDef> {
  bool verify() const;
};

inline constexpr OpDef scatterDef = {
    .name = "vector.scatter",
    .summary = "Writes the elements at some distances from one, where the mask is true.",
    .traits = Trait::DeclaredEffects,
    .operands = {writes({"base", memref::anyMemRef}),
                 {"offsets", indexType, Arity::Variadic},
                 {"indices", integerVector},
                 {"mask", maskVector},
                 {"valueToStore", vectorWithDimensions}},
    .attributes = {{"alignment", memref::alignmentAttr, Arity::Optional}},
    .format = "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` "
              "type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore)",
};
struct ScatterOp : Op<scatterDef> {
  bool verify() const;
};

inline constexpr OpDef transferReadDef = {
    .name = "vector.transfer_read",
    .summary = "Reads a block whose dimensions a map picks. What is out of bounds or masked off is "
               "`padding`.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"base", memref::anyMemRef}),
                 {"indices", indexType, Arity::Variadic},
                 {"padding", anyType},
                 {"mask", maskVector, Arity::Optional}},
    .results = {{"vector", anyVector}},
    .attributes = {{"permutation_map", memref::affineMapAttr}, {"in_bounds", boolArrayAttr}},
};
struct TransferReadOp : Op<transferReadDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef transferWriteDef = {
    .name = "vector.transfer_write",
    .summary =
        "Writes a block whose dimensions a map picks, but for what is out of bounds or masked off.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"valueToStore", anyVector},
                 writes({"base", memref::anyMemRef}),
                 {"indices", indexType, Arity::Variadic},
                 {"mask", maskVector, Arity::Optional}},
    .attributes = {{"permutation_map", memref::affineMapAttr}, {"in_bounds", boolArrayAttr}},
};
struct TransferWriteOp : Op<transferWriteDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

/// For each dimension of the mask of a transfer, the dimension of the vector that it stands for.
/// They are in the order of the memref's dimensions, and those that are broadcast are left out.
std::vector<size_t> getMaskDimensions(AffineMap permutation);

inline constexpr OpDef typeCastDef = {
    .name = "vector.type_cast",
    .summary = "All the elements of a memref as one vector.",
    .traits = Trait::Pure,
    .operands = {views({"memref", memref::staticMemRef})},
    .results = {{"result", memref::anyMemRef}},
    .format = "$memref attr-dict `:` type($memref) `to` type($result)",
};
struct TypeCastOp : Op<typeCastDef> {
  bool verify() const;
};

inline constexpr OpDef printDef = {
    .name = "vector.print",
    .summary = "Writes a value or a string, and then punctuation, to standard output.",
    .operands = {{"source", printable, Arity::Optional}},
    .attributes = {{"punctuation", punctuationAttr, Arity::One, getNewLine},
                   {"stringLiteral", stringAttr, Arity::Optional}},
    .format = "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` "
              "$punctuation) attr-dict",
};
using PrintOp = Op<printDef>;

} // namespace abies::vector
