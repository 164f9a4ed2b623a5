/* Exponentials, logarithms, powers and hyperbolic functions. musl, and so WebAssembly, has them in
   double precision only, so there they are computed here, to a few units in the last place. */
#include "quad/library.h"

#if ABIES_HAS_REAL16 && ABIES_HAS_FULL_QUAD_LIBRARY

UNARY(acosh)
UNARY(asinh)
UNARY(atanh)
UNARY(cosh)
UNARY(exp)
UNARY(exp2)
UNARY(expm1)
UNARY(log)
UNARY(log10)
UNARY(log1p)
UNARY(log2)
UNARY(sinh)
UNARY(tanh)
BINARY(pow)

#elif ABIES_HAS_REAL16

typedef abies_real16 quad;

/* The unevaluated sum of two numbers, which has twice the precision (Dekker, 1971). */
typedef struct pair {
  quad high, low;
} pair;

/* The high part is short, so that its product with an exponent is exact. */
static const pair log_of_2 = {0x0.b17217f7d1cf79abc9e3b398p0L,
                              0x0.03f2f6af40f343267298b62d8a0dp-96L};

static pair exact_sum(quad a, quad b) {
  const quad sum = a + b, from_b = sum - a;
  return (pair){sum, (a - (sum - from_b)) + (b - from_b)};
}

static pair halves(quad x) {
  const quad spread = x * (0x1p57L + 1), high = spread - (spread - x);
  return (pair){high, x - high};
}

