// Writes trees of EmitC values as C expressions, with the parentheses and casts that meaning and
// clarity need and no others.
#pragma once

#include "target/c/Placement.h"

namespace abies::c {

/// Tightest first.
enum class Precedence : uint8_t {
  Postfix,
  Unary,
  Product,
  Sum,
  Shift,
  Comparison,
  Bitwise,
  And,
  Or,
  Conditional
};

class Abbreviations;

class ExpressionPrinter {
public:
  /// For an initializer, in which every value is folded into its use.
  explicit ExpressionPrinter(std::string &out) : out(out) {}
  /// `names` is indexed by value number.
  ExpressionPrinter(std::string &out, const Placement &placement,
                    const std::vector<std::string> &names)
      : out(out), placement(&placement), names(&names) {}

  /// Writes a value as an operand that binds at least as tightly as `loosest`.
  void print(Value value, Precedence loosest = Precedence::Conditional);
  /// Writes what computes a value, even if it has a name.
  void printDefinition(Operation *op);
  /// For where C converts to the value's type anyway: an argument or the right side of `=`.
  void printConverted(Value value);
  void printConvertedDefinition(Operation *op);
  /// As printConverted, but an aggregate is only its braces.
  void printInitializer(Value value);
  void printInitializerDefinition(Operation *op);
  /// For where only zero or non-zero matters.
  void printCondition(Value value, bool negated, Precedence loosest = Precedence::Conditional);
  /// Writes a text with a value or a place for each `{}`. Those are taken off the front of
  /// `values`.
  void printFormat(std::string_view format, ValueRange &values);
  /// `x = y`, `x += y` or `++x`.
  void printAssignment(emitc::AssignOp assign);
  /// `x = condition ? y : z`, for two assignments to one place.
  void printChoice(Value condition, bool negated, emitc::AssignOp first, emitc::AssignOp second);

  /// The operation that is written for a value, or null if it is written as a name.
  Operation *getFolded(Value value) const;
  bool isSameExpression(Value left, Value right) const;
  /// The first operation met that has no C spelling, or null.
  Operation *getUnprintable() const { return unprintable; }

  /// The name of a variable that holds the callee of an `emitc.call_indirect` with its right type.
  HashMap<Operation *, std::string> typedCallees;
  /// May be null.
  const Abbreviations *abbreviations = nullptr;

private:
  /// The value that is really written for `value`: it looks through folded `emitc.let`s.
  Value resolve(Value value) const;
  Precedence getPrecedence(Operation *op) const;
  bool isImplicit(emitc::CastOp cast) const;
  Value stripWidening(Value value) const;
  bool hasOwnType(Value value) const;

  void printConstant(emitc::ConstantOp constant);
  void printBinary(Operation *op, std::string_view symbol, Precedence precedence);
  void printArithmeticOperand(Value value, bool mayConvert, Precedence loosest);
  void printComparison(emitc::CmpOp comparison, bool negated);
  void printLogical(Operation *op);
  void printCast(Type type);
  void printCastOperand(Value value);
  void printConvertedOperand(emitc::CastOp outer);
  Value findArrowOperand(Value value) const;
  void printPlace(Value pointer, Precedence loosest);
  void printPlaceOf(Operation *pointer);
  void printAddress(Operation *op);
  bool namesPlace(Operation *pointer) const;
  bool printCharacterComparison(emitc::CmpOp comparison, std::string_view symbol);
  void printCall(Operation *op);
  void printCallee(Operation *op);
  bool printPair(Value first, Value second);
  void printMacroArgument(Value value);
  void printBraces(Operation *op);
  void printRun(int64_t count, FunctionRef<void()> printElement);
  void printElements(emitc::ElementsOp elements);
  void printCharacters(std::string_view bytes);

  std::string &out;
  const Placement *placement = nullptr;
  const std::vector<std::string> *names = nullptr;
  Operation *unprintable = nullptr;
};

} // namespace abies::c
