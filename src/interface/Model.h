// What a library's users see: its public procedures, types and constants, as the source declares
// them. The front end writes these facts beside the IR, which loses them. A writer for another
// language reads this model for what things mean, and the lowered modules for their C types.
#pragma once

#include "abies/dialects/FIRTypes.h"
#include "flang/Import.h"

#include <map>

namespace abies::interface {

struct DataType {
  /// `integer`, `unsigned`, `real`, `complex`, `logical`, `character`, `type` or `class`. Empty for
  /// a subroutine.
  std::string category;
  int kind = 0;
  /// Of a string, as Fortran: an expression, `*` or `:`.
  std::string length;
  /// The name in the IR of a derived type. Empty for TYPE(*) and CLASS(*).
  std::string record;
};

struct Declaration {
  enum class What : uint8_t {
    Module,
    Variable,
    Constant,
    Procedure,
    Type,
    Generic,
    Binding,
    /// An alternate return, or a name that a module only passes on.
    Other
  };
  /// Each is an expression as Fortran, `:`, `*`, or `..` for an assumed rank.
  struct Bounds {
    std::string lower, upper;
  };

  /// Attributes are in lower case: `optional`, `intent(in)`, `bind(c)`.
  bool has(std::string_view attribute) const;

  What what = What::Other;
  std::string name;
  /// Its name in the IR, if it is a symbol there.
  std::string symbol;
  std::vector<std::string> attributes;
  /// Where its name stands.
  std::string file;
  uint32_t line = 0;
  flang::SourceForm form = flang::SourceForm::Free;

  /// Of data, and of a function with an implicit interface. A derived type has its own record here.
  DataType type;
  std::vector<Bounds> shape;
  /// The value of a constant, or the default of a component, as Fortran.
  std::string value;

  bool hasImplicitInterface = false;
  std::vector<Declaration> arguments;
  /// One for a function.
  std::vector<Declaration> result;

  /// A module's public names and all its types; a type's components; or the procedures that a
  /// binding or a generic name stands for. Those of a type-bound generic have only a name.
  std::vector<Declaration> members;
  /// A type's own bindings and generic bindings.
  std::vector<Declaration> bindings;
  DataType parent;
  /// The argument of a binding's procedure that takes the object, if that is not the first.
  std::string passedArgument;
  /// `module::name`, for a name that a module only passes on.
  std::string origin;
};

/// What the IR says of a derived type that the interface mentions.
struct Record {
  fir::RecordType type;
  /// The names of all its bindings, in the order of its table.
  std::vector<std::string> bindings;
  /// Whether the translated C has a description of it that other files can use.
  bool isDescribed = false;
  bool isAbstract = false;
};

struct Library {
  /// Adds the modules and external procedures of one source. `facts` is the front end's file, and
  /// `module` the source's IR, in which this marks the descriptions that C callers will need.
  void add(ModuleOp facts, ModuleOp module);

  /// Visits the declarations that users can name, and everything that is declared inside them.
  void walk(FunctionRef<void(const Declaration &)> visit) const;

  /// Bindings need a description of every type of a module. Set this before `add`.
  bool hasBindings = false;
  std::vector<Declaration> units;
  /// By their names in the IR.
  std::map<std::string, Record> records;
};

} // namespace abies::interface
