/* The arrays of ISO_FORTRAN_ENV: first Abies's, in plugin/modules, and then flang's own. */
#include "include/abies_platform.h"

const int32_t iso_fortran_env_MOD_character_kinds[] = {1, 2, 4};
const int32_t iso_fortran_env_MOD_logical_kinds[] = {1, 2, 4, 8};
/* A target without the last kinds reads fewer elements. */
const int32_t iso_fortran_env_MOD_integer_kinds[] = {1, 2, 4, 8, 16};
const int32_t iso_fortran_env_MOD_real_kinds[] = {2, 3, 4, 8, ABIES_HAS_REAL10 ? 10 : 16, 16};

const int32_t iso_fortran_env_impl_MOD___builtin_integer_kinds[] = {1, 2, 4, 8, 16};
const int32_t iso_fortran_env_impl_MOD___builtin_logical_kinds[] = {1, 2, 4, 8};
const int32_t iso_fortran_env_impl_MOD___builtin_real_kinds[] = {2, 3, 4, 8, 10};
