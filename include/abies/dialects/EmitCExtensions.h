// The part of the EmitC dialect that MLIR does not have: what it takes to write C as a person
// would.
//
// Every place in memory is reached through a pointer value. The printer folds `emitc.dereference`
// into the operation that made the pointer, so that `*&x`, `*(p + i)` and `*&p->m` come out as `x`,
// `p[i]` and `p->m`. The names that start with `abies_` or `ABIES_` are those of "abies.h".
#pragma once

#include "abies/dialects/EmitC.h"

namespace abies::emitc {

/// Marks a module that uses these operations and is printed as C11.
inline constexpr std::string_view kC11Attr = "emitc.c11";
/// On a function: text to put above it. On a parameter: its name.
inline constexpr std::string_view kCommentAttr = "emitc.comment", kNameAttr = "emitc.name";
/// On a function that never returns, and on one that no header should declare.
inline constexpr std::string_view kNoReturnAttr = "emitc.noreturn", kHiddenAttr = "emitc.hidden";
/// On a pointer parameter that is `restrict`; whose object no callee keeps a pointer to; and whose
/// object does not change during the call.
inline constexpr std::string_view kRestrictAttr = "emitc.restrict",
                                  kUnaliasedAttr = "emitc.unaliased",
                                  kConstantAttr = "emitc.constant";
/// On a parameter of type `abies_procedure`: the function type by which it is called.
inline constexpr std::string_view kCallbackAttr = "emitc.callback";

/// A member of a struct. It is an array unless `count` is 0.
struct MemberAttr : AttributeOf<MemberAttr> {
  static const TermDef def;
  static MemberAttr get(std::string_view name, Type type, int64_t count, int64_t alignment) {
    return make(type.getContext(), {.types = {type}, .integers = {count, alignment}, .text = name});
  }

