/* The elemental functions of the model of real numbers, MOD, MODULO and integer powers, for one
 * kind. */

int32_t PASTE(KINDED(_FortranAExponent), _4)(REAL x) {
  int exponent = INT32_MAX;
  if (isfinite(x))
    MATH(frexp)(x, &exponent);
  return exponent;
}

int64_t PASTE(KINDED(_FortranAExponent), _8)(REAL x) {
  return isfinite(x) ? PASTE(KINDED(_FortranAExponent), _4)(x) : INT64_MAX;
}

REAL KINDED(_FortranAFraction)(REAL x) {
  int exponent;
  return isinf(x) ? NAN : MATH(frexp)(x, &exponent);
}

REAL KINDED(_FortranANearest)(REAL x, bool upward) {
  return MATH(nextafter)(x, upward ? INFINITY : -INFINITY);
}

REAL KINDED(_FortranARRSpacing)(REAL x) {
  return MATH(ldexp)(MATH(fabs)(KINDED(_FortranAFraction)(x)), LIMIT(MANT_DIG));
}

REAL KINDED(_FortranAScale)(REAL x, int64_t exponent) {
  enum { ENOUGH = 1 << 20 }; /* to overflow or underflow every kind */
  return MATH(ldexp)(x, exponent > ENOUGH ? ENOUGH : exponent < -ENOUGH ? -ENOUGH : (int)exponent);
}

REAL KINDED(_FortranASetExponent)(REAL x, int64_t exponent) {
  return KINDED(_FortranAScale)(KINDED(_FortranAFraction)(x), exponent);
}

static REAL KINDED(spacing)(REAL x, int digits, int least_exponent) {
  if (!isfinite(x))
    return isnan(x) ? x : NAN;
  int exponent;
  MATH(frexp)(x, &exponent);
  const bool tiny = x == 0 || exponent - digits < least_exponent - 1;
  return MATH(ldexp)(1, tiny ? least_exponent - 1 : exponent - digits);
}

REAL KINDED(_FortranASpacing)(REAL x) {
  return KINDED(spacing)(x, LIMIT(MANT_DIG), LIMIT(MIN_EXP));
}

/* fmod is slow, and programs often apply MOD to whole numbers. */
static REAL KINDED(remainder_of)(REAL a, REAL p) {
  const REAL limit = (REAL)0x1p62;
  if (isless(MATH(fabs)(a), MATH(fabs)(p)))
    return a;
  if (isless(MATH(fabs)(a), limit) && !isnan(p)) {
    const int64_t whole_a = (int64_t)a, whole_p = (int64_t)p;
    if ((REAL)whole_a == a && (REAL)whole_p == p)
      return MATH(copysign)((REAL)(whole_a % whole_p), a);
  }
  return MATH(fmod)(a, p);
}

REAL KINDED(_FortranAModReal)(REAL a, REAL p, const char *file, int32_t line) {
  if (p == 0)
    abies_crash(file, line, "MOD with P==0");
  return KINDED(remainder_of)(a, p);
}

REAL KINDED(_FortranAModuloReal)(REAL a, REAL p, const char *file, int32_t line) {
  if (p == 0)
    abies_crash(file, line, "MODULO with P==0");
  if (isinf(p))
    return NAN;
  const REAL r = KINDED(remainder_of)(a, p);
  if (r == 0)
    return MATH(copysign)(0, p);
  return (r < 0) != (p < 0) ? r + p : r;
}

#if KIND != 10
REAL PASTE(KINDED(_FortranAFPow), k)(REAL base, int64_t exponent) {
  REAL power = 1;
  for (uint64_t n = exponent < 0 ? 0 - (uint64_t)exponent : (uint64_t)exponent; n > 0;) {
    if (n & 1)
      power *= base;
    if ((n >>= 1) > 0)
      base *= base;
  }
  return exponent < 0 ? 1 / power : power;
}

REAL PASTE(KINDED(_FortranAFPow), i)(REAL base, int32_t exponent) {
  return PASTE(KINDED(_FortranAFPow), k)(base, exponent);
}
#endif

#undef KIND
