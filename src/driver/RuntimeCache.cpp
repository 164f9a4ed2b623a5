// A cached library is named after its compiler, flags and sources, and appears in one step, so a
// reader needs no lock. The lock only keeps parallel builds from all doing the same work.
#include "driver/RuntimeCache.h"

#include "driver/Installation.h"
#include "driver/Process.h"

#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <unistd.h>

namespace abies::driver {
namespace {

std::string computeKey(const CCompiler &compiler) {
  std::string facts = compiler.getIdentity();
  for (const std::string &file : listRuntimeFiles())
    facts += file + digest(readIfPossible(getRuntimeFolder() + "/" + file).value_or(""));
  return digest(facts);
}

/// A cross compiler knows the archiver for its object files.
std::string findArchiver(const Options &options, Workspace &workspace) {
  Job job{.command = options.cc, .log = workspace.makePath("archiver", ".log")};
  job.command.emplace_back("-print-prog-name=ar");
  const std::string answer = runJobs({&job, 1}, {}) ? readIfPossible(job.log).value_or("") : "";
  const std::string path = findProgram(answer.substr(0, answer.find_first_of("\r\n")));
  return path.empty() ? "ar" : path;
}

std::string build(const Options &options, const CCompiler &compiler, Workspace &workspace) {
  const std::string library = workspace.makePath("libabies_runtime", ".a");
  const std::string sources = getRuntimeFolder();
  Job archive{.command = {findArchiver(options, workspace), "rcs", library}};
  std::vector<Job> jobs;
  for (const std::string &file : listRuntimeFiles()) {
    if (!file.ends_with(".c"))
      continue;
    const std::string object = workspace.makePath(folderOf(file) + "_" + stemOf(file), ".o");
    Words command = compiler.getRuntimeCommand();
    append(command,
           {"-I" + sources, "-I" + sources + "/include", "-c", sources + "/" + file, "-o", object});
    jobs.push_back({std::move(command), {}, object + ".log"});
    archive.command.push_back(object);
  }
  const bool succeeded =
      runAndReport(jobs, {options.jobs, options.verbose, "Compiling the runtime"}) &&
      runAndReport({&archive, 1}, {1, options.verbose});
  if (!succeeded)
    fail("cannot compile the runtime with '" + joinWords(options.cc) + "'");
  return succeeded ? library : "";
}

} // namespace

std::string getCacheFolder() {
  if (std::string folder = getEnvironment("ABIES_CACHE_DIR"); !folder.empty())
    return folder;
  if (const std::string folder = getEnvironment("XDG_CACHE_HOME"); !folder.empty())
    return folder + "/abies";
  const std::string home = getEnvironment("HOME");
  return home.empty() ? "" : home + "/.cache/abies";
}

std::string provideRuntime(const Options &options, const CCompiler &compiler,
                           Workspace &workspace) {
  if (compiler.canUsePrebuiltRuntime() && isFile(getRuntimeLibrary()))
    return getRuntimeLibrary();

  const std::string cache = getCacheFolder();
  const std::string folder = cache + "/runtime-" + computeKey(compiler);
  std::string cached = folder + "/libabies_runtime.a";
  if (!cache.empty() && isFile(cached))
    return resolve(cached);

  std::error_code error;
  if (!cache.empty())
    std::filesystem::create_directories(folder, error);
  if (cache.empty() || error || access(folder.c_str(), W_OK) != 0) {
    if (!options.quiet)
      warn("cannot write to the cache folder '" + cache +
           "', so the runtime is compiled for this run alone; set ABIES_CACHE_DIR");
    return build(options, compiler, workspace);
  }

  const int lock = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  flock(lock, LOCK_EX);
  bool succeeded = isFile(cached);
  if (!succeeded) {
    const std::string library = build(options, compiler, workspace);
    succeeded = !library.empty() && publish(library, cached);
  }
  close(lock);
  return succeeded ? resolve(cached) : "";
}

} // namespace abies::driver
