/* The only part of I/O that knows POSIX, WASI and Windows apart. */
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

#include "core/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
typedef struct _stat64 file_status;
#define system_open _open
#define system_close _close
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
#include <unistd.h>
typedef struct stat file_status;
#define system_open open
#define system_close close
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

static int error_if(bool failed) { return failed ? errno : 0; }

/* Some systems count the bytes of one transfer in an int. */
static unsigned transfer_size(size_t bytes) {
  return bytes < (1u << 30) ? (unsigned)bytes : 1u << 30;
}

int abies_os_open(const char *path, int flags, int *fd) {
  int mode = O_RDWR;
  if (!(flags & ABIES_OS_WRITE))
    mode = flags & ABIES_OS_TRUNCATE ? READ_TRUNCATED : O_RDONLY;
  else if (!(flags & ABIES_OS_READ))
    mode = O_WRONLY;
  mode |= flags & ABIES_OS_CREATE ? O_CREAT : 0;
  mode |= flags & ABIES_OS_EXCLUSIVE ? O_EXCL : 0;
  mode |= flags & ABIES_OS_TRUNCATE ? O_TRUNC : 0;
  do
    *fd = system_open(path, mode | ALWAYS, SHARED_MODE);
  while (*fd < 0 && errno == EINTR);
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
    *fd = system_open(path, O_RDWR | O_CREAT | O_EXCL | ALWAYS | SCRATCH, PRIVATE_MODE);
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

void abies_os_adopt(int fd) {
#ifdef _WIN32
  _setmode(fd, _O_BINARY);
#else
  (void)fd;
#endif
}

int abies_os_close(int fd) { return error_if(system_close(fd) != 0 && errno != EINTR); }

int abies_os_read(int fd, char *data, size_t bytes, size_t *got) {
  int64_t count;
  do
    count = system_read(fd, data, transfer_size(bytes));
  while (count < 0 && errno == EINTR);
  *got = count < 0 ? 0 : (size_t)count;
  return error_if(count < 0);
}

int abies_os_write(int fd, const char *data, size_t bytes) {
  while (bytes > 0) {
    const int64_t count = system_write(fd, data, transfer_size(bytes));
    if (count < 0 && errno == EINTR)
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
  return describe(system_stat(path, &status), &status, facts);
}

bool abies_os_permits(const char *path, int flags) {
  const int mode = (flags & ABIES_OS_READ ? R_ACCESS : 0) | (flags & ABIES_OS_WRITE ? W_ACCESS : 0);
  return system_access(path, mode) == 0;
}

bool abies_os_is_terminal(int fd) { return system_isatty(fd) != 0; }

int abies_os_remove(const char *path) { return error_if(system_unlink(path) != 0); }

#if defined(ABIES_POSIX_THREADS)

static pthread_key_t cleanup_key;
static bool has_cleanup_key;

static void run_cleanup(void *cleanup) { ((abies_thread_cleanup *)cleanup)->run(cleanup); }

static void create_cleanup_key(void) {
  has_cleanup_key = pthread_key_create(&cleanup_key, run_cleanup) == 0;
}

void abies_os_at_thread_exit(abies_thread_cleanup *cleanup) {
  static abies_once_flag once = ABIES_ONCE_INIT;
  abies_once(&once, create_cleanup_key);
  if (has_cleanup_key)
    pthread_setspecific(cleanup_key, cleanup);
}

#elif defined(ABIES_WINDOWS_THREADS)

static DWORD cleanup_key;

static void WINAPI run_cleanup(void *cleanup) { ((abies_thread_cleanup *)cleanup)->run(cleanup); }

static void create_cleanup_key(void) { cleanup_key = FlsAlloc(run_cleanup); }

void abies_os_at_thread_exit(abies_thread_cleanup *cleanup) {
  static abies_once_flag once = ABIES_ONCE_INIT;
  abies_once(&once, create_cleanup_key);
  if (cleanup_key != FLS_OUT_OF_INDEXES)
    FlsSetValue(cleanup_key, cleanup);
}

#else

void abies_os_at_thread_exit(abies_thread_cleanup *cleanup) { (void)cleanup; }

#endif
