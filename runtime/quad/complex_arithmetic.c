/* Complex division and integer powers. */
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#include "support/complex_arithmetic.inc"

abies_complex16 _FortranAcqpowi(abies_complex16 z, int32_t n) { return abies_cpowi16(z, n); }
abies_complex16 _FortranAcqpowk(abies_complex16 z, int64_t n) { return abies_cpowi16(z, n); }

#endif
