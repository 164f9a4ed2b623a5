/* What the runtime asks of the operating system, apart from files that are open for I/O.
   os_posix.c serves POSIX and WASI, and os_windows.c serves Windows. */
#ifndef ABIES_SYSTEM_OS_H
#define ABIES_SYSTEM_OS_H

#include "include/abies_platform.h"

#include <time.h>

typedef struct abies_instant {
  int64_t seconds;
  int32_t nanoseconds;
} abies_instant;

abies_instant abies_os_calendar_time(void); /* since 1970 */
abies_instant abies_os_steady_time(void);   /* since any moment; never goes back */
bool abies_os_local_time(int64_t seconds, struct tm *local, struct tm *universal);
double abies_os_processor_seconds(void);
void abies_os_user_and_system_seconds(double *user, double *system);
void abies_os_sleep(int64_t seconds);

/* These return zero or an errno value. Names are terminated. */
int abies_os_current_directory(char *name, size_t room);
int abies_os_host_name(char *name, size_t room);
int abies_os_login_name(char *name, size_t room);
int abies_os_change_directory(const char *path);
int abies_os_unlink(const char *path);
int abies_os_rename(const char *from, const char *to);          /* replaces `to` */
int abies_os_set_variable(const char *name, const char *value); /* null removes it */
enum { ABIES_ACCESS_EXECUTE = 1, ABIES_ACCESS_WRITE = 2, ABIES_ACCESS_READ = 4 };
int abies_os_access(const char *path, int modes);

int32_t abies_os_process_id(void);
int32_t abies_os_user_id(void);
int32_t abies_os_group_id(void);
bool abies_os_input_is_terminal(void);
/* Returns the old handler as a number, or -1. */
int64_t abies_os_set_signal_handler(int number, void (*handler)(int));
void abies_os_print_backtrace(void);

enum abies_command_end {
  ABIES_COMMAND_EXITED,
  ABIES_COMMAND_KILLED,
  ABIES_COMMAND_NOT_STARTED,
  ABIES_COMMAND_UNSUPPORTED
};
/* Runs a command line in the shell. `code` gets its exit status, or the signal that killed it. */
enum abies_command_end abies_os_run(const char *command, bool wait, int *code);

#endif
