/* ALLOCATE, DEALLOCATE and MOVE_ALLOC. Compiled code first sets the type and bounds in the
   descriptor, one call at a time, and then asks for the storage. An allocated allocatable ignores
   the first calls, so that it is unharmed when the last one reports the error. */
#include "core/error.h"
#include "include/abies.h"
#include "memory/assign.h"
#include "memory/derived.h"
#include "memory/storage.h"

/* This leaves the bounds alone, since MOLD= may have set them already. A CLASS(*) descriptor keeps
   its addendum while it holds an intrinsic type. */
static void establish(abies_descriptor *d, int type_code, int64_t elem_len, int rank,
                      enum abies_attribute attribute) {
  const bool has_addendum = abies_has_addendum(d);
  abies_establish(d, type_code, elem_len, NULL, 0, NULL, attribute);
  d->rank = (uint8_t)rank;
  if (has_addendum)
    abies_add_addendum(d, NULL);
}

static void establish_derived(abies_descriptor *d, const abies_type_info *type, int rank,
                              enum abies_attribute attribute) {
  establish(d, ABIES_DERIVED, type->size, rank, attribute);
  abies_add_addendum(d, type);
}

static void establish_number(abies_descriptor *d, int category, int kind, int rank,
                             enum abies_attribute attribute) {
  const int type_code = abies_type_code((enum abies_category)category, kind);
  establish(d, type_code, abies_type_bytes(type_code), rank, attribute);
}

static void establish_character(abies_descriptor *d, int64_t length, int kind, int rank,
                                enum abies_attribute attribute) {
  const int64_t bytes = length <= 0 ? 0 : length > INT64_MAX / 4 ? INT64_MAX : length * kind;
  establish(d, abies_type_code(ABIES_CATEGORY_CHARACTER, kind), bytes, rank, attribute);
}

static inline void apply_mold(abies_descriptor *d, const abies_descriptor *mold, int rank) {
  d->rank = (uint8_t)rank;
  for (int k = 0; k < rank && k < mold->rank; ++k)
    d->dim[k] = mold->dim[k];
  abies_take_type(d, mold);
}

/* Without a target, a polymorphic object has its declared type; null stands for CLASS(*). */
static void reset_type(abies_descriptor *d, const abies_type_info *declared) {
  if (!abies_has_addendum(d))
    return;
  d->type = declared ? ABIES_DERIVED : ABIES_TYPE_OTHER;
  d->elem_len = declared ? declared->size : 0;
  abies_add_addendum(d, declared);
}

static enum abies_status check_source_shape(const abies_descriptor *d,
                                            const abies_descriptor *source) {
  for (int k = 0; k < source->rank; ++k)
    if (source->rank != d->rank || d->dim[k].extent != source->dim[k].extent)
      return ABIES_STAT_INVALID_EXTENT;
  return ABIES_STAT_OK;
}

/* `source` is null for default initialization. */
static int32_t allocate(abies_descriptor *d, bool is_pointer, const abies_descriptor *source,
                        bool has_stat, const abies_descriptor *message, const char *file,
                        int line) {
  enum abies_status status = ABIES_STAT_OK;
  if (!is_pointer && d->base)
    status = ABIES_STAT_ALREADY_ALLOCATED;
  else if (source)
    status = check_source_shape(d, source);
  if (status == ABIES_STAT_INVALID_EXTENT && !has_stat)
    abies_crash(file, line, "ALLOCATE: the object and SOURCE= have different shapes");
  if (status == ABIES_STAT_OK)
    status = is_pointer ? abies_allocate_target(d) : abies_allocate(d);
  if (status != ABIES_STAT_OK)
    return abies_fail(status, has_stat, message, file, line);
  if (source)
    abies_construct(d, source, file, line);
  else if (abies_has_addendum(d))
    abies_initialize(d);
  return ABIES_STAT_OK;
}

/* Allocatables */

void _FortranAAllocatableInitIntrinsicForAllocate(abies_descriptor *d, int32_t category,
                                                  int32_t kind, int32_t rank, int32_t corank) {
  (void)corank;
  if (!d->base)
    establish_number(d, category, kind, rank, ABIES_ALLOCATABLE);
}

void _FortranAAllocatableInitCharacterForAllocate(abies_descriptor *d, int64_t length, int32_t kind,
                                                  int32_t rank, int32_t corank) {
  (void)corank;
  if (!d->base)
    establish_character(d, length, kind, rank, ABIES_ALLOCATABLE);
}

void _FortranAAllocatableInitDerivedForAllocate(abies_descriptor *d, const abies_type_info *type,
                                                int32_t rank, int32_t corank) {
  (void)corank;
  if (!d->base)
    establish_derived(d, type, rank, ABIES_ALLOCATABLE);
}

void _FortranAAllocatableApplyMold(abies_descriptor *d, const abies_descriptor *mold,
                                   int32_t rank) {
  if (!d->base)
    apply_mold(d, mold, rank);
}

void _FortranAAllocatableSetBounds(abies_descriptor *d, int32_t dim, int64_t lower, int64_t upper) {
  if (!d->base)
    abies_set_bounds(&d->dim[dim], lower, upper);
}

