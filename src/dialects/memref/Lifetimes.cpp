// Reallocation and scopes of storage, and the views that only change what is known of a memref.
#include "dialects/common/Declaring.h"
#include "dialects/common/Structured.h"
#include "dialects/memref/Layout.h"

namespace abies::memref {
namespace {

/// For an operation that keeps the order of the elements and gives them another shape.
bool verifyContiguous(Operation *op) {
  const auto from = cast<ShapedType>(op->getOperand(0).getType()),
             to = cast<ShapedType>(op->getResult().getType());
  const auto isContiguous = [](Type type) {
    return !isa<MemRefType>(type) || hasIdentityLayout(cast<MemRefType>(type));
  };
  return (from.getElementType() == to.getElementType() && isContiguous(from) && isContiguous(to)) ||
         op->emitOpError() << "expects memrefs of one element type with the identity layout";
}

} // namespace

bool ReallocOp::verify() const {
  return verifyContiguous(op) && verifyDynamicSizes(op, operands("dynamicResultSize"));
}

bool ReshapeOp::verify() const {
  const auto type = dyn_cast<MemRefType>(result().getType());
  if (type &&
      cast<MemRefType>(operand("shape").getType()).getDimSize(0) != std::ssize(type.getShape()))
    return op->emitOpError() << "length of shape operand differs from the result's memref rank";
  return verifyContiguous(op);
}

bool MemorySpaceCastOp::verify() const {
  const auto from = cast<BaseMemRefType>(operand("source").getType()),
             to = cast<BaseMemRefType>(result().getType());
  return (from.getElementType() == to.getElementType() && from.getShape() == to.getShape() &&
          std::ranges::equal(from.attributeParams().dropFront(),
                             to.attributeParams().dropFront())) ||
         op->emitOpError() << "may change nothing but the memory space";
}

bool DistinctObjectsOp::parse(AsmParser &parser, OpState &state) {
  OperandNames memrefs;
  return parseOperandsInto(parser, memrefs) && parser.parseOptionalAttrDict(state.attributes) &&
         parser.expect(":") && parser.parseTypeList(state.resultTypes) &&
         parser.resolve(memrefs, state.resultTypes, state.operands);
}

void DistinctObjectsOp::print(AsmPrinter &printer) const {
  printer << ' ' << op->getOperands();
  printer.printAttrDict(op);
  printer << " : ";
  printer.printTypesOf(op->getOperands());
}

bool DistinctObjectsOp::verify() const {
  return (!op->getOperands().empty() &&
          op->getOperands().getTypes() == op->getResults().getTypes()) ||
         op->emitOpError() << "expects one or more memrefs, and a result of the type of each";
}

bool AllocaScopeOp::parse(AsmParser &parser, OpState &state) {
  Region &body = state.addRegion();
  if (!parser.parseOptionalArrowTypes(state.resultTypes) || !parser.parseRegion(body))
    return false;
  parser.ensureTerminator(body, state);
  return parser.parseOptionalAttrDict(state.attributes);
}

void AllocaScopeOp::print(AsmPrinter &printer) const {
  printResultTypes(printer << ' ', op, /*alwaysInParentheses=*/true);
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false,
                      /*withTerminators=*/!op->getResults().empty());
  printer.printAttrDict(op);
}

bool AllocaScopeOp::verifyRegions() const { return verifyYieldedTypes(op); }

} // namespace abies::memref
