/* The complex functions for one kind, from real ones. The inverse functions follow Kahan's "Branch
   Cuts for Complex Elementary Functions", so that the sign of a zero chooses the side of a cut. */

#define C(name) KINDED(abies_##name)
#define HALF_PI LITERAL(1.57079632679489661923132169163975144)
#define LOG_2 LITERAL(0.693147180559945309417232121458176568)
#define ONE_SIDED (KIND == 16 ? 40 : 32) /* beyond this, exp(-x) is nothing beside exp(x) */

static COMPLEX KINDED(times_i)(COMPLEX z) { return (COMPLEX){-z.im, z.re}; }
static COMPLEX KINDED(over_i)(COMPLEX z) { return (COMPLEX){z.im, -z.re}; }

/* Beyond this, one is nothing beside z, and the square of z may overflow. */
static bool KINDED(is_huge)(COMPLEX z) {
  return MATH(fabs)(z.re) > 1 / LIMIT(EPSILON) || MATH(fabs)(z.im) > 1 / LIMIT(EPSILON);
}

COMPLEX C(csqrt)(COMPLEX z) {
  if (isinf(z.im))
    return (COMPLEX){INFINITY, z.im};
  if (z.re == 0 && z.im == 0)
    return (COMPLEX){0, z.im};
  const REAL size = MATH(fmax)(MATH(fabs)(z.re), MATH(fabs)(z.im));
  const REAL scale = size > LIMIT(MAX) / 4   ? (REAL)0.5
                     : size < LIMIT(MIN) * 4 ? 1 / LIMIT(EPSILON)
                                             : 1;
  const REAL re = z.re * scale * scale, im = z.im * scale * scale;
  const REAL large = MATH(sqrt)((MATH(fabs)(re) + MATH(hypot)(re, im)) / 2) / scale;
  const REAL small = MATH(fabs)(z.im) / (2 * large);
  if (z.re < 0)
    return (COMPLEX){small, MATH(copysign)(large, z.im)};
  return (COMPLEX){large, MATH(copysign)(small, z.im)};
}

/* exp(x) times `factor`, even if exp(x) alone would overflow. */
static REAL KINDED(times_exp)(REAL factor, REAL x) {
  if (factor == 0)
    return factor;
  if (x < (LIMIT(MAX_EXP) - 1) * LOG_2)
    return factor * MATH(exp)(x);
  const REAL root = MATH(exp)(x / 2);
  return factor * root * root;
}

COMPLEX C(cexp)(COMPLEX z) {
  return (COMPLEX){KINDED(times_exp)(MATH(cos)(z.im), z.re),
                   KINDED(times_exp)(MATH(sin)(z.im), z.re)};
}

COMPLEX C(clog)(COMPLEX z) {
  const REAL angle = MATH(atan2)(z.im, z.re), x = MATH(fabs)(z.re), y = MATH(fabs)(z.im);
  const REAL large = x > y ? x : y, small = x > y ? y : x;
  if (large > LIMIT(MAX) / 2)
    return (COMPLEX){MATH(log)(MATH(hypot)(x / 2, y / 2)) + LOG_2, angle};
  if (large < LIMIT(MIN)) {
    const REAL scaled = MATH(hypot)(x / LIMIT(EPSILON), y / LIMIT(EPSILON));
    return (COMPLEX){MATH(log)(scaled) + MATH(log)(LIMIT(EPSILON)), angle};
  }
  if (large > (REAL)0.7 && large < (REAL)1.25)
    return (COMPLEX){MATH(log1p)((large - 1) * (large + 1) + small * small) / 2, angle};
  return (COMPLEX){MATH(log)(MATH(hypot)(x, y)), angle};
}

COMPLEX C(cpow)(COMPLEX z, COMPLEX w) {
  if (z.re == 0 && z.im == 0 && w.re > 0)
    return (COMPLEX){0, 0};
  const COMPLEX l = C(clog)(z);
  return C(cexp)((COMPLEX){w.re * l.re - w.im * l.im, w.re * l.im + w.im * l.re});
}

static REAL KINDED(times_cosh)(REAL factor, REAL x) {
  return MATH(fabs)(x) < ONE_SIDED ? factor * MATH(cosh)(x)
                                   : KINDED(times_exp)(factor, MATH(fabs)(x)) / 2;
}

