/* Finds and calls a program's own I/O procedures for derived types. */
#include "io/text.h"
#include "io/transfer.h"

typedef void (*formatted_procedure)(void *object, void *unit, void *iotype, void *v_list,
                                    void *iostat, void *iomsg, size_t iotype_length,
                                    size_t iomsg_length);
typedef void (*unformatted_procedure)(void *object, void *unit, void *iostat, void *iomsg,
                                      size_t iomsg_length);

static const abies_defined_io_entry *find_in_table(const abies_defined_io_table *table,
                                                   const abies_type_info *type, int32_t which) {
  for (const abies_type_info *t = type; table && t; t = abies_parent_type(t))
    for (int64_t i = 0; i < table->count; ++i) {
      const abies_defined_io_entry *entry = &table->entries[i];
      if (entry->which == which && entry->type && abies_same_type(entry->type, t) &&
          (t == type || entry->flags & ABIES_DEFINED_IO_POLYMORPHIC))
        return entry;
    }
  return NULL;
}

bool abies_find_defined_io(const abies_io *io, const abies_type_info *type,
                           const abies_defined_io_table *table, abies_defined_io_entry *found) {
  if (!io->unit && !io->internal)
    return false;
  const int32_t which = (io->style->is_input ? 0 : 2) + (io->style->form == ABIES_UNFORMATTED);
  const abies_defined_io_entry *entry = find_in_table(table, type, which);
  if (entry) {
    *found = *entry;
    return entry->procedure != NULL;
  }
  const abies_special_binding *special = abies_find_special(type, ABIES_READ_FORMATTED + which);
  if (!special || (table && table->hides_other_interfaces && !special->type_bound))
    return false;
  found->procedure = abies_special_procedure(special, type);
  found->flags = (special->descriptor_arguments & 1 ? ABIES_DEFINED_IO_POLYMORPHIC : 0) |
                 (special->special_case ? ABIES_DEFINED_IO_INTEGER8 : 0);
  return true;
}

/* Builds the arguments IOTYPE and V_LIST in the scratch buffer, and returns the first. */
static char *describe_edit(abies_io *io, const abies_edit *edit, int kind, abies_descriptor *v_list,
                           size_t *iotype_length) {
  int64_t count = 0;
  while (edit && edit[count + 1].code == ABIES_EDIT_DT_VALUE)
    ++count;
  const char *prefix = edit ? "DT" : io->list.namelist ? "NAMELIST" : "LISTDIRECTED";
  const size_t prefix_length = strlen(prefix);
  *iotype_length = prefix_length + (edit ? (size_t)edit->value : 0);
  char *values = abies_io_grow(io, &io->scratch, (size_t)(count * kind) + *iotype_length);
  for (int64_t i = 0; i < count; ++i)
    abies_store_integer(values + i * kind, kind, edit[i + 1].value);
  abies_establish(v_list, kind == 8 ? ABIES_INTEGER8 : ABIES_INTEGER4, kind, values, 1, &count,
                  ABIES_POINTER);
  char *iotype = values + count * kind;
  memcpy(iotype, prefix, prefix_length);
  if (edit)
    memcpy(iotype + prefix_length, io->format.format->literals + edit->link, (size_t)edit->value);
  return iotype;
}

bool abies_call_defined_io(abies_io *io, const abies_defined_io_entry *procedure,
                           const abies_type_info *type, void *object, const abies_edit *edit) {
  abies_descriptor_storage boxed, v_list;
  if (procedure->flags & ABIES_DEFINED_IO_POLYMORPHIC) {
    abies_establish_derived(abies_view(&boxed), type, object, 0, NULL, ABIES_POINTER);
    object = &boxed;
  }
  const int kind = procedure->flags & ABIES_DEFINED_IO_INTEGER8 ? 8 : 4;
  union {
    int32_t narrow;
    int64_t wide;
  } unit, iostat;
  abies_store_integer(&unit, kind, io->unit_number);
  abies_store_integer(&iostat, kind, 0);
  char iomsg[sizeof io->message - 1];
  memset(iomsg, ' ', sizeof iomsg);

  io->flags.in_defined_io = true;
  if (io->style->form == ABIES_FORMATTED) {
    size_t iotype_length;
    char *iotype = describe_edit(io, edit, kind, abies_view(&v_list), &iotype_length);
    const abies_record before = *io->record;
    ((formatted_procedure)procedure->procedure)(object, &unit, iotype, &v_list, &iostat, iomsg,
                                                iotype_length, sizeof iomsg);
    const bool same_record = io->record->number == before.number;
    io->record->left_tab = same_record ? before.left_tab : 0;
    io->size += io->record->position - (same_record ? before.position : 0);
    io->list.after_undelimited_text = false;
  } else {
    ((unformatted_procedure)procedure->procedure)(object, &unit, &iostat, iomsg, sizeof iomsg);
  }
  io->flags.in_defined_io = false;

  const int32_t status = (int32_t)abies_load_integer(&iostat, kind);
  const int length = (int)abies_length_trimmed(iomsg, sizeof iomsg);
  if (status != 0 && length == 0)
    return abies_io_fail(io, status, "A defined I/O procedure returned IOSTAT=%d", (int)status);
  return status == 0 || abies_io_fail(io, status, "%.*s", length, iomsg);
}
