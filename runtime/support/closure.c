/* Lends out the functions by which internal procedures are passed as arguments. */
#include "core/error.h"
#include "core/thread.h"
#include "core/unwind.h"
#include "include/abies.h"

static abies_mutex pools_lock = ABIES_MUTEX_INIT;

/* The slot that holds `host`, or the number of slots that have ever been used. */
static int find_slot(const abies_closure_pool *pool, const void *host) {
  int index = 0;
  while (index < *pool->used && pool->hosts[index] != host)
    ++index;
  return index;
}

static bool free_slot(const abies_closure_pool *pool, const void *host) {
  abies_lock(&pools_lock);
  const int index = find_slot(pool, host);
  const bool was_bound = index < *pool->used;
  if (was_bound)
    pool->hosts[index] = NULL;
  abies_unlock(&pools_lock);
  return was_bound;
}

static void release_slot(const abies_held *held) { free_slot(held->detail, held->object); }

abies_procedure abies_closure_bind(const abies_closure_pool *pool, void *host) {
  abies_lock(&pools_lock);
  int index = find_slot(pool, host);
  const bool is_new = index == *pool->used;
  if (is_new) {
    index = find_slot(pool, NULL);
    if (index < pool->size)
      pool->hosts[index] = host;
    if (index < pool->size && index == *pool->used)
      ++*pool->used;
  }
  abies_unlock(&pools_lock);
  if (index == pool->size)
    abies_crash(NULL, 0,
                "an internal procedure was passed as an argument by more than %d live calls of its "
                "host (%s)",
                pool->size, pool->name);
  if (is_new)
    abies_hold((abies_held){.release = release_slot, .object = host, .detail = pool});
  return pool->functions[index];
}

void abies_closure_release(const abies_closure_pool *pool, const void *host) {
  if (free_slot(pool, host))
    abies_let_go(host);
}
