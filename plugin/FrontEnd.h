// flang's stages, behind an interface that needs none of its large headers.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

#include <memory>
#include <string>

namespace Fortran::evaluate {
class TargetCharacteristics;
}
namespace Fortran::parser {
class AllCookedSources;
class CookedSource;
class Messages;
} // namespace Fortran::parser
namespace Fortran::semantics {
class Scope;
}
namespace mlir {
class MLIRContext;
class Operation;
} // namespace mlir

namespace abies::plugin {

/// What the semantic checks are run with.
struct CheckSetup {
  void (*describeTarget)(Fortran::evaluate::TargetCharacteristics &);
  /// Searched before flang's own intrinsic modules, and after the program's other modules.
  std::string intrinsicFolder, extensionFolder;
  /// Whether the folder that module files are written to is searched before all others.
  bool prefersOwnModules;
  /// Intrinsic modules to read first. flang then takes them for any version of themselves.
  llvm::ArrayRef<const char *> preloaded;
};

class FrontEnd {
public:
  virtual ~FrontEnd() = default;

  /// The source after preprocessing: in lower case, with no comments or continuation lines.
  virtual Fortran::parser::CookedSource &getSource() = 0;
  virtual Fortran::parser::AllCookedSources &getAllSources() = 0;

  /// Reports syntax errors. Parsing and checking may be repeated.
  virtual bool parse() = 0;
  /// Writes the module files if it finds no error, and prints nothing.
  virtual bool check(const CheckSetup &setup) = 0;
  virtual Fortran::semantics::Scope &getGlobalScope() = 0;
  virtual Fortran::parser::Messages &getMessages() = 0;
  /// Prints the messages of the last check. False if they hold an error.
  virtual bool report() = 0;

  /// The module in HLFIR, or null after an error.
  virtual mlir::Operation *lower(mlir::MLIRContext &context) = 0;
  virtual std::unique_ptr<llvm::raw_pwrite_stream> openOutput() = 0;
};

/// Does all the plugin's work on a source that has been preprocessed.
bool compile(FrontEnd &frontEnd);

} // namespace abies::plugin
