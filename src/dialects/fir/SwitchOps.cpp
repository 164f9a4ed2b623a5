// The four multi-way branches. They keep their tags, and how many operands each arm takes, in
// attributes that flang does not declare.
#include "abies/dialects/FIRControlOps.h"
#include "dialects/common/Declaring.h"
#include "support/Numbers.h"

namespace abies::fir {
namespace {

constexpr std::string_view kTags = "case_tags";
constexpr std::string_view kBoundCounts = "compare_operand_offsets";
constexpr std::string_view kOperandCounts = "target_operand_offsets";

int64_t countBounds(Attribute tag) {
  if (isa<ClosedIntervalAttr>(tag))
    return 2;
  return isa<PointIntervalAttr, LowerBoundAttr, UpperBoundAttr>(tag) ? 1 : 0;
}

List<int64_t> getCounts(Operation *op, std::string_view name) {
  const auto counts = op->getAttr<DenseArrayAttr>(name);
  return counts ? counts.getValues() : List<int64_t>();
}

bool verifySelector(Operation *op) {
  const Type type = op->getOperand(0).getType();
  if (isa<SelectTypeOp>(op)) {
    if (!isa<BaseBoxType>(type))
      return op->emitOpError() << "must be a fir.class or fir.box type";
    return isa<ClassType>(type) || isa<NoneType>(cast<BoxType>(type).getElementType()) ||
           op->emitOpError() << "selector must be polymorphic";
  }
  if (isa<SelectCaseOp>(op))
    return isAnyInteger(type) || isa<LogicalType, CharacterType>(type) ||
           op->emitOpError() << "must be an integer, character, or logical";
  return isAnyInteger(type) || op->emitOpError() << "must be an integer";
}

bool verifyTags(Operation *op, List<Attribute> tags) {
  for (size_t index = 0; index < tags.size(); ++index) {
    const Attribute tag = tags[index];
    if (isa<UnitAttr>(tag)) {
      if (isa<SelectTypeOp>(op) && index + 1 != tags.size())
        return op->emitOpError() << "default must be the last attribute";
    } else if (isa<SelectTypeOp>(op)) {
      if (!isa<ExactTypeAttr, SubclassAttr>(tag))
        return op->emitOpError() << "invalid type-case alternative";
    } else if (isa<SelectCaseOp>(op)) {
      if (countBounds(tag) == 0)
        return op->emitOpError() << "incorrect select case attribute type";
    } else if (!isa<IntegerAttr>(tag)) {
      return op->emitOpError() << "invalid case alternative";
    }
  }
  return true;
}

} // namespace

std::vector<SwitchCase> getSwitchCases(Operation *op) {
  const List<Attribute> tags = op->getAttr<ArrayAttr>(kTags).getValue();
  const List<int64_t> counts = getCounts(op, kOperandCounts);
  ValueRange bounds = op->getOperandGroup(1), operands = op->getOperandGroup(2);
  std::vector<SwitchCase> cases;
  for (size_t index = 0; index < tags.size(); ++index) {
    const int64_t numBounds = countBounds(tags[index]);
    cases.push_back({tags[index], bounds.slice(0, numBounds), op->getSuccessors()[index],
                     operands.slice(0, counts[index])});
    bounds = bounds.dropFront(numBounds);
    operands = operands.dropFront(counts[index]);
  }
  return cases;
}

ValueRange getSwitchOperands(Operation *op, size_t successor) {
  return getPart(op->getOperandGroup(2), getCounts(op, kOperandCounts), successor);
}

bool parseSwitch(AsmParser &parser, OpState &state) {
  UnresolvedOperand selector;
  const Type type =
      parser.parseOperand(selector) && parser.expect(":") ? parser.parseType() : Type();
  if (!type || !parser.resolve(selector, type, state.operands))
    return false;

  std::vector<Attribute> tags;
  std::vector<int64_t> boundCounts, operandCounts;
  std::vector<Value> operands;
  const auto parseArm = [&] {
    const Attribute tag = tags.emplace_back(parser.parseAttribute());
    if (!tag || !parser.expect(","))
      return false;
    for (int64_t left = boundCounts.emplace_back(countBounds(tag)); left > 0; --left)
      if (!parseOperandOfType(parser, type, state.operands) || !parser.expect(","))
        return false;
    const size_t before = operands.size();
    const Block *successor =
        state.successors.emplace_back(parser.parseSuccessorAndOperands(operands));
    operandCounts.push_back(static_cast<int64_t>(operands.size() - before));
    return successor != nullptr;
  };
  if (!parser.parseDelimited("[", "]", parseArm))
    return false;

  Context &context = parser.getContext();
  state.groupSizes = {1, static_cast<uint32_t>(state.operands.size() - 1),
                      static_cast<uint32_t>(operands.size())};
  state.operands.insert(state.operands.end(), operands.begin(), operands.end());
  state.addAttribute(kTags, ArrayAttr::get(context, tags));
  state.addAttribute(kOperandCounts, getI32Array(context, operandCounts));
  if (state.info->def == &selectCaseDef)
    state.addAttribute(kBoundCounts, getI32Array(context, boundCounts));
  return parser.parseOptionalAttrDict(state.attributes);
}

void printSwitch(AsmPrinter &printer, Operation *op) {
  printer << ' ' << op->getOperand(0) << " : " << op->getOperand(0).getType() << " [";
  const std::vector<SwitchCase> cases = getSwitchCases(op);
  printSeparated(printer, cases.size(), [&](size_t index) {
    const SwitchCase &arm = cases[index];
    if (const auto value = dyn_cast<IntegerAttr>(arm.tag)) {
      std::string digits;
      appendDecimal(digits, value.getWords());
      printer << digits << ", ";
    } else {
      printer << arm.tag << ", ";
    }
    for (const Value bound : arm.bounds)
      printer << bound << ", ";
    printer.printSuccessorAndOperands(arm.successor, arm.operands);
  });
  printer << ']';
  printer.printAttrDict(op, {kTags, kBoundCounts, kOperandCounts, "operandSegmentSizes"});
}

bool verifySwitch(Operation *op) {
  if (!verifySelector(op))
    return false;
  const size_t count = op->getSuccessors().size();
  if (count == 0)
    return op->emitOpError() << "must have at least one successor";
  const auto tags = op->getAttr<ArrayAttr>(kTags);
  if (!tags || tags.size() != count)
    return op->emitOpError() << (isa<SelectOp, SelectRankOp>(op)
                                     ? "number of cases and targets don't match"
                                     : "number of conditions and successors don't match");
  const List<int64_t> counts = getCounts(op, kOperandCounts);
  if (counts.size() != count || !isPartitionOf(counts, op->getOperandGroup(2).size()))
    return op->emitOpError() << "incorrect number of successor operand groups";
  if (!verifyTags(op, tags.getValue()))
    return false;
  size_t numBounds = 0;
  for (const Attribute tag : tags.getValue())
    numBounds += countBounds(tag);
  return numBounds == op->getOperandGroup(1).size() ||
         op->emitOpError() << "incorrect number of compare operand groups";
}

} // namespace abies::fir
