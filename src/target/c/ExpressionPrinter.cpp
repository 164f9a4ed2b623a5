#include "target/c/ExpressionPrinter.h"

#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {
namespace {

using namespace emitc;

struct BinaryOperator {
  const OpDef *def;
  const char *symbol;
  Precedence precedence;
};

constexpr BinaryOperator binaryOperators[] = {
    {&addDef, "+", Precedence::Sum},
    {&subDef, "-", Precedence::Sum},
    {&mulDef, "*", Precedence::Product},
    {&divDef, "/", Precedence::Product},
    {&remDef, "%", Precedence::Product},
    {&bitwiseAndDef, "&", Precedence::Bitwise},
    {&bitwiseOrDef, "|", Precedence::Bitwise},
    {&bitwiseXorDef, "^", Precedence::Bitwise},
    {&bitwiseLeftShiftDef, "<<", Precedence::Shift},
    {&bitwiseRightShiftDef, ">>", Precedence::Shift},
};

const BinaryOperator *findBinaryOperator(const Operation *op) {
  for (const BinaryOperator &candidate : binaryOperators)
    if (op && candidate.def == &op->getDef())
      return &candidate;
  return nullptr;
}

Precedence tighter(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) - 1);
}

bool isBool(Type type) { return isInteger(type, 1); }
bool isPointer(Value value) { return isa<PointerType>(value.getType()); }

bool isZero(Value value) {
  const IntegerAttr constant = getIntegerConstant(value);
  return constant && constant.getInt() == 0;
}

/// Wraps what is written during its life in parentheses, if asked to.
class Parentheses {
public:
  Parentheses(std::string &out, bool needed) : out(needed ? &out : nullptr) {
    if (needed)
      out += '(';
  }
  Parentheses(const Parentheses &) = delete;
  ~Parentheses() {
    if (out)
      *out += ')';
  }

private:
  std::string *out;
};

} // namespace

