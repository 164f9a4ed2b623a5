/* The functions of abies_objects.h, by which C makes, reads and frees Fortran's objects. */
#include "include/abies_objects.h"

#include "core/error.h"
#include "memory/assign.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <string.h>

/* As for a pointer, so that Fortran may deallocate it whichever way it is passed. */
static void allocate(abies_descriptor *d) {
  if (abies_allocate_target(d) != 0)
    abies_crash(NULL, 0, "out of memory: %llu bytes are needed",
                (unsigned long long)abies_element_count(d) * (unsigned long long)d->elem_len);
}

static abies_descriptor *describe_object(abies_descriptor_storage *storage, const void *object,
                                         const abies_type_info *type) {
  abies_establish_derived(abies_view(storage), type, (void *)object, 0, NULL, ABIES_OTHER);
  return abies_view(storage);
}

void *abies_new_object(const abies_type_info *type) {
  abies_descriptor_storage storage;
  abies_descriptor *object = describe_object(&storage, NULL, type);
  allocate(object);
  memset(object->base, 0, (size_t)object->elem_len);
  abies_initialize(object);
  return object->base;
}

void *abies_copy_object(const void *object, const abies_type_info *type) {
  abies_descriptor_storage to, from;
  abies_descriptor *copy = describe_object(&to, NULL, type);
  allocate(copy);
  abies_construct(copy, describe_object(&from, object, type), NULL, 0);
  return copy->base;
}

void abies_delete_object(void *object, const abies_type_info *type) {
  abies_descriptor_storage storage;
  abies_free(describe_object(&storage, object, type));
}

abies_object0 abies_as_class(const void *object, const abies_type_info *type) {
  abies_descriptor_storage storage = {0};
  abies_object0 view;
  memcpy(&view, describe_object(&storage, object, type), sizeof view);
  return view;
}

abies_object0 abies_as_pointer(abies_object0 view) {
  view.attribute = ABIES_POINTER;
  return view;
}

abies_object0 abies_as_allocatable(abies_object0 view) {
  view.attribute = ABIES_ALLOCATABLE;
  return view;
}

abies_object1 abies_object_vector(const void *objects, const abies_type_info *type, int64_t count) {
  abies_descriptor_storage storage = {0};
  abies_establish_derived(abies_view(&storage), type, (void *)objects, 1, &count, ABIES_OTHER);
  abies_object1 view;
  memcpy(&view, &storage, sizeof view);
  return view;
}

void abies_describe_unallocated(void *descriptor, enum abies_type_code type, size_t size,
                                int rank) {
  abies_establish(descriptor, type, (int64_t)size, NULL, rank, NULL, ABIES_ALLOCATABLE);
  ABIES_BARRIER(descriptor);
}

abies_array0 abies_unallocated_text(void) {
  return (abies_array0){.version = ABIES_DESCRIPTOR_VERSION,
                        .type = ABIES_CHARACTER1,
                        .attribute = ABIES_ALLOCATABLE};
}

abies_array1 abies_unallocated_vector(enum abies_type_code type, size_t size) {
  abies_array1 array;
  abies_describe_unallocated(&array, type, size, 1);
  return array;
}

abies_array2 abies_unallocated_matrix(enum abies_type_code type, size_t size) {
  abies_array2 array;
  abies_describe_unallocated(&array, type, size, 2);
  return array;
}

abies_object1 abies_unallocated_objects(const abies_type_info *type) {
  abies_object1 array = abies_object_vector(NULL, type, 0);
  array.attribute = ABIES_ALLOCATABLE;
  return array;
}

void *abies_allocate_array(void *descriptor, const int64_t *extents) {
  abies_descriptor *array = descriptor;
  abies_free(array);
  for (int k = 0; k < array->rank; ++k)
    abies_set_bounds(&array->dim[k], 1, extents[k]);
  allocate(array);
  abies_initialize(array);
  return array->base;
}

void abies_put_text(abies_array0 *text, const char *characters, size_t length) {
  /* The characters may be part of the old value. */
  abies_array0 old = *text;
  text->base = abies_malloc(length, NULL, 0);
  text->elem_len = (int64_t)length;
  if (length > 0)
    memcpy(text->base, characters, length);
  abies_free(&old);
}

int64_t abies_array_size(const void *descriptor) {
  const abies_descriptor *array = descriptor;
  return array->base ? abies_element_count(array) : 0;
}

void *abies_array_element(const void *descriptor, int64_t index) {
  const abies_descriptor *array = descriptor;
  if (index < 0 || index >= abies_array_size(array))
    abies_crash(NULL, 0, "abies_array_element: the array has no element %lld", (long long)index);
  char *element = array->base;
  for (int k = 0; k < array->rank; index /= array->dim[k++].extent)
    element += index % array->dim[k].extent * array->dim[k].stride;
  return element;
}

size_t abies_get_text(const abies_array0 *text, char *buffer, size_t room) {
  const size_t length = text->base ? (size_t)text->elem_len : 0;
  if (room == 0)
    return length;
  const size_t kept = length < room ? length : room - 1;
  if (kept > 0)
    memcpy(buffer, text->base, kept);
  buffer[kept] = '\0';
  return length;
}

void abies_free(void *descriptor) {
  abies_descriptor *variable = descriptor;
  if (variable->base)
    abies_deallocate(variable, true);
}
