/* The procedures of omp_lib, over the C functions of whichever OpenMP runtime the program has. With
   none, they answer for one thread. The only device is the host, and it runs one team. */
#include "system/os.h"

#include "core/error.h"

#include <stdlib.h>

/* This file may be compiled without OpenMP and still end up in a program that has it. Where a
   linker can tell, the answers are then the runtime's. */
#if defined(_OPENMP)
#define OPTIONAL
#define HAS(function) 1
#elif ABIES_GNU_C && defined(__ELF__)
#define OPTIONAL __attribute__((__weak__))
#define HAS(function) (function != NULL)
#endif

#ifdef HAS
#define ASK(function, arguments, otherwise) (HAS(function) ? function arguments : (otherwise))
OPTIONAL int omp_get_active_level(void), omp_get_ancestor_thread_num(int),
    omp_get_cancellation(void), omp_get_default_device(void), omp_get_dynamic(void),
    omp_get_level(void), omp_get_max_active_levels(void), omp_get_max_task_priority(void),
    omp_get_max_threads(void), omp_get_num_places(void), omp_get_num_procs(void),
    omp_get_num_threads(void), omp_get_place_num(void), omp_get_proc_bind(void),
    omp_get_supported_active_levels(void), omp_get_team_size(int), omp_get_thread_limit(void),
    omp_get_thread_num(void), omp_in_final(void), omp_in_parallel(void), omp_test_lock(void *),
    omp_test_nest_lock(void *);
OPTIONAL void omp_destroy_lock(void *), omp_destroy_nest_lock(void *),
    omp_get_schedule(int *, int *), omp_init_lock(void *), omp_init_nest_lock(void *),
    omp_set_default_device(int), omp_set_dynamic(int), omp_set_lock(void *),
    omp_set_max_active_levels(int), omp_set_nest_lock(void *), omp_set_num_threads(int),
    omp_set_schedule(int, int), omp_unset_lock(void *), omp_unset_nest_lock(void *);
#else
#define ASK(function, arguments, otherwise) (otherwise)
#endif

/* What a program on one thread has set. */
static struct {
  int schedule, chunk, device;
} serial = {.schedule = 1};

/* Threads */

void omp_set_num_threads_(const int32_t *count) { ASK(omp_set_num_threads, (*count), (void)count); }

void omp_set_num_threads_8_(const int64_t *count) {
  const int32_t narrow = *count > INT32_MAX ? INT32_MAX : (int32_t)*count;
  omp_set_num_threads_(&narrow);
}

void omp_set_dynamic_(const int32_t *allowed) { ASK(omp_set_dynamic, (*allowed), (void)allowed); }
void omp_set_dynamic_8_(const int64_t *allowed) { omp_set_dynamic_(&(int32_t){*allowed != 0}); }

int32_t omp_get_dynamic_(void) { return ASK(omp_get_dynamic, (), 0) != 0; }
int32_t omp_get_num_threads_(void) { return ASK(omp_get_num_threads, (), 1); }
int32_t omp_get_max_threads_(void) { return ASK(omp_get_max_threads, (), 1); }
int32_t omp_get_thread_num_(void) { return ASK(omp_get_thread_num, (), 0); }
int32_t omp_get_thread_limit_(void) { return ASK(omp_get_thread_limit, (), 1); }
int32_t omp_get_num_procs_(void) { return ASK(omp_get_num_procs, (), 1); }
int32_t omp_in_parallel_(void) { return ASK(omp_in_parallel, (), 0) != 0; }
int32_t omp_in_final_(void) { return ASK(omp_in_final, (), 0) != 0; }
int32_t omp_get_cancellation_(void) { return ASK(omp_get_cancellation, (), 0) != 0; }
int32_t omp_get_max_task_priority_(void) { return ASK(omp_get_max_task_priority, (), 0); }
int32_t omp_get_proc_bind_(void) { return ASK(omp_get_proc_bind, (), 0); }
int32_t omp_get_num_places_(void) { return ASK(omp_get_num_places, (), 0); }
int32_t omp_get_place_num_(void) { return ASK(omp_get_place_num, (), -1); }

void omp_set_schedule_(const int32_t *kind, const int32_t *chunk) {
  ASK(omp_set_schedule, (*kind, *chunk), (void)(serial.schedule = *kind, serial.chunk = *chunk));
}

void omp_get_schedule_(int32_t *kind, int32_t *chunk) {
  int own_kind = 0, own_chunk = 0;
  ASK(omp_get_schedule, (&own_kind, &own_chunk),
      (void)(own_kind = serial.schedule, own_chunk = serial.chunk));
  *kind = own_kind;
  *chunk = own_chunk;
}

/* Nesting */

