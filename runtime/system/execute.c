/* EXECUTE_COMMAND_LINE. A command that ran is no error, however it ended: EXITSTAT= tells that. The
 * values of CMDSTAT= and the words of CMDMSG= are flang's. */
#include "core/status.h"
#include "system/os.h"
#include "system/text.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct outcome {
  int status;
  const char *message;
} outcome;

static outcome outcome_of(enum abies_command_end end, int code) {
  switch (end) {
  case ABIES_COMMAND_UNSUPPORTED:
    return (outcome){-1, "Command line execution is not supported"};
  case ABIES_COMMAND_NOT_STARTED:
    return (outcome){1, "Fork failed"};
  case ABIES_COMMAND_KILLED:
    return (outcome){0, NULL};
  case ABIES_COMMAND_EXITED:
    break;
  }
  switch (code) { /* the shell's own codes */
  case 126:
    return (outcome){4, "Command cannot be executed with exit code: 126."};
  case 127:
    return (outcome){5, "Command not found with exit code: 127."};
  default:
    return (outcome){0, NULL};
  }
}

void _FortranAExecuteCommandLine(const abies_descriptor *command, bool wait,
                                 const abies_descriptor *exit_status,
                                 const abies_descriptor *command_status,
                                 const abies_descriptor *message, const char *file, int32_t line) {
  char *text = abies_c_string(command->base, (size_t)command->elem_len, file, line);
  abies_flush_all_units();
  fflush(stdout);
  int code = 0;
  const enum abies_command_end end = abies_os_run(text, wait, &code);
  free(text);
  const bool has_run = end == ABIES_COMMAND_EXITED || end == ABIES_COMMAND_KILLED;
  if (wait && has_run && abies_is_present(exit_status))
    abies_store_integer(exit_status->base, exit_status->elem_len, code);
  const outcome result = outcome_of(end, code);
  if (abies_is_present(command_status))
    abies_store_integer(command_status->base, command_status->elem_len, result.status);
  else if (result.status != 0)
    abies_crash(file, line, "EXECUTE_COMMAND_LINE: %s (code %d)", result.message, code);
  if (result.status != 0 && abies_is_present(message))
    abies_set_string(message->base, (size_t)message->elem_len, result.message,
                     strlen(result.message));
}
