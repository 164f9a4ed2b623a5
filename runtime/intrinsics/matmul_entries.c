/* MATMUL has an entry point for each pair of operand types. The descriptors say the same. */
#include "intrinsics/matmul_entries.h"

#define MULTIPLY abies_matmul

/* clang-format off */
WITH_SMALL_KINDS(Integer1, Integer) WITH_FLOATS(Integer1) WITH_FLOATS(Unsigned1)
WITH_SMALL_KINDS(Integer2, Integer) WITH_FLOATS(Integer2) WITH_FLOATS(Unsigned2)
WITH_SMALL_KINDS(Integer4, Integer) WITH_FLOATS(Integer4) WITH_FLOATS(Unsigned4)
WITH_SMALL_KINDS(Integer8, Integer) WITH_FLOATS(Integer8) WITH_FLOATS(Unsigned8)
WITH_INTEGERS(Integer16) WITH_FLOATS(Integer16) WITH_FLOATS(Unsigned16)
WITH_INTEGERS(Real4) WITH_UNSIGNEDS(Real4) WITH_FLOATS(Real4)
WITH_INTEGERS(Real8) WITH_UNSIGNEDS(Real8) WITH_FLOATS(Real8)
WITH_INTEGERS(Real10) WITH_UNSIGNEDS(Real10) WITH_FLOATS(Real10)
WITH_INTEGERS(Complex4) WITH_UNSIGNEDS(Complex4) WITH_FLOATS(Complex4)
WITH_INTEGERS(Complex8) WITH_UNSIGNEDS(Complex8) WITH_FLOATS(Complex8)
WITH_INTEGERS(Complex10) WITH_UNSIGNEDS(Complex10) WITH_FLOATS(Complex10)
WITH_SMALL_KINDS(Logical1, Logical)
WITH_SMALL_KINDS(Logical2, Logical)
WITH_SMALL_KINDS(Logical4, Logical)
WITH_SMALL_KINDS(Logical8, Logical)
    /* clang-format on */
