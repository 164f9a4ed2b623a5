/* The complex functions for one kind, from the C library. C lays a complex number out as two reals.
 */

#define BOTH KINDED(both)

typedef union BOTH {
  COMPLEX fortran;
  KINDED(native) native;
} BOTH;

#define FROM_LIBRARY(name)                                                                         \
  ABIES_MERGED COMPLEX KINDED(abies_##name)(COMPLEX z) {                                                        \
    return (BOTH){.native = MATH(name)((BOTH){z}.native)}.fortran;                                 \
  }

FROM_LIBRARY(csqrt)
FROM_LIBRARY(cexp)
FROM_LIBRARY(clog)
FROM_LIBRARY(csin)
FROM_LIBRARY(ccos)
FROM_LIBRARY(ctan)
FROM_LIBRARY(casin)
FROM_LIBRARY(cacos)
FROM_LIBRARY(catan)
FROM_LIBRARY(csinh)
FROM_LIBRARY(ccosh)
FROM_LIBRARY(ctanh)
FROM_LIBRARY(casinh)
FROM_LIBRARY(cacosh)
FROM_LIBRARY(catanh)

COMPLEX KINDED(abies_cpow)(COMPLEX z, COMPLEX w) {
  return (BOTH){.native = MATH(cpow)((BOTH){z}.native, (BOTH){w}.native)}.fortran;
}

#undef FROM_LIBRARY
#undef BOTH
#undef KIND
