/* ALLOCATE and DEALLOCATE without STAT=, and the allocatable components of derived types. A
   `variable` is the descriptor of an allocatable, and a `pointer` that of a pointer. "abies.h"
   includes this. */
#ifndef ABIES_ALLOCATION_H
#define ABIES_ALLOCATION_H

/* Gives a polymorphic variable the type that it is about to be allocated with. */
static inline void abies_set_dynamic_type(void *variable, const void *type) {
  abies_descriptor *object = (abies_descriptor *)variable;
  if (object->base)
    return;
  object->type = ABIES_DERIVED;
  object->elem_len = abies_size_of_type((const abies_type_info *)type);
  abies_move(&object->dim[object->rank], (const void *)&type, sizeof type);
}

/* Sets the dimensions from a lower and an upper bound for each. Returns the size in bytes, or
   INT64_MAX / 2 if it is at least that. */
static inline int64_t abies_lay_out(abies_descriptor *array, int count, const int64_t *bounds) {
  const uint64_t limit = INT64_MAX / 2;
  uint64_t bytes = (uint64_t)array->elem_len;
  for (int index = 0; index < count; index += 2) {
    const int64_t lower = bounds[index], upper = bounds[index + 1];
    const uint64_t extent = upper < lower ? 0 : (uint64_t)upper - (uint64_t)lower + 1;
    abies_dim *dim = &array->dim[index / 2];
    dim->lower = extent > 0 ? lower : 1;
    dim->extent = (int64_t)extent;
    dim->stride = (int64_t)bytes;
    bytes = (bytes | extent) >> 31 && extent > 0 && bytes > limit / extent ? limit : bytes * extent;
  }
  return (int64_t)bytes;
}

static inline void abies_allocate_variable(void *variable, const char *file, int32_t line,
                                           int count, const int64_t *bounds) {
  abies_descriptor *object = (abies_descriptor *)variable;
  abies_check_allocate(object->base != NULL, file, line);
  object->base = abies_heap_take(abies_lay_out(object, count, bounds));
}

/* A pointer's target is followed by a mark, by which DEALLOCATE knows the whole of an allocation.
 */
static inline int64_t abies_mark_offset(int64_t bytes) {
  return (bytes + (int64_t)sizeof(uintptr_t) - 1) & -(int64_t)sizeof(uintptr_t);
}

static inline void abies_set_mark(void *target, int64_t bytes) {
  const uintptr_t mark = ~(uintptr_t)target;
  abies_move((char *)target + abies_mark_offset(bytes), &mark, sizeof mark);
}

/* Whether the mark is there. It is erased, so that no other pointer can free the target again. */
static inline bool abies_take_mark(void *target, int64_t bytes) {
  uintptr_t mark;
  abies_move(&mark, (char *)target + abies_mark_offset(bytes), sizeof mark);
  if (mark != ~(uintptr_t)target)
    return false;
  abies_fill((char *)target + abies_mark_offset(bytes), 0, sizeof mark);
  return true;
}

static inline void abies_allocate_pointer(void *pointer, int count, const int64_t *bounds) {
  abies_descriptor *object = (abies_descriptor *)pointer;
  const int64_t bytes = abies_lay_out(object, count, bounds);
  object->base = abies_heap_take(abies_mark_offset(bytes) + (int64_t)sizeof(uintptr_t));
  abies_set_mark(object->base, bytes);
}

/* Stops the program unless DEALLOCATE may be given this pointer. */
void abies_check_whole_target(const void *pointer, const char *file, int32_t line);

/* These two leave the storage to the caller, who has components to release first. */
static inline void *abies_detach_variable(void *variable, const char *file, int32_t line) {
  abies_descriptor *object = (abies_descriptor *)variable;
  void *storage = object->base;
  abies_check_deallocate(storage != NULL, file, line);
  object->base = NULL;
  return storage;
}

static inline void *abies_detach_pointer(void *pointer, const char *file, int32_t line) {
  abies_descriptor *object = (abies_descriptor *)pointer;
  void *storage = object->base;
  if (!storage || object->rank > 0 || !abies_take_mark(storage, object->elem_len))
    abies_check_whole_target(pointer, file, line);
  object->base = NULL;
  return storage;
}

static inline void abies_deallocate_variable(void *variable, const char *file, int32_t line) {
  abies_heap_release(abies_detach_variable(variable, file, line));
}

static inline void abies_deallocate_pointer(void *pointer, const char *file, int32_t line) {
  abies_heap_release(abies_detach_pointer(pointer, file, line));
}

/* MOVE_ALLOC in general. `declared` is the declared type of `from` if that is polymorphic. */
void abies_move_allocation(void *to, void *from, const void *declared, const char *file,
                           int32_t line);

/* The same for scalars of derived type, neither of which is CLASS(*). */
static inline void abies_move_object(void *to, void *from, const void *declared, const char *file,
                                     int32_t line) {
  abies_object0 *target = (abies_object0 *)to, *source = (abies_object0 *)from;
  if (target->base || !source->base) {
    abies_move_allocation(to, from, declared, file, line);
    return;
  }
  target->base = source->base;
  target->elem_len = source->elem_len;
  target->addendum.type_info = source->addendum.type_info;
  source->base = NULL;
  if (declared) {
    source->addendum.type_info = (const abies_type_info *)declared;
    source->elem_len = source->addendum.type_info->size;
  }
}

/* ---- Components. These copy bytes: the caller sees to what the elements own. ---- */

/* Deallocates a variable if it is allocated. */
static inline void abies_release(void *variable) {
  abies_descriptor *object = (abies_descriptor *)variable;
  if (object->base)
    abies_heap_release(object->base);
  object->base = NULL;
}

/* Gives storage of its own to a variable whose descriptor was copied from another. */
static inline void abies_duplicate(void *variable) {
  abies_descriptor *object = (abies_descriptor *)variable;
  const void *original = object->base;
  if (!original)
    return;
  const int64_t bytes = abies_box_total_elements(object) * object->elem_len;
  object->base = abies_heap_take(bytes);
  abies_move(object->base, original, bytes);
}

/* Makes one variable what another is, bounds included. Storage of the right size is kept. */
void abies_assign_allocation(void *variable, const void *other);

/* `variable = [variable, values]`. This one does copy what the values own. */
void abies_append(void *variable, const void *values);

#endif
