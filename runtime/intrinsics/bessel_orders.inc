/* The transformational BESSEL_JN and BESSEL_YN for one kind. Compiled code gives two neighbouring
   orders, and the recurrence runs from them in the direction in which it is stable. */

static REAL *KINDED(allocate_orders)(abies_descriptor *result, int32_t first, int32_t last,
                                     const char *file, int line) {
  const int64_t count = last >= first ? (int64_t)last - first + 1 : 0;
  abies_allocate_result(result, KINDED(ABIES_REAL), sizeof(REAL), 1, &count, file, line);
  return result->base;
}

void KINDED(_FortranABesselJn_)(abies_descriptor *result, int32_t first, int32_t last, REAL x,
                                REAL at_last, REAL before_last, const char *file, int32_t line) {
  REAL *values = KINDED(allocate_orders)(result, first, last, file, line);
  for (int64_t n = last; n >= first; --n) {
    REAL *value = &values[n - first];
    if (n >= last - 1)
      *value = n == last ? at_last : before_last;
    else
      *value = 2 / x * (REAL)(n + 1) * value[1] - value[2];
  }
}

void KINDED(_FortranABesselYn_)(abies_descriptor *result, int32_t first, int32_t last, REAL x,
                                REAL at_first, REAL after_first, const char *file, int32_t line) {
  REAL *values = KINDED(allocate_orders)(result, first, last, file, line);
  for (int64_t n = first; n <= last; ++n) {
    REAL *value = &values[n - first];
    if (n <= first + 1)
      *value = n == first ? at_first : after_first;
    else if (isinf(value[-1]))
      *value = value[-1];
    else
      *value = 2 / x * (REAL)(n - 1) * value[-1] - value[-2];
  }
}

void KINDED(_FortranABesselJnX0_)(abies_descriptor *result, int32_t first, int32_t last,
                                  const char *file, int32_t line) {
  REAL *values = KINDED(allocate_orders)(result, first, last, file, line);
  for (int64_t n = first; n <= last; ++n)
    values[n - first] = n == 0 ? 1 : 0;
}

void KINDED(_FortranABesselYnX0_)(abies_descriptor *result, int32_t first, int32_t last,
                                  const char *file, int32_t line) {
  REAL *values = KINDED(allocate_orders)(result, first, last, file, line);
  for (int64_t n = first; n <= last; ++n)
    values[n - first] = -INFINITY;
}

#undef KIND
