// Storage for the values of expressions, and the results that the runtime allocates.
#pragma once

#include "transforms/hlfir/Entities.h"

namespace abies::hlfir {

/// Storage that holds an expression's value.
struct Buffer {
  /// Its lower bounds are one.
  Value variable;
  /// Whether it is on the heap, as an i1. Null if the storage is another's, and only borrowed.
  Value isOnHeap = {};
};

/// What a buffer must hold. `length` is given for strings, and `mold` if the type is polymorphic.
struct BufferSpec {
  ExprType type;
  Values extents = {};
  Value length = {};
  Value mold = {};
  /// False if no place is known at which to free it.
  bool mayUseHeap = true;
};

/// The contents are undefined, components included.
Buffer createBuffer(FirBuilder &b, const BufferSpec &spec);

/// Frees what a variable's allocatable components hold.
void releaseComponents(FirBuilder &b, Value variable, bool finalizes);
/// Frees a variable's own storage if `isOnHeap` is true.
void releaseStorage(FirBuilder &b, Value variable, Value isOnHeap);

/// Calls a function of the runtime whose first argument receives an allocated result of type
/// `type`. Returns that as a value.
Value callForResult(FirBuilder &b, std::string_view name, Type type, List<Value> arguments);

/// The descriptor of an allocatable or a pointer that has no storage.
Value createNullDescriptor(FirBuilder &b, fir::BaseBoxType type);

/// The descriptor type for an entity like one of type `entity`, but with deferred shape and length.
fir::BaseBoxType getDeferredType(Type entity, bool isPointer);

} // namespace abies::hlfir
