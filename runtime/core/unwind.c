/* Each thread's guarded calls, and what is held within them. */
#include "core/unwind.h"

#include "core/error.h"
#include "core/thread.h"
#include "include/abies.h"

#include <stdlib.h>
#include <string.h>

static ABIES_THREAD_LOCAL abies_thread_pointer innermost;

abies_guard_frame *abies_innermost_guard(void) { return abies_thread_get(&innermost); }

void abies_push_guard(abies_guard_frame *frame) {
  abies_clear_outcome(&frame->outcome);
  frame->has_modes = false;
  frame->held = frame->first;
  frame->count = 0;
  frame->capacity = ABIES_FIRST_HELD;
  frame->outer = abies_thread_get(&innermost);
  abies_thread_set(&innermost, frame);
}

void abies_pop_guard(abies_guard_frame *frame) {
  abies_thread_set(&innermost, frame->outer);
  if (frame->held != frame->first)
    free(frame->held);
}

void abies_hold(abies_held held) {
  abies_guard_frame *frame = abies_thread_get(&innermost);
  if (!frame)
    return;
  /* There is always a free entry, so that running out of memory here releases `held` too. */
  frame->held[frame->count++] = held;
  if (frame->count == frame->capacity) {
    abies_held *const old = frame->held == frame->first ? NULL : frame->held;
    frame->held = abies_realloc(old, 2 * frame->capacity * sizeof held, NULL, 0);
    if (!old)
      memcpy(frame->held, frame->first, sizeof frame->first);
    frame->capacity *= 2;
  }
}

static void release_storage(const abies_held *held) { free(held->object); }

void abies_hold_storage(void *storage) {
  abies_hold((abies_held){.release = release_storage, .object = storage});
}

void abies_let_go(const void *object) {
  abies_guard_frame *frame = abies_thread_get(&innermost);
  for (size_t end = frame ? frame->count : 0; end > 0; --end)
    if (frame->held[end - 1].object == object) {
      for (; end < frame->count; ++end)
        frame->held[end - 1] = frame->held[end];
      --frame->count;
      return;
    }
}

void abies_locate_stop(const char *file, int32_t line) {
  abies_guard_frame *frame = abies_thread_get(&innermost);
  if (frame) {
    frame->outcome.file = file;
    frame->outcome.line = line;
  }
}

void abies_unwind(enum abies_ending ending, int32_t code, const char *text, size_t length) {
  abies_guard_frame *frame = abies_thread_get(&innermost);
  if (!frame)
    return;
  abies_outcome *outcome = &frame->outcome;
  /* A release that fails comes back here, and the first cause is the one to report. */
  if (outcome->ending == ABIES_RETURNED) {
    const size_t kept = length < sizeof outcome->message ? length : sizeof outcome->message - 1;
    outcome->ending = (int32_t)ending;
    outcome->code = code;
    if (kept > 0)
      memcpy(outcome->message, text, kept);
    outcome->message[kept] = '\0';
  }
  while (frame->count > 0) {
    const abies_held held = frame->held[--frame->count];
    held.release(&held);
  }
  frame->jump(frame);
}
