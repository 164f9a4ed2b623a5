// The rules that functions and calls have in common across dialects.
#include "dialects/common/Functions.h"

namespace abies {

namespace {

/// `role` is "argument" or "result".
bool verifyAttributeArray(Operation *function, ArrayAttr array, size_t count,
                          std::string_view role) {
  if (!array)
    return true;
  if (array.size() != count)
    return function->emitOpError()
           << "expects " << role
           << " attribute array to have the same number of elements as the number of function "
           << role << "s, got " << array.size() << ", but expected " << count;
  for (const Attribute element : array.getValue()) {
    const auto dictionary = cast<DictionaryAttr>(element);
    for (size_t i = 0; i < dictionary.size(); ++i)
      if (dictionary.getEntry(i).name.getValue().find('.') == std::string_view::npos)
        return function->emitOpError() << role << "s may only have dialect attributes";
  }
  return true;
}

} // namespace

bool verifyFunctionLike(Operation *function) {
  const auto type = cast<FunctionType>(function->getAttr<TypeAttr>("function_type").getValue());
  const List<Type> inputs = type.getInputs();
  if (!verifyAttributeArray(function, function->getAttr<ArrayAttr>("arg_attrs"), inputs.size(),
                            "argument") ||
      !verifyAttributeArray(function, function->getAttr<ArrayAttr>("res_attrs"),
                            type.getResults().size(), "result"))
    return false;
  if (function->getRegion().empty())
    return true;

  const ValueRange arguments = function->getRegion().front()->getArguments();
  if (arguments.size() != inputs.size())
    return function->emitOpError()
           << "entry block must have " << inputs.size() << " arguments to match function signature";
  for (size_t i = 0; i < inputs.size(); ++i)
    if (arguments[i].getType() != inputs[i])
      return function->emitOpError()
             << "type of entry block argument #" << i << '(' << arguments[i].getType()
             << ") must match the type of the corresponding argument in function signature("
             << inputs[i] << ')';
  return true;
}

bool verifyCallTypes(Operation *call, FunctionType callee) {
  const List<Type> inputs = callee.getInputs(), results = callee.getResults();
  if (call->getOperands().size() != inputs.size())
    return call->emitOpError() << "incorrect number of operands for callee";
  for (size_t i = 0; i < inputs.size(); ++i)
    if (call->getOperand(i).getType() != inputs[i])
      return call->emitOpError() << "operand type mismatch: expected operand type " << inputs[i]
                                 << ", but provided " << call->getOperand(i).getType()
                                 << " for operand number " << i;

  if (call->getResults().size() != results.size())
    return call->emitOpError() << "incorrect number of results for callee";
  for (size_t i = 0; i < results.size(); ++i) {
    if (call->getResult(i).getType() == results[i])
      continue;
    const std::vector<Type> given = call->getResults().getTypes();
    Diagnostic error = call->emitOpError();
    error << "result type mismatch at index " << i;
    error.attachNote(call->getLocation()) << "      op result types: " << List<Type>(given);
    return error.attachNote(call->getLocation()) << "function result types: " << results;
  }
  return true;
}

} // namespace abies
