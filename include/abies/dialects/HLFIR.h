// HLFIR, in which flang keeps Fortran's variables, expressions and assignments whole.
#pragma once

#include "abies/dialects/FIR.h"
#include "abies/dialects/HLFIRAssignmentOps.h"
#include "abies/dialects/HLFIRIntrinsicOps.h"
#include "abies/dialects/HLFIRValueOps.h"
#include "abies/dialects/HLFIRVariableOps.h"
