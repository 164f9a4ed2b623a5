/* Type codes, and the descriptor helpers that are too large to inline. */
#include "core/descriptor.h"

#include "core/type_info.h"

#include <string.h>

typedef struct type_facts {
  int8_t category;
  uint8_t kind;
} type_facts;

enum { LONG_DOUBLE_KIND = LDBL_MANT_DIG == 53 ? 8 : LDBL_MANT_DIG == 64 ? 10 : 16 };

/* Indexed by type code. The plain numbers are codes that only ISO_Fortran_binding.h names. */
static const type_facts facts[] = {
    [0] = {ABIES_CATEGORY_NONE, 0},
    [1] = {ABIES_CATEGORY_INTEGER, sizeof(signed char)},
    [2] = {ABIES_CATEGORY_INTEGER, sizeof(short)},
    [3] = {ABIES_CATEGORY_INTEGER, sizeof(int)},
    [4] = {ABIES_CATEGORY_INTEGER, sizeof(long)},
    [5] = {ABIES_CATEGORY_INTEGER, sizeof(long long)},
    [6] = {ABIES_CATEGORY_INTEGER, sizeof(size_t)},
    [ABIES_INTEGER1] = {ABIES_CATEGORY_INTEGER, 1},
    [ABIES_INTEGER2] = {ABIES_CATEGORY_INTEGER, 2},
    [ABIES_INTEGER4] = {ABIES_CATEGORY_INTEGER, 4},
    [ABIES_INTEGER8] = {ABIES_CATEGORY_INTEGER, 8},
    [ABIES_INTEGER16] = {ABIES_CATEGORY_INTEGER, 16},
    [12] = {ABIES_CATEGORY_LOGICAL, 1},
    [ABIES_LOGICAL2] = {ABIES_CATEGORY_LOGICAL, 2},
    [ABIES_LOGICAL4] = {ABIES_CATEGORY_LOGICAL, 4},
    [ABIES_LOGICAL8] = {ABIES_CATEGORY_LOGICAL, 8},
    [16] = {ABIES_CATEGORY_INTEGER, 16},
    [17] = {ABIES_CATEGORY_INTEGER, sizeof(int_fast8_t)},
    [18] = {ABIES_CATEGORY_INTEGER, sizeof(int_fast16_t)},
    [19] = {ABIES_CATEGORY_INTEGER, sizeof(int_fast32_t)},
    [20] = {ABIES_CATEGORY_INTEGER, sizeof(int_fast64_t)},
    [21] = {ABIES_CATEGORY_INTEGER, 16},
    [22] = {ABIES_CATEGORY_INTEGER, sizeof(intmax_t)},
    [23] = {ABIES_CATEGORY_INTEGER, sizeof(intptr_t)},
    [24] = {ABIES_CATEGORY_INTEGER, sizeof(ptrdiff_t)},
    [ABIES_REAL2] = {ABIES_CATEGORY_REAL, 2},
    [ABIES_REAL3] = {ABIES_CATEGORY_REAL, 3},
    [ABIES_REAL4] = {ABIES_CATEGORY_REAL, 4},
    [ABIES_REAL8] = {ABIES_CATEGORY_REAL, 8},
    [ABIES_REAL10] = {ABIES_CATEGORY_REAL, 10},
    [30] = {ABIES_CATEGORY_REAL, LONG_DOUBLE_KIND},
    [ABIES_REAL16] = {ABIES_CATEGORY_REAL, 16},
    [ABIES_COMPLEX2] = {ABIES_CATEGORY_COMPLEX, 2},
    [ABIES_COMPLEX3] = {ABIES_CATEGORY_COMPLEX, 3},
    [ABIES_COMPLEX4] = {ABIES_CATEGORY_COMPLEX, 4},
    [ABIES_COMPLEX8] = {ABIES_CATEGORY_COMPLEX, 8},
    [ABIES_COMPLEX10] = {ABIES_CATEGORY_COMPLEX, 10},
    [37] = {ABIES_CATEGORY_COMPLEX, LONG_DOUBLE_KIND},
    [ABIES_COMPLEX16] = {ABIES_CATEGORY_COMPLEX, 16},
    [ABIES_LOGICAL1] = {ABIES_CATEGORY_LOGICAL, 1},
    [ABIES_CHARACTER1] = {ABIES_CATEGORY_CHARACTER, 1},
    [ABIES_C_POINTER] = {ABIES_CATEGORY_DERIVED, 0},
    [ABIES_DERIVED] = {ABIES_CATEGORY_DERIVED, 0},
    [ABIES_CHARACTER2] = {ABIES_CATEGORY_CHARACTER, 2},
    [ABIES_CHARACTER4] = {ABIES_CATEGORY_CHARACTER, 4},
    [ABIES_UNSIGNED1] = {ABIES_CATEGORY_UNSIGNED, 1},
    [ABIES_UNSIGNED2] = {ABIES_CATEGORY_UNSIGNED, 2},
    [ABIES_UNSIGNED4] = {ABIES_CATEGORY_UNSIGNED, 4},
    [ABIES_UNSIGNED8] = {ABIES_CATEGORY_UNSIGNED, 8},
    [ABIES_UNSIGNED16] = {ABIES_CATEGORY_UNSIGNED, 16},
};

