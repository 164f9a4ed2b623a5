/* The window through which a file is read and written. */
#include "io/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW_BYTES = 64 * 1024, RANDOM_READ_BYTES = 4096 };

void abies_file_attach(abies_file *file, int fd, int64_t size, int64_t offset) {
  *file = (abies_file){
      .fd = fd, .seekable = size >= 0, .size = size, .os_offset = offset, .start = offset};
}

static bool window_touches(const abies_file *file, int64_t offset) {
  return offset >= file->start && offset - file->start <= (int64_t)file->length;
}

bool abies_file_can_reach(const abies_file *file, int64_t offset) {
  return file->seekable || window_touches(file, offset);
}

static int seek(abies_file *file, int64_t offset) {
  if (offset == file->os_offset)
    return 0;
  const int error = file->seekable ? abies_os_seek(file->fd, offset) : ESPIPE;
  if (!error)
    file->os_offset = offset;
  return error;
}

static int write_through(abies_file *file, int64_t offset, const char *data, size_t bytes) {
  if (file->before_transfer)
    file->before_transfer();
  int error = seek(file, offset);
  if (error)
    return error;
  error = file->fd < 0 ? 0 : abies_os_write(file->fd, data, bytes);
  file->os_offset = error && file->seekable ? -1 : offset + (int64_t)bytes;
  return error;
}

static int read_through(abies_file *file, int64_t offset, char *data, size_t bytes, size_t *got) {
  *got = 0;
  if (file->before_transfer)
    file->before_transfer();
  int error = seek(file, offset);
  if (!error)
    error = abies_os_read(file->fd, data, bytes, got);
  file->os_offset += (int64_t)*got;
  if (file->seekable && *got > 0 && file->os_offset > file->size)
    file->size = file->os_offset;
  return error;
}

int abies_file_flush(abies_file *file) {
  const size_t begin = file->dirty_begin, end = file->dirty_end;
  if (begin == end)
    return 0;
  /* Output that fails is reported once and dropped, so that the unit can still be closed. */
  file->dirty_begin = file->dirty_end = 0;
  return write_through(file, file->start + (int64_t)begin, file->window + begin, end - begin);
}

static int move_window(abies_file *file, int64_t offset) {
  const int error = abies_file_flush(file);
  file->start = offset;
  file->length = 0;
  return error;
}

int abies_file_drain(abies_file *file) {
  return move_window(file, file->start + (int64_t)file->length);
}

int abies_file_synchronize(abies_file *file) {
  if (!file->seekable)
    return file->held ? 0 : abies_file_flush(file);
  const int error = abies_file_drain(file);
  abies_file_facts facts;
  if (abies_os_describe(file->fd, &facts) == 0)
    file->size = facts.size;
  return error;
}

static int grow_window(abies_file *file, size_t needed) {
  if (needed <= file->capacity)
    return 0;
  if (needed > SIZE_MAX / 2)
    return ENOMEM;
  const size_t capacity = needed <= WINDOW_BYTES ? WINDOW_BYTES : 2 * needed;
  char *window = realloc(file->window, capacity);
  if (!window)
    return ENOMEM;
  file->window = window;
  file->capacity = capacity;
  return 0;
}

/* Drops what lies before `offset`, except a little that lets BACKSPACE work on a pipe. */
static void slide_window(abies_file *file, int64_t offset) {
  const size_t before = (size_t)(offset - file->start);
  if (before <= RANDOM_READ_BYTES)
    return;
  const size_t dropped = before - RANDOM_READ_BYTES;
  memmove(file->window, file->window + dropped, file->length - dropped);
  file->start += (int64_t)dropped;
  file->length -= dropped;
}

