/* PACK and UNPACK. */
#include "intrinsics/arguments.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"

int64_t _FortranACount(const abies_descriptor *mask, const char *file, int32_t line, int32_t dim);

/* Stores every element and keeps only the selected ones, since a mask is seldom predictable. The
   caller makes sure that there is room for each store. */
static inline char *pack_run(char *out, const abies_cursor *in, const abies_cursor *mask,
                             int64_t count, int64_t bytes, int64_t mask_bytes) {
  const char *values = in->at, *selectors = mask->at;
  const int64_t stride = in->stride, mask_stride = mask->stride;
  for (int64_t i = 0; i < count; ++i) {
    memcpy(out, values + i * stride, (size_t)bytes);
    out += bytes * abies_load_logical(selectors + i * mask_stride, mask_bytes);
  }
  return out;
}

static void pack_selected(char *out, int64_t selected, const abies_descriptor *array,
                          const abies_descriptor *mask) {
  const int64_t bytes = array->elem_len, mask_bytes = mask->elem_len;
  if (selected == 0 || bytes == 0)
    return;
  const char *end = out + selected * bytes;
  abies_cursor in, selector;
  abies_cursor_start_merged(&in, array);
  abies_cursor_start_merged(&selector, mask);
  const bool is_small = (bytes == 4 || bytes == 8) && mask_bytes == 4;
  while (out < end) {
    const int64_t room = bytes == 8 ? (end - out) / 8 : (end - out) / 4;
    int64_t run = abies_cursor_run(&in, abies_cursor_run(&selector, room));
    if (is_small && room > 8) {
      out = bytes == 8 ? pack_run(out, &in, &selector, run, 8, 4)
                       : pack_run(out, &in, &selector, run, 4, 4);
    } else {
      run = abies_cursor_run(&in, abies_cursor_run(&selector, INT64_MAX));
      for (int64_t i = 0; i < run && out < end; ++i)
        if (abies_load_logical(selector.at + i * selector.stride, mask_bytes)) {
          abies_copy_element(out, in.at + i * in.stride, bytes);
          out += bytes;
        }
    }
    abies_cursor_skip(&in, run);
    abies_cursor_skip(&selector, run);
  }
}

void _FortranAPack(abies_descriptor *result, const abies_descriptor *array,
                   const abies_descriptor *mask, const abies_descriptor *vector, const char *file,
                   int32_t line) {
  abies_check_conformable("PACK", array, mask, "MASK=", file, line);
  int64_t selected = _FortranACount(mask, file, line, 0);
  if (mask->rank == 0)
    selected *= abies_element_count(array);
  const int64_t extent = abies_is_present(vector) ? vector->dim[0].extent : selected;
  if (extent < selected)
    abies_crash(file, line, "PACK: VECTOR= has %lld elements, but MASK= selects %lld",
                (long long)extent, (long long)selected);
  abies_allocate_result_like(result, array, 1, &extent, file, line);
  pack_selected(result->base, selected, array, mask);
  if (extent > selected) {
    const int64_t bytes = array->elem_len, stride = vector->dim[0].stride;
    if (vector->elem_len != bytes)
      abies_crash(file, line, "PACK: VECTOR= and ARRAY= differ in type or length");
    abies_copy_run((char *)result->base + selected * bytes, bytes,
                   (char *)vector->base + selected * stride, stride, extent - selected, bytes);
  }
  abies_clone_components(result, file, line);
}

void _FortranAUnpack(abies_descriptor *result, const abies_descriptor *vector,
                     const abies_descriptor *mask, const abies_descriptor *field, const char *file,
                     int32_t line) {
  abies_check_conformable("UNPACK", mask, field, "FIELD=", file, line);
  const int64_t bytes = field->elem_len, mask_bytes = mask->elem_len;
  if (vector->elem_len != bytes)
    abies_crash(file, line, "UNPACK: VECTOR= and FIELD= differ in type or length");
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, mask);
  abies_allocate_result_like(result, vector, mask->rank, extents, file, line);
  abies_copy_elements(result, field);

  const char *values = vector->base;
  const int64_t available = vector->dim[0].extent, stride = vector->dim[0].stride;
  char *out = result->base;
  abies_cursor selector;
  abies_cursor_start_merged(&selector, mask);
  for (int64_t n = abies_element_count(mask), used = 0; n > 0; --n, out += bytes) {
    if (abies_load_logical(selector.at, mask_bytes)) {
      if (used == available)
        abies_crash(file, line, "UNPACK: MASK= selects more than the %lld elements of VECTOR=",
                    (long long)available);
      abies_copy_element(out, values + used++ * stride, bytes);
    }
    abies_cursor_next(&selector);
  }
  abies_clone_components(result, file, line);
}
