// The operations of the EmitC dialect, each of which stands for a piece of C or C++.
//
// C++ can overload the operators of an opaque type, so operators are not marked pure: see
// hasSideEffects.
#pragma once

#include "abies/dialects/EmitCTypes.h"

namespace abies::emitc {

extern const Dialect dialect;

/// Whether `op` may stand inside an emitc.expression.
bool isExpressionPart(Operation *op);
/// Whether it matters when, or how often, an expression or a part of one is evaluated.
bool hasSideEffects(Operation *op);

namespace detail {

using Values = std::initializer_list<ValueSpec>;
inline constexpr Values oneOperand = {{"operand", supportedType}};
inline constexpr Values twoOperands = {{"lhs", supportedType}, {"rhs", supportedType}};
inline constexpr Values arithmeticOperands = {{"lhs", arithmeticType}, {"rhs", arithmeticType}};
inline constexpr Values integerOperands = {{"lhs", integerLikeType}, {"rhs", integerLikeType}};
inline constexpr Values anyResult = {{"result", supportedType}};
inline constexpr Values arithmeticResult = {{"result", arithmeticType}};
inline constexpr Values integerResult = {{"result", integerLikeType}};
inline constexpr Values boolResult = {{"result", i1Type}};

constexpr OpDef binary(std::string_view name, std::string_view summary,
                       Values operands = twoOperands, Values results = anyResult) {
  return {.name = name,
          .summary = summary,
          .operands = operands,
          .results = results,
          .format = "operands attr-dict `:` functional-type(operands, results)"};
}

constexpr OpDef unary(std::string_view name, std::string_view summary) {
  return binary(name, summary, oneOperand);
}

constexpr OpDef logical(std::string_view name, std::string_view summary, Values operands) {
  return {.name = name,
          .summary = summary,
          .operands = operands,
          .results = boolResult,
          .format = "operands attr-dict `:` type(operands)"};
}

} // namespace detail

// Operators.

inline constexpr OpDef addDef =
    detail::binary("emitc.add", "`a + b`, for numbers or a pointer and an integer.");
struct AddOp : Op<addDef> {
  bool verify() const;
};

inline constexpr OpDef subDef = detail::binary("emitc.sub", "`a - b`, for numbers or pointers.");
struct SubOp : Op<subDef> {
  bool verify() const;
};

inline constexpr OpDef mulDef =
    detail::binary("emitc.mul", "`a * b`.", detail::arithmeticOperands, detail::arithmeticResult);
using MulOp = Op<mulDef>;

inline constexpr OpDef divDef =
    detail::binary("emitc.div", "`a / b`.", detail::arithmeticOperands, detail::arithmeticResult);
using DivOp = Op<divDef>;

inline constexpr OpDef remDef =
    detail::binary("emitc.rem", "`a % b`.", detail::integerOperands, detail::integerResult);
using RemOp = Op<remDef>;

inline constexpr OpDef bitwiseAndDef = detail::binary("emitc.bitwise_and", "`a & b`.");
using BitwiseAndOp = Op<bitwiseAndDef>;

inline constexpr OpDef bitwiseOrDef = detail::binary("emitc.bitwise_or", "`a | b`.");
using BitwiseOrOp = Op<bitwiseOrDef>;

inline constexpr OpDef bitwiseXorDef = detail::binary("emitc.bitwise_xor", "`a ^ b`.");
using BitwiseXorOp = Op<bitwiseXorDef>;

inline constexpr OpDef bitwiseLeftShiftDef =
    detail::binary("emitc.bitwise_left_shift", "`a << b`.");
using BitwiseLeftShiftOp = Op<bitwiseLeftShiftDef>;

inline constexpr OpDef bitwiseRightShiftDef =
    detail::binary("emitc.bitwise_right_shift", "`a >> b`.");
using BitwiseRightShiftOp = Op<bitwiseRightShiftDef>;

inline constexpr OpDef bitwiseNotDef = detail::unary("emitc.bitwise_not", "`~a`.");
using BitwiseNotOp = Op<bitwiseNotDef>;

inline constexpr OpDef unaryMinusDef = detail::unary("emitc.unary_minus", "`-a`.");
using UnaryMinusOp = Op<unaryMinusDef>;

inline constexpr OpDef unaryPlusDef = detail::unary("emitc.unary_plus", "`+a`.");
using UnaryPlusOp = Op<unaryPlusDef>;

inline constexpr OpDef logicalAndDef =
    detail::logical("emitc.logical_and", "`a && b`.", detail::twoOperands);
using LogicalAndOp = Op<logicalAndDef>;

inline constexpr OpDef logicalOrDef =
    detail::logical("emitc.logical_or", "`a || b`.", detail::twoOperands);
using LogicalOrOp = Op<logicalOrDef>;

inline constexpr OpDef logicalNotDef =
    detail::logical("emitc.logical_not", "`!a`.", detail::oneOperand);
using LogicalNotOp = Op<logicalNotDef>;

inline constexpr OpDef cmpDef = {
    .name = "emitc.cmp",
    .summary = "Compares two values.",
    .operands = {{"lhs", supportedType}, {"rhs", supportedType}},
    .results = {{"result", supportedType}},
    .attributes = {{"predicate", cmpPredicateAttr}},
    .format = "$predicate `,` operands attr-dict `:` functional-type(operands, results)",
};
struct CmpOp : Op<cmpDef> {
  CmpPredicate getPredicate() const {
    return static_cast<CmpPredicate>(attr<IntegerAttr>("predicate").getInt());
  }
};

inline constexpr OpDef conditionalDef = {
    .name = "emitc.conditional",
    .summary = "`c ? a : b`.",
    .operands = {{"condition", i1Type},
                 {"true_value", supportedType, Arity::One, "result", nullptr,
                  "all of {true_value, false_value, result} have same type"},
                 {"false_value", supportedType, Arity::One, "result", nullptr,
                  "all of {true_value, false_value, result} have same type"}},
    .results = {{"result", supportedType}},
    .format = "operands attr-dict `:` type($result)",
};
using ConditionalOp = Op<conditionalDef>;

inline constexpr OpDef castDef = {
    .name = "emitc.cast",
    .summary = "`(T) a`.",
    .operands = {{"source", supportedType}},
    .results = {{"dest", supportedType}},
    .format = "$source attr-dict `:` type($source) `to` type($dest)",
};
struct CastOp : Op<castDef> {
  bool verify() const;
};

inline constexpr OpDef applyDef = {
    .name = "emitc.apply",
    .summary = "`&a` or `*a`; the older form of address_of and dereference.",
    .operands = {{"operand", supportedOrLValueType}},
    .results = {{"result", supportedType}},
    .attributes = {{"applicableOperator", stringAttr}},
    .format =
        "$applicableOperator `(` $operand `)` attr-dict `:` functional-type($operand, results)",
};
struct ApplyOp : Op<applyDef> {
  std::string_view getOperator() const { return attr<StringAttr>("applicableOperator").getValue(); }
  bool verify() const;
};

inline constexpr OpDef expressionDef = {
    .name = "emitc.expression",
    .summary = "Operators that are emitted together as one C expression.",
    .traits = Trait::IsolatedFromAbove,
    .operands = {{"defs", supportedOrLValueType, Arity::Variadic}},
    .results = {{"result", supportedType}},
    .attributes = {{"do_not_inline", unitAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .defaultDialect = "emitc",
};
struct ExpressionOp : Op<expressionDef> {
  Block *getBody() const { return op->getRegion().front(); }
  /// The operation whose result is yielded.
  Operation *getRootOp() const { return getBody()->back()->getOperand(0).getDefiningOp(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
  bool verifyRegions() const;
};

// Values and places.

inline constexpr OpDef constantDef = {
    .name = "emitc.constant",
    .summary = "A constant of any type.",
    .traits = Trait::ConstantLike,
    .results = {{"result", supportedType}},
    .attributes = {{"value", opaqueOrTypedAttr}},
};
struct ConstantOp : Op<constantDef> {
  bool verify() const;
};

inline constexpr OpDef literalDef = {
    .name = "emitc.literal",
    .summary = "Text that is emitted in place of each use.",
    .traits = Trait::Pure,
    .results = {{"result", supportedType}},
    .attributes = {{"value", stringAttr}},
    .format = "$value attr-dict `:` type($result)",
};
struct LiteralOp : Op<literalDef> {
  std::string_view getValue() const { return attr<StringAttr>("value").getValue(); }
  bool verify() const;
};

inline constexpr OpDef variableDef = {
    .name = "emitc.variable",
    .summary = "A local variable, uninitialized if its value is an empty opaque attribute.",
    .traits = Trait::Allocates,
    .results = {{"result", arrayOrLValueType}},
    .attributes = {{"value", opaqueOrTypedAttr}},
};
struct VariableOp : Op<variableDef> {
  bool verify() const;
};

inline constexpr OpDef loadDef = {
    .name = "emitc.load",
    .summary = "Reads the value of an lvalue.",
    .traits = Trait::ReadsOnly,
    .operands = {{"operand", anyLValue}},
    .results = {{"result", anyType, Arity::One, "operand", getValueTypeOf,
                 "result type matches value type of 'operand'"}},
    .format = "$operand attr-dict `:` type($operand)",
};
using LoadOp = Op<loadDef>;

inline constexpr OpDef assignDef = {
    .name = "emitc.assign",
    .summary = "Writes a value to an lvalue.",
    .operands = {{"var", anyLValue}, {"value", supportedType}},
    .format = "$value `:` type($value) `to` $var `:` type($var) attr-dict",
};
struct AssignOp : Op<assignDef> {
  bool verify() const;
};

inline constexpr OpDef addressOfDef = {
    .name = "emitc.address_of",
    .summary = "`&a`.",
    .operands = {{"reference", anyLValue}},
    .results = {{"result", anyPointer, Arity::One, "reference", getPointerToLValue,
                 "input and result reference the same type"}},
    .format = "$reference `:` qualified(type($reference)) attr-dict",
};
using AddressOfOp = Op<addressOfDef>;

inline constexpr OpDef dereferenceDef = {
    .name = "emitc.dereference",
    .summary = "`*a`, as an lvalue.",
    .operands = {{"pointer", anyPointer}},
    .results = {{"result", anyLValue, Arity::One, "pointer", getLValueOfPointee,
                 "input and result reference the same type"}},
    .format = "$pointer `:` qualified(type($pointer)) attr-dict",
};
using DereferenceOp = Op<dereferenceDef>;

inline constexpr OpDef subscriptDef = {
    .name = "emitc.subscript",
    .summary = "`a[i]`, with one index for each dimension.",
    .operands = {{"value", subscriptableType}, {"indices", supportedType, Arity::Variadic}},
    .results = {{"result", anyLValue}},
    .format = "$value `[` $indices `]` attr-dict `:` functional-type(operands, results)",
};
struct SubscriptOp : Op<subscriptDef> {
  bool verify() const;
};

inline constexpr OpDef memberDef = {
    .name = "emitc.member",
    .summary = "`a.name`.",
    .operands = {{"operand", recordLValueType}},
    .results = {{"result", arrayOrLValueType}},
    .attributes = {{"member", stringAttr}},
};
struct MemberOp : Op<memberDef> {
  std::string_view getMember() const { return attr<StringAttr>("member").getValue(); }
};

inline constexpr OpDef memberOfPtrDef = {
    .name = "emitc.member_of_ptr",
    .summary = "`a->name`.",
    .operands = {{"operand", recordPointerLValueType}},
    .results = {{"result", arrayOrLValueType}},
    .attributes = {{"member", stringAttr}},
};
struct MemberOfPtrOp : Op<memberOfPtrDef> {
  std::string_view getMember() const { return attr<StringAttr>("member").getValue(); }
};

inline constexpr OpDef getGlobalDef = {
    .name = "emitc.get_global",
    .summary = "Refers to a global variable.",
    .traits = Trait::Pure,
    .results = {{"result", arrayOrLValueType}},
    .attributes = {{"name", flatSymbolRefAttr}},
    .format = "$name `:` type($result) attr-dict",
};
struct GetGlobalOp : Op<getGlobalDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef getFieldDef = {
    .name = "emitc.get_field",
    .summary = "Refers to a field of the enclosing class.",
    .traits = Trait::Pure,
    .results = {{"result", supportedType}},
    .attributes = {{"field_name", flatSymbolRefAttr}},
    .format = "$field_name `:` type($result) attr-dict",
};
struct GetFieldOp : Op<getFieldDef> {
  bool verify() const;
  bool verifySymbolUses(SymbolTables &symbols) const;
};

// Calls and control flow.

inline constexpr OpDef callDef = {
    .name = "emitc.call",
    .summary = "Calls an emitc.func.",
    .operands = {{"operands", supportedType, Arity::Variadic}},
    .results = {{"results", supportedType, Arity::Variadic}},
    .attributes = {{"callee", flatSymbolRefAttr},
                   {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional}},
    .format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
};
struct CallOp : Op<callDef> {
  StringAttr getCallee() const { return attr<SymbolRefAttr>("callee").getRoot(); }
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef callOpaqueDef = {
    .name = "emitc.call_opaque",
    .summary = "Calls a function or macro that is known only by its name.",
    .operands = {{"operands", supportedType, Arity::Variadic}},
    .results = {{"results", supportedType, Arity::Variadic}},
    .attributes = {{"callee", stringAttr},
                   {"args", arrayAttr, Arity::Optional},
                   {"template_args", arrayAttr, Arity::Optional}},
    .format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
};
struct CallOpaqueOp : Op<callOpaqueDef> {
  std::string_view getCallee() const { return attr<StringAttr>("callee").getValue(); }
  bool verify() const;
};

inline constexpr OpDef returnDef = {
    .name = "emitc.return",
    .summary = "Leaves a function.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"operand", supportedType, Arity::Optional}},
    .format = "attr-dict ($operand^ `:` type($operand))?",
    .parents = {"emitc.func"},
};
struct ReturnOp : Op<returnDef> {
  bool verify() const;
};

inline constexpr OpDef yieldDef = {
    .name = "emitc.yield",
    .summary = "Ends the region of a statement, or gives the value of an expression.",
    .traits = Trait::Pure | Trait::Terminator,
    .operands = {{"result", supportedType, Arity::Optional}},
    .format = "attr-dict ($result^ `:` type($result))?",
    .parents = {"emitc.do", "emitc.expression", "emitc.for", "emitc.if", "emitc.switch"},
};
struct YieldOp : Op<yieldDef> {
  bool verify() const;
};

inline constexpr OpDef forDef = {
    .name = "emitc.for",
    .summary = "A loop that counts up to a bound, which it does not reach.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"lowerBound", integerLikeType},
                 {"upperBound", integerLikeType, Arity::One, "lowerBound", nullptr,
                  "all of {lowerBound, upperBound, step} have same type"},
                 {"step", integerLikeType, Arity::One, "lowerBound", nullptr,
                  "all of {lowerBound, upperBound, step} have same type"}},
    .regions = {{"region", 1, 1}},
    .implicitTerminator = "emitc.yield",
    .defaultDialect = "emitc",
};
struct ForOp : Op<forDef> {
  Block *getBody() const { return op->getRegion().front(); }
  Value getInductionVar() const { return getBody()->getArgument(0); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef doDef = {
    .name = "emitc.do",
    .summary = "A loop that tests its condition after each pass.",
    .traits = Trait::RecursiveEffects | Trait::NoTerminator,
    .regions = {{"bodyRegion", 1, 1}, {"conditionRegion", 1, 1}},
    .defaultDialect = "emitc",
};
struct DoOp : Op<doDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef ifDef = {
    .name = "emitc.if",
    .summary = "Runs one of two regions; the second may be empty.",
    .traits = Trait::RecursiveEffects | Trait::NoRegionArguments,
    .operands = {{"condition", i1Type}},
    .regions = {{"thenRegion", 1, 1}, {"elseRegion", 0, 1}},
    .implicitTerminator = "emitc.yield",
    .defaultDialect = "emitc",
};
struct IfOp : Op<ifDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef switchDef = {
    .name = "emitc.switch",
    .summary = "Runs the region whose case equals an integer, or else the default.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"arg", integerLikeType}},
    .attributes = {{"cases", denseI64ArrayAttr}},
    .regions = {{"defaultRegion", 1, 1}, {"caseRegions", 1, 1, Arity::Variadic}},
    .defaultDialect = "emitc",
};
struct SwitchOp : Op<switchDef> {
  List<int64_t> getCases() const { return attr<DenseArrayAttr>("cases").getValues(); }
  Region &getCaseRegion(size_t index) const { return op->getRegion(index + 1); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

// Declarations.

inline constexpr OpDef funcDef = {
    .name = "emitc.func",
    .summary = "A function, or its prototype if it has no body.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"function_type", functionTypeAttr},
                   {"specifiers", stringArrayAttr, Arity::Optional},
                   {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional}},
    .regions = {{"body"}},
    .defaultDialect = "emitc",
};
struct FuncOp : Op<funcDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  FunctionType getFunctionType() const {
    return cast<FunctionType>(attr<TypeAttr>("function_type").getValue());
  }
  Region &getBody() const { return op->getRegion(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef declareFuncDef = {
    .name = "emitc.declare_func",
    .summary = "The prototype of an emitc.func that is defined elsewhere in the file.",
    .attributes = {{"sym_name", flatSymbolRefAttr}},
    .format = "$sym_name attr-dict",
};
struct DeclareFuncOp : Op<declareFuncDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef globalDef = {
    .name = "emitc.global",
    .summary = "A variable at file scope.",
    .traits = Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"initial_value", opaqueOrTypedAttr, Arity::Optional},
                   {"extern_specifier", unitAttr, Arity::Optional},
                   {"static_specifier", unitAttr, Arity::Optional},
                   {"const_specifier", unitAttr, Arity::Optional}},
};
struct GlobalOp : Op<globalDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  Type getType() const { return attr<TypeAttr>("type").getValue(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef classDef = {
    .name = "emitc.class",
    .summary = "A class, struct or union, with its fields and methods.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol | Trait::SymbolTable | Trait::NoTerminator |
              Trait::GraphRegions,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"final_specifier", unitAttr, Arity::Optional},
                   {"class_type", classTypeAttr, Arity::Optional}},
    .regions = {{"body", 1, 1}},
};
struct ClassOp : Op<classDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  ClassType getClassType() const {
    const auto type = attr<IntegerAttr>("class_type");
    return type ? static_cast<ClassType>(type.getInt()) : ClassType::Class;
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef fieldDef = {
    .name = "emitc.field",
    .summary = "A data member of a class.",
    .traits = Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"initial_value", opaqueOrTypedAttr, Arity::Optional}},
};
struct FieldOp : Op<fieldDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  Type getType() const { return attr<TypeAttr>("type").getValue(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef fileDef = {
    .name = "emitc.file",
    .summary = "Operations that are emitted only when their file is asked for.",
    .traits = Trait::IsolatedFromAbove | Trait::SymbolTable | Trait::NoTerminator |
              Trait::GraphRegions | Trait::NoRegionArguments,
    .attributes = {{"id", stringAttr}},
    .regions = {{"bodyRegion", 1, 1}},
    .format = "$id attr-dict-with-keyword $bodyRegion",
    .defaultDialect = "emitc",
};
using FileOp = Op<fileDef>;

inline constexpr OpDef includeDef = {
    .name = "emitc.include",
    .summary = "An `#include` directive.",
    .attributes = {{"include", stringAttr}, {"is_standard_include", unitAttr, Arity::Optional}},
};
struct IncludeOp : Op<includeDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef verbatimDef = {
    .name = "emitc.verbatim",
    .summary = "A line of text, in which each `{}` stands for an operand and `{{` for a brace.",
    .operands = {{"fmtArgs", supportedOrLValueType, Arity::Variadic}},
    .attributes = {{"value", stringAttr}},
    .format = "$value (`args` $fmtArgs^ `:` type($fmtArgs))? attr-dict",
};
struct VerbatimOp : Op<verbatimDef> {
  /// The text before, between and after the operands. False if a brace is not escaped.
  bool splitText(std::vector<std::string> &pieces) const;
  bool verify() const;
};

} // namespace abies::emitc
