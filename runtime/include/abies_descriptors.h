/* How generated C makes descriptors. Each macro is a compound literal, so it costs only its stores
   and its address can be an argument. "abies.h" includes this.

   An `element` is one of:
     REAL8, INTEGER4, LOGICAL4 and so on
     CHARACTER(length), or STRING if the length is deferred
     the name of a derived type
     CLASS(d), the dynamic type of the descriptor `d`; or UNLIMITED, for a CLASS(*) that has none
     INTRINSIC(code, bytes) or DYNAMIC(code, bytes, description), for any other

   A dimension is {lower bound, extent, stride in bytes}. */
#ifndef ABIES_DESCRIPTORS_H
#define ABIES_DESCRIPTORS_H

/* ---- Views, which own nothing. Vectors and matrices are contiguous, and start from 1. ---- */

#define ABIES_SCALAR(element, data) ABIES_RANK0(ABIES_OTHER, element, data)
#define ABIES_TEXT(data, length) ABIES_SCALAR(CHARACTER(length), data)
#define ABIES_VECTOR(element, data, count) ABIES_RANK1(ABIES_OTHER, element, data, count)
#define ABIES_MATRIX(element, data, m, n) ABIES_RANK2(ABIES_OTHER, element, data, m, n)
#define ABIES_ARRAY(element, rank, ...) ABIES_RANKED(ABIES_OTHER, element, rank, __VA_ARGS__)

/* All that the descriptor `d` describes, with lower bounds of 1. */
#define ABIES_VIEW(element, rank, d) ABIES_ARRAY(element, rank, (d).base, ABIES_DIMS##rank(d))
#define ABIES_CLASS_OF(d) ABIES_SCALAR(CLASS(d), (d).base)

/* The same for an optional argument, in storage of its own type. Null if it is absent. */
static inline const void *abies_optional_view(void *view, const void *array, size_t size) {
  if (!array)
    return NULL;
  abies_descriptor *copy = (abies_descriptor *)view;
  abies_libc_memmove(view, array, size);
  copy->attribute = ABIES_OTHER;
  for (int dimension = 0; dimension < copy->rank; ++dimension)
    copy->dim[dimension].lower = 1;
  return view;
}

/* ---- The values of POINTER variables ---- */

#define ABIES_NULLIFIED(element) ABIES_NULLIFIED_ARRAY(element, 0)
#define ABIES_NULLIFIED_ARRAY(element, rank) ABIES_MAKE(ABIES_POINTER, element, rank, .base = NULL)
#define ABIES_POINTER_SCALAR(element, data) ABIES_RANK0(ABIES_POINTER, element, data)
#define ABIES_POINTER_VECTOR(element, data, count) ABIES_RANK1(ABIES_POINTER, element, data, count)
#define ABIES_POINTER_MATRIX(element, data, m, n) ABIES_RANK2(ABIES_POINTER, element, data, m, n)
#define ABIES_POINTER_ARRAY(element, ...) ABIES_RANKED(ABIES_POINTER, element, __VA_ARGS__)

/* ---- The values of ALLOCATABLE variables ---- */

#define ABIES_UNALLOCATED(element) ABIES_UNALLOCATED_ARRAY(element, 0)
#define ABIES_UNALLOCATED_ARRAY(element, rank)                                                     \
  ABIES_MAKE(ABIES_ALLOCATABLE, element, rank, .base = NULL)
#define ABIES_ALLOCATED_SCALAR(element, data) ABIES_RANK0(ABIES_ALLOCATABLE, element, data)
#define ABIES_ALLOCATED_VECTOR(element, data, count)                                               \
  ABIES_RANK1(ABIES_ALLOCATABLE, element, data, count)
#define ABIES_ALLOCATED_MATRIX(element, data, m, n)                                                \
  ABIES_RANK2(ABIES_ALLOCATABLE, element, data, m, n)
