// The syntax and rules of the scf dialect.
#include "abies/dialects/SCF.h"

#include "dialects/common/Structured.h"

namespace abies::scf {

namespace {

/// Checks the values that `source` passes on against those that receive them.
bool verifyEdge(Operation *op, Operation *source, ValueRange sent, ValueRange received,
                std::string_view target) {
  const auto fail = [&] {
    return op->emitOpError() << "along control flow edge from "
                             << (source == op ? "parent"
                                              : "Operation " + std::string(source->getName()))
                             << " to " << target << ": ";
  };
  if (sent.size() != received.size())
    return fail() << "region branch point has " << sent.size()
                  << " operands, but region successor needs " << received.size() << " inputs";
  for (size_t i = 0; i < sent.size(); ++i)
    if (sent[i].getType() != received[i].getType())
      return fail() << "successor operand type #" << i << ' ' << sent[i].getType()
                    << " should match successor input type #" << i << ' ' << received[i].getType();
  return true;
}

/// Checks that every scf.yield directly inside `op` gives its results.
bool verifyYields(Operation *op) {
  for (const Region &region : op->getRegions())
    for (const Block *block : region)
      if (Operation *yield = block->back(); isa<YieldOp>(yield))
        if (!verifyEdge(op, yield, yield->getOperands(), op->getResults(), "parent"))
          return false;
  return true;
}

} // namespace

bool ForOp::parse(AsmParser &parser, OpState &state) {
  if (parser.accept("unsigned"))
    state.addAttribute("unsignedCmp", UnitAttr::get(parser.getContext()));
  LoopHeader header;
  if (!header.parse(parser))
    return false;

  std::vector<RegionArgument> arguments(1);
  std::vector<UnresolvedOperand> initials;
  const TextPosition position = parser.getPosition();
  if (parser.accept("iter_args") && !(parseAssignments(parser, arguments, initials) &&
                                      parser.parseOptionalArrowTypes(state.resultTypes)))
    return false;
  if (initials.size() != state.resultTypes.size())
    return parser.emitError(position)
           << "mismatch in number of loop-carried values and defined values";
  if (!header.parseTypeAndResolve(parser, state) ||
      !parser.resolve(initials, state.resultTypes, state.operands))
    return false;

  arguments[0] = header.inductionVar;
  for (size_t i = 0; i < initials.size(); ++i)
    arguments[i + 1].type = state.resultTypes[i];
  Region &body = state.addRegion();
  if (!parser.parseRegion(body, arguments))
    return false;
  parser.ensureTerminator(body, state);
  return parser.parseOptionalAttrDict(state.attributes);
}

void ForOp::print(AsmPrinter &printer) const {
  const ValueRange initials = operands("initArgs");
  if (hasAttr("unsignedCmp"))
    printer << " unsigned";
  printLoopHeader(printer, op);
  if (!initials.empty()) {
    printer << " iter_args";
    printAssignments(printer, getRegionIterArgs(), initials);
  }
  printResultTypes(printer, op, /*alwaysInParentheses=*/true);
  printLoopType(printer, op);
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false,
                      /*withTerminators=*/!initials.empty());
  printer.printAttrDict(op, {"unsignedCmp"});
}

bool ForOp::verifyRegions() const {
  const ValueRange initials = operands("initArgs"), results = op->getResults();
  if (initials.size() != results.size())
    return op->emitOpError() << "mismatch in number of loop-carried values and defined values";
  if (getBody()->getArguments().size() != results.size() + 1)
    return op->emitOpError() << "mismatch in number of basic block args and defined values";
  if (getInductionVar().getType() != operand("lowerBound").getType())
    return op->emitOpError() << "expected induction variable to be same type as bounds and step";
  for (size_t i = 0; i < results.size(); ++i) {
    if (initials[i].getType() != results[i].getType())
      return op->emitOpError() << "types mismatch between " << i
                               << "th iter operand and defined value";
    if (getRegionIterArgs()[i].getType() != results[i].getType())
      return op->emitOpError() << "types mismatch between " << i
                               << "th iter region arg and defined value";
  }
  return verifyYields(op);
}

bool IfOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand condition;
  return parser.parseOperand(condition) &&
         parser.resolve(condition, IntegerType::get(parser.getContext(), 1), state.operands) &&
         parser.parseOptionalArrowTypes(state.resultTypes) && parseIfRegions(parser, state);
}

void IfOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("condition");
  printResultTypes(printer, op, /*alwaysInParentheses=*/true);
  printIfRegions(printer, op);
}

bool IfOp::verifyRegions() const {
  if (!op->getResults().empty() && region("elseRegion").empty())
    return op->emitOpError() << "must have an else block if defining values";
  return verifyYields(op);
}

