#include "support/Files.h"

#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace abies {
namespace {

constexpr size_t kBufferSize = size_t{64} << 10;

bool fail(std::string_view action, const std::string &path, int number, std::string &error) {
  error = "cannot " + std::string(action) + " '" + path + "': " + std::strerror(number);
  return false;
}

/// Entries are never freed, so the signal handler can walk the list at any moment.
struct DoomedPath {
  std::string path;
  DoomedPath *next;
  std::atomic<bool> doomed = true;
};

std::atomic<DoomedPath *> doomedPaths;

void removeDoomedPaths(int signal) {
  for (const DoomedPath *entry = doomedPaths; entry; entry = entry->next) {
    if (entry->doomed && unlink(entry->path.c_str()) != 0)
      rmdir(entry->path.c_str());
  }
  std::signal(signal, SIG_DFL);
  raise(signal);
}

void installSignalHandlers() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that is ignored, as under nohup, or that the program handles itself stays so.
    struct sigaction action = {};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
      std::signal(signal, removeDoomedPaths);
  }
  // Passing the limit on file size is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

/// The end of a chain of symbolic links, which need not exist: renaming must not replace a link.
std::string followLinks(std::string path) {
  constexpr int kMaxLinks = 40;
  char target[PATH_MAX];
  for (int count = 0; count < kMaxLinks; ++count) {
    const ssize_t length = readlink(path.c_str(), target, sizeof target);
    if (length <= 0)
      break;
    path.resize(target[0] == '/' ? 0 : path.rfind('/') + 1);
    path.append(target, static_cast<size_t>(length));
  }
  return path;
}

bool statRegularFile(const std::string &path, int standardStream, struct stat &status) {
  const int result = path == "-" ? fstat(standardStream, &status) : stat(path.c_str(), &status);
  return result == 0 && S_ISREG(status.st_mode);
}

bool isSameFile(const struct stat &left, const struct stat &right) {
  return left.st_dev == right.st_dev && left.st_ino == right.st_ino;
}

} // namespace

void removeOnSignal(const std::string &path) {
  auto *entry = new DoomedPath{path, doomedPaths};
  while (!doomedPaths.compare_exchange_weak(entry->next, entry)) {
  }
  if (!entry->next)
    installSignalHandlers();
}

void keepOnSignal(const std::string &path) {
  for (DoomedPath *entry = doomedPaths; entry; entry = entry->next) {
    if (entry->path == path && entry->doomed.exchange(false))
      return;
  }
}

InputFile::~InputFile() {
  if (mapped)
    munmap(data, size);
  else
    std::free(data);
}

bool InputFile::open(const std::string &path, std::string &error, size_t limit) {
  assert(!data && "an InputFile is opened once");
  const bool isStandard = path == "-";
  const int descriptor = isStandard ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return fail("open input file", path, errno, error);

  struct stat status = {};
  const bool isRegular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  const bool canMap = isRegular && lseek(descriptor, 0, SEEK_CUR) == 0;
  const auto length = static_cast<size_t>(status.st_size);
  const bool isTooLarge = canMap && length > limit;
  const bool succeeded = !isTooLarge && ((canMap && map(descriptor, length)) || read(descriptor));
  const int number = errno;
  if (!isStandard)
    close(descriptor);
  if (!isTooLarge)
    return succeeded || fail("read input file", path, number, error);
  error =
      "input file '" + path + "' is larger than the limit of " + std::to_string(limit) + " bytes";
  return false;
}

bool InputFile::map(int descriptor, size_t length) {
  // The zero byte comes from the unused rest of the last page, so there must be some.
  if (length < kBufferSize || length % static_cast<size_t>(sysconf(_SC_PAGESIZE)) == 0)
    return false;
  int flags = MAP_PRIVATE;
#ifdef MAP_POPULATE
  flags |= MAP_POPULATE;
#endif
  void *address = mmap(nullptr, length, PROT_READ, flags, descriptor, 0);
  if (address == MAP_FAILED)
    return false;
  data = static_cast<char *>(address);
  size = length;
  mapped = true;
  return true;
}

