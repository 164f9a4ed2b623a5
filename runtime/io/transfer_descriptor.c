/* Items that are arrays or of derived type, broken into the scalars that a style transfers. */
#include "io/edit.h"
#include "io/list.h"
#include "io/transfer.h"

static bool transfer_intrinsic(abies_io *io, const abies_descriptor *d) {
  abies_item item = {d->base, d->elem_len, abies_category_of(d->type), abies_kind_of(d->type)};
  int64_t count = abies_element_count(d);
  if (item.category == ABIES_CATEGORY_NONE || item.category == ABIES_CATEGORY_DERIVED) {
    if (io->style->form == ABIES_FORMATTED)
      return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "An I/O item has no type that can be edited");
    item.category = ABIES_CATEGORY_CHARACTER;
    item.kind = 1;
  }
  if (io->style->form != ABIES_FORMATTED && count > 0 && abies_is_contiguous(d)) {
    item.bytes *= count;
    return io->style->transfer(io, &item);
  }
  abies_cursor c;
  abies_cursor_start(&c, d);
  for (; count > 0 && !io->flags.is_exhausted; --count, abies_cursor_next(&c)) {
    item.address = c.at;
    if (!io->style->transfer(io, &item) || io->status != 0)
      return false;
  }
  return true;
}

static bool transfer_components(abies_io *io, const abies_type_info *type, void *object,
                                const abies_defined_io_table *table) {
  const abies_component *component = abies_components(type);
  for (int64_t left = abies_component_count(type); left > 0; --left, ++component) {
    abies_descriptor_storage storage;
    abies_descriptor *d = abies_view(&storage);
    if (component->genre == ABIES_COMPONENT_DATA)
      abies_describe_component(d, component, object);
    else
      d = abies_component_descriptor(component, object);
    if (d->base && !abies_transfer_descriptor(io, d, table))
      return false;
  }
  return true;
}

static bool transfer_by_procedure(abies_io *io, const abies_defined_io_entry *procedure,
                                  const abies_type_info *type, void *object,
                                  const abies_defined_io_table *table) {
  const abies_edit *edit = NULL;
  if (io->style->is_list_directed && io->style->is_input) {
    if (!abies_list_has_value(io))
      return io->status == 0;
  } else if (io->style->form == ABIES_FORMATTED && !io->style->is_list_directed) {
    if (!(edit = abies_next_edit(io)))
      return false;
    if (edit->variation != 'T') {
      ++io->format.repeats_left; /* the edit is for the first component */
      return transfer_components(io, type, object, table);
    }
  }
  return abies_call_defined_io(io, procedure, type, object, edit);
}

bool abies_transfer_descriptor(abies_io *io, const abies_descriptor *d,
                               const abies_defined_io_table *table) {
  int64_t count = abies_element_count(d);
  if (!d->base && count > 0 && d->elem_len > 0 && (io->unit || io->internal))
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "An I/O item is not allocated or associated");
  const abies_type_info *type = abies_type_info_of(d);
  if (!type)
    return transfer_intrinsic(io, d);
  abies_defined_io_entry procedure;
  const bool is_defined = abies_find_defined_io(io, type, table, &procedure);
  abies_cursor c;
  abies_cursor_start(&c, d);
  for (; count > 0 && !io->flags.is_exhausted; --count, abies_cursor_next(&c))
    if (!(is_defined ? transfer_by_procedure(io, &procedure, type, c.at, table)
                     : transfer_components(io, type, c.at, table)))
      return false;
  return true;
}

bool _FortranAioOutputDerivedType(abies_io *io, const abies_descriptor *d,
                                  const abies_defined_io_table *table) {
  if (abies_io_ready(io))
    abies_transfer_descriptor(io, d, table);
  return abies_io_result(io);
}

bool _FortranAioInputDerivedType(abies_io *io, const abies_descriptor *d,
                                 const abies_defined_io_table *table) {
  return _FortranAioOutputDerivedType(io, d, table);
}

bool _FortranAioOutputDescriptor(abies_io *io, const abies_descriptor *d) {
  return _FortranAioOutputDerivedType(io, d, NULL);
}

bool _FortranAioInputDescriptor(abies_io *io, const abies_descriptor *d) {
  return _FortranAioOutputDerivedType(io, d, NULL);
}
