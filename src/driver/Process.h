// Running other programs, several at a time, and ending cleanly when a signal arrives.
#pragma once

#include "driver/Common.h"

#include <mutex>

namespace abies::driver {

struct Job {
  /// The program and its arguments. No shell reads them.
  Words command;
  /// Earlier jobs that must have succeeded before this one starts.
  std::vector<size_t> prerequisites;
  /// If set, a file that takes the standard output and error.
  std::string log;

  /// The status from waitpid, once the job has ended.
  std::optional<int> status;

  bool failed() const { return status && *status != 0; }
};

struct Schedule {
  /// 0 means one job for each processor.
  unsigned limit = 0;
  /// Whether to print each command.
  bool verbose = false;
  /// If set, the words of a progress line, which is shown when standard error is a terminal.
  std::string_view activity;
};

/// Runs the jobs, starting no more after a failure. Only a program that cannot start is reported.
bool runJobs(std::span<Job> jobs, const Schedule &schedule);

/// Prints the jobs' logs in order, and names a failure that its program could not or did not.
void printOutcomes(std::span<const Job> jobs);

/// Both of the above.
bool runAndReport(std::span<Job> jobs, const Schedule &schedule);

/// The path of a program named by a path or found on PATH, or empty.
std::string findProgram(const std::string &name);

/// The path of this program.
std::string getOwnPath();

/// From here on, SIGINT, SIGTERM, SIGHUP and SIGQUIT stop the running jobs and call `cleanUp`
/// before they end the process. Call it before starting any thread.
void watchSignals(void (*cleanUp)());

/// While this is held, no signal's clean-up begins. Once one has begun, the call never returns.
std::unique_lock<std::mutex> deferSignals();

} // namespace abies::driver