bool InputFile::read(int descriptor) {
  size_t capacity = 0;
  while (true) {
    if (size == capacity) {
      capacity = std::max(kBufferSize, 2 * capacity);
      void *grown = std::realloc(data, capacity);
      if (!grown)
        return false;
      data = static_cast<char *>(grown);
    }
    const ssize_t count = ::read(descriptor, data + size, capacity - size);
    if (count == 0)
      break;
    if (count > 0)
      size += static_cast<size_t>(count);
    else if (errno != EINTR)
      return false;
  }
  data[size] = '\0';
  return true;
}

OutputFile::~OutputFile() {
  if (temporary.empty())
    flush();
  if (descriptor >= 0 && path != "-")
    close(descriptor);
  if (!temporary.empty()) {
    unlink(temporary.c_str());
    keepOnSignal(temporary);
  }
}

bool OutputFile::open(const std::string &outputPath, std::string &error) {
  assert(descriptor < 0 && "an OutputFile is opened once");
  path = outputPath;
  if (path == "-") {
    descriptor = STDOUT_FILENO;
    return true;
  }

  struct stat status = {};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (!exists && (errno != ENOENT || path.empty()))
    return fail("open output file", path, errno, error);
  if (exists && access(path.c_str(), W_OK) != 0)
    return fail("open output file", path, errno, error);

  // A name such as /dev/stdout must reach the open stream even when that is a regular file.
  struct stat standard = {};
  if (exists && statRegularFile("-", STDOUT_FILENO, standard) && isSameFile(status, standard))
    descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  else if (exists && !S_ISREG(status.st_mode))
    descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  else
    descriptor = createTemporary();
  if (descriptor < 0)
    return fail("open output file", path, errno, error);
  if (exists && !temporary.empty())
    fchmod(descriptor, status.st_mode & 0777);
  return true;
}

int OutputFile::createTemporary() {
  static std::atomic<unsigned> serial;
  destination = followLinks(path);
  const std::string stem =
      destination.substr(0, destination.rfind('/') + 1) + ".abies-" + std::to_string(getpid());
  while (true) {
    const std::string name = stem + "-" + std::to_string(serial++) + ".tmp";
    removeOnSignal(name);
    const int created = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (created >= 0) {
      temporary = name;
      return created;
    }
    keepOnSignal(name);
    if (errno != EEXIST)
      return -1;
  }
}

void OutputFile::setPermissions(unsigned mode) {
  if (!temporary.empty())
    fchmod(descriptor, mode);
}

void OutputFile::write(std::string_view text) {
  if (buffer.size() + text.size() > kBufferSize)
    flush();
  if (text.size() >= kBufferSize / 2 && buffer.empty())
    writeUnbuffered(text);
  else
    buffer += text;
}

void OutputFile::flush() {
  writeUnbuffered(buffer);
  buffer.clear();
}

void OutputFile::writeUnbuffered(std::string_view text) {
  while (!text.empty() && failure == 0) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count >= 0)
      text.remove_prefix(static_cast<size_t>(count));
    else if (errno != EINTR)
      failure = errno;
  }
}

bool OutputFile::commit(std::string &error) {
  flush();
  if (path != "-" && close(std::exchange(descriptor, -1)) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && !temporary.empty()) {
    if (rename(temporary.c_str(), destination.c_str()) == 0)
      keepOnSignal(std::exchange(temporary, {}));
    else
      failure = errno;
  }
  return failure == 0 || fail("write output file", path, failure, error);
}

bool writeFile(const std::string &path, std::string_view text, std::string &error) {
  OutputFile file;
  if (!file.open(path, error))
    return false;
  file.write(text);
  return file.commit(error);
}

bool checkOutputIsNotInput(const std::string &output, List<std::string> inputs,
                           std::string &error) {
  struct stat outputStatus = {}, inputStatus = {};
  if (!statRegularFile(output, STDOUT_FILENO, outputStatus))
    return true;
  for (const std::string &input : inputs) {
    if (statRegularFile(input, STDIN_FILENO, inputStatus) &&
        isSameFile(inputStatus, outputStatus)) {
      error = "output file '" + output + "' is the same as input file '" + input + "'";
      return false;
    }
  }
  return true;
}

} // namespace abies
