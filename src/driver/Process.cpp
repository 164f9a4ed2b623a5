#include "driver/Process.h"

#include "support/Threads.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <map>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

extern char **environ;

namespace abies::driver {
namespace {

/// What the thread that waits for signals shares with the rest. It outlives main.
struct Children {
  std::mutex mutex;
  std::map<pid_t, Job *> running;
};

Children &children = *new Children;

void stopChildren(int signal) {
  constexpr int kPatienceInSteps = 200;
  constexpr useconds_t kStep = 10'000;
  for (const auto &[pid, job] : children.running)
    kill(pid, signal);
  int steps = 0;
  for (const auto &[pid, job] : children.running) {
    while (waitpid(pid, nullptr, WNOHANG) == 0) {
      if (++steps > kPatienceInSteps)
        kill(pid, SIGKILL);
      usleep(kStep);
    }
  }
}

void awaitSignal(sigset_t signals, void (*cleanUp)()) {
  int signal = 0;
  if (sigwait(&signals, &signal) != 0)
    return;
  const auto lock = deferSignals();
  stopChildren(signal);
  cleanUp();
  // Dying of the signal itself tells a shell or make that the run was interrupted.
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  raise(signal);
  _exit(128 + signal);
}

bool start(Job &job) {
  std::vector<char *> arguments;
  for (std::string &word : job.command)
    arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!job.log.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, job.log.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  }
  sigset_t none, ignoredHere;
  sigemptyset(&none);
  sigemptyset(&ignoredHere);
  sigaddset(&ignoredHere, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &ignoredHere);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const auto lock = deferSignals();
  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    return fail("cannot run '" + job.command[0] + "': " + std::strerror(error));
  children.running[pid] = &job;
  return true;
}

Job &awaitAnyJob() {
  while (true) {
    // A child is reaped only under the lock, so a signal is never passed to a reused process id.
    siginfo_t info = {};
    waitid(P_ALL, 0, &info, WEXITED | WNOWAIT);
    const auto lock = deferSignals();
    int status = 0;
    if (info.si_pid == 0 || waitpid(info.si_pid, &status, 0) != info.si_pid)
      continue;
    if (const auto entry = children.running.extract(info.si_pid)) {
      entry.mapped()->status = status;
      return *entry.mapped();
    }
  }
}

bool isExecutable(const std::string &path) {
  return isFile(path) && access(path.c_str(), X_OK) == 0;
}

} // namespace

std::unique_lock<std::mutex> deferSignals() { return std::unique_lock(children.mutex); }

void watchSignals(void (*cleanUp)()) {
  // A closed pipe or a limit on file size is then a failed write like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);

  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action = {};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(awaitSignal, signals, cleanUp).detach();
}

bool runJobs(std::span<Job> jobs, const Schedule &schedule) {
  const unsigned limit = schedule.limit ? schedule.limit : countProcessors();
  const bool showProgress = !schedule.activity.empty() && !schedule.verbose && isatty(2);
  const auto hasEnded = [&](size_t index) { return jobs[index].status.has_value(); };
  std::vector<bool> started(jobs.size());
  size_t running = 0, ended = 0;
  bool succeeded = true;
  while (true) {
    for (size_t index = 0; succeeded && running < limit && index < jobs.size(); ++index) {
      Job &job = jobs[index];
      if (started[index] ||
          !std::all_of(job.prerequisites.begin(), job.prerequisites.end(), hasEnded))
        continue;
      if (schedule.verbose)
        printToStderr(joinWords(job.command) + "\n");
      started[index] = true;
      succeeded = start(job);
      running += succeeded ? 1 : 0;
    }
    if (running == 0)
      break;
    if (showProgress) {
      printToStderr("\r" + std::string(schedule.activity) + " " + std::to_string(ended + 1) + "/" +
                    std::to_string(jobs.size()));
    }
    succeeded &= !awaitAnyJob().failed();
    --running;
    ++ended;
  }
  if (showProgress)
    printToStderr("\r\x1b[K");
  return succeeded;
}

void printOutcomes(std::span<const Job> jobs) {
  for (const Job &job : jobs) {
    if (!job.status)
      continue;
    std::string log = readIfPossible(job.log).value_or("");
    // flang starts so whatever the source holds, and has no flag against it.
    const size_t notice = log.find("OpenMP support for version");
    if (const size_t end = log.find('\n'); notice < end && end != log.npos)
      log.erase(0, end + 1);
    printToStderr(log);
    const int status = *job.status;
    const std::string program = "'" + job.command[0] + "'";
    if (WIFSIGNALED(status))
      fail(program + " was ended by a signal: " + strsignal(WTERMSIG(status)));
    else if (job.failed() && log.empty())
      fail(program + " failed with exit status " + std::to_string(WEXITSTATUS(status)));
  }
}

bool runAndReport(std::span<Job> jobs, const Schedule &schedule) {
  const bool succeeded = runJobs(jobs, schedule);
  printOutcomes(jobs);
  return succeeded;
}

std::string findProgram(const std::string &name) {
  if (name.find('/') != name.npos)
    return isExecutable(name) ? name : "";
  const std::string folders = getEnvironment("PATH");
  for (const std::string_view folder : splitAt(folders, ':')) {
    std::string path = std::string(folder.empty() ? "." : folder) + "/" + name;
    if (isExecutable(path))
      return path;
  }
  return "";
}

std::string getOwnPath() { return resolve("/proc/self/exe"); }

} // namespace abies::driver
