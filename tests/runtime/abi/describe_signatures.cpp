// Prints the result and parameters of each of flang's entry points in names.inc, as machine types.
#include "headers.inc"

#include <cstdio>
#include <type_traits>

using namespace Fortran::runtime;
using namespace Fortran::runtime::io;

template <typename T> void printType() {
  if constexpr (std::is_void_v<T>)
    std::printf(" void");
  else if constexpr (std::is_pointer_v<T> || std::is_reference_v<T>)
    std::printf(" pointer");
  else if constexpr (std::is_same_v<T, bool>)
    std::printf(" bool");
  else
    std::printf(" %c%zu", std::is_floating_point_v<T> ? 'f' : 'i', sizeof(T));
}

template <typename Result, typename... Parameters>
void describe(const char *name, Result (*)(Parameters...)) {
  std::printf("%s", name);
  printType<Result>();
  (printType<Parameters>(), ...);
  std::printf("\n");
}

#define DESCRIBE(name) describe(#name, static_cast<decltype(&name)>(nullptr));

int main() {
#include "names.inc"
}
