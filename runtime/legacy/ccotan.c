/* CCOTAN: the complex cotangent. */
#include "legacy/gnu_math.h"

abies_complex4 ccotan_(const abies_complex4 *z) {
  return abies_cdiv_scaled4((abies_complex4){1, 0}, abies_ctan4(*z));
}
