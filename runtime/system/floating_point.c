/* The floating-point environment: exception flags, halting, rounding and underflow. Compiled code
   turns its flags into this target's with MapException, and hands those to everything else here. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* for feenableexcept */
#endif

#include "system/floating_point.h"

#include "core/unwind.h"
#include "include/abies_math.h"

#include <fenv.h>
#include <string.h>

/* What C does not reach: flush-to-zero, and on x86-64 the flag for denormal operands. */
#if ABIES_GNU_C && defined(__x86_64__)
enum { FLUSH_TO_ZERO = 0x8000, FLAGS_IN_CONTROL = 0x3f, NATIVE_DENORMAL = 2, MASK_SHIFT = 7 };
static uint32_t get_control(void) {
  uint32_t mxcsr;
  __asm__ volatile("stmxcsr %0" : "=m"(mxcsr));
  return mxcsr;
}
static void set_control(uint32_t mxcsr) { __asm__ volatile("ldmxcsr %0" : : "m"(mxcsr)); }
#elif ABIES_GNU_C && defined(__aarch64__)
enum { FLUSH_TO_ZERO = 1 << 24, FLAGS_IN_CONTROL = 0, NATIVE_DENORMAL = 0, MASK_SHIFT = 0 };
static uint32_t get_control(void) {
  uint64_t fpcr;
  __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
  return (uint32_t)fpcr;
}
static void set_control(uint32_t fpcr) { __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)fpcr)); }
#else
enum { FLUSH_TO_ZERO = 0, FLAGS_IN_CONTROL = 0, NATIVE_DENORMAL = 0, MASK_SHIFT = 0 };
static uint32_t get_control(void) { return 0; }
static void set_control(uint32_t control) { (void)control; }
#endif

#ifdef FE_INVALID

/* In the order of Fortran's flags. */
static const int32_t native_flags[] = {FE_INVALID,  NATIVE_DENORMAL, FE_DIVBYZERO,
                                       FE_OVERFLOW, FE_UNDERFLOW,    FE_INEXACT};

int32_t abies_fetestexcept(int32_t flags) {
  return fetestexcept(flags & FE_ALL_EXCEPT) | (flags & (int32_t)get_control() & NATIVE_DENORMAL);
}

int32_t abies_feclearexcept(int32_t flags) {
  if (flags & NATIVE_DENORMAL)
    set_control(get_control() & ~(uint32_t)NATIVE_DENORMAL);
  return feclearexcept(flags & FE_ALL_EXCEPT);
}

int32_t abies_feraiseexcept(int32_t flags) {
  if (flags & NATIVE_DENORMAL)
    set_control(get_control() | NATIVE_DENORMAL);
  return feraiseexcept(flags & FE_ALL_EXCEPT);
}

#else

/* Arithmetic sets no flags here, as on WebAssembly, but a program sees those that it sets itself.
 */
static const int32_t native_flags[] = {ABIES_INVALID,  ABIES_DENORMAL,  ABIES_DIVIDE_BY_ZERO,
                                       ABIES_OVERFLOW, ABIES_UNDERFLOW, ABIES_INEXACT};
static int32_t raised;

int32_t abies_fetestexcept(int32_t flags) { return raised & flags; }

int32_t abies_feclearexcept(int32_t flags) {
  raised &= ~flags;
  return 0;
}

int32_t abies_feraiseexcept(int32_t flags) {
  raised |= flags;
  return 0;
}

#endif

/* Before a mode changes, notes the modes for the guarded calls that may have to restore them. That
   spares every other guarded call the time to read them. */
static void note_modes(void) {
  for (abies_guard_frame *frame = abies_innermost_guard(); frame && !frame->has_modes;
       frame = frame->outer) {
    abies_fegetmode(&frame->modes);
    frame->has_modes = true;
  }
}

#if defined(__GLIBC__) && defined(FE_INVALID)

int32_t abies_fegetexcept(void) {
  return fegetexcept() | ((int32_t)(~get_control() >> MASK_SHIFT) & NATIVE_DENORMAL);
}

int32_t abies_feenableexcept(int32_t flags) {
  note_modes();
  if (flags & NATIVE_DENORMAL)
    set_control(get_control() & ~((uint32_t)NATIVE_DENORMAL << MASK_SHIFT));
  return feenableexcept(flags & FE_ALL_EXCEPT);
}

int32_t abies_fedisableexcept(int32_t flags) {
  note_modes();
  if (flags & NATIVE_DENORMAL)
    set_control(get_control() | (uint32_t)NATIVE_DENORMAL << MASK_SHIFT);
  return fedisableexcept(flags & FE_ALL_EXCEPT);
}

#else

int32_t abies_fegetexcept(void) { return 0; }

int32_t abies_feenableexcept(int32_t flags) { return flags ? -1 : 0; }

