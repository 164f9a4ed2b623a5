/* Trigonometry in degrees. An angle is reduced exactly, and only then converted. */
#include "legacy/gnu_math.h"

#include <math.h>

static const double pi = 3.14159265358979323846;

/* The sine of an angle plus some quarter turns. */
static double sine_after_quarters(double angle, int quarters) {
  if (!isfinite(angle))
    return angle * 0; /* A NaN, and the invalid flag for an infinity. */
  const double turn = fmod(angle, 360), rest = remainder(turn, 90);
  const int quadrant = (int)((turn - rest) / 90) + quarters + 4;
  double size = cos(rest * (pi / 180));
  if (quadrant % 2 == 0)
    size = fabs(rest) == 30 ? rest / 60 : sin(rest * (pi / 180));
  return quadrant % 4 < 2 ? size : 0 - size;
}

double abies_sine_of_degrees(double angle) { return sine_after_quarters(angle, 0); }

double abies_cosine_of_degrees(double angle) { return sine_after_quarters(angle, 1); }

double abies_to_degrees(double radians) { return radians / pi * 180; }
