// Alias analysis by Fortran's rules.
//
// An address is traced back, through the views that operations declare, to its root: a variable, a
// temporary, or the target of a pointer. On the way it gathers a path of components and subscripts.
// Places with different roots overlap only if a pointer may reach both, since a dummy argument
// that is changed may not be reached by another name. Places with one root overlap unless their
// paths part. Subscripts are not compared here: see Dependence.h.
//
// The analysis keeps no state and knows nothing of control flow, so it stays right as IR changes.
#pragma once

#include "analysis/Values.h"

namespace abies {

struct Place {
  enum class Origin : uint8_t {
    /// It may be anywhere, or it is volatile.
    Unknown,
    /// A local variable, a temporary or an expression's value.
    Local,
    Dummy,
    Global,
    /// A variable of the host, as an internal procedure sees it.
    Host,
    PointerTarget,
    Constant,
  };

  struct Step {
    enum class Kind : uint8_t { Component, Subscripts, Allocation };

    Kind kind;
    /// For a component: its position, in this type.
    int32_t field = 0;
    Type record = {};
    /// For subscripts: the operation that has them, or null if they are not known.
    Operation *subscripts = nullptr;
    /// What they index, if that may number its elements differently from the array itself.
    Value view = {};
  };

  /// Whether a procedure that is not given it may still reach it.
  bool isVisibleToCallees() const {
    return origin != Origin::Constant &&
           (isTarget || isCaptured || (origin != Origin::Local && origin != Origin::Dummy));
  }

  Origin origin = Origin::Unknown;
  Value root = {};
  /// Outermost first.
  SmallVector<Step, 4> path = {};
  /// The variable, if it lies in a COMMON block or an EQUIVALENCE group, which is then the root.
  Declaration member = {};
  bool isTarget = false;
  /// Whether an internal procedure uses it.
  bool isCaptured = false;
};

/// Where an address, a descriptor or an `!hlfir.expr` leads.
Place findPlace(Value address);

/// A read or a write.
struct Access {
  Access(Value address, bool reads, bool writes, bool isDeep)
      : address(address), place(findPlace(address)), reads(reads), writes(writes), isDeep(isDeep) {}

  Value address;
  Place place;
  bool reads, writes;
  /// Whether it reaches what allocatable components hold, as assignments and calls do.
  bool isDeep;
};

/// Two operations that subscript one array. The places overlap only if the subscripts agree.
using SubscriptPair = std::pair<Operation *, Operation *>;

/// Whether two accesses may touch the same storage. `areEqual` may know that two values are the
/// same. If `conditions` is given, it receives the subscripts that the answer depends on.
bool mayOverlap(const Access &first, const Access &second,
                FunctionRef<bool(Value, Value)> areEqual = {},
                SmallVector<SubscriptPair> *conditions = nullptr);

/// Whether only its own name reaches a variable while its procedure runs, as `restrict` promises.
bool hasOneName(Declaration variable);

/// Whether it is a local variable that no pointer and no other procedure can reach.
bool isPrivate(Declaration variable);

/// Marks a variable of an internal procedure that shares storage in the host, which FIR omits.
inline constexpr std::string_view kSharesStorageAttr = "abies.shares_storage";

/// Marks a call, or a function, in which a thread may come to see what others have written.
inline constexpr std::string_view kSynchronizesAttr = "abies.synchronizes";

/// Whether other variables lie in the same storage, by COMMON, EQUIVALENCE or ENTRY.
inline bool sharesStorage(Declaration variable) {
  return variable.getStorage() || variable->getAttr(kSharesStorageAttr);
}

} // namespace abies
