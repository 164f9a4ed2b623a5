/* The inline functions of one integer type: ABIES_SIGNED, ABIES_UNSIGNED and ABIES_SUFFIX. */

#define ABIES_NAME(stem) ABIES_JOIN(stem, ABIES_SUFFIX)

static inline ABIES_SIGNED ABIES_NAME(abies_max)(ABIES_SIGNED a, ABIES_SIGNED b) {
  return a > b ? a : b;
}
static inline ABIES_SIGNED ABIES_NAME(abies_min)(ABIES_SIGNED a, ABIES_SIGNED b) {
  return a < b ? a : b;
}

static inline ABIES_SIGNED ABIES_NAME(abies_abs)(ABIES_SIGNED a) {
  return a < 0 ? (ABIES_SIGNED)(0 - (ABIES_UNSIGNED)a) : a;
}

/* See abies_pin_f32. */
static inline ABIES_SIGNED ABIES_NAME(abies_pin)(ABIES_SIGNED a) {
  const volatile ABIES_SIGNED pinned = a;
  return pinned;
}

/* A negative power is 0, unless the base is 1 or -1. */
static inline ABIES_SIGNED ABIES_NAME(abies_pow)(ABIES_SIGNED base, ABIES_SIGNED exponent) {
  if (exponent < 0)
    return base == 1 || base == -1 ? (exponent & 1 ? base : 1) : 0;
  ABIES_UNSIGNED result = 1;
  for (ABIES_UNSIGNED factor = (ABIES_UNSIGNED)base; exponent != 0;
       exponent >>= 1, factor *= factor)
    if (exponent & 1)
      result *= factor;
  return (ABIES_SIGNED)result;
}

#undef ABIES_NAME
#undef ABIES_SIGNED
#undef ABIES_UNSIGNED
#undef ABIES_SUFFIX
