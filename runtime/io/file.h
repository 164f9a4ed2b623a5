/* A buffered file that is addressed by offset. The buffer is a window on the file, used for reading
   and writing alike. A function that returns `int` returns zero or an errno value. */
#ifndef ABIES_IO_FILE_H
#define ABIES_IO_FILE_H

#include "io/os.h"

typedef struct abies_file {
  int fd; /* negative if output is to be dropped */
  bool seekable;
  /* Output stays in the window, because the start of a record has yet to be filled in. */
  bool held;
  void (*before_transfer)(void); /* called before the system reads or writes, if not null */
  int64_t size;                  /* with buffered output; -1 unless the file is seekable */
  int64_t os_offset;
  char *window;
  int64_t start; /* the offset of window[0] */
  size_t length, capacity;
  size_t dirty_begin, dirty_end;
} abies_file;

/* `size` is -1 for a file that must not be repositioned or truncated. */
void abies_file_attach(abies_file *file, int fd, int64_t size, int64_t offset);
/* Shows the bytes at `offset`: at least `wanted` unless the file ends first, and perhaps more.
   They stay valid until the next call on this file. */
int abies_file_view(abies_file *file, int64_t offset, size_t wanted, const char **data,
                    size_t *available);
int abies_file_read(abies_file *file, int64_t offset, char *data, size_t bytes, size_t *got);
int abies_file_write(abies_file *file, int64_t offset, const char *data, size_t bytes);
int abies_file_flush(abies_file *file);
/* Flushes and empties the window. */
int abies_file_drain(abies_file *file);
/* Flushes, and forgets what was read, so that what other programs have written is seen. */
int abies_file_synchronize(abies_file *file);
/* Does nothing to a file that is no longer than `size` or is not seekable. */
int abies_file_truncate(abies_file *file, int64_t size);
/* Whether `offset` can be read or written next. */
bool abies_file_can_reach(const abies_file *file, int64_t offset);
/* Flushes and frees the window. The standard streams stay open for C code. */
int abies_file_close(abies_file *file);

#endif
