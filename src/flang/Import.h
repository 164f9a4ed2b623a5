// Turns what flang says only by a symbol's name, or a file's, into attributes. Later passes ask
// these, so a symbol that they clone or rename keeps its meaning.
#pragma once

#include "abies/dialects/FIR.h"
#include "abies/rewrite/Pass.h"

namespace abies::flang {

enum class SymbolKind : uint8_t {
  /// A binding label, a function of a library, or a symbol of IR that is not Fortran.
  Foreign,
  /// An external procedure or a COMMON block, whose link name follows the options.
  External,
  /// A procedure or variable that a module or a procedure holds.
  Scoped,
  MainProgram,
  StringLiteral,
  ArrayLiteral,
  /// The description of a derived type. Its address is the type's identity.
  TypeDescription,
  /// One of the tables that a description points to.
  TypeTable,
  /// Anything else that the source does not name.
  Generated
};

SymbolKind getSymbolKind(const Operation *symbol);

/// The name in the source of an External symbol.
std::string_view getExternalName(const Operation *symbol);

/// Whether a global is laid out as flang lays out a COMMON block and no variable: as a vector of
/// bytes or, if it has initial values, as a tuple.
bool hasCommonLayout(fir::GlobalOp global);

/// On a BIND(C) procedure, and on a COMMON block that has a binding label.
inline constexpr std::string_view kBindingLabelAttr = "fir.bindc_name";
/// On the description of a type, if C callers need it even where the Fortran does not.
inline constexpr std::string_view kExportedAttr = "abies.exported";
/// On a function that never returns.
inline constexpr std::string_view kNoReturnAttr = "abies.noreturn";
/// On the fir.address_of a procedure that the runtime will call without knowing its argument types.
inline constexpr std::string_view kCalledByRuntimeAttr = "abies.called_by_runtime";

enum class SourceForm : uint8_t { NotFortran, Free, Fixed };

/// The form of the text that the locations in an operation's module point into.
SourceForm getSourceForm(const Operation *op);
/// For a module, or for a function that came from another.
void setSourceForm(Operation *op, SourceForm form);
/// What a file's suffix suggests.
SourceForm guessSourceForm(std::string_view path);

/// Adds the attributes to whatever in the module lacks them.
void importNames(ModuleOp module);

extern const Pass importNamesPass;

} // namespace abies::flang
