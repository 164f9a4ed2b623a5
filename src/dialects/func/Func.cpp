// The syntax and the verifiers of the func dialect.
#include "abies/dialects/Func.h"

#include "abies/ir/Analysis.h"
#include "dialects/common/Declaring.h"
#include "dialects/common/Functions.h"

namespace abies::func {
namespace {

/// The position of the first value whose type is not the one in `types`, or else their count.
size_t findMismatch(ValueRange values, List<Type> types) {
  size_t index = 0;
  while (index < types.size() && values[index].getType() == types[index])
    ++index;
  return index;
}

bool haveTypes(ValueRange values, List<Type> types) {
  return values.size() == types.size() && findMismatch(values, types) == types.size();
}

Operation *materializeConstant(Builder &builder, Attribute value, Type type) {
  if (!flatSymbolRefAttr.accepts(value) || !isa<FunctionType>(type))
    return nullptr;
  return builder.create<ConstantOp>({type}, {}, {value});
}

} // namespace

bool FuncOp::parse(AsmParser &parser, OpState &state) { return parseFunctionLike(parser, state); }
void FuncOp::print(AsmPrinter &printer) const { printFunctionLike(printer, op); }

bool FuncOp::verify() const {
  if (!verifyFunctionLike(op))
    return false;
  const auto visibility = attr<StringAttr>("sym_visibility");
  if (isDeclaration() && (!visibility || visibility.getValue() == "public"))
    return op->emitOpError() << "symbol declaration cannot have public visibility";
  return true;
}

bool ReturnOp::verify() const {
  const auto function = cast<FuncOp>(op->getParentOp());
  const List<Type> results = function.getFunctionType().getResults();
  const ValueRange values = op->getOperands();
  if (values.size() != results.size())
    return op->emitOpError() << "has " << values.size() << " operands, but enclosing function (@"
                             << function.getName() << ") returns " << results.size();
  if (const size_t index = findMismatch(values, results); index != results.size())
    return op->emitError() << "type of return operand " << index << " (" << values[index].getType()
                           << ") doesn't match function result type (" << results[index]
                           << ") in function @" << function.getName();
  return true;
}

bool CallOp::verifySymbolUses(SymbolTables &symbols) const {
  return verifyDirectCall<FuncOp>(*this, symbols);
}

bool CallIndirectOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand callee;
  OperandNames arguments;
  if (!parser.parseOperand(callee) ||
      !parser.parseDelimited("(", ")", [&] { return parseOperandInto(parser, arguments); }))
    return false;
  const Type written = parseAttrDictAndType(parser, state);
  const auto type = dyn_cast<FunctionType>(written);
  if (!type)
    return written && parser.emitError(callee.position()) << "expected a function type";
  state.resultTypes = type.getResults().toVector();
  return parser.resolve(callee, type, state.operands) &&
         parser.resolve(arguments, type.getInputs(), state.operands);
}

void CallIndirectOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("callee") << '(' << operands("callee_operands") << ')';
  printer.printAttrDict(op);
  printer << " : " << operand("callee").getType();
}

bool CallIndirectOp::verify() const {
  const auto type = cast<FunctionType>(operand("callee").getType());
  if (!haveTypes(operands("callee_operands"), type.getInputs()))
    return op->emitOpError() << "failed to verify that callee input types match argument types";
  return haveTypes(op->getResults(), type.getResults()) ||
         op->emitOpError() << "failed to verify that callee result types match result types";
}

bool ConstantOp::verifySymbolUses(SymbolTables &symbols) const {
  const auto name = attr<SymbolRefAttr>("value");
  const auto function = dyn_cast<FuncOp>(symbols.lookupNearest(op, name));
  if (!function)
    return op->emitOpError() << "reference to undefined function '" << name.getLeaf().getValue()
                             << "'";
  return function.getFunctionType() == result().getType() ||
         op->emitOpError() << "reference to function with mismatched type";
}

constinit const TypeConstraint functionType = {isOneOf<FunctionType>, "function type"};

constinit const Dialect dialect = {
    .name = "func",
    .summary = "Functions, calls and returns.",
    .ops = opEntries<FuncOp, ReturnOp, CallOp, CallIndirectOp, ConstantOp>,
    .materializeConstant = materializeConstant,
};

} // namespace abies::func
