// flang's name mangling. `_QMshapesFaxpyEx` is the entity `x` of the procedure `axpy` of the module
// `shapes`: after `_Q`, each upper-case letter tags the lower-case name that follows it. Names that
// start with `_QQ` belong to things that the source does not name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace abies::flang {

/// The constants by which flang describes a derived type to the runtime.
enum class TypeTable : uint8_t {
  None,
  Description,
  Name,
  Components,
  Bindings,
  Specials,
  Bounds,
  Default,
  Kinds,
  Pointers,
  Other
};

struct NamePart {
  enum class Kind : uint8_t {
    Module,
    Submodule,
    /// A procedure as the scope of what follows. The main program has an empty name.
    Host,
    /// A BLOCK construct, whose name is a number.
    Block,
    Procedure,
    Type,
    /// The name is the magnitude of a kind parameter's value.
    KindParameter,
    NegativeKindParameter,
    /// A variable, a named constant, a COMMON block or a namelist group.
    Entity
  };

  Kind kind;
  std::string_view name;
};

/// Whether this is the mangled name of something that has a scope in the source.
bool isMangled(std::string_view name);

/// The scopes of a mangled name, outermost first, and then the thing itself.
std::vector<NamePart> splitName(std::string_view name);

/// The thing's own name, without its scopes: `x`. Any other name is returned as it is.
std::string_view getSourceName(std::string_view name);

/// A derived type's own name, without its scopes and its kind parameters.
std::string_view getTypeName(std::string_view recordName);

/// The module that a mangled name lies in, or empty.
std::string_view getModuleName(std::string_view name);
bool isIntrinsicModule(std::string_view module);

/// Which table a source name such as `.dt.point` stands for. What is left in `sourceName` says
/// whose table it is: `point`.
TypeTable takeTypeTable(std::string_view &sourceName);

/// The name of the global that describes a derived type; empty if `recordName` is not mangled.
std::string getTypeDescriptionName(std::string_view recordName);

/// The mangled name of a derived type in the scope that holds a procedure.
std::string getTypeNameBeside(std::string_view procedure, std::string_view type);

/// Whether this is the mangled name of something that a procedure or the main program holds.
bool isLocalName(std::string_view name);

inline std::string mangleExternal(std::string_view name) { return "_QP" + std::string(name); }

/// `mpi_send` for the symbol by which Abies's module mpi_f08 declares that, and otherwise empty.
inline std::string_view findMpiName(std::string_view symbol) {
  return symbol.starts_with("_QPabies_mpi_") ? symbol.substr(symbol.find("mpi_")) : "";
}

/// Whether a temporary's name says that it holds an array constructor.
inline bool isArrayConstructor(std::string_view name) { return name == ".tmp.arrayctor"; }

/// The record whose default value a global holds, or empty.
std::string_view findDefaultedRecord(std::string_view name);

/// Whether a record is one of those that the tables of a description are made of.
bool isTypeInfoRecord(std::string_view recordName);

/// The name in the source of a binding or a component. A private one's starts with its type's.
std::string_view getBindingName(std::string_view name);

/// The name of the constant that holds a derived type's default value.
std::string getDefaultValueName(std::string_view recordName);
/// A name for a procedure that serves a derived type, which no program can have: `point.copy`.
std::string getTypeProcedureName(std::string_view recordName, std::string_view action);

/// A string literal is named after its bytes, so equal names in two files mean equal text.
std::string getLiteralName(std::string_view bytes);
bool isLiteralName(std::string_view name);

} // namespace abies::flang
