/* -ffpe-trap. */
#include "core/error.h"
#include "include/abies.h"
#include "system/floating_point.h"
#include "system/os.h"

#include <stdio.h>

/* SIGFPE has this number on every system that can trap. */
enum { ARITHMETIC_SIGNAL = 8 };

/* The fault is the program's own, so its output is as sound as at any other fatal error. */
static void report(int number) {
  (void)number;
  fputs("\nfatal Fortran runtime error: an arithmetic exception was trapped\n", stderr);
  abies_flush_units_on_crash();
  /* Returning repeats the operation, so a debugger or a core file shows its line. */
  abies_os_set_signal_handler(ARITHMETIC_SIGNAL, NULL);
}

void abies_trap_exceptions(int32_t exceptions) {
  if (!_FortranASupportHalting(exceptions)) {
    fputs("warning: -ffpe-trap has no effect, since this target cannot trap\n", stderr);
    return;
  }
  abies_os_set_signal_handler(ARITHMETIC_SIGNAL, report);
  abies_feenableexcept(_FortranAMapException(exceptions));
}
