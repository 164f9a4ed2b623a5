// FIR, flang's representation of Fortran: all of its types, attributes and operations.
#pragma once

#include "abies/dialects/FIRArrayOps.h"
#include "abies/dialects/FIRBoxOps.h"
#include "abies/dialects/FIRControlOps.h"
#include "abies/dialects/FIRMemoryOps.h"
#include "abies/dialects/FIRSymbolOps.h"
#include "abies/dialects/FIRValueOps.h"
