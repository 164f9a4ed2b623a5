/* FDATE: the local time as text. */
#include "legacy/legacy.h"

#include "system/os.h"

void fdate_(char *date, size_t length) {
  abies_spell_time(abies_os_calendar_time().seconds, date, length);
}
