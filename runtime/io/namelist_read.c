/* Namelist input. Each designator narrows a copy of the item's descriptor, and list-directed input
   then fills what that describes, until it meets the next name. */
#include "io/list.h"
#include "io/text.h"
#include "io/transfer.h"

enum { MAX_NAME = 200 };

typedef struct designator {
  abies_descriptor_storage storage;
  abies_descriptor *d;
  const char *item_name;
  char component_name[MAX_NAME + 1]; /* the last one so far */
  /* The elements from this one to the end of its array, if it is one element of a contiguous one.
   */
  int64_t sequence_length;
} designator;

/* The next character of this record. */
static int peek_here(const abies_io *io) {
  const abies_record *record = io->record;
  return record->position < record->length ? (unsigned char)record->data[record->position]
                                           : ABIES_NO_CHARACTER;
}

static bool accept(abies_io *io, int c) {
  if (abies_list_peek(io) != c)
    return false;
  ++io->record->position;
  return true;
}

/* Reads a name in lower case, and returns its length. One that is too long is cut short. */
static int scan_name(abies_io *io, char name[MAX_NAME + 1]) {
  int length = 0;
  for (int c; abies_is_name_character(c = peek_here(io)); ++io->record->position)
    if (length < MAX_NAME)
      name[length++] = (char)abies_lower(c);
  name[length] = 0;
  return length;
}

/* Leaves `*value` alone if there is no number. */
static bool scan_integer(abies_io *io, int64_t *value) {
  const bool negative = accept(io, '-');
  if (io->status == 0 && !negative)
    accept(io, '+');
  if (io->status != 0 || !abies_is_digit(peek_here(io)))
    return false;
  int64_t magnitude = 0;
  for (int c; abies_is_digit(c = peek_here(io)); ++io->record->position) {
    if (magnitude > INT64_MAX / 64)
      return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "NAMELIST input subscript value overflow");
    magnitude = 10 * magnitude + (c - '0');
  }
  *value = negative ? -magnitude : magnitude;
  return true;
}

/* An end of file that caused the fault stays an end of file. */
static bool fail_item(abies_io *io, const designator *target, const char *fault) {
  return io->status == 0 &&
         abies_io_fail(io, ABIES_IOSTAT_GENERIC, "%s NAMELIST input group item '%s'", fault,
                       target->item_name);
}

static bool fail_two_arrays(abies_io *io, const designator *target) {
  return io->status == 0 && abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                                          "NAMELIST component reference '%%%s' of input group item "
                                          "%s cannot be an array when its base is not scalar",
                                          target->component_name, target->item_name);
}

static bool check_subscript(abies_io *io, const designator *target, int64_t subscript, int k) {
  const abies_dim *dim = &target->d->dim[k];
  return (subscript >= dim->lower && subscript <= abies_upper_bound(dim)) ||
         abies_io_fail(
             io, ABIES_IOSTAT_GENERIC,
             "Subscript %lld out of range %lld..%lld in NAMELIST group item '%s' dimension %d",
             (long long)subscript, (long long)dim->lower, (long long)abies_upper_bound(dim),
             target->item_name, k + 1);
}

/* Applies the subscript of dimension `k`. A triplet is added to the `*rank` dimensions that stay.
 */
static bool scan_subscript(abies_io *io, designator *target, int k, int *rank, int64_t *offset) {
  const abies_dim dim = target->d->dim[k];
  int64_t first = dim.lower, last = abies_upper_bound(&dim), step = 1, extent = 1;
  const bool has_first = scan_integer(io, &first);
  const bool is_triplet = io->status == 0 && accept(io, ':');
  if (is_triplet) {
    scan_integer(io, &last);
    if (io->status == 0 && accept(io, ':') && (!scan_integer(io, &step) || step == 0))
      return fail_item(io, target, "Bad subscripts for");
    extent = (last - first + step) / step;
  }
  if (io->status != 0 || (!is_triplet && !has_first))
    return fail_item(io, target, "Bad subscripts for");
  if (extent > 0) {
    if (!check_subscript(io, target, first, k) ||
        !check_subscript(io, target, first + (extent - 1) * step, k))
      return false;
    *offset += (first - dim.lower) * dim.stride;
  }
  if (is_triplet)
    target->d->dim[(*rank)++] =
        (abies_dim){1, extent > 0 ? extent : 0, extent > 1 ? dim.stride * step : dim.stride};
  return true;
}

