/* What I/O needs from the operating system. A function that returns `int` returns zero or an errno
   value. */
#ifndef ABIES_IO_OS_H
#define ABIES_IO_OS_H

#include "include/abies_platform.h"

enum abies_open_flags {
  ABIES_OS_READ = 1,
  ABIES_OS_WRITE = 2,
  ABIES_OS_CREATE = 4,
  ABIES_OS_EXCLUSIVE = 8,
  ABIES_OS_TRUNCATE = 16
};

typedef struct abies_file_facts {
  int64_t size;           /* -1 unless it is a regular file */
  uint64_t device, inode; /* the inode is zero where the system has none */
} abies_file_facts;

int abies_os_open(const char *path, int flags, int *fd);
/* The file disappears when it is closed, however the program ends. */
int abies_os_open_scratch(int *fd);
/* Prepares standard input, output or error for bytes that are not translated. Returns whether it is
 * open. */
bool abies_os_adopt(int fd);
/* Whether C's `stdout` may hold output that it has not passed on. */
bool abies_os_c_output_is_pending(void);
int abies_os_close(int fd);
/* May read less than `bytes`; reads nothing only at the end of the file. */
int abies_os_read(int fd, char *data, size_t bytes, size_t *got);
int abies_os_write(int fd, const char *data, size_t bytes);
int abies_os_seek(int fd, int64_t offset);
int64_t abies_os_tell(int fd);
int abies_os_truncate(int fd, int64_t size);
int abies_os_describe(int fd, abies_file_facts *facts);
int abies_os_describe_path(const char *path, abies_file_facts *facts);
/* `flags` holds ABIES_OS_READ, ABIES_OS_WRITE or both. */
bool abies_os_permits(const char *path, int flags);
bool abies_os_is_terminal(int fd);
int abies_os_remove(const char *path);

#endif
