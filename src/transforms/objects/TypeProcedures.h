// The functions that destroy, copy and assign the objects of one derived type.
//
// They exist for a closed type: one that owns no object of an unknown type or of its own, at any
// depth. Other types can nest without limit, so they stay with the runtime, which does not recurse.
#pragma once

#include "transforms/common/FirBuilder.h"

#include <deque>

namespace abies {

class TypeProcedures {
public:
  TypeProcedures(ModuleOp module, TypeFacts &types) : module(module), types(types) {}

  bool isClosed(fir::RecordType type);

  /// These take scalars or arrays of one closed type, and call no finalizer or defined assignment.
  void destroy(FirBuilder &b, Value object) { apply(b, Action::Destroy, {object}); }
  /// `to` is undefined before.
  void copy(FirBuilder &b, Value to, Value from) { apply(b, Action::Copy, {to, from}); }
  /// The two are the same or apart.
  void assign(FirBuilder &b, Value to, Value from) { apply(b, Action::Assign, {to, from}); }

  /// The functions that have been made.
  std::deque<FunctionScope> scopes;

private:
  enum class Action : uint8_t { Destroy, Copy, Assign };

  void apply(FirBuilder &b, Action action, Values objects);
  StringAttr getFunction(fir::RecordType type, Action action);
  void defineDestroy(FirBuilder &b, Value object);
  void defineCopy(FirBuilder &b, Value to, Value from);
  void defineAssign(FirBuilder &b, Value to, Value from);
  void destroyAllocation(FirBuilder &b, Value variable);
  void duplicateAllocation(FirBuilder &b, Value to, Value from);
  bool ownsStorage(Value entity) { return types.describe(entity.getType()).ownsStorage; }

  ModuleOp module;
  TypeFacts &types;
  HashMap<Type, bool> closedTypes;
  HashSet<StringAttr> defined;
};

/// Runs `then` if a descriptor or a variable has storage.
void ifAllocated(FirBuilder &b, Value entity, FunctionRef<void()> then);

} // namespace abies
