/* Lends out the functions by which internal procedures are passed as arguments. */
#include "core/error.h"
#include "core/thread.h"
#include "include/abies.h"

static abies_mutex pools_lock = ABIES_MUTEX_INIT;

abies_procedure abies_closure_bind(abies_closure *closure, const abies_closure_pool *pool,
                                   void *host) {
  if (!closure->slot) {
    abies_lock(&pools_lock);
    int index = 0;
    while (index < pool->size && pool->hosts[index])
      ++index;
    if (index < pool->size) {
      closure->slot = &pool->hosts[index];
      *closure->slot = host;
    }
    abies_unlock(&pools_lock);
  }
  if (!closure->slot)
    abies_crash(NULL, 0,
                "an internal procedure was passed as an argument by more than %d live calls of its "
                "host (%s)",
                pool->size, pool->name);
  return pool->functions[closure->slot - pool->hosts];
}

void abies_closure_release(const abies_closure *closure) {
  if (!closure->slot)
    return;
  abies_lock(&pools_lock);
  *closure->slot = NULL;
  abies_unlock(&pools_lock);
}
