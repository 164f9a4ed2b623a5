#include "support/Threads.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

namespace abies {
namespace {

// Address space only: pages are committed as they are touched.
constexpr size_t stackSize = size_t{64} << 20;

void *runTask(void *task) {
  (*static_cast<FunctionRef<void()> *>(task))();
  return nullptr;
}

bool start(pthread_t &thread, FunctionRef<void()> &task) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackSize);
  const bool started = pthread_create(&thread, &attributes, runTask, &task) == 0;
  pthread_attr_destroy(&attributes);
  return started;
}

} // namespace

void runOnLargeStack(FunctionRef<void()> task) {
  pthread_t thread;
  if (start(thread, task))
    pthread_join(thread, nullptr);
  else
    task();
}

void runOnThreads(unsigned count, FunctionRef<void()> task) {
  std::vector<pthread_t> threads;
  pthread_t thread;
  while (threads.size() + 1 < count && start(thread, task))
    threads.push_back(thread);
  task();
  for (const pthread_t started : threads)
    pthread_join(started, nullptr);
}

unsigned countProcessors() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
  return static_cast<unsigned>(std::max(1L, sysconf(_SC_NPROCESSORS_ONLN)));
}

} // namespace abies
