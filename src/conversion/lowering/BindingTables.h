// The structs through which type-bound calls name their bindings.
//
// A type's description points to an array of `abies_binding`. For each declared type whose bindings
// a file calls, it gets a struct of that layout, in which those bindings have names and types.
#pragma once

#include "conversion/lowering/CBuilder.h"

#include <map>

namespace abies::lowering {

/// Makes a call whose callee is a type's description, or a descriptor's address, go to the binding
/// in this slot.
void markBindingCall(Operation *call, std::string_view typeName, std::string_view method,
                     int64_t slot);
bool isBindingCall(const Operation *op);

class BindingTables {
public:
  /// Finds the call a struct, and names that in it.
  void add(Operation *call);
  void define(CBuilder &b, std::vector<Operation *> &structs) const;

private:
  /// From slots to emitc::MemberAttrs.
  using Table = std::map<int64_t, Attribute>;
  std::map<std::string, Table> tables;
};

} // namespace abies::lowering
