// What a stretch of IR reads and writes, gathered from the effects that operations declare and
// from what is known of calls.
#pragma once

#include "analysis/Aliasing.h"

namespace abies {

/// Marks a call by name that was type-bound in the source.
inline constexpr std::string_view kWasBindingAttr = "abies.was_binding";

class Effects {
public:
  Effects() = default;
  explicit Effects(Operation *op) { add(op); }
  /// From `first` up to but not including `end`, in one block.
  Effects(Operation *first, const Operation *end);

  /// Adds an operation and all that is inside it.
  void add(Operation *op);
  void add(Access access);

  bool mayRead(const Access &access) const;
  bool mayWrite(const Access &access) const;
  /// Whether something here may change what `other` reads or writes.
  bool mayDisturb(const Effects &other) const;
  /// Whether the two must stay in their order.
  bool conflictsWith(const Effects &other) const {
    return mayDisturb(other) || other.mayDisturb(*this);
  }

  /// Whether it changes more than temporaries, so that it matters how often and when it runs.
  bool isImpure() const { return isUnknown || writesThroughCalls; }
  /// Whether a call in it may read a place that it is not given.
  bool callsMayRead(const Access &access) const {
    return isUnknown || (readsThroughCalls && access.place.isVisibleToCallees()) ||
           (callsIndirectly && access.place.origin == Place::Origin::Dummy);
  }
  /// Whether the list of accesses tells all.
  bool isComplete() const { return !isImpure() && !readsThroughCalls; }
  List<Access> getAccesses() const { return accesses; }

private:
  void addOwn(Operation *op);
  void addOperand(Value operand, bool writes, bool isDeep);
  void addProgramCall(Operation *call);
  void addLibraryCall(Operation *call);
  void callUnknownProcedure() { readsThroughCalls = writesThroughCalls = true; }

  std::vector<Access> accesses;
  size_t numOperations = 0;
  bool readsThroughCalls = false, writesThroughCalls = false, isUnknown = false;
  /// A program may not read by another name what it changes through a dummy argument, but gfortran
  /// lets a binding do so.
  bool callsIndirectly = false;
};

/// Whether its results follow from its operands alone.
bool isComputation(Operation *op);

} // namespace abies
