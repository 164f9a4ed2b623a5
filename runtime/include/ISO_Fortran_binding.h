/* The C descriptors of Fortran 2018, clause 18.5. They have the same layout on every target, so on
   a 32-bit one `base_addr` and `elem_len` are followed by padding and CFI_index_t is still 64 bits.
 */
#ifndef ABIES_ISO_FORTRAN_BINDING_H
#define ABIES_ISO_FORTRAN_BINDING_H

#include <stddef.h>
#include <stdint.h>

#define CFI_VERSION 20240719
#define CFI_MAX_RANK 15

#if PTRDIFF_MAX == INT64_MAX
typedef ptrdiff_t CFI_index_t;
#else
typedef int64_t CFI_index_t;
#endif
typedef unsigned char CFI_rank_t;
typedef unsigned char CFI_attribute_t;
typedef signed char CFI_type_t;

#define CFI_attribute_other 0
#define CFI_attribute_pointer 1
#define CFI_attribute_allocatable 2

#define CFI_type_other (-1)
#define CFI_type_signed_char 1
#define CFI_type_short 2
#define CFI_type_int 3
#define CFI_type_long 4
#define CFI_type_long_long 5
#define CFI_type_size_t 6
#define CFI_type_int8_t 7
#define CFI_type_int16_t 8
#define CFI_type_int32_t 9
#define CFI_type_int64_t 10
#define CFI_type_int128_t 11
#define CFI_type_int_least8_t 12
#define CFI_type_int_least16_t 13
#define CFI_type_int_least32_t 14
#define CFI_type_int_least64_t 15
#define CFI_type_int_least128_t 16
#define CFI_type_int_fast8_t 17
#define CFI_type_int_fast16_t 18
#define CFI_type_int_fast32_t 19
#define CFI_type_int_fast64_t 20
#define CFI_type_int_fast128_t 21
#define CFI_type_intmax_t 22
#define CFI_type_intptr_t 23
#define CFI_type_ptrdiff_t 24
#define CFI_type_half_float 25
#define CFI_type_bfloat 26
#define CFI_type_float 27
#define CFI_type_double 28
#define CFI_type_extended_double 29
#define CFI_type_long_double 30
#define CFI_type_float128 31
#define CFI_type_half_float_Complex 32
#define CFI_type_bfloat_Complex 33
#define CFI_type_float_Complex 34
#define CFI_type_double_Complex 35
#define CFI_type_extended_double_Complex 36
#define CFI_type_long_double_Complex 37
#define CFI_type_float128_Complex 38
#define CFI_type_Bool 39
#define CFI_type_char 40
#define CFI_type_cptr 41
#define CFI_type_struct 42
#define CFI_type_char16_t 43
#define CFI_type_char32_t 44
#define CFI_type_uint8_t 45
#define CFI_type_uint16_t 46
#define CFI_type_uint32_t 47
#define CFI_type_uint64_t 48
#define CFI_type_uint128_t 49

#define CFI_SUCCESS 0
#define CFI_ERROR_BASE_ADDR_NULL 11
#define CFI_ERROR_BASE_ADDR_NOT_NULL 12
#define CFI_INVALID_ELEM_LEN 13
#define CFI_INVALID_RANK 14
#define CFI_INVALID_TYPE 15
#define CFI_INVALID_ATTRIBUTE 16
#define CFI_INVALID_EXTENT 17
#define CFI_INVALID_DESCRIPTOR 18
#define CFI_ERROR_MEM_ALLOCATION 19
#define CFI_ERROR_OUT_OF_BOUNDS 20

typedef struct CFI_dim_t {
  CFI_index_t lower_bound;
  CFI_index_t extent; /* -1 in the last dimension of an assumed-size array */
  CFI_index_t sm;     /* the stride in bytes */
} CFI_dim_t;

#if PTRDIFF_MAX == INT64_MAX
#define CFI_ADDRESS_AND_LENGTH_                                                                    \
  void *base_addr;                                                                                 \
  size_t elem_len
#else
#define CFI_ADDRESS_AND_LENGTH_                                                                    \
  void *base_addr;                                                                                 \
  uint32_t base_addr_padding_;                                                                     \
  size_t elem_len;                                                                                 \
  uint32_t elem_len_padding_
#endif

#define CFI_HEADER_                                                                                \
  CFI_ADDRESS_AND_LENGTH_;                                                                         \
  int version;                                                                                     \
  CFI_rank_t rank;                                                                                 \
  CFI_type_t type;                                                                                 \
  CFI_attribute_t attribute;                                                                       \
  unsigned char extra

typedef struct CFI_cdesc_t {
  CFI_HEADER_;
#ifdef __cplusplus
  CFI_dim_t dim[CFI_MAX_RANK];
#else
  CFI_dim_t dim[];
#endif
} CFI_cdesc_t;

/* Storage for a descriptor of rank `r`, to be used through a CFI_cdesc_t pointer. */
#define CFI_CDESC_T(r)                                                                             \
  struct {                                                                                         \
    CFI_HEADER_;                                                                                   \
    CFI_dim_t dim[(r) > 0 ? (r) : 1];                                                              \
  }

#ifdef __cplusplus
extern "C" {
#endif

void *CFI_address(const CFI_cdesc_t *dv, const CFI_index_t subscripts[]);
int CFI_allocate(CFI_cdesc_t *dv, const CFI_index_t lower_bounds[],
                 const CFI_index_t upper_bounds[], size_t elem_len);
int CFI_deallocate(CFI_cdesc_t *dv);
int CFI_establish(CFI_cdesc_t *dv, void *base_addr, CFI_attribute_t attribute, CFI_type_t type,
                  size_t elem_len, CFI_rank_t rank, const CFI_index_t extents[]);
int CFI_is_contiguous(const CFI_cdesc_t *dv);
int CFI_section(CFI_cdesc_t *result, const CFI_cdesc_t *source, const CFI_index_t lower_bounds[],
                const CFI_index_t upper_bounds[], const CFI_index_t strides[]);
int CFI_select_part(CFI_cdesc_t *result, const CFI_cdesc_t *source, size_t displacement,
                    size_t elem_len);
int CFI_setpointer(CFI_cdesc_t *result, const CFI_cdesc_t *source,
                   const CFI_index_t lower_bounds[]);

#ifdef __cplusplus
}
#endif

#endif
