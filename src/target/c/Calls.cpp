// The part of ExpressionPrinter that writes calls and the arguments of macros.
#include "target/c/Abbreviations.h"
#include "target/c/ExpressionPrinter.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {

using namespace emitc;

void ExpressionPrinter::printCallee(Operation *op) {
  if (const auto typed = typedCallees.find(op); typed != typedCallees.end()) {
    out += typed->second;
  } else if (const auto binding = op->getAttr<StringAttr>(kBindingAttr)) {
    const std::string table(op->getAttr(kBindingTableAttr).textParam());
    out += isTypeDescription(op->getOperand(0)) ? "ABIES_BINDINGS(" + table + ", "
                                                : table + "_BINDINGS(";
    print(op->getOperand(0));
    out += ")->" + std::string(binding.getValue());
  } else if (isa<CallIndirectOp>(op)) {
    out += "((";
    appendFunctionPointer(out, op->getOperands().dropFront().getTypes(),
                          op->getResults().empty() ? Type() : op->getResult().getType(), "");
    out += ')';
    print(op->getOperand(0), Precedence::Unary);
    out += ')';
  } else if (const auto spelling = op->getAttr<StringAttr>(kSpellingAttr)) {
    out += spelling.getValue();
  } else if (const auto call = dyn_cast<CallOp>(op)) {
    const std::string callee(call.getCallee().getValue());
    out += op->getAttr(kNoBuiltinAttr) ? "ABIES_NO_BUILTIN(" + callee + ")" : callee;
  } else {
    out += op->getAttr<StringAttr>("callee").getValue();
  }
}

/// Writes two arguments of a helper as one macro, if they are a position or a literal and its
/// length.
bool ExpressionPrinter::printPair(Value first, Value second) {
  const StringAttr text = findLiteral(first);
  const IntegerAttr number = getIntegerConstant(second);
  if (!text || !number)
    return false;
  if (abbreviations && abbreviations->isPosition(first, second)) {
    out += "ABIES_AT(" + std::to_string(number.getInt()) + ")";
    return true;
  }
  if (number.getInt() != std::ssize(text.getValue()) || text.getValue().ends_with('\0') ||
      !isInteger(second.getType(), 64))
    return false;
  out += "ABIES_STR(";
  appendString(out, text.getValue());
  out += ')';
  return true;
}

void ExpressionPrinter::printCall(Operation *op) {
  printCallee(op);
  const ValueRange arguments = op->getOperands().dropFront(isa<CallIndirectOp>(op) ? 1 : 0);
  const bool takesPairs = callsHelper(op);
  out += '(';
  for (size_t index = 0; index < arguments.size(); ++index) {
    out += index > 0 ? ", " : "";
    if (takesPairs && index + 1 < arguments.size() &&
        printPair(arguments[index], arguments[index + 1]))
      ++index;
    else
      printConverted(arguments[index]);
  }
  out += ')';
}

void ExpressionPrinter::printMacroArgument(Value value) {
  if (!placement || isa<ArrayType>(value.getType()))
    return printInitializer(value);
  // The preprocessor would split a compound literal at its commas.
  const size_t start = out.size();
  printConverted(value);
  if (out.find(',', out.find('{', start)) != std::string::npos)
    out.insert(start, 1, '(') += ')';
}

} // namespace abies::c