static type_facts facts_of(int type_code) {
  return facts[type_code > 0 && type_code <= ABIES_UNSIGNED16 ? type_code : 0];
}

enum abies_category abies_category_of(int type_code) {
  return (enum abies_category)facts_of(type_code).category;
}

int abies_kind_of(int type_code) { return facts_of(type_code).kind; }

int abies_type_code(enum abies_category category, int kind) {
  static const int8_t codes[ABIES_CATEGORY_DERIVED][17] = {
      [ABIES_CATEGORY_INTEGER] = {[1] = ABIES_INTEGER1,
                                  [2] = ABIES_INTEGER2,
                                  [4] = ABIES_INTEGER4,
                                  [8] = ABIES_INTEGER8,
                                  [16] = ABIES_INTEGER16},
      [ABIES_CATEGORY_UNSIGNED] = {[1] = ABIES_UNSIGNED1,
                                   [2] = ABIES_UNSIGNED2,
                                   [4] = ABIES_UNSIGNED4,
                                   [8] = ABIES_UNSIGNED8,
                                   [16] = ABIES_UNSIGNED16},
      [ABIES_CATEGORY_REAL] = {[2] = ABIES_REAL2,
                               [3] = ABIES_REAL3,
                               [4] = ABIES_REAL4,
                               [8] = ABIES_REAL8,
                               [10] = ABIES_REAL10,
                               [16] = ABIES_REAL16},
      [ABIES_CATEGORY_COMPLEX] = {[2] = ABIES_COMPLEX2,
                                  [3] = ABIES_COMPLEX3,
                                  [4] = ABIES_COMPLEX4,
                                  [8] = ABIES_COMPLEX8,
                                  [10] = ABIES_COMPLEX10,
                                  [16] = ABIES_COMPLEX16},
      [ABIES_CATEGORY_CHARACTER] = {[1] = ABIES_CHARACTER1,
                                    [2] = ABIES_CHARACTER2,
                                    [4] = ABIES_CHARACTER4},
      [ABIES_CATEGORY_LOGICAL] = {[1] = ABIES_LOGICAL1,
                                  [2] = ABIES_LOGICAL2,
                                  [4] = ABIES_LOGICAL4,
                                  [8] = ABIES_LOGICAL8},
  };
  if (category == ABIES_CATEGORY_DERIVED)
    return ABIES_DERIVED;
  if (category == ABIES_CATEGORY_NONE || kind < 1 || kind > 16 || !codes[category][kind])
    return ABIES_TYPE_OTHER;
  return codes[category][kind];
}

int abies_canonical_type(int type_code) {
  return abies_type_code(abies_category_of(type_code), abies_kind_of(type_code));
}

int64_t abies_type_bytes(int type_code) {
  const type_facts type = facts_of(type_code);
  return abies_number_bytes((enum abies_category)type.category, type.kind);
}

void abies_establish_derived(abies_descriptor *d, const abies_type_info *type, void *base, int rank,
                             const int64_t *extents, enum abies_attribute attribute) {
  abies_establish(d, ABIES_DERIVED, type->size, base, rank, extents, attribute);
  abies_add_addendum(d, type);
}

void abies_copy_descriptor(abies_descriptor *to, const abies_descriptor *from) {
  memmove(to, from, abies_descriptor_bytes(from->rank, abies_has_addendum(from)));
}

void abies_cursor_next_run(abies_cursor *c) {
  if (c->rank == 0)
    return;
  const abies_dim *dim = c->dim;
  c->at -= (dim[0].extent - 1 - c->left) * c->stride;
  c->left = dim[0].extent - 1;
  for (int k = 1; k < c->rank; ++k) {
    if (++c->index[k] < dim[k].extent) {
      c->at += dim[k].stride;
      return;
    }
    c->at -= (c->index[k] - 1) * dim[k].stride;
    c->index[k] = 0;
  }
}

char *abies_element_at(const abies_descriptor *d, int64_t position) {
  int64_t offset = 0;
  for (int k = 0; k < d->rank && position > 0; ++k) {
    offset += position % d->dim[k].extent * d->dim[k].stride;
    position /= d->dim[k].extent;
  }
  return (char *)d->base + offset;
}

int64_t abies_load_integer(const void *address, int64_t bytes) {
  switch (bytes) {
  case 1:
    return *(const int8_t *)address;
  case 2:
    return *(const int16_t *)address;
  case 4:
    return *(const int32_t *)address;
  default:
    return *(const int64_t *)address;
  }
}

void abies_store_integer(void *address, int64_t bytes, int64_t value) {
  switch (bytes) {
  case 1:
    *(int8_t *)address = (int8_t)value;
    break;
  case 2:
    *(int16_t *)address = (int16_t)value;
    break;
  case 4:
    *(int32_t *)address = (int32_t)value;
    break;
  case 8:
    *(int64_t *)address = value;
    break;
  default: {
    const int64_t halves[2] = {value, value < 0 ? -1 : 0};
    memcpy(address, halves, sizeof halves);
  }
  }
}

bool abies_integer_fits(int64_t value, int64_t bytes) {
  if (bytes >= 8)
    return true;
  const int64_t limit = INT64_C(1) << (8 * bytes - 1);
  return value >= -limit && value < limit;
}
