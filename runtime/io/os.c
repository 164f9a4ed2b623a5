/* The system calls on files, for POSIX, WASI and Windows. */
#ifndef _WIN32
#undef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#else
#undef _CRT_DECLARE_NONSTDC_NAMES
#define _CRT_DECLARE_NONSTDC_NAMES 1 /* O_RDWR and its kin, which /std:c11 hides */
#endif

#include "io/os.h"

#include "include/abies_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
typedef struct _stat64 file_status;
#define system_open _open
#define system_close _close
#define system_dup _dup
#define system_read _read
#define system_write _write
#define system_seek _lseeki64
#define system_fstat _fstat64
#define system_stat _stat64
#define system_access _access
#define system_isatty _isatty
#define system_unlink _unlink
#define IS_REGULAR(mode) (((mode) & _S_IFMT) == _S_IFREG)
#define IS_DIRECTORY(mode) (((mode) & _S_IFMT) == _S_IFDIR)
enum { ALWAYS = _O_BINARY, SCRATCH = _O_TEMPORARY, R_ACCESS = 4, W_ACCESS = 2 };
enum { SHARED_MODE = _S_IREAD | _S_IWRITE, PRIVATE_MODE = SHARED_MODE };
enum { READ_TRUNCATED = O_RDWR }; /* _open forbids O_TRUNC with O_RDONLY */
#else
#include <poll.h>
#include <unistd.h>
typedef struct stat file_status;
#define system_open open
#define system_close close
#define system_dup dup
#define system_read read
#define system_write write
#define system_seek (lseek) /* not the macro of WASI, which is not standard C */
#define system_fstat fstat
#define system_stat stat
#define system_access access
#define system_isatty isatty
#define system_unlink unlink
#define IS_REGULAR S_ISREG
#define IS_DIRECTORY S_ISDIR
enum { ALWAYS = 0, SCRATCH = 0, R_ACCESS = R_OK, W_ACCESS = W_OK };
enum { SHARED_MODE = 0666, PRIVATE_MODE = 0600 };
enum { READ_TRUNCATED = O_RDONLY };
#endif

#if defined(__has_include) && !defined(__ANDROID__)
#if __has_include(<stdio_ext.h>)
#include <stdio_ext.h>
#define CAN_SEE_C_OUTPUT
#endif
#endif

static int error_if(bool failed) { return failed ? errno : 0; }

/* Some systems count the bytes of one transfer in an int. */
static unsigned transfer_size(size_t bytes) {
  return bytes < (1u << 30) ? (unsigned)bytes : 1u << 30;
}

/* A standard stream that is closed leaves its number free, and a file that took it would get the
   stream's output. Returns another descriptor for the file, or -1. */
static int above_standard_streams(int fd) {
#ifndef __wasi__
  if (fd >= 0 && fd <= 2) {
    const int other = above_standard_streams(system_dup(fd)), error = errno;
    system_close(fd);
    errno = error;
    return other;
  }
#endif
  return fd;
}

static int open_path(const char *path, int mode, int permissions) {
  int fd;
  do
    fd = system_open(path, mode | ALWAYS, permissions);
  while (fd < 0 && errno == EINTR);
  return above_standard_streams(fd);
}

static bool is_special_file(const char *path) {
  file_status status;
  return system_stat(path, &status) == 0 && !IS_REGULAR(status.st_mode);
}

int abies_os_open(const char *path, int flags, int *fd) {
  /* BACKSPACE reads, even on a unit that may only write. A pipe must not become its own reader. */
  if (!(flags & ABIES_OS_READ) && !is_special_file(path) &&
      abies_os_open(path, flags | ABIES_OS_READ, fd) == 0)
    return 0;
  int mode = O_RDWR;
  if (!(flags & ABIES_OS_WRITE))
    mode = flags & ABIES_OS_TRUNCATE ? READ_TRUNCATED : O_RDONLY;
  else if (!(flags & ABIES_OS_READ))
    mode = O_WRONLY;
  mode |= flags & ABIES_OS_CREATE ? O_CREAT : 0;
  mode |= flags & ABIES_OS_EXCLUSIVE ? O_EXCL : 0;
  mode |= flags & ABIES_OS_TRUNCATE ? O_TRUNC : 0;
  *fd = open_path(path, mode, SHARED_MODE);
  if (*fd < 0)
    return errno;
  file_status status;
  if (system_fstat(*fd, &status) == 0 && IS_DIRECTORY(status.st_mode)) {
    system_close(*fd);
    return EISDIR;
  }
  return 0;
}

static int open_scratch_in(const char *folder, int *fd) {
  char path[1024];
  uint64_t seed = (uint64_t)time(NULL) ^ (uint64_t)(uintptr_t)path << 16;
  for (int attempt = 0; attempt < 1000; ++attempt) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    const int length =
        snprintf(path, sizeof path, "%s/fortran-%08lx", folder, (unsigned long)(seed >> 32));
    if (length >= (int)sizeof path)
      return ENAMETOOLONG;
    *fd = open_path(path, O_RDWR | O_CREAT | O_EXCL | SCRATCH, PRIVATE_MODE);
    if (*fd >= 0) {
#ifndef _WIN32
      system_unlink(path);
#endif
      return 0;
    }
    if (errno != EEXIST)
      break;
  }
  return errno;
}

