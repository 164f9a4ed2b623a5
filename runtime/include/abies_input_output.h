/* I/O statements. One call begins a statement, one follows for each specifier and item, and
   abies_end_io ends it. A `descriptor` is any other item. */
#ifndef ABIES_INPUT_OUTPUT_H
#define ABIES_INPUT_OUTPUT_H

#include "abies.h"

typedef struct abies_io abies_io;

/* The entry points, under the names that flang gives them. */
abies_io *_FortranAioBeginExternalFormattedOutput(const void *format, int64_t format_length,
                                                  const void *format_array, int32_t unit,
                                                  const char *file, int32_t line);
abies_io *_FortranAioBeginExternalListOutput(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginUnformattedOutput(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginInternalFormattedOutput(void *string, int64_t length, const void *format,
                                                  int64_t format_length, const void *format_array,
                                                  void *scratch, int64_t scratch_bytes,
                                                  const char *file, int32_t line);
abies_io *_FortranAioBeginInternalListOutput(void *string, int64_t length, void *scratch,
                                             int64_t scratch_bytes, const char *file, int32_t line);
abies_io *_FortranAioBeginExternalFormattedInput(const void *format, int64_t format_length,
                                                 const void *format_array, int32_t unit,
                                                 const char *file, int32_t line);
abies_io *_FortranAioBeginExternalListInput(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginUnformattedInput(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginInternalFormattedInput(const void *string, int64_t length,
                                                 const void *format, int64_t format_length,
                                                 const void *format_array, void *scratch,
                                                 int64_t scratch_bytes, const char *file,
                                                 int32_t line);
abies_io *_FortranAioBeginInternalListInput(const void *string, int64_t length, void *scratch,
                                            int64_t scratch_bytes, const char *file, int32_t line);
abies_io *_FortranAioBeginOpenUnit(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginClose(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginBackspace(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginEndfile(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginRewind(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginFlush(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginInquireUnit(int32_t unit, const char *file, int32_t line);
abies_io *_FortranAioBeginOpenNewUnit(const char *file, int32_t line);
abies_io *_FortranAioBeginInquireFile(const void *path, int64_t length, const char *file,
                                      int32_t line);
bool _FortranAioSetAccess(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetAction(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetAdvance(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetAsynchronous(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetBlank(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetCarriagecontrol(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetConvert(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetDecimal(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetDelim(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetEncoding(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetFile(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetForm(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetPad(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetPosition(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetRound(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetSign(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetStatus(abies_io *io, const void *text, int64_t length);
bool _FortranAioSetPos(abies_io *io, int64_t value);
bool _FortranAioSetRec(abies_io *io, int64_t value);
bool _FortranAioSetRecl(abies_io *io, int64_t value);
void _FortranAioEnableHandlers(abies_io *io, bool iostat, bool err, bool end, bool eor, bool iomsg);
bool _FortranAioOutputInteger8(abies_io *io, int8_t value);
bool _FortranAioOutputInteger16(abies_io *io, int16_t value);
bool _FortranAioOutputInteger32(abies_io *io, int32_t value);
bool _FortranAioOutputInteger64(abies_io *io, int64_t value);
bool _FortranAioOutputReal32(abies_io *io, float value);
bool _FortranAioOutputComplex32(abies_io *io, float re, float im);
bool _FortranAioOutputReal64(abies_io *io, double value);
bool _FortranAioOutputComplex64(abies_io *io, double re, double im);
bool _FortranAioOutputLogical(abies_io *io, bool value);
bool _FortranAioOutputAscii(abies_io *io, const void *text, int64_t length);
bool _FortranAioOutputDescriptor(abies_io *io, const void *descriptor);
bool _FortranAioInputInteger(abies_io *io, void *variable, int32_t bytes);
bool _FortranAioInputReal32(abies_io *io, void *variable);
bool _FortranAioInputComplex32(abies_io *io, void *variable);
bool _FortranAioInputReal64(abies_io *io, void *variable);
bool _FortranAioInputComplex64(abies_io *io, void *variable);
bool _FortranAioInputLogical(abies_io *io, void *variable);
bool _FortranAioInputAscii(abies_io *io, void *variable, int64_t length);
bool _FortranAioInputDescriptor(abies_io *io, const void *descriptor);
bool _FortranAioInquireCharacter(abies_io *io, int64_t key, void *variable, int64_t length);
bool _FortranAioInquireLogical(abies_io *io, int64_t key, void *variable);
bool _FortranAioInquireInteger64(abies_io *io, int64_t key, void *variable, int32_t bytes);
bool _FortranAioGetNewUnit(abies_io *io, void *variable, int32_t bytes);
int64_t _FortranAioGetSize(abies_io *io);
void _FortranAioGetIoMsg(abies_io *io, void *message, int64_t length);
int32_t _FortranAioEndIoStatement(abies_io *io);

/* ---- WRITE: with a format, list-directed or unformatted, and on a unit or a string ---- */

static inline abies_io *abies_write(const void *format, int64_t format_length, int32_t unit,
                                    const char *file, int32_t line) {
  return _FortranAioBeginExternalFormattedOutput(format, format_length, NULL, unit, file, line);
}
static inline abies_io *abies_write_with_array(const void *format_array, int32_t unit,
                                               const char *file, int32_t line) {
  return _FortranAioBeginExternalFormattedOutput(NULL, 0, format_array, unit, file, line);
}
#define abies_write_list _FortranAioBeginExternalListOutput
#define abies_write_unformatted _FortranAioBeginUnformattedOutput
static inline abies_io *abies_write_string(void *string, int64_t length, const void *format,
                                           int64_t format_length, const char *file, int32_t line) {
  return _FortranAioBeginInternalFormattedOutput(string, length, format, format_length, NULL, NULL,
                                                 0, file, line);
}
static inline abies_io *abies_write_string_list(void *string, int64_t length, const char *file,
                                                int32_t line) {
  return _FortranAioBeginInternalListOutput(string, length, NULL, 0, file, line);
}

/* ---- READ: with a format, list-directed or unformatted, and on a unit or a string ---- */

static inline abies_io *abies_read(const void *format, int64_t format_length, int32_t unit,
                                   const char *file, int32_t line) {
  return _FortranAioBeginExternalFormattedInput(format, format_length, NULL, unit, file, line);
}
static inline abies_io *abies_read_with_array(const void *format_array, int32_t unit,
                                              const char *file, int32_t line) {
  return _FortranAioBeginExternalFormattedInput(NULL, 0, format_array, unit, file, line);
}
#define abies_read_list _FortranAioBeginExternalListInput
#define abies_read_unformatted _FortranAioBeginUnformattedInput
static inline abies_io *abies_read_string(const void *string, int64_t length, const void *format,
                                          int64_t format_length, const char *file, int32_t line) {
  return _FortranAioBeginInternalFormattedInput(string, length, format, format_length, NULL, NULL,
                                                0, file, line);
}
static inline abies_io *abies_read_string_list(const void *string, int64_t length, const char *file,
                                               int32_t line) {
  return _FortranAioBeginInternalListInput(string, length, NULL, 0, file, line);
}

/* ---- The other statements ---- */

#define abies_open _FortranAioBeginOpenUnit
#define abies_close _FortranAioBeginClose
#define abies_backspace _FortranAioBeginBackspace
#define abies_endfile _FortranAioBeginEndfile
#define abies_rewind _FortranAioBeginRewind
#define abies_flush _FortranAioBeginFlush
#define abies_inquire_unit _FortranAioBeginInquireUnit
#define abies_open_new _FortranAioBeginOpenNewUnit
#define abies_inquire_file _FortranAioBeginInquireFile

/* ---- Specifiers ---- */

#define abies_specify_access _FortranAioSetAccess
#define abies_specify_action _FortranAioSetAction
#define abies_specify_advance _FortranAioSetAdvance
#define abies_specify_asynchronous _FortranAioSetAsynchronous
#define abies_specify_blank _FortranAioSetBlank
#define abies_specify_carriagecontrol _FortranAioSetCarriagecontrol
#define abies_specify_convert _FortranAioSetConvert
#define abies_specify_decimal _FortranAioSetDecimal
#define abies_specify_delim _FortranAioSetDelim
#define abies_specify_encoding _FortranAioSetEncoding
#define abies_specify_file _FortranAioSetFile
#define abies_specify_form _FortranAioSetForm
#define abies_specify_pad _FortranAioSetPad
#define abies_specify_position _FortranAioSetPosition
#define abies_specify_round _FortranAioSetRound
#define abies_specify_sign _FortranAioSetSign
#define abies_specify_status _FortranAioSetStatus
#define abies_specify_pos _FortranAioSetPos
#define abies_specify_rec _FortranAioSetRec
#define abies_specify_recl _FortranAioSetRecl

enum {
  ABIES_HAS_IOSTAT = 1,
  ABIES_HAS_ERR = 2,
  ABIES_HAS_END = 4,
  ABIES_HAS_EOR = 8,
  ABIES_HAS_IOMSG = 16
};

/* Says which conditions the statement handles. Any other stops the program. */
static inline void abies_handle(abies_io *io, int has) {
  _FortranAioEnableHandlers(io, has & ABIES_HAS_IOSTAT, has & ABIES_HAS_ERR, has & ABIES_HAS_END,
                            has & ABIES_HAS_EOR, has & ABIES_HAS_IOMSG);
}

/* ---- Items. Each gives false once the statement has failed. ---- */

#define abies_output_i8 _FortranAioOutputInteger8
#define abies_output_i16 _FortranAioOutputInteger16
#define abies_output_i32 _FortranAioOutputInteger32
#define abies_output_i64 _FortranAioOutputInteger64
#define abies_output_f32 _FortranAioOutputReal32
#define abies_output_complex4 _FortranAioOutputComplex32
#define abies_output_f64 _FortranAioOutputReal64
#define abies_output_complex8 _FortranAioOutputComplex64
#define abies_output_logical _FortranAioOutputLogical
#define abies_output_text _FortranAioOutputAscii
#define abies_output _FortranAioOutputDescriptor

#define abies_input_integer _FortranAioInputInteger
#define abies_input_f32 _FortranAioInputReal32
#define abies_input_complex4 _FortranAioInputComplex32
#define abies_input_f64 _FortranAioInputReal64
#define abies_input_complex8 _FortranAioInputComplex64
#define abies_input_logical _FortranAioInputLogical
#define abies_input_text _FortranAioInputAscii
#define abies_input _FortranAioInputDescriptor

/* ---- Results ---- */

/* The runtime knows a specifier of INQUIRE by its letters, as a number in base 26. */
static inline int64_t abies_inquiry_key(const char *name) {
  uint64_t key = 1;
  for (; *name; ++name)
    key = 26 * key + (uint64_t)(*name - 'A');
  return (int64_t)key;
}

static inline bool abies_inquire_text(abies_io *io, const char *name, void *variable,
                                      int64_t length) {
  return _FortranAioInquireCharacter(io, abies_inquiry_key(name), variable, length);
}
static inline bool abies_inquire_logical(abies_io *io, const char *name, void *variable) {
  return _FortranAioInquireLogical(io, abies_inquiry_key(name), variable);
}
static inline bool abies_inquire_integer(abies_io *io, const char *name, void *variable,
                                         int32_t bytes) {
  return _FortranAioInquireInteger64(io, abies_inquiry_key(name), variable, bytes);
}

#define abies_get_newunit _FortranAioGetNewUnit
#define abies_get_size _FortranAioGetSize
#define abies_get_iomsg _FortranAioGetIoMsg
/* Ends any statement, and returns its IOSTAT=. */
#define abies_end_io _FortranAioEndIoStatement

#endif