static pair exact_product(quad a, quad b) {
  const pair x = halves(a), y = halves(b);
  const quad product = a * b;
  return (pair){product,
                x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

static pair add(pair a, pair b) {
  const pair sum = exact_sum(a.high, b.high);
  return exact_sum(sum.high, sum.low + a.low + b.low);
}

static pair multiply(pair a, pair b) {
  const pair product = exact_product(a.high, b.high);
  return exact_sum(product.high, product.low + a.high * b.low + a.low * b.high);
}

static pair divide(pair a, pair b) {
  const quad first = a.high / b.high;
  return exact_sum(first, add(a, multiply(b, (pair){-first, 0})).high / b.high);
}

/* exp(x) - 1 - x by Taylor's series, for a magnitude up to one. */
static quad exp_tail(quad x) {
  quad sum = 1;
  for (int n = 33; n > 2; --n)
    sum = 1 + sum * x / n;
  return sum * x * x / 2;
}

/* exp(x) times 2^scale. */
static quad scaled_exp(pair x, int scale) {
  if (isnan(x.high))
    return x.high + x.high;
  if (abies_fabs_f128(x.high) > 12000)
    return x.high > 0 ? INFINITY : 0;
  const quad twos = abies_round_f128(x.high / log_of_2.high);
  const pair rest = exact_sum(x.high - twos * log_of_2.high, x.low - twos * log_of_2.low);
  const pair head = exact_sum(1, rest.high);
  const quad tail = head.low + rest.low * head.high + exp_tail(rest.high);
  return abies_ldexp_f128(head.high + tail, (int)twos + scale);
}

/* For a positive finite number: 2 atanh(s), where s = (m - 1) / (m + 1) and m is near one. */
static pair precise_log(quad x) {
  int twos;
  quad m = abies_frexp_f128(x, &twos);
  if (m < 0.7071) {
    m *= 2;
    --twos;
  }
  const pair s = divide((pair){m - 1, 0}, exact_sum(m, 1)), square = multiply(s, s);
  pair sum = {0, 0};
  for (int n = 55; n > 5; n -= 2)
    sum.high = sum.high * square.high + (quad)2 / n;
  for (int n = 5; n > 0; n -= 2)
    sum = add(multiply(sum, square), divide((pair){2, 0}, (pair){n, 0}));
  return add(exact_sum(twos * log_of_2.high, twos * log_of_2.low), multiply(sum, s));
}

static bool has_finite_log(quad x) { return isfinite(x) && x > 0; }

static quad special_log(quad x) {
  return x == 0 ? -1 / (x * x) : isless(x, 0) ? (x - x) / 0 : x + x;
}

abies_real16 abies_exp_f128(abies_real16 x) { return scaled_exp((pair){x, 0}, 0); }
abies_real16 abies_exp2_f128(abies_real16 x) { return abies_pow_f128(2, x); }

abies_real16 abies_expm1_f128(abies_real16 x) {
  if (x == 0)
    return x;
  return isless(abies_fabs_f128(x), 1) ? x + exp_tail(x) : abies_exp_f128(x) - 1;
}

abies_real16 abies_log_f128(abies_real16 x) {
  return has_finite_log(x) ? precise_log(x).high : special_log(x);
}

abies_real16 abies_log2_f128(abies_real16 x) {
  return has_finite_log(x) ? divide(precise_log(x), precise_log(2)).high : special_log(x);
}

abies_real16 abies_log10_f128(abies_real16 x) {
  return has_finite_log(x) ? divide(precise_log(x), precise_log(10)).high : special_log(x);
}

abies_real16 abies_log1p_f128(abies_real16 x) {
  if (!has_finite_log(1 + x))
    return special_log(1 + x);
  const pair sum = exact_sum(1, x);
  return sum.high == 1 ? x : add(precise_log(sum.high), (pair){sum.low / sum.high, 0}).high;
}

/* `x` is not negative, and neither is a NaN. */
static quad power_of_magnitude(quad x, quad y) {
  if (x == 1)
    return 1;
  if (!has_finite_log(x) || abies_fabs_f128(y) > 0x1p200)
    return (x > 1) == (y > 0) ? INFINITY : 0;
  return scaled_exp(multiply(precise_log(x), (pair){y, 0}), 0);
}

abies_real16 abies_pow_f128(abies_real16 x, abies_real16 y) {
  if (x == 1 || y == 0)
    return 1;
  if (isnan(x) || isnan(y))
    return x + y;
  const bool is_whole = abies_trunc_f128(y) == y;
  if (x < 0 && isfinite(x) && !is_whole)
    return (x - x) / 0;
  const quad power = power_of_magnitude(abies_fabs_f128(x), y);
  const bool is_odd = is_whole && abies_trunc_f128(y / 2) != y / 2;
  return is_odd ? abies_copysign_f128(power, x) : power;
}

abies_real16 abies_cosh_f128(abies_real16 x) {
  const quad half = scaled_exp((pair){abies_fabs_f128(x), 0}, -1);
  return half + 0.25 / half;
}

abies_real16 abies_sinh_f128(abies_real16 x) {
  const quad size = abies_fabs_f128(x);
  if (!isless(size, 40))
    return abies_copysign_f128(abies_cosh_f128(x), x);
  const quad excess = abies_expm1_f128(size);
  return abies_copysign_f128((excess + excess / (excess + 1)) / 2, x);
}

abies_real16 abies_tanh_f128(abies_real16 x) {
  if (isless(40, abies_fabs_f128(x)))
    return abies_copysign_f128(1, x);
  const quad excess = abies_expm1_f128(2 * abies_fabs_f128(x));
  return abies_copysign_f128(excess / (excess + 2), x);
}

/* Both inverse functions, where one is nothing beside the square of `x`. */
static quad log_of_double(quad x) {
  return isfinite(x) ? add(precise_log(x), log_of_2).high : x + x;
}

abies_real16 abies_asinh_f128(abies_real16 x) {
  const quad size = abies_fabs_f128(x);
  if (!isless(size, 0x1p60))
    return abies_copysign_f128(log_of_double(size), x);
  return abies_copysign_f128(abies_log1p_f128(size + x * x / (1 + abies_sqrt_f128(1 + x * x))), x);
}

abies_real16 abies_acosh_f128(abies_real16 x) {
  if (isless(x, 1))
    return (x - x) / 0;
  if (!isless(x, 0x1p60))
    return log_of_double(x);
  const quad excess = x - 1;
  return abies_log1p_f128(excess + abies_sqrt_f128(excess * (excess + 2)));
}

abies_real16 abies_atanh_f128(abies_real16 x) {
  const quad size = abies_fabs_f128(x);
  return abies_copysign_f128(abies_log1p_f128(2 * size / (1 - size)) / 2, x);
}

#endif
