// For clang-tidy, in place of the list of flang's headers that the ABI test writes.
namespace Fortran::runtime::io {
bool entryPoint(const void *, int);
}
