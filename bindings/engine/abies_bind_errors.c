/* The way into the engine, and the way out when something is wrong. */
#include "abies_bind_engine.h"

#include <stdio.h>
#include <string.h>

typedef struct entry {
  const char *name;
  /* Set when the engine, and not Fortran, ends the call. */
  bool has_failed;
  enum abies_bind_error error; /* zero if the host has the exception */
  char reason[ABIES_BIND_MESSAGE_BYTES];
} entry;

static entry *innermost;

static void raise_outcome(const abies_outcome *outcome) {
  char place[256] = "", message[sizeof place + sizeof outcome->message + 32];
  if (outcome->file)
    snprintf(place, sizeof place, "%s:%d: ", outcome->file, (int)outcome->line);
  const char *statement = outcome->ending == ABIES_STOPPED ? "STOP" : "ERROR STOP";
  if (outcome->ending == ABIES_FAILED)
    snprintf(message, sizeof message, "%s", outcome->message);
  else if (outcome->message[0])
    snprintf(message, sizeof message, "%s%s %s", place, statement, outcome->message);
  else
    snprintf(message, sizeof message, "%s%s %d", place, statement, (int)outcome->code);
  abies_host_raise(ABIES_FORTRAN_ERROR, message, outcome->code);
}

static void raise_reason(const entry *failed) {
  char message[ABIES_BIND_MESSAGE_BYTES + 80];
  snprintf(message, sizeof message, "%s: %s", failed->name, failed->reason);
  abies_host_raise(failed->error, message, 0);
}

bool abies_bind_enter(const char *name, void (*body)(void *), void *data) {
  entry now, *const outer = innermost;
  now.name = name;
  now.has_failed = false;
  abies_bind_frame *const call = abies_bind_current;
  abies_outcome outcome;
  innermost = &now;
  const enum abies_ending ending = abies_guard(body, data, &outcome);
  innermost = outer;
  abies_bind_current = call;
  if (ending == ABIES_RETURNED)
    return true;
  if (!now.has_failed)
    raise_outcome(&outcome);
  else if (now.error)
    raise_reason(&now);
  return false;
}

int abies_bind_reject(enum abies_bind_error error, const abies_bind_data *data, const char *format,
                      ...) {
  char *reason = innermost->reason;
  const size_t used = data ? (size_t)snprintf(reason, 80, "'%.64s' ", data->name) : 0;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(reason + used, ABIES_BIND_MESSAGE_BYTES - used, format, arguments);
  va_end(arguments);
  innermost->error = error;
  return -1;
}

const char *abies_bind_reason(void) { return innermost->reason; }

void abies_bind_fail(void) {
  innermost->has_failed = true;
  abies_unwind(ABIES_FAILED, 1, "", 0);
  abies_crash(NULL, 0, "%s", innermost->reason);
}

void abies_bind_rethrow(void) {
  innermost->error = 0;
  abies_bind_fail();
}

static void release_value(const abies_held *held) { abies_host_release(held->object); }

abies_value abies_bind_hold(abies_value value) {
  abies_bind_check(value);
  abies_hold((abies_held){.release = release_value, .object = value});
  return value;
}

void abies_bind_release(abies_value value) {
  abies_let_go(value);
  abies_host_release(value);
}
