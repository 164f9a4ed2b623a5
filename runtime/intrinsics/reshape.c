/* RESHAPE, SPREAD, TRANSPOSE and TRANSFER. The first three are plain copies through a view whose
   dimensions have been reordered or repeated. */
#include "intrinsics/arguments.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"

static int64_t integer_at(const abies_descriptor *vector, int position) {
  return abies_load_integer((char *)vector->base + position * vector->dim[0].stride,
                            vector->elem_len);
}

/* The dimensions of `result` in the order in which RESHAPE fills them. */
static void order_dims(abies_dim *dims, const abies_descriptor *result,
                       const abies_descriptor *order, const char *file, int line) {
  if (order->dim[0].extent != result->rank)
    abies_crash(file, line, "RESHAPE: ORDER= and SHAPE= have different sizes");
  unsigned seen = 0;
  for (int k = 0; k < result->rank; ++k) {
    const int64_t dim = integer_at(order, k);
    if (dim < 1 || dim > result->rank || (seen >> dim & 1))
      abies_crash(file, line, "RESHAPE: ORDER= is not a permutation of 1 to %d", result->rank);
    seen |= 1U << dim;
    dims[k] = result->dim[dim - 1];
  }
}

void _FortranAReshape(abies_descriptor *result, const abies_descriptor *source,
                      const abies_descriptor *shape, const abies_descriptor *pad,
                      const abies_descriptor *order, const char *file, int32_t line) {
  const int64_t rank = shape->dim[0].extent;
  if (rank > ABIES_MAX_RANK)
    abies_crash(file, line, "RESHAPE: SHAPE= has more than %d elements", ABIES_MAX_RANK);
  int64_t extents[ABIES_MAX_RANK];
  for (int k = 0; k < rank; ++k)
    if ((extents[k] = integer_at(shape, k)) < 0)
      abies_crash(file, line, "RESHAPE: element %d of SHAPE= is negative", k + 1);
  abies_allocate_result_like(result, source, (int)rank, extents, file, line);

  abies_cursor out, in;
  abies_dim dims[ABIES_MAX_RANK];
  if (abies_is_present(order)) {
    order_dims(dims, result, order, file, line);
    abies_cursor_start_at(&out, result->base, dims, result->rank);
  } else {
    abies_cursor_start_merged(&out, result);
  }
  const int64_t needed = abies_element_count(result), given = abies_element_count(source);
  abies_cursor_start_merged(&in, source);
  abies_copy_between(&out, &in, given < needed ? given : needed, source->elem_len);
  if (needed > given) {
    if (!abies_is_present(pad) || abies_element_count(pad) == 0)
      abies_crash(file, line, "RESHAPE: SOURCE= has %lld elements, but %lld are needed",
                  (long long)given, (long long)needed);
    if (pad->elem_len != source->elem_len)
      abies_crash(file, line, "RESHAPE: PAD= and SOURCE= differ in type or length");
    abies_cursor_start_merged(&in, pad);
    abies_copy_between(&out, &in, needed - given, source->elem_len);
  }
  abies_clone_components(result, file, line);
}

void _FortranASpread(abies_descriptor *result, const abies_descriptor *source, int32_t dim,
                     int64_t copies, const char *file, int32_t line) {
  const int rank = source->rank + 1;
  abies_check_dim("SPREAD", dim, rank, file, line);
  abies_dim dims[ABIES_MAX_RANK];
  int64_t extents[ABIES_MAX_RANK];
  for (int k = 0, from = 0; k < rank; ++k) {
    dims[k] = k == dim - 1 ? (abies_dim){1, copies > 0 ? copies : 0, 0} : source->dim[from++];
    extents[k] = dims[k].extent;
  }
  abies_allocate_result_like(result, source, rank, extents, file, line);
  abies_cursor out, in;
  abies_cursor_start_merged(&out, result);
  abies_cursor_start_at(&in, source->base, dims, rank);
  abies_copy_between(&out, &in, abies_element_count(result), source->elem_len);
  abies_clone_components(result, file, line);
}

void _FortranATranspose(abies_descriptor *result, const abies_descriptor *matrix, const char *file,
                        int32_t line) {
  /* A band of this many columns is read at once, so that each cache line is fetched only once. */
  enum { BAND = 32 };
  const abies_dim rows = matrix->dim[0], columns = matrix->dim[1];
  const int64_t extents[2] = {columns.extent, rows.extent}, bytes = matrix->elem_len;
  abies_allocate_result_like(result, matrix, 2, extents, file, line);
  for (int64_t j = 0; j < columns.extent; j += BAND)
    for (int64_t i = 0; i < rows.extent; ++i)
      abies_copy_run((char *)result->base + (j + i * columns.extent) * bytes, bytes,
                     (char *)matrix->base + i * rows.stride + j * columns.stride, columns.stride,
                     columns.extent - j < BAND ? columns.extent - j : BAND, bytes);
  abies_clone_components(result, file, line);
}

/* `size` is null for a scalar result. Bytes that the source does not cover are zero. */
static void transfer(abies_descriptor *result, const abies_descriptor *source,
                     const abies_descriptor *mold, const int64_t *size, const char *file,
                     int line) {
  abies_allocate_result_like(result, mold, size ? 1 : 0, size, file, line);
  const int64_t room = abies_element_count(result) * result->elem_len, bytes = source->elem_len;
  const int64_t given = abies_element_count(source) * bytes, used = given < room ? given : room;
  char *out = result->base;
  if (abies_is_contiguous(source)) {
    abies_copy_element(out, source->base, used);
  } else {
    abies_cursor in;
    abies_cursor_start(&in, source);
    for (int64_t done = 0; done < used; done += bytes, abies_cursor_next(&in))
      abies_copy_element(out + done, in.at, used - done < bytes ? used - done : bytes);
  }
  if (room > used)
    memset(out + used, 0, (size_t)(room - used));
}

void _FortranATransfer(abies_descriptor *result, const abies_descriptor *source,
                       const abies_descriptor *mold, const char *file, int32_t line) {
  int64_t size = 0;
  const int64_t bytes = abies_element_count(source) * source->elem_len;
  if (mold->rank > 0 && bytes > 0) {
    if (mold->elem_len == 0)
      abies_crash(file, line, "TRANSFER: the elements of MOLD= are empty, but SOURCE= is not");
    size = (bytes + mold->elem_len - 1) / mold->elem_len;
  }
  transfer(result, source, mold, mold->rank > 0 ? &size : NULL, file, line);
}

void _FortranATransferSize(abies_descriptor *result, const abies_descriptor *source,
                           const abies_descriptor *mold, const char *file, int32_t line,
                           int64_t size) {
  if (size < 0)
    size = 0;
  transfer(result, source, mold, &size, file, line);
}
