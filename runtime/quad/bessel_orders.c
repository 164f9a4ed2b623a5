/* BESSEL_JN and BESSEL_YN over a range of orders. */
#include "memory/storage.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#include "intrinsics/bessel_orders.inc"

#endif
