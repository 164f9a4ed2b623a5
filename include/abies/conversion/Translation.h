// The whole way from HLFIR, FIR or standard MLIR to C, as the driver uses it.
//
//   loadTranslationDialects(context);
//   const std::vector<ModuleOp> lowered = lowerToEmitC({module}, options);
//   std::string text;
//   return !lowered.empty() && printC(lowered.front(), options, text);
#pragma once

#include "abies/rewrite/Pass.h"

#include <functional>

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
  /// Put before the name of each module in symbols and struct tags.
  std::string modulePrefix;
  CallingConvention convention = CallingConvention::Unix;
  /// Integer overflow wraps, as with -fwrapv.
  bool wrapOnOverflow = false;
  /// A guarded call frees the locals and temporaries of the procedures that a STOP leaves.
  bool isGuarded = false;
  /// More options for the pass `fortran-pipeline`, each after a space.
  std::string passOptions;
  /// As -O. From 1 on, needless temporaries and copies are taken out. At 3, size and readability
  /// are traded for speed.
  int level = 1;
  /// The width of `index` in IR that is not Fortran: 32 or 64.
  unsigned indexBits = 64;
  /// Public functions of such IR take and give statically shaped memrefs as plain pointers.
  bool plainPointers = false;
  /// Its buffers lie in one arena, which the caller of each public function gives.
  bool usesArena = false;
  /// Its parallel loops become OpenMP's.
  bool usesThreads = false;
  /// Nothing but these modules defines their COMMON blocks and shared type descriptions, so each
  /// gets one ordinary definition and the C needs no common or weak symbols.
  bool wholeProgram = false;
  /// These modules may become a shared library, whose procedures and module variables another
  /// library's of the same names must not replace.
  bool isBundle = false;
  /// Quote each Fortran statement in a comment.
  bool sourceComments = false;
  /// Write `#line` directives, so that a debugger steps through the Fortran.
  bool lineDirectives = false;
  /// If set, it is offered the bytes of each large array, maybe on several threads. It returns the
  /// path of a file with them, for the assembler of an ELF target, or nothing to have them as text.
  std::function<std::string(std::string_view)> storeBytes = {};
  /// Verify the IR after each pass.
  bool verifyEach = false;
  IRDumps dumps = {};
  /// These modules are flang's HLFIR of a whole program, and nothing else calls its procedures.
  bool isClosedProgram = false;
};

/// Loads every dialect that translation reads or writes.
void loadTranslationDialects(Context &context);

/// Takes a verified module from HLFIR to FIR.
bool lowerToFir(ModuleOp module, const TranslationOptions &options);

/// Translates verified modules, which it uses up, to one EmitC module each; empty on failure.
/// Modules that are given together get one prototype for each procedure and one size for each
/// COMMON block.
std::vector<ModuleOp> lowerToEmitC(List<ModuleOp> modules, const TranslationOptions &given);

/// Appends the C for a module from lowerToEmitC. It includes "abies.h" from the runtime.
bool printC(ModuleOp module, const TranslationOptions &options, std::string &text);

/// lowerToEmitC with the default options, in place.
extern const Pass convertToEmitCPass;

} // namespace abies
