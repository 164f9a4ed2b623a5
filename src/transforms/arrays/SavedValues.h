// A list that one loop nest fills and later ones read in the same order: how WHERE and FORALL keep
// what they must evaluate before they assign.
#pragma once

#include "transforms/hlfir/Entities.h"

namespace abies {

class SavedValues {
public:
  enum class Contents : uint8_t { Values, Addresses };

  /// The list is set up before `start`, once the type of its entries is known.
  SavedValues(Contents contents, Operation *start) : contents(contents), start(start) {}

  void push(FirBuilder &b, Value entity);
  /// Has the next fetch give the first entry.
  void rewind(FirBuilder &b) const;
  Value fetch(FirBuilder &b) const;
  void destroy(FirBuilder &b) const;

private:
  void setUp(FirBuilder &b, Type entity);
  Value advance(FirBuilder &b) const;
  Value getSlot(FirBuilder &b, Value position) const;
  /// Numbers lie in an array that grows. Other entries are on a stack of the runtime's.
  bool isInline() const { return hlfir::isFortranValueType(type) && !isa<hlfir::ExprType>(type); }

  Contents contents;
  Operation *start;
  Type type;
  /// The variables that hold the list's address and the position in it.
  Value list, cursor;
};

} // namespace abies
