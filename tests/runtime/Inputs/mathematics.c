/* Compares abies_math.h with the C compiler's own complex arithmetic and C library. */
#include "abies_arithmetic.h"

#include <complex.h>
#include <math.h>
#include <stdio.h>

static int failures;

static const double parts[] = {0.0, -0.0, 1e-300, -3e-9, 0.3,  -0.8,  1,        -1,
                               1.5, -7,   40,     -705,  3e20, 1e200, -1.5e308, 5e-324};
enum { PART_COUNT = sizeof parts / sizeof *parts };

static abies_complex8 sample(int i) {
  return (abies_complex8){parts[i % PART_COUNT], parts[i / PART_COUNT]};
}

static double complex native(abies_complex8 z) {
  return (union {
           abies_complex8 ours;
           double complex theirs;
         }){z}
      .theirs;
}

static bool is_close(double got, double wanted, double size) {
  return got == wanted || (isnan(got) && isnan(wanted)) ||
         fabs(got - wanted) <= 2e-15 * size + DBL_MIN;
}

static void expect(const char *name, abies_complex8 z, abies_complex8 got, double complex wanted) {
  const double size = fmin(fmax(fabs(creal(wanted)), fabs(cimag(wanted))), DBL_MAX);
  if (is_close(got.re, creal(wanted), size) && is_close(got.im, cimag(wanted), size))
    return;
  printf("%s(%g, %g) is (%.17g, %.17g), not (%.17g, %.17g)\n", name, z.re, z.im, got.re, got.im,
         creal(wanted), cimag(wanted));
  ++failures;
}

static void check_functions(void) {
  static const struct {
    const char *name;
    abies_complex8 (*ours)(abies_complex8);
    double complex (*theirs)(double complex);
  } functions[] = {
      {"sqrt", abies_csqrt8, csqrt},    {"exp", abies_cexp8, cexp},
      {"log", abies_clog8, clog},       {"sin", abies_csin8, csin},
      {"cos", abies_ccos8, ccos},       {"tan", abies_ctan8, ctan},
      {"asin", abies_casin8, casin},    {"acos", abies_cacos8, cacos},
      {"atan", abies_catan8, catan},    {"sinh", abies_csinh8, csinh},
      {"cosh", abies_ccosh8, ccosh},    {"tanh", abies_ctanh8, ctanh},
      {"asinh", abies_casinh8, casinh}, {"acosh", abies_cacosh8, cacosh},
      {"atanh", abies_catanh8, catanh},
  };
  for (size_t f = 0; f < sizeof functions / sizeof *functions; ++f)
    for (int i = 0; i < PART_COUNT * PART_COUNT; ++i)
      expect(functions[f].name, sample(i), functions[f].ours(sample(i)),
             functions[f].theirs(native(sample(i))));
  const abies_complex8 z = {1.5, -2};
  expect("pow", z, abies_cpow8(z, z), cpow(native(z), native(z)));
  expect("powi", z, abies_cpowi8(z, -3), 1 / (native(z) * native(z) * native(z)));
}

static void check_division(void) {
  const abies_complex8 large = {1e308, 1e308}, tiny = {1e-310, -1e-310}, one = {1, 0},
                       zero = {0, 0};
  expect("div", large, abies_cdiv8(large, large), 1);
  expect("div", tiny, abies_cdiv8(tiny, tiny), 1);
  expect("div", one, abies_cdiv8(one, (abies_complex8){INFINITY, NAN}), 0);
  expect("div", one, abies_cdiv8(one, (abies_complex8){3, 4}),
         native((abies_complex8){0.12, -0.16}));
  failures += !isinf(abies_cdiv8(one, zero).re);
  failures += abies_cdiv4((abies_complex4){3e38F, 3e38F}, (abies_complex4){3e38F, 3e38F}).re != 1;
}

/* Every finite value survives a round trip, and every midpoint goes to its even neighbour. */
static void check_short_real(float (*widen)(uint16_t), uint16_t (*narrow)(double),
                             uint16_t infinity) {
  for (uint16_t bits = 0; bits < infinity; ++bits) {
    const double x = widen(bits);
    const double step = bits + 1 < infinity ? widen(bits + 1) - x : x - widen(bits - 1);
    const double middle = x + step / 2;
    failures += narrow(x) != bits || narrow(-x) != (bits | 0x8000) ||
                narrow(middle) != bits + (bits & 1) || narrow(nextafter(middle, 0)) != bits ||
                narrow(nextafter(middle, INFINITY)) != bits + 1;
  }
  failures += narrow(1e300) != infinity || !isinf(widen(infinity)) || !isnan(widen(narrow(NAN)));
}

int main(void) {
  check_functions();
  check_division();
  check_short_real(abies_real2_to_float, abies_real2_from_double, 0x7c00);
  check_short_real(abies_real3_to_float, abies_real3_from_double, 0x7f80);
  failures += abies_real2_to_float(0x3c00) != 1 || abies_real3_to_float(0xc000) != -2;
  failures += fabs(abies_j08(1) - 0.7651976865579666) > 1e-15;
  return failures != 0;
}