bool WhileOp::parse(AsmParser &parser, OpState &state) {
  std::vector<RegionArgument> arguments;
  std::vector<UnresolvedOperand> initials;
  if ((parser.peek() == '(' && !parseAssignments(parser, arguments, initials)) ||
      !parser.expect(":"))
    return false;
  const TextPosition position = parser.getPosition();
  std::vector<Type> inputs;
  if (!parser.parseFunctionalType(inputs, state.resultTypes))
    return false;
  if (inputs.size() != initials.size())
    return parser.emitError(position) << "expected as many input types as operands (expected "
                                      << initials.size() << " got " << inputs.size() << ")";
  for (size_t i = 0; i < inputs.size(); ++i)
    arguments[i].type = inputs[i];
  return parser.resolve(initials, inputs, state.operands) &&
         parser.parseRegion(state.addRegion(), arguments) && parser.expect("do") &&
         parser.parseRegion(state.addRegion()) &&
         parser.parseOptionalAttrDictWithKeyword(state.attributes);
}

void WhileOp::print(AsmPrinter &printer) const {
  if (!op->getOperands().empty()) {
    printer << ' ';
    printAssignments(printer, getBeforeBody()->getArguments(), op->getOperands());
  }
  printer << " : ";
  printer.printFunctionalType(op->getOperands(), op->getResults());
  printer << ' ';
  printer.printRegion(region("before"), /*withEntryArguments=*/false);
  printer << " do ";
  printer.printRegion(region("after"));
  printer.printAttrDict(op, {}, /*withKeyword=*/true);
}

bool WhileOp::verifyRegions() const {
  Operation *condition = getBeforeBody()->back(), *yield = getAfterBody()->back();
  if (!isa<ConditionOp>(condition)) {
    Diagnostic error = op->emitOpError();
    error << "expects the 'before' region to terminate with 'scf.condition'";
    return error.attachNote(condition->getLocation()) << "terminator here";
  }
  if (!isa<YieldOp>(yield)) {
    Diagnostic error = op->emitOpError();
    error << "expects the 'after' region to terminate with 'scf.yield'";
    return error.attachNote(yield->getLocation()) << "terminator here";
  }
  const ValueRange carried = getBeforeBody()->getArguments(),
                   passed = condition->getOperands().dropFront();
  return verifyEdge(op, op, op->getOperands(), carried, "Region #0") &&
         verifyEdge(op, condition, passed, getAfterBody()->getArguments(), "Region #1") &&
         verifyEdge(op, condition, passed, op->getResults(), "parent") &&
         verifyEdge(op, yield, yield->getOperands(), carried, "Region #0");
}

bool IndexSwitchOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand selector;
  return parser.parseOperand(selector) &&
         parser.resolve(selector, IndexType::get(parser.getContext()), state.operands) &&
         parser.parseOptionalAttrDict(state.attributes) &&
         (!parser.accept("->") || parser.parseTypeList(state.resultTypes)) &&
         parseSwitchRegions(parser, state, yieldDef);
}

void IndexSwitchOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("arg");
  printer.printAttrDict(op, {"cases"});
  if (!op->getResults().empty()) {
    printer << " -> ";
    printer.printTypesOf(op->getResults());
  }
  printSwitchRegions(printer, op);
}

bool IndexSwitchOp::verify() const { return verifySwitchRegions(op, yieldDef); }

bool ExecuteRegionOp::parse(AsmParser &parser, OpState &state) {
  if (!parser.parseOptionalArrowTypes(state.resultTypes))
    return false;
  if (parser.accept("no_inline"))
    state.addAttribute("no_inline", UnitAttr::get(parser.getContext()));
  return parser.parseRegion(state.addRegion()) && parser.parseOptionalAttrDict(state.attributes);
}

void ExecuteRegionOp::print(AsmPrinter &printer) const {
  printResultTypes(printer, op, /*alwaysInParentheses=*/false);
  printer << (hasAttr("no_inline") ? " no_inline " : " ");
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false);
  printer.printAttrDict(op, {"no_inline"});
}

bool ExecuteRegionOp::verifyRegions() const {
  if (op->getRegion().empty())
    return op->emitOpError() << "region needs to have at least one block";
  if (!op->getRegion().front()->getArguments().empty())
    return op->emitOpError() << "region cannot have any arguments";
  return verifyYields(op);
}

constinit const TypeConstraint counterType = {
    [](Type type) { return isa<IndexType>(type) || anySignlessInteger.accepts(type); },
    "signless integer or index"};

constinit const Dialect dialect = {
    .name = "scf",
    .summary = "Structured loops and branches.",
    .ops = opEntries<ConditionOp, ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp, YieldOp,
                     ParallelOp, ReduceOp, ReduceReturnOp, ForallOp, InParallelOp>,
};

} // namespace abies::scf
