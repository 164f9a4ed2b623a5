/* DTIME: the user and system seconds since the last call, and their sum. */
#include "legacy/legacy.h"

#include "core/thread.h"
#include "system/os.h"

float dtime_(float *values) {
  static abies_mutex lock = ABIES_MUTEX_INIT;
  static double last_user, last_system;
  double user, system;
  abies_lock(&lock);
  abies_os_user_and_system_seconds(&user, &system);
  values[0] = (float)(user - last_user);
  values[1] = (float)(system - last_system);
  last_user = user;
  last_system = system;
  abies_unlock(&lock);
  return values[0] + values[1];
}
