/* IDATE: today's day, month and year. */
#include "legacy/legacy.h"

#include "system/os.h"

void idate_(int32_t *values) {
  int32_t now[ABIES_TIME_FIELDS];
  abies_split_time(abies_os_calendar_time().seconds, true, now);
  values[0] = now[3];
  values[1] = now[4] + 1;
  values[2] = now[5] + 1900;
}
