/* Checks the host's values and converts them to Fortran's. */
#include "abies_bind_engine.h"
#include "memory/assign.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Types ---- */

int abies_bind_host_type(const abies_bind_data *data) {
  return abies_bind_is_logical(data->type) ? ABIES_LOGICAL1 : data->type;
}

/* As NumPy names the types of elements. */
static const char *name_element(int type) {
  switch (type) {
  case ABIES_INTEGER1:
    return "int8";
  case ABIES_INTEGER2:
    return "int16";
  case ABIES_INTEGER4:
    return "int32";
  case ABIES_INTEGER8:
    return "int64";
  case ABIES_REAL4:
    return "float32";
  case ABIES_REAL8:
    return "float64";
  case ABIES_COMPLEX4:
    return "complex64";
  case ABIES_COMPLEX8:
    return "complex128";
  case ABIES_LOGICAL1:
    return "bool";
  default:
    return "another type";
  }
}

static const char *name_kind(int kind) {
  static const char *const names[] = {
      "nothing",   "a boolean", "an integer", "a real number", "a complex number", "a string",
      "an object", "an array",  "a list",     "named values",  "a function",       "another type"};
  return names[kind];
}

static int get_scalar_kind(const abies_bind_data *data) {
  switch (abies_category_of(data->type)) {
  case ABIES_CATEGORY_INTEGER:
    return ABIES_VALUE_INTEGER;
  case ABIES_CATEGORY_REAL:
    return ABIES_VALUE_REAL;
  case ABIES_CATEGORY_COMPLEX:
    return ABIES_VALUE_COMPLEX;
  case ABIES_CATEGORY_LOGICAL:
    return ABIES_VALUE_LOGICAL;
  case ABIES_CATEGORY_CHARACTER:
    return ABIES_VALUE_TEXT;
  default:
    return ABIES_VALUE_OBJECT;
  }
}

static int reject_kind(const abies_bind_data *data, const char *wanted, int kind) {
  return abies_bind_reject(ABIES_TYPE_ERROR, data, "needs %s, not %s", wanted, name_kind(kind));
}

void abies_bind_describe(abies_bind_operand *operand, const int64_t *extents, int64_t length) {
  const abies_bind_data *data = operand->data;
  abies_descriptor *d = abies_bind_descriptor(operand);
  enum abies_attribute attribute = ABIES_OTHER;
  if (abies_bind_has(data, ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER))
    attribute = abies_bind_has(data, ABIES_BIND_POINTER) ? ABIES_POINTER : ABIES_ALLOCATABLE;
  if (abies_bind_is_object(data)) {
    abies_establish_derived(d, abies_bound_library.types[data->index].info, NULL, data->rank,
                            extents, attribute);
    return;
  }
  const int64_t bytes = abies_bind_is_number(data) ? abies_type_bytes(data->type) : length;
  abies_establish(d, data->type, bytes, NULL, data->rank, extents, attribute);
}

void abies_bind_set_length(abies_descriptor *d, int64_t length) {
  d->elem_len = length;
  for (int k = 0; k < d->rank; length *= d->dim[k++].extent)
    d->dim[k].stride = length;
}

/* ---- Scalars ---- */

static int rate_object(const abies_bind_data *data, const abies_bind_view *view) {
  const abies_bind_type *wanted = &abies_bound_library.types[data->index];
  if (view->kind != ABIES_VALUE_OBJECT)
    return abies_bind_reject(ABIES_TYPE_ERROR, data, "needs an object of type %s, not %s",
                             wanted->name, name_kind(view->kind));
  if (!view->object || !abies_bind_locate(view->object))
    return abies_bind_reject(ABIES_VALUE_ERROR, data, "is an object that no longer exists");
  const abies_type_info *type = view->object->type;
  if (abies_bind_has(data, ABIES_BIND_CLASS) ? abies_extends_type(type, wanted->info)
                                             : abies_same_type(type, wanted->info))
    return 0;
  return abies_bind_reject(ABIES_TYPE_ERROR, data, "needs an object of type %s, not %.*s",
                           wanted->name, (int)type->name.elem_len, (const char *)type->name.base);
}