static void set_rank(abies_descriptor *d, int rank, const abies_type_info *type) {
  d->rank = (uint8_t)rank;
  abies_add_addendum(d, type);
}

/* `outer_rank` dimensions come from an earlier part of the designator, and follow the part's own.
 */
static bool scan_subscripts(abies_io *io, designator *target, int outer_rank) {
  abies_descriptor *d = target->d;
  const abies_type_info *type = abies_type_info_of(d);
  const int64_t count = abies_element_count(d);
  const bool is_contiguous = abies_is_contiguous(d);
  const int own_rank = d->rank - outer_rank;
  int64_t offset = 0;
  int rank = 0;
  for (int k = 0; k < own_rank; ++k) {
    if (k > 0 && !accept(io, ',') && !(io->status == 0 && accept(io, abies_separator(io))))
      return fail_item(io, target, "Too few subscripts for");
    if (!scan_subscript(io, target, k, &rank, &offset))
      return false;
  }
  if (!accept(io, ')'))
    return fail_item(io, target, "Bad subscripts (missing ')') for");
  if (rank > 0 && outer_rank > 0)
    return fail_two_arrays(io, target);
  memmove(d->dim + rank, d->dim + own_rank, (size_t)outer_rank * sizeof *d->dim);
  set_rank(d, rank + outer_rank, type);
  d->base = (char *)d->base + offset;
  if (d->rank == 0 && is_contiguous && d->elem_len > 0)
    target->sequence_length = count - offset / d->elem_len;
  return true;
}

static bool scan_substring(abies_io *io, designator *target) {
  abies_descriptor *d = target->d;
  if (abies_category_of(d->type) != ABIES_CATEGORY_CHARACTER)
    return fail_item(io, target, "Substring reference to non-character");
  const int kind = abies_kind_of(d->type);
  const int64_t length = d->elem_len / kind;
  int64_t first = 1, last = length;
  scan_integer(io, &first);
  const bool has_colon = io->status == 0 && accept(io, ':');
  if (has_colon)
    scan_integer(io, &last);
  if (io->status != 0 || !accept(io, ')'))
    return fail_item(io, target, "Bad substring (missing ')') for");
  if (!has_colon || (first <= last && (first < 1 || last > length)))
    return fail_item(io, target, "Bad substring bounds for");
  if (first <= last)
    d->base = (char *)d->base + (first - 1) * kind;
  d->elem_len = first <= last ? (last - first + 1) * kind : 0;
  target->sequence_length = 0;
  return true;
}

/* Makes the designator describe the component: its own dimensions first, then the parent's. */
static bool scan_component(abies_io *io, designator *target) {
  abies_descriptor *d = target->d;
  char *name = target->component_name;
  const int length = scan_name(io, name);
  const abies_type_info *type = abies_type_info_of(d);
  const abies_component *component = type ? abies_find_component(type, name, (size_t)length) : NULL;
  if (!component)
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "NAMELIST component reference '%%%s' of input group item %s %s", name,
                         target->item_name,
                         type ? "is not a component of its derived type" : "for non-derived type");
  const int outer_rank = d->rank;
  abies_dim outer[ABIES_MAX_RANK];
  memcpy(outer, d->dim, (size_t)outer_rank * sizeof *outer);
  if (component->genre == ABIES_COMPONENT_DATA && component->rank + outer_rank <= ABIES_MAX_RANK)
    abies_describe_component(d, component, d->base);
  else if (outer_rank == 0)
    abies_copy_descriptor(d, abies_component_descriptor(component, d->base));
  else
    return fail_item(io, target, "Bad component of an array in");
  if (!d->base)
    return fail_item(io, target, "Unallocated component in");
  type = abies_type_info_of(d);
  memcpy(d->dim + d->rank, outer, (size_t)outer_rank * sizeof *outer);
  set_rank(d, d->rank + outer_rank, type);
  target->sequence_length = 0;
  return true;
}

