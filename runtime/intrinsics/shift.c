/* CSHIFT and EOSHIFT. Each line along DIM is two runs: the part that moves, and the part that is
   filled from the other end or from the boundary. */
#include "intrinsics/arguments.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"

typedef struct shifter {
  bool circular;
  const char *name;
  int64_t extent, to_stride, from_stride, bytes;
  int64_t width; /* how many neighbouring lines, contiguous on both sides, move as one */
  int type;
} shifter;

static void move(const shifter *s, char *to, int64_t to_index, const char *from, int64_t from_index,
                 int64_t count) {
  if (count > 0)
    abies_copy_run(to + to_index * s->to_stride, s->to_stride, from + from_index * s->from_stride,
                   s->from_stride, count, s->bytes * s->width);
}

/* A null `boundary` stands for zero, false or blanks. */
static void fill(const shifter *s, char *to, int64_t count, const char *boundary) {
  const bool blank = abies_category_of(s->type) == ABIES_CATEGORY_CHARACTER;
  for (int64_t i = 0; i < count; ++i) {
    char *element = to + i * s->to_stride;
    if (boundary)
      abies_copy_run(element, s->bytes, boundary, 0, s->width, s->bytes);
    else if (blank)
      abies_pad_with_blanks(element, s->bytes * s->width, abies_kind_of(s->type));
    else
      memset(element, 0, (size_t)(s->bytes * s->width));
  }
}

static void shift_line(const shifter *s, char *to, const char *from, int64_t amount,
                       const char *boundary) {
  const int64_t n = s->extent;
  if (s->circular) {
    if (amount <= -n || amount >= n)
      amount %= n;
    if (amount < 0)
      amount += n;
    move(s, to, 0, from, amount, n - amount);
    move(s, to, n - amount, from, 0, amount);
  } else if (amount >= 0) {
    const int64_t lost = amount < n ? amount : n;
    move(s, to, 0, from, lost, n - lost);
    fill(s, to + (n - lost) * s->to_stride, lost, boundary);
  } else {
    const int64_t lost = amount > -n ? -amount : n;
    fill(s, to, lost, boundary);
    move(s, to, lost, from, 0, n - lost);
  }
}

/* SHIFT= and BOUNDARY= are scalars or have one element for each line. */
static void check_per_line(const shifter *s, const abies_descriptor *d, const char *argument,
                           const abies_dim *lines, int rank, const char *file, int line) {
  bool conforms = d->rank == 0 || d->rank == rank;
  for (int k = 0; conforms && k < d->rank; ++k)
    conforms = d->dim[k].extent == lines[k].extent;
  if (!conforms)
    abies_crash(file, line, "%s: %s does not have the shape of ARRAY= without DIM=", s->name,
                argument);
}

static void shift(bool circular, abies_descriptor *result, const abies_descriptor *array,
                  const abies_descriptor *amounts, const abies_descriptor *boundary, int dim,
                  const char *file, int line) {
  shifter s = {.circular = circular,
               .name = circular ? "CSHIFT" : "EOSHIFT",
               .bytes = array->elem_len,
               .width = 1,
               .type = array->type};
  abies_check_dim(s.name, dim, array->rank, file, line);
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, array);
  abies_allocate_result_like(result, array, array->rank, extents, file, line);
  const int64_t count = abies_element_count(result);
  if (count == 0 || s.bytes == 0)
    return;
  s.extent = extents[dim - 1];
  s.to_stride = result->dim[dim - 1].stride;
  s.from_stride = array->dim[dim - 1].stride;

  abies_dim to_lines[ABIES_MAX_RANK], from_lines[ABIES_MAX_RANK];
  const int rank = abies_other_dims(to_lines, result, dim - 1);
  abies_other_dims(from_lines, array, dim - 1);
  check_per_line(&s, amounts, "SHIFT=", to_lines, rank, file, line);
  abies_cursor to, from, amount, edge;
  abies_cursor_start(&amount, amounts);
  const bool has_boundary = abies_is_present(boundary);
  if (has_boundary) {
    check_per_line(&s, boundary, "BOUNDARY=", to_lines, rank, file, line);
    if (boundary->elem_len != s.bytes)
      abies_crash(file, line, "EOSHIFT: BOUNDARY= and ARRAY= differ in type or length");
    abies_cursor_start(&edge, boundary);
  } else {
    abies_cursor_start_at(&edge, NULL, NULL, 0);
  }
  int merged = 0;
  if (amounts->rank == 0 && edge.rank == 0)
    while (merged < dim - 1 && abies_is_contiguous_up_to(array, merged + 1))
      s.width *= extents[merged++];
  abies_cursor_start_at(&to, result->base, to_lines + merged, rank - merged);
  abies_cursor_start_at(&from, array->base, from_lines + merged, rank - merged);
  for (int64_t n = count / (s.extent * s.width); n > 0; --n) {
    shift_line(&s, to.at, from.at, abies_load_integer(amount.at, amounts->elem_len), edge.at);
    abies_cursor_next(&to);
    abies_cursor_next(&from);
    abies_cursor_next(&amount);
    if (has_boundary)
      abies_cursor_next(&edge);
  }
  abies_clone_components(result, file, line);
}

static void shift_vector(bool circular, abies_descriptor *result, const abies_descriptor *vector,
                         int64_t amount, const abies_descriptor *boundary, const char *file,
                         int line) {
  abies_descriptor_storage storage;
  abies_establish(abies_view(&storage), ABIES_INTEGER8, sizeof amount, &amount, 0, NULL,
                  ABIES_OTHER);
  shift(circular, result, vector, abies_view(&storage), boundary, 1, file, line);
}

void _FortranACshift(abies_descriptor *result, const abies_descriptor *array,
                     const abies_descriptor *amounts, int32_t dim, const char *file, int32_t line) {
  shift(true, result, array, amounts, NULL, dim, file, line);
}

void _FortranACshiftVector(abies_descriptor *result, const abies_descriptor *vector, int64_t amount,
                           const char *file, int32_t line) {
  shift_vector(true, result, vector, amount, NULL, file, line);
}

void _FortranAEoshift(abies_descriptor *result, const abies_descriptor *array,
                      const abies_descriptor *amounts, const abies_descriptor *boundary,
                      int32_t dim, const char *file, int32_t line) {
  shift(false, result, array, amounts, boundary, dim, file, line);
}

void _FortranAEoshiftVector(abies_descriptor *result, const abies_descriptor *vector,
                            int64_t amount, const abies_descriptor *boundary, const char *file,
                            int32_t line) {
  shift_vector(false, result, vector, amount, boundary, file, line);
}
