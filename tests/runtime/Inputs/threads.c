/* The runtime's shared state, from several threads at once. */
#include "abies_types.h"

#include <assert.h>
#include <pthread.h>

void _FortranARandomNumber(const abies_descriptor *harvest, const char *file, int32_t line);
void _FortranARandomSeedDefaultPut(void);

enum { THREADS = 4, DRAWS = 5000 };

static float draw(void) {
  float x;
  const abies_descriptor scalar = {.base = &x, .elem_len = sizeof x, .type = ABIES_REAL4};
  _FortranARandomNumber(&scalar, __FILE__, __LINE__);
  return x;
}

static void *draw_many(void *unused) {
  for (int i = 0; i < DRAWS; ++i)
    draw();
  return unused;
}

int main(void) {
  for (int i = 0; i < THREADS; ++i)
    draw_many(NULL);
  const float next_in_sequence = draw();

  _FortranARandomSeedDefaultPut();
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; ++i)
    assert(pthread_create(&threads[i], NULL, draw_many, NULL) == 0);
  for (int i = 0; i < THREADS; ++i)
    pthread_join(threads[i], NULL);
  assert(draw() == next_in_sequence);
  return 0;
}
