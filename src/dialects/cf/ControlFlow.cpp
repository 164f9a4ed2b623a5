// The syntax and the verifiers of the cf dialect.
#include "abies/dialects/ControlFlow.h"

#include "abies/ir/ShapedTypes.h"
#include "abies/rewrite/Pattern.h"
#include "dialects/common/Declaring.h"
#include "support/Numbers.h"

namespace abies::cf {
namespace {

bool isIntegerElements(Attribute attribute) {
  const auto elements = dyn_cast<DenseElementsAttr>(attribute);
  return elements && isa<IntegerType>(elements.getElementType());
}

} // namespace

bool CondBranchOp::verify() const {
  const auto weights = attr<DenseArrayAttr>("branch_weights");
  return !weights || weights.getValues().size() == 2 ||
         op->emitError() << "expects number of branch weights to match number of successors: "
                         << weights.getValues().size() << " vs 2";
}

bool CondBranchOp::simplify(Rewriter &rewriter) const {
  const auto condition = dyn_cast<IntegerAttr>(getConstant(operand("condition")));
  if (!condition)
    return false;
  const size_t taken = condition.getInt() != 0 ? 0 : 1;
  rewriter.replaceWith<BranchOp>(op, {}, {op->getSuccessorOperands(taken)}, {},
                                 {op->getSuccessors()[taken]});
  return true;
}

IntegerAttr SwitchOp::getCaseValue(size_t index) const {
  return cast<IntegerAttr>(
      attr<DenseElementsAttr>("case_values").getScalar(static_cast<int64_t>(index)));
}

ValueRange SwitchOp::successorOperands(size_t successor) const {
  if (successor == 0)
    return operands("defaultOperands");
  return getPart(operands("caseOperands"),
                 attr<DenseArrayAttr>("case_operand_segments").getValues(), successor - 1);
}

bool SwitchOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand flag;
  const Type type = parser.parseOperand(flag) && parser.expect(":") ? parser.parseType() : Type();
  if (!type)
    return false;
  if (!isa<IntegerType>(type))
    return parser.emitError(flag.position()) << "the flag must be an integer";
  const auto parseTarget = [&] {
    return parser.expect(":") &&
           state.successors.emplace_back(parser.parseSuccessorAndOperands(state.operands));
  };
  if (!parser.resolve(flag, type, state.operands) || !parser.expect(",") || !parser.expect("[") ||
      !parser.expect("default") || !parseTarget())
    return false;

  const auto firstCaseOperand = static_cast<uint32_t>(state.operands.size());
  std::vector<Attribute> values;
  std::vector<int64_t> counts;
  while (parser.accept(",")) {
    const size_t before = state.operands.size();
    const TextPosition start = parser.getPosition();
    if (!values.emplace_back(parser.parseAttribute(type)))
      return false;
    if (!isa<IntegerAttr>(values.back()))
      return parser.emitError(start) << "expected integer value";
    if (!parseTarget())
      return false;
    counts.push_back(static_cast<int64_t>(state.operands.size() - before));
  }
  state.groupSizes = {1, firstCaseOperand - 1,
                      static_cast<uint32_t>(state.operands.size()) - firstCaseOperand};
  state.addAttribute("case_operand_segments", getI32Array(parser.getContext(), counts));
  if (!values.empty())
    state.addAttribute("case_values",
                       DenseElementsAttr::get(
                           VectorType::get({static_cast<int64_t>(values.size())}, type), values));
  return parser.expect("]") && parser.parseOptionalAttrDict(state.attributes);
}

void SwitchOp::print(AsmPrinter &printer) const {
  const Type type = operand("flag").getType();
  printer << ' ' << operand("flag") << " : " << type << ", [";
  for (size_t successor = 0; successor <= getNumCases(); ++successor) {
    std::string label = successor == 0 ? "default" : "";
    if (successor != 0) {
      appendDecimal(label, wrapUnsigned(getCaseValue(successor - 1).getWords(), getBitWidth(type)));
      printer << ',';
    }
    printer.printNewline();
    printer << "  " << label << ": ";
    printer.printSuccessorAndOperands(op->getSuccessors()[successor], successorOperands(successor));
  }
  if (getNumCases() != 0)
    printer.printNewline();
  printer << ']';
  printer.printAttrDict(op, {"case_values", "case_operand_segments", "operandSegmentSizes"});
}

bool SwitchOp::verify() const {
  const auto values = attr<DenseElementsAttr>("case_values");
  const Type type = operand("flag").getType();
  if (values && values.getElementType() != type)
    return op->emitOpError() << "'flag' type (" << type << ") should match case value type ("
                             << values.getElementType() << ')';
  if (const size_t count = values ? values.getNumElements() : 0; count != getNumCases())
    return op->emitOpError() << "number of case values (" << count
                             << ") should match number of case destinations (" << getNumCases()
                             << ')';
  const List<int64_t> counts = attr<DenseArrayAttr>("case_operand_segments").getValues();
  return (counts.size() == getNumCases() &&
          isPartitionOf(counts, operands("caseOperands").size())) ||
         op->emitOpError() << "'case_operand_segments' does not match the cases and their operands";
}

constinit const AttrConstraint integerElementsAttr = {isIntegerElements,
                                                      "integer elements attribute"};

constinit const Dialect dialect = {
    .name = "cf",
    .summary = "Branches between blocks.",
    .ops = opEntries<AssertOp, BranchOp, CondBranchOp, SwitchOp>,
};

} // namespace abies::cf
