// What `flang -fc1 -fopenmp -emit-hlfir` does around its lowering.
#pragma once

namespace Fortran::common {
class LangOptions;
}
namespace Fortran::frontend {
class CodeGenOptions;
}
namespace mlir {
class Operation;
}

namespace abies::plugin {

/// Gives an empty module the attributes that the lowering of directives reads.
void prepareForOpenMP(mlir::Operation *module, Fortran::common::LangOptions &options);

/// Runs the passes that complete the lowered directives. False after an error.
bool finishOpenMP(mlir::Operation *module, const Fortran::frontend::CodeGenOptions &options);

} // namespace abies::plugin
