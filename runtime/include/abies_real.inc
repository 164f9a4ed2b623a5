/* The inline functions of one real kind and its complex numbers: ABIES_REAL, ABIES_KIND and
   ABIES_SUFFIX. */

#define ABIES_NAME(stem) ABIES_JOIN(stem, ABIES_SUFFIX)
#define ABIES_KINDED(stem) ABIES_JOIN(stem, ABIES_KIND)
#define ABIES_COMPLEX ABIES_KINDED(abies_complex)

/* Fortran's MAX and MIN, as flang defines them for a NaN. */
static inline ABIES_REAL ABIES_NAME(abies_max)(ABIES_REAL a, ABIES_REAL b) { return a > b ? a : b; }
static inline ABIES_REAL ABIES_NAME(abies_min)(ABIES_REAL a, ABIES_REAL b) { return a < b ? a : b; }

/* The steps of MAXVAL, MAXLOC, MINVAL and MINLOC, where any number beats a NaN. Testing for that
   first leaves a choice that needs no branch. */
static inline bool ABIES_NAME(abies_is_above)(ABIES_REAL x, ABIES_REAL best) {
  return best != best ? x == x : x > best;
}
static inline bool ABIES_NAME(abies_is_below)(ABIES_REAL x, ABIES_REAL best) {
  return best != best ? x == x : x < best;
}
static inline ABIES_REAL ABIES_NAME(abies_larger)(ABIES_REAL x, ABIES_REAL best) {
  return best != best ? (x == x ? x : best) : ABIES_NAME(abies_max)(x, best);
}
static inline ABIES_REAL ABIES_NAME(abies_smaller)(ABIES_REAL x, ABIES_REAL best) {
  return best != best ? (x == x ? x : best) : ABIES_NAME(abies_min)(x, best);
}

/* The same number. What computes it stays before this point, and what uses it stays after. */
static inline ABIES_REAL ABIES_NAME(abies_pin)(ABIES_REAL x) {
  const volatile ABIES_REAL pinned = x;
  return pinned;
}
static inline ABIES_COMPLEX ABIES_NAME(abies_pin_complex)(ABIES_COMPLEX z) {
  return (ABIES_COMPLEX){ABIES_NAME(abies_pin)(z.re), ABIES_NAME(abies_pin)(z.im)};
}

/* Unlike C's operators, these raise no exception for a quiet NaN. */
static inline bool ABIES_NAME(abies_quiet_less)(ABIES_REAL a, ABIES_REAL b) {
  return ABIES_IS_LESS(a, b);
}
static inline bool ABIES_NAME(abies_quiet_less_equal)(ABIES_REAL a, ABIES_REAL b) {
  return a == b || ABIES_IS_LESS(a, b);
}

/* IEEE 754's maximum and minimum: a NaN wins, and -0 is less than +0. */
static inline ABIES_REAL ABIES_NAME(abies_maximumf)(ABIES_REAL a, ABIES_REAL b) {
  return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b;
}

static inline ABIES_REAL ABIES_NAME(abies_minimumf)(ABIES_REAL a, ABIES_REAL b) {
  return -ABIES_NAME(abies_maximumf)(-a, -b);
}

/* As libm's round, whose name a program may have taken. REAL(16) has its own in abies_math.h. */
#if ABIES_KIND != 16
static inline ABIES_REAL ABIES_NAME(abies_round)(ABIES_REAL x) {
  const ABIES_REAL size = ABIES_IS_LESS(x, (ABIES_REAL)0) ? -x : x;
  if (!ABIES_IS_LESS(size, (ABIES_REAL)0x1p63))
    return x;
  const int64_t whole = (int64_t)size;
  const ABIES_REAL nearest = (ABIES_REAL)whole + (size - (ABIES_REAL)whole >= (ABIES_REAL)0.5);
  return nearest == 0 ? x * 0 : x < 0 ? -nearest : nearest;
}
#endif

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

/* Smith's method, where no operand is near either end of the range. */
static inline ABIES_COMPLEX ABIES_KINDED(abies_cdiv)(ABIES_COMPLEX a, ABIES_COMPLEX b) {
#if ABIES_KIND == 8 && ABIES_GNU_C
  const double re = __builtin_fabs(b.re), im = __builtin_fabs(b.im);
  const double dividend = abies_max_f64(__builtin_fabs(a.re), __builtin_fabs(a.im));
  const double divisor = abies_max_f64(re, im), lesser = abies_min_f64(re, im);
  if (dividend > 1e-100 && dividend < 1e100 && divisor < 1e100 &&
      (lesser > 1e-100 || (lesser == 0 && divisor > 1e-100))) {
    if (re < im) {
      const double ratio = b.re / b.im, denominator = b.re * ratio + b.im;
      return (ABIES_COMPLEX){(a.re * ratio + a.im) / denominator,
                             (a.im * ratio - a.re) / denominator};
    }
    const double ratio = b.im / b.re, denominator = b.im * ratio + b.re;
    return (ABIES_COMPLEX){(a.im * ratio + a.re) / denominator,
                           (a.im - a.re * ratio) / denominator};
  }
#endif
  return ABIES_KINDED(abies_cdiv_scaled)(a, b);
}

/* `exponent` is positive. */
static inline ABIES_COMPLEX ABIES_KINDED(abies_cpower)(ABIES_COMPLEX z, uint64_t exponent) {
  for (; !(exponent & 1); exponent >>= 1)
    z = ABIES_KINDED(abies_cmul)(z, z);
  ABIES_COMPLEX power = z;
  while (exponent >>= 1) {
    z = ABIES_KINDED(abies_cmul)(z, z);
    if (exponent & 1)
      power = ABIES_KINDED(abies_cmul)(power, z);
  }
  return power;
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