static REAL KINDED(times_sinh)(REAL factor, REAL x) {
  return MATH(fabs)(x) < ONE_SIDED ? factor * MATH(sinh)(x)
                                   : KINDED(times_cosh)(x < 0 ? -factor : factor, x);
}

COMPLEX C(csinh)(COMPLEX z) {
  return (COMPLEX){KINDED(times_sinh)(MATH(cos)(z.im), z.re),
                   KINDED(times_cosh)(MATH(sin)(z.im), z.re)};
}

COMPLEX C(ccosh)(COMPLEX z) {
  return (COMPLEX){KINDED(times_cosh)(MATH(cos)(z.im), z.re),
                   KINDED(times_sinh)(MATH(sin)(z.im), z.re)};
}

COMPLEX C(ctanh)(COMPLEX z) {
  const REAL sine = MATH(sin)(z.im), cosine = MATH(cos)(z.im);
  if (MATH(fabs)(z.re) > ONE_SIDED)
    return (COMPLEX){MATH(copysign)(1, z.re), 4 * sine * cosine * MATH(exp)(-2 * MATH(fabs)(z.re))};
  const REAL s = MATH(sinh)(z.re), denominator = s * s + cosine * cosine;
  return (COMPLEX){s * MATH(cosh)(z.re) / denominator, sine * cosine / denominator};
}

COMPLEX C(csin)(COMPLEX z) { return KINDED(over_i)(C(csinh)(KINDED(times_i)(z))); }
COMPLEX C(ccos)(COMPLEX z) { return C(ccosh)(KINDED(times_i)(z)); }
COMPLEX C(ctan)(COMPLEX z) { return KINDED(over_i)(C(ctanh)(KINDED(times_i)(z))); }

COMPLEX C(casin)(COMPLEX z) {
  if (KINDED(is_huge)(z))
    return (COMPLEX){MATH(atan2)(z.re, MATH(fabs)(z.im)),
                     MATH(copysign)(C(clog)(z).re + LOG_2, z.im)};
  const COMPLEX a = C(csqrt)((COMPLEX){1 - z.re, -z.im}), b = C(csqrt)((COMPLEX){1 + z.re, z.im});
  return (COMPLEX){MATH(atan2)(z.re, a.re * b.re - a.im * b.im),
                   MATH(asinh)(a.re * b.im - a.im * b.re)};
}

COMPLEX C(cacos)(COMPLEX z) {
  if (KINDED(is_huge)(z))
    return (COMPLEX){MATH(atan2)(MATH(fabs)(z.im), z.re),
                     -MATH(copysign)(C(clog)(z).re + LOG_2, z.im)};
  const COMPLEX a = C(csqrt)((COMPLEX){1 - z.re, -z.im}), b = C(csqrt)((COMPLEX){1 + z.re, z.im});
  return (COMPLEX){2 * MATH(atan2)(a.re, b.re), MATH(asinh)(b.re * a.im - b.im * a.re)};
}

COMPLEX C(cacosh)(COMPLEX z) {
  const COMPLEX angle = C(cacos)(z);
  return (COMPLEX){MATH(fabs)(angle.im), MATH(copysign)(angle.re, z.im)};
}

COMPLEX C(catanh)(COMPLEX z) {
  const REAL x = MATH(fabs)(z.re), y = z.im;
  if (KINDED(is_huge)(z)) {
    const REAL size = MATH(hypot)(x / 2, y / 2);
    return (COMPLEX){MATH(copysign)(isinf(size) ? 0 : x / 4 / size / size, z.re),
                     MATH(copysign)(HALF_PI, y)};
  }
  const REAL re = x == 1 ? (MATH(log)(MATH(hypot)(2, y)) - MATH(log)(MATH(fabs)(y))) / 2
                         : MATH(log1p)(4 * x / ((1 - x) * (1 - x) + y * y)) / 4;
  const REAL across = x == 1 && y != 0 ? MATH(atan2)(MATH(copysign)(2, y), -MATH(fabs)(y))
                                       : MATH(atan2)(2 * y, (1 - x) * (1 + x) - y * y);
  return (COMPLEX){MATH(copysign)(re, z.re), across / 2};
}

COMPLEX C(casinh)(COMPLEX z) { return KINDED(over_i)(C(casin)(KINDED(times_i)(z))); }
COMPLEX C(catan)(COMPLEX z) { return KINDED(over_i)(C(catanh)(KINDED(times_i)(z))); }

#undef C
#undef HALF_PI
#undef LOG_2
#undef ONE_SIDED
#undef KIND
