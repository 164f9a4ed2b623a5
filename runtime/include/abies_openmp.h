/* What C from OpenMP needs beyond its pragmas. Compiled without OpenMP, it runs on one thread.
   "abies.h" includes this. */
#ifndef ABIES_OPENMP_H
#define ABIES_OPENMP_H

#include "abies_platform.h"

#ifdef _OPENMP
#define ABIES_THREADPRIVATE _Thread_local
#define ABIES_ASK_OPENMP(function, serial_answer)                                                  \
  extern int function(void);                                                                       \
  return function()
#else
#define ABIES_THREADPRIVATE
#define ABIES_ASK_OPENMP(function, serial_answer) return serial_answer
#if ABIES_GNU_C
#pragma GCC diagnostic ignored "-Wunknown-pragmas"
#endif
#endif

/* On a parameter whose object other threads may write. GCC still expects any call to change that
   object, but Clang would keep its value across a barrier. */
#if defined(_OPENMP) && (!ABIES_GNU_C || defined(__clang__))
#define ABIES_RESTRICT_IN_THREAD
#else
#define ABIES_RESTRICT_IN_THREAD restrict
#endif

static inline int32_t abies_thread_number(void) { ABIES_ASK_OPENMP(omp_get_thread_num, 0); }
static inline int32_t abies_team_size(void) { ABIES_ASK_OPENMP(omp_get_num_threads, 1); }
static inline int32_t abies_most_threads(void) { ABIES_ASK_OPENMP(omp_get_max_threads, 1); }

#ifdef _OPENMP
#define ABIES_COMPARE_EXCHANGE(type)                                                               \
  __atomic_compare_exchange((type *)variable, (type *)expected, (type *)desired, false,            \
                            __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)
#endif

/* In one step, gives `variable` the bytes of `desired` if it has those of `expected`. Otherwise
   `expected` gets the variable's, and the result is false. */
static inline bool abies_compare_exchange(void *variable, void *expected, void *desired,
                                          int64_t bytes) {
#ifdef _OPENMP
  typedef uint16_t ABIES_MAY_ALIAS two;
  typedef uint32_t ABIES_MAY_ALIAS four;
  typedef uint64_t ABIES_MAY_ALIAS __attribute__((__aligned__(8))) eight;
  return bytes == 1   ? ABIES_COMPARE_EXCHANGE(unsigned char)
         : bytes == 2 ? ABIES_COMPARE_EXCHANGE(two)
         : bytes == 4 ? ABIES_COMPARE_EXCHANGE(four)
                      : ABIES_COMPARE_EXCHANGE(eight);
#else
  (void)expected;
  for (int64_t index = 0; index < bytes; ++index)
    ((unsigned char *)variable)[index] = ((unsigned char *)desired)[index];
  return true;
#endif
}

#endif
