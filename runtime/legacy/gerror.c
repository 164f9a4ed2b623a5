/* GERROR: the text of the C library's last error. */
#include "legacy/legacy.h"

#include "core/status.h"
#include <errno.h>
#include <string.h>

void gerror_(char *message, size_t length) {
  const char *text = strerror(errno);
  abies_set_string(message, length, text, strlen(text));
}
