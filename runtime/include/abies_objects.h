/* For C callers: objects of derived type, allocatable arrays and allocatable strings. A generated
   header includes this where its interface has any. `descriptor` is the address of an abies_arrayN
   or an abies_objectN. Running out of memory is a fatal error, as it is in Fortran. */
#ifndef ABIES_OBJECTS_H
#define ABIES_OBJECTS_H

#include "abies_type_info.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Objects. The generated header has a typed form of these four for each type. ---- */

/* An object with its default initial values. */
void *abies_new_object(const abies_type_info *type);
/* A deep copy, as by ALLOCATE with SOURCE=. */
void *abies_copy_object(const void *object, const abies_type_info *type);
/* Finalizes it, and frees it and its allocatable components. `object` may be null. */
void abies_delete_object(void *object, const abies_type_info *type);
/* A view for a CLASS argument. It owns nothing. */
abies_object0 abies_as_class(const void *object, const abies_type_info *type);

/* A POINTER or ALLOCATABLE variable that holds the viewed object, or nothing if that is null. The
   allocatable one takes it over. After a call, `base` is the object that it then holds. */
abies_object0 abies_as_pointer(abies_object0 view);
abies_object0 abies_as_allocatable(abies_object0 view);

/* A view of `count` objects for an assumed-shape argument. */
abies_object1 abies_object_vector(const void *objects, const abies_type_info *type, int64_t count);

/* ---- Allocatable variables that are not allocated, for an argument or a function's result ---- */

abies_array0 abies_unallocated_text(void);
abies_array1 abies_unallocated_vector(enum abies_type_code type, size_t size);
abies_array2 abies_unallocated_matrix(enum abies_type_code type, size_t size);
abies_object1 abies_unallocated_objects(const abies_type_info *type);
/* Of any rank. `size` is that of one element. */
void abies_describe_unallocated(void *descriptor, enum abies_type_code type, size_t size, int rank);

/* ---- Filling, reading and freeing them. A variable is allocated if its `base` is not null. ----
 */

/* Frees any old value, and returns the first element of the new one. Lower bounds are 1. */
void *abies_allocate_array(void *descriptor, const int64_t *extents);
void abies_put_text(abies_array0 *text, const char *characters, size_t length);

/* The number of elements; 0 if there is no array. */
int64_t abies_array_size(const void *descriptor);
/* The address of an element, counted from 0 in Fortran's order, whatever the strides. */
void *abies_array_element(const void *descriptor, int64_t index);
/* As snprintf: copies what fits in `room` bytes with a terminator, and returns the whole length. */
size_t abies_get_text(const abies_array0 *text, char *buffer, size_t room);

/* As DEALLOCATE, but does nothing if the variable is not allocated. */
void abies_free(void *descriptor);

#ifdef __cplusplus
}
#endif

#endif