int abies_os_open_scratch(int *fd) {
  const char *const folders[] = {getenv("TMPDIR"), getenv("TEMP"), "/tmp", "."};
  int error = ENOENT;
  for (size_t i = 0; error && i < sizeof folders / sizeof *folders; ++i)
    if (folders[i] && *folders[i])
      error = open_scratch_in(folders[i], fd);
  return error;
}

bool abies_os_adopt(int fd) {
#ifdef _WIN32
  return _get_osfhandle(fd) >= 0 && _setmode(fd, _O_BINARY) != -1;
#else
  file_status status;
  return system_fstat(fd, &status) == 0 || errno != EBADF;
#endif
}

bool abies_os_c_output_is_pending(void) {
#ifdef CAN_SEE_C_OUTPUT
  return __fpending(stdout) > 0;
#elif defined(__APPLE__) || defined(__FreeBSD__)
  return stdout->_p != stdout->_bf._base;
#else
  return true;
#endif
}

/* After a transfer has failed: whether to try again. A descriptor that another program has made
   non-blocking is waited for. */
static bool may_retry(int fd, bool is_output) {
#ifdef _WIN32
  (void)fd, (void)is_output;
#else
  struct pollfd wanted = {.fd = fd, .events = is_output ? POLLOUT : POLLIN};
  if (errno == EAGAIN && poll(&wanted, 1, -1) >= 0)
    return true;
#endif
  return errno == EINTR;
}

int abies_os_close(int fd) { return error_if(system_close(fd) != 0 && errno != EINTR); }

int abies_os_read(int fd, char *data, size_t bytes, size_t *got) {
  int64_t count;
  do
    count = system_read(fd, data, transfer_size(bytes));
  while (count < 0 && may_retry(fd, false));
  *got = count < 0 ? 0 : (size_t)count;
  return error_if(count < 0);
}

static bool (*take_output)(int, const char *, size_t);

void abies_redirect_output(bool (*take)(int stream, const char *text, size_t length)) {
  take_output = take;
}

int abies_os_write(int fd, const char *data, size_t bytes) {
  if (take_output && (fd == 1 || fd == 2) && take_output(fd, data, bytes))
    return 0;
  while (bytes > 0) {
    const int64_t count = system_write(fd, data, transfer_size(bytes));
    if (count < 0 && may_retry(fd, true))
      continue;
    if (count <= 0)
      return count < 0 ? errno : ENOSPC;
    data += count;
    bytes -= (size_t)count;
  }
  return 0;
}

int abies_os_seek(int fd, int64_t offset) {
  return error_if(system_seek(fd, offset, SEEK_SET) < 0);
}

int64_t abies_os_tell(int fd) { return system_seek(fd, 0, SEEK_CUR); }

int abies_os_truncate(int fd, int64_t size) {
#ifdef _WIN32
  return _chsize_s(fd, size);
#else
  return error_if(ftruncate(fd, size) != 0);
#endif
}

static int describe(int result, const file_status *status, abies_file_facts *facts) {
  *facts = (abies_file_facts){-1, 0, 0};
  if (result != 0)
    return errno;
  if (IS_REGULAR(status->st_mode))
    *facts = (abies_file_facts){status->st_size, status->st_dev, status->st_ino};
  return 0;
}

int abies_os_describe(int fd, abies_file_facts *facts) {
  file_status status;
  return describe(system_fstat(fd, &status), &status, facts);
}

int abies_os_describe_path(const char *path, abies_file_facts *facts) {
  file_status status;
  const int error = describe(system_stat(path, &status), &status, facts);
#ifdef _WIN32
  /* There are no inodes, so a hash of the full path, in one case, stands for the file. */
  char *full = facts->size >= 0 ? _fullpath(NULL, path, 0) : NULL;
  for (const char *letter = full ? _strlwr(full) : ""; *letter; ++letter)
    facts->inode = (facts->inode ^ (unsigned char)*letter) * UINT64_C(0x100000001b3);
  free(full);
  facts->device = 0;
#endif
  return error;
}

bool abies_os_permits(const char *path, int flags) {
#ifdef __wasi__
  /* Here access() knows only the rights of the opened folder. */
  int fd;
  if (flags && !is_special_file(path))
    return abies_os_open(path, flags, &fd) == 0 && system_close(fd) == 0;
#endif
  const int mode = (flags & ABIES_OS_READ ? R_ACCESS : 0) | (flags & ABIES_OS_WRITE ? W_ACCESS : 0);
  return system_access(path, mode) == 0;
}

bool abies_os_is_terminal(int fd) { return system_isatty(fd) != 0; }

int abies_os_remove(const char *path) { return error_if(system_unlink(path) != 0); }
