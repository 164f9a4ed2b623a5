#include "conversion/lowering/IndirectCalls.h"

namespace abies::lowering {

void IndirectCallTypes::addTarget(StringAttr method, const Signature &plain,
                                  const Signature &defined, Context &context) {
  const FunctionType type = defined.getType(context);
  FunctionType &known = types.try_emplace({method, plain.getType(context)}, type).first->second;
  if (known != type)
    known = {};
}

void IndirectCallTypes::refine(StringAttr method, Signature &call, Context &context) const {
  const auto found = types.find({method, call.getType(context)});
  if (found == types.end() || !found->second)
    return;
  for (size_t index = 0; index < call.parameters.size(); ++index)
    call.parameters[index].type = found->second.getInputs()[index];
}

} // namespace abies::lowering
