/* RANDOM_NUMBER, from three numbers of double precision. */
#include "core/descriptor.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

void _FortranARandomNumber(const abies_descriptor *harvest, const char *file, int32_t line);

void _FortranARandomNumber16(const abies_descriptor *harvest, const char *file, int32_t line) {
  double parts[3];
  const int64_t count = 3;
  abies_descriptor_storage storage;
  abies_establish(abies_view(&storage), ABIES_REAL8, sizeof *parts, parts, 1, &count, ABIES_OTHER);
  abies_cursor c;
  abies_cursor_start(&c, harvest);
  for (int64_t n = abies_element_count(harvest); n > 0; --n, abies_cursor_next(&c)) {
    _FortranARandomNumber(abies_view(&storage), file, line);
    /* 113 bits in all, so the fraction is exact and stays below one. */
    const abies_uint128 bits = (abies_uint128)(uint64_t)(parts[0] * 0x1p53) << 60 |
                               (uint64_t)(parts[1] * 0x1p30) << 30 | (uint64_t)(parts[2] * 0x1p30);
    *(abies_real16 *)(void *)c.at = (abies_real16)bits * 0x1p-113;
  }
}

#endif
