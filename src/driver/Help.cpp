// The text of `abies --help`. docs/command-line.md has the whole list. Meson tells LLVM's flang
// from an older compiler of that name by the words "flang LLVM compiler" in it.
#include "driver/Options.h"

namespace abies::driver {

const std::string_view helpText = R"(Usage: abies [OPTION...] FILE...

Compiles Fortran by way of C, with the front end of the flang LLVM compiler. Takes Fortran (.f,
.f90, .F90, ...), .fir, .mlir, .c, .o and .a files.

Examples:
  abies -O2 shapes.f90 main.f90 -o demo       build a program
  abies --emit=c shapes.f90 -o -              read the C
  abies --emit=header shapes.f90              write shapes.h, to call it from C or C++
  abies --bundle=out src/*.f90                write a C source tree that needs no Fortran tools
  abies --cc='clang --target=wasm32-wasi' -O2 main.f90 -o main.wasm

What to make:
  -o FILE                 The output; '-' is standard output
  -c, -S, -E              Stop at objects, assembly or preprocessed source
  --emit=c|header|interface|hlfir|fir|emitc
                          Stop at that form
  --bundle=DIR            C files, a header, the needed runtime, a Makefile and CMakeLists.txt
  --bindings=python|js    With --bundle, also a Python package or a JavaScript module
  -shared                 A shared library
  -MD, -MF FILE, -MT NAME Also write dependencies for make

Reading Fortran (flang's other flags work too):
  -I DIR, -J DIR          Where to find includes and modules, and where to write modules
  -cpp, -D NAME[=VALUE], -U NAME
  -ffixed-form, -ffree-form, -ffixed-line-length=N
  -fdefault-integer-8, -fdefault-real-8, -fno-automatic, -fwrapv, -ffast-math, -fconvert=ORDER

Threads and checks:
  -fopenmp, -fdo-concurrent-to-openmp=host
  -fcheck=bounds|pointer|do|mem|all, -ffpe-trap=invalid,zero,overflow
  -finit-real=VALUE, -finit-integer=N, -finit-logical=VALUE, -finit-local-zero

Reading MLIR's standard dialects:
  --plain-pointers        Public functions take memrefs of a static shape as pointers
  --arena                 The same, with all buffers in storage that the caller gives
  --index-bits=32|64      The width of an index

Writing C:
  --source-comments       Quote each Fortran statement
  --guarded               Let a guarded call free what the Fortran holds when it stops
  -g                      Debug in terms of the Fortran source
  --symbol-prefix=TEXT, --symbol-suffix=TEXT, -fno-underscoring, --module-prefix=TEXT
                          Change the names of external procedures, COMMON blocks and modules
  --abi=unix|f2c          The calling convention

Compiling and linking:
  -O0, -O1, -O2, -O3, -Os, -m..., -fsanitize=..., -l LIB, -L DIR, -Wl,...
  --cc='COMMAND ARG...'   The C compiler (default: $ABIES_CC, else cc)
  --flang=PROGRAM         The front end (default: $ABIES_FLANG, else flang 22 on PATH)
  --no-plugin             Read flang's own output, without Abies's plugin
  --runtime=c|flang       The runtime library (default: c)
  -Xcc ARG, -Xflang ARG   Pass one argument on

Looking inside:
  --mlir-print-ir-after=PASS, --mlir-print-ir-after-all, and the same with 'before'
  --verify-each           Verify the IR after each pass
  --rewrite-limit=N       Stop optimizing after N rewrites

Other:
  @FILE                   Read more arguments from FILE
  --jobs=N                Work on at most N files at once (default: one for each processor)
  -v, -w                  Show the commands that run; hide warnings
  --version, --help
)";

} // namespace abies::driver
