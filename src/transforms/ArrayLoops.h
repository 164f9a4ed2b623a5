// The loops and the temporaries that flang makes of array expressions.
#pragma once

#include "transforms/Accesses.h"

#include <optional>

namespace abies {

std::optional<int64_t> getConstantInteger(Value value);
Value createIndex(Builder &builder, int64_t value);

/// Whether the elements of an array, or of what refers to one, are numbers or logicals.
inline bool holdsNumbers(Type type) {
  return isa<IntegerType, FloatType, ComplexType, fir::LogicalType>(fir::getScalarType(type));
}

/// A loop that counts from 1 by 1, as all those over elements do; or null.
fir::DoLoopOp asElementLoop(Operation *op);

/// The counter of the element loop that gives each subscript, if the subscripts run from the
/// array's lower bounds; and otherwise nothing.
SmallVector<Value> findCounters(fir::ArrayCoorOp element);

inline bool isOutside(Value value, Operation *loop) {
  return !loop->contains(value.getParentBlock()->getParentOp());
}

inline fir::DoLoopOp getLoopOf(Value counter) {
  return cast<fir::DoLoopOp>(counter.getParentBlock()->getParentOp());
}

/// The uses of some storage, through any chain of declarations, conversions and whole descriptors.
struct StorageUses {
  explicit StorageUses(Value storage);

  /// Erases the views and the releases, which must be all that is left.
  void erase() const;

  /// Each comes after the one that it is made from.
  SmallVector<Operation *> views;
  SmallVector<fir::ArrayCoorOp> elements;
  SmallVector<Operation *> releases, others;
};

/// Whether it holds the numbers of one statement, unlike the value of an associate name.
bool isExpressionTemporary(fir::AllocMemOp temporary, const StorageUses &uses);

/// The store that is the only use of an element's address, or null.
fir::StoreOp getStoreTo(fir::ArrayCoorOp element);

/// Null unless it has exactly one use.
inline Operation *getOnlyUser(Value value) {
  return value.hasOneUse() ? value.getFirstUse()->getOwner() : nullptr;
}

/// What a chain of conversions starts from.
Value stripConversions(Value value);

/// A call of this function of the runtime, or null.
fir::CallOp asCallOf(Operation *op, std::string_view name);

} // namespace abies
