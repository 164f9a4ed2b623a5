/* The second forms of the GNU intrinsics that are both a function and a subroutine, as
   plugin/modules/gnu.f90 declares them. A status is null if the caller left it out. */
#include "legacy/legacy.h"

static void give(int32_t *status, int32_t value) {
  if (status)
    *status = value;
}

void abies_call_chmod_(const char *name, const char *mode, int32_t *status, size_t name_length,
                       size_t mode_length) {
  give(status, chmod_(name, mode, name_length, mode_length));
}

void abies_call_fget_(char *c, int32_t *status, size_t c_length) {
  give(status, fget_(c, c_length));
}

void abies_call_fgetc_(const int32_t *unit, char *c, int32_t *status, size_t c_length) {
  give(status, fgetc_(unit, c, c_length));
}

void abies_call_fput_(const char *c, int32_t *status, size_t c_length) {
  give(status, fput_(c, c_length));
}

void abies_call_fputc_(const int32_t *unit, const char *c, int32_t *status, size_t c_length) {
  give(status, fputc_(unit, c, c_length));
}

void abies_call_fstat_(const int32_t *unit, int32_t *values, int32_t *status) {
  give(status, fstat_(unit, values));
}

void abies_call_kill_(const int32_t *process, const int32_t *signal, int32_t *status) {
  give(status, kill_(process, signal));
}

void abies_call_link_(const char *target, const char *name, int32_t *status, size_t target_length,
                      size_t name_length) {
  give(status, link_(target, name, target_length, name_length));
}

void abies_call_lstat_(const char *name, int32_t *values, int32_t *status, size_t name_length) {
  give(status, lstat_(name, values, name_length));
}

void abies_call_stat_(const char *name, int32_t *values, int32_t *status, size_t name_length) {
  give(status, stat_(name, values, name_length));
}

void abies_call_symlnk_(const char *target, const char *name, int32_t *status, size_t target_length,
                        size_t name_length) {
  give(status, symlnk_(target, name, target_length, name_length));
}

void abies_call_umask_(const int32_t *mask, int32_t *status) { give(status, umask_(mask)); }

void abies_call_dtime_(float *values, float *time) { *time = dtime_(values); }

void abies_call_ctime4_(const int32_t *time, char *text, size_t length) {
  const int64_t wide = *time;
  ctime_(&wide, text, length);
}

void abies_ctime_text4_(char *text, size_t length, const int32_t *time) {
  abies_call_ctime4_(time, text, length);
}

void abies_ctime_text8_(char *text, size_t length, const int64_t *time) {
  ctime_(time, text, length);
}

void abies_fdate_text_(char *text, size_t length) { fdate_(text, length); }

void abies_ttynam_text_(char *text, size_t length, const int32_t *unit) {
  ttynam_(unit, text, length);
}
