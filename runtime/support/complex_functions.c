/* The complex elementary functions: the C library's where it has them all, else formulas. Android
 * has clog and cpow from API level 26.
 */
#include "include/abies_math.h"
#include "intrinsics/kinds.h"

#include <math.h>

#if !defined(__STDC_NO_COMPLEX__) && !defined(__TINYC__) && !defined(_MSC_VER) &&                  \
    !(defined(__ANDROID__) && __ANDROID_API__ < 26)

#include <complex.h>

typedef float _Complex native4;
typedef double _Complex native8;
typedef long double _Complex native10;

#define KIND 4
#include "support/complex_libm.inc"
#define KIND 8
#include "support/complex_libm.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "support/complex_libm.inc"
#endif

#else

#define KIND 4
#include "support/complex_formulas.inc"
#define KIND 8
#include "support/complex_formulas.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "support/complex_formulas.inc"
#endif

#endif