/* A number prefers its own category, and within that the host's own precision. */
static int rate_scalar(const abies_bind_data *data, const abies_bind_view *view) {
  enum { WIDENING = 4 };
  if (view->kind == ABIES_VALUE_REAL && data->type == ABIES_REAL8 && view->type != ABIES_REAL4)
    return 0;
  if (abies_bind_is_object(data))
    return rate_object(data, view);
  const int wanted = get_scalar_kind(data);
  const bool widens =
      view->kind >= ABIES_VALUE_INTEGER && view->kind < wanted && wanted <= ABIES_VALUE_COMPLEX;
  if (view->kind != wanted && !widens)
    return reject_kind(data, name_kind(wanted), view->kind);
  const int kind = abies_kind_of(data->type);
  if (wanted == ABIES_VALUE_INTEGER && !abies_integer_fits(view->integer, kind))
    return abies_bind_reject(ABIES_VALUE_ERROR, data, "is an %s, which cannot hold %lld",
                             name_element(data->type), (long long)view->integer);
  if (view->type == data->type || wanted == ABIES_VALUE_TEXT)
    return 0;
  const int usual = wanted == ABIES_VALUE_INTEGER || wanted == ABIES_VALUE_LOGICAL ? 4 : 8;
  const int distance = kind == usual ? 0 : kind > usual ? 1 : 1 + usual / kind / 2;
  return WIDENING * (wanted - view->kind) + distance + (view->type != ABIES_TYPE_OTHER);
}

static void describe_object(abies_descriptor_storage *storage, const abies_type_info *type,
                            void *address) {
  abies_establish_derived(abies_view(storage), type, address, 0, NULL, ABIES_OTHER);
}

static void copy_object(void *to, const void *from, const abies_type_info *type) {
  abies_descriptor_storage target, source;
  describe_object(&target, type, to);
  describe_object(&source, type, (void *)(uintptr_t)from);
  abies_construct(abies_view(&target), abies_view(&source), NULL, 0);
}

static void put_scalar(const abies_bind_data *data, abies_value value, const abies_bind_view *view,
                       void *to, int64_t bytes) {
  if (abies_bind_is_object(data)) {
    copy_object(to, abies_bind_locate(view->object), view->object->type);
    return;
  }
  const double im = view->kind == ABIES_VALUE_COMPLEX ? view->im : 0;
  switch (data->type) {
  case ABIES_REAL4:
    *(float *)to = (float)view->re;
    break;
  case ABIES_REAL8:
    *(double *)to = view->re;
    break;
  case ABIES_COMPLEX4:
    *(abies_complex4 *)to = (abies_complex4){(float)view->re, (float)im};
    break;
  case ABIES_COMPLEX8:
    *(abies_complex8 *)to = (abies_complex8){view->re, im};
    break;
  case ABIES_CHARACTER1:
    if (view->integer > bytes) {
      abies_bind_reject(ABIES_VALUE_ERROR, data, "holds %lld characters, not %lld",
                        (long long)bytes, (long long)view->integer);
      abies_bind_fail();
    }
    memset(to, ' ', (size_t)bytes);
    abies_bind_check(abies_host_read_text(value, to));
    break;
  default:
    abies_store_integer(to, bytes, view->integer);
  }
}

/* ---- Lists, element by element ---- */

typedef struct walk {
  enum { RATE, FILL, WRITE_BACK } purpose;
  abies_bind_operand *operand;
  int cost;
  int64_t longest;
  const abies_type_info *type; /* of the first object */
} walk;

void abies_bind_glance(abies_value value, int wanted, abies_bind_view *view) {
  abies_bind_check(abies_host_inspect(value, wanted, view));
  if (view->kind == ABIES_VALUE_ARRAY)
    abies_host_close(view);
}

static bool is_sequence(const abies_bind_view *view) {
  return view->kind == ABIES_VALUE_LIST || view->kind == ABIES_VALUE_ARRAY;
}

