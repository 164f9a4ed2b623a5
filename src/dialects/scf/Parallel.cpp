// The syntax and rules of scf.parallel, scf.forall and their terminators.
#include "abies/dialects/SCF.h"
#include "dialects/common/Declaring.h"
#include "dialects/common/MixedLists.h"
#include "dialects/common/Structured.h"

namespace abies::scf {
namespace {

constexpr const char *kListNames[] = {"staticLowerBound", "staticUpperBound", "staticStep"};

bool parseGroup(AsmParser &parser, OpState &state) {
  const size_t start = state.operands.size();
  const bool parsed = parseIndices(parser, "()", state.operands);
  state.groupSizes.push_back(state.operands.size() - start);
  return parsed;
}

bool areAll(const MixedValues &list, int64_t wanted) {
  return std::ranges::all_of(list, [&](const MixedValue &element) {
    if (!element.value)
      return element.constant == wanted;
    const auto constant = dyn_cast<IntegerAttr>(getConstant(element.value));
    return constant && constant.getInt() == wanted;
  });
}

} // namespace

bool ParallelOp::parse(AsmParser &parser, OpState &state) {
  std::vector<RegionArgument> indices;
  OperandNames initials;
  if (!parseInductionVariables(parser, indices) || !parser.expect("=") ||
      !parseGroup(parser, state) || !parser.expect("to") || !parseGroup(parser, state) ||
      !parser.expect("step") || !parseGroup(parser, state) ||
      (parser.accept("init") &&
       !parser.parseDelimited("(", ")", [&] { return parseOperandInto(parser, initials); })) ||
      !parser.parseOptionalArrowTypes(state.resultTypes) ||
      !parser.resolve(initials, state.resultTypes, state.operands))
    return false;
  state.groupSizes.push_back(initials.size());
  Region &body = state.addRegion();
  if (!parser.parseRegion(body, indices))
    return false;
  parser.ensureTerminator(body, state);
  return parser.parseOptionalAttrDict(state.attributes);
}

void ParallelOp::print(AsmPrinter &printer) const {
  printer << " (" << getBody()->getArguments() << ") = (" << operands("lowerBound") << ") to ("
          << operands("upperBound") << ") step (" << operands("step") << ')';
  if (!operands("initVals").empty())
    printer << " init (" << operands("initVals") << ')';
  printResultTypes(printer, op, /*alwaysInParentheses=*/false);
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false);
  printer.printAttrDict(op, {"operandSegmentSizes"});
}

bool ParallelOp::verifyRegions() const {
  const size_t count = operands("step").size();
  if (count == 0 || operands("lowerBound").size() != count ||
      operands("upperBound").size() != count)
    return op->emitOpError()
           << "needs a lower bound, an upper bound and a step for each of one or more loops";
  for (const Value step : operands("step"))
    if (const auto constant = dyn_cast<IntegerAttr>(getConstant(step));
        constant && constant.getInt() <= 0)
      return op->emitOpError() << "constant step operand must be positive";
  if (operands("initVals").getTypes() != op->getResults().getTypes())
    return op->emitOpError() << "expects an initial value of the type of each result";
  return verifyInductionVariables(op, count) && verifyYieldedTypes(op);
}

bool ReduceOp::verify() const {
  return op->getRegions().size() == op->getOperands().size() ||
         op->emitOpError() << "expects one reduction region for each operand";
}

bool ReduceOp::verifyRegions() const {
  for (size_t index = 0; index < op->getOperands().size(); ++index) {
    const Type type = op->getOperand(index).getType();
    const Block *block = op->getRegion(index).front();
    if (block->getArguments().getTypes() != std::vector{type, type} ||
        !isa<ReduceReturnOp>(block->back()) || block->back()->getOperand(0).getType() != type)
      return op->emitOpError() << "expects reduction region #" << index
                               << " to take two values of type " << type << " and return one";
  }
  return true;
}

bool ForallOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  std::vector<RegionArgument> indices;
  const auto parseList = [&](size_t group) {
    return parseMixedList(parser, state, kListNames[group], "()");
  };
  const auto assumeList = [&](size_t group, int64_t value) {
    state.groupSizes.push_back(0);
    state.addAttribute(kListNames[group], DenseArrayAttr::get(IntegerType::get(context, 64),
                                                              std::vector(indices.size(), value)));
  };
  if (!parseInductionVariables(parser, indices))
    return false;
  if (parser.accept("in")) {
    assumeList(0, 0);
    if (!parseList(1))
      return false;
    assumeList(2, 1);
  } else if (!parser.expect("=") || !parseList(0) || !parser.expect("to") || !parseList(1) ||
             !parser.expect("step") || !parseList(2)) {
    return false;
  }
  if (parser.peekKeyword() == "shared_outs")
    return parser.emitError() << "has tensors; lower them first with mlir-opt --one-shot-bufferize";
  state.groupSizes.push_back(0);

  Region &body = state.addRegion();
  if (!parser.parseRegion(body, indices))
    return false;
  Builder builder(context);
  builder.location = state.location;
  if (body.empty())
    builder.createBlock(body);
  builder.setInsertionPointToEnd(body.back());
  if (!body.back()->getTerminator())
    builder.createBlock(builder.create<InParallelOp>()->getRegion());
  return parser.parseOptionalAttrDict(state.attributes);
}

void ForallOp::print(AsmPrinter &printer) const {
  printer << " (" << getBody()->getArguments();
  if (areAll(getMixed(0), 0) && areAll(getMixed(2), 1)) {
    printer << ") in ";
    printMixedList(printer, getMixed(1), "()");
  } else {
    constexpr std::string_view leads[] = {") = ", " to ", " step "};
    for (size_t group = 0; group < 3; ++group)
      printMixedList(printer << leads[group], getMixed(group), "()");
  }
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false, /*withTerminators=*/false);
  printer.printAttrDict(op, {"operandSegmentSizes", kListNames[0], kListNames[1], kListNames[2]});
}

bool ForallOp::verify() const {
  if (!operands("outputs").empty())
    return op->emitOpError() << "has tensors; lower them first with mlir-opt --one-shot-bufferize";
  for (size_t group = 0; group < 3; ++group) {
    const auto constants = cast<DenseArrayAttr>(op->getProperties()[group]);
    if (!verifyMixedList(op, constants, op->getOperandGroup(group)) ||
        !verifyInductionVariables(op, constants.getValues().size()))
      return false;
  }
  return std::ranges::all_of(
             getMixed(2), [](const MixedValue &step) { return step.value || step.constant > 0; }) ||
         op->emitOpError() << "constant step operand must be positive";
}

bool InParallelOp::parse(AsmParser &parser, OpState &state) {
  Region &region = state.addRegion();
  if (!parser.parseRegion(region))
    return false;
  if (region.empty())
    region.append(Block::create(parser.getContext()));
  return parser.parseOptionalAttrDict(state.attributes);
}

void InParallelOp::print(AsmPrinter &printer) const {
  printer << ' ';
  printer.printRegion(op->getRegion());
  printer.printAttrDict(op);
}

bool InParallelOp::verify() const {
  return op->getRegion().front()->empty() ||
         op->emitOpError() << "has tensors; lower them first with mlir-opt --one-shot-bufferize";
}

} // namespace abies::scf
