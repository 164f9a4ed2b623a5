/* The life of a statement: its place on the thread's stack, its unit's lock and its errors. */
#include "io/statement.h"

#include "core/unwind.h"
#include "io/cleanup.h"
#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct abies_io_thread {
  abies_thread_cleanup cleanup;
  abies_io *outermost;
  abies_io *active; /* the innermost in progress, or null */
} abies_io_thread;

static ABIES_THREAD_LOCAL abies_thread_pointer this_thread;

static void free_statement(abies_io *io) {
  for (int i = 0; i < ABIES_FORMAT_CACHE_SIZE; ++i) {
    abies_format *format = io->formats.slots[i];
    if (format) {
      free(format->source);
      free(format->edits);
      free(format);
    }
  }
  free(io->scratch.data);
  free(io->narrow_record.data);
  free(io);
}

static void free_thread(abies_thread_cleanup *cleanup) {
  abies_io_thread *thread = (abies_io_thread *)cleanup;
  for (abies_io *io = thread->outermost, *inner; io; io = inner) {
    inner = io->inner;
    free_statement(io);
  }
  free(thread);
  abies_thread_set(&this_thread, NULL);
}

static abies_io_thread *current_thread(void) {
  abies_io_thread *thread = abies_thread_get(&this_thread);
  if (!thread) {
    thread = abies_malloc(sizeof *thread, NULL, 0);
    *thread = (abies_io_thread){.cleanup.run = free_thread};
    abies_thread_set(&this_thread, thread);
    abies_at_thread_exit(&thread->cleanup);
  }
  return thread;
}

/* Ends a statement that a guarded call has left, as if it had met an error that it handles. */
static void abandon(const abies_held *held) {
  abies_io *io = held->object;
  io->flags.handles_error = io->flags.handles_end = io->flags.handles_eor = true;
  if (io->status == 0)
    io->status = ABIES_IOSTAT_GENERIC;
  _FortranAioEndIoStatement(io);
}

abies_io *abies_io_begin(const char *source_file, int32_t source_line) {
  abies_io_thread *thread = current_thread();
  abies_io **slot = thread->active ? &thread->active->inner : &thread->outermost;
  if (!*slot) {
    *slot = memset(abies_malloc(sizeof **slot, source_file, source_line), 0, sizeof **slot);
    (*slot)->thread = thread;
    (*slot)->outer = thread->active;
  }
  abies_io *io = thread->active = *slot;
  io->status = 0;
  io->flags = (abies_io_flags){0};
  io->source_file = source_file;
  io->source_line = source_line;
  io->unit_number = -1;
  io->complete = NULL;
  io->unit = NULL;
  io->internal = NULL;
  io->parent = NULL;
  io->style = NULL;
  io->modes = (abies_modes){0};
  io->size = 0;
  io->list = (abies_list_state){0};
  io->flags.is_guarded = abies_innermost_guard() != NULL;
  if (io->flags.is_guarded)
    abies_hold((abies_held){.release = abandon, .object = io});
  return io;
}

static abies_io *find_holder(abies_io *io, const abies_unit *unit) {
  while (io && io->unit != unit)
    io = io->outer;
  return io;
}

abies_io *abies_io_holder(const abies_unit *unit) {
  const abies_io_thread *thread = abies_thread_get(&this_thread);
  return thread ? find_holder(thread->active, unit) : NULL;
}

abies_io *abies_io_lock(abies_io *io, abies_unit *unit) {
  abies_io *holder = find_holder(io->outer, unit);
  if (!holder) {
    abies_lock(&unit->lock);
    io->flags.holds_lock = true;
  }
  io->unit = unit;
  io->unit_number = unit->number;
  return holder;
}

abies_io *abies_io_attach(abies_io *io, int32_t number, bool create) {
  io->unit_number = number;
  if (number == ABIES_INTERNAL_UNIT_NUMBER)
    for (abies_io *outer = io->outer; outer; outer = outer->outer)
      if (outer->internal && outer->flags.in_defined_io)
        return outer;
  if (!io->last_unit || io->last_unit->number != number)
    io->last_unit = abies_find_unit(number, create && number >= 0);
  return io->last_unit ? abies_io_lock(io, io->last_unit) : NULL;
}

bool abies_io_fail_nested(abies_io *io, const abies_io *holder) {
  if (holder->flags.in_defined_io)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_ON_CHILD_UNIT,
                         "Impermissible I/O statement on child I/O unit");
  return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "Recursive I/O attempted on unit %d",
                       (int)io->unit_number);
}

abies_io *abies_io_begin_on_unit(int32_t number, bool create, const char *source_file,
                                 int32_t source_line) {
  abies_io *io = abies_io_begin(source_file, source_line);
  const abies_io *holder = abies_io_attach(io, number, create);
  if (holder)
    abies_io_fail_nested(io, holder);
  else if (create && number < 0 && !abies_io_is_connected(io))
    abies_io_fail(io, ABIES_IOSTAT_BAD_UNIT, "Negative unit number is not allowed");
  return io;
}

void abies_io_complete(abies_io *io) {
  void (*complete)(abies_io *) = io->complete;
  io->complete = NULL;
  if (complete)
    complete(io);
  if (io->flags.holds_lock && io->unit->connection.is_unbuffered)
    abies_io_check(io, abies_publish(&io->unit->connection));
}

char *abies_io_grow(abies_io *io, abies_buffer *buffer, size_t bytes) {
  if (bytes >= buffer->capacity) {
    buffer->capacity = bytes < SIZE_MAX / 4 ? 2 * bytes + 64 : bytes;
    buffer->data = abies_realloc(buffer->data, buffer->capacity, io->source_file, io->source_line);
  }
  return buffer->data;
}

bool abies_io_fail(abies_io *io, int32_t status, const char *format, ...) {
  if (io->status > 0 || (io->status < 0 && status < 0))
    return false;
  io->status = status;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(io->message, sizeof io->message, format, arguments);
  va_end(arguments);
  return false;
}

bool abies_io_fail_system(abies_io *io, int error) {
  return abies_io_fail(io, error, "%s", strerror(error));
}

bool abies_io_fail_end(abies_io *io) {
  return abies_io_fail(io, ABIES_IOSTAT_END, "End of file during input");
}

bool abies_io_raise(abies_io *io) {
  bool handled = io->flags.handles_error;
  if (io->status == ABIES_IOSTAT_END)
    handled = io->flags.handles_end;
  else if (io->status == ABIES_IOSTAT_EOR)
    handled = io->flags.handles_eor;
  if (!handled)
    abies_crash(io->source_file, io->source_line, "%s", io->message);
  return false;
}

void _FortranAioEnableHandlers(abies_io *io, bool has_iostat, bool has_err, bool has_end,
                               bool has_eor, bool has_iomsg) {
  (void)has_iomsg;
  io->flags.handles_error = has_iostat || has_err;
  io->flags.handles_end = has_iostat || has_end;
  io->flags.handles_eor = has_iostat || has_eor;
}

void _FortranAioGetIoMsg(abies_io *io, char *message, int64_t length) {
  abies_io_complete(io);
  if (io->status != 0)
    abies_assign_text(message, length, io->message);
}

int32_t _FortranAioEndIoStatement(abies_io *io) {
  abies_io_complete(io);
  abies_io_result(io);
  if (io->flags.is_guarded)
    abies_let_go(io);
  io->thread->active = io->outer;
  if (io->flags.holds_lock)
    abies_unlock(&io->unit->lock);
  return io->status;
}
