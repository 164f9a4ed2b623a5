// What the memref operations share: layouts in which any number may be unknown, and the syntax of
// lists that mix constants and values.
#pragma once

#include "abies/dialects/MemRef.h"
#include "abies/ir/Syntax.h"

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

/// `[%a, 4]`. Appends the values as an operand group, and sets the attribute to the constants.
bool parseMixedList(AsmParser &parser, OpState &state, std::string_view attribute);
void printMixedList(AsmPrinter &printer, const MixedValues &list);

/// `{attributes} : source to result`. Puts `source` before the other operands.
bool parseViewTypes(AsmParser &parser, OpState &state, const UnresolvedOperand &source,
                    std::string_view keyword);
void printViewTypes(AsmPrinter &printer, Operation *op, std::string_view keyword);

} // namespace abies::memref