void omp_set_max_active_levels_(const int32_t *levels) {
  ASK(omp_set_max_active_levels, (*levels), (void)levels);
}

int32_t omp_get_max_active_levels_(void) { return ASK(omp_get_max_active_levels, (), 0); }
int32_t omp_get_level_(void) { return ASK(omp_get_level, (), 0); }
int32_t omp_get_active_level_(void) { return ASK(omp_get_active_level, (), 0); }

int32_t omp_get_supported_active_levels_(void) {
  return ASK(omp_get_supported_active_levels, (), 0);
}

int32_t omp_get_ancestor_thread_num_(const int32_t *level) {
  return ASK(omp_get_ancestor_thread_num, (*level), *level == 0 ? 0 : -1);
}

int32_t omp_get_team_size_(const int32_t *level) {
  return ASK(omp_get_team_size, (*level), *level == 0 ? 1 : -1);
}

/* The standard defines these two by the number of levels, and runtimes warn of their own. */
void omp_set_nested_(const int32_t *allowed) {
  omp_set_max_active_levels_(&(int32_t){*allowed ? omp_get_supported_active_levels_() : 1});
}

int32_t omp_get_nested_(void) {
  const int32_t levels = omp_get_max_active_levels_();
  return levels > 1 && levels > omp_get_active_level_();
}

/* Devices and teams */

void omp_set_default_device_(const int32_t *device) {
  ASK(omp_set_default_device, (*device), (void)(serial.device = *device));
}

int32_t omp_get_default_device_(void) { return ASK(omp_get_default_device, (), serial.device); }
int32_t omp_get_num_devices_(void) { return 0; }
int32_t omp_get_device_num_(void) { return 0; }
int32_t omp_get_initial_device_(void) { return 0; }
int32_t omp_is_initial_device_(void) { return 1; }
int32_t omp_get_num_teams_(void) { return 1; }
int32_t omp_get_team_num_(void) { return 0; }

/* Locks. A simple lock of either runtime fits the variable's eight bytes. */

static int take_if_free(int64_t *lock) { return *lock ? 0 : (int)(*lock = 1); }

void omp_init_lock_(int64_t *lock) { ASK(omp_init_lock, (lock), (void)(*lock = 0)); }
void omp_destroy_lock_(int64_t *lock) { ASK(omp_destroy_lock, (lock), (void)lock); }
void omp_set_lock_(int64_t *lock) { ASK(omp_set_lock, (lock), (void)(*lock = 1)); }
void omp_unset_lock_(int64_t *lock) { ASK(omp_unset_lock, (lock), (void)(*lock = 0)); }
int32_t omp_test_lock_(int64_t *lock) {
  return ASK(omp_test_lock, (lock), take_if_free(lock)) != 0;
}

void omp_init_lock_with_hint_(int64_t *lock, const int32_t *hint) {
  (void)hint;
  omp_init_lock_(lock);
}

/* libgomp's nestable lock does not fit, so the variable holds an address. */
enum { NEST_LOCK_WORDS = 8 };

static int64_t *find_nest_lock(const int64_t *lock) { return (int64_t *)(intptr_t)*lock; }

void omp_init_nest_lock_(int64_t *lock) {
  int64_t *storage = abies_malloc(NEST_LOCK_WORDS * sizeof(int64_t), NULL, 0);
  storage[0] = 0;
  *lock = (intptr_t)storage;
  ASK(omp_init_nest_lock, (storage), (void)0);
}

void omp_init_nest_lock_with_hint_(int64_t *lock, const int32_t *hint) {
  (void)hint;
  omp_init_nest_lock_(lock);
}

void omp_destroy_nest_lock_(int64_t *lock) {
  ASK(omp_destroy_nest_lock, (find_nest_lock(lock)), (void)0);
  free(find_nest_lock(lock));
  *lock = 0;
}

void omp_set_nest_lock_(const int64_t *lock) {
  ASK(omp_set_nest_lock, (find_nest_lock(lock)), (void)++*find_nest_lock(lock));
}

void omp_unset_nest_lock_(const int64_t *lock) {
  ASK(omp_unset_nest_lock, (find_nest_lock(lock)), (void)--*find_nest_lock(lock));
}

int32_t omp_test_nest_lock_(const int64_t *lock) {
  return ASK(omp_test_nest_lock, (find_nest_lock(lock)), (int)++*find_nest_lock(lock));
}

/* Time */

double omp_get_wtime_(void) {
  const abies_instant now = abies_os_steady_time();
  return (double)now.seconds + 1e-9 * now.nanoseconds;
}

/* The clocks of all targets are at least this fine. */
double omp_get_wtick_(void) { return 1e-6; }
