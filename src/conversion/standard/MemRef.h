// A memref in C: a struct that is passed by value, with the members of MLIR's own descriptor.
//
// A memref that an operation makes is an `emitc.aggregate`. Its readers take the members from that,
// so the struct appears in the C only where the memref crosses a call or a join. Its numbers have
// 64 bits whatever the width of an index.
#pragma once

#include "abies/dialects/MemRef.h"
#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

struct MemRefParts {
  /// What `memref.dealloc` frees, and what `offset` counts elements from.
  Value allocated, aligned;
  Value offset;
  SmallVector<Value, 4> sizes = {}, strides = {};
  /// Null unless the layout is not strided. Then the offset and the strides are zero.
  AffineMap map = {};
};

/// The members of a memref, as constants where its type gives them. Of an unranked memref, the
/// first `assumedRank` dimensions are read.
MemRefParts readMemRef(FunctionLowering &lowering, Value source, size_t assumedRank = 0);
Value readRank(FunctionLowering &lowering, Value source);
/// Records what a memref result became. Constants in its type replace the given members.
void defineMemRef(FunctionLowering &lowering, Value result, MemRefParts parts);

/// The same for one of a static shape whose elements lie in row-major order from an address on.
void definePacked(FunctionLowering &lowering, Value result, Value address);
/// The address of a copy of the struct.
Value spill(FunctionLowering &lowering, Value source);

/// The sizes of a shape, taking one of `dynamicSizes` for each `?`.
SmallVector<Value, 4> getSizes(FunctionLowering &lowering, MemRefType type,
                               ValueRange dynamicSizes);
/// The strides of row-major storage whose last dimension has the stride `innermost`.
SmallVector<Value, 4> getPackedStrides(CBuilder &b, List<Value> sizes, Value innermost);
/// The distance in elements from `aligned` to an element.
Value getPosition(FunctionLowering &lowering, const MemRefParts &parts, List<Value> subscripts);
/// Subscripts that are left out at the end are zero.
Value getElementAddress(FunctionLowering &lowering, const MemRefParts &parts,
                        List<Value> subscripts);

/// Null if it uses a dimension or a symbol that is not given.
Value evaluate(CBuilder &b, AffineExpr expression, List<Value> dimensions, List<Value> symbols);
/// For a layout that is not strided: the shape of its storage, and an element's position there.
SmallVector<Value, 4> getMappedSizes(CBuilder &b, AffineMap layout, List<Value> sizes);
Value getMappedPosition(CBuilder &b, AffineMap layout, List<Value> sizes, List<Value> subscripts);

inline const CType &getElement(FunctionLowering &lowering, Value memref) {
  return lowering.types.get(cast<BaseMemRefType>(memref.getType()).getElementType());
}

/// Replaces each memref.global with a fir.global for its elements, so that there is one kind of
/// variable to name and to lower. False, with an error, if C cannot hold one.
bool lowerMemRefGlobals(ModuleOp module, TypeTable &types);

} // namespace abies::lowering