Value ExpressionPrinter::resolve(Value value) const {
  while (value.getDefiningOp<LetOp>() && (!placement || placement->isFolded(value)))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

Operation *ExpressionPrinter::getFolded(Value value) const {
  value = resolve(value);
  Operation *op = value.getDefiningOp();
  return !placement || placement->isFolded(value) || isa<LocalOp>(op) ? op : nullptr;
}

Precedence ExpressionPrinter::getPrecedence(Operation *op) const {
  if (isa<LoadOp>(op))
    op = op->getOperand(0).getDefiningOp();
  if (isa<DereferenceOp>(op))
    return namesPlace(getFolded(op->getOperand(0))) ? Precedence::Postfix : Precedence::Unary;
  if (isa<LocalOp, DataAddressOp, MemberAddressOp>(op))
    return op->getAttr("array") || op->getAttr("count") ? Precedence::Postfix : Precedence::Unary;
  if (const BinaryOperator *binary = findBinaryOperator(op))
    return isPointer(op->getResult()) ? Precedence::Unary : binary->precedence;
  if (isa<CmpOp>(op))
    return Precedence::Comparison;
  if (isa<LogicalAndOp, LogicalOrOp>(op)) {
    if (placement && placement->hasEffects(op->getOperand(1)))
      return Precedence::Bitwise;
    return isa<LogicalAndOp>(op) ? Precedence::And : Precedence::Or;
  }
  if (isa<ConditionalOp>(op))
    return Precedence::Conditional;
  if (isa<LogicalNotOp>(op))
    return Precedence::Comparison; // It may be written as the opposite comparison.
  const bool isPrefixed =
      isa<CastOp, UnaryMinusOp, BitwiseNotOp, TemporaryOp, FunctionAddressOp, ConstantOp>(op);
  return isPrefixed ? Precedence::Unary : Precedence::Postfix;
}

void ExpressionPrinter::print(Value value, Precedence loosest) {
  Operation *op = getFolded(value);
  if (!op) {
    out += (*names)[resolve(value).getNumber()];
    return;
  }
  const Parentheses parentheses(out, getPrecedence(op) > loosest);
  printDefinition(op);
}

void ExpressionPrinter::printCast(Type type) {
  out += '(';
  appendType(out, type);
  out += ')';
}

/// An offset in bytes reads better as a sum than as the address of a character.
void ExpressionPrinter::printCastOperand(Value value) {
  // A pointer needs only the last of its casts.
  while (isPointer(value) && isa<CastOp>(getFolded(value)) &&
         isPointer(getFolded(value)->getOperand(0)))
    value = getFolded(value)->getOperand(0);
  Operation *sum = getFolded(value);
  if (!isa<AddOp>(sum) || !isPointer(value) || !isa<CastOp>(getFolded(sum->getOperand(0))) ||
      !isOpaque(cast<PointerType>(value.getType()).getPointee(), "char"))
    return print(value, Precedence::Unary);
  const Parentheses parentheses(out, true);
  print(sum->getOperand(0), Precedence::Unary);
  out += " + ";
  print(stripWidening(sum->getOperand(1)), Precedence::Product);
}

void ExpressionPrinter::printFormat(std::string_view format, ValueRange &values) {
  for (size_t at = format.find("{}"); at != format.npos; at = format.find("{}")) {
    out += format.substr(0, at);
    if (const auto place = values.front().getDefiningOp<DereferenceOp>())
      printPlace(place->getOperand(0), Precedence::Unary);
    else
      print(values.front(), Precedence::Or);
    format.remove_prefix(at + 2);
    values = values.dropFront();
  }
  out += format;
}

void ExpressionPrinter::printDefinition(Operation *op) {
  if (const auto constant = dyn_cast<ConstantOp>(op)) {
    printConstant(constant);
  } else if (isa<LoadOp>(op) && op->getOperand(0).getDefiningOp<DereferenceOp>()) {
    printPlace(op->getOperand(0).getDefiningOp()->getOperand(0), Precedence::Unary);
  } else if (isa<LocalOp, DataAddressOp, MemberAddressOp>(op) ||
             (isa<AddOp>(op) && isPointer(op->getResult()))) {
    printAddress(op);
  } else if (const BinaryOperator *binary = findBinaryOperator(op)) {
    printBinary(op, binary->symbol, binary->precedence);
  } else if (isa<CastOp>(op)) {
    const IntegerAttr code = getIntegerConstant(op->getOperand(0));
    if (code && isOpaque(op->getResult().getType(), "char"))
      return appendCharacter(out, static_cast<char>(code.getInt()));
    printCast(op->getResult().getType());
    printCastOperand(op->getOperand(0));
  } else if (const auto comparison = dyn_cast<CmpOp>(op)) {
    printComparison(comparison, false);
  } else if (isa<CallOp, CallOpaqueOp, CallIndirectOp, ComputeOp>(op)) {
    printCall(op);
  } else if (isa<LogicalAndOp, LogicalOrOp>(op)) {
    printLogical(op);
  } else if (isa<LogicalNotOp>(op)) {
    printCondition(op->getOperand(0), true, Precedence::Comparison);
  } else if (isa<UnaryMinusOp, BitwiseNotOp>(op)) {
    out += isa<UnaryMinusOp>(op) ? '-' : '~';
    const bool maySign = isa<UnaryMinusOp, ConstantOp>(getFolded(op->getOperand(0)));
    const Parentheses parentheses(out, maySign);
    printArithmeticOperand(op->getOperand(0), false, Precedence::Unary);
  } else if (isa<ConditionalOp>(op)) {
    printCondition(op->getOperand(0), false, Precedence::Comparison);
    out += " ? ";
    printArithmeticOperand(op->getOperand(1), hasOwnType(op->getOperand(2)), Precedence::Sum);
    out += " : ";
    printArithmeticOperand(op->getOperand(2), !hasOwnType(op->getOperand(2)), Precedence::Sum);
  } else if (isa<LetOp>(op)) {
    print(op->getOperand(0));
  } else if (const auto literal = dyn_cast<LiteralOp>(op)) {
    out += literal.getValue();
  } else if (const auto string = dyn_cast<StringOp>(op)) {
    const std::string_view bytes = string.attr<StringAttr>("bytes").getValue();
    appendString(out, bytes.substr(0, bytes.size() - bytes.ends_with('\0')));
  } else if (const auto member = dyn_cast<MemberValueOp>(op)) {
    const Value pointer = findArrowOperand(member.operand("value"));
    print(pointer ? pointer : member.operand("value"), Precedence::Postfix);
    out += pointer ? "->" : ".";
    out += member.attr<StringAttr>("member").getValue();
    if (const auto index = member.attr<IntegerAttr>("index"))
      out += "[" + std::to_string(index.getInt()) + "]";
  } else if (const auto function = dyn_cast<FunctionAddressOp>(op)) {
    printCast(function.result().getType());
    out += function.attr<SymbolRefAttr>("symbol").getRoot().getValue();
  } else if (isa<AggregateOp>(op)) {
    if (!op->getAttr(kMacroAttr))
      printCast(op->getResult().getType());
    printBraces(op);
  } else if (isa<TemporaryOp>(op)) {
    const Value value = op->getOperand(0);
    if (isa<ArrayType>(value.getType())) {
      if (isa<AggregateOp>(getFolded(value)))
        return print(value);
      printCast(value.getType());
      out += '{';
      printInitializer(value);
      out += '}';
      return;
    }
    if (isa<AggregateOp>(getFolded(value))) {
      out += '&';
      print(value);
      return;
    }
    // Braces around one struct would initialize its first member; an array of one does not.
    const bool isScalar =
        !isa<emitc::OpaqueType>(value.getType()) || isOpaque(value.getType(), "char");
    out += isScalar ? "&" : "";
    printCast(isScalar ? value.getType() : ArrayType::get({1}, value.getType()));
    out += '{';
    printConverted(value);
    out += '}';
  } else if (!unprintable) {
    unprintable = op;
  }
}

void ExpressionPrinter::printConstant(ConstantOp constant) {
  const Attribute value = constant.attr("value");
  const auto integer = dyn_cast<IntegerAttr>(value);
  const auto type = dyn_cast<IntegerType>(constant.result().getType());
  // The arithmetic around an unsigned literal wraps, and must do so around its name.
  const char *conversion = type && type.isUnsigned() ? "(uint32_t)" : "";
  if (const auto name = constant->getAttr<StringAttr>(kSpellingAttr))
    out += conversion + std::string(name.getValue());
  else if (integer && isa<IntegerType>(integer.getType()))
    appendInteger(out, integer.getInt(), cast<IntegerType>(integer.getType()));
  else if (const auto real = dyn_cast<FloatAttr>(value))
    appendFloat(out, real.getType().getKind(), {real.getLowBits(), real.getHighBits()}, !placement);
  else if (const auto text = dyn_cast<emitc::OpaqueAttr>(value))
    out += text.getValue();
  else
    unprintable = constant;
}

//===-- Arithmetic ------------------------------------------------------------------------------//

/// Looks through a cast that C's usual arithmetic conversions would make anyway.
Value ExpressionPrinter::stripWidening(Value value) const {
  const auto cast = dyn_cast<CastOp>(getFolded(value));
  if (!cast)
    return value;
  const Type source = cast->getOperand(0).getType(), target = value.getType();
  const auto from = dyn_cast<IntegerType>(source), to = dyn_cast<IntegerType>(target);
  const bool widens =
      from && to && to.getWidth() >= 32 && from.getWidth() > 1 &&
      (from.getWidth() < to.getWidth() || (from.getWidth() == to.getWidth() && to.isUnsigned()));
  return widens ? cast->getOperand(0) : value;
}

/// Whether a value has its type in C without a cast being written for it.
bool ExpressionPrinter::hasOwnType(Value value) const {
  const auto type = dyn_cast<IntegerType>(value.getType());
  const IntegerAttr constant = getIntegerConstant(resolve(value));
  if (constant && type && type.getWidth() == 64)
    return type.isUnsigned() ? constant.getUInt() > UINT32_MAX
                             : constant.getInt() > INT32_MAX || constant.getInt() < INT32_MIN;
  return stripWidening(value) == value;
}

void ExpressionPrinter::printArithmeticOperand(Value value, bool mayConvert, Precedence loosest) {
  const bool isConstant = static_cast<bool>(getIntegerConstant(resolve(value)));
  if (isConstant && !mayConvert && !hasOwnType(value))
    printCast(value.getType());
  print(value, loosest);
}

void ExpressionPrinter::printBinary(Operation *op, std::string_view symbol, Precedence precedence) {
  Value left = op->getOperand(0), right = op->getOperand(1);
  // One operand of the right type is enough, except in a shift, where it must be the left.
  const bool leftMayConvert = precedence != Precedence::Shift && hasOwnType(right);
  if (leftMayConvert)
    left = stripWidening(left);
  right = stripWidening(right);

  // Few readers know how shifts and bitwise operators bind, so their operands are bracketed.
  const bool isArithmetic = precedence <= Precedence::Sum;
  const Operation *leftOp = getFolded(left);
  const bool repeats = leftOp && &leftOp->getDef() == &op->getDef();
  printArithmeticOperand(left, leftMayConvert,
                         isArithmetic || repeats ? precedence : Precedence::Unary);
  out += ' ';
  out += symbol;
  out += ' ';
  print(right, isArithmetic ? tighter(precedence) : Precedence::Unary);
}

/// `c == '+'`, where the program compares the code of a character with that of a printable one.
bool ExpressionPrinter::printCharacterComparison(CmpOp comparison, std::string_view symbol) {
  const IntegerAttr code = getIntegerConstant(resolve(comparison->getOperand(1)));
  const Value number = stripWidening(comparison->getOperand(0));
  Operation *conversion = getFolded(number);
  if (!code || code.getInt() < ' ' || code.getInt() > '~' || !isa<CastOp>(conversion) ||
      !isOpaque(conversion->getOperand(0).getType(), "char") || isBool(number.getType()))
    return false;
  // The order of other characters depends on the sign.
  const bool isEquality = comparison.getPredicate() <= CmpPredicate::Ne;
  print(isEquality ? conversion->getOperand(0) : number, Precedence::Sum);
  out += symbol;
  appendCharacter(out, static_cast<char>(code.getInt()));
  return true;
}

void ExpressionPrinter::printComparison(CmpOp comparison, bool negated) {
  constexpr const char *symbols[] = {" == ", " != ", " < ", " <= ", " > ", " >= "};
  constexpr const char *opposites[] = {" != ", " == ", " >= ", " > ", " <= ", " < "};
  const auto predicate = static_cast<size_t>(comparison.getPredicate());
  if (comparison.getPredicate() == CmpPredicate::ThreeWay) {
    unprintable = comparison;
    return;
  }
  if (printCharacterComparison(comparison, (negated ? opposites : symbols)[predicate]))
    return;
  const auto operand = [&](size_t index) {
    const Value value = comparison->getOperand(index);
    // Any pointer can be compared with NULL.
    Operation *conversion = getFolded(value);
    if (isa<CastOp>(conversion) && isPointer(value) && isPointer(conversion->getOperand(0)) &&
        isa<LiteralOp>(getFolded(comparison->getOperand(1 - index))))
      return conversion->getOperand(0);
    const auto type = dyn_cast<IntegerType>(value.getType());
    return type && !type.isUnsigned() ? stripWidening(value) : value;
  };
  print(operand(0), Precedence::Sum);
  out += (negated ? opposites : symbols)[predicate];
  print(operand(1), Precedence::Sum);
}

void ExpressionPrinter::printLogical(Operation *op) {
  // Both operands are always evaluated, so a call on the right rules out a short circuit.
  const Precedence precedence = getPrecedence(op);
  const bool isBitwise = precedence == Precedence::Bitwise;
  for (const Use &use : op->getUses()) {
    const Value operand = use.get();
    Operation *inner = getFolded(operand);
    const bool repeats =
        inner && &inner->getDef() == &op->getDef() && getPrecedence(inner) == precedence;
    const bool isNegation = isa<LogicalNotOp>(inner);
    if (use.getOperandIndex() == 1)
      out += isa<LogicalAndOp>(op) ? (isBitwise ? " & " : " && ") : (isBitwise ? " | " : " || ");
    if (repeats)
      print(operand, precedence);
    else if (isBitwise && !isNegation)
      print(operand, Precedence::Unary);
    else
      printCondition(operand, false, isBitwise ? Precedence::Unary : Precedence::Comparison);
  }
}

void ExpressionPrinter::printCondition(Value value, bool negated, Precedence loosest) {
  Operation *op = getFolded(value);
  if (isa<LogicalNotOp>(op)) {
    // `!!x` is not `x` where the value must be 0 or 1.
    if (negated && loosest == Precedence::Unary)
      return print(op->getOperand(0), loosest);
    return printCondition(op->getOperand(0), !negated, loosest);
  }
  if (isa<CastOp>(op) && (negated || loosest != Precedence::Unary) &&
      (isBool(value.getType()) || isBool(op->getOperand(0).getType())))
    return printCondition(op->getOperand(0), negated, loosest);
  if (!negated)
    return print(value, loosest);

  // With a NaN, `!(a < b)` is not `a >= b`.
  const auto comparison = dyn_cast<CmpOp>(op);
  if (comparison && (comparison.getPredicate() <= CmpPredicate::Ne ||
                     isa<IntegerType, PointerType>(comparison->getOperand(0).getType()))) {
    const Parentheses parentheses(out, loosest < Precedence::Comparison);
    return printComparison(comparison, true);
  }
  out += '!';
  print(value, Precedence::Unary);
}

//===-- Conversions that C makes by itself ------------------------------------------------------//

bool ExpressionPrinter::isImplicit(CastOp cast) const {
  const Value source = cast->getOperand(0);
  const Type target = cast.result().getType();
  const auto fromPointer = dyn_cast<PointerType>(source.getType());
  const auto toPointer = dyn_cast<PointerType>(target);
  if (fromPointer && toPointer) {
    const auto keeps = [&](Qualifiers which) {
      return !fromPointer.has(which) || toPointer.has(which);
    };
    return keeps(Qualifiers::Const) && keeps(Qualifiers::Volatile) &&
           (fromPointer.getPointee() == toPointer.getPointee() ||
            isOpaque(fromPointer.getPointee(), "void") || isOpaque(toPointer.getPointee(), "void"));
  }
  const auto from = dyn_cast<IntegerType>(source.getType()), to = dyn_cast<IntegerType>(target);
  if (isa<SizeTType>(target))
    return static_cast<bool>(from);
  if (isa<SizeTType>(source.getType()))
    return to && to.getWidth() == 64;
  return from && to && to.getWidth() > 1 && from.getWidth() <= to.getWidth();
}

/// Writes the operand of an implicit cast, without an inner cast that this one undoes.
void ExpressionPrinter::printConvertedOperand(CastOp outer) {
  const Type target = outer.result().getType();
  Operation *inner = getFolded(outer->getOperand(0));
  const Type original = isa<CastOp>(inner) ? inner->getOperand(0).getType() : Type();
  const auto pointer = dyn_cast<PointerType>(original);
  const bool staysUntyped = pointer && isOpaque(pointer.getPointee(), "void") &&
                            isPointer(outer.result()) && isImplicit(cast<CastOp>(inner));
  const bool staysSize =
      isa<SizeTType>(original) && original == target && isInteger(inner->getResult().getType(), 64);
  if (staysUntyped || staysSize)
    print(inner->getOperand(0));
  else if (isa<AddOp>(inner) && isPointer(inner->getResult()) && isZero(inner->getOperand(1)))
    print(inner->getOperand(0));
  else
    print(outer->getOperand(0));
}

void ExpressionPrinter::printConvertedDefinition(Operation *op) {
  const auto cast = dyn_cast<CastOp>(op);
  if (isa<LetOp>(op))
    printConverted(op->getOperand(0));
  else if (cast && isImplicit(cast))
    printConvertedOperand(cast);
  else if (isa<AddOp>(op) && isPointer(op->getResult()) && isZero(op->getOperand(1)))
    print(op->getOperand(0));
  else
    printDefinition(op);
}

void ExpressionPrinter::printConverted(Value value) {
  if (Operation *op = getFolded(value))
    printConvertedDefinition(op);
  else
    print(value);
}

//===-- Places ----------------------------------------------------------------------------------//

/// Whether what a pointer points to can be written without `*`.
bool ExpressionPrinter::namesPlace(Operation *pointer) const {
  return isa<LocalOp, DataAddressOp, MemberAddressOp, AddOp>(pointer);
}

/// `p`, if the value would be written as `*p`.
Value ExpressionPrinter::findArrowOperand(Value value) const {
  Operation *load = getFolded(value);
  Operation *place = isa<LoadOp>(load) ? load->getOperand(0).getDefiningOp() : nullptr;
  const bool isStarred = isa<DereferenceOp>(place) && !namesPlace(getFolded(place->getOperand(0)));
  return isStarred ? place->getOperand(0) : Value();
}

void ExpressionPrinter::printPlace(Value pointer, Precedence loosest) {
  Operation *op = getFolded(pointer);
  if (!namesPlace(op)) {
    const Parentheses parentheses(out, loosest < Precedence::Unary);
    out += '*';
    print(pointer, Precedence::Unary);
    return;
  }
  printPlaceOf(op);
  if (op->getAttr("array") || op->getAttr("count"))
    out += "[0]";
}

void ExpressionPrinter::printPlaceOf(Operation *pointer) {
  if (isa<LocalOp>(pointer)) {
    out += (*names)[pointer->getResult().getNumber()];
  } else if (const auto data = dyn_cast<DataAddressOp>(pointer)) {
    out += data.attr<SymbolRefAttr>("symbol").getRoot().getValue();
  } else if (const auto member = dyn_cast<MemberAddressOp>(pointer)) {
    const Value base = member.operand("base");
    const bool isPlace = namesPlace(getFolded(base));
    if (isPlace)
      printPlace(base, Precedence::Postfix);
    else
      print(base, Precedence::Postfix);
    out += isPlace ? "." : "->";
    out += member.attr<StringAttr>("member").getValue();
  } else {
    print(pointer->getOperand(0), Precedence::Postfix);
    out += '[';
    print(stripWidening(pointer->getOperand(1)));
    out += ']';
  }
}

void ExpressionPrinter::printAddress(Operation *op) {
  if (!op->getAttr("array") && !op->getAttr("count"))
    out += '&';
  printPlaceOf(op);
}

bool ExpressionPrinter::isSameExpression(Value left, Value right) const {
  if (resolve(left) == resolve(right))
    return true;
  Operation *first = getFolded(left), *second = getFolded(right);
  if (!first || !second || &first->getDef() != &second->getDef() || isEffect(first) ||
      isa<LocalOp, TemporaryOp>(first) || left.getType() != right.getType() ||
      !std::ranges::equal(first->getProperties(), second->getProperties()))
    return false;
  return std::ranges::equal(first->getUses(), second->getUses(), [&](const Use &a, const Use &b) {
    return isSameExpression(a.get(), b.get());
  });
}

void ExpressionPrinter::printChoice(Value condition, bool negated, AssignOp first,
                                    AssignOp second) {
  const Value ifTrue = first.operand("value"), ifFalse = second.operand("value");
  printPlace(first.operand("var").getDefiningOp()->getOperand(0), Precedence::Unary);
  out += " = ";
  printCondition(condition, negated, Precedence::Comparison);
  out += " ? ";
  print(ifTrue, Precedence::Sum);
  out += " : ";
  print(ifFalse, Precedence::Sum);
}

void ExpressionPrinter::printAssignment(AssignOp assign) {
  const Value place = assign.operand("var"), value = assign.operand("value");
  const auto target = place.getDefiningOp<DereferenceOp>();
  if (!target) {
    unprintable = assign;
    return;
  }
  // `x = (int32_t)((uint32_t)x + y)` is `x += y` when y is unsigned.
  Operation *update = getFolded(value);
  const bool isWrapping =
      isa<CastOp>(update) && isImplicit(cast<CastOp>(update)) && stripWidening(value) == value;
  if (isWrapping)
    update = getFolded(update->getOperand(0));
  const BinaryOperator *binary = findBinaryOperator(update);
  Operation *old = nullptr;
  if (binary && !isPointer(value) && !(isWrapping && binary->precedence == Precedence::Shift))
    old = getFolded(isWrapping ? stripWidening(update->getOperand(0)) : update->getOperand(0));
  if (!isa<LoadOp>(old) || isEffect(old) || !isSameExpression(old->getOperand(0), place)) {
    printPlace(target->getOperand(0), Precedence::Unary);
    out += " = ";
    printConverted(value);
    return;
  }
  const Value change = update->getOperand(1);
  const IntegerAttr step = getIntegerConstant(resolve(change));
  if (step && step.getInt() == 1 && binary->precedence == Precedence::Sum && !isWrapping) {
    out += isa<AddOp>(update) ? "++" : "--";
    printPlace(target->getOperand(0), Precedence::Unary);
    return;
  }
  printPlace(target->getOperand(0), Precedence::Unary);
  out += std::string(" ") + binary->symbol + "= ";
  printArithmeticOperand(isWrapping ? change : stripWidening(change), !isWrapping,
                         Precedence::Conditional);
}

} // namespace abies::c
