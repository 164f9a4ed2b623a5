// The attributes of FIR that only its text and its verifiers know.
#pragma once

#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

extern const TermDef locationKindDef, locationKindArrayDef, useRenameDef, realDef;
extern const TermDef openACCSafeCopyDef, openMPSafeCopyDef;

} // namespace abies::fir
