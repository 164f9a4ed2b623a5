// Small questions about values and where they stand.
#pragma once

#include "abies/dialects/FIR.h"
#include "abies/dialects/HLFIR.h"
#include "support/SmallVector.h"

#include <optional>

namespace abies {

using Values = SmallVector<Value, 4>;

Values toValues(ValueRange range);

/// The value of an integer constant that fits 64 bits, also through conversions that keep it.
std::optional<int64_t> getConstantInteger(Value value);

/// What a chain of fir.convert starts from.
Value stripConversions(Value value);

/// A signless integer or an index.
inline bool isSignlessOrIndex(Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  return integer ? integer.isSignless() : isa<IndexType>(type);
}

/// The narrowest integer that a value was converted from without loss.
Value stripWidening(Value value);

/// `x` if the value is `max(x, 0)`, as flang writes an extent; otherwise the value itself.
Value stripClamp(Value value);

/// Null unless it has exactly one use.
inline Operation *getOnlyUser(Value value) {
  return value.hasOneUse() ? value.getFirstUse()->getOwner() : nullptr;
}

/// The operations that use a value, once for each use, in a list that outlasts changes to them.
SmallVector<Operation *> getUsers(Value value);

inline bool isDefinedOutside(Value value, const Operation *scope) {
  return !scope->contains(value.getParentBlock()->getParentOp());
}

/// The operation in `block` that is or holds `op`, or null.
Operation *findAncestorIn(Operation *op, const Block *block);

/// Whether it is worth a walk to look for these kinds of operation.
template <typename... Kinds> bool mayHold(const Operation *root) {
  return (root->getContext().hasCreated(Kinds::def) || ...);
}

/// The operations of one kind inside `root`, each after those that it holds.
template <typename Kind> std::vector<Kind> collect(Operation *root) {
  std::vector<Kind> found;
  if (!mayHold<Kind>(root))
    return found;
  root->walk([&](Operation *op) {
    if (isa<Kind>(op))
      found.push_back(cast<Kind>(op));
  });
  return found;
}

/// The same for several kinds.
template <typename... Kinds> std::vector<Operation *> collectAny(Operation *root) {
  std::vector<Operation *> found;
  if (!mayHold<Kinds...>(root))
    return found;
  root->walk([&](Operation *op) {
    if (isa<Kinds...>(op))
      found.push_back(op);
  });
  return found;
}

/// A fir.declare or an hlfir.declare, which have the same operands.
class Declaration {
public:
  Declaration() = default;
  /// False if the operation is neither.
  explicit Declaration(Operation *op)
      : op(isa<fir::DeclareOp, hlfir::DeclareOp>(op) ? op : nullptr) {}

  explicit operator bool() const { return op != nullptr; }
  operator Operation *() const { return op; }
  Operation *operator->() const { return op; }

  Value getMemory() const { return op->getOperand(0); }
  Value getShape() const { return getOptional(1); }
  ValueRange getTypeParams() const { return op->getOperandGroup(2); }
  bool isDummy() const { return static_cast<bool>(getOptional(3)); }
  /// The COMMON block or EQUIVALENCE group that it lies in, or null.
  Value getStorage() const { return getOptional(4); }
  uint64_t getStorageOffset() const { return cast<IntegerAttr>(op->getProperties()[0]).getUInt(); }
  StringAttr getUniqueName() const { return cast<StringAttr>(op->getProperties()[1]); }

  bool has(fir::VariableFlags flags) const { return getFlags().has(flags); }
  void add(fir::VariableFlags flags) const;

private:
  Value getOptional(size_t group) const {
    return op->getOperandGroup(group).empty() ? Value() : op->getOperandGroup(group).front();
  }
  fir::FortranVariableFlagsAttr getFlags() const {
    return dyn_cast<fir::FortranVariableFlagsAttr>(op->getProperties()[2]);
  }

  Operation *op = nullptr;
};

} // namespace abies
