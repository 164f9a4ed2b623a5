/* The data that translated Fortran shares with the runtime and with C callers: complex numbers and
   descriptors. Each has the same layout on every target. */
#ifndef ABIES_TYPES_H
#define ABIES_TYPES_H

#include "abies_platform.h"

/* The number is the Fortran kind. */
typedef struct abies_complex4 {
  float re, im;
} abies_complex4;

typedef struct abies_complex8 {
  double re, im;
} abies_complex8;

/* REAL(2) and REAL(3) are held as their bits. */
typedef struct abies_complex2 {
  uint16_t re, im;
} abies_complex2, abies_complex3;

#if ABIES_HAS_REAL10
typedef long double abies_real10;
typedef struct abies_complex10 {
  long double re, im;
} abies_complex10;
#endif

#if ABIES_HAS_REAL16
#if LDBL_MANT_DIG == 113
typedef long double abies_real16;
#else
__extension__ typedef __float128 abies_real16;
#endif
typedef struct abies_complex16 {
  abies_real16 re, im;
} abies_complex16;
#endif

/* The result of a BIND(C) function is C's own complex type where that is returned in other
   registers than a struct: kind 4 on 32-bit x86, and kind 10. */
#if ABIES_GNU_C && defined(__i386__)
__extension__ typedef float _Complex abies_c_complex4;
#else
typedef abies_complex4 abies_c_complex4;
#endif
#if ABIES_HAS_REAL10 && ABIES_GNU_C
__extension__ typedef long double _Complex abies_c_complex10;
#elif ABIES_HAS_REAL10
typedef abies_complex10 abies_c_complex10;
#endif

/* Any procedure. It is cast to its real type to be called. */
typedef void (*abies_procedure)(void);

/* TYPE(C_PTR) and TYPE(C_FUNPTR). Translated code reads `address`, so on a 32-bit target set that
   to zero before another member. */
typedef union abies_c_ptr {
  ABIES_ALIGNED(8) int64_t address;
  const void *data;
  abies_procedure code;
} abies_c_ptr;

/* The same in Fortran that was translated for a 32-bit target, where it is C's pointer exactly. */
typedef union abies_c_ptr32 {
  int32_t address;
  const void *data;
  abies_procedure code;
} abies_c_ptr32;

enum { ABIES_MAX_RANK = 15, ABIES_DESCRIPTOR_VERSION = 20240719 };

enum abies_attribute { ABIES_OTHER = 0, ABIES_POINTER = 1, ABIES_ALLOCATABLE = 2 };

/* The bit of a descriptor's `extra` that says an addendum follows its dimensions. */
enum { ABIES_HAS_ADDENDUM = 1 };

/* The values of a descriptor's `type`. */
enum abies_type_code {
  ABIES_TYPE_OTHER = -1,
  ABIES_INTEGER1 = 7,
  ABIES_INTEGER2 = 8,
  ABIES_INTEGER4 = 9,
  ABIES_INTEGER8 = 10,
  ABIES_INTEGER16 = 11,
  ABIES_LOGICAL1 = 39,
  ABIES_LOGICAL2 = 13,
  ABIES_LOGICAL4 = 14,
  ABIES_LOGICAL8 = 15,
  ABIES_REAL2 = 25,
  ABIES_REAL3 = 26,
  ABIES_REAL4 = 27,
  ABIES_REAL8 = 28,
  ABIES_REAL10 = 29,
  ABIES_REAL16 = 31,
  ABIES_COMPLEX2 = 32,
  ABIES_COMPLEX3 = 33,
  ABIES_COMPLEX4 = 34,
  ABIES_COMPLEX8 = 35,
  ABIES_COMPLEX10 = 36,
  ABIES_COMPLEX16 = 38,
  ABIES_CHARACTER1 = 40,
  ABIES_C_POINTER = 41,
  ABIES_DERIVED = 42,
  ABIES_CHARACTER2 = 43,
  ABIES_CHARACTER4 = 44,
  ABIES_UNSIGNED1 = 45,
  ABIES_UNSIGNED2 = 46,
  ABIES_UNSIGNED4 = 47,
  ABIES_UNSIGNED8 = 48,
  ABIES_UNSIGNED16 = 49
};

typedef struct abies_dim {
  ABIES_ALIGNED(8) int64_t lower;
  int64_t extent; /* -1 in the last dimension of an assumed-size array */
  int64_t stride; /* in bytes */
} abies_dim;

/* The description of a derived type. abies_type_info.h defines it. */
typedef struct abies_type_info abies_type_info;

