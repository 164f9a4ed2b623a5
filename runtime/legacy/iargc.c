/* IARGC: the number of command arguments. */
#include "legacy/legacy.h"

int32_t iargc_(void) { return _FortranAArgumentCount(); }
