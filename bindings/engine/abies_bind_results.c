/* Converts Fortran's values to the host's. */
#include "abies_bind_engine.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdlib.h>
#include <string.h>

static abies_value make_scalar(const abies_bind_data *data, const void *from, int64_t bytes) {
  switch (data->type) {
  case ABIES_REAL4:
    return abies_host_real(*(const float *)from);
  case ABIES_REAL8:
    return abies_host_real(*(const double *)from);
  case ABIES_COMPLEX4:
    return abies_host_complex(((const float *)from)[0], ((const float *)from)[1]);
  case ABIES_COMPLEX8:
    return abies_host_complex(((const double *)from)[0], ((const double *)from)[1]);
  case ABIES_CHARACTER1: {
    /* A string that has the length of its value has no padding. */
    const bool is_exact = data->rank == 0 && !data->formulas &&
                          abies_bind_has(data, ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER);
    while (!is_exact && bytes > 0 && ((const char *)from)[bytes - 1] == ' ')
      --bytes;
    return abies_host_text(from, (size_t)bytes);
  }
  default:
    return abies_bind_is_logical(data->type)
               ? abies_host_logical(abies_load_logical(from, bytes))
               : abies_host_integer(abies_load_integer(from, bytes), (int)bytes);
  }
}

abies_value abies_bind_load_scalar(const abies_bind_data *data, const void *address,
                                   int64_t bytes) {
  const abies_value value = make_scalar(data, address, bytes);
  abies_bind_check(value);
  return value;
}

void abies_bind_write_array(const abies_bind_data *data, abies_value array, abies_bind_view *view,
                            const abies_descriptor *from) {
  const bool narrows = abies_bind_is_logical(data->type);
  if (!narrows && abies_is_contiguous(from)) {
    abies_bind_check(abies_host_write_array(array, view, from->base));
    return;
  }
  const int64_t count = abies_element_count(from), bytes = narrows ? 1 : from->elem_len;
  char *packed = abies_malloc((size_t)(count * bytes), NULL, 0);
  abies_cursor cursor;
  abies_cursor_start(&cursor, from);
  for (int64_t k = 0; k < count; ++k, abies_cursor_next(&cursor)) {
    if (narrows)
      packed[k] = abies_load_logical(cursor.at, from->elem_len);
    else
      memcpy(packed + k * bytes, cursor.at, (size_t)bytes);
  }
  const bool is_written = abies_host_write_array(array, view, packed);
  free(packed);
  abies_bind_check(is_written);
}

static abies_value load_element(const abies_bind_data *data, const abies_descriptor *from,
                                int64_t index, const abies_bind_object *model) {
  void *address = abies_element_at(from, index);
  if (!abies_bind_is_object(data))
    return abies_bind_load_scalar(data, address, from->elem_len);
  abies_bind_object object = *model;
  object.type = abies_type_info_of(from);
  object.element = index;
  object.address = object.variable ? NULL : address;
  if (object.is_owner) {
    /* The object moves out, and leaves nothing behind to be freed. */
    object.address = abies_new_object(object.type);
    memcpy(object.address, address, (size_t)from->elem_len);
    memset(address, 0, (size_t)from->elem_len);
  }
  return abies_bind_wrap(object, NULL);
}

static abies_value load_list(const abies_bind_data *data, const abies_descriptor *from,
                             const abies_bind_object *model, int dimension, int64_t at,
                             int64_t step) {
  if (dimension == from->rank)
    return load_element(data, from, at, model);
  const int64_t count = from->dim[dimension].extent;
  const abies_value list = abies_bind_hold(abies_host_list((size_t)count));
  for (int64_t k = 0; k < count; ++k, at += step) {
    const abies_value item =
        abies_bind_hold(load_list(data, from, model, dimension + 1, at, step * count));
    abies_bind_check(abies_host_set_item(list, (size_t)k, item));
    abies_bind_release(item);
  }
  abies_let_go(list);
  return list;
}

abies_value abies_bind_load(const abies_bind_data *data, const abies_descriptor *from,
                            const abies_bind_object *model) {
  if (!from->base)
    return abies_host_none();
  if (from->rank == 0 || !abies_bind_is_number(data))
    return load_list(data, from, model, 0, 0, 1);
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, from);
  abies_bind_frame *frame = abies_bind_open_frame(data, 1);
  abies_bind_operand *array = frame->operands;
  array->owned = abies_host_array(abies_bind_host_type(data), from->rank, extents);
  abies_bind_check(array->owned && abies_host_inspect(array->owned, data->type, &array->view));
  array->is_open = true;
  abies_bind_write_array(data, array->owned, &array->view, from);
  const abies_value result = abies_host_retain(array->owned);
  abies_bind_close_frame(frame);
  return result;
}
