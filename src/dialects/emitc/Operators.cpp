// EmitC's operators, and the expressions that are made of them.
#include "abies/dialects/EmitC.h"
#include "abies/ir/Syntax.h"
#include "support/Containers.h"

namespace abies::emitc {

namespace {

bool isOperator(Operation *op) {
  return isa<AddOp, SubOp, MulOp, DivOp, RemOp, BitwiseAndOp, BitwiseOrOp, BitwiseXorOp,
             BitwiseLeftShiftOp, BitwiseRightShiftOp, BitwiseNotOp, UnaryMinusOp, UnaryPlusOp,
             LogicalAndOp, LogicalOrOp, LogicalNotOp, CmpOp>(op);
}

bool isScalar(Type type) { return isFundamentalType(type) || isa<OpaqueType>(type); }

bool areCastCompatible(Type from, Type to) {
  const auto array = dyn_cast<ArrayType>(from);
  if (!array)
    return isScalar(from) && isScalar(to);
  const auto pointer = dyn_cast<PointerType>(to);
  return pointer && pointer.getPointee() == array.getElementType() && array.getRank() == 1 &&
         array.getShape()[0] > 0;
}

bool hasRepeats(ValueRange values) {
  HashSet<Value> seen;
  for (const Value value : values)
    if (!seen.insert(value).second)
      return true;
  return false;
}

/// A part with several uses is emitted once for each, and so is all that it is made from.
bool repeatsSideEffect(Block *body) {
  HashSet<Operation *> repeated;
  for (Operation *part = body->back()->getPrevious(); part; part = part->getPrevious()) {
    if (part->getResult().hasOneUse() && !repeated.contains(part))
      continue;
    if (hasSideEffects(part))
      return true;
    for (const Value operand : part->getOperands())
      repeated.insert(operand.getDefiningOp());
  }
  return false;
}

} // namespace

bool isExpressionPart(Operation *op) {
  return isOperator(op) ||
         isa<AddressOfOp, ApplyOp, CallOp, CallOpaqueOp, CastOp, ConditionalOp, ConstantOp, LoadOp>(
             op);
}

bool hasSideEffects(Operation *op) {
  if (const auto expression = dyn_cast<ExpressionOp>(op)) {
    for (Operation *part : *expression.getBody())
      if (!isa<YieldOp>(part) && hasSideEffects(part))
        return true;
    return false;
  }
  if (isOperator(op)) {
    for (const Value operand : op->getOperands())
      if (!isFundamentalType(operand.getType()))
        return true;
    return false;
  }
  if (isa<ConstantOp>(op))
    return !isFundamentalType(op->getResult().getType());
  if (const auto apply = dyn_cast<ApplyOp>(op))
    return apply.getOperator() == "*";
  return !isa<AddressOfOp, CastOp, ConditionalOp>(op);
}

bool AddOp::verify() const {
  const Type left = operand("lhs").getType(), right = operand("rhs").getType();
  if (isa<PointerType>(left) && isa<PointerType>(right))
    return op->emitOpError() << "requires that at most one operand is a pointer";
  if ((isa<PointerType>(left) && !isa<IntegerType, OpaqueType>(right)) ||
      (isa<PointerType>(right) && !isa<IntegerType, OpaqueType>(left)))
    return op->emitOpError()
           << "requires that one operand is an integer or of opaque type if the other is a pointer";
  return true;
}

bool SubOp::verify() const {
  const Type left = operand("lhs").getType(), right = operand("rhs").getType();
  if (!isa<PointerType>(left)) {
    if (isa<PointerType>(right))
      return op->emitOpError() << "rhs can only be a pointer if lhs is a pointer";
    return true;
  }
  if (!isa<IntegerType, OpaqueType, PointerType>(right))
    return op->emitOpError()
           << "requires that rhs is an integer, pointer or of opaque type if lhs is a pointer";
  if (isa<PointerType>(right) && !isa<IntegerType, PtrDiffTType, OpaqueType>(result().getType()))
    return op->emitOpError() << "requires that the result is an integer, ptrdiff_t or of opaque "
                                "type if lhs and rhs are pointers";
  return true;
}

bool CastOp::verify() const {
  const Type from = operand("source").getType(), to = result().getType();
  if (!areCastCompatible(from, to))
    return op->emitOpError() << "operand type " << from << " and result type " << to
                             << " are cast incompatible";
  return true;
}

bool ApplyOp::verify() const {
  const Type type = operand("operand").getType();
  if (getOperator().empty())
    return op->emitOpError() << "applicable operator must not be empty";
  if (getOperator() == "*") {
    if (!isa<PointerType>(type))
      return op->emitOpError() << "operand type must be a pointer when applying `*`";
    return true;
  }
  if (getOperator() != "&")
    return op->emitOpError() << "applicable operator is illegal";
  if (!isa<LValueType>(type))
    return op->emitOpError() << "operand type must be an lvalue when applying `&`";
  if (!isa<PointerType>(result().getType()))
    return op->emitOpError() << "result type must be a pointer when applying `&`";
  return true;
}

// The body calls its arguments by the names of the operands, unless one of those repeats.
bool ExpressionOp::parse(AsmParser &parser, OpState &state) {
  std::vector<UnresolvedOperand> operands;
  if (!parser.parseOperandList(operands))
    return false;
  if (parser.accept("noinline"))
    state.addAttribute("do_not_inline", UnitAttr::get(parser.getContext()));
  if (!parser.expect(":"))
    return false;
  const TextPosition position = parser.getPosition();
  const Type type = parser.parseType();
  if (!type)
    return false;
  const auto signature = dyn_cast<FunctionType>(type);
  if (!signature)
    return parser.emitError(position) << "expected function type";
  if (signature.getResults().size() != 1)
    return parser.emitError(position) << "expected single return type";
  state.resultTypes = signature.getResults().toVector();
  if (!parser.resolve(operands, signature.getInputs(), state.operands) ||
      !parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return false;

  std::vector<RegionArgument> arguments;
  if (!hasRepeats(state.operands))
    for (size_t i = 0; i < operands.size(); ++i)
      arguments.push_back({operands[i], signature.getInputs()[i]});
  return parser.parseRegion(state.addRegion(), arguments, /*shadow=*/true);
}

void ExpressionOp::print(AsmPrinter &printer) const {
  printer << ' ' << op->getOperands();
  if (hasAttr("do_not_inline"))
    printer << " noinline";
  printer << " : ";
  printer.printFunctionalType(op->getOperands(), op->getResults());
  printer.printAttrDict(op, {"do_not_inline"}, /*withKeyword=*/true);
  printer << ' ';
  const bool namesArguments = hasRepeats(op->getOperands());
  if (!namesArguments)
    printer.shadowRegionArguments(op->getRegion(), op->getOperands());
  printer.printRegion(op->getRegion(), namesArguments);
}

bool ExpressionOp::verify() const {
  Block *body = getBody();
  if (body->getArguments().getTypes() != op->getOperands().getTypes())
    return op->emitOpError() << "requires one block argument for each operand, of the same type";
  Operation *yield = body->back();
  if (!isa<YieldOp>(yield) || yield->getOperands().empty())
    return op->emitOpError() << "must yield a value at termination";
  if (!getRootOp())
    return op->emitOpError() << "yielded value has no defining op";
  if (getRootOp()->getBlock() != body)
    return op->emitOpError() << "yielded value not defined within expression";
  if (yield->getOperand(0).getType() != result().getType())
    return op->emitOpError() << "requires yielded type to match return type";
  for (Operation *part = body->front(); part != yield; part = part->getNext()) {
    if (!isExpressionPart(part))
      return op->emitOpError() << "contains an unsupported operation";
    if (part->getResults().size() != 1)
      return op->emitOpError() << "requires exactly one result for each operation";
    if (part->isUnused())
      return op->emitOpError() << "contains an unused operation";
  }
  return true;
}

bool ExpressionOp::verifyRegions() const {
  if (repeatsSideEffect(getBody()))
    return op->emitOpError() << "requires exactly one use for operations with side effects";
  return true;
}

} // namespace abies::emitc
