// The vector dialect: operations on whole vectors of any rank. It is read after bufferization, so
// what they read and write is in memrefs.
#pragma once

#include "abies/dialects/VectorMemoryOps.h"
#include "abies/dialects/VectorValueOps.h"
