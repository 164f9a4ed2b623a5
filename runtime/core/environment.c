/* The start of a Fortran main program, and what it leaves for later. */
#include "core/environment.h"

#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct ABIES_MAY_ALIAS default_setting {
  ABIES_SLOT(const char *, name);
  ABIES_SLOT(const char *, value);
} default_setting;

typedef struct ABIES_MAY_ALIAS default_settings {
  int32_t count;
  ABIES_SLOT(const default_setting *, items);
} default_settings;

static bool has_started;
static int argument_count;
static const char *const *arguments;
static const default_settings *defaults;

/* glibc gives the top of the heap back to the system each time a few large temporaries are freed,
   and then faults it in again. These are the most that it would raise its limits to by itself. */
static void keep_freed_memory(void) {
#ifdef __GLIBC__
  enum { LARGEST_HEAP_BLOCK = 4 * 1024 * 1024 * sizeof(long) };
  mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
  mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_HEAP_BLOCK);
#endif
}

void _FortranAProgramStart(int32_t argc, const char *const *argv, const char *const *envp,
                           const default_settings *settings) {
  (void)envp;
  has_started = true;
  argument_count = argc;
  arguments = argv;
  defaults = settings;
  keep_freed_memory();
}

const char *abies_setting(const char *name) {
  const char *value = getenv(name);
  for (int32_t i = 0; !value && defaults && i < defaults->count; ++i)
    if (strcmp(defaults->items[i].name, name) == 0)
      value = defaults->items[i].value;
  return value;
}

long abies_integer_setting(const char *name, long otherwise) {
  const char *text = abies_setting(name);
  if (!text)
    return otherwise;
  char *end;
  const long value = strtol(text, &end, 10);
  return end != text && *end == '\0' ? value : otherwise;
}

bool abies_main_is_fortran(void) { return has_started; }

int abies_argument_count(void) { return argument_count; }

const char *abies_argument(int index) { return arguments[index]; }