static int visit_element(walk *w, abies_value list, size_t index, abies_value item, int64_t at) {
  const abies_bind_data *data = w->operand->data;
  const abies_descriptor *d = abies_bind_descriptor(w->operand);
  char *element = w->purpose == RATE ? NULL : (char *)d->base + at * d->elem_len;
  if (w->purpose == WRITE_BACK && !abies_bind_is_object(data)) {
    const abies_value changed = abies_bind_hold(abies_bind_load_scalar(data, element, d->elem_len));
    abies_bind_check(abies_host_set_item(list, index, changed));
    abies_bind_release(changed);
    return 0;
  }
  abies_bind_view view;
  abies_bind_glance(item, data->type, &view);
  const int cost = rate_scalar(data, &view);
  if (cost < 0)
    return cost;
  if (abies_bind_is_object(data)) {
    w->type = w->type ? w->type : view.object->type;
    if (w->type != view.object->type)
      return abies_bind_reject(ABIES_TYPE_ERROR, data, "needs objects that are all of one type");
  }
  w->cost = cost > w->cost ? cost : w->cost;
  if (view.kind == ABIES_VALUE_TEXT && view.integer > w->longest)
    w->longest = view.integer;
  if (w->purpose == FILL) {
    put_scalar(data, item, &view, element, d->elem_len);
  } else if (w->purpose == WRITE_BACK) {
    abies_descriptor_storage old;
    describe_object(&old, w->type, abies_bind_locate(view.object));
    abies_release_components(abies_view(&old));
    copy_object(old.base, element, w->type);
  }
  return 0;
}

/* Visits the part of an array that has subscripts from `dimension` on, and starts at element `at`.
 */
static int walk_list(walk *w, abies_value list, int dimension, int64_t at, int64_t step) {
  const abies_bind_data *data = w->operand->data;
  const abies_descriptor *d = abies_bind_descriptor(w->operand);
  abies_bind_view view;
  abies_bind_glance(list, data->type, &view);
  const bool is_whole = dimension == 0 && (view.rank > 1 || w->operand->view.is_flat);
  const int64_t count = is_whole ? abies_element_count(d) : d->dim[dimension].extent;
  if (!is_sequence(&view) || (!is_whole && view.extents[0] != count))
    return abies_bind_reject(ABIES_VALUE_ERROR, data, "has rows of different lengths");
  if (view.is_read_only && abies_bind_is_in_place(data) && !abies_bind_is_object(data))
    return abies_bind_reject(ABIES_VALUE_ERROR, data, "is changed in place, but is read-only");
  int status = 0;
  for (int64_t k = 0; k < count && status == 0; ++k, at += step) {
    const abies_value item = abies_bind_hold(abies_host_get_item(list, (size_t)k));
    status = is_whole || dimension + 1 == w->operand->view.rank
                 ? visit_element(w, list, (size_t)k, item, at)
                 : walk_list(w, item, dimension + 1, at, step * count);
    abies_bind_release(item);
  }
  return status;
}

static void walk_again(abies_bind_operand *operand, int purpose) {
  walk w = {.purpose = purpose, .operand = operand};
  if (abies_bind_is_object(operand->data))
    w.type = abies_type_info_of(abies_bind_descriptor(operand));
  if (walk_list(&w, operand->value, 0, 0, 1) < 0)
    abies_bind_fail();
}

/* Takes the shape of nested lists from their first items. */
static void find_nested_shape(abies_bind_operand *operand, abies_value list) {
  abies_bind_view *shape = &operand->view, view;
  if (shape->rank == ABIES_MAX_RANK || shape->extents[shape->rank - 1] == 0)
    return;
  const abies_value first = abies_bind_hold(abies_host_get_item(list, 0));
  abies_bind_glance(first, operand->data->type, &view);
  if (is_sequence(&view)) {
    shape->is_flat = false;
    shape->extents[shape->rank++] = view.extents[0];
    find_nested_shape(operand, first);
  }
  abies_bind_release(first);
}

/* ---- From the host ---- */

static int rate_rank(abies_bind_operand *operand) {
  enum { OTHER_RANK = 16 };
  const abies_bind_data *data = operand->data;
  abies_bind_view *view = &operand->view;
  view->is_flat &= data->rank > 1 && !abies_bind_has(data, ABIES_BIND_DESCRIBED);
  if (view->rank == data->rank)
    return 0;
  /* As in LAPACK, where a vector serves as `b(ldb, *)`. */
  const bool lacks_last =
      view->rank + 1 == data->rank && abies_bind_has(data, ABIES_BIND_ASSUMED_SIZE);
  if (!view->is_flat && !lacks_last)
    return abies_bind_reject(ABIES_VALUE_ERROR, data, "needs an array of rank %d, not %d",
                             data->rank, view->rank);
  for (int k = view->rank; k < data->rank; ++k) {
    view->extents[k] = 1;
    view->strides[k] = 0;
  }
  return OTHER_RANK;
}

