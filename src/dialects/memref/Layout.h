// What the memref operations share: layouts in which any number may be unknown, and parts of their
// syntax.
#pragma once

#include "abies/dialects/MemRef.h"
#include "dialects/common/MixedLists.h"

namespace abies::memref {

inline constexpr int64_t kDynamic = ShapedType::kDynamic;

/// kDynamic if either is, or on overflow. A product with zero is zero.
int64_t multiply(int64_t left, int64_t right);
int64_t add(int64_t left, int64_t right);
/// Whether the two could turn out to be equal.
inline bool mayEqual(int64_t left, int64_t right) {
  return left == kDynamic || right == kDynamic || left == right;
}
/// Whether neither has a rank or a size that rules out the other's.
bool haveCompatibleShapes(ShapedType left, ShapedType right);
bool hasIdentityLayout(MemRefType type);
/// Checks that there is a size for each `?` in the shape of the result.
bool verifyDynamicSizes(Operation *op, ValueRange sizes);

struct Layout {
  /// False if the type is not strided.
  bool read(MemRefType type) { return getStridesAndOffset(type, strides, offset); }
  /// A type with this layout, and with the element and memory space of `like`.
  MemRefType getType(List<int64_t> shape, BaseMemRefType like) const;

  std::vector<int64_t> strides;
  int64_t offset = 0;
};

/// Checks that there is an index for each dimension.
bool verifyIndices(Operation *op, Value memref, size_t count);

/// A memref whose type comes later, and how many other operands come before it.
struct PendingMemRef {
  UnresolvedOperand name;
  size_t position;
};
/// `, %index, ... attr-dict : types`, where the types are those of the memrefs.
bool parseDmaTail(AsmParser &parser, OpState &state, List<PendingMemRef> memrefs);
/// Checks that all operands but the memrefs of the places are indices.
bool verifyDmaTypes(Operation *op, bool isWellFormed, List<Place> places);

/// `, read, locality<3>, data`.
bool parsePrefetchHints(AsmParser &parser, OpState &state);
void printPrefetchHints(AsmPrinter &printer, Operation *op);

/// `{attributes} : source to result`. Puts `source` before the other operands.
bool parseViewTypes(AsmParser &parser, OpState &state, const UnresolvedOperand &source,
                    std::string_view keyword);
void printViewTypes(AsmPrinter &printer, Operation *op, std::string_view keyword);

} // namespace abies::memref
