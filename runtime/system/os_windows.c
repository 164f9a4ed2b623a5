/* The operating system's services on Windows. */
#include "system/os.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <direct.h>
#include <errno.h>
#include <io.h>
#include <process.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { TICKS_PER_SECOND = 10000000 };

static int error_of(int result) { return result == 0 ? 0 : errno; }

static int64_t ticks_of(FILETIME t) { return (int64_t)t.dwHighDateTime << 32 | t.dwLowDateTime; }

abies_instant abies_os_calendar_time(void) {
  const int64_t seconds_from_1601_to_1970 = 11644473600;
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  return (abies_instant){ticks_of(now) / TICKS_PER_SECOND - seconds_from_1601_to_1970,
                         (int32_t)(ticks_of(now) % TICKS_PER_SECOND * 100)};
}

abies_instant abies_os_steady_time(void) {
  LARGE_INTEGER count, rate;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&rate);
  return (abies_instant){count.QuadPart / rate.QuadPart,
                         (int32_t)(count.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart)};
}

bool abies_os_local_time(int64_t seconds, struct tm *local, struct tm *universal) {
  const time_t t = (time_t)seconds;
  return localtime_s(local, &t) == 0 && gmtime_s(universal, &t) == 0;
}

void abies_os_user_and_system_seconds(double *user, double *system) {
  FILETIME created, ended, in_kernel, in_program;
  if (!GetProcessTimes(GetCurrentProcess(), &created, &ended, &in_kernel, &in_program)) {
    *user = *system = -1;
    return;
  }
  *user = (double)ticks_of(in_program) / TICKS_PER_SECOND;
  *system = (double)ticks_of(in_kernel) / TICKS_PER_SECOND;
}

double abies_os_processor_seconds(void) {
  double user, system;
  abies_os_user_and_system_seconds(&user, &system);
  return user + system;
}

void abies_os_sleep(int64_t seconds) {
  for (; seconds > 0; --seconds)
    Sleep(1000);
}

int abies_os_current_directory(char *name, size_t room) {
  return _getcwd(name, (int)room) ? 0 : errno;
}

int abies_os_host_name(char *name, size_t room) {
  DWORD size = (DWORD)room;
  return GetComputerNameExA(ComputerNameDnsHostname, name, &size) ? 0 : EINVAL;
}

int abies_os_login_name(char *name, size_t room) {
  const char *value = getenv("USERNAME");
  if (!value)
    return ENOENT;
  snprintf(name, room, "%s", value);
  return 0;
}

int abies_os_change_directory(const char *path) { return error_of(_chdir(path)); }

int abies_os_unlink(const char *path) { return error_of(_unlink(path)); }

int abies_os_rename(const char *from, const char *to) {
  /* rename() refuses to replace a file, but it says why in terms of errno. */
  return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : error_of(rename(from, to));
}

int abies_os_set_variable(const char *name, const char *value) {
  return _putenv_s(name, value ? value : "");
}

/* Any file that exists counts as executable. */
int abies_os_access(const char *path, int modes) {
  return error_of(_access(path, modes & (ABIES_ACCESS_READ | ABIES_ACCESS_WRITE)));
}

int32_t abies_os_process_id(void) { return (int32_t)GetCurrentProcessId(); }
int32_t abies_os_user_id(void) { return 1; }
int32_t abies_os_group_id(void) { return 1; }

bool abies_os_input_is_terminal(void) { return _isatty(0) != 0; }

/* signal() ends the program when it is given a number that it does not know. */
int64_t abies_os_set_signal_handler(int number, void (*handler)(int)) {
  static const int known[] = {SIGABRT, SIGFPE, SIGILL, SIGINT, SIGSEGV, SIGTERM};
  for (size_t i = 0; i < sizeof known / sizeof *known; ++i)
    if (number == known[i])
      return (int64_t)(intptr_t)signal(number, handler);
  return -1;
}

void abies_os_print_backtrace(void) {
  void *frames[62];
  const int count = CaptureStackBackTrace(0, 62, frames, NULL);
  for (int i = 0; i < count; ++i)
    fprintf(stderr, "#%d %p\n", i, frames[i]);
}

enum abies_command_end abies_os_run(const char *command, bool wait, int *code) {
  *code = 0;
  if (wait)
    return (*code = system(command)) == -1 ? ABIES_COMMAND_NOT_STARTED : ABIES_COMMAND_EXITED;
  const char *shell = getenv("COMSPEC");
  const intptr_t child =
      _spawnlp(_P_NOWAIT, shell ? shell : "cmd.exe", "cmd.exe", "/c", command, (char *)NULL);
  if (child == -1)
    return ABIES_COMMAND_NOT_STARTED;
  CloseHandle((HANDLE)child);
  return ABIES_COMMAND_EXITED;
}

#endif
