/* For clang-tidy, in place of the header that CMake's FortranCInterface writes during a test. */
#define FC_GLOBAL(name, NAME) name##_
