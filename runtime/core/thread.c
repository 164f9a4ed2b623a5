/* Locks and one-time initialization, for POSIX, for Windows, and for targets without threads. */
#include "core/thread.h"

#if defined(ABIES_POSIX_THREADS)

void abies_mutex_init(abies_mutex *mutex) { pthread_mutex_init(mutex, NULL); }
void abies_lock(abies_mutex *mutex) { pthread_mutex_lock(mutex); }
bool abies_try_lock(abies_mutex *mutex) { return pthread_mutex_trylock(mutex) == 0; }
void abies_unlock(abies_mutex *mutex) { pthread_mutex_unlock(mutex); }
void abies_once(abies_once_flag *flag, void (*initialize)(void)) { pthread_once(flag, initialize); }
uintptr_t abies_thread_id(void) { return (uintptr_t)pthread_self(); }

#ifdef __TINYC__
static pthread_key_t key_of(abies_thread_pointer *pointer) {
  static abies_mutex keys_lock = ABIES_MUTEX_INIT;
  abies_lock(&keys_lock);
  if (!pointer->has_key)
    pointer->has_key = pthread_key_create(&pointer->key, NULL) == 0;
  abies_unlock(&keys_lock);
  return pointer->key;
}

void *abies_thread_get(abies_thread_pointer *pointer) {
  return pthread_getspecific(key_of(pointer));
}

void abies_thread_set(abies_thread_pointer *pointer, void *value) {
  pthread_setspecific(key_of(pointer), value);
}
#endif

#elif defined(ABIES_WINDOWS_THREADS)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

void abies_mutex_init(abies_mutex *mutex) { InitializeSRWLock((SRWLOCK *)mutex); }
void abies_lock(abies_mutex *mutex) { AcquireSRWLockExclusive((SRWLOCK *)mutex); }
bool abies_try_lock(abies_mutex *mutex) { return TryAcquireSRWLockExclusive((SRWLOCK *)mutex); }
void abies_unlock(abies_mutex *mutex) { ReleaseSRWLockExclusive((SRWLOCK *)mutex); }
uintptr_t abies_thread_id(void) { return GetCurrentThreadId(); }

void abies_once(abies_once_flag *flag, void (*initialize)(void)) {
  BOOL pending;
  if (InitOnceBeginInitialize((INIT_ONCE *)flag, 0, &pending, NULL) && pending) {
    initialize();
    InitOnceComplete((INIT_ONCE *)flag, 0, NULL);
  }
}

#else

/* The state is still kept, so that abies_try_lock can tell a caller that it holds the lock. */
void abies_mutex_init(abies_mutex *mutex) { *mutex = NULL; }
void abies_lock(abies_mutex *mutex) { *mutex = mutex; }
void abies_unlock(abies_mutex *mutex) { *mutex = NULL; }
uintptr_t abies_thread_id(void) { return 1; }

bool abies_try_lock(abies_mutex *mutex) {
  const bool was_free = !*mutex;
  abies_lock(mutex);
  return was_free;
}

void abies_once(abies_once_flag *flag, void (*initialize)(void)) {
  if (!*flag) {
    *flag = flag;
    initialize();
  }
}

#endif
