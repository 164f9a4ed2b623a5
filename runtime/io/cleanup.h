/* Freeing what I/O keeps, when a thread ends or the library that holds the runtime is unloaded. */
#ifndef ABIES_IO_CLEANUP_H
#define ABIES_IO_CLEANUP_H

#include "include/abies_platform.h"

typedef struct abies_thread_cleanup {
  void (*run)(struct abies_thread_cleanup *self);
  struct abies_thread_cleanup *next, **link; /* in the list of all threads' */
} abies_thread_cleanup;

/* Runs `cleanup` when the calling thread ends, or at unloading. A thread has at most one. */
void abies_at_thread_exit(abies_thread_cleanup *cleanup);

/* For an atexit handler: whether the runtime is being unloaded from a program that goes on. At the
   end of a program, other threads may still be using it. */
bool abies_is_unloading(void);

#endif