  std::string_view getName() const { return textParam(); }
  Type getType() const { return typeParams()[0]; }
  int64_t getCount() const { return integerParams()[0]; }
  /// 0 for the type's own.
  int64_t getAlignment() const { return integerParams()[1]; }
};

enum class Linkage : uint8_t {
  /// Defined in another file.
  Extern,
  Static,
  Public,
  /// Defined alike in several files, of which the linker keeps one.
  Shared,
  /// Zeros, unless another file initializes it; the largest size wins.
  Common
};

extern const AttrConstraint linkageAttr, memberArrayAttr;

//===-- Places ----------------------------------------------------------------------------------//

inline constexpr OpDef localDef = {
    .name = "emitc.local",
    .summary = "The address of a named variable, or of the first of `count` elements. `unaliased` "
               "promises that no callee keeps that address.",
    .traits = Trait::Allocates,
    .results = {{"address", anyPointer}},
    .attributes = {{"name", stringAttr},
                   {"count", i64Attr, Arity::Optional},
                   {"alignment", i64Attr, Arity::Optional},
                   {"unaliased", unitAttr, Arity::Optional}},
    .format = "$name (`[` $count^ `]`)? attr-dict `:` qualified(type($address))",
    .parents = {"emitc.func"},
};
using LocalOp = Op<localDef>;

inline constexpr OpDef temporaryDef = {
    .name = "emitc.temporary",
    .summary = "`&(T){value}`: the address of a copy, for the one statement that uses it.",
    .traits = Trait::Allocates,
    .operands = {{"value", supportedType}},
    .results = {{"address", anyPointer}},
    .format = "$value attr-dict `:` functional-type(operands, results)",
};
struct TemporaryOp : Op<temporaryDef> {
  bool verify() const;
};

inline constexpr OpDef dataAddressDef = {
    .name = "emitc.data_address",
    .summary = "The address of an `emitc.data`, or of its first element.",
    .traits = Trait::Pure,
    .results = {{"address", anyPointer}},
    .attributes = {{"symbol", flatSymbolRefAttr}, {"array", unitAttr, Arity::Optional}},
    .format = "$symbol attr-dict `:` qualified(type($address))",
};
struct DataAddressOp : Op<dataAddressDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef memberAddressDef = {
    .name = "emitc.member_address",
    .summary = "`&p->member`, or `p->member` if that is an array.",
    .traits = Trait::Pure,
    .operands = {{"base", anyPointer}},
    .results = {{"address", anyPointer}},
    .attributes = {{"member", stringAttr}, {"array", unitAttr, Arity::Optional}},
    .format = "$base `,` $member attr-dict `:` functional-type(operands, results)",
};
using MemberAddressOp = Op<memberAddressDef>;

//===-- Values ----------------------------------------------------------------------------------//

inline constexpr OpDef letDef = {
    .name = "emitc.let",
    .summary = "Its operand, under a name where that reads better than repeating it.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {{"value", supportedType}},
    .results = {{"result", supportedType}},
    .attributes = {{"name", stringAttr}},
    .format = "$name `=` $value attr-dict `:` type($value)",
};
using LetOp = Op<letDef>;

inline constexpr OpDef memberValueDef = {
    .name = "emitc.member_value",
    .summary = "`value.member`, or `value.member[index]`.",
    .traits = Trait::Pure,
    .operands = {{"value", supportedType}},
    .results = {{"result", supportedType}},
    .attributes = {{"member", stringAttr}, {"index", i64Attr, Arity::Optional}},
    .format =
        "$value `,` $member (`[` $index^ `]`)? attr-dict `:` functional-type(operands, results)",
};
using MemberValueOp = Op<memberValueDef>;

inline constexpr OpDef stringDef = {
    .name = "emitc.string",
    .summary = "A string literal: a pointer to its bytes, or the initializer of an array.",
    .traits = Trait::Pure,
    .results = {{"result", supportedType}},
    .attributes = {{"bytes", stringAttr}},
    .format = "$bytes attr-dict `:` type($result)",
};
using StringOp = Op<stringDef>;

inline constexpr OpDef aggregateDef = {
    .name = "emitc.aggregate",
    .summary = "A compound literal or a braced initializer; what it leaves out is zero. `member` "
               "picks one of a union. `runs` has a first index and a count for each element of an "
               "array.",
    .traits = Trait::Pure,
    .operands = {{"elements", supportedType, Arity::Variadic}},
    .results = {{"result", supportedType}},
    .attributes = {{"member", stringAttr, Arity::Optional},
                   {"runs", denseI64ArrayAttr, Arity::Optional}},
    .format = "`(` $elements `)` attr-dict `:` functional-type(operands, results)",
};
struct AggregateOp : Op<aggregateDef> {
  bool verify() const;
};

inline constexpr OpDef elementsDef = {
    .name = "emitc.elements",
    .summary = "The initializer of an array of numbers.",
    .traits = Trait::Pure,
    .results = {{"result", supportedType}},
    .attributes = {{"values", anyAttr}},
    .format = "`(` $values `)` attr-dict `:` type($result)",
    .parents = {"emitc.data"},
};
struct ElementsOp : Op<elementsDef> {
  bool verify() const;
};

inline constexpr OpDef computeDef = {
    .name = "emitc.compute",
    .summary = "A call of a library function that writes nothing, and reads only through its "
               "pointer arguments.",
    .traits = Trait::ReadsOnly,
    .operands = {{"arguments", supportedType, Arity::Variadic}},
    .results = {{"result", supportedType}},
    .attributes = {{"callee", stringAttr}},
    .format = "$callee `(` $arguments `)` attr-dict `:` functional-type(operands, results)",
};
using ComputeOp = Op<computeDef>;

inline constexpr OpDef functionAddressDef = {
    .name = "emitc.function_address",
    .summary = "The address of a function, as an `abies_procedure`.",
    .traits = Trait::Pure,
    .results = {{"address", supportedType}},
    .attributes = {{"symbol", flatSymbolRefAttr}},
    .format = "$symbol attr-dict `:` type($address)",
};
struct FunctionAddressOp : Op<functionAddressDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef callIndirectDef = {
    .name = "emitc.call_indirect",
    .summary = "Calls an `abies_procedure` as a function of the arguments' and the result's types.",
    .operands = {{"callee", supportedType}, {"arguments", supportedType, Arity::Variadic}},
    .results = {{"result", supportedType, Arity::Optional}},
    .format = "$callee `(` $arguments `)` attr-dict `:` functional-type(operands, results)",
};
using CallIndirectOp = Op<callIndirectDef>;

//===-- Statements ------------------------------------------------------------------------------//

inline constexpr OpDef loopDef = {
    .name = "emitc.loop",
    .summary = "`for (; condition; step) body`. `independent` promises that no iteration touches "
               "memory that another writes.",
    .traits = Trait::RecursiveEffects | Trait::NoTerminator | Trait::NoRegionArguments,
    .attributes = {{"independent", unitAttr, Arity::Optional}},
    .regions = {{"condition", 1, 1}, {"body", 1, 1}, {"step", 1, 1}},
    .format = "$condition `body` $body `step` $step attr-dict",
    .defaultDialect = "emitc",
};
struct LoopOp : Op<loopDef> {
  bool verifyRegions() const;
};

inline constexpr OpDef conditionDef = {
    .name = "emitc.condition",
    .summary = "Ends the test of a loop, which goes on while it is true.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"value", i1Type}},
    .format = "$value attr-dict",
    .parents = {"emitc.loop"},
};
using ConditionOp = Op<conditionDef>;

inline constexpr OpDef unreachableDef = {
    .name = "emitc.unreachable",
    .summary = "Ends a block whose end is never reached.",
    .traits = Trait::Terminator,
    .format = "attr-dict",
    .parents = {"emitc.func"},
};
using UnreachableOp = Op<unreachableDef>;

inline constexpr OpDef pragmaDef = {
    .name = "emitc.pragma",
    .summary = "A `#pragma`, which applies to its region, to the fixed `statement`, or to nothing. "
               "Each `{}` in the two texts stands for the next operand. It may touch any memory.",
    .traits = Trait::NoTerminator | Trait::NoRegionArguments,
    .operands = {{"values", anyType, Arity::Variadic}},
    .attributes = {{"text", stringAttr}, {"statement", stringAttr, Arity::Optional}},
    .regions = {{"body", 0, 1}},
    .format = "$text (`(` $values^ `:` type($values) `)`)? attr-dict-with-keyword ($body^)?",
    .defaultDialect = "emitc",
};
struct PragmaOp : Op<pragmaDef> {
  bool verify() const;
};

inline constexpr OpDef commentDef = {
    .name = "emitc.comment",
    .summary = "A comment. Its text can never end it.",
    .attributes = {{"text", stringAttr}},
    .format = "$text attr-dict",
};
using CommentOp = Op<commentDef>;

//===-- Declarations ----------------------------------------------------------------------------//

inline constexpr OpDef structDef = {
    .name = "emitc.struct",
    .summary = "Defines `struct tag` and asserts its size. Pointers in it take eight bytes.",
    .attributes = {{"tag", stringAttr},
                   {"members", memberArrayAttr},
                   {"size", i64Attr, Arity::Optional},
                   {"packed", unitAttr, Arity::Optional}},
    .format = "$tag $members attr-dict",
    .parents = {"builtin.module"},
};
using StructOp = Op<structDef>;

inline constexpr OpDef dataDef = {
    .name = "emitc.data",
    .summary = "A variable at file scope, or an array of `count` elements.",
    .traits = Trait::Symbol | Trait::IsolatedFromAbove | Trait::NoRegionArguments,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"linkage", linkageAttr},
                   {"type", typeAttr},
                   {"count", i64Attr, Arity::Optional},
                   {"alignment", i64Attr, Arity::Optional},
                   {"constant", unitAttr, Arity::Optional}},
    .regions = {{"initializer", 0, 1}},
    .format = "$linkage $sym_name `:` $type (`[` $count^ `]`)? attr-dict-with-keyword "
              "($initializer^)?",
    .implicitTerminator = "emitc.initializer",
    .defaultDialect = "emitc",
};
struct DataOp : Op<dataDef> {
  Linkage getLinkage() const { return static_cast<Linkage>(attr<IntegerAttr>("linkage").getInt()); }
  bool verifyRegions() const;
};

inline constexpr OpDef initializerDef = {
    .name = "emitc.initializer",
    .summary = "Gives an `emitc.data` its value.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"value", supportedType}},
    .format = "$value attr-dict `:` type($value)",
    .parents = {"emitc.data"},
};
using InitializerOp = Op<initializerDef>;

inline constexpr OpDef closurePoolDef = {
    .name = "emitc.closure_pool",
    .summary = "An `abies_closure_pool`: `size` functions, each of which calls `target` with its "
               "own saved pointer inserted as argument `position`.",
    .traits = Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"target", flatSymbolRefAttr},
                   {"position", i64Attr},
                   {"size", i64Attr}},
    .format = "$sym_name `for` $target attr-dict",
};
struct ClosurePoolOp : Op<closurePoolDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef requireDef = {
    .name = "emitc.require",
    .summary = "Stops compilation with a message, or only warns, unless a macro is true.",
    .attributes = {{"macro", stringAttr},
                   {"message", stringAttr},
                   {"warns", unitAttr, Arity::Optional}},
    .format = "$macro `,` $message attr-dict",
    .parents = {"builtin.module"},
};
using RequireOp = Op<requireDef>;

/// Whether it is one of the operations in this file.
bool isExtension(Operation *op);

} // namespace abies::emitc
