// A memref in C: a struct that is passed by value, with the members of MLIR's own descriptor.
//
// A memref that an operation makes is an `emitc.aggregate`. Its readers take the members from that,
// so the struct appears in the C only where the memref crosses a call or a join.
#pragma once

#include "abies/dialects/MemRef.h"
#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

struct MemRefParts {
  /// What `memref.dealloc` frees, and what `offset` counts elements from.
  Value allocated, aligned;
  Value offset;
  SmallVector<Value, 4> sizes = {}, strides = {};
};

/// The members of a memref, as constants where its type gives them. Of an unranked memref, the
/// first `assumedRank` dimensions are read.
MemRefParts readMemRef(FunctionLowering &lowering, Value source, size_t assumedRank = 0);
Value readRank(FunctionLowering &lowering, Value source);
/// Records what a memref result became. Constants in its type replace the given members.
void defineMemRef(FunctionLowering &lowering, Value result, MemRefParts parts);

/// The sizes of a shape, taking one of `dynamicSizes` for each `?`.
SmallVector<Value, 4> getSizes(FunctionLowering &lowering, MemRefType type,
                               ValueRange dynamicSizes);
/// The strides of row-major storage whose last dimension has the stride `innermost`.
SmallVector<Value, 4> getPackedStrides(CBuilder &b, List<Value> sizes, Value innermost);
/// The distance in elements from `aligned` to an element.
Value getPosition(CBuilder &b, const MemRefParts &parts, List<Value> subscripts);

inline const CType &getElement(FunctionLowering &lowering, Value memref) {
  return lowering.types.get(cast<BaseMemRefType>(memref.getType()).getElementType());
}

/// Replaces each memref.global with a fir.global for its elements, so that there is one kind of
/// variable to name and to lower. False, with an error, if C cannot hold one.
bool lowerMemRefGlobals(ModuleOp module, TypeTable &types);

} // namespace abies::lowering
