// Types and attributes, together called terms.
//
// A term is a definition applied to parameters: some types, some attributes, some integers and one
// string. Every term has that one shape, so a single table uniques them all, handles compare by
// pointer, and any term can be walked without knowing its kind.
#pragma once

#include "abies/support/Basics.h"

namespace abies {

class AsmParser;
class AsmPrinter;
class Attribute;
class Context;
class Diagnostic;
class Type;
struct TermDef;

/// The parameters of a term, grouped by class. Within a class they are in declaration order.
struct Params {
  List<Type> types = {};
  List<Attribute> attributes = {};
  List<int64_t> integers = {};
  std::string_view text = {};
};

/// The uniqued form of a term. Its parameters follow it in memory.
struct TermStorage {
  const TermDef *def;
  Context *context;
  const TermStorage *body; // Set once, on a recursive term.
  const char *spelling;    // The printer's cache.
  uint32_t numTypes, numAttributes, numIntegers, textSize;
  uint16_t depth;      // 1 for a term that holds no other.
  bool holdsRecursive; // It or a term inside it is recursive.
  bool holdsAliased;   // It or a term inside it is printed through an alias.
};

class Term {
public:
  Term() = default;
  explicit Term(const TermStorage *storage) : storage(storage) {}

  explicit operator bool() const { return storage != nullptr; }
  bool operator==(const Term &) const = default;

  const TermDef &getDef() const { return *storage->def; }
  Context &getContext() const { return *storage->context; }
  const TermStorage *getStorage() const { return storage; }

  inline List<Type> typeParams() const;
  inline List<Attribute> attributeParams() const;
  List<int64_t> integerParams() const {
    return {reinterpret_cast<const int64_t *>(storage + 1), storage->numIntegers};
  }
  std::string_view textParam() const {
    return {reinterpret_cast<const char *>(handles() + storage->numTypes + storage->numAttributes),
            storage->textSize};
  }

  /// The contents of a recursive term, or null until they are set.
  Attribute getBody() const;
  /// Gives a recursive term its contents. False if it already has different ones.
  bool setBody(Attribute body) const;

  /// The term in MLIR's syntax, without aliases.
  std::string str() const;

  void adopt(Term other) { storage = other.storage; }

  template <typename Hasher> friend Hasher AbslHashValue(Hasher hasher, Term term) {
    return Hasher::combine(std::move(hasher), term.storage);
  }

private:
  const Term *handles() const {
    return reinterpret_cast<const Term *>(integerParams().data() + storage->numIntegers);
  }

  const TermStorage *storage = nullptr;
};

class Type : public Term {
public:
  using Term::Term;
};

class Attribute : public Term {
public:
  using Term::Term;
};

List<Type> Term::typeParams() const {
  return {static_cast<const Type *>(handles()), storage->numTypes};
}

List<Attribute> Term::attributeParams() const {
  return {static_cast<const Attribute *>(handles() + storage->numTypes), storage->numAttributes};
}

// Names in the elements of declarations are C strings because GCC 12 cannot construct a string_view
// inside a constant initializer_list.
struct EnumCase {
  const char *keyword;
  int64_t value;
};

struct EnumDef {
  std::initializer_list<EnumCase> cases;
  /// Non-empty for a set of bits: what is printed between their keywords. A case that covers
  /// several bits is printed in their place when all are set.
  std::string_view separator = {};
};

/// A list comes last in its class, and a definition has at most one string.
enum class ParamKind : uint8_t {
  Type,
  TypeList,
  Attribute,
  AttributeList,
  Integer,
  IntegerList,
  Enum,
  String
};

struct ParamSpec {
  const char *name;
  ParamKind kind;
  /// An absent parameter is null, zero or empty.
  bool optional = false;
  const EnumDef *enumeration = nullptr;
};

/// Starts an error about parameters that are being checked.
using EmitError = FunctionRef<Diagnostic()>;

/// The one declaration of a type or attribute.
struct TermDef {
  /// "dialect.mnemonic".
  std::string_view name;
  std::string_view summary;
  std::initializer_list<ParamSpec> params = {};
  /// What follows the mnemonic, in MLIR's assembly format: literals, $params and optional groups.
  std::string_view format = {};
  /// Hand-written syntax after the mnemonic, where no format serves.
  Term (*parse)(AsmParser &) = nullptr;
  void (*print)(AsmPrinter &, Term) = nullptr;
  bool (*verify)(const Params &, EmitError) = nullptr;
  /// The stem of the alias that stands for the term in a printed file; empty for none.
  std::string_view (*aliasStem)(Term) = nullptr;
  /// Identified by its parameters alone, with a body that may refer back to it.
  bool recursive = false;
};

/// The one term with this definition and these parameters, which are taken to be valid.
Term getTerm(Context &context, const TermDef &def, const Params &params = {});

/// As getTerm, but runs the definition's verifier first and returns null if it fails.
Term getTermChecked(Context &context, const TermDef &def, const Params &params, EmitError error);

/// The base of a concrete type or attribute `Self`, which has a `static const TermDef def`.
template <typename Self, typename Base> class TermOf : public Base {
public:
  static bool classof(Term term) { return &term.getDef() == &Self::def; }

protected:
  static Self make(Context &context, const Params &params = {}) {
    return cast<Self>(getTerm(context, Self::def, params));
  }
  static Self makeChecked(Context &context, const Params &params, EmitError error) {
    return dyn_cast<Self>(getTermChecked(context, Self::def, params, error));
  }
};

template <typename Self> using TypeOf = TermOf<Self, Type>;
template <typename Self> using AttributeOf = TermOf<Self, Attribute>;

} // namespace abies
