/* Fatal errors, and the hooks through which a program that ends reaches its open files. */
#include "core/error.h"

#include "core/thread.h"
#include "core/unwind.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static abies_mutex hooks_lock = ABIES_MUTEX_INIT;
static const abies_io_hooks *io_hooks;

void abies_set_io_hooks(const abies_io_hooks *hooks) {
  abies_lock(&hooks_lock);
  io_hooks = hooks;
  abies_unlock(&hooks_lock);
}

static const abies_io_hooks *current_hooks(void) {
  abies_lock(&hooks_lock);
  const abies_io_hooks *hooks = io_hooks;
  abies_unlock(&hooks_lock);
  return hooks;
}

void abies_flush_all_units(void) {
  const abies_io_hooks *hooks = current_hooks();
  if (hooks)
    hooks->flush_all();
}

void abies_close_all_units(void) {
  const abies_io_hooks *hooks = current_hooks();
  if (hooks)
    hooks->close_all();
}

void abies_flush_units_on_crash(void) {
  /* Forgetting the hooks keeps an error in the flush from coming back here. */
  abies_lock(&hooks_lock);
  const abies_io_hooks *hooks = io_hooks;
  io_hooks = NULL;
  abies_unlock(&hooks_lock);
  if (hooks)
    hooks->flush_on_crash();
  fflush(NULL);
}

static void fail_guarded_call(const char *file, int line, const char *format, va_list arguments) {
  char text[1024] = "";
  if (file && line)
    snprintf(text, sizeof text, "%s:%d: ", file, line);
  const size_t used = strlen(text);
  vsnprintf(text + used, sizeof text - used, format, arguments);
  abies_unwind(ABIES_FAILED, 1, text, strlen(text));
}

void abies_vcrash(const char *file, int line, const char *format, va_list arguments) {
  if (abies_innermost_guard())
    fail_guarded_call(file, line, format, arguments);
  fputs("\nfatal Fortran runtime error", stderr);
  if (file && line)
    fprintf(stderr, "(%s:%d)", file, line);
  else if (file)
    fprintf(stderr, "(%s)", file);
  fputs(": ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  abies_flush_units_on_crash();
  abort();
}

void abies_crash(const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  abies_vcrash(file, line, format, arguments);
}

void *abies_malloc(size_t bytes, const char *file, int line) {
  void *memory = malloc(bytes ? bytes : 1);
  if (!memory)
    abies_crash(file, line, "out of memory: %llu bytes are needed", (unsigned long long)bytes);
  return memory;
}

void *abies_realloc(void *memory, size_t bytes, const char *file, int line) {
  memory = realloc(memory, bytes ? bytes : 1);
  if (!memory)
    abies_crash(file, line, "out of memory: %llu bytes are needed", (unsigned long long)bytes);
  return memory;
}
