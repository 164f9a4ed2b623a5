// The syntax and rules that structured control flow has in common across dialects.
#include "dialects/common/Structured.h"

#include "abies/ir/Builder.h"
#include "support/Containers.h"

namespace abies {

namespace {

List<int64_t> getCases(Operation *op) { return op->getAttr<DenseArrayAttr>("cases").getValues(); }

bool verifySwitchRegion(Operation *op, size_t index, std::string_view terminator) {
  const std::string name =
      index == 0 ? "default region" : "case region #" + std::to_string(index - 1);
  Operation *yield = op->getRegion(index).front()->back();
  if (!yield || yield->getName() != terminator)
    return op->emitOpError() << "expected region to end with " << terminator << ", but got "
                             << (yield ? yield->getName() : "nothing");

  const ValueRange results = op->getResults(), yielded = yield->getOperands();
  if (yielded.size() != results.size()) {
    Diagnostic error = op->emitOpError();
    error << "expected each region to return " << results.size() << " values, but " << name
          << " returns " << yielded.size();
    return error.attachNote(yield->getLocation()) << "see yield operation here";
  }
  for (size_t i = 0; i < results.size(); ++i) {
    if (yielded[i].getType() == results[i].getType())
      continue;
    Diagnostic error = op->emitOpError();
    error << "expected result #" << i << " of each region to be " << results[i].getType();
    return error.attachNote(yield->getLocation())
           << name << " returns " << yielded[i].getType() << " here";
  }
  if (!op->getRegion(index).front()->getArguments().empty())
    return op->emitOpError() << name << " cannot have arguments";
  return true;
}

bool parseRegionWithTerminator(AsmParser &parser, Region &region, const OpState &state) {
  if (!parser.parseRegion(region))
    return false;
  parser.ensureTerminator(region, state);
  return true;
}

} // namespace

bool parseAssignments(AsmParser &parser, std::vector<RegionArgument> &arguments,
                      std::vector<UnresolvedOperand> &initials) {
  return parser.parseDelimited("(", ")", [&] {
    return parser.parseArgument(arguments.emplace_back(), /*withType=*/false,
                                /*withAttributes=*/false) &&
           parser.expect("=") && parser.parseOperand(initials.emplace_back());
  });
}

void printAssignments(AsmPrinter &printer, ValueRange arguments, ValueRange initials) {
  printer << '(';
  for (size_t i = 0; i < initials.size(); ++i)
    printer << (i == 0 ? "" : ", ") << arguments[i] << " = " << initials[i];
  printer << ')';
}

void printResultTypes(AsmPrinter &printer, Operation *op, bool alwaysInParentheses) {
  if (op->getResults().empty())
    return;
  if (!alwaysInParentheses)
    return printer.printArrowTypes(op->getResults().getTypes());
  printer << " -> (";
  printer.printTypesOf(op->getResults());
  printer << ')';
}

bool parseInductionVariables(AsmParser &parser, std::vector<RegionArgument> &arguments) {
  return parser.parseDelimited("(", ")", [&] {
    arguments.emplace_back().type = IndexType::get(parser.getContext());
    return parser.parseArgument(arguments.back(), /*withType=*/false, /*withAttributes=*/false);
  });
}

bool verifyInductionVariables(Operation *op, size_t count) {
  const std::vector<Type> expected(count, IndexType::get(op->getContext()));
  return op->getRegion().front()->getArguments().getTypes() == expected ||
         op->emitOpError() << "expects its body to take one index for each of its " << count
                           << " loops";
}

bool verifyYieldedTypes(Operation *op) {
  for (const Region &region : op->getRegions())
    if (!region.empty() &&
        region.front()->back()->getOperands().getTypes() != op->getResults().getTypes())
      return op->emitOpError() << "expects its regions to yield the types of its results";
  return true;
}

bool parseSwitchRegions(AsmParser &parser, OpState &state, const OpDef &yieldDef) {
  Region &defaultRegion = state.addRegion();
  std::vector<int64_t> cases;
  while (parser.accept("case"))
    if (!parser.parseInteger(cases.emplace_back()) || !parser.parseRegion(state.addRegion()))
      return false;
  state.addAttribute("cases",
                     DenseArrayAttr::get(IntegerType::get(parser.getContext(), 64), cases));
  if (!parser.expect("default") || !parser.parseRegion(defaultRegion))
    return false;

  Builder builder(parser.getContext());
  builder.location = state.location;
  if (defaultRegion.empty())
    builder.createBlock(defaultRegion);
  builder.setInsertionPointToEnd(defaultRegion.back());
  if (!defaultRegion.back()->getTerminator())
    builder.create(yieldDef, {}, {});
  return true;
}

void printSwitchRegions(AsmPrinter &printer, Operation *op) {
  const List<int64_t> cases = getCases(op);
  printer << ' ';
  for (size_t i = 0; i < cases.size(); ++i) {
    printer.printNewline();
    printer << "case " << cases[i] << ' ';
    printer.printRegion(op->getRegion(i + 1));
  }
  printer.printNewline();
  printer << "default ";
  Operation *yield = op->getRegion().front()->back();
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/true,
                      /*withTerminators=*/!yield->getOperands().empty() ||
                          yield->getDiscardableAttrs());
}

