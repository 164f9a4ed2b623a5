/* Leaving a guarded call early. Code that owns something across a call that may stop says so with
   abies_hold, and the guard releases it. Outside a guarded call nothing is recorded. */
#ifndef ABIES_CORE_UNWIND_H
#define ABIES_CORE_UNWIND_H

#include "include/abies_guard.h"
#include "include/abies_types.h"

typedef struct abies_held {
  void (*release)(const struct abies_held *);
  void *object;
  const void *detail; /* for `release`, like `count` */
  int64_t count;
} abies_held;

enum { ABIES_FIRST_HELD = 8 };

typedef struct abies_guard_frame {
  struct abies_guard_frame *outer;
  void (*jump)(struct abies_guard_frame *); /* back to the guard; does not return */
  abies_outcome outcome;
  bool has_modes; /* whether the floating-point modes have been changed from `modes` */
  int64_t modes;
  abies_held *held; /* `first`, until that is full */
  size_t count, capacity;
  abies_held first[ABIES_FIRST_HELD];
} abies_guard_frame;

/* Field by field, since the message is large. */
static inline void abies_clear_outcome(abies_outcome *outcome) {
  outcome->ending = ABIES_RETURNED;
  outcome->code = outcome->line = 0;
  outcome->message[0] = '\0';
  outcome->file = NULL;
}

/* Sets up all of the frame but `jump`. */
void abies_push_guard(abies_guard_frame *frame);
void abies_pop_guard(abies_guard_frame *frame);

void abies_hold(abies_held held);
/* Holds memory from malloc. */
void abies_hold_storage(void *storage);
/* Forgets the latest hold on `object`, if there is one. */
void abies_let_go(const void *object);

/* Releases what is held, newest first, and leaves the thread's innermost guarded call. Returns only
   if there is none. */
void abies_unwind(enum abies_ending ending, int32_t code, const char *text, size_t length);
/* Null outside a guarded call. */
abies_guard_frame *abies_innermost_guard(void);

#endif
