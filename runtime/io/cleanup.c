/* The ends of threads and of libraries. Once a library is unloaded, the system must have nothing
   left to call in it. */
#include "io/cleanup.h"

#include "core/thread.h"

#include <stdlib.h>

static bool has_run_destructors;

/* exit() runs atexit handlers and then destructors. dlclose() does it the other way round. */
#if ABIES_GNU_C && defined(__ELF__)
__attribute__((__destructor__)) static void note_destructors(void) { has_run_destructors = true; }
#endif

bool abies_is_unloading(void) { return has_run_destructors; }

#if defined(ABIES_POSIX_THREADS)

static abies_mutex lock = ABIES_MUTEX_INIT;
static abies_thread_cleanup *cleanups;
static pthread_key_t key;
static bool has_key;

static void run_cleanup(void *value) {
  abies_thread_cleanup *cleanup = value;
  abies_lock(&lock);
  *cleanup->link = cleanup->next;
  if (cleanup->next)
    cleanup->next->link = cleanup->link;
  abies_unlock(&lock);
  cleanup->run(cleanup);
}

static void delete_key(void) {
  abies_lock(&lock);
  has_key = false;
  pthread_key_delete(key);
  abies_unlock(&lock);
  while (abies_is_unloading() && cleanups)
    run_cleanup(cleanups);
}

static void create_key(void) {
  has_key = pthread_key_create(&key, run_cleanup) == 0;
  if (has_key)
    atexit(delete_key);
}

void abies_at_thread_exit(abies_thread_cleanup *cleanup) {
  static abies_once_flag once = ABIES_ONCE_INIT;
  abies_once(&once, create_key);
  abies_lock(&lock);
  cleanup->next = cleanups;
  cleanup->link = &cleanups;
  if (cleanups)
    cleanups->link = &cleanup->next;
  cleanups = cleanup;
  if (has_key)
    pthread_setspecific(key, cleanup);
  abies_unlock(&lock);
}

#elif defined(ABIES_WINDOWS_THREADS)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static DWORD key;

static void WINAPI run_cleanup(void *cleanup) { ((abies_thread_cleanup *)cleanup)->run(cleanup); }

/* Freeing the key would run the cleanups of threads that are still at work, so a DLL stays loaded.
 */
static void create_key(void) {
  HMODULE module;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                     (const WCHAR *)(void *)&key, &module);
  key = FlsAlloc(run_cleanup);
}

void abies_at_thread_exit(abies_thread_cleanup *cleanup) {
  static abies_once_flag once = ABIES_ONCE_INIT;
  abies_once(&once, create_key);
  if (key != FLS_OUT_OF_INDEXES)
    FlsSetValue(key, cleanup);
}

#else

void abies_at_thread_exit(abies_thread_cleanup *cleanup) { (void)cleanup; }

#endif
