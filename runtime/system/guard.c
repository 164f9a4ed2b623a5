/* The guarded call, and the way back to it: longjmp, or under WASI a trap that the host catches. */
#include "core/unwind.h"
#include "include/abies_math.h"

#if defined(__wasi__) && !defined(ABIES_HOST_CATCHES_TRAPS)
#define ABIES_HOST_CATCHES_TRAPS
#endif

#ifndef ABIES_HOST_CATCHES_TRAPS
#include <setjmp.h>
#endif

typedef struct guard {
  abies_guard_frame frame;
#ifndef ABIES_HOST_CATCHES_TRAPS
  jmp_buf landing;
#endif
} guard;

#ifdef ABIES_HOST_CATCHES_TRAPS

/* The host calls abies_guard_enter(body, data), and returns whether that trapped. */
__attribute__((__import_module__("abies"), __import_name__("attempt"))) int32_t
abies_host_attempt(void (*body)(void *), void *data);

__attribute__((__export_name__("abies_guard_enter"))) void abies_guard_enter(void (*body)(void *),
                                                                             void *data) {
  body(data);
}

static void jump(abies_guard_frame *frame) {
  (void)frame;
  __builtin_trap();
}

/* A trap leaves the stack pointer where it was. The volatile local gives this function a frame, so
   its return puts the pointer back. */
__attribute__((__noinline__)) static void attempt(guard *g, void (*body)(void *), void *data) {
  const volatile int32_t has_trapped = abies_host_attempt(body, data);
  if (has_trapped && g->frame.outcome.ending == ABIES_RETURNED)
    __builtin_trap(); /* a fault, after which memory cannot be trusted */
}

#else

static void jump(abies_guard_frame *frame) { longjmp(((guard *)frame)->landing, 1); }

static void attempt(guard *g, void (*body)(void *), void *data) {
  if (setjmp(g->landing) == 0)
    body(data);
}

#endif

enum abies_ending abies_guard(void (*body)(void *), void *data, abies_outcome *outcome) {
  guard g;
  g.frame.jump = jump;
  abies_push_guard(&g.frame);
  attempt(&g, body, data);
  abies_pop_guard(&g.frame);
  const enum abies_ending ending = (enum abies_ending)g.frame.outcome.ending;
  /* A procedure that changes the rounding or halting mode restores it only if it returns. */
  if (ending != ABIES_RETURNED && g.frame.has_modes)
    abies_fesetmode(&g.frame.modes);
  if (outcome && ending == ABIES_RETURNED)
    abies_clear_outcome(outcome);
  else if (outcome)
    *outcome = g.frame.outcome;
  return ending;
}
