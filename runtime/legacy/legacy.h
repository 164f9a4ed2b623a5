/* Extensions that programs call as ordinary external procedures. Each has a file to itself, so that
   a program with its own procedure of the same name never links this one. */
#ifndef ABIES_LEGACY_LEGACY_H
#define ABIES_LEGACY_LEGACY_H

#include "include/abies_platform.h"

int32_t access_(const char *path, const char *modes, size_t path_length, size_t modes_length);
void backtrace_(void);
double dsecnds_(const double *reference);
void fdate_(char *date, size_t length);
void getarg_(const int32_t *number, char *value, size_t length);
void getlog_(char *name, size_t length);
int32_t hostnm_(char *name, size_t length);
int32_t iargc_(void);
int32_t ierrno_(void);
int32_t mclock_(void);
void qsort_(void *array, const int32_t *count, const int32_t *element_bytes,
            int (*compare)(const void *, const void *));
float secnds_(const float *reference);
void srand_(const int32_t *seed);

/* What they rest on. */
int32_t _FortranAArgumentCount(void);
double _FortranADsecnds(const double *reference, const char *file, int32_t line);
float _FortranASecnds(const float *reference, const char *file, int32_t line);
void abies_seed_rand(int32_t seed);

#endif
