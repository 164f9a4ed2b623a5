#include "driver/FrontEndErrors.h"

#include <sys/wait.h>

namespace abies::driver {
namespace {

bool holds(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

/// A module file that the unit uses and flang complains of. gfortran compresses its own, and before
/// version 4.9 wrote them as text.
std::string findGfortranModule(const Options &options, const Unit &unit, std::string_view log) {
  Words folders = {"."};
  append(folders, options.includeFolders);
  folders.push_back(options.moduleFolder.empty() ? "." : options.moduleFolder);
  for (const std::string &name : unit.facts.used) {
    for (const std::string &folder : holds(log, "module '" + name + "'") ? folders : Words()) {
      const std::string path = folder + "/" + name + ".mod";
      const std::string text = readIfPossible(path).value_or("");
      if (text.starts_with("\x1F\x8B") || text.starts_with("GFORTRAN module"))
        return path;
    }
  }
  return "";
}

std::string removeColours(std::string text) {
  for (size_t at = 0; (at = text.find("\x1B[", at)) != text.npos;)
    text.erase(at, text.find('m', at) + 1 - at);
  return text;
}

bool isMended(std::string_view error) {
  return holds(error, "no math runtime available for 'NINT(") ||
         (holds(error, "no math runtime available") && holds(error, "** INTEGER(KIND=16)'"));
}

/// flang prints the variable that takes the status of CHDIR.
bool isStrayOperation(std::string_view line) {
  return line.starts_with('%') && holds(line, " = \"") && holds(line, ") loc(");
}

} // namespace

bool checkLowering(Job &job) {
  constexpr std::string_view marker = "error: loc(";
  const std::string log = readIfPossible(job.log).value_or("");
  if (!holds(log, "loc("))
    return true;
  std::string kept;
  for (const std::string_view line : splitAt(log, '\n')) {
    const bool isError = line.starts_with(marker);
    if (line.empty() || isStrayOperation(line) || (isError && isMended(line)))
      continue;
    kept.append(line).push_back('\n');
    if (isError && !job.failed())
      job.status = W_EXITCODE(1, 0);
  }
  return write(job.log, kept) && !job.failed();
}

void reportFrontEnd(const Options &options, const Job &job, const Unit &unit, bool usedPlugin) {
  const std::string log = job.failed() ? readIfPossible(job.log).value_or("") : "";
  const std::string source = "'" + unit.getSource() + "'";
  // flang aborts on the first statement that needs coarrays, and advises a flag that Abies refuses.
  if (holds(log, "Multi-image features") || holds(log, "not yet implemented: coarray")) {
    fail("coarrays are not supported (" + source + ")");
    return;
  }
  if (const std::string module = findGfortranModule(options, unit, log); !module.empty()) {
    fail("'" + module + "', which " + source + " uses, is a module file of gfortran; " +
         "remove it, and compile that module's source with abies");
    return;
  }

  printOutcomes({&job, 1});
  if (job.failed() && (WIFSIGNALED(*job.status) || holds(log, "PLEASE submit a bug report")))
    fail("flang stopped abnormally on " + source);
  const bool lacksQuad = holds(log, "(KIND=16) is not an enabled") || holds(log, "REAL(KIND=-1)") ||
                         holds(log, "COMPLEX(KIND=-1)");
  if (lacksQuad && !usedPlugin)
    fail(source + " may need REAL(16), which comes with Abies's plugin for flang; " +
         (options.usePlugin ? "that was not built, or this flang cannot load it"
                            : "--no-plugin turns that off"));
}

std::string findFirstError(const Job &job) {
  const std::string log = removeColours(readIfPossible(job.log).value_or(""));
  constexpr std::string_view marker = ": error: ";
  for (const std::string_view line : splitAt(log, '\n')) {
    const size_t at = line.find(marker);
    if (at == line.npos)
      continue;
    // A bundle holds no path of this machine.
    const std::string_view text = line.substr(at + marker.size());
    const std::string cause = holds(text, "module file")
                                  ? "a module that it uses was compiled for another target"
                                  : std::string(text);
    return fileNameOf(line.substr(0, at)) + ": " + cause;
  }
  return "";
}

} // namespace abies::driver
