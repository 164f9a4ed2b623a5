// The C function types of calls through pointers.
//
// C requires such a call to have the very type of the function that it reaches. The arguments of a
// FIR call give that type but for one thing: a definition's INTENT(IN) arguments point to `const`.
// Explicit interfaces must agree on intents, so any procedure that a call could reach tells them.
#pragma once

#include "conversion/lowering/Signature.h"

namespace abies::lowering {

class IndirectCallTypes {
public:
  /// Notes a definition whose address is taken: for the binding `method`, or if that is null, for
  /// an argument or a procedure pointer. `plain` is its signature without the intents.
  void addTarget(StringAttr method, const Signature &plain, const Signature &defined,
                 Context &context);

  /// Gives a call the parameter types of the targets that fit it, if those all agree.
  void refine(StringAttr method, Signature &call, Context &context) const;

private:
  /// From a method and a plain type. Null where two targets disagree.
  HashMap<std::pair<Attribute, Type>, FunctionType> types;
};

} // namespace abies::lowering
