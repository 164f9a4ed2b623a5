/* The inline functions of one real kind and its complex numbers: ABIES_REAL, ABIES_KIND and
   ABIES_SUFFIX. */

#define ABIES_NAME(stem) ABIES_JOIN(stem, ABIES_SUFFIX)
#define ABIES_KINDED(stem) ABIES_JOIN(stem, ABIES_KIND)
#define ABIES_COMPLEX ABIES_KINDED(abies_complex)

/* Fortran's MAX and MIN, as flang defines them for a NaN. */
static inline ABIES_REAL ABIES_NAME(abies_max)(ABIES_REAL a, ABIES_REAL b) { return a > b ? a : b; }
static inline ABIES_REAL ABIES_NAME(abies_min)(ABIES_REAL a, ABIES_REAL b) { return a < b ? a : b; }

/* IEEE 754's maximum and minimum: a NaN wins, and -0 is less than +0. */
static inline ABIES_REAL ABIES_NAME(abies_maximumf)(ABIES_REAL a, ABIES_REAL b) {
  return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b;
}

static inline ABIES_REAL ABIES_NAME(abies_minimumf)(ABIES_REAL a, ABIES_REAL b) {
  return -ABIES_NAME(abies_maximumf)(-a, -b);
}

static inline ABIES_REAL ABIES_NAME(abies_powi)(ABIES_REAL base, int64_t exponent) {
  uint64_t count = exponent < 0 ? 0 - (uint64_t)exponent : (uint64_t)exponent;
  ABIES_REAL result = count & 1 ? base : 1;
  while (count >>= 1) {
    base *= base;
    if (count & 1)
      result *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

static inline ABIES_COMPLEX ABIES_KINDED(abies_cadd)(ABIES_COMPLEX a, ABIES_COMPLEX b) {
  return (ABIES_COMPLEX){a.re + b.re, a.im + b.im};
}

static inline ABIES_COMPLEX ABIES_KINDED(abies_csub)(ABIES_COMPLEX a, ABIES_COMPLEX b) {
  return (ABIES_COMPLEX){a.re - b.re, a.im - b.im};
}

static inline ABIES_COMPLEX ABIES_KINDED(abies_cmul)(ABIES_COMPLEX a, ABIES_COMPLEX b) {
  return (ABIES_COMPLEX){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

static inline ABIES_COMPLEX ABIES_KINDED(abies_cneg)(ABIES_COMPLEX a) {
  return (ABIES_COMPLEX){-a.re, -a.im};
}
static inline ABIES_COMPLEX ABIES_KINDED(abies_cconj)(ABIES_COMPLEX a) {
  return (ABIES_COMPLEX){a.re, -a.im};
}

/* The rarer operations, which are not inline. */
ABIES_REAL ABIES_NAME(abies_roundeven)(ABIES_REAL x);
/* As in libm, but the compiler cannot move these across a change of rounding mode. */
ABIES_REAL ABIES_NAME(abies_nearbyint)(ABIES_REAL x);
ABIES_REAL ABIES_NAME(abies_rint)(ABIES_REAL x);
ABIES_COMPLEX ABIES_KINDED(abies_crsqrt)(ABIES_COMPLEX z);
ABIES_COMPLEX ABIES_KINDED(abies_csign)(ABIES_COMPLEX z);
ABIES_COMPLEX ABIES_KINDED(abies_cexpm1)(ABIES_COMPLEX z);
ABIES_COMPLEX ABIES_KINDED(abies_clog1p)(ABIES_COMPLEX z);
ABIES_COMPLEX ABIES_KINDED(abies_catan2)(ABIES_COMPLEX y, ABIES_COMPLEX x);

#undef ABIES_NAME
#undef ABIES_KINDED
#undef ABIES_COMPLEX
#undef ABIES_REAL
#undef ABIES_KIND
#undef ABIES_SUFFIX
