/* Starts the threads of threads.f90. */
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

void work(int id);

static void *start(void *id) {
  work((int)(intptr_t)id);
  return NULL;
}

void run_threads(int count) {
  pthread_t threads[16];
  for (intptr_t i = 0; i < count; ++i)
    if (pthread_create(&threads[i], NULL, start, (void *)(i + 1)) != 0)
      abort();
  for (int i = 0; i < count; ++i)
    pthread_join(threads[i], NULL);
}