bool verifySwitchRegions(Operation *op, const OpDef &yieldDef) {
  const List<int64_t> cases = getCases(op);
  const size_t numRegions = op->getRegions().size();
  if (cases.size() != numRegions - 1)
    return op->emitOpError() << "has " << numRegions - 1 << " case regions but " << cases.size()
                             << " case values";
  HashSet<int64_t> seen;
  for (const int64_t value : cases)
    if (!seen.insert(value).second)
      return op->emitOpError() << "has duplicate case value: " << value;
  for (size_t i = 0; i < numRegions; ++i)
    if (!verifySwitchRegion(op, i, yieldDef.name))
      return false;
  return true;
}

bool parseIfRegions(AsmParser &parser, OpState &state) {
  if (!parseRegionWithTerminator(parser, state.addRegion(), state))
    return false;
  Region &elseRegion = state.addRegion();
  if (parser.accept("else") && !parseRegionWithTerminator(parser, elseRegion, state))
    return false;
  return parser.parseOptionalAttrDict(state.attributes);
}

void printIfRegions(AsmPrinter &printer, Operation *op, List<std::string_view> elided) {
  const bool withTerminators = !op->getResults().empty();
  printer << ' ';
  printer.printRegion(op->getRegion(0), /*withEntryArguments=*/false, withTerminators);
  if (!op->getRegion(1).empty()) {
    printer << " else ";
    printer.printRegion(op->getRegion(1), /*withEntryArguments=*/false, withTerminators);
  }
  printer.printAttrDict(op, elided);
}

bool LoopHeader::parse(AsmParser &parser) {
  return parser.parseArgument(inductionVar, /*withType=*/false, /*withAttributes=*/false) &&
         parser.expect("=") && parser.parseOperand(bounds[0]) && parser.expect("to") &&
         parser.parseOperand(bounds[1]) && parser.expect("step") && parser.parseOperand(bounds[2]);
}

bool LoopHeader::parseTypeAndResolve(AsmParser &parser, OpState &state) {
  const Type type = parser.accept(":") ? parser.parseType() : IndexType::get(parser.getContext());
  inductionVar.type = type;
  return type && parser.resolve(bounds, {type, type, type}, state.operands);
}

void printLoopHeader(AsmPrinter &printer, Operation *loop) {
  printer << ' ' << loop->getRegion().front()->getArgument(0) << " = " << loop->getOperand(0)
          << " to " << loop->getOperand(1) << " step " << loop->getOperand(2);
}

void printLoopType(AsmPrinter &printer, Operation *loop) {
  const Type type = loop->getOperand(0).getType();
  printer << ' ';
  if (!isa<IndexType>(type))
    printer << " : " << type << ' ';
}

} // namespace abies
