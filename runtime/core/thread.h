/* Locks, one-time initialization and per-thread pointers. They do nothing where the platform has no
   threads. All have static initializers, and none needs to be destroyed. */
#ifndef ABIES_CORE_THREAD_H
#define ABIES_CORE_THREAD_H

#include "include/abies_platform.h"

#if defined(_WIN32)
#define ABIES_WINDOWS_THREADS 1
#elif !defined(__wasm__) || defined(_REENTRANT)
#define ABIES_POSIX_THREADS 1
#include <pthread.h>
#endif

/* A mutex is not recursive. */
#ifdef ABIES_POSIX_THREADS
typedef pthread_mutex_t abies_mutex;
typedef pthread_once_t abies_once_flag;
#define ABIES_MUTEX_INIT PTHREAD_MUTEX_INITIALIZER
#define ABIES_ONCE_INIT PTHREAD_ONCE_INIT
#else
typedef void *abies_mutex; /* on Windows, an SRWLOCK */
typedef void *abies_once_flag;
#define ABIES_MUTEX_INIT NULL
#define ABIES_ONCE_INIT NULL
#endif

void abies_mutex_init(abies_mutex *mutex);
void abies_lock(abies_mutex *mutex);
bool abies_try_lock(abies_mutex *mutex);
void abies_unlock(abies_mutex *mutex);
void abies_once(abies_once_flag *flag, void (*initialize)(void));

/* A number that tells this thread from every other live one, and is never zero. */
uintptr_t abies_thread_id(void);

/* `static ABIES_THREAD_LOCAL abies_thread_pointer p;` is a pointer that starts null in each thread.
 */
#if defined(__TINYC__) && defined(ABIES_POSIX_THREADS)
#define ABIES_THREAD_LOCAL
typedef struct abies_thread_pointer {
  pthread_key_t key;
  bool has_key;
} abies_thread_pointer;
void *abies_thread_get(abies_thread_pointer *pointer);
void abies_thread_set(abies_thread_pointer *pointer, void *value);
#else
#if defined(_MSC_VER)
#define ABIES_THREAD_LOCAL __declspec(thread)
#elif defined(__TINYC__)
#define ABIES_THREAD_LOCAL
#else
#define ABIES_THREAD_LOCAL _Thread_local
#endif
typedef void *abies_thread_pointer;
static inline void *abies_thread_get(abies_thread_pointer *pointer) { return *pointer; }
static inline void abies_thread_set(abies_thread_pointer *pointer, void *value) {
  *pointer = value;
}
#endif

#endif
