// The state that the parts of the C++ emitter share.
#pragma once

#include "abies/dialects/EmitC.h"
#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "target/cpp/EmitCpp.h"

namespace abies::cpp {

/// How tightly a piece of text binds, loosest first.
enum class Precedence : uint8_t {
  Unknown,
  Conditional,
  LogicalOr,
  LogicalAnd,
  BitwiseOr,
  BitwiseXor,
  BitwiseAnd,
  Equality,
  Relational,
  ThreeWay,
  Shift,
  Additive,
  Multiplicative,
  Prefix,
  Postfix
};

/// Guesses the precedence of text that the user wrote: Postfix, Prefix or Unknown.
Precedence findPrecedence(std::string_view text);

/// Whether the result is spelled out at each use, with no statement of its own.
bool isDeferred(Operation *op);
/// Whether `op` is an expression that is emitted where its result is used.
bool isInlined(Operation *op);

class Emitter {
public:
  Emitter(const CppOptions &options, std::string &out) : options(options), out(out) {}

  /// Emits an operation on lines of its own.
  bool emitLine(Operation *op);

private:
  /// What a use of a value is emitted as.
  struct Spelling {
    std::string text;
    Precedence precedence = Precedence::Postfix;
  };

  // Emitter.cpp
  void write(std::string_view text);
  template <typename... Texts> void write(std::string_view first, const Texts &...rest) {
    write(first);
    (write(rest), ...);
  }
  bool emitOperation(Operation *op);
  bool emitBlock(Block *block);
  /// `{`, the statements, and `}` with no line break after it.
  bool emitBraced(Region &region, std::string_view lastLine = {});
  template <typename Items, typename Emit> bool emitList(const Items &items, Emit emitItem) {
    std::string_view separator;
    for (const auto item : items) {
      write(std::exchange(separator, ", "));
      if (!emitItem(item))
        return false;
    }
    return true;
  }
  std::string makeName(char prefix = 'v') { return prefix + std::to_string(++numNames); }
  /// Names the value if it has no spelling yet.
  Spelling getSpelling(Value value);
  Diagnostic emitError() const { return current->emitError(); }

  // Terms.cpp
  bool emitType(Type type);
  bool emitTensorType(Type type);
  bool emitTupleType(List<Type> types);
  bool emitDeclarator(Type type, std::string_view name);
  bool emitAttribute(Attribute attribute);
  bool emitElements(Attribute attribute);

  // Expressions.cpp
  /// Puts the operand in parentheses if it would otherwise come apart under `context`.
  bool emitOperand(Value value, Precedence context = Precedence::Unknown);
  bool emitOperands(ValueRange values);
  bool emitComputation(Operation *op);
  bool emitPrefixed(std::string_view symbol, Value operand);
  bool emitCall(std::string_view callee, ValueRange arguments);
  bool emitOpaqueCall(emitc::CallOpaqueOp call);
  Spelling spellDeferred(Operation *op);
  void parenthesizeFrom(size_t start);

  // Statements.cpp
  bool emitResultPrefix(Operation *op);
  bool emitDefinition(Operation *op, Attribute value);
  bool emitArrayCopy(Value array, Attribute value);
  bool emitReturn(Operation *op);
  bool emitVerbatim(emitc::VerbatimOp verbatim);
  bool emitFor(emitc::ForOp loop);
  bool emitDo(emitc::DoOp loop);
  bool emitIf(emitc::IfOp branch);
  bool emitSwitch(emitc::SwitchOp branch);
  bool emitJump(Operation *branch, size_t successor);
  bool emitConditionalJump(Operation *branch);

  // Declarations.cpp
  bool emitSignature(Operation *function);
  bool emitFunction(Operation *function);
  bool emitPrototype(emitc::DeclareFuncOp declaration);
  bool declare(Value value);
  bool declareVariables(Region &body);
  bool emitVariable(Operation *op);
  bool emitClass(emitc::ClassOp record);

  const CppOptions &options;
  std::string &out;
  /// The operation at which errors are reported.
  Operation *current = nullptr;
  SymbolTables symbols;
  HashMap<Value, Spelling> spellings;
  unsigned numNames = 0, indentation = 0, loopDepth = 0;
  /// Whether the results in the current function have been declared at its top.
  bool declaredAtTop = false;
};

} // namespace abies::cpp
