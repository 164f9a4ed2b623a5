/* The functions of rare_arithmetic.c for one kind: KIND and SUFFIX. */

REAL ABIES_JOIN(abies_roundeven, SUFFIX)(REAL x) {
  const REAL whole = MATH(trunc)(x);
  if (whole == x || x != x)
    return whole;
  const REAL rest = MATH(fabs)(x - whole);
  const bool goes_away = rest == (REAL)0.5 ? MATH(fmod)(whole, 2) != 0 : rest > (REAL)0.5;
  return goes_away ? whole + MATH(copysign)(1, x) : whole;
}

#if KIND != 16
REAL ABIES_JOIN(abies_nearbyint, SUFFIX)(REAL x) { return MATH(nearbyint)(x); }
REAL ABIES_JOIN(abies_rint, SUFFIX)(REAL x) { return MATH(rint)(x); }
#endif

COMPLEX KINDED(abies_crsqrt)(COMPLEX z) {
  return KINDED(abies_cdiv)((COMPLEX){1, 0}, KINDED(abies_csqrt)(z));
}

COMPLEX KINDED(abies_csign)(COMPLEX z) {
  const REAL size = MATH(hypot)(z.re, z.im);
  return size == 0 ? z : (COMPLEX){z.re / size, z.im / size};
}

COMPLEX KINDED(abies_cexpm1)(COMPLEX z) {
  const REAL half_sine = MATH(sin)(z.im / 2);
  return (COMPLEX){MATH(expm1)(z.re) * MATH(cos)(z.im) - 2 * half_sine * half_sine,
                   MATH(exp)(z.re) * MATH(sin)(z.im)};
}

COMPLEX KINDED(abies_clog1p)(COMPLEX z) {
  COMPLEX result = KINDED(abies_clog)((COMPLEX){1 + z.re, z.im});
  if (MATH(hypot)(z.re, z.im) < (REAL)0.5)
    result.re = MATH(log1p)(z.re * (2 + z.re) + z.im * z.im) / 2;
  return result;
}

/* -i log((x + iy) / sqrt(x^2 + y^2)) */
COMPLEX KINDED(abies_catan2)(COMPLEX y, COMPLEX x) {
  const COMPLEX squares = KINDED(abies_cadd)(KINDED(abies_cmul)(x, x), KINDED(abies_cmul)(y, y));
  const COMPLEX turn =
      KINDED(abies_cdiv)((COMPLEX){x.re - y.im, x.im + y.re}, KINDED(abies_csqrt)(squares));
  const COMPLEX logarithm = KINDED(abies_clog)(turn);
  return (COMPLEX){logarithm.im, -logarithm.re};
}

#undef KIND
#undef SUFFIX
