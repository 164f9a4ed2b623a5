/* With an argument, prints the results of the REAL(16) functions. Without, reads such a list from
   another target, and checks that its own results are within a few units in the last place. */
#include "abies.h"

#include <inttypes.h>
#include <stdio.h>

typedef abies_real16 quad;

static bool prints;
static int failures;

static void check(const char *name, quad x, quad result, unsigned tolerance) {
  const abies_int128 bits = abies_bits_of_f128(result);
  uint64_t high = (uint64_t)(bits >> 64), low = (uint64_t)bits;
  if (prints) {
    printf("%" PRIx64 " %" PRIx64 "\n", high, low);
    return;
  }
  const bool was_read = scanf("%" SCNx64 " %" SCNx64, &high, &low) == 2;
  const quad expected = abies_real16_from_bits((abies_uint128)ABIES_INT128(high, low));
  const abies_uint128 difference =
      (abies_uint128)bits - (abies_uint128)abies_bits_of_f128(expected);
  const bool is_close =
      expected != expected ? result != result : difference + tolerance <= 2 * tolerance;
  if (!(was_read && is_close) && ++failures < 20)
    printf("%s(%g) is %g, not %g\n", name, (double)x, (double)result, (double)expected);
}

static void check_all(quad x, quad y) {
  static const struct {
    const char *name;
    quad (*function)(quad);
    unsigned tolerance;
  } functions[] = {{"sqrt", abies_sqrt_f128, 0},
                   {"floor", abies_floor_f128, 0},
                   {"ceil", abies_ceil_f128, 0},
                   {"round", abies_round_f128, 0},
                   {"trunc", abies_trunc_f128, 0},
                   {"rint", abies_rint_f128, 0},
                   {"roundeven", abies_roundeven_f128, 0},
                   {"exp", abies_exp_f128, 2},
                   {"exp2", abies_exp2_f128, 2},
                   {"log", abies_log_f128, 2},
                   {"log2", abies_log2_f128, 2},
                   {"log10", abies_log10_f128, 2},
                   {"log1p", abies_log1p_f128, 2},
                   {"sin", abies_sin_f128, 2},
                   {"cos", abies_cos_f128, 2},
                   {"tan", abies_tan_f128, 2},
                   {"asin", abies_asin_f128, 2},
                   {"acos", abies_acos_f128, 2},
                   {"atan", abies_atan_f128, 2},
                   {"cbrt", abies_cbrt_f128, 2},
                   {"expm1", abies_expm1_f128, 4},
                   {"sinh", abies_sinh_f128, 4},
                   {"cosh", abies_cosh_f128, 4},
                   {"tanh", abies_tanh_f128, 4},
                   {"asinh", abies_asinh_f128, 4},
                   {"acosh", abies_acosh_f128, 4},
                   {"atanh", abies_atanh_f128, 4}};
  for (size_t i = 0; i < sizeof functions / sizeof *functions; ++i)
    check(functions[i].name, x, functions[i].function(x), functions[i].tolerance);
  check("pow", x, abies_pow_f128(x, y), 4); /* glibc itself is up to three out */
  check("atan2", x, abies_atan2_f128(x, y), 2);
  check("hypot", x, abies_hypot_f128(x, y), 2);
  check("fmod", x, abies_fmod_f128(x, y), 0);
}

static quad next_random(void) {
  static uint64_t state = 88172645463325252u;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (quad)(int64_t)state / 0x1p63 * 3 / ABIES_REAL16_C(2.9);
}

int main(int argc, char **argv) {
  (void)argv;
  prints = argc > 1;
  const quad tiny = abies_real16_from_bits(1), huge = abies_nextafter_f128(ABIES_INFINITY16, 0);
  const quad special[] = {
      0, 1, 2, 3, 0.5, 1000, 11356, 11357, tiny, huge, ABIES_INFINITY16, ABIES_NAN16("")};
  enum { COUNT = sizeof special / sizeof *special };
  for (int i = 0; i < 2 * COUNT; ++i)
    for (int j = 0; j < 2 * COUNT; ++j)
      check_all(i % 2 ? -special[i / 2] : special[i / 2], j % 2 ? -special[j / 2] : special[j / 2]);
  static const double scales[] = {1e-30, 1e-3, 1, 1, 4, 50, 11000, 1e200};
  for (int i = 0; i < 800; ++i) {
    const quad x = next_random() * scales[i % 8];
    check_all(x, next_random() * scales[i / 8 % 7]);
    check_all(1 + x, next_random() / x);
  }
  for (int n = 1; n < 60; ++n) {
    check("exact pow", n, abies_pow_f128(n, 3) - n * n * n, 0);
    check("exact log10", n, abies_log10_f128(abies_powi_f128(10, n % 40)) - n % 40, 0);
  }
  return failures > 0;
}
