/* Times as the GNU procedures give them. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "system/os.h"

void abies_split_time(int64_t seconds, bool is_local, int32_t values[ABIES_TIME_FIELDS]) {
  struct tm local = {0}, universal = {0};
  const bool known = abies_os_local_time(seconds, &local, &universal);
  const struct tm *t = is_local ? &local : &universal;
  const int fields[ABIES_TIME_FIELDS] = {t->tm_sec,  t->tm_min,  t->tm_hour, t->tm_mday, t->tm_mon,
                                         t->tm_year, t->tm_wday, t->tm_yday, t->tm_isdst};
  for (int i = 0; i < ABIES_TIME_FIELDS; ++i)
    values[i] = known ? fields[i] : -1;
}

void abies_spell_time(int64_t seconds, char *date, size_t length) {
  char text[48];
  size_t used = 0;
  struct tm local, universal;
  if (abies_os_local_time(seconds, &local, &universal))
    used = strftime(text, sizeof text, "%a %b %d %H:%M:%S %Y", &local);
  if (used > 8 && text[8] == '0')
    text[8] = ' ';
  abies_set_string(date, length, text, used <= length ? used : 0);
}
