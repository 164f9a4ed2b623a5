// What FIR reads and writes, and which of those places may overlap by Fortran's rules of aliasing.
#pragma once

#include "abies/dialects/FIR.h"
#include "support/SmallVector.h"

namespace abies {

/// A read or a write, as a variable and the components that lead from it to the place.
struct Access {
  /// An address, or a descriptor of the place.
  Value address;
  bool isWrite = false;
  Value variable = {};
  /// Innermost first. A negative one is a subscript, or a step that is not known.
  SmallVector<int32_t, 4> fields = {};
  /// Whether it may be reached by another name, and whether by a pointer.
  bool isTarget = false, isThroughPointer = false;
  /// Whether it is an array's element, rather than a scalar or a descriptor.
  bool isElement = false;
};

/// Fills in where an access leads. False if that is not known.
bool trace(Access &access);

bool mayOverlap(const Access &first, const Access &second);

/// Whether its results follow from its operands alone.
inline bool isComputation(const Operation *op) {
  return (op->has(Trait::Pure) && !op->has(Trait::Terminator) && op->getRegions().empty()) ||
         isa<fir::NoReassocOp, fir::ConvertOp>(op);
}

/// The accesses of some operations. Reading a descriptor does not count.
class Accesses {
public:
  /// False if the operation, or one inside it, does something else, or if there are too many.
  bool add(Operation *op);
  /// From `first` up to but not including `end`, in one block.
  bool add(Operation *first, const Operation *end);

  bool mayWrite(const Access &place) const;
  /// Whether a load, before or after these accesses, gives the same value.
  bool leaveAlone(fir::LoadOp load) const;

  auto begin() const { return list.begin(); }
  auto end() const { return list.end(); }

  bool writesDescriptor = false;

private:
  bool addPlace(Value address, bool isWrite);

  std::vector<Access> list;
};

/// Whether two values are computed in the same way from the same things. Loads are the same if they
/// are in one block, with no write between that could matter. `areAlike` may know of more pairs.
bool isSameValue(Value first, Value second, FunctionRef<bool(Value, Value)> areAlike = {});

/// The operation in `block` that is or holds `op`, or null.
Operation *findAncestorIn(Operation *op, const Block *block);

/// Moves the operations that compute `value` to before `position`, from inside it or from later in
/// its block. False if one has effects or depends on them; those that were moved may stay so.
bool hoistBefore(Value value, Operation *position);

} // namespace abies