static int measure_list(abies_bind_operand *operand) {
  walk w = {.purpose = RATE, .operand = operand};
  abies_descriptor *d = abies_bind_descriptor(operand);
  if (walk_list(&w, operand->value, 0, 0, 1) < 0)
    return -1;
  if (operand->data->type == ABIES_CHARACTER1) {
    abies_bind_set_length(d, w.longest);
  } else if (w.type) {
    abies_add_addendum(d, w.type);
    abies_bind_set_length(d, w.type->size);
  }
  return w.cost;
}

static int measure_array(abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  abies_bind_view *view = &operand->view;
  const int wanted = abies_bind_host_type(data);
  if (!is_sequence(view))
    return reject_kind(data, "an array", view->kind);
  if (view->kind == ABIES_VALUE_ARRAY && !abies_bind_is_number(data))
    return reject_kind(data, "a list", view->kind);
  if (view->kind == ABIES_VALUE_ARRAY && view->type != wanted)
    return abies_bind_reject(ABIES_TYPE_ERROR, data, "needs an array of %s, not of %s",
                             name_element(wanted), name_element(view->type));
  if (view->kind == ABIES_VALUE_LIST && view->rank == 1)
    find_nested_shape(operand, operand->value);
  const int cost = rate_rank(operand);
  if (cost < 0)
    return cost;
  abies_bind_describe(operand, view->extents, 0);
  if (view->kind == ABIES_VALUE_LIST) {
    const int worst = measure_list(operand);
    return worst < 0 ? worst : cost + worst;
  }
  if (view->is_read_only && abies_bind_is_in_place(data))
    return abies_bind_reject(ABIES_VALUE_ERROR, data, "is changed in place, but is read-only");
  return cost;
}

int abies_bind_measure(abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  abies_bind_view *view = &operand->view;
  abies_bind_check(abies_host_inspect(operand->value, data->type, view));
  operand->is_open = view->kind == ABIES_VALUE_ARRAY;
  const uint32_t nullable = ABIES_BIND_OPTIONAL | ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER;
  if (view->kind == ABIES_VALUE_NONE && abies_bind_has(data, nullable))
    return 0;
  if (abies_bind_has(data, ABIES_BIND_OMITTED))
    return abies_bind_reject(ABIES_TYPE_ERROR, data, "is of a type that cannot be passed");
  if (abies_bind_has(data, ABIES_BIND_PROCEDURE))
    return view->kind == ABIES_VALUE_FUNCTION ? 0 : reject_kind(data, "a function", view->kind);
  if (data->rank > 0)
    return measure_array(operand);
  const int cost = rate_scalar(data, view);
  if (cost < 0)
    return cost;
  abies_bind_describe(operand, NULL, view->integer);
  if (abies_bind_is_object(data)) {
    abies_add_addendum(abies_bind_descriptor(operand), view->object->type);
    operand->storage.elem_len = view->object->type->size;
  }
  return cost;
}

void abies_bind_fill(abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  abies_descriptor *d = abies_bind_descriptor(operand);
  abies_allocate_or_crash(d, NULL, 0);
  const int64_t count = abies_element_count(d);
  if (abies_bind_is_object(data))
    memset(d->base, 0, (size_t)(count * d->elem_len));
  operand->is_allocated = true;
  if (data->rank == 0) {
    put_scalar(data, operand->value, &operand->view, d->base, d->elem_len);
  } else if (operand->view.kind == ABIES_VALUE_LIST) {
    walk_again(operand, FILL);
  } else {
    abies_bind_check(abies_host_read_array(operand->value, &operand->view, d->base));
    /* The host's logicals are bytes. From the end, so that none is overwritten before it is read.
     */
    uint8_t *bytes = d->base;
    for (int64_t k = abies_bind_is_logical(data->type) ? count : 0; k-- > 0;)
      abies_store_integer(bytes + k * d->elem_len, d->elem_len, bytes[k] != 0);
  }
}

