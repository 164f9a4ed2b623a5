// The syntax and rules of EmitC's calls, loops and branches.
#include "abies/dialects/EmitC.h"
#include "abies/ir/Analysis.h"
#include "dialects/common/Functions.h"
#include "dialects/common/Structured.h"

namespace abies::emitc {

bool CallOp::verifySymbolUses(SymbolTables &symbols) const {
  return verifyDirectCall<FuncOp>(*this, symbols);
}

bool CallOpaqueOp::verify() const {
  if (getCallee().empty())
    return op->emitOpError() << "callee must not be empty";
  if (const auto arguments = attr<ArrayAttr>("args")) {
    for (const Attribute argument : arguments.getValue()) {
      const auto index = dyn_cast<IntegerAttr>(argument);
      if (index && isa<IndexType>(index.getType()) && index.getUInt() >= op->getOperands().size())
        return op->emitOpError() << "index argument is out of range";
      if (isa<ArrayAttr>(argument))
        return op->emitOpError() << "array argument has no type";
    }
  }
  if (const auto arguments = attr<ArrayAttr>("template_args"))
    for (const Attribute argument : arguments.getValue())
      if (!isa<TypeAttr, IntegerAttr, FloatAttr, OpaqueAttr>(argument))
        return op->emitOpError() << "template argument has invalid type";
  for (const Value value : op->getResults())
    if (isa<ArrayType>(value.getType()))
      return op->emitOpError() << "cannot return array type";
  return true;
}

bool ReturnOp::verify() const {
  const auto function = cast<FuncOp>(op->getParentOp());
  const List<Type> results = function.getFunctionType().getResults();
  if (op->getOperands().size() != results.size())
    return op->emitOpError() << "has " << op->getOperands().size()
                             << " operands, but enclosing function (@" << function.getName()
                             << ") returns " << results.size();
  const Value value = operand("operand");
  if (value && value.getType() != results[0])
    return op->emitError() << "type of the return operand (" << value.getType()
                           << ") doesn't match function result type (" << results[0]
                           << ") in function @" << function.getName();
  return true;
}

bool YieldOp::verify() const {
  Operation *parent = op->getParentOp();
  if (operand("result") && parent->getResults().empty() && !isa<DoOp>(parent))
    return op->emitOpError() << "yields a value not returned by parent";
  if (!operand("result") && !parent->getResults().empty())
    return op->emitOpError() << "does not yield a value to be returned by parent";
  return true;
}

bool ForOp::parse(AsmParser &parser, OpState &state) {
  LoopHeader header;
  Region &body = state.addRegion();
  if (!header.parse(parser) || !header.parseTypeAndResolve(parser, state) ||
      !parser.parseRegion(body, {header.inductionVar}))
    return false;
  parser.ensureTerminator(body, state);
  return parser.parseOptionalAttrDict(state.attributes);
}

void ForOp::print(AsmPrinter &printer) const {
  printLoopHeader(printer, op);
  printLoopType(printer, op);
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false, /*withTerminators=*/false);
  printer.printAttrDict(op);
}

bool ForOp::verifyRegions() const {
  if (getBody()->getArguments().size() != 1)
    return op->emitOpError()
           << "expected body to have a single block argument for the induction variable";
  if (getInductionVar().getType() != operand("lowerBound").getType())
    return op->emitOpError() << "expected induction variable to be same type as bounds and step";
  return true;
}

bool DoOp::parse(AsmParser &parser, OpState &state) {
  Region &body = state.addRegion();
  if (!parser.parseRegion(body) || !parser.expect("while") ||
      !parser.parseRegion(state.addRegion()))
    return false;
  if (body.empty())
    body.append(Block::create(parser.getContext()));
  return parser.parseOptionalAttrDictWithKeyword(state.attributes);
}

void DoOp::print(AsmPrinter &printer) const {
  printer << ' ';
  printer.printRegion(region("bodyRegion"));
  printer << " while ";
  printer.printRegion(region("conditionRegion"));
  printer.printAttrDict(op, {}, /*withKeyword=*/true);
}

bool DoOp::verify() const {
  Block *condition = region("conditionRegion").front();
  size_t count = 0;
  for (Operation *inner = condition->front(); inner; inner = inner->getNext())
    ++count;
  if (count != 2)
    return op->emitOpError() << "condition region must contain exactly two operations: "
                                "'emitc.expression' followed by 'emitc.yield', but found "
                             << count << " operations";

  Operation *test = condition->front(), *yield = condition->back();
  if (!isa<ExpressionOp>(test) || test->getResults().size() != 1)
    return op->emitOpError()
           << "expected first op in condition region to be 'emitc.expression', but got "
           << test->getName();
  if (!isInteger(test->getResult().getType(), 1))
    return op->emitOpError()
           << "emitc.expression in condition region must return 'i1', but returns "
           << test->getResult().getType();
  if (!isa<YieldOp>(yield))
    return op->emitOpError() << "expected last op in condition region to be 'emitc.yield', but got "
                             << yield->getName();
  if (yield->getOperands().size() != 1)
    return op->emitOpError() << "expected condition region to return 1 value, but it returns "
                             << yield->getOperands().size() << " values";
  if (yield->getOperand(0) != test->getResult())
    return op->emitError()
           << "'emitc.yield' must return result of 'emitc.expression' from this condition region";
  if (isa<YieldOp>(region("bodyRegion").front()->back()))
    return op->emitOpError() << "body region must not contain terminator";
  return true;
}

bool IfOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand condition;
  return parser.parseOperand(condition) &&
         parser.resolve(condition, IntegerType::get(parser.getContext(), 1), state.operands) &&
         parseIfRegions(parser, state);
}

void IfOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("condition");
  printIfRegions(printer, op);
}

bool SwitchOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand selector;
  if (!parser.parseOperand(selector) || !parser.expect(":"))
    return false;
  const Type type = parser.parseType();
  return type && parser.resolve(selector, type, state.operands) &&
         parser.parseOptionalAttrDict(state.attributes) &&
         parseSwitchRegions(parser, state, yieldDef);
}

void SwitchOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("arg") << " : " << operand("arg").getType();
  printer.printAttrDict(op, {"cases"});
  printSwitchRegions(printer, op);
}

bool SwitchOp::verify() const { return verifySwitchRegions(op, yieldDef); }

} // namespace abies::emitc
