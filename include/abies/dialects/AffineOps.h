// The affine dialect: loops, conditions and subscripts that are affine maps of their operands.
//
// MLIR also restricts which values may be dimensions and symbols, for the sake of its analyses.
// Those rules do not change what a program means, and are not checked here.
#pragma once

#include "abies/dialects/Vector.h"

namespace abies::affine {

extern const Dialect dialect;
extern const AttrConstraint integerSetAttr, reductionsAttr, groupsAttr;
/// A unit attribute if it is set, and `false` if not.
extern const AttrConstraint flagAttr;
inline Attribute getUnsetFlag(Context &context) { return IntegerAttr::getBool(context, false); }

inline constexpr OpDef applyDef = {
    .name = "affine.apply",
    .summary = "The one result of a map.",
    .traits = Trait::Pure,
    .operands = {{"mapOperands", indexType, Arity::Variadic}},
    .results = {{"result", indexType}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct ApplyOp : Op<applyDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef minDef = {
    .name = "affine.min",
    .summary = "The least result of a map.",
    .traits = Trait::Pure,
    .operands = {{"operands", indexType, Arity::Variadic}},
    .results = {{"result", indexType}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct MinOp : Op<minDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef maxDef = {
    .name = "affine.max",
    .summary = "The greatest result of a map.",
    .traits = Trait::Pure,
    .operands = {{"operands", indexType, Arity::Variadic}},
    .results = {{"result", indexType}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct MaxOp : Op<maxDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef delinearizeIndexDef = {
    .name = "affine.delinearize_index",
    .summary = "The digits of an index in a mixed base, whose first size may be left out.",
    .traits = Trait::Pure,
    .operands = {{"linear_index", indexType}, {"dynamic_basis", indexType, Arity::Variadic}},
    .results = {{"multi_index", indexType, Arity::Variadic}},
    .attributes = {{"static_basis", denseI64ArrayAttr}},
};
struct DelinearizeIndexOp : Op<delinearizeIndexDef> {
  MixedValues getBasis() const {
    return mix(attr<DenseArrayAttr>("static_basis").getValues(), operands("dynamic_basis"));
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef linearizeIndexDef = {
    .name = "affine.linearize_index",
    .summary = "The index that has these digits in a mixed base, whose first size may be left out.",
    .traits = Trait::Pure,
    .operands = {{"multi_index", indexType, Arity::Variadic},
                 {"dynamic_basis", indexType, Arity::Variadic}},
    .results = {{"linear_index", indexType}},
    .attributes = {{"static_basis", denseI64ArrayAttr},
                   {"disjoint", flagAttr, Arity::One, getUnsetFlag}},
};
struct LinearizeIndexOp : Op<linearizeIndexDef> {
  MixedValues getBasis() const {
    return mix(attr<DenseArrayAttr>("static_basis").getValues(), operands("dynamic_basis"));
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

//===-- Memory -----------------------------------------------------------------------------------//

inline constexpr OpDef loadDef = {
    .name = "affine.load",
    .summary = "Reads the element whose subscripts a map gives.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"memref", memref::anyMemRef}), {"indices", indexType, Arity::Variadic}},
    .results = {{"result", anyType, Arity::One, "memref", memref::getElementTypeOf,
                 "result type matches element type of memref"}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct LoadOp : Op<loadDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef storeDef = {
    .name = "affine.store",
    .summary = "Writes the element whose subscripts a map gives.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"value", anyType, Arity::One, "memref", memref::getElementTypeOf,
                  "value type matches element type of memref"},
                 writes({"memref", memref::anyMemRef}),
                 {"indices", indexType, Arity::Variadic}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct StoreOp : Op<storeDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef vectorLoadDef = {
    .name = "affine.vector_load",
    .summary = "Reads a vector that starts at the element whose subscripts a map gives.",
    .traits = Trait::ReadsOnly,
    .operands = {reads({"memref", memref::anyMemRef}), {"indices", indexType, Arity::Variadic}},
    .results = {{"result", vector::vectorWithDimensions}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct VectorLoadOp : Op<vectorLoadDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef vectorStoreDef = {
    .name = "affine.vector_store",
    .summary = "Writes a vector that starts at the element whose subscripts a map gives.",
    .traits = Trait::DeclaredEffects,
    .operands = {{"value", vector::vectorWithDimensions},
                 writes({"memref", memref::anyMemRef}),
                 {"indices", indexType, Arity::Variadic}},
    .attributes = {{"map", memref::affineMapAttr}},
};
struct VectorStoreOp : Op<vectorStoreDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef prefetchDef = {
    .name = "affine.prefetch",
    .summary = "Hints that an element will soon be used.",
    .operands = {{"memref", memref::anyMemRef}, {"indices", indexType, Arity::Variadic}},
    .attributes = {{"map", memref::affineMapAttr},
                   {"isWrite", boolAttr},
                   {"localityHint", memref::localityHintAttr},
                   {"isDataCache", boolAttr}},
};
struct PrefetchOp : Op<prefetchDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef dmaStartDef = {
    .name = "affine.dma_start",
    .summary = "As memref.dma_start, with a map for each list of subscripts. The tag comes before "
               "the count.",
    .operands = {{"operands", anyType, Arity::Variadic}},
};
struct DmaStartOp : Op<dmaStartDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef dmaWaitDef = {
    .name = "affine.dma_wait",
    .summary = "As memref.dma_wait, with a map for the subscripts.",
    .operands = {{"operands", anyType, Arity::Variadic}},
};
struct DmaWaitOp : Op<dmaWaitDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

/// The parts of one of those two. The maps are the undeclared attributes `src_map`, `dst_map` and
/// `tag_map`. The operands are a memref and the inputs of its map for each, and then the rest.
struct DmaOperands {
  std::vector<AffineMap> maps;
  std::vector<memref::Place> places;
  ValueRange rest;
};
DmaOperands splitDmaOperands(Operation *op);

//===-- Control flow -----------------------------------------------------------------------------//

inline constexpr OpDef forDef = {
    .name = "affine.for",
    .summary = "Counts by a constant step from the greatest result of one map to the least of "
               "another, and carries values from pass to pass.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"lowerBoundOperands", indexType, Arity::Variadic},
                 {"upperBoundOperands", indexType, Arity::Variadic},
                 {"inits", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"lowerBoundMap", memref::affineMapAttr},
                   {"upperBoundMap", memref::affineMapAttr},
                   {"step", indexAttr}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "affine.yield",
};
struct ForOp : Op<forDef> {
  Block *getBody() const { return op->getRegion().front(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef ifDef = {
    .name = "affine.if",
    .summary = "Runs one of two regions, by whether a point is in a set.",
    .traits = Trait::RecursiveEffects | Trait::NoRegionArguments,
    .operands = {{"operands", indexType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"condition", integerSetAttr}},
    .regions = {{"thenRegion", 1, 1}, {"elseRegion", 0, 1}},
    .implicitTerminator = "affine.yield",
};
struct IfOp : Op<ifDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef parallelDef = {
    .name = "affine.parallel",
    .summary = "A nest of loops whose passes may run in any order. Each bound has a group of the "
               "results of its map.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"mapOperands", indexType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"reductions", reductionsAttr},
                   {"lowerBoundsMap", memref::affineMapAttr},
                   {"lowerBoundsGroups", groupsAttr},
                   {"upperBoundsMap", memref::affineMapAttr},
                   {"upperBoundsGroups", groupsAttr},
                   {"steps", vector::i64ArrayAttr}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "affine.yield",
};
struct ParallelOp : Op<parallelDef> {
  Block *getBody() const { return op->getRegion().front(); }
  /// One bound of one loop, as a map of `getBoundOperands`.
  AffineMap getBound(bool isUpper, size_t loop) const;
  ValueRange getBoundOperands(bool isUpper) const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef yieldDef = {
    .name = "affine.yield",
    .summary = "Ends a region and passes values to the operation around it.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"operands", anyType, Arity::Variadic}},
    .format = "attr-dict ($operands^ `:` type($operands))?",
    .parents = {"affine.for", "affine.if", "affine.parallel"},
};
using YieldOp = Op<yieldDef>;

} // namespace abies::affine
