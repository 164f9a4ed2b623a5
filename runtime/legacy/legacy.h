/* Extensions that programs call as ordinary external procedures. Each has a file to itself, so that
   a program with its own procedure of the same name never links this one. */
#ifndef ABIES_LEGACY_LEGACY_H
#define ABIES_LEGACY_LEGACY_H

#include "include/abies_platform.h"

int32_t access_(const char *path, const char *modes, size_t path_length, size_t modes_length);
void backtrace_(void);
int32_t chmod_(const char *path, const char *mode, size_t path_length, size_t mode_length);
void ctime_(const int64_t *time, char *text, size_t length);
double dsecnds_(const double *reference);
float dtime_(float *values);
void fdate_(char *date, size_t length);
int32_t fget_(char *text, size_t length);
int32_t fgetc_(const int32_t *unit, char *text, size_t length);
void flush_(const int32_t *unit);
int32_t fnum_(const int32_t *unit);
int32_t fput_(const char *text, size_t length);
int32_t fputc_(const int32_t *unit, const char *text, size_t length);
int32_t fstat_(const int32_t *unit, int32_t *values);
void gerror_(char *message, size_t length);
void getarg_(const int32_t *number, char *value, size_t length);
void getlog_(char *name, size_t length);
void gmtime_(const int32_t *time, int32_t *values);
int32_t hostnm_(char *name, size_t length);
int32_t iargc_(void);
void idate_(int32_t *values);
int32_t ierrno_(void);
int32_t isatty_(const int32_t *unit);
void itime_(int32_t *values);
int32_t kill_(const int32_t *process, const int32_t *number);
int32_t link_(const char *target, const char *path, size_t target_length, size_t path_length);
int32_t lstat_(const char *path, int32_t *values, size_t length);
void ltime_(const int32_t *time, int32_t *values);
int32_t mclock_(void);
int64_t mclock8_(void);
void qsort_(void *array, const int32_t *count, const int32_t *element_bytes,
            int (*compare)(const void *, const void *));
float secnds_(const float *reference);
void srand_(const int32_t *seed);
int32_t stat_(const char *path, int32_t *values, size_t length);
int32_t symlnk_(const char *target, const char *path, size_t target_length, size_t path_length);
int64_t time8_(void);
void ttynam_(const int32_t *unit, char *name, size_t length);
int32_t umask_(const int32_t *mask);

/* In second_forms.c. */
void abies_call_chmod_(const char *name, const char *mode, int32_t *status, size_t name_length,
                       size_t mode_length);
void abies_call_fget_(char *c, int32_t *status, size_t c_length);
void abies_call_fgetc_(const int32_t *unit, char *c, int32_t *status, size_t c_length);
void abies_call_fput_(const char *c, int32_t *status, size_t c_length);
void abies_call_fputc_(const int32_t *unit, const char *c, int32_t *status, size_t c_length);
void abies_call_fstat_(const int32_t *unit, int32_t *values, int32_t *status);
void abies_call_kill_(const int32_t *process, const int32_t *signal, int32_t *status);
void abies_call_link_(const char *target, const char *name, int32_t *status, size_t target_length,
                      size_t name_length);
void abies_call_lstat_(const char *name, int32_t *values, int32_t *status, size_t name_length);
void abies_call_stat_(const char *name, int32_t *values, int32_t *status, size_t name_length);
void abies_call_symlnk_(const char *target, const char *name, int32_t *status, size_t target_length,
                        size_t name_length);
void abies_call_umask_(const int32_t *mask, int32_t *status);
void abies_call_dtime_(float *values, float *time);
void abies_call_ctime4_(const int32_t *time, char *text, size_t length);
void abies_ctime_text4_(char *text, size_t length, const int32_t *time);
void abies_ctime_text8_(char *text, size_t length, const int64_t *time);
void abies_fdate_text_(char *text, size_t length);
void abies_ttynam_text_(char *text, size_t length, const int32_t *unit);

/* What they rest on. */
int32_t _FortranAArgumentCount(void);
double _FortranADsecnds(const double *reference, const char *file, int32_t line);
float _FortranASecnds(const float *reference, const char *file, int32_t line);
void _FortranAFlush(int32_t unit);
void abies_seed_rand(int32_t seed);

/* The members of C's struct tm, in their order. */
enum { ABIES_TIME_FIELDS = 9 };
void abies_split_time(int64_t seconds, bool is_local, int32_t values[ABIES_TIME_FIELDS]);
/* The local time, as in "Tue May 26 21:51:03 2015", or blanks if there is no room for it. */
void abies_spell_time(int64_t seconds, char *date, size_t length);

#endif
