// The whole way from FIR or standard MLIR to C, as the driver uses it.
#pragma once

#include "abies/ir/Builder.h"

namespace abies {

enum class CallingConvention : uint8_t {
  /// `void` subroutines, `float` REAL results, complex results by value, `size_t` lengths.
  Unix,
  /// `int` subroutines, `double` REAL results, complex results by hidden argument, `int` lengths.
  F2c
};

struct TranslationOptions {
  /// Whether external names end in an underscore.
  bool underscoring = true;
  /// Put around the name of each external procedure and COMMON block, before the underscore.
  std::string symbolPrefix, symbolSuffix;
  CallingConvention convention = CallingConvention::Unix;
  /// Integer overflow wraps, as with -fwrapv.
  bool wrapOnOverflow = false;
  /// Whether to take needless temporaries and copies out.
  bool optimize = true;
  /// Whether to trade size and readability for speed, with several versions of a loop.
  bool favoursSpeed = false;
  /// Nothing but these modules defines their COMMON blocks and shared type descriptions, so each
  /// gets one ordinary definition and the C needs no common or weak symbols.
  bool wholeProgram = false;
  /// Quote each Fortran statement in a comment.
  bool sourceComments = false;
  /// Write `#line` directives, so that a debugger steps through the Fortran.
  bool lineDirectives = false;
};

/// Loads every dialect that translation reads or writes.
void loadTranslationDialects(Context &context);

/// Translates verified modules, which it uses up, to one EmitC module each; empty on failure.
/// Modules that are given together get one prototype for each procedure and one size for each
/// COMMON block.
std::vector<ModuleOp> lowerToEmitC(List<ModuleOp> modules, const TranslationOptions &options);

/// Appends the C for a module from lowerToEmitC. It includes "abies.h" from the runtime.
bool printC(ModuleOp module, const TranslationOptions &options, std::string &text);

/// Appends a C and C++ header with the public names of modules from lowerToEmitC.
bool printHeader(List<ModuleOp> modules, std::string_view fileName, std::string &text);

} // namespace abies