/* How much is read depends on whether the program seems to go onward, backward or anywhere. */
static int fill_window(abies_file *file, int64_t offset, size_t wanted) {
  const bool onward = window_touches(file, offset);
  const bool backward =
      file->seekable && offset < file->start && file->start - offset <= RANDOM_READ_BYTES;
  int64_t start = offset;
  if (backward)
    start = offset > WINDOW_BYTES / 2 ? offset - WINDOW_BYTES / 2 : 0;
  int error = onward ? abies_file_flush(file) : move_window(file, start);
  if (error)
    return error;
  if (onward)
    slide_window(file, offset);
  const size_t needed = (size_t)(offset - file->start) + wanted;
  error = grow_window(file, needed);
  const size_t limit =
      onward || backward || needed > RANDOM_READ_BYTES ? file->capacity : RANDOM_READ_BYTES;
  for (size_t got = 1; !error && got > 0 && file->length < needed; file->length += got)
    error = read_through(file, file->start + (int64_t)file->length, file->window + file->length,
                         limit - file->length, &got);
  return error;
}

static size_t bytes_in_window(const abies_file *file, int64_t offset) {
  return window_touches(file, offset) ? file->length - (size_t)(offset - file->start) : 0;
}

int abies_file_view(abies_file *file, int64_t offset, size_t wanted, const char **data,
                    size_t *available) {
  const int error = bytes_in_window(file, offset) < wanted ? fill_window(file, offset, wanted) : 0;
  *available = error ? 0 : bytes_in_window(file, offset);
  *data = *available > 0 ? file->window + (offset - file->start) : NULL;
  return error;
}

int abies_file_read(abies_file *file, int64_t offset, char *data, size_t bytes, size_t *got) {
  if (bytes > 0 && bytes <= bytes_in_window(file, offset)) {
    memcpy(data, file->window + (offset - file->start), *got = bytes);
    return 0;
  }
  int error = 0;
  size_t count = 1;
  for (*got = 0; !error && count > 0 && *got < bytes; *got += count) {
    const int64_t at = offset + (int64_t)*got;
    const size_t left = bytes - *got;
    const bool buffered = bytes_in_window(file, at) > 0;
    count = 0;
    if (left >= WINDOW_BYTES && !buffered) {
      error = abies_file_flush(file);
      if (!error)
        error = read_through(file, at, data + *got, left, &count);
      file->start = at + (int64_t)count;
      file->length = 0;
    } else {
      const char *view;
      error = abies_file_view(file, at, buffered ? 1 : left, &view, &count);
      count = count < left ? count : left;
      if (count > 0)
        memcpy(data + *got, view, count);
    }
  }
  return error;
}

int abies_file_write(abies_file *file, int64_t offset, const char *data, size_t bytes) {
  if (bytes == 0)
    return 0;
  const int64_t end_offset = offset + (int64_t)bytes;
  if (file->seekable && end_offset > file->size)
    file->size = end_offset;
  if (!window_touches(file, offset) || end_offset - file->start > (int64_t)file->capacity) {
    int error = file->held ? 0 : move_window(file, offset);
    if (!error && !file->held && bytes >= WINDOW_BYTES) {
      file->start = end_offset;
      return write_through(file, offset, data, bytes);
    }
    if (!error)
      error = window_touches(file, offset) ? grow_window(file, (size_t)(end_offset - file->start))
                                           : ESPIPE;
    if (error)
      return error;
  }
  const size_t begin = (size_t)(offset - file->start), end = begin + bytes;
  memcpy(file->window + begin, data, bytes);
  if (file->dirty_begin == file->dirty_end || begin < file->dirty_begin)
    file->dirty_begin = begin;
  if (end > file->dirty_end)
    file->dirty_end = end;
  if (end > file->length)
    file->length = end;
  return 0;
}

int abies_file_truncate(abies_file *file, int64_t size) {
  if (!file->seekable || file->size <= size)
    return 0;
  const int error = move_window(file, size);
  file->size = size;
  return error ? error : abies_os_truncate(file->fd, size);
}

int abies_file_close(abies_file *file) {
  const int flush_error = abies_file_flush(file);
  const int close_error = file->fd > 2 ? abies_os_close(file->fd) : 0;
  free(file->window);
  abies_file_attach(file, -1, -1, 0);
  return flush_error ? flush_error : close_error;
}