/* What follows the dimensions in the descriptor of a derived-type or polymorphic object. */
typedef struct abies_addendum {
  ABIES_SLOT(const abies_type_info *, type_info);
  int64_t length; /* reserved for a LEN type parameter */
} abies_addendum;

/* The members that every descriptor starts with. */
#define ABIES_DESCRIPTOR_HEADER                                                                    \
  ABIES_SLOT(void *, base);                                                                        \
  int64_t elem_len;                                                                                \
  int32_t version;                                                                                 \
  uint8_t rank;                                                                                    \
  int8_t type;                                                                                     \
  uint8_t attribute;                                                                               \
  uint8_t extra

/* A view of a descriptor of any rank. Only `rank` dimensions exist, so it is used by pointer. */
typedef struct ABIES_MAY_ALIAS abies_descriptor {
  ABIES_DESCRIPTOR_HEADER;
#ifdef __cplusplus
  abies_dim dim[ABIES_MAX_RANK];
#else
  abies_dim dim[];
#endif
} abies_descriptor;

/* Descriptors of known rank: abies_arrayN for intrinsic types, and abies_objectN for derived and
   polymorphic ones. */
typedef struct abies_array0 {
  ABIES_DESCRIPTOR_HEADER;
} abies_array0;

typedef struct abies_object0 {
  ABIES_DESCRIPTOR_HEADER;
  abies_addendum addendum;
} abies_object0;

#define ABIES_DESCRIPTORS_OF_RANK(n)                                                               \
  typedef struct abies_array##n {                                                                  \
    ABIES_DESCRIPTOR_HEADER;                                                                       \
    abies_dim dim[n];                                                                              \
  } abies_array##n;                                                                                \
  typedef struct abies_object##n {                                                                 \
    ABIES_DESCRIPTOR_HEADER;                                                                       \
    abies_dim dim[n];                                                                              \
    abies_addendum addendum;                                                                       \
  } abies_object##n

ABIES_DESCRIPTORS_OF_RANK(1);
ABIES_DESCRIPTORS_OF_RANK(2);
ABIES_DESCRIPTORS_OF_RANK(3);
ABIES_DESCRIPTORS_OF_RANK(4);
ABIES_DESCRIPTORS_OF_RANK(5);
ABIES_DESCRIPTORS_OF_RANK(6);
ABIES_DESCRIPTORS_OF_RANK(7);
ABIES_DESCRIPTORS_OF_RANK(8);
ABIES_DESCRIPTORS_OF_RANK(9);
ABIES_DESCRIPTORS_OF_RANK(10);
ABIES_DESCRIPTORS_OF_RANK(11);
ABIES_DESCRIPTORS_OF_RANK(12);
ABIES_DESCRIPTORS_OF_RANK(13);
ABIES_DESCRIPTORS_OF_RANK(14);
ABIES_DESCRIPTORS_OF_RANK(15);

/* ---- For C callers of procedures with assumed-shape arguments ---- */

/* Fills in an abies_arrayN for a contiguous array in Fortran's order: the first subscript varies
   fastest. `size` is that of one element. */
static inline void abies_describe(void *descriptor, const void *data, enum abies_type_code type,
                                  size_t size, int rank, const int64_t *extents) {
  abies_descriptor *array = (abies_descriptor *)descriptor;
  array->base = (void *)(uintptr_t)data;
  array->elem_len = (int64_t)size;
  array->version = ABIES_DESCRIPTOR_VERSION;
  array->rank = (uint8_t)rank;
  array->type = (int8_t)type;
  array->attribute = ABIES_OTHER;
  array->extra = 0;
  abies_dim *dim = array->dim;
  for (int64_t stride = array->elem_len; rank > 0; --rank, stride *= *extents++, ++dim) {
    dim->lower = 1;
    dim->extent = *extents;
    dim->stride = stride;
  }
  ABIES_BARRIER(descriptor);
}

static inline abies_array1 abies_vector(const void *data, enum abies_type_code type, size_t size,
                                        int64_t count) {
  abies_array1 array;
  abies_describe(&array, data, type, size, 1, &count);
  return array;
}

static inline abies_array2 abies_matrix(const void *data, enum abies_type_code type, size_t size,
                                        int64_t rows, int64_t columns) {
  const int64_t extents[] = {rows, columns};
  abies_array2 array;
  abies_describe(&array, data, type, size, 2, extents);
  return array;
}

#define ABIES_ASSERT_SIZE(type, size)                                                              \
  ABIES_STATIC_ASSERT(sizeof(type) == (size), "the layout differs from the Fortran front end's")

#endif
