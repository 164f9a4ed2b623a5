/* Checks that a unit number of a wide kind fits in a default integer, before its statement begins.
 */
#include "io/statement.h"

int32_t _FortranAioCheckUnitNumberInRange64(int64_t unit, bool handles_error, char *message,
                                            int64_t message_length, const char *file,
                                            int32_t line) {
  if (unit >= INT32_MIN && unit <= INT32_MAX)
    return 0;
  abies_io *io = abies_io_begin(file, line);
  io->flags.handles_error = handles_error;
  abies_io_fail(io, ABIES_IOSTAT_UNIT_OVERFLOW, "UNIT number %lld is out of range",
                (long long)unit);
  if (message)
    _FortranAioGetIoMsg(io, message, message_length);
  return _FortranAioEndIoStatement(io);
}

#if ABIES_HAS_INTEGER16
int32_t _FortranAioCheckUnitNumberInRange128(abies_int128 unit, bool handles_error, char *message,
                                             int64_t message_length, const char *file,
                                             int32_t line) {
  const int64_t nearest = unit > INT64_MAX   ? INT64_MAX
                          : unit < INT64_MIN ? INT64_MIN
                                             : (int64_t)unit;
  return _FortranAioCheckUnitNumberInRange64(nearest, handles_error, message, message_length, file,
                                             line);
}
#endif
