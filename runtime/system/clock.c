/* CPU_TIME, SYSTEM_CLOCK, DATE_AND_TIME, and the extensions that tell the time. */
#include "core/error.h"
#include "core/status.h"
#include "system/os.h"

#include <stdio.h>

double _FortranACpuTime(void) { return abies_os_processor_seconds(); }

/* Each kind counts in the finest unit that takes a useful time to wrap around. */
int64_t _FortranASystemClockCountRate(int32_t kind) {
  return kind >= 8 ? 1000000000 : kind >= 2 ? 1000 : 10;
}

int64_t _FortranASystemClockCountMax(int32_t kind) {
  return kind >= 8 ? INT64_MAX : (INT64_C(1) << (8 * kind - 1)) - 1;
}

int64_t _FortranASystemClockCount(int32_t kind) {
  const abies_instant now = abies_os_steady_time();
  const int64_t rate = _FortranASystemClockCountRate(kind);
  return (now.seconds * rate + now.nanoseconds / (1000000000 / rate)) &
         _FortranASystemClockCountMax(kind);
}

static int minutes_ahead(const struct tm *local, const struct tm *universal) {
  const int days = local->tm_year != universal->tm_year ? local->tm_year - universal->tm_year
                                                        : local->tm_yday - universal->tm_yday;
  return (days * 24 + local->tm_hour - universal->tm_hour) * 60 + local->tm_min - universal->tm_min;
}

/* An absent string is null. */
void _FortranADateAndTime(char *date, int64_t date_length, char *time, int64_t time_length,
                          char *zone, int64_t zone_length, const char *file, int32_t line,
                          const abies_descriptor *values) {
  const abies_instant now = abies_os_calendar_time();
  struct tm t = {0}, universal = {0};
  const bool known = abies_os_local_time(now.seconds, &t, &universal);
  const int offset = minutes_ahead(&t, &universal), distance = offset < 0 ? -offset : offset;
  const int year = t.tm_year + 1900, month = t.tm_mon + 1,
            milliseconds = (int)(now.nanoseconds / 1000000);
  char text[64];
  if (date) {
    snprintf(text, sizeof text, "%04d%02d%02d", year, month, t.tm_mday);
    abies_set_string(date, (size_t)date_length, text, known ? 8 : 0);
  }
  if (time) {
    snprintf(text, sizeof text, "%02d%02d%02d.%03d", t.tm_hour, t.tm_min, t.tm_sec, milliseconds);
    abies_set_string(time, (size_t)time_length, text, known ? 10 : 0);
  }
  if (zone) {
    snprintf(text, sizeof text, "%c%02d%02d", offset < 0 ? '-' : '+', distance / 60, distance % 60);
    abies_set_string(zone, (size_t)zone_length, text, known ? 5 : 0);
  }
  if (!abies_is_present(values))
    return;
  if (abies_element_count(values) < 8)
    abies_crash(file, line, "DATE_AND_TIME: VALUES= needs 8 elements");
  const int fields[8] = {year,      month,    t.tm_mday, offset,
                         t.tm_hour, t.tm_min, t.tm_sec,  milliseconds};
  const int64_t unknown = -_FortranASystemClockCountMax((int32_t)values->elem_len);
  for (int i = 0; i < 8; ++i)
    abies_store_integer(abies_element_at(values, i), values->elem_len, known ? fields[i] : unknown);
}

static void store_seconds(const abies_descriptor *d, int position, double seconds) {
  void *element = abies_element_at(d, position);
  if (d->elem_len == sizeof(double))
    *(double *)element = seconds;
  else
    *(float *)element = (float)seconds;
}

void _FortranAEtime(const abies_descriptor *values, const abies_descriptor *total, const char *file,
                    int32_t line) {
  double user, system;
  abies_os_user_and_system_seconds(&user, &system);
  if (abies_is_present(values)) {
    if (abies_element_count(values) < 2)
      abies_crash(file, line, "ETIME: VALUES= needs 2 elements");
    store_seconds(values, 0, user);
    store_seconds(values, 1, system);
  }
  if (abies_is_present(total))
    store_seconds(total, 0, user + system);
}

int64_t _FortranAtime(void) { return abies_os_calendar_time().seconds; }

/* The seconds since local midnight, less a reference, allowing for one midnight in between. */
double _FortranADsecnds(const double *reference, const char *file, int32_t line) {
  (void)file, (void)line;
  const abies_instant now = abies_os_calendar_time();
  struct tm t, universal;
  if (!abies_os_local_time(now.seconds, &t, &universal))
    return -1;
  const double seconds =
      (t.tm_hour * 60 + t.tm_min) * 60 + t.tm_sec + now.nanoseconds * 1e-9 - *reference;
  /* A reference in single precision may have been rounded up a little. */
  return seconds < -1 ? seconds + 24 * 60 * 60 : seconds < 0 ? 0 : seconds;
}

float _FortranASecnds(const float *reference, const char *file, int32_t line) {
  const double wide = *reference;
  return (float)_FortranADsecnds(&wide, file, line);
}

void _FortranASleep(int64_t seconds) {
  if (seconds > 0)
    abies_os_sleep(seconds);
}
