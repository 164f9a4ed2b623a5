/* Trigonometry in degrees and in half turns. An angle is reduced exactly, and only then converted.
 */
#include "legacy/gnu_math.h"

#include <math.h>

static const double pi = 3.14159265358979323846;

/* The sine of an angle plus some quarter turns, in a unit of which `right` make a right angle. */
static double sine_after_quarters(double angle, double right, int quarters) {
  if (!isfinite(angle))
    return angle * 0; /* A NaN, and the invalid flag for an infinity. */
  if (angle == 0 && quarters == 0)
    return angle;
  const double turn = fabs(angle) < 4 * right ? angle : fmod(angle, 4 * right);
  const int nearest = (int)(turn / right + (turn < 0 ? -0.5 : 0.5));
  const int quadrant = nearest + quarters + 4;
  const double rest = turn - nearest * right, radians = rest * (pi / 2 / right);
  double size;
  if (quadrant % 2 != 0)
    size = cos(radians);
  else
    size = right == 90 && fabs(rest) == 30 ? rest / 60 : sin(radians);
  return quadrant % 4 < 2 ? size : 0 - size;
}

static double tangent(double angle, double right) {
  const double sine = sine_after_quarters(angle, right, 0);
  const double ratio = sine / sine_after_quarters(angle, right, 1);
  /* The two may differ in their last bit. */
  return fabs(fmod(angle, right)) == right / 2 ? round(ratio) : ratio;
}

double abies_sine_of_degrees(double angle) { return sine_after_quarters(angle, 90, 0); }

double abies_cosine_of_degrees(double angle) { return sine_after_quarters(angle, 90, 1); }

double abies_to_degrees(double radians) { return radians / pi * 180; }

double abies_sind8_(const double *x) { return abies_sine_of_degrees(*x); }
double abies_cosd8_(const double *x) { return abies_cosine_of_degrees(*x); }
double abies_tand8_(const double *x) { return tangent(*x, 90); }
double abies_sinpi8_(const double *x) { return sine_after_quarters(*x, 0.5, 0); }
double abies_cospi8_(const double *x) { return sine_after_quarters(*x, 0.5, 1); }
double abies_tanpi8_(const double *x) { return tangent(*x, 0.5); }

float abies_sind4_(const float *x) { return (float)abies_sine_of_degrees(*x); }
float abies_cosd4_(const float *x) { return (float)abies_cosine_of_degrees(*x); }
float abies_tand4_(const float *x) { return (float)tangent(*x, 90); }
float abies_sinpi4_(const float *x) { return (float)sine_after_quarters(*x, 0.5, 0); }
float abies_cospi4_(const float *x) { return (float)sine_after_quarters(*x, 0.5, 1); }
float abies_tanpi4_(const float *x) { return (float)tangent(*x, 0.5); }
