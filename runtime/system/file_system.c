/* The services behind STAT, LINK, CHMOD and their kin, on POSIX, WASI and Windows. */
#ifndef _WIN32
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif

#include "system/file_system.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
typedef struct _stat64 file_status;
#else
#include <unistd.h>
typedef struct stat file_status;
#endif
#if !defined(_WIN32) && !defined(__wasi__)
#include <signal.h>
#endif

static int error_of(int result) { return result == 0 ? 0 : errno; }

static int store_status(int result, const file_status *status, int32_t values[ABIES_STAT_VALUES]) {
  if (result != 0)
    return errno;
  if (status->st_size > INT32_MAX)
    return EOVERFLOW;
#ifdef _WIN32
  const int64_t block_bytes = -1, blocks = -1;
#else
  const int64_t block_bytes = status->st_blksize, blocks = status->st_blocks;
#endif
  const int64_t fields[ABIES_STAT_VALUES] = {(int64_t)status->st_dev,
                                             (int64_t)status->st_ino,
                                             status->st_mode,
                                             (int64_t)status->st_nlink,
                                             status->st_uid,
                                             status->st_gid,
                                             (int64_t)status->st_rdev,
                                             status->st_size,
                                             status->st_atime,
                                             status->st_mtime,
                                             status->st_ctime,
                                             block_bytes,
                                             blocks};
  for (int i = 0; i < ABIES_STAT_VALUES; ++i)
    values[i] = (int32_t)fields[i];
  return 0;
}

#ifdef _WIN32

int abies_os_stat_path(const char *path, bool follows_link, int32_t values[ABIES_STAT_VALUES]) {
  (void)follows_link;
  file_status status;
  return store_status(_stat64(path, &status), &status, values);
}

int abies_os_stat_file(int fd, int32_t values[ABIES_STAT_VALUES]) {
  file_status status;
  return store_status(_fstat64(fd, &status), &status, values);
}

int abies_os_link(const char *target, const char *path, bool is_symbolic) {
  (void)target, (void)path, (void)is_symbolic;
  return ENOSYS;
}

int abies_os_set_permissions(const char *path, int permissions) {
  return error_of(_chmod(path, permissions & (_S_IREAD | _S_IWRITE)));
}

int32_t abies_os_set_creation_mask(int32_t mask) { return _umask(mask & (_S_IREAD | _S_IWRITE)); }

void abies_os_terminal_name(int fd, char *name, size_t room) {
  snprintf(name, room, "%s", !_isatty(fd) ? "" : fd == 0 ? "CONIN$" : "CONOUT$");
}

#else

int abies_os_stat_path(const char *path, bool follows_link, int32_t values[ABIES_STAT_VALUES]) {
  file_status status;
  return store_status(follows_link ? stat(path, &status) : lstat(path, &status), &status, values);
}

int abies_os_stat_file(int fd, int32_t values[ABIES_STAT_VALUES]) {
  file_status status;
  return store_status(fstat(fd, &status), &status, values);
}

int abies_os_link(const char *target, const char *path, bool is_symbolic) {
  return error_of(is_symbolic ? symlink(target, path) : link(target, path));
}

#ifdef __wasi__

int abies_os_set_permissions(const char *path, int permissions) {
  (void)path, (void)permissions;
  return ENOSYS;
}

int32_t abies_os_set_creation_mask(int32_t mask) {
  (void)mask;
  return 0;
}

void abies_os_terminal_name(int fd, char *name, size_t room) {
  snprintf(name, room, "%s", isatty(fd) ? "/dev/tty" : "");
}

#else

int abies_os_set_permissions(const char *path, int permissions) {
  return error_of(chmod(path, (mode_t)permissions));
}

int32_t abies_os_set_creation_mask(int32_t mask) { return (int32_t)umask((mode_t)mask); }

void abies_os_terminal_name(int fd, char *name, size_t room) {
  if (ttyname_r(fd, name, room) != 0)
    *name = '\0';
}

#endif
#endif

int abies_os_send_signal(int32_t process, int32_t number) {
#if defined(_WIN32) || defined(__wasi__)
  (void)process, (void)number;
  return ENOSYS;
#else
  return error_of(kill(process, number));
#endif
}
