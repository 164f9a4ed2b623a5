/* The guarded call: a host runs Fortran so that what would end the program comes back to it. */
#ifndef ABIES_GUARD_H
#define ABIES_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum abies_ending {
  ABIES_RETURNED,
  ABIES_STOPPED,       /* STOP or CALL EXIT */
  ABIES_ERROR_STOPPED, /* ERROR STOP or FAIL IMAGE */
  ABIES_FAILED         /* a run-time error, or CALL ABORT */
};

typedef struct abies_outcome {
  int32_t ending; /* an abies_ending */
  int32_t code;   /* the stop code; without one, 1 for an error and otherwise 0 */
  /* The text of the stop, or "FILE:LINE: what went wrong". It is terminated, and cut to fit. */
  char message[504];
  /* Where a STOP or an ERROR STOP is, in code that was translated with --guarded; else null. */
  const char *file;
  int32_t line;
} abies_outcome;

/* Calls `body(data)`, and returns how that ended. `outcome` may be null. Each thread has its own
   guards, and they nest. */
enum abies_ending abies_guard(void (*body)(void *data), void *data, abies_outcome *outcome);

/* Offers `take` all that Fortran writes to standard output, which is stream 1, and to standard
   error. What it returns false for is written as usual. Call this before any Fortran runs. */
void abies_redirect_output(bool (*take)(int stream, const char *text, size_t length));

#ifdef __cplusplus
}
#endif

#endif