static bool scan_qualifiers(abies_io *io, designator *target) {
  for (int outer_rank = 0;;) {
    if (target->d->rank > outer_rank) {
      if (accept(io, '(')) {
        if (!scan_subscripts(io, target, outer_rank))
          return false;
      } else if (outer_rank > 0) {
        return fail_two_arrays(io, target);
      }
    }
    if (io->status == 0 && accept(io, '('))
      return scan_substring(io, target);
    if (io->status != 0 || !accept(io, '%'))
      return io->status == 0;
    outer_rank = target->d->rank;
    if (!scan_component(io, target))
      return false;
  }
}

static bool read_item(abies_io *io, const abies_namelist *group) {
  char name[MAX_NAME + 1];
  const int length = scan_name(io, name);
  if (length == 0 || abies_is_digit(name[0]))
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "NAMELIST input group '%s' was not terminated at '%c'", group->name,
                         length ? name[0] : peek_here(io));
  const abies_namelist_item *item = abies_find_namelist_item(group, name, length);
  if (!item)
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "'%s' is not an item in NAMELIST group '%s'",
                         name, group->name);
  designator target;
  abies_descriptor *d = target.d = abies_view(&target.storage);
  target.item_name = item->name;
  target.sequence_length = 0;
  abies_copy_descriptor(d, item->descriptor);
  if (!d->base)
    return fail_item(io, &target, "Unallocated");
  if (!scan_qualifiers(io, &target))
    return false;
  if (!accept(io, '='))
    return io->status == 0 &&
           abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "No '=' found after item '%s' in NAMELIST group '%s'", name, group->name);
  /* As in older compilers, more values for an array element go to the elements after it. */
  if (target.sequence_length > 1) {
    set_rank(d, 1, abies_type_info_of(d));
    d->dim[0] = (abies_dim){1, target.sequence_length, d->elem_len};
  }
  io->list = (abies_list_state){.namelist = group};
  const bool done = abies_transfer_descriptor(io, d, group->defined_io);
  io->flags.is_exhausted = false;
  if (done && io->list.repeats_left > 0 && io->list.form != ABIES_NULL_VALUE)
    return fail_item(io, &target, "Too many repeated values for");
  return done;
}

/* Moves past another group, in whose strings anything may stand. */
static bool skip_group(abies_io *io) {
  abies_record *record = io->record;
  for (int c; (c = abies_list_peek(io)) != ABIES_NO_CHARACTER; ++record->position) {
    if (c == '/' || c == '&' || c == '$')
      return true;
    if (c != '\'' && c != '"')
      continue;
    for (++record->position; peek_here(io) != c;)
      if (peek_here(io) != ABIES_NO_CHARACTER)
        ++record->position;
      else if (!abies_next_record(io))
        return false;
  }
  return false;
}

/* A line that does not start with a group is a comment. */
static bool find_group(abies_io *io, const abies_namelist *group) {
  abies_record *record = io->record;
  if (record->position == 0 && record->length >= 3 && !memcmp(record->data, "\xef\xbb\xbf", 3))
    record->position = 3; /* the byte-order mark of a file that was read into a string */
  for (int c; (c = abies_list_peek(io)) != ABIES_NO_CHARACTER;) {
    if (c != '&' && c != '$') {
      if (c == '/')
        ++record->position;
      else
        abies_list_skip_line(io);
      continue;
    }
    do
      ++record->position;
    while (abies_is_blank(peek_here(io)));
    char name[MAX_NAME + 1];
    const int length = scan_name(io, name);
    if (abies_is_word(name, length, group->name))
      return true;
    if (length > 0 && !abies_is_word(name, length, "END") && !skip_group(io))
      return false;
  }
  return false;
}

static bool read_group(abies_io *io, const abies_namelist *group) {
  io->list.namelist = group;
  if (!find_group(io, group))
    return false;
  if (peek_here(io) == ',' || peek_here(io) == ';')
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "A blank must follow the name of NAMELIST group '%s'", group->name);
  for (int c; (c = abies_list_peek(io)) != ABIES_NO_CHARACTER;) {
    if (c == '/' || c == '&' || c == '$') {
      ++io->record->position;
      return true;
    }
    if (c == ',' || c == ';')
      ++io->record->position;
    else if (!read_item(io, group))
      return false;
  }
  return false;
}

bool _FortranAioInputNamelist(abies_io *io, const abies_namelist *group) {
  if (abies_io_ready(io))
    read_group(io, group);
  return abies_io_result(io);
}
