#include "driver/DataFiles.h"

#include "driver/Process.h"

namespace abies::driver {

/// The assembler must be GNU's or like it, and must run now, while the file exists.
bool DataFiles::canInclude() {
  Job job{.command = compiler.getTranslatedCommand()};
  const auto defers = [](const std::string &flag) { return flag.starts_with("-flto"); };
  const std::string path = workspace.makePath("elf", ".c");
  if (std::ranges::any_of(job.command, defers) ||
      !write(path, "#if !defined(__ELF__) || !defined(__GNUC__)\n#error\n#endif\n"))
    return false;
  job.log = path + ".log";
  append(job.command, {"-E", path});
  return runJobs({&job, 1}, {});
}

std::string DataFiles::store(std::string_view bytes) {
  const std::scoped_lock lock(storing);
  if (!isServed)
    isServed = canInclude();
  // A compiler cache sees only the name. An assembler does not know C's escape for `?`.
  const std::string path = *isServed ? workspace.makePath(digest(bytes), ".bin") : "";
  return !path.empty() && path.find('?') == std::string::npos && write(path, bytes) ? path : "";
}

} // namespace abies::driver
