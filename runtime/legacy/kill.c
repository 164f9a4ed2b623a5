/* KILL: sends a signal to a process. */
#include "legacy/legacy.h"

#include "system/file_system.h"

int32_t kill_(const int32_t *process, const int32_t *number) {
  return abies_os_send_signal(*process, *number);
}
