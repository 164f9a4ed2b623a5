/* ERFC_SCALED in the precision of one kind. */

static REAL KINDED(erfc_scaled)(REAL x) {
  if (isnan(x))
    return x;
  if (x < -110)
    return INFINITY;
  if (x < 12) {
    /* The square of the head is exact, and exp would magnify any error in it. */
    const REAL head = MATH(trunc)(x * 1024) / 1024;
    return MATH(exp)(head * head) * MATH(exp)((x - head) * (x + head)) * MATH(erfc)(x);
  }
  /* Laplace's continued fraction, where erfc itself is on its way to underflow. */
  REAL denominator = x;
  for (int k = KIND == 16 ? 40 : 16; k > 0; --k)
    denominator = x + (REAL)k / 2 / denominator;
  return LITERAL(0.564189583547756286948079451560772586) / denominator; /* 1 / sqrt(pi) */
}

#undef KIND
