/* Complex division and integer powers. */
#include "include/abies_arithmetic.h"
#include "intrinsics/kinds.h"

#include <math.h>

#define KIND 4
#include "support/complex_arithmetic.inc"
#define KIND 8
#include "support/complex_arithmetic.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "support/complex_arithmetic.inc"
#endif

abies_complex4 _FortranAcpowi(abies_complex4 z, int32_t n) { return abies_cpowi4(z, n); }
abies_complex4 _FortranAcpowk(abies_complex4 z, int64_t n) { return abies_cpowi4(z, n); }
abies_complex8 _FortranAzpowi(abies_complex8 z, int32_t n) { return abies_cpowi8(z, n); }
abies_complex8 _FortranAzpowk(abies_complex8 z, int64_t n) { return abies_cpowi8(z, n); }