#define ABIES_ALLOCATED_ARRAY(element, ...) ABIES_RANKED(ABIES_ALLOCATABLE, element, __VA_ARGS__)

/* ---- The initializers of static variables, where C allows no compound literal ---- */

#define ABIES_INITIALLY_NULL(element, rank)                                                        \
  ABIES_APPLY(ABIES_BRACES, ABIES_POINTER, rank, ABIES_ELEMENT_##element)
#define ABIES_INITIALLY_UNALLOCATED(element, rank)                                                 \
  ABIES_APPLY(ABIES_BRACES, ABIES_ALLOCATABLE, rank, ABIES_ELEMENT_##element)

/* ---- Elements. Each is the stem of its descriptor's struct, its size, and some members. ---- */

#define ABIES_ELEMENT_INTRINSIC(code, bytes) abies_array, bytes, .type = (code)
#define ABIES_ELEMENT_DYNAMIC(code, bytes, description)                                            \
  abies_object, bytes, .type = (code), .extra = ABIES_HAS_ADDENDUM, .addendum = {description, 0}
#define ABIES_ELEMENT_CLASS(d) ABIES_ELEMENT_DYNAMIC((d).type, (d).elem_len, (d).addendum.type_info)
#define ABIES_ELEMENT_UNLIMITED ABIES_ELEMENT_DYNAMIC(ABIES_TYPE_OTHER, 0, NULL)
/* A file defines ABIES_ELEMENT_t as this, for each derived type `t` that it makes descriptors of.
 */
#define ABIES_RECORD(description, bytes) ABIES_ELEMENT_DYNAMIC(ABIES_DERIVED, bytes, &description)

#define ABIES_ELEMENT_CHARACTER(length) ABIES_ELEMENT_INTRINSIC(ABIES_CHARACTER1, length)
#define ABIES_ELEMENT_STRING ABIES_ELEMENT_CHARACTER(0)
#define ABIES_ELEMENT_INTEGER1 ABIES_ELEMENT_INTRINSIC(ABIES_INTEGER1, 1)
#define ABIES_ELEMENT_INTEGER2 ABIES_ELEMENT_INTRINSIC(ABIES_INTEGER2, 2)
#define ABIES_ELEMENT_INTEGER4 ABIES_ELEMENT_INTRINSIC(ABIES_INTEGER4, 4)
#define ABIES_ELEMENT_INTEGER8 ABIES_ELEMENT_INTRINSIC(ABIES_INTEGER8, 8)
#define ABIES_ELEMENT_INTEGER16 ABIES_ELEMENT_INTRINSIC(ABIES_INTEGER16, 16)
#define ABIES_ELEMENT_UNSIGNED1 ABIES_ELEMENT_INTRINSIC(ABIES_UNSIGNED1, 1)
#define ABIES_ELEMENT_UNSIGNED2 ABIES_ELEMENT_INTRINSIC(ABIES_UNSIGNED2, 2)
#define ABIES_ELEMENT_UNSIGNED4 ABIES_ELEMENT_INTRINSIC(ABIES_UNSIGNED4, 4)
#define ABIES_ELEMENT_UNSIGNED8 ABIES_ELEMENT_INTRINSIC(ABIES_UNSIGNED8, 8)
#define ABIES_ELEMENT_UNSIGNED16 ABIES_ELEMENT_INTRINSIC(ABIES_UNSIGNED16, 16)
#define ABIES_ELEMENT_LOGICAL1 ABIES_ELEMENT_INTRINSIC(ABIES_LOGICAL1, 1)
#define ABIES_ELEMENT_LOGICAL2 ABIES_ELEMENT_INTRINSIC(ABIES_LOGICAL2, 2)
#define ABIES_ELEMENT_LOGICAL4 ABIES_ELEMENT_INTRINSIC(ABIES_LOGICAL4, 4)
#define ABIES_ELEMENT_LOGICAL8 ABIES_ELEMENT_INTRINSIC(ABIES_LOGICAL8, 8)
#define ABIES_ELEMENT_REAL2 ABIES_ELEMENT_INTRINSIC(ABIES_REAL2, 2)
#define ABIES_ELEMENT_REAL3 ABIES_ELEMENT_INTRINSIC(ABIES_REAL3, 2)
#define ABIES_ELEMENT_REAL4 ABIES_ELEMENT_INTRINSIC(ABIES_REAL4, 4)
#define ABIES_ELEMENT_REAL8 ABIES_ELEMENT_INTRINSIC(ABIES_REAL8, 8)
#define ABIES_ELEMENT_REAL10 ABIES_ELEMENT_INTRINSIC(ABIES_REAL10, 16)
#define ABIES_ELEMENT_REAL16 ABIES_ELEMENT_INTRINSIC(ABIES_REAL16, 16)
#define ABIES_ELEMENT_COMPLEX2 ABIES_ELEMENT_INTRINSIC(ABIES_COMPLEX2, 4)
#define ABIES_ELEMENT_COMPLEX3 ABIES_ELEMENT_INTRINSIC(ABIES_COMPLEX3, 4)
#define ABIES_ELEMENT_COMPLEX4 ABIES_ELEMENT_INTRINSIC(ABIES_COMPLEX4, 8)
#define ABIES_ELEMENT_COMPLEX8 ABIES_ELEMENT_INTRINSIC(ABIES_COMPLEX8, 16)
#define ABIES_ELEMENT_COMPLEX10 ABIES_ELEMENT_INTRINSIC(ABIES_COMPLEX10, 32)
#define ABIES_ELEMENT_COMPLEX16 ABIES_ELEMENT_INTRINSIC(ABIES_COMPLEX16, 32)

/* ---- What the above are made of ---- */

#define ABIES_RANK0(role, element, data) ABIES_MAKE(role, element, 0, .base = (void *)(data))
#define ABIES_RANK1(role, element, data, count)                                                    \
  ABIES_RANKED(role, element, 1, data, {1, count, ABIES_BYTES(element)})
#define ABIES_RANK2(role, element, data, m, n)                                                     \
  ABIES_RANKED(role, element, 2, data, {1, m, ABIES_BYTES(element)},                               \
               {1, n, ABIES_BYTES(element) * (m)})
#define ABIES_RANKED(role, element, rank, data, ...)                                               \
  ABIES_MAKE(role, element, rank, .base = (void *)(data), .dim = {__VA_ARGS__})

#define ABIES_DIMS1(d) {1, (d).dim[0].extent, (d).dim[0].stride}
#define ABIES_DIMS2(d)                                                                             \
  ABIES_DIMS1(d), { 1, (d).dim[1].extent, (d).dim[1].stride }
#define ABIES_DIMS3(d)                                                                             \
  ABIES_DIMS2(d), { 1, (d).dim[2].extent, (d).dim[2].stride }

/* ABIES_APPLY expands an element into its parts before `f` counts its arguments. */
#define ABIES_APPLY(f, ...) f(__VA_ARGS__)
#define ABIES_BYTES(element) ABIES_APPLY(ABIES_SECOND, ABIES_ELEMENT_##element)
#define ABIES_SECOND(stem, bytes, ...) (int64_t)(bytes)
#define ABIES_MAKE(role, element, rank, ...)                                                       \
  ABIES_APPLY(ABIES_LITERAL, role, rank, ABIES_ELEMENT_##element, __VA_ARGS__)
#define ABIES_LITERAL(role, n, stem, ...) ((stem##n)ABIES_BRACES(role, n, stem, __VA_ARGS__))
#define ABIES_BRACES(role, n, stem, bytes, ...)                                                    \
  {.elem_len = (bytes),                                                                            \
   .version = ABIES_DESCRIPTOR_VERSION,                                                            \
   .rank = n,                                                                                      \
   .attribute = role,                                                                              \
   __VA_ARGS__}

#endif
