// How operations and dialects are declared.
//
// An operation is declared once, as constant data. The parser, the printer, the verifier, the typed
// accessors and the reference page all work from that declaration:
//
//   inline constexpr OpDef storeDef = {
//       .name = "toy.store",
//       .summary = "Writes a value to an address.",
//       .operands = {{"value", anyType}, {"address", anyPointer}},
//       .format = "$value `to` $address attr-dict `:` type($value) `,` type($address)",
//   };
//   using StoreOp = Op<storeDef>;
#pragma once

#include "abies/ir/Diagnostics.h"

#include <atomic>

namespace abies {

class Builder;
class Operation;
class Rewriter;
class SymbolTables;
class Value;
class ValueRange;
struct CallParts;
struct FoldResult;
struct LoopParts;
struct OpState;

struct TypeConstraint {
  bool (*accepts)(Type);
  /// Completes "operand #0 must be ...".
  std::string_view summary;
  /// Set if just one type is accepted, so that a format need not spell it.
  Type (*only)(Context &) = nullptr;
  /// Set if just one kind is accepted, so that a format drops the mnemonic unless `qualified`.
  const TermDef *kind = nullptr;
};

struct AttrConstraint {
  bool (*accepts)(Attribute);
  /// Completes "attribute 'name' failed to satisfy constraint: ...".
  std::string_view summary;
  /// The type of an integer, float or string attribute, which a format then leaves out.
  Type (*valueType)(Context &) = nullptr;
  /// Set if just one kind is accepted, so that a format drops the mnemonic unless `qualified`.
  /// The builtin UnitAttr, TypeAttr and SymbolRefAttr get their short forms from this too.
  const TermDef *kind = nullptr;
  /// Set for an integer attribute that a format spells as a keyword.
  const EnumDef *enumeration = nullptr;
  /// Set for a string that a format spells as `@name`.
  bool isSymbolName = false;
};

/// Helpers for `accepts`: `{isOneOf<IndexType, IntegerType>, "integer or index"}`.
template <typename... Kinds> bool isOneOf(Type type) { return isa<Kinds...>(type); }
template <typename... Kinds> bool isOneOf(Attribute attribute) { return isa<Kinds...>(attribute); }

enum class Arity : uint8_t { One, Optional, Variadic };

/// What an operation does with the storage that an operand refers to.
enum class Effect : uint8_t {
  None,
  Read,
  /// Changes or frees it, and may read it first.
  Write,
  /// Leaves it alone, and gives results that refer to it or to a part of it.
  View
};

/// A group of operands or results.
struct ValueSpec {
  const char *name;
  const TypeConstraint &constraint;
  Arity arity = Arity::One;
  /// Names the operand, result or typed attribute whose type this group has. The verifier checks
  /// that, and the parser infers it in either direction when there is no `transform`.
  const char *typeFrom = nullptr;
  /// Applied to that type first. Null means that no type fits.
  Type (*transform)(Type) = nullptr;
  /// Completes "failed to verify that ..." when the types disagree.
  const char *rule = nullptr;
  Effect effect = Effect::None;
};

/// For the list of operands: `{reads({"source", anyPointer}), writes({"target", anyPointer})}`.
constexpr ValueSpec withEffect(Effect effect, ValueSpec operand) {
  operand.effect = effect;
  return operand;
}
constexpr ValueSpec reads(ValueSpec operand) { return withEffect(Effect::Read, operand); }
constexpr ValueSpec writes(ValueSpec operand) { return withEffect(Effect::Write, operand); }
constexpr ValueSpec views(ValueSpec operand) { return withEffect(Effect::View, operand); }

struct AttrSpec {
  const char *name;
  const AttrConstraint &constraint;
  /// One or Optional.
  Arity arity = Arity::One;
  /// Fills the attribute in when it is not given. Custom syntax leaves this value out.
  Attribute (*defaultValue)(Context &) = nullptr;
};

struct RegionSpec {
  const char *name;
  uint32_t minBlocks = 0;
  uint32_t maxBlocks = UINT32_MAX;
  /// One, or Variadic for the last region.
  Arity arity = Arity::One;
};

struct SuccessorSpec {
  const char *name;
  /// The group of operands that it receives, if any.
  const char *operands = nullptr;
  /// One, or Variadic for the last successor, whose operands then come from a hook.
  Arity arity = Arity::One;
};

enum class Trait : uint32_t {
  None = 0,
  Terminator = 1 << 0,
  /// Touches no memory: it may be removed when unused and merged with its like.
  Pure = 1 << 1,
  /// Only reads memory: it may be removed when unused.
  ReadsOnly = 1 << 2,
  /// Only makes new storage: it may be removed when unused.
  Allocates = 1 << 3,
  /// Has exactly the effects of the operations inside it.
  RecursiveEffects = 1 << 4,
  /// Its one result is its first attribute.
  ConstantLike = 1 << 5,
  Commutative = 1 << 6,
  /// Its regions use no value defined outside it.
  IsolatedFromAbove = 1 << 7,
  /// Its `sym_name` attribute, if present, names it in the enclosing symbol table.
  Symbol = 1 << 8,
  SymbolTable = 1 << 9,
  /// Its blocks need no terminator.
  NoTerminator = 1 << 10,
  /// In its regions a use may come before the definition.
  GraphRegions = 1 << 11,
  NoRegionArguments = 1 << 12,
  /// All operands and results have one type. The parser infers them from any one.
  SameOperandsAndResultType = 1 << 13,
  /// All operands have one type. The parser infers them from any one.
  SameTypeOperands = 1 << 14,
  /// Belongs to no loaded dialect, so nothing is known about it.
  Unregistered = 1 << 15,
  /// Has no effect beyond those that its operands declare.
  DeclaredEffects = 1 << 16,
};

constexpr Trait operator|(Trait left, Trait right) {
  return static_cast<Trait>(static_cast<uint32_t>(left) | static_cast<uint32_t>(right));
}
constexpr bool hasAny(Trait traits, Trait wanted) {
  return (static_cast<uint32_t>(traits) & static_cast<uint32_t>(wanted)) != 0;
}

struct OpDef {
  /// "dialect.mnemonic".
  std::string_view name;
  std::string_view summary;
  Trait traits = Trait::None;
  /// If several groups can vary, the generic form has their sizes in `operandSegmentSizes`.
  std::initializer_list<ValueSpec> operands = {};
  /// At most one group can vary.
  std::initializer_list<ValueSpec> results = {};
  std::initializer_list<AttrSpec> attributes = {};
  std::initializer_list<RegionSpec> regions = {};
  std::initializer_list<SuccessorSpec> successors = {};
  /// The custom syntax, in MLIR's assembly format. With neither this nor parse and print hooks, the
  /// operation has only the generic form.
  std::string_view format = {};
  /// The operations that may be its parent; any, if empty.
  std::initializer_list<const char *> parents = {};
  /// The terminator of its single-block regions, which custom syntax may leave out.
  std::string_view implicitTerminator = {};
  /// The dialect whose prefix may be left out directly inside its regions.
  std::string_view defaultDialect = {};
  /// An older name that is still read.
  std::string_view formerName = {};
};

/// Declared and never defined: calling it in a constant expression is the compile error.
void noSuchNameInTheDeclaration();

template <typename Spec>
consteval uint32_t indexOfName(std::initializer_list<Spec> specs, std::string_view name) {
  uint32_t index = 0;
  for (const Spec &spec : specs) {
    if (spec.name == name)
      return index;
    ++index;
  }
  noSuchNameInTheDeclaration();
  return 0;
}

/// What cannot be said as data. See opEntry.
struct OpHooks {
  bool (*parse)(AsmParser &, OpState &) = nullptr;
  /// Prints all that follows the name, leading space included.
  void (*print)(Operation *, AsmPrinter &) = nullptr;
  /// Runs after the declared constraints have been checked, and before nested operations are.
  bool (*verify)(Operation *) = nullptr;
  /// Runs after nested operations have been verified.
  bool (*verifyRegions)(Operation *) = nullptr;
  /// Runs once the symbols of the enclosing table have passed `verify`.
  bool (*verifySymbolUses)(Operation *, SymbolTables &) = nullptr;
  /// Gets each operand's constant value or null. For operations with one result.
  FoldResult (*fold)(Operation *, List<Attribute>) = nullptr;
  /// A pattern for canonicalization, for what a fold cannot say.
  bool (*simplify)(Operation *, Rewriter &) = nullptr;
  /// Whether this operation has an effect that its traits deny, as a volatile load has.
  bool (*hasEffects)(Operation *) = nullptr;
  ValueRange (*successorOperands)(Operation *, size_t) = nullptr;
  /// Appends a name for the printer to use in place of a number.
  void (*nameResult)(Operation *, size_t, std::string &) = nullptr;
  /// Set for a counted loop, and for a call.
  LoopParts (*asLoop)(Operation *) = nullptr;
  CallParts (*asCall)(Operation *) = nullptr;
};

struct OpEntry {
  const OpDef *def;
  OpHooks hooks;
};

struct Dialect {
  std::string_view name;
  std::string_view summary;
  std::span<const OpEntry> ops = {};
  std::initializer_list<const TermDef *> types = {};
  std::initializer_list<const TermDef *> attributes = {};
  std::initializer_list<const Dialect *> dependencies = {};
  /// Makes an operation that yields a folded constant, or returns null.
  Operation *(*materializeConstant)(Builder &, Attribute, Type) = nullptr;
};

/// An operation's definition as one context knows it.
struct OpInfo {
  const OpDef *def;
  OpHooks hooks;
  Context *context;
  /// Null for an unregistered operation.
  const Dialect *dialect;
  /// Dense, for tables with an entry for each kind of operation. 0 if unregistered.
  uint32_t index;
  bool hasVaryingOperands;
  /// Whether more than one group of operands can vary.
  bool needsGroupSizes;
  /// One for each declared attribute, or null if none has a default.
  const Attribute *defaults;
  /// See Context::hasCreated.
  mutable std::atomic<bool> wasCreated = false;
};

extern const TypeConstraint anyType;
/// "1-bit signless integer", and so on.
extern const TypeConstraint i1Type, i32Type, i64Type, indexType;
extern const TypeConstraint anyInteger, anySignlessInteger, anyFloat, anyComplex;

extern const AttrConstraint anyAttr, unitAttr, boolAttr, i32Attr, i64Attr, indexAttr, stringAttr;
extern const AttrConstraint typeAttr, functionTypeAttr, arrayAttr, dictionaryArrayAttr;
extern const AttrConstraint symbolNameAttr, symbolRefAttr, flatSymbolRefAttr;
extern const AttrConstraint denseI32ArrayAttr, denseI64ArrayAttr, denseBoolArrayAttr;

} // namespace abies
