/* Copies of elements as bytes, and the entry points that pack and unpack arguments with them. */
#include "memory/copy.h"

#include "memory/storage.h"

#include <stdlib.h>

static inline void copy_strided(char *to, int64_t to_stride, const char *from, int64_t from_stride,
                                int64_t count, size_t bytes) {
  for (int64_t i = 0; i < count; ++i)
    memcpy(to + i * to_stride, from + i * from_stride, bytes);
}

/* Doubles what is filled, until the block that is copied again and again fits the nearest cache. */
static void fill_contiguous(char *to, const char *value, size_t count, size_t bytes) {
  const size_t total = count * bytes;
  memcpy(to, value, bytes);
  for (size_t done = bytes, block = bytes; done < total;) {
    const size_t step = block < total - done ? block : total - done;
    memcpy(to + done, to, step);
    done += step;
    if (block < 8192)
      block = done;
  }
}

void abies_copy_run(char *to, int64_t to_stride, const char *from, int64_t from_stride,
                    int64_t count, int64_t bytes) {
  if (count <= 0 || bytes <= 0)
    return;
  if (to_stride == bytes && from_stride == bytes)
    memcpy(to, from, (size_t)(count * bytes));
  else if (to_stride == bytes && from_stride == 0 && count > 64)
    fill_contiguous(to, from, (size_t)count, (size_t)bytes);
  else if (bytes == 8)
    copy_strided(to, to_stride, from, from_stride, count, 8);
  else if (bytes == 4)
    copy_strided(to, to_stride, from, from_stride, count, 4);
  else if (bytes == 16)
    copy_strided(to, to_stride, from, from_stride, count, 16);
  else if (bytes == 1)
    copy_strided(to, to_stride, from, from_stride, count, 1);
  else
    copy_strided(to, to_stride, from, from_stride, count, (size_t)bytes);
}

void abies_cursor_start_merged(abies_cursor *c, const abies_descriptor *d) {
  if (d->rank > 1 && abies_is_contiguous(d)) {
    c->merged = (abies_dim){1, abies_element_count(d), d->elem_len};
    abies_cursor_start_at(c, d->base, &c->merged, 1);
  } else {
    abies_cursor_start(c, d);
  }
}

void abies_copy_between(abies_cursor *to, abies_cursor *from, int64_t count, int64_t bytes) {
  while (count > 0) {
    const int64_t run = abies_cursor_run(to, abies_cursor_run(from, count));
    abies_copy_run(to->at, to->stride, from->at, from->stride, run, bytes);
    abies_cursor_skip(to, run);
    abies_cursor_skip(from, run);
    count -= run;
  }
}

void abies_pad_with_blanks(char *to, int64_t bytes, int kind) {
  if (bytes <= 0)
    return;
  memset(to, kind == 1 ? ' ' : 0, (size_t)bytes);
  if (kind > 1)
    for (int64_t i = 0; i < bytes; i += kind)
      to[i] = ' ';
}

void abies_copy_elements(const abies_descriptor *to, const abies_descriptor *from) {
  const int64_t count = abies_element_count(to);
  const int64_t bytes = to->elem_len < from->elem_len ? to->elem_len : from->elem_len;
  if (count <= 0 || to->elem_len <= 0)
    return;
  abies_cursor out, in;
  if (to->rank <= 1 && from->rank <= 1) {
    abies_copy_run(to->base, to->rank ? to->dim[0].stride : bytes, from->base,
                   from->rank ? from->dim[0].stride : 0, count, bytes);
  } else if (bytes > 0) {
    abies_cursor_start_merged(&out, to);
    abies_cursor_start_merged(&in, from);
    abies_copy_between(&out, &in, count, bytes);
  }
  if (bytes < to->elem_len && abies_category_of(to->type) == ABIES_CATEGORY_CHARACTER) {
    const int kind = abies_kind_of(to->type);
    abies_cursor_start(&out, to);
    for (int64_t n = count; n > 0; --n, abies_cursor_next(&out))
      abies_pad_with_blanks(out.at + bytes, to->elem_len - bytes, kind);
  }
}

typedef struct address_range {
  uintptr_t begin, end;
} address_range;

static address_range range_of(const abies_descriptor *d) {
  address_range range = {(uintptr_t)d->base, (uintptr_t)d->base + (uintptr_t)d->elem_len};
  for (int k = 0; k < d->rank; ++k) {
    if (d->dim[k].extent <= 0)
      return (address_range){0, 0};
    const int64_t span = (d->dim[k].extent - 1) * d->dim[k].stride;
    if (span < 0)
      range.begin += (uintptr_t)span;
    else
      range.end += (uintptr_t)span;
  }
  return range;
}

bool abies_may_overlap(const abies_descriptor *a, const abies_descriptor *b) {
  const address_range x = range_of(a), y = range_of(b);
  return x.begin < y.end && y.begin < x.end;
}

void _FortranAShallowCopyDirect(const abies_descriptor *result, const abies_descriptor *source,
                                const char *file, int32_t line) {
  (void)file, (void)line;
  abies_copy_elements(result, source);
}

void _FortranAShallowCopy(abies_descriptor *result, const abies_descriptor *source,
                          const char *file, int32_t line) {
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, source);
  abies_allocate_result_like(result, source, source->rank, extents, file, line);
  abies_copy_elements(result, source);
}

/* The temporary borrows the variable's allocatable components for the length of the call. */
void _FortranACopyInAssign(abies_descriptor *temporary, const abies_descriptor *variable,
                           const char *file, int32_t line) {
  abies_copy_descriptor(temporary, variable);
  temporary->attribute = ABIES_ALLOCATABLE;
  abies_allocate_or_crash(temporary, file, line);
  abies_copy_elements(temporary, variable);
}

void _FortranACopyOutAssign(abies_descriptor *variable, abies_descriptor *temporary,
                            const char *file, int32_t line) {
  (void)file, (void)line;
  if (variable)
    abies_copy_elements(variable, temporary);
  free(temporary->base);
  temporary->base = NULL;
}
