/* CTIME: a time as text, in the local zone. */
#include "legacy/legacy.h"

void ctime_(const int64_t *time, char *text, size_t length) {
  abies_spell_time(*time, text, length);
}
