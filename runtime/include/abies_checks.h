/* What -fcheck, -finit- and -ffpe-trap add to a program. A check that fails stops it. `name` is
   the variable as the source spells it, and a dimension counts from 1. "abies.h" includes this. */
#ifndef ABIES_CHECKS_H
#define ABIES_CHECKS_H

ABIES_NORETURN void abies_fail_subscript(int64_t subscript, int64_t lower, int64_t extent,
                                         int32_t dimension, const char *name, const char *file,
                                         int32_t line);
ABIES_NORETURN void abies_fail_substring(int64_t first, int64_t last, int64_t length,
                                         const char *name, const char *file, int32_t line);
ABIES_NORETURN void abies_fail_extent(int64_t extent, int64_t expected, int32_t dimension,
                                      const char *name, const char *file, int32_t line);
ABIES_NORETURN void abies_fail_length(int64_t length, int64_t expected, const char *name,
                                      const char *file, int32_t line);
ABIES_NORETURN void abies_fail_size(int64_t size, int64_t needed, const char *name,
                                    const char *file, int32_t line);
ABIES_NORETURN void abies_fail_storage(bool is_pointer, const char *name, const char *file,
                                       int32_t line);
ABIES_NORETURN void abies_fail_step(const char *file, int32_t line);
ABIES_NORETURN void abies_fail_counter(const char *name, const char *file, int32_t line);

/* The last extent of an assumed-size array is -1, which lets every large subscript pass. */
static inline void abies_check_subscript(int64_t subscript, int64_t lower, int64_t extent,
                                         int32_t dimension, const char *name, const char *file,
                                         int32_t line) {
  if (subscript < lower || (uint64_t)subscript - (uint64_t)lower >= (uint64_t)extent)
    abies_fail_subscript(subscript, lower, extent, dimension, name, file, line);
}

static inline void abies_check_step(int64_t step, const char *file, int32_t line) {
  if (step == 0)
    abies_fail_step(file, line);
}

/* `first:last:step`, which may lie anywhere if it selects nothing. */
static inline void abies_check_section(int64_t first, int64_t last, int64_t step, int64_t lower,
                                       int64_t extent, int32_t dimension, const char *name,
                                       const char *file, int32_t line) {
  abies_check_step(step, file, line);
  if (step > 0 ? last < first : last > first)
    return;
  abies_check_subscript(first, lower, extent, dimension, name, file, line);
  abies_check_subscript(last - (last - first) % step, lower, extent, dimension, name, file, line);
}

static inline void abies_check_substring(int64_t first, int64_t last, int64_t length,
                                         const char *name, const char *file, int32_t line) {
  if (first <= last && (first < 1 || last > length))
    abies_fail_substring(first, last, length, name, file, line);
}

static inline void abies_check_extent(int64_t extent, int64_t expected, int32_t dimension,
                                      const char *name, const char *file, int32_t line) {
  if (extent != expected)
    abies_fail_extent(extent, expected, dimension, name, file, line);
}

static inline void abies_check_length(int64_t length, int64_t expected, const char *name,
                                      const char *file, int32_t line) {
  if (length != expected)
    abies_fail_length(length, expected, name, file, line);
}

/* The actual argument of a string may be longer than the dummy. */
static inline void abies_check_argument_length(int64_t length, int64_t needed, const char *name,
                                               const char *file, int32_t line) {
  if (length < needed)
    abies_fail_length(length, needed, name, file, line);
}

/* A string that is passed by descriptor must have the dummy's length. NULL() has none. */
static inline void abies_check_described_length(const void *string, int32_t kind, int64_t expected,
                                                const char *name, const char *file, int32_t line) {
  const int64_t length = ((const abies_descriptor *)string)->elem_len / kind;
  if (length != 0)
    abies_check_length(length, expected, name, file, line);
}

static inline void abies_check_size(int64_t size, int64_t needed, const char *name,
                                    const char *file, int32_t line) {
  if (size < needed)
    abies_fail_size(size, needed, name, file, line);
}

static inline void abies_check_allocated(const void *storage, const char *name, const char *file,
                                         int32_t line) {
  if (!storage)
    abies_fail_storage(false, name, file, line);
}

static inline void abies_check_associated(const void *target, const char *name, const char *file,
                                          int32_t line) {
  if (!target)
    abies_fail_storage(true, name, file, line);
}

/* A DO variable at the end of an iteration, and at its start. */
static inline void abies_check_counter(int64_t now, int64_t before, const char *name,
                                       const char *file, int32_t line) {
  if (now != before)
    abies_fail_counter(name, file, line);
}

static inline void abies_zero_text(void *text, int64_t bytes) {
  for (int64_t index = 0; index < bytes; ++index)
    ((char *)text)[index] = 0;
}

/* From now on these exceptions stop the program. Their bits are those of IEEE_EXCEPTIONS. */
void abies_trap_exceptions(int32_t exceptions);

#endif
