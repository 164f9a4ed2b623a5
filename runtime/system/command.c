/* The command line and the environment. */
#include "core/environment.h"
#include "core/status.h"
#include "system/text.h"

#include <stdlib.h>

static void store_length(const abies_descriptor *length, int64_t value) {
  if (abies_is_present(length))
    abies_store_integer(length->base, length->elem_len,
                        abies_integer_fits(value, length->elem_len) ? value : 0);
}

/* Sets the optional VALUE= and LENGTH=. A null `text` is the error `missing`. */
static int32_t deliver(const char *text, enum abies_status missing, const abies_descriptor *value,
                       const abies_descriptor *length, const abies_descriptor *message) {
  const size_t bytes = text ? strlen(text) : 0;
  store_length(length, (int64_t)bytes);
  const bool fits = !abies_is_present(value) ||
                    abies_set_string(value->base, (size_t)value->elem_len, text, bytes);
  return abies_describe_status(!text  ? missing
                               : fits ? ABIES_STAT_OK
                                      : ABIES_STAT_VALUE_TOO_SHORT,
                               message);
}

int32_t _FortranAArgumentCount(void) {
  return abies_argument_count() > 0 ? abies_argument_count() - 1 : 0;
}

int32_t _FortranAGetCommandArgument(int32_t number, const abies_descriptor *value,
                                    const abies_descriptor *length, const abies_descriptor *message,
                                    const char *file, int32_t line) {
  (void)file, (void)line;
  const bool exists = number >= 0 && number < abies_argument_count();
  return deliver(exists ? abies_argument(number) : NULL, ABIES_STAT_INVALID_ARGUMENT_NUMBER, value,
                 length, message);
}

int32_t _FortranAGetCommand(const abies_descriptor *value, const abies_descriptor *length,
                            const abies_descriptor *message, const char *file, int32_t line) {
  const int count = abies_argument_count();
  size_t bytes = 0;
  for (int i = 0; i < count; ++i)
    bytes += strlen(abies_argument(i)) + 1;
  char *command = count > 0 ? abies_malloc(bytes, file, line) : NULL, *end = command;
  for (int i = 0; i < count; ++i) {
    const size_t word = strlen(abies_argument(i));
    memcpy(end, abies_argument(i), word);
    end += word;
    *end++ = i + 1 < count ? ' ' : '\0';
  }
  const int32_t status = deliver(command, ABIES_STAT_MISSING_ARGUMENT, value, length, message);
  free(command);
  return status;
}

int32_t _FortranAGetEnvVariable(const abies_descriptor *name, const abies_descriptor *value,
                                const abies_descriptor *length, bool trim_name,
                                const abies_descriptor *message, const char *file, int32_t line) {
  char *key = trim_name ? abies_trimmed_c_string(name->base, name->elem_len, file, line)
                        : abies_c_string(name->base, (size_t)name->elem_len, file, line);
  const char *text = *key ? abies_setting(key) : NULL;
  free(key);
  return deliver(text, ABIES_STAT_MISSING_VARIABLE, value, length, message);
}
