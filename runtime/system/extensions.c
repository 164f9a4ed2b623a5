/* The GNU extensions that flang knows as intrinsic procedures and that reach the operating system.
 */
#include "core/status.h"
#include "include/abies.h"
#include "system/os.h"
#include "system/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int32_t _FortranAGetPID(void) { return abies_os_process_id(); }
int32_t _FortranAGetUID(void) { return abies_os_user_id(); }
int32_t _FortranAGetGID(void) { return abies_os_group_id(); }

static int32_t store_name(const abies_descriptor *result, const char *name) {
  const bool fits = abies_set_string(result->base, (size_t)result->elem_len, name, strlen(name));
  return fits ? ABIES_STAT_OK : ABIES_STAT_VALUE_TOO_SHORT;
}

int32_t _FortranAGetCwd(const abies_descriptor *result, const char *file, int32_t line) {
  for (size_t room = 256;; room *= 4) {
    char *name = abies_malloc(room, file, line);
    const int error = abies_os_current_directory(name, room);
    const int32_t status = error ? ABIES_STAT_MISSING_DIRECTORY : store_name(result, name);
    free(name);
    if (error != ERANGE)
      return status;
  }
}

int32_t _FortranAHostnm(const abies_descriptor *result, const char *file, int32_t line) {
  (void)file, (void)line;
  char name[257];
  const int error = abies_os_host_name(name, sizeof name);
  const int32_t status = store_name(result, error ? "" : name);
  return error ? error : status;
}

int32_t abies_chdir(const char *path, int64_t length) {
  /* Programs written for flang end the name with a NUL, which may follow blanks. */
  const char *end = length > 0 ? memchr(path, '\0', (size_t)length) : NULL;
  char *name = abies_trimmed_c_string(path, end ? end - path : length, NULL, 0);
  const int error = abies_os_change_directory(name);
  free(name);
  return error;
}

void abies_perror(const char *text, int64_t length) {
  const int error = errno;
  char *prefix = abies_c_string(text, (size_t)length, NULL, 0);
  errno = error;
  perror(prefix);
  free(prefix);
}

/* An object that flang compiled passes no length. */
int32_t _FortranAChdir(const char *path) { return abies_chdir(path, (int64_t)strlen(path)); }
void _FortranAPerror(const char *text) { perror(text); }

/* `setting` is NAME=VALUE, or NAME alone to remove the variable. */
int32_t _FortranAPutEnv(const char *setting, int64_t length, const char *file, int32_t line) {
  char *name = abies_c_string(setting, (size_t)length, file, line);
  char *value = strchr(name, '=');
  if (value)
    *value++ = '\0';
  const int error = abies_os_set_variable(name, value);
  free(name);
  return error;
}

int32_t _FortranAUnlink(const char *path, int64_t length, const char *file, int32_t line) {
  char *name = abies_trimmed_c_string(path, length, file, line);
  const int error = abies_os_unlink(name);
  free(name);
  return error;
}

void _FortranARename(const abies_descriptor *from, const abies_descriptor *to,
                     const abies_descriptor *status, const char *file, int32_t line) {
  char *old_name = abies_trimmed_c_string(from->base, from->elem_len, file, line);
  char *new_name = abies_trimmed_c_string(to->base, to->elem_len, file, line);
  const int error = abies_os_rename(old_name, new_name);
  free(old_name);
  free(new_name);
  if (abies_is_present(status))
    abies_store_integer(status->base, status->elem_len, error);
}

int64_t _FortranASignal(int64_t number, void (*handler)(int)) {
  return abies_os_set_signal_handler((int)number, handler);
}

/* For Cray pointers, which are integers. */
int64_t _FortranAMalloc(int64_t bytes) {
  return (uint64_t)bytes > PTRDIFF_MAX ? 0 : (int64_t)(uintptr_t)malloc((size_t)bytes);
}

void _FortranAFree(int64_t address) { free((void *)(uintptr_t)address); }

/* SHOW_DESCRIPTOR of the module flang_debug. */
void _FortranAShowDescriptor(const abies_descriptor *d) {
  fprintf(stderr, "descriptor: base %p, element length %lld, type %d, attribute %d, rank %d\n",
          d->base, (long long)d->elem_len, d->type, d->attribute, d->rank);
  for (int k = 0; k < d->rank; ++k)
    fprintf(stderr, "  dimension %d: lower bound %lld, extent %lld, stride %lld\n", k + 1,
            (long long)d->dim[k].lower, (long long)d->dim[k].extent, (long long)d->dim[k].stride);
}
