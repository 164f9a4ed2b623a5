/* BESSEL_JN and BESSEL_YN over a range of orders. */
#include "intrinsics/kinds.h"
#include "memory/storage.h"

#include <math.h>

#define KIND 4
#include "intrinsics/bessel_orders.inc"
#define KIND 8
#include "intrinsics/bessel_orders.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/bessel_orders.inc"
#endif
