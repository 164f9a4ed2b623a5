/* ZCOTAN: the complex cotangent. */
#include "legacy/gnu_math.h"

abies_complex8 zcotan_(const abies_complex8 *z) {
  return abies_cdiv_scaled8((abies_complex8){1, 0}, abies_ctan8(*z));
}
