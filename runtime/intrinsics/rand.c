/* The GNU extensions IRAND and RAND, with flang's sequence. */
#include "core/thread.h"

enum { DEFAULT_SEED = 123459876 };

static abies_mutex lock = ABIES_MUTEX_INIT;
static uint32_t state = 1;

/* A `request` of zero continues the sequence, one restarts it, and any other is a new seed. */
int32_t _FortranAIrand(const int32_t *request) {
  abies_lock(&lock);
  if (request && *request != 0)
    state = *request == 1 ? DEFAULT_SEED : (uint32_t)*request;
  const uint32_t value = state = state * 16807 & INT32_MAX;
  abies_unlock(&lock);
  return (int32_t)value;
}

float _FortranARand(const int32_t *request, const char *file, int32_t line) {
  (void)file, (void)line;
  /* With only the leading bits, the result is exact and stays below one. */
  return (float)(((uint32_t)_FortranAIrand(request) - 1) & 0x7ffffe00) / 2147483648.0F;
}

void abies_seed_rand(int32_t seed) {
  abies_lock(&lock);
  state = seed ? (uint32_t)seed : DEFAULT_SEED;
  abies_unlock(&lock);
}
