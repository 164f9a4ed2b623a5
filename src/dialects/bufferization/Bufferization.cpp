// The syntax and rules of the bufferization dialect.
#include "abies/dialects/Bufferization.h"

#include "dialects/common/Declaring.h"
#include "dialects/memref/Layout.h"

namespace abies::bufferization {
namespace {

/// `%a, %b : t, u)`.
bool parseTypedList(AsmParser &parser, OpState &state) {
  OperandNames names;
  std::vector<Type> types;
  return parseOperandsInto(parser, names) && parser.expect(":") && parser.parseTypeList(types) &&
         parser.resolve(names, types, state.operands) && parser.expect(")");
}

void printTypedList(AsmPrinter &printer, ValueRange values) {
  printer << " (" << values << " : ";
  printer.printTypesOf(values);
  printer << ')';
}

} // namespace

bool CloneOp::verify() const {
  const auto from = cast<ShapedType>(operand("input").getType()),
             to = cast<ShapedType>(result().getType());
  return (from.getElementType() == to.getElementType() && memref::haveCompatibleShapes(from, to)) ||
         op->emitOpError()
             << "requires the same shape and element type for its operand and its copy";
}

bool DeallocOp::parse(AsmParser &parser, OpState &state) {
  const Type i1 = IntegerType::get(parser.getContext(), 1);
  const bool hasMemRefs = parser.accept("(");
  if (hasMemRefs && !parseTypedList(parser, state))
    return false;
  const auto numMemRefs = static_cast<uint32_t>(state.operands.size());
  const auto parseCondition = [&] { return parseOperandOfType(parser, i1, state.operands); };
  if (hasMemRefs && !(parser.expect("if") && parser.parseDelimited("(", ")", parseCondition)))
    return false;
  const auto numLeading = static_cast<uint32_t>(state.operands.size());
  if (parser.accept("retain") && !(parser.expect("(") && parseTypedList(parser, state)))
    return false;
  const auto numRetained = static_cast<uint32_t>(state.operands.size()) - numLeading;
  state.groupSizes = {numMemRefs, numLeading - numMemRefs, numRetained};
  state.resultTypes.assign(numRetained, i1);
  return parser.parseOptionalAttrDict(state.attributes);
}

void DeallocOp::print(AsmPrinter &printer) const {
  if (!operands("memrefs").empty()) {
    printTypedList(printer, operands("memrefs"));
    printer << " if (" << operands("conditions") << ')';
  }
  if (!operands("retained").empty()) {
    printer << " retain";
    printTypedList(printer, operands("retained"));
  }
  printer.printAttrDict(op, {"operandSegmentSizes"});
}

bool DeallocOp::verify() const {
  if (operands("memrefs").size() != operands("conditions").size())
    return op->emitOpError() << "must have the same number of conditions as memrefs to deallocate";
  return operands("retained").size() == op->getResults().size() ||
         op->emitOpError()
             << "must have the same number of updated conditions (results) as retained operands";
}

constinit const Dialect dialect = {
    .name = "bufferization",
    .summary = "Copying and freeing buffers whose ownership is known only at run time.",
    .ops = opEntries<CloneOp, DeallocOp>,
    .dependencies = {&memref::dialect},
};

} // namespace abies::bufferization
