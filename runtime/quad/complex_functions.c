/* The complex elementary functions. Compilers do not agree on a _Complex type to call the C
 * library's with. */
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#include "support/complex_formulas.inc"

#endif
