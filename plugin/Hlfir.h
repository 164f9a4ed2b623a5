// The HLFIR module: the dialects that it needs, and its text.
#pragma once

#include "Constants.h"

namespace abies::plugin {

/// It lasts as long as the process, which saves taking the module apart.
mlir::MLIRContext &makeContext();

/// flang declares every module variable that a procedure can see, and the procedure uses few.
void dropUnusedDeclarations(mlir::Operation *module);

/// Tells Abies how eight-byte numbers are aligned in derived types.
void setInt64Alignment(mlir::Operation *module, int bytes);

/// Tells Abies the names of the constants that statements mention.
void setNamedConstants(mlir::Operation *module, llvm::ArrayRef<NamedConstant> constants);

/// Defines each derived type once, and names it elsewhere. The module is spoilt afterwards.
void printModule(mlir::Operation *module, llvm::raw_ostream &out);

} // namespace abies::plugin
