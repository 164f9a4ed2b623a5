/* The messages of the checks in "abies_checks.h". */
#include "core/error.h"
#include "include/abies.h"

#include <stdio.h>

void abies_fail_subscript(int64_t subscript, int64_t lower, int64_t extent, int32_t dimension,
                          const char *name, const char *file, int32_t line) {
  char upper[24] = "*";
  if (extent >= 0)
    snprintf(upper, sizeof upper, "%lld", (long long)(lower + extent - 1));
  abies_crash(file, line, "subscript %lld in dimension %d of '%s' is outside its bounds %lld:%s",
              (long long)subscript, (int)dimension, name, (long long)lower, upper);
}

void abies_fail_substring(int64_t first, int64_t last, int64_t length, const char *name,
                          const char *file, int32_t line) {
  abies_crash(file, line, "substring %lld:%lld of '%s' is outside its bounds 1:%lld",
              (long long)first, (long long)last, name, (long long)length);
}

void abies_fail_extent(int64_t extent, int64_t expected, int32_t dimension, const char *name,
                       const char *file, int32_t line) {
  abies_crash(file, line, "shapes do not conform: dimension %d of '%s' has extent %lld, not %lld",
              (int)dimension, name, (long long)extent, (long long)expected);
}

void abies_fail_length(int64_t length, int64_t expected, const char *name, const char *file,
                       int32_t line) {
  abies_crash(file, line, "lengths do not agree: '%s' has length %lld where %lld is needed", name,
              (long long)length, (long long)expected);
}

void abies_fail_size(int64_t size, int64_t needed, const char *name, const char *file,
                     int32_t line) {
  abies_crash(file, line, "too few elements: '%s' has %lld where %lld are needed", name,
              (long long)size, (long long)needed);
}

void abies_fail_storage(bool is_pointer, const char *name, const char *file, int32_t line) {
  if (is_pointer)
    abies_crash(file, line, "use of the pointer '%s', which is not associated", name);
  abies_crash(file, line, "use of the variable '%s', which is not allocated", name);
}

void abies_fail_step(const char *file, int32_t line) {
  abies_crash(file, line, "the step of a DO loop or of a section is zero");
}

void abies_fail_counter(const char *name, const char *file, int32_t line) {
  abies_crash(file, line, "the DO variable '%s' was changed inside its loop", name);
}
