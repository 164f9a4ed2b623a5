/* ITIME: the hour, minute and second. */
#include "legacy/legacy.h"

#include "system/os.h"

void itime_(int32_t *values) {
  int32_t now[ABIES_TIME_FIELDS];
  abies_split_time(abies_os_calendar_time().seconds, true, now);
  for (int i = 0; i < 3; ++i)
    values[i] = now[2 - i];
}
