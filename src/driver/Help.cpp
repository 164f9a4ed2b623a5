// The text of `abies --help`. docs/command-line.md has the whole list.
#include "driver/Options.h"

namespace abies::driver {

const std::string_view helpText = R"(Usage: abies [OPTION...] FILE...

Compiles Fortran by way of C. Takes Fortran (.f, .f90, .F90, ...), .fir, .mlir, .c, .o and .a files.

Examples:
  abies -O2 shapes.f90 main.f90 -o demo       build a program
  abies --emit=c shapes.f90 -o -              read the C
  abies --emit=header shapes.f90              write shapes.h, to call it from C or C++
  abies --bundle=out src/*.f90                write a C source tree that needs no Fortran tools
  abies --cc='clang --target=wasm32-wasi' -O2 main.f90 -o main.wasm

What to make:
  -o FILE                 The output; '-' is standard output
  -c, -S, -E              Stop at objects, assembly or preprocessed source
  --emit=c|header|fir|emitc
                          Stop at that form
  --bundle=DIR            C files, a header, the needed runtime, a Makefile and CMakeLists.txt
  -shared                 A shared library
  -MD, -MF FILE, -MT NAME, -MP
                          Also write dependencies for make

Reading Fortran (flang's other flags work too):
  -I DIR, -J DIR          Where to find includes and modules, and where to write modules
  -cpp, -D NAME[=VALUE], -U NAME
  -ffixed-form, -ffree-form, -ffixed-line-length=N
  -fdefault-integer-8, -fdefault-real-8, -fno-automatic, -fwrapv, -ffast-math, -fconvert=ORDER

Writing C:
  --source-comments       Quote each Fortran statement
  -g                      Debug in terms of the Fortran source
  --symbol-prefix=TEXT, --symbol-suffix=TEXT, -fno-underscoring
                          Change the names of external procedures and COMMON blocks
  --abi=unix|f2c          The calling convention

Compiling and linking:
  -O0, -O1, -O2, -O3, -Os, -m..., -fsanitize=..., -l LIB, -L DIR, -Wl,...
  --cc='COMMAND ARG...'   The C compiler (default: $ABIES_CC, else cc)
  --flang=PROGRAM         The front end (default: $ABIES_FLANG, else flang 22 on PATH)
  --runtime=c|flang       The runtime library (default: c)
  -Xcc ARG, -Xflang ARG   Pass one argument on

Other:
  @FILE                   Read more arguments from FILE
  --jobs=N                Work on at most N files at once (default: one for each processor)
  -v, -w                  Show the commands that run; hide warnings
  --version, --help
)";

} // namespace abies::driver
