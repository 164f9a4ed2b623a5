/* Data transfer statements: how one begins, and how its items are broken into scalars. */
#ifndef ABIES_IO_TRANSFER_H
#define ABIES_IO_TRANSFER_H

#include "core/type_info.h"
#include "io/statement.h"

abies_io *abies_begin_external(const abies_style *style, int32_t unit, const char *source_file,
                               int32_t source_line);
abies_io *abies_begin_internal(const abies_style *style, char *variable, int64_t length,
                               const char *source_file, int32_t source_line);
abies_io *abies_begin_internal_array(const abies_style *style, const abies_descriptor *variable,
                                     const char *source_file, int32_t source_line);
/* Gives the statement its format, which is the descriptor's if `text` is null. Returns `io`. */
abies_io *abies_with_format(abies_io *io, const char *text, int64_t length,
                            const abies_descriptor *descriptor);

/* A defined I/O procedure that a generic interface makes visible at the statement. */
typedef struct ABIES_MAY_ALIAS abies_defined_io_entry {
  ABIES_SLOT(const abies_type_info *, type);
  ABIES_SLOT(abies_procedure, procedure); /* null if the type is to have default I/O */
  int32_t which;                          /* an abies_special, less ABIES_READ_FORMATTED */
  uint8_t flags;
} abies_defined_io_entry;

enum { ABIES_DEFINED_IO_POLYMORPHIC = 1, ABIES_DEFINED_IO_INTEGER8 = 2 };

typedef struct ABIES_MAY_ALIAS abies_defined_io_table {
  ABIES_ALIGNED(8) int64_t count;
  ABIES_SLOT(const abies_defined_io_entry *, entries);
  uint8_t hides_other_interfaces; /* only type-bound procedures count, beside these */
} abies_defined_io_table;

/* Returns false if the type has none for this kind of statement. `table` may be null. */
bool abies_find_defined_io(const abies_io *io, const abies_type_info *type,
                           const abies_defined_io_table *table, abies_defined_io_entry *found);
/* `edit` is the DT edit, or null if the statement has no format. */
bool abies_call_defined_io(abies_io *io, const abies_defined_io_entry *procedure,
                           const abies_type_info *type, void *object, const abies_edit *edit);

/* Transfers every element, and every component of each. `table` may be null. */
bool abies_transfer_descriptor(abies_io *io, const abies_descriptor *d,
                               const abies_defined_io_table *table);

#endif
