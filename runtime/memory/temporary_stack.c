/* Where FORALL and WHERE keep the values and the addresses that they evaluate before assigning any.
 */
#include "core/error.h"
#include "core/unwind.h"
#include "memory/assign.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdlib.h>

typedef struct stack {
  abies_descriptor **entries;
  size_t count, capacity;
  bool owns_values;
  const char *file;
  int line;
} stack;

static void destroy(stack *s) {
  for (size_t i = 0; i < s->count; ++i) {
    if (s->owns_values && s->entries[i]->base)
      abies_deallocate(s->entries[i], false);
    free(s->entries[i]);
  }
  free(s->entries);
  free(s);
}

static void release(const abies_held *held) { destroy(held->object); }

static stack *create(bool owns_values, const char *file, int line) {
  stack *s = abies_malloc(sizeof *s, file, line);
  *s = (stack){.owns_values = owns_values, .file = file, .line = line};
  abies_hold((abies_held){.release = release, .object = s});
  return s;
}

stack *_FortranACreateDescriptorStack(const char *file, int32_t line) {
  return create(false, file, line);
}

void _FortranAPushDescriptor(stack *s, const abies_descriptor *d) {
  if (s->count == s->capacity) {
    s->capacity = s->capacity ? 2 * s->capacity : 16;
    s->entries = abies_realloc(s->entries, s->capacity * sizeof *s->entries, s->file, s->line);
  }
  abies_descriptor *entry =
      abies_malloc(abies_descriptor_bytes(d->rank, abies_has_addendum(d)), s->file, s->line);
  abies_copy_descriptor(entry, d);
  s->entries[s->count++] = entry;
}

void _FortranADescriptorAt(stack *s, int64_t index, abies_descriptor *result) {
  if ((uint64_t)index >= s->count)
    abies_crash(s->file, s->line, "FORALL or WHERE uses more values than it evaluated");
  abies_copy_descriptor(result, s->entries[index]);
}

void _FortranADestroyDescriptorStack(stack *s) {
  abies_let_go(s);
  destroy(s);
}

stack *_FortranACreateValueStack(const char *file, int32_t line) {
  return create(true, file, line);
}

void _FortranAPushValue(stack *s, const abies_descriptor *value) {
  _FortranAPushDescriptor(s, value);
  abies_descriptor *entry = s->entries[s->count - 1];
  entry->attribute = ABIES_ALLOCATABLE;
  abies_allocate_or_crash(entry, s->file, s->line);
  abies_construct(entry, value, s->file, s->line);
}

void _FortranAValueAt(stack *s, int64_t index, abies_descriptor *result) {
  _FortranADescriptorAt(s, index, result);
}

void _FortranADestroyValueStack(stack *s) { _FortranADestroyDescriptorStack(s); }
