// What a command line asks for.
#pragma once

#include "abies/conversion/Translation.h"
#include "driver/Common.h"

namespace abies::driver {

/// Where the work stops.
enum class Goal : uint8_t {
  Help,
  Version,
  VersionNumber,
  LibraryFolders,
  Dependencies,
  Preprocessed,
  SyntaxCheck,
  Interface,
  Hlfir,
  Fir,
  EmitC,
  C,
  Header,
  Bundle,
  Assembly,
  Object,
  Program
};

enum class InputKind : uint8_t { Fortran, Mlir, C, LinkerFile, LinkerFlag };

/// Linker flags are inputs too, because their order among the files matters.
struct Input {
  InputKind kind;
  std::string text;

  bool isTranslated() const { return kind == InputKind::Fortran || kind == InputKind::Mlir; }
  bool isSource() const { return isTranslated() || kind == InputKind::C; }
};

/// -MD and its kin.
struct DependencyOptions {
  bool enabled = false;
  bool phonyTargets = false;
  std::string file;
  /// Already quoted for make.
  Words targets;
};

struct Options {
  Goal goal = Goal::Program;
  std::vector<Input> inputs;
  /// For a bundle, its folder.
  std::string output;
  /// The languages that a bundle gets a package for: "python" and "js".
  Words bindings;

  std::string flang;
  Words flangFlags;
  bool usePlugin = true;
  Words includeFolders;
  /// Each is a whole -D or -U flag.
  Words macros;
  std::string moduleFolder;
  std::optional<bool> fixedForm;

  TranslationOptions translation;

  /// The C compiler and the flags that came with it.
  Words cc;
  bool isCompilerNamed = false;
  Words compileFlags;
  /// Flags for every run of the C compiler: for the program, the runtime and the link.
  Words targetFlags;
  bool shared = false;
  bool flangRuntime = false;

  DependencyOptions dependencies;
  /// The flag that turns OpenMP on in the C compiler, or empty.
  std::string openmp;
  /// The exceptions of -ffpe-trap=, as bits.
  unsigned traps = 0;
  bool fastMath = false;
  bool quiet = false;
  bool verbose = false;
  /// 0 means one for each processor.
  unsigned jobs = 0;
  /// See Context::rewriteLimit.
  int64_t rewriteLimit = -1;
};

/// Expands response files and reads the flags. `arguments` does not hold the program's name.
std::optional<Options> parseOptions(const Words &arguments);

/// What a file's suffix says it is.
InputKind classifyFile(std::string_view path);

extern const std::string_view helpText;

} // namespace abies::driver
