#include "driver/Workspace.h"

#include "driver/Process.h"
#include "support/Files.h"

#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace abies::driver {
namespace {

/// Outlives main, for the thread that waits for signals.
std::string &currentPath = *new std::string;

/// A descriptor that holds the lock on the folder, or -1 if it is in use or is not this user's own.
int lockFolder(const std::string &path) {
  const int folder = ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0)
    return -1;
  // The last holder may have removed the folder between the opening and the locking.
  struct stat opened = {}, named = {};
  if (flock(folder, LOCK_EX | LOCK_NB) == 0 && fstat(folder, &opened) == 0 &&
      lstat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino &&
      opened.st_uid == geteuid() && (opened.st_mode & 077) == 0)
    return folder;
  close(folder);
  return -1;
}

bool removeTree(const std::string &path) {
  std::error_code error;
  std::filesystem::remove_all(path, error);
  return !error;
}

} // namespace

bool Workspace::open(std::string_view key) {
  constexpr int kAttempts = 4096;
  std::string root = getEnvironment("TMPDIR");
  if (root.empty())
    root = "/tmp";
  const std::string stem = root + "/abies-" + digest(std::to_string(geteuid()) + std::string(key));

  const auto deferred = deferSignals();
  for (int attempt = 0; lock < 0 && attempt < kAttempts; ++attempt) {
    path = stem + "-" + std::to_string(attempt);
    if (mkdir(path.c_str(), 0700) != 0 && errno != EEXIST)
      break;
    lock = lockFolder(path);
  }
  if (lock < 0)
    return fail("cannot create a temporary folder in '" + root + "': " + std::strerror(errno));
  for (const std::string &leftover : listFolder(path))
    removeTree(path + "/" + leftover);
  currentPath = path = resolve(path);
  // Whatever a killed compiler leaves behind then goes with the workspace.
  setenv("TMPDIR", path.c_str(), 1);
  return true;
}

Workspace::~Workspace() {
  const auto deferred = deferSignals();
  removeCurrent();
  if (lock >= 0)
    close(lock);
}

void Workspace::removeCurrent() {
  // After a signal, another thread or a child's child may still be adding a file. Once the folder
  // is gone, one of the same name is another run's.
  constexpr int kAttempts = 10;
  for (int attempt = 0; attempt < kAttempts && !currentPath.empty(); ++attempt)
    if (removeTree(currentPath))
      break;
  currentPath.clear();
}

std::string Workspace::makePath(std::string_view stem, std::string_view suffix) {
  return path + "/" + names.claim(stem, suffix);
}

std::string Workspace::makeSubfolder(std::string_view name) {
  const std::string folder = makePath(name, "");
  const auto deferred = deferSignals();
  return makeFolder(folder) ? folder : "";
}

bool publish(const std::string &source, const std::string &destination) {
  InputFile input;
  OutputFile output;
  std::string error;
  if (!input.open(source, error) || !output.open(destination, error))
    return fail(error);
  struct stat status = {};
  if (stat(source.c_str(), &status) == 0)
    output.setPermissions(status.st_mode & 0777);
  output.write(input.getText());
  return output.commit(error) || fail(error);
}

} // namespace abies::driver
