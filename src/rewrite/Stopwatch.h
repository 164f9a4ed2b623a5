// Wall-clock time, for --mlir-timing.
#pragma once

#include <ctime>

namespace abies {

class Stopwatch {
public:
  /// The time since construction.
  double getSeconds() const { return now() - start; }

private:
  static double now() {
    timespec time = {};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
  }

  double start = now();
};

} // namespace abies
