// The two operations of MLIR's bufferization dialect that are left when no tensor is.
#pragma once

#include "abies/dialects/MemRef.h"

namespace abies::bufferization {

extern const Dialect dialect;

inline constexpr OpDef cloneDef = {
    .name = "bufferization.clone",
    .summary = "A copy on the heap.",
    .traits = Trait::Allocates,
    .operands = {reads({"input", memref::anyRankedOrUnrankedMemRef})},
    .results = {{"output", memref::anyRankedOrUnrankedMemRef}},
    .format = "$input attr-dict `:` type($input) `to` type($output)",
};
struct CloneOp : Op<cloneDef> {
  bool verify() const;
};

inline constexpr OpDef deallocDef = {
    .name = "bufferization.dealloc",
    .summary =
        "Frees, once each, the storage of those memrefs whose condition holds, unless a retained "
        "one shares it. Each result says whether a retained memref took over such storage.",
    .operands = {{"memrefs", memref::anyRankedOrUnrankedMemRef, Arity::Variadic},
                 {"conditions", i1Type, Arity::Variadic},
                 {"retained", memref::anyRankedOrUnrankedMemRef, Arity::Variadic}},
    .results = {{"updatedConditions", i1Type, Arity::Variadic}},
};
struct DeallocOp : Op<deallocDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

} // namespace abies::bufferization
