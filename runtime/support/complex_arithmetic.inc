/* Complex division and integer powers for one kind. */

static REAL KINDED(unit_if_infinite)(REAL x) { return MATH(copysign)(isinf(x) ? 1 : 0, x); }

/* A quotient whose parts are both NaN may really be infinite or zero (C11, G.5.1). */
static COMPLEX KINDED(recover)(COMPLEX quotient, COMPLEX a, COMPLEX b) {
  if (b.re == 0 && b.im == 0 && !(isnan(a.re) && isnan(a.im))) {
    const REAL infinity = MATH(copysign)(INFINITY, b.re);
    return (COMPLEX){infinity * a.re, infinity * a.im};
  }
  REAL scale;
  if ((isinf(a.re) || isinf(a.im)) && isfinite(b.re) && isfinite(b.im)) {
    a = (COMPLEX){KINDED(unit_if_infinite)(a.re), KINDED(unit_if_infinite)(a.im)};
    scale = INFINITY;
  } else if ((isinf(b.re) || isinf(b.im)) && isfinite(a.re) && isfinite(a.im)) {
    b = (COMPLEX){KINDED(unit_if_infinite)(b.re), KINDED(unit_if_infinite)(b.im)};
    scale = 0;
  } else {
    return quotient;
  }
  return (COMPLEX){scale * (a.re * b.re + a.im * b.im), scale * (a.im * b.re - a.re * b.im)};
}

#if KIND == 4
/* A double holds the square of any float. */
static inline COMPLEX KINDED(divide)(COMPLEX a, COMPLEX b) {
  const double re = b.re, im = b.im, norm = re * re + im * im;
  return (COMPLEX){(REAL)((a.re * re + a.im * im) / norm), (REAL)((a.im * re - a.re * im) / norm)};
}
#else
/* A power of two that brings the operands away from both ends of the range. */
static inline REAL KINDED(safe_scale)(COMPLEX a, COMPLEX b) {
  const REAL divisor = MATH(fabs)(MATH(fabs)(b.re) < MATH(fabs)(b.im) ? b.im : b.re);
  const REAL large = LIMIT(MAX) / 2, moderate = large * LIMIT(EPSILON);
  const REAL re = MATH(fabs)(a.re), im = MATH(fabs)(a.im);
  if (divisor >= large)
    return (REAL)0.5;
  const bool tiny_part = (re < LIMIT(MIN) && im < moderate) || (im < LIMIT(MIN) && re < moderate);
  return divisor < LIMIT(EPSILON) || (tiny_part && divisor < moderate) ? 1 / LIMIT(EPSILON) : 1;
}

/* Smith's method, with Baudin and Smith's scaling and their order for a ratio that underflows. */
static inline COMPLEX KINDED(divide)(COMPLEX a, COMPLEX b) {
  const bool steep = MATH(fabs)(b.re) < MATH(fabs)(b.im);
  const REAL large = steep ? b.im : b.re, small = steep ? b.re : b.im;
  const REAL ratio = small / large, denominator = small * ratio + large;
  const bool underflows = !(MATH(fabs)(ratio) > LIMIT(MIN));
  const REAL re_part = underflows ? small * (a.re / large) : a.re * ratio;
  const REAL im_part = underflows ? small * (a.im / large) : a.im * ratio;
  if (steep)
    return (COMPLEX){(re_part + a.im) / denominator, (im_part - a.re) / denominator};
  return (COMPLEX){(im_part + a.re) / denominator, (a.im - re_part) / denominator};
}
#endif

COMPLEX KINDED(abies_cdiv_scaled)(COMPLEX a, COMPLEX b) {
#if KIND != 4
  const REAL scale = KINDED(safe_scale)(a, b);
  if (scale != 1) {
    a = (COMPLEX){a.re * scale, a.im * scale};
    b = (COMPLEX){b.re * scale, b.im * scale};
  }
#endif
  const COMPLEX quotient = KINDED(divide)(a, b);
  return isnan(quotient.re) && isnan(quotient.im) ? KINDED(recover)(quotient, a, b) : quotient;
}

COMPLEX KINDED(abies_cpowi)(COMPLEX z, int64_t n) {
  const COMPLEX one = {1, 0};
  if (n == 0)
    return one;
  const COMPLEX power = KINDED(abies_cpower)(z, n < 0 ? 0 - (uint64_t)n : (uint64_t)n);
  return n < 0 ? KINDED(abies_cdiv)(one, power) : power;
}

#undef KIND