int32_t abies_fedisableexcept(int32_t flags) {
  (void)flags;
  return 0;
}

#endif

enum { FLAG_COUNT = sizeof native_flags / sizeof *native_flags };

int32_t _FortranAMapException(int32_t fortran_flags) {
  int32_t flags = 0;
  for (int i = 0; i < FLAG_COUNT; ++i)
    if (fortran_flags >> i & 1)
      flags |= native_flags[i];
  return flags;
}

int32_t abies_raised_exceptions(void) {
  int32_t fortran_flags = 0;
  for (int i = 0; i < FLAG_COUNT; ++i)
    if (abies_fetestexcept(native_flags[i]))
      fortran_flags |= 1 << i;
  return fortran_flags;
}

void _FortranAfeclearexcept(int32_t flags) { abies_feclearexcept(flags); }
void _FortranAferaiseexcept(int32_t flags) { abies_feraiseexcept(flags); }
int32_t _FortranAfetestexcept(int32_t flags) { return abies_fetestexcept(flags); }
void _FortranAfedisableexcept(int32_t flags) { abies_fedisableexcept(flags); }
void _FortranAfeenableexcept(int32_t flags) { abies_feenableexcept(flags); }
int32_t _FortranAfegetexcept(void) { return abies_fegetexcept(); }

/* Many processors accept the request and ignore it, so the only way to know is to try. */
bool _FortranASupportHalting(int32_t fortran_flags) {
  const int32_t flags = _FortranAMapException(fortran_flags), before = abies_fegetexcept();
  abies_feenableexcept(flags);
  const bool supported = flags != 0 && (abies_fegetexcept() & flags) == flags;
  abies_fedisableexcept(flags & ~before);
  return supported;
}

bool _FortranAGetUnderflowMode(void) { return !(get_control() & FLUSH_TO_ZERO); }

void _FortranASetUnderflowMode(bool gradual) {
  note_modes();
  set_control(gradual ? get_control() & ~(uint32_t)FLUSH_TO_ZERO : get_control() | FLUSH_TO_ZERO);
}

#ifdef FE_UPWARD
static const int native_roundings[] = {FE_TOWARDZERO, FE_TONEAREST, FE_UPWARD, FE_DOWNWARD};

int32_t abies_get_rounding(void) {
  const int native = fegetround();
  for (int32_t mode = 0; mode < 4; ++mode)
    if (native_roundings[mode] == native)
      return mode;
  return -1;
}

void abies_set_rounding(int32_t mode) {
  note_modes();
  if (mode >= 0 && mode < 4)
    fesetround(native_roundings[mode]);
}
#else
int32_t abies_get_rounding(void) { return 1; }

void abies_set_rounding(int32_t mode) { (void)mode; }
#endif

/* The contents of IEEE_MODES_TYPE and IEEE_STATUS_TYPE. The C library's may be too large for them.
 */
typedef struct modes {
  int32_t halting;
  int8_t rounding;
  bool gradual_underflow;
} modes;

typedef struct status {
  modes modes;
  int32_t flags;
} status;

ABIES_STATIC_ASSERT(sizeof(modes) <= 8 && sizeof(status) <= 32, "they must fit the Fortran types");

int64_t _FortranAGetModesTypeSize(void) { return sizeof(modes); }
int64_t _FortranAGetStatusTypeSize(void) { return sizeof(status); }

int32_t abies_fegetmode(void *buffer) {
  const modes now = {abies_fegetexcept(), (int8_t)abies_get_rounding(),
                     _FortranAGetUnderflowMode()};
  memcpy(buffer, &now, sizeof now);
  return 0;
}

int32_t abies_fesetmode(void *buffer) {
  modes saved;
  memcpy(&saved, buffer, sizeof saved);
  abies_fedisableexcept(~saved.halting);
  abies_feenableexcept(saved.halting);
  abies_set_rounding(saved.rounding);
  _FortranASetUnderflowMode(saved.gradual_underflow);
  return 0;
}

int32_t abies_fegetenv(void *buffer) {
  status now = {.flags = abies_fetestexcept(-1)};
  abies_fegetmode(&now.modes);
  memcpy(buffer, &now, sizeof now);
  return 0;
}

/* Restoring a flag must not halt the program. */
int32_t abies_fesetenv(void *buffer) {
  status saved;
  memcpy(&saved, buffer, sizeof saved);
  abies_fedisableexcept(-1);
  abies_feclearexcept(-1);
#if ABIES_GNU_C && defined(__x86_64__)
  set_control(get_control() | (uint32_t)(saved.flags & FLAGS_IN_CONTROL));
#else
  abies_feraiseexcept(saved.flags);
  abies_feclearexcept(~saved.flags);
#endif
  return abies_fesetmode(&saved.modes);
}
