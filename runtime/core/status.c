/* STAT= and ERRMSG=. */
#include "core/status.h"

#include "core/error.h"

#include <string.h>

/* Programs compare ERRMSG= with these, so they are flang's words. */
static const char *text_of(enum abies_status status) {
  switch (status) {
  case ABIES_STAT_VALUE_TOO_SHORT:
    return "Value too short";
  case ABIES_STAT_OK:
    break;
  case ABIES_STAT_MISSING_VARIABLE:
    return "Missing environment variable";
  case ABIES_STAT_NOT_ALLOCATED:
    return "Base address is null";
  case ABIES_STAT_ALREADY_ALLOCATED:
    return "Base address is not null";
  case ABIES_STAT_INVALID_EXTENT:
    return "Invalid extent";
  case ABIES_STAT_INVALID_DESCRIPTOR:
    return "Invalid descriptor";
  case ABIES_STAT_NO_MEMORY:
    return "Memory allocation failed";
  case ABIES_STAT_INVALID_ARGUMENT_NUMBER:
    return "Invalid argument number";
  case ABIES_STAT_MISSING_ARGUMENT:
    return "Missing argument";
  case ABIES_STAT_MOVE_TO_ITSELF:
    return "MOVE_ALLOC passed the same address as to and from";
  case ABIES_STAT_NOT_WHOLE_ALLOCATION:
    return "DEALLOCATE of a pointer that is not the whole content of a pointer ALLOCATE";
  case ABIES_STAT_MISSING_DIRECTORY:
    return "Missing current directory";
  }
  return "No error";
}

bool abies_set_string(char *to, size_t room, const char *text, size_t length) {
  const size_t kept = length < room ? length : room;
  if (kept > 0)
    memcpy(to, text, kept);
  if (room > kept)
    memset(to + kept, ' ', room - kept);
  return kept == length;
}

int32_t abies_describe_status(enum abies_status status, const abies_descriptor *message) {
  if (status != ABIES_STAT_OK && abies_is_present(message))
    abies_set_string(message->base, (size_t)message->elem_len, text_of(status),
                     strlen(text_of(status)));
  return status;
}

int32_t abies_fail(enum abies_status status, bool has_stat, const abies_descriptor *message,
                   const char *file, int line) {
  if (!has_stat)
    abies_crash(file, line, "%s", text_of(status));
  return abies_describe_status(status, message);
}
