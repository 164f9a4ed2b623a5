/* The operating system's services on POSIX, and on WASI, which has no processes, users or signals.
 */
#if !defined(_WIN32) && !defined(_XOPEN_SOURCE)
#define _XOPEN_SOURCE 700
#endif

#include "system/os.h"

#ifndef _WIN32

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef __wasi__
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif
#ifdef __wasi__
#include <fcntl.h>
#endif

static int error_of(int result) { return result == 0 ? 0 : errno; }

static abies_instant read_clock(clockid_t clock) {
  struct timespec now = {0, 0};
  clock_gettime(clock, &now);
  return (abies_instant){now.tv_sec, (int32_t)now.tv_nsec};
}

static double seconds_of(abies_instant t) { return (double)t.seconds + t.nanoseconds * 1e-9; }

abies_instant abies_os_calendar_time(void) { return read_clock(CLOCK_REALTIME); }

abies_instant abies_os_steady_time(void) { return read_clock(CLOCK_MONOTONIC); }

bool abies_os_local_time(int64_t seconds, struct tm *local, struct tm *universal) {
  const time_t t = (time_t)seconds;
  return localtime_r(&t, local) && gmtime_r(&t, universal);
}

void abies_os_sleep(int64_t seconds) { sleep(seconds > INT32_MAX ? INT32_MAX : (unsigned)seconds); }

int abies_os_current_directory(char *name, size_t room) { return getcwd(name, room) ? 0 : errno; }

int abies_os_change_directory(const char *path) { return error_of(chdir(path)); }

int abies_os_unlink(const char *path) { return error_of(unlink(path)); }

int abies_os_rename(const char *from, const char *to) { return error_of(rename(from, to)); }

int abies_os_set_variable(const char *name, const char *value) {
  return error_of(value ? setenv(name, value, 1) : unsetenv(name));
}

int abies_os_access(const char *path, int modes) {
#ifdef __wasi__
  /* Here access() knows only the rights of the opened folder. */
  if (modes & (ABIES_ACCESS_READ | ABIES_ACCESS_WRITE)) {
    const int writing = modes & ABIES_ACCESS_READ ? O_RDWR : O_WRONLY;
    const int fd = open(path, modes & ABIES_ACCESS_WRITE ? writing : O_RDONLY);
    if (fd >= 0)
      close(fd);
    else if (errno != EISDIR)
      return errno;
  }
#endif
  return error_of(access(path, F_OK | (modes & ABIES_ACCESS_READ ? R_OK : 0) |
                                   (modes & ABIES_ACCESS_WRITE ? W_OK : 0) |
                                   (modes & ABIES_ACCESS_EXECUTE ? X_OK : 0)));
}

bool abies_os_input_is_terminal(void) { return isatty(STDIN_FILENO); }

void abies_os_print_backtrace(void) {
#ifdef __GLIBC__
  void *frames[64];
  backtrace_symbols_fd(frames, backtrace(frames, 64), STDERR_FILENO);
#else
  fputs("There is no backtrace on this target.\n", stderr);
#endif
}

#ifdef __wasm__

/* WebAssembly has no processor clock, so it counts the time since it first asked. */
double abies_os_processor_seconds(void) {
  static double first = -1;
  const double now = seconds_of(abies_os_steady_time());
  if (first < 0)
    first = now;
  return now - first;
}

void abies_os_user_and_system_seconds(double *user, double *system) {
  *user = abies_os_processor_seconds();
  *system = 0;
}

#else

double abies_os_processor_seconds(void) { return seconds_of(read_clock(CLOCK_PROCESS_CPUTIME_ID)); }

void abies_os_user_and_system_seconds(double *user, double *system) {
  struct rusage usage;
  if (getrusage(RUSAGE_SELF, &usage) != 0) {
    *user = *system = -1;
    return;
  }
  *user = (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec * 1e-6;
  *system = (double)usage.ru_stime.tv_sec + (double)usage.ru_stime.tv_usec * 1e-6;
}

#endif

#ifdef __wasi__

int abies_os_host_name(char *name, size_t room) {
  (void)name, (void)room;
  return ENOSYS;
}

int abies_os_login_name(char *name, size_t room) {
  (void)name, (void)room;
  return ENOSYS;
}

int32_t abies_os_process_id(void) { return 1; }
int32_t abies_os_user_id(void) { return 1; }
int32_t abies_os_group_id(void) { return 1; }

int64_t abies_os_set_signal_handler(int number, void (*handler)(int)) {
  (void)number, (void)handler;
  return -1;
}

#else

int abies_os_host_name(char *name, size_t room) {
  name[room - 1] = '\0';
  return error_of(gethostname(name, room - 1));
}

/* getlogin would need the name service, which a static program cannot load. */
int abies_os_login_name(char *name, size_t room) {
  const char *value = getenv("LOGNAME");
  if (!value && !(value = getenv("USER")))
    return ENOENT;
  snprintf(name, room, "%s", value);
  return 0;
}

int32_t abies_os_process_id(void) { return (int32_t)getpid(); }
int32_t abies_os_user_id(void) { return (int32_t)getuid(); }
int32_t abies_os_group_id(void) { return (int32_t)getgid(); }

int64_t abies_os_set_signal_handler(int number, void (*handler)(int)) {
  struct sigaction action = {.sa_flags = SA_RESTART}, old;
  action.sa_handler = handler;
  sigemptyset(&action.sa_mask);
  return sigaction(number, &action, &old) == 0 ? (int64_t)(intptr_t)old.sa_handler : -1;
}

#endif

/* An app on one of Apple's systems other than macOS may not start a process. */
#if defined(__wasi__) ||                                                                           \
    (defined(__APPLE__) && !defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__))

enum abies_command_end abies_os_run(const char *command, bool wait, int *code) {
  (void)command, (void)wait, (void)code;
  return ABIES_COMMAND_UNSUPPORTED;
}

#else

/* The command is a grandchild, so that nothing is left to be waited for. */
static bool start_detached(const char *command) {
  const pid_t child = fork();
  if (child == 0) {
    const pid_t grandchild = fork();
    if (grandchild == 0) {
      setsid();
      execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    }
    _exit(grandchild > 0 ? 0 : 127);
  }
  int status = 0;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
    continue;
  return child > 0 && status == 0;
}

enum abies_command_end abies_os_run(const char *command, bool wait, int *code) {
  *code = 0;
  if (!wait)
    return start_detached(command) ? ABIES_COMMAND_EXITED : ABIES_COMMAND_NOT_STARTED;
  const int status = system(command);
  if (status == -1)
    return ABIES_COMMAND_NOT_STARTED;
  *code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  return WIFEXITED(status) ? ABIES_COMMAND_EXITED : ABIES_COMMAND_KILLED;
}

#endif
#endif
