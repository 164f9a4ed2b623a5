/* The command line, and settings such as FORT_CONVERT that the environment or the compiler gives.
 */
#ifndef ABIES_CORE_ENVIRONMENT_H
#define ABIES_CORE_ENVIRONMENT_H

#include "include/abies_platform.h"

/* The environment variable, else the default compiled into the main program (-fconvert=swap gives
   FORT_CONVERT=SWAP), else null. */
const char *abies_setting(const char *name);
/* The same as a decimal integer, or `otherwise` if it is absent or is not one. */
long abies_integer_setting(const char *name, long otherwise);

bool abies_main_is_fortran(void);

/* These count the program's name. There are none if the main program is not Fortran. */
int abies_argument_count(void);
const char *abies_argument(int index);

#endif