/* Points the descriptor at the host's own array, if Fortran can use it as it lies. */
static bool share_array(abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  const abies_bind_view *view = &operand->view;
  abies_descriptor *d = abies_bind_descriptor(operand);
  if (view->kind != ABIES_VALUE_ARRAY || !view->elements || view->type != data->type)
    return false;
  /* Sizes are powers of two, and no type needs more alignment than eight. */
  const uint64_t part = (uint64_t)d->elem_len - 1;
  uint64_t misfit = (uintptr_t)view->elements & part & 7;
  bool is_dense = true;
  for (int k = 0; k < d->rank; ++k) {
    if (d->dim[k].extent > 1) {
      misfit |= (uint64_t)view->strides[k] & part;
      is_dense &= view->strides[k] == d->dim[k].stride;
    }
  }
  const bool takes_strides =
      abies_bind_has(data, ABIES_BIND_DESCRIBED) && !abies_bind_has(data, ABIES_BIND_CONTIGUOUS);
  if (misfit || !(is_dense || takes_strides))
    return false;
  for (int k = 0; !is_dense && k < d->rank; ++k)
    if (d->dim[k].extent > 1)
      d->dim[k].stride = view->strides[k];
  d->base = view->elements;
  return true;
}

void abies_bind_place(abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  abies_descriptor *d = abies_bind_descriptor(operand);
  /* Fortran may free an allocatable, so it gets one of its own. */
  const bool may_share = !abies_bind_has(data, ABIES_BIND_ALLOCATABLE);
  if (may_share && data->rank == 0 && abies_bind_is_number(data)) {
    d->base = &operand->cell;
    put_scalar(data, operand->value, &operand->view, d->base, d->elem_len);
  } else if (may_share && data->rank == 0 && abies_bind_is_object(data)) {
    d->base = abies_bind_locate(operand->view.object);
  } else if (!may_share || data->rank == 0 || !share_array(operand)) {
    abies_bind_fill(operand);
  }
  if (operand->is_allocated && abies_bind_has(data, ABIES_BIND_POINTER)) {
    /* Fortran may point it elsewhere. */
    operand->is_allocated = false;
    operand->temporary = d->base;
  }
}

/* ---- Changing what exists ---- */

void abies_bind_write_back(abies_bind_operand *operand) {
  if (!operand->is_allocated)
    return;
  if (operand->view.kind == ABIES_VALUE_LIST)
    walk_again(operand, WRITE_BACK);
  else
    abies_bind_write_array(operand->data, operand->value, &operand->view,
                           abies_bind_descriptor(operand));
}

static void assign_elements(const abies_descriptor *to, const char *from) {
  abies_cursor cursor;
  abies_cursor_start(&cursor, to);
  for (int64_t left = abies_element_count(to); left > 0; --left, abies_cursor_next(&cursor)) {
    memcpy(cursor.at, from, (size_t)to->elem_len);
    from += to->elem_len;
  }
}

void abies_bind_store(abies_bind_operand *operand, const abies_descriptor *to) {
  const abies_bind_data *data = operand->data;
  abies_descriptor *d = abies_bind_descriptor(operand);
  if (data->rank == 0 && !abies_bind_is_object(data)) {
    put_scalar(data, operand->value, &operand->view, to->base, to->elem_len);
    return;
  }
  for (int k = 0; k < d->rank; ++k) {
    const bool is_flat = operand->view.is_flat;
    const int64_t has = is_flat ? abies_element_count(d) : d->dim[k].extent;
    const int64_t needs = is_flat ? abies_element_count(to) : to->dim[k].extent;
    if (has != needs) {
      abies_bind_reject_extent(data, is_flat ? -1 : k, needs, has);
      abies_bind_fail();
    }
  }
  if (abies_bind_is_object(data) &&
      !abies_same_type(abies_type_info_of(d), abies_type_info_of(to))) {
    abies_bind_reject(ABIES_TYPE_ERROR, data, "cannot change its type");
    abies_bind_fail();
  }
  abies_bind_set_length(d, to->elem_len);
  abies_bind_fill(operand);
  if (abies_bind_is_object(data))
    _FortranAAssign((abies_descriptor *)(uintptr_t)to, d, NULL, 0);
  else
    assign_elements(to, d->base);
}

int abies_bind_reject_extent(const abies_bind_data *data, int dimension, int64_t needs,
                             int64_t has) {
  char where[32] = "";
  if (dimension >= 0 && data->rank > 1)
    snprintf(where, sizeof where, " in dimension %d", dimension + 1);
  return abies_bind_reject(ABIES_VALUE_ERROR, data, "needs %lld elements%s, not %lld",
                           (long long)needs, where, (long long)has);
}
