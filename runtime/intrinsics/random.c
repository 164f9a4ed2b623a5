/* RANDOM_NUMBER, RANDOM_SEED and RANDOM_INIT. The generator is Park and Miller's with multiplier
   48271, and its words become fractions in the way that gives flang's sequences. */
#include "core/status.h"
#include "core/thread.h"
#include "include/abies_math.h"
#include "intrinsics/arguments.h"
#include "system/os.h"

enum { MODULUS = 0x7fffffff, MULTIPLIER = 48271, WORD_BITS = 30 };

typedef struct generator {
  uint32_t state;
  /* The seed that GET returned or PUT gave. It is also the next word, so that they resume alike. */
  uint64_t seed;
  bool has_seed;
} generator;

static abies_mutex lock = ABIES_MUTEX_INIT;
static generator shared = {.state = 1};

static inline uint32_t next_word(generator *g) {
  const uint64_t product = (uint64_t)g->state * MULTIPLIER;
  const uint32_t folded = (uint32_t)(product & MODULUS) + (uint32_t)(product >> 31);
  return g->state = folded >= MODULUS ? folded - MODULUS : folded;
}

static inline uint64_t first_word(generator *g) {
  if (!g->has_seed)
    return next_word(g);
  g->has_seed = false;
  return g->seed;
}

static inline uint64_t later_word(generator *g) {
  return (next_word(g) - 1) & ((UINT32_C(1) << WORD_BITS) - 1);
}

/* Each of these draws again if rounding, or a large seed, has given one or more. */

static inline float next_real4(generator *g) {
  float x;
  do
    x = (float)(int64_t)(first_word(g) >> 6) * 0x1p-25F;
  while (x >= 1);
  return x;
}

static inline double next_real8(generator *g) {
  double x;
  do {
    const uint64_t high = first_word(g) << WORD_BITS;
    x = (double)(int64_t)((high | later_word(g)) >> 7) * 0x1p-54;
  } while (x >= 1);
  return x;
}

#if ABIES_HAS_REAL10
static long double next_real10(generator *g) {
  long double x;
  do {
    const uint64_t high = first_word(g) << WORD_BITS;
    const uint64_t middle = later_word(g);
    x = ((long double)(high | middle) + (long double)(later_word(g) >> 26) / 16) * 0x1p-61L;
  } while (x >= 1);
  return x;
}
#endif

static bool fill(generator *g, const abies_descriptor *harvest) {
  const int kind = abies_kind_of(harvest->type);
  abies_cursor c;
  abies_cursor_start(&c, harvest);
  for (int64_t n = abies_element_count(harvest); n > 0; --n, abies_cursor_next(&c)) {
    void *element = c.at;
    if (kind == 8)
      *(double *)element = next_real8(g);
    else if (kind == 4)
      *(float *)element = next_real4(g);
    else if (kind == 2)
      *(uint16_t *)element = abies_real2_from_double((int)(next_real4(g) * 0x1p11F) * 0x1p-11);
    else if (kind == 3)
      *(uint16_t *)element = abies_real3_from_double((int)(next_real4(g) * 0x1p8F) * 0x1p-8);
#if ABIES_HAS_REAL10
    else if (kind == 10)
      *(long double *)element = next_real10(g);
#endif
    else
      return false;
  }
  return true;
}

void _FortranARandomNumber(const abies_descriptor *harvest, const char *file, int32_t line) {
  abies_lock(&lock);
  generator local = shared;
  const bool filled = fill(&local, harvest);
  shared = local;
  abies_unlock(&lock);
  if (!filled)
    abies_unsupported_type("RANDOM_NUMBER", harvest, file, line);
}

static void restart(uint64_t seed, bool is_next_word) {
  const uint32_t state = (uint32_t)(seed % MODULUS);
  abies_lock(&lock);
  shared = (generator){state ? state : 1, seed, is_next_word};
  abies_unlock(&lock);
}

void _FortranARandomInit(bool repeatable, bool image_distinct) {
  (void)image_distinct;
  const abies_instant now = abies_os_calendar_time();
  restart(repeatable ? 0 : (uint64_t)now.seconds * 1000000000 + (uint64_t)now.nanoseconds, false);
}

void _FortranARandomSeedDefaultPut(void) { restart(0, false); }

static void check_seed_array(const abies_descriptor *seed, const char *file, int line) {
  if (abies_element_count(seed) < 1)
    abies_crash(file, line, "RANDOM_SEED: the array for the seed is empty");
}

void _FortranARandomSeedSize(const abies_descriptor *size, const char *file, int32_t line) {
  (void)file, (void)line;
  if (abies_is_present(size))
    abies_store_integer(size->base, size->elem_len, 1);
  else
    _FortranARandomSeedDefaultPut();
}

void _FortranARandomSeedPut(const abies_descriptor *put, const char *file, int32_t line) {
  if (!abies_is_present(put)) {
    _FortranARandomSeedDefaultPut();
    return;
  }
  check_seed_array(put, file, line);
  restart((uint64_t)abies_load_integer(put->base, put->elem_len), true);
}

void _FortranARandomSeedGet(const abies_descriptor *get, const char *file, int32_t line) {
  if (!abies_is_present(get)) {
    _FortranARandomSeedDefaultPut();
    return;
  }
  check_seed_array(get, file, line);
  abies_lock(&lock);
  const uint64_t seed = first_word(&shared);
  shared.seed = seed;
  shared.has_seed = true;
  abies_unlock(&lock);
  abies_store_integer(get->base, get->elem_len, (int64_t)seed);
}

/* For when the arguments are optional dummies. */
void _FortranARandomSeed(const abies_descriptor *size, const abies_descriptor *put,
                         const abies_descriptor *get, const char *file, int32_t line) {
  if (abies_is_present(size) + abies_is_present(put) + abies_is_present(get) > 1)
    abies_crash(file, line, "RANDOM_SEED takes at most one argument");
  if (abies_is_present(size))
    _FortranARandomSeedSize(size, file, line);
  else if (abies_is_present(put))
    _FortranARandomSeedPut(put, file, line);
  else
    _FortranARandomSeedGet(get, file, line);
}
