// Operands, operators and calls, with the parentheses that they need.
#include "abies/dialects/Func.h"
#include "target/cpp/Emitter.h"

namespace abies::cpp {

using namespace emitc;

namespace {

/// Sharing lets a few dozen operations stand for more text than memory holds.
constexpr size_t kMaxExpressionLength = size_t{1} << 24;

struct Operator {
  std::string_view symbol;
  Precedence precedence;
};

constexpr std::pair<const OpDef *, Operator> operators[] = {
    {&addDef, {"+", Precedence::Additive}},
    {&subDef, {"-", Precedence::Additive}},
    {&mulDef, {"*", Precedence::Multiplicative}},
    {&divDef, {"/", Precedence::Multiplicative}},
    {&remDef, {"%", Precedence::Multiplicative}},
    {&bitwiseAndDef, {"&", Precedence::BitwiseAnd}},
    {&bitwiseOrDef, {"|", Precedence::BitwiseOr}},
    {&bitwiseXorDef, {"^", Precedence::BitwiseXor}},
    {&bitwiseLeftShiftDef, {"<<", Precedence::Shift}},
    {&bitwiseRightShiftDef, {">>", Precedence::Shift}},
    {&logicalAndDef, {"&&", Precedence::LogicalAnd}},
    {&logicalOrDef, {"||", Precedence::LogicalOr}},
    {&bitwiseNotDef, {"~", Precedence::Prefix}},
    {&logicalNotDef, {"!", Precedence::Prefix}},
    {&unaryMinusDef, {"-", Precedence::Prefix}},
    {&unaryPlusDef, {"+", Precedence::Prefix}},
    {&addressOfDef, {"&", Precedence::Prefix}},
    {&castDef, {"", Precedence::Prefix}},
    {&conditionalDef, {"", Precedence::Conditional}},
};

/// In the order of CmpPredicate.
constexpr Operator comparisons[] = {{"==", Precedence::Equality},  {"!=", Precedence::Equality},
                                    {"<", Precedence::Relational}, {"<=", Precedence::Relational},
                                    {">", Precedence::Relational}, {">=", Precedence::Relational},
                                    {"<=>", Precedence::ThreeWay}};

Operator getOperator(Operation *op) {
  for (const auto &[def, entry] : operators)
    if (def == &op->getDef())
      return entry;
  if (const auto comparison = dyn_cast<CmpOp>(op))
    return comparisons[static_cast<size_t>(comparison.getPredicate())];
  if (const auto apply = dyn_cast<ApplyOp>(op))
    return {apply.getOperator(), Precedence::Prefix};
  if (const auto expression = dyn_cast<ExpressionOp>(op))
    return getOperator(expression.getRootOp());
  return {"", Precedence::Postfix};
}

/// An expression's block argument stands for its operand.
Value lookThroughExpression(Value value) {
  if (value.isArgument())
    if (const auto expression = dyn_cast<ExpressionOp>(value.getParentBlock()->getParentOp()))
      return expression->getOperand(value.getIndex());
  return value;
}

} // namespace

bool isDeferred(Operation *op) {
  return isa<DereferenceOp, GetFieldOp, GetGlobalOp, LiteralOp, MemberOp, MemberOfPtrOp,
             SubscriptOp>(op);
}

bool isInlined(Operation *op) {
  const auto expression = dyn_cast<ExpressionOp>(op);
  if (!expression || expression.hasAttr("do_not_inline") || !expression.result().hasOneUse())
    return false;
  Operation *user = expression.result().getFirstUse()->getOwner();
  if (isDeferred(user) || isExpressionPart(user) || isa<ExpressionOp>(user))
    return false;
  if (!hasSideEffects(op))
    return true;

  // Its effects must stay in order with all others, those of the user's operands included.
  if (user != op->getNext())
    return false;
  if (const auto assign = dyn_cast<AssignOp>(user))
    return isa<VariableOp>(assign.operand("var").getDefiningOp());
  return isa<IfOp, SwitchOp, ReturnOp>(user);
}

void Emitter::parenthesizeFrom(size_t start) {
  // If the text began a line, its indentation came with it.
  out.insert(std::min(out.find_first_not_of(' ', start), out.size()), 1, '(');
  out += ')';
}

bool Emitter::emitOperand(Value value, Precedence context) {
  value = lookThroughExpression(value);
  Operation *source = value.getDefiningOp();
  const size_t start = out.size();
  if (!source || !(isInlined(source) || isa<ExpressionOp>(source->getParentOp()))) {
    const Spelling spelling = getSpelling(value);
    write(spelling.text);
    if (spelling.precedence < context)
      parenthesizeFrom(start);
    return true;
  }

  if (!emitComputation(source))
    return false;
  if (out.size() - start > kMaxExpressionLength)
    return emitError()
           << "cannot emit an expression this long: its shared parts are written out at each use";
  // Operators of equal precedence get parentheses too, whichever way they associate.
  const bool isText = isa<ConstantOp, LoadOp>(source);
  if (isText ? findPrecedence(std::string_view(out).substr(start)) < context
             : getOperator(source).precedence <= context)
    parenthesizeFrom(start);
  return true;
}

bool Emitter::emitOperands(ValueRange values) {
  return emitList(values, [&](Value value) { return emitOperand(value); });
}

bool Emitter::emitPrefixed(std::string_view symbol, Value operand) {
  write(symbol);
  const size_t start = out.size();
  if (!emitOperand(operand, Precedence::Prefix))
    return false;
  // `--`, `++` and `&&` are other operators.
  if ((symbol == "-" || symbol == "+" || symbol == "&") && out[start] == symbol.front())
    parenthesizeFrom(start);
  return true;
}

bool Emitter::emitComputation(Operation *op) {
  if (const auto expression = dyn_cast<ExpressionOp>(op))
    return emitComputation(expression.getRootOp());
  if (const auto constant = dyn_cast<ConstantOp>(op))
    return emitAttribute(constant.attr("value"));
  if (isa<LoadOp>(op))
    return emitOperand(op->getOperand(0));
  if (const auto call = dyn_cast<CallOpaqueOp>(op))
    return emitOpaqueCall(call);
  if (isa<CallOp, func::CallOp>(op))
    return emitCall(op->getAttr<SymbolRefAttr>("callee").getRoot().getValue(), op->getOperands());

  const auto [symbol, precedence] = getOperator(op);
  if (isa<CastOp>(op)) {
    write("(");
    return emitType(op->getResult().getType()) && emitPrefixed(") ", op->getOperand(0));
  }
  if (precedence == Precedence::Prefix)
    return emitPrefixed(symbol, op->getOperand(0));
  for (size_t i = 0; i < op->getOperands().size(); ++i) {
    if (i > 0)
      write(" ", isa<ConditionalOp>(op) ? (i == 1 ? "?" : ":") : symbol, " ");
    if (!emitOperand(op->getOperand(i), precedence))
      return false;
  }
  return true;
}

bool Emitter::emitCall(std::string_view callee, ValueRange arguments) {
  write(callee, "(");
  if (!emitOperands(arguments))
    return false;
  write(")");
  return true;
}

bool Emitter::emitOpaqueCall(CallOpaqueOp call) {
  write(call.getCallee());
  if (const auto arguments = call.attr<ArrayAttr>("template_args")) {
    write("<");
    if (!emitList(arguments.getValue(),
                  [&](Attribute argument) { return emitAttribute(argument); }))
      return false;
    write(">");
  }
  const auto arguments = call.attr<ArrayAttr>("args");
  if (!arguments)
    return emitCall({}, call->getOperands());

  write("(");
  const bool emitted = emitList(arguments.getValue(), [&](Attribute argument) {
    const auto index = dyn_cast<IntegerAttr>(argument);
    if (index && isa<IndexType>(index.getType()))
      return emitOperand(call->getOperand(index.getUInt()));
    return emitAttribute(argument);
  });
  write(")");
  return emitted;
}

Emitter::Spelling Emitter::spellDeferred(Operation *op) {
  const auto spellBase = [&](Precedence context) {
    const Spelling base = getSpelling(op->getOperand(0));
    return base.precedence < context ? '(' + base.text + ')' : base.text;
  };

  Spelling spelling;
  if (const auto literal = dyn_cast<LiteralOp>(op)) {
    spelling = {std::string(literal.getValue()), findPrecedence(literal.getValue())};
  } else if (isa<DereferenceOp>(op)) {
    spelling = {'*' + spellBase(Precedence::Prefix), Precedence::Prefix};
  } else if (const auto subscript = dyn_cast<SubscriptOp>(op)) {
    spelling.text = spellBase(Precedence::Postfix);
    for (const Value index : subscript.operands("indices"))
      spelling.text += '[' + getSpelling(index).text + ']';
  } else if (isa<MemberOp, MemberOfPtrOp>(op)) {
    spelling.text = spellBase(Precedence::Postfix) + (isa<MemberOp>(op) ? "." : "->");
    spelling.text += op->getAttr<StringAttr>("member").getValue();
  } else {
    spelling.text = cast<SymbolRefAttr>(op->getProperties()[0]).getRoot().getValue();
  }
  return spelling;
}

} // namespace abies::cpp
