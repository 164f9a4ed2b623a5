// The part of the llvm dialect that flang's FIR uses: pointers, hints and a few intrinsics.
#pragma once

#include "abies/dialects/EnumAttr.h"

namespace abies::llvm {

extern const Dialect dialect;

struct LLVMPointerType : TypeOf<LLVMPointerType> {
  static const TermDef def;
  static LLVMPointerType get(Context &context, unsigned addressSpace = 0) {
    return make(context, {.integers = {addressSpace}});
  }
  unsigned getAddressSpace() const { return static_cast<unsigned>(integerParams()[0]); }
};

enum class Linkage : uint8_t {
  External,
  AvailableExternally,
  Linkonce,
  LinkonceODR,
  Weak,
  WeakODR,
  Appending,
  Internal,
  Private,
  ExternWeak,
  Common
};
/// The value of a function's `llvm.linkage`.
struct LinkageAttr : EnumAttrOf<LinkageAttr, Linkage> {
  static const TermDef def;
};

/// A field of an attribute that is written `<name = value, ...>`, such as `#llvm.loop_annotation`.
/// Null if the field or the attribute is absent.
Attribute getField(Attribute attribute, std::string_view name);

extern const TypeConstraint pointerType;
extern const AttrConstraint loopAnnotationAttr, accessGroupArrayAttr, tbaaTagArrayAttr,
    fastmathFlagsAttr, tailCallKindAttr, asmDialectAttr;
Attribute getNoFastmathFlags(Context &context);
Attribute getNoTailCall(Context &context);

inline constexpr std::initializer_list<ValueSpec> copyOperands = {
    writes({"dst", pointerType}), reads({"src", pointerType}), {"len", anySignlessInteger}};
inline constexpr std::initializer_list<AttrSpec> memoryAttributes = {
    {"isVolatile", boolAttr},
    {"access_groups", accessGroupArrayAttr, Arity::Optional},
    {"alias_scopes", arrayAttr, Arity::Optional},
    {"noalias_scopes", arrayAttr, Arity::Optional},
    {"tbaa", tbaaTagArrayAttr, Arity::Optional},
    {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
    {"res_attrs", dictionaryArrayAttr, Arity::Optional}};

inline constexpr OpDef memmoveDef = {
    .name = "llvm.intr.memmove",
    .summary = "Copies bytes between places that may overlap.",
    .traits = Trait::DeclaredEffects,
    .operands = copyOperands,
    .attributes = memoryAttributes,
};
using MemmoveOp = Op<memmoveDef>;

inline constexpr OpDef memcpyDef = {
    .name = "llvm.intr.memcpy",
    .summary = "Copies bytes between places that are apart or the same.",
    .traits = Trait::DeclaredEffects,
    .operands = copyOperands,
    .attributes = memoryAttributes,
};
using MemcpyOp = Op<memcpyDef>;

inline constexpr OpDef memsetDef = {
    .name = "llvm.intr.memset",
    .summary = "Fills bytes with one value.",
    .traits = Trait::DeclaredEffects,
    .operands = {writes({"dst", pointerType}),
                 {"val", anySignlessInteger},
                 {"len", anySignlessInteger}},
    .attributes = memoryAttributes,
};
using MemsetOp = Op<memsetDef>;

inline constexpr OpDef stackSaveDef = {
    .name = "llvm.intr.stacksave",
    .summary = "Marks the top of the stack.",
    .results = {{"res", pointerType}},
    .format = "attr-dict `:` qualified(type($res))",
};
using StackSaveOp = Op<stackSaveDef>;

inline constexpr OpDef stackRestoreDef = {
    .name = "llvm.intr.stackrestore",
    .summary = "Releases the stack storage made since a mark.",
    .operands = {{"ptr", pointerType}},
    .format = "$ptr attr-dict `:` qualified(type($ptr))",
};
using StackRestoreOp = Op<stackRestoreDef>;

inline constexpr OpDef lifetimeStartDef = {
    .name = "llvm.intr.lifetime.start",
    .summary = "Marks where the contents of stack storage begin to matter.",
    .operands = {{"ptr", pointerType}},
    .format = "$ptr attr-dict `:` qualified(type($ptr))",
};
using LifetimeStartOp = Op<lifetimeStartDef>;

inline constexpr OpDef lifetimeEndDef = {
    .name = "llvm.intr.lifetime.end",
    .summary = "Marks where the contents of stack storage cease to matter.",
    .operands = {{"ptr", pointerType}},
    .format = "$ptr attr-dict `:` qualified(type($ptr))",
};
using LifetimeEndOp = Op<lifetimeEndDef>;

inline constexpr OpDef trapDef = {
    .name = "llvm.intr.trap",
    .summary = "Ends the program abnormally.",
    .format = "attr-dict",
};
using TrapOp = Op<trapDef>;

inline constexpr OpDef zeroDef = {
    .name = "llvm.mlir.zero",
    .summary = "The null pointer, or the zero of another type.",
    .traits = Trait::Pure,
    .results = {{"res", anyType}},
    .format = "attr-dict `:` type($res)",
};
using ZeroOp = Op<zeroDef>;

/// The bits of `llvm.intr.is.fpclass`.
enum class FloatClass : uint32_t {
  SignalingNaN = 1 << 0,
  QuietNaN = 1 << 1,
  NegativeInfinity = 1 << 2,
  NegativeNormal = 1 << 3,
  NegativeSubnormal = 1 << 4,
  NegativeZero = 1 << 5,
  PositiveZero = 1 << 6,
  PositiveSubnormal = 1 << 7,
  PositiveNormal = 1 << 8,
  PositiveInfinity = 1 << 9,
};

inline constexpr OpDef isFPClassDef = {
    .name = "llvm.intr.is.fpclass",
    .summary = "Whether a float is in any of a set of classes.",
    .traits = Trait::Pure,
    .operands = {{"in", anyFloat}},
    .results = {{"res", i1Type}},
    .attributes = {{"bit", i32Attr}},
};
using IsFPClassOp = Op<isFPClassDef>;

inline constexpr std::initializer_list<ValueSpec> roundingOperands = {{"in", anyFloat}};
inline constexpr std::initializer_list<ValueSpec> roundingResults = {{"res", anyFloat}};
inline constexpr std::initializer_list<AttrSpec> roundingAttributes = {
    {"fastmathFlags", fastmathFlagsAttr, Arity::One, getNoFastmathFlags}};

constexpr OpDef rounding(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure | Trait::SameOperandsAndResultType,
          .operands = roundingOperands,
          .results = roundingResults,
          .attributes = roundingAttributes,
          .format = "`(` operands `)` attr-dict `:` functional-type(operands, results)"};
}

inline constexpr OpDef roundDef =
    rounding("llvm.intr.round", "The nearest whole number, with halves away from zero.");
using RoundOp = Op<roundDef>;
inline constexpr OpDef roundEvenDef =
    rounding("llvm.intr.roundeven", "The nearest whole number, with halves to even.");
using RoundEvenOp = Op<roundEvenDef>;
inline constexpr OpDef fTruncDef =
    rounding("llvm.intr.trunc", "The next whole number toward zero.");
using FTruncOp = Op<fTruncDef>;
inline constexpr OpDef nearbyintDef =
    rounding("llvm.intr.nearbyint", "A whole number by the current rounding mode.");
using NearbyintOp = Op<nearbyintDef>;
inline constexpr OpDef rintDef =
    rounding("llvm.intr.rint", "As `nearbyint`, but it may signal an inexact result.");
using RintOp = Op<rintDef>;

inline constexpr OpDef inlineAsmDef = {
    .name = "llvm.inline_asm",
    .summary = "Runs assembly text.",
    .operands = {{"operands", anyType, Arity::Variadic}},
    .results = {{"res", anyType, Arity::Optional}},
    .attributes = {{"asm_string", stringAttr},
                   {"constraints", stringAttr},
                   {"has_side_effects", unitAttr, Arity::Optional},
                   {"is_align_stack", unitAttr, Arity::Optional},
                   {"tail_call_kind", tailCallKindAttr, Arity::One, getNoTailCall},
                   {"asm_dialect", asmDialectAttr, Arity::Optional},
                   {"operand_attrs", arrayAttr, Arity::Optional}},
    .format = "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? "
              "(`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? "
              "(`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints "
              "operands `:` functional-type(operands, results)",
};
using InlineAsmOp = Op<inlineAsmDef>;

} // namespace abies::llvm
