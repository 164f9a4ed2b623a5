/* The ways in which a program ends or pauses. */
#include "core/environment.h"
#include "core/error.h"
#include "core/unwind.h"
#include "system/floating_point.h"
#include "system/os.h"

#include <stdio.h>
#include <stdlib.h>

static void report_exceptions(void) {
  static const struct {
    int32_t flag;
    const char *name;
  } exceptions[] = {{ABIES_DIVIDE_BY_ZERO, " DIVBYZERO"},
                    {ABIES_INEXACT, " INEXACT"},
                    {ABIES_INVALID, " INVALID"},
                    {ABIES_OVERFLOW, " OVERFLOW"},
                    {ABIES_UNDERFLOW, " UNDERFLOW"}};
  const int32_t raised = abies_raised_exceptions() & ~ABIES_DENORMAL;
  if (!raised)
    return;
  fputs("IEEE arithmetic exceptions signaled:", stderr);
  for (size_t i = 0; i < sizeof exceptions / sizeof *exceptions; ++i)
    if (raised & exceptions[i].flag)
      fputs(exceptions[i].name, stderr);
  fputc('\n', stderr);
}

static bool wants_plain_stop(void) { return abies_integer_setting("NO_STOP_MESSAGE", 0) == 1; }

ABIES_NORETURN void _FortranAStopStatement(int32_t code, bool is_error, bool quiet) {
  abies_unwind(is_error ? ABIES_ERROR_STOPPED : ABIES_STOPPED, code, "", 0);
  abies_close_all_units();
  if (!quiet && !(code == 0 && wants_plain_stop())) {
    fputs(is_error ? "Fortran ERROR STOP" : "Fortran STOP", stderr);
    if (code != 0)
      fprintf(stderr, ": code %d\n", (int)code);
    fputc('\n', stderr);
    report_exceptions();
  }
  exit(code);
}

ABIES_NORETURN void _FortranAStopStatementText(const char *text, int64_t length, bool is_error,
                                               bool quiet) {
  abies_unwind(is_error ? ABIES_ERROR_STOPPED : ABIES_STOPPED, is_error, text,
               length > 0 ? (size_t)length : 0);
  abies_close_all_units();
  if (!quiet) {
    if (is_error || !wants_plain_stop())
      fputs(is_error ? "Fortran ERROR STOP: " : "Fortran STOP: ", stderr);
    fprintf(stderr, "%.*s\n", (int)length, text);
    report_exceptions();
  }
  exit(is_error ? EXIT_FAILURE : EXIT_SUCCESS);
}

void _FortranAProgramEndStatement(void) { abies_close_all_units(); }

ABIES_NORETURN void _FortranAExit(int32_t status) {
  abies_unwind(ABIES_STOPPED, status, "", 0);
  abies_close_all_units();
  exit(status);
}

ABIES_NORETURN void _FortranAFailImageStatement(void) {
  _FortranAStopStatement(EXIT_FAILURE, true, true);
}

ABIES_NORETURN void _FortranAAbort(void) {
  static const char text[] = "ABORT was called";
  abies_unwind(ABIES_FAILED, 1, text, sizeof text - 1);
  abies_flush_units_on_crash();
  abort();
}

ABIES_NORETURN void _FortranAReportFatalUserError(const char *message, const char *file,
                                                  int32_t line) {
  abies_crash(file, line, "%s", message);
}

/* PAUSE does nothing unless someone is at a terminal to end it. */
void _FortranAPauseStatementText(const char *text, int64_t length) {
  if (!abies_os_input_is_terminal())
    return;
  abies_flush_all_units();
  fprintf(stderr, "Fortran PAUSE%s%.*s: hit RETURN to continue:", length > 0 ? " " : "",
          (int)length, text);
  fflush(NULL);
  for (int c = getchar(); c != '\n'; c = getchar())
    if (c == EOF)
      _FortranAExit(EXIT_SUCCESS);
}

void _FortranAPauseStatement(void) { _FortranAPauseStatementText("", 0); }

void _FortranAPauseStatementInt(int32_t code) {
  char text[16];
  _FortranAPauseStatementText(text, snprintf(text, sizeof text, "%d", (int)code));
}
