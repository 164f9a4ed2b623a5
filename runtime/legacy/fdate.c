/* FDATE: the local time, as in "Tue May 26 21:51:03 2015", or blanks if there is no room for it. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "system/os.h"

void fdate_(char *date, size_t length) {
  char text[32];
  size_t used = 0;
  struct tm local, universal;
  if (abies_os_local_time(abies_os_calendar_time().seconds, &local, &universal))
    used = strftime(text, sizeof text, "%a %b %d %H:%M:%S %Y", &local);
  if (used > 8 && text[8] == '0')
    text[8] = ' ';
  abies_set_string(date, length, text, used <= length ? used : 0);
}