/* `stream` and `copier` serve GPUs. */
int32_t _FortranAAllocatableAllocate(abies_descriptor *d, int64_t *stream, bool has_stat,
                                     const abies_descriptor *message, const char *file,
                                     int32_t line, void *copier) {
  (void)stream, (void)copier;
  return allocate(d, false, NULL, has_stat, message, file, line);
}

int32_t _FortranAAllocatableAllocateSource(abies_descriptor *d, const abies_descriptor *source,
                                           bool has_stat, const abies_descriptor *message,
                                           const char *file, int32_t line) {
  return allocate(d, false, source, has_stat, message, file, line);
}

int32_t _FortranAAllocatableDeallocate(abies_descriptor *d, bool has_stat,
                                       const abies_descriptor *message, const char *file,
                                       int32_t line) {
  if (!d->base)
    return abies_fail(ABIES_STAT_NOT_ALLOCATED, has_stat, message, file, line);
  abies_deallocate(d, true);
  return ABIES_STAT_OK;
}

int32_t _FortranAAllocatableDeallocatePolymorphic(abies_descriptor *d,
                                                  const abies_type_info *declared, bool has_stat,
                                                  const abies_descriptor *message, const char *file,
                                                  int32_t line) {
  const int32_t status = _FortranAAllocatableDeallocate(d, has_stat, message, file, line);
  if (status == ABIES_STAT_OK)
    reset_type(d, declared);
  return status;
}

/* `declared` is the declared type of `from` if that is polymorphic and not CLASS(*). */
int32_t _FortranAMoveAlloc(abies_descriptor *to, abies_descriptor *from,
                           const abies_type_info *declared, bool has_stat,
                           const abies_descriptor *message, const char *file, int32_t line) {
  if (from->base && from->base == to->base)
    return abies_fail(ABIES_STAT_MOVE_TO_ITSELF, has_stat, message, file, line);
  const bool resets_type = declared || !abies_type_info_of(from);
  if (!to->base) {
    if (from->base)
      apply_mold(to, from, from->rank);
    to->base = from->base;
    from->base = NULL;
    if (resets_type)
      reset_type(from, declared);
    return ABIES_STAT_OK;
  }
  /* The allocation leaves `from` first, because `from` may be a component of `to`. */
  abies_descriptor_storage storage;
  abies_descriptor *moved = abies_view(&storage);
  abies_copy_descriptor(moved, from);
  from->base = NULL;
  if (resets_type)
    reset_type(from, declared);
  abies_deallocate(to, true);
  if (moved->base) {
    apply_mold(to, moved, moved->rank);
    to->base = moved->base;
  }
  return ABIES_STAT_OK;
}

void abies_move_allocation(void *to, void *from, const void *declared, const char *file,
                           int32_t line) {
  _FortranAMoveAlloc(to, from, declared, false, NULL, file, line);
}

/* Pointers */

void _FortranAPointerNullifyIntrinsic(abies_descriptor *d, int32_t category, int32_t kind,
                                      int32_t rank, int32_t corank) {
  (void)corank;
  establish_number(d, category, kind, rank, ABIES_POINTER);
}

void _FortranAPointerNullifyCharacter(abies_descriptor *d, int64_t length, int32_t kind,
                                      int32_t rank, int32_t corank) {
  (void)corank;
  establish_character(d, length, kind, rank, ABIES_POINTER);
}

void _FortranAPointerNullifyDerived(abies_descriptor *d, const abies_type_info *type, int32_t rank,
                                    int32_t corank) {
  (void)corank;
  establish_derived(d, type, rank, ABIES_POINTER);
}

void _FortranAPointerApplyMold(abies_descriptor *d, const abies_descriptor *mold, int32_t rank) {
  apply_mold(d, mold, rank);
}

void _FortranAPointerSetBounds(abies_descriptor *d, int32_t dim, int64_t lower, int64_t upper) {
  abies_set_bounds(&d->dim[dim], lower, upper);
}

int32_t _FortranAPointerAllocate(abies_descriptor *d, bool has_stat,
                                 const abies_descriptor *message, const char *file, int32_t line,
                                 void *copier) {
  (void)copier;
  return allocate(d, true, NULL, has_stat, message, file, line);
}

int32_t _FortranAPointerAllocateSource(abies_descriptor *d, const abies_descriptor *source,
                                       bool has_stat, const abies_descriptor *message,
                                       const char *file, int32_t line) {
  return allocate(d, true, source, has_stat, message, file, line);
}

int32_t _FortranAPointerDeallocate(abies_descriptor *d, bool has_stat,
                                   const abies_descriptor *message, const char *file,
                                   int32_t line) {
  const enum abies_status status = abies_check_target(d);
  if (status != ABIES_STAT_OK)
    return abies_fail(status, has_stat, message, file, line);
  abies_deallocate(d, true);
  return ABIES_STAT_OK;
}

int32_t _FortranAPointerDeallocatePolymorphic(abies_descriptor *d, const abies_type_info *declared,
                                              bool has_stat, const abies_descriptor *message,
                                              const char *file, int32_t line) {
  const int32_t status = _FortranAPointerDeallocate(d, has_stat, message, file, line);
  if (status == ABIES_STAT_OK)
    reset_type(d, declared);
  return status;
}
