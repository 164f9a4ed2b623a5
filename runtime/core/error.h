/* Fatal errors, and the hooks through which a program that ends reaches its open files. */
#ifndef ABIES_CORE_ERROR_H
#define ABIES_CORE_ERROR_H

#include "include/abies_platform.h"

#include <stdarg.h>

#if ABIES_GNU_C && !defined(_WIN32)
#define ABIES_PRINTF(index, first) __attribute__((__format__(__printf__, index, first), __cold__))
#else
#define ABIES_PRINTF(index, first)
#endif

/* Reports the error at a Fortran source line, flushes output and aborts, or leaves a guarded call.
 * `file` may be null. */
ABIES_NORETURN void abies_crash(const char *file, int line, const char *format, ...)
    ABIES_PRINTF(3, 4);
ABIES_NORETURN void abies_vcrash(const char *file, int line, const char *format, va_list arguments)
    ABIES_PRINTF(3, 0);

/* malloc and realloc that crash when memory runs out, and never return null. */
void *abies_malloc(size_t bytes, const char *file, int line);
void *abies_realloc(void *memory, size_t bytes, const char *file, int line);

/* The I/O library registers these when first used, so that nothing else has to refer to it. */
typedef struct abies_io_hooks {
  void (*flush_all)(void); /* PAUSE and EXECUTE_COMMAND_LINE */
  void (*close_all)(void); /* STOP, ERROR STOP, EXIT and the end of the program */
  /* A fatal error, perhaps inside an I/O statement: must not wait for a lock. Called at most once.
   */
  void (*flush_on_crash)(void);
} abies_io_hooks;

/* `hooks` must stay valid until it is replaced, perhaps by null. */
void abies_set_io_hooks(const abies_io_hooks *hooks);
void abies_flush_all_units(void);
void abies_close_all_units(void);
void abies_flush_units_on_crash(void);

#endif
