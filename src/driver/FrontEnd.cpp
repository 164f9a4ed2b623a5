#include "driver/FrontEnd.h"

#include "driver/Process.h"
#include "support/Files.h"

#include <unistd.h>

namespace abies::driver {
namespace {

std::string getInstallAdvice() {
  const std::string version(flangVersion);
  return "install it with 'apt install flang-" + version + "' or 'conda install -c conda-forge " +
         "flang=" + version + "', or name it with --flang= or ABIES_FLANG";
}

std::string findFlang(const Options &options) {
  const std::string version(flangVersion);
  if (!options.flang.empty()) {
    std::string path = findProgram(options.flang);
    if (path.empty())
      fail("cannot find the Fortran front end '" + options.flang + "'");
    return path;
  }
  for (const std::string &name :
       Words{"flang-" + version, "flang-new-" + version, "flang", "flang-new"}) {
    // A link named flang may lead back here, for build tools that go by a compiler's name.
    std::string path = findProgram(name);
    if (!path.empty() && resolve(path) != getOwnPath())
      return path;
  }
  fail("Fortran input needs flang " + version + ", which is not on PATH; " + getInstallAdvice());
  return "";
}

/// The number after "flang version" or "flang-new version", or empty.
std::string_view findVersion(std::string_view text) {
  for (const std::string_view marker : {"flang version ", "flang-new version "}) {
    if (const size_t start = text.find(marker); start != text.npos) {
      text.remove_prefix(start + marker.size());
      return text.substr(0, text.find_first_not_of("0123456789."));
    }
  }
  return {};
}

bool isSupported(std::string_view version) {
  return version.substr(0, version.find('.')) == flangVersion;
}

/// FIR names the flang that wrote it, so a good run needs no second process to check the version.
bool isFromSupportedFlang(const std::string &firPath) {
  InputFile file;
  std::string error;
  if (!file.open(firPath, error))
    return false;
  const std::string_view text = file.getText();
  const size_t identity = text.find("llvm.ident = ");
  return identity != text.npos && isSupported(findVersion(text.substr(identity)));
}

bool checkVersion(const std::string &flang, Workspace &workspace) {
  Job job{.command = {flang, "--version"}, .log = workspace.makePath("version", ".log")};
  runJobs({&job, 1}, {});
  const std::string answer = readIfPossible(job.log).value_or("");
  const std::string version(findVersion(answer));
  // With no answer at all, as on a full disk, the first failure says more.
  if (isSupported(version) || answer.empty())
    return true;
  const std::string found = version.empty() ? "is not flang" : "is flang " + version;
  return fail("'" + flang + "' " + found + ", but Abies needs flang " + std::string(flangVersion) +
              "; " + getInstallAdvice());
}

bool checkIsText(const std::string &path, std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return fail("'" + path + "' is UTF-16 text; save it as UTF-8");
  // A stray zero byte further on, say in a comment, is for flang to judge.
  if (text.substr(0, 16).find('\0') != text.npos)
    return fail("'" + path + "' is binary or UTF-16, not Fortran source in UTF-8");
  // flang would see one line, and after a first comment an empty program.
  const std::string_view lines = text.substr(0, text.find_last_not_of("\r\n"));
  if (lines.find('\r') != text.npos && lines.find('\n') == text.npos)
    return fail("'" + path + "' ends its lines with CR alone; save it with LF or CRLF");
  return true;
}

bool isFixedForm(const Options &options, const std::string &path) {
  constexpr std::string_view suffixes[] = {".f", ".for", ".ftn", ".fpp", ".f77"};
  return options.fixedForm.value_or(contains(suffixes, toLower(suffixOf(path))));
}

/// The flags that are the same for every file.
Words getFlags(const Options &options) {
  // One layout serves every target, whatever the host: see docs/architecture.md.
  Words flags = {"-fc1", "-triple", "x86_64-pc-linux-gnu"};
  if (options.goal == Goal::Preprocessed) {
    flags.emplace_back("-E");
  } else if (options.goal == Goal::SyntaxCheck) {
    flags.emplace_back("-fsyntax-only");
  } else {
    append(flags, {"-emit-fir", options.translation.optimize ? "-O2" : "-O0", "-mmlir",
                   "--mlir-print-debuginfo"});
  }
  if (options.fastMath)
    append(flags, {"-ffast-math", "-fcomplex-arithmetic=basic"});
  if (options.translation.wrapOnOverflow)
    flags.emplace_back("-fwrapv");
  // -fno-underscoring is not passed on: the underscore is what marks a COMMON block in FIR.
  if (options.quiet)
    flags.emplace_back("-w");
  if (isatty(STDERR_FILENO) && getEnvironment("TERM") != "dumb" &&
      getEnvironment("NO_COLOR").empty())
    flags.emplace_back("-fcolor-diagnostics");
  for (const std::string &folder : options.includeFolders)
    append(flags, {"-I", folder});
  append(flags, options.macros);
  append(flags, options.flangFlags);
  return flags;
}

/// A bundle has no use for module files, so they stay in the workspace, unless old ones in the
/// current folder would be read in their place.
std::string chooseModuleFolder(const Options &options, Workspace &workspace,
                               List<SourceFacts> sources) {
  if (!options.moduleFolder.empty())
    return makeFolder(options.moduleFolder) ? options.moduleFolder : "";
  if (options.goal != Goal::Bundle)
    return ".";
  for (const SourceFacts &facts : sources) {
    for (const std::string &name : facts.defined) {
      if (isFile(name + ".mod"))
        return ".";
    }
  }
  return workspace.makeSubfolder("modules");
}

/// flang aborts on the first statement that needs coarrays, and advises a flag that Abies refuses.
bool reportCoarrays(const Job &job) {
  const std::string log = readIfPossible(job.log).value_or("");
  const size_t cause = log.find("Multi-image features");
  if (cause == log.npos && log.find("not yet implemented: coarray") == log.npos)
    return false;
  fail("coarrays are not supported ('" + job.command.back() + "')");
  return true;
}

} // namespace

bool scanFortran(const Options &options, std::span<Unit> units) {
  for (Unit &unit : units) {
    if (unit.input->kind != InputKind::Fortran)
      continue;
    const std::string &path = unit.getSource();
    const std::optional<std::string> text = read(path);
    if (!text || !checkIsText(path, *text))
      return false;
    unit.facts = scanSource(path, *text, isFixedForm(options, path), options.includeFolders);
  }
  return true;
}

bool runFrontEnd(const Options &options, Workspace &workspace, std::span<Unit> units) {
  std::vector<Unit *> fortran;
  std::vector<SourceFacts> facts;
  for (Unit &unit : units) {
    if (unit.input->kind == InputKind::Fortran) {
      fortran.push_back(&unit);
      facts.push_back(unit.facts);
    }
  }
  if (fortran.empty())
    return true;
  const std::string flang = findFlang(options);
  const std::string moduleFolder =
      flang.empty() ? "" : chooseModuleFolder(options, workspace, facts);
  if (moduleFolder.empty())
    return false;
  // flang builds absolute paths from PWD, and translation takes this very prefix off again.
  setenv("PWD", resolve(".").c_str(), 1);

  const Words flags = getFlags(options);
  std::vector<std::vector<size_t>> order = orderByModules(facts);
  std::vector<Job> jobs;
  for (Unit *unit : fortran) {
    const std::string &source = unit->getSource();
    unit->current = workspace.makePath(stemOf(source), ".fir");
    Words command = {flang};
    append(command, flags);
    append(command, {isFixedForm(options, source) ? "-ffixed-form" : "-ffree-form", "-module-dir",
                     moduleFolder, "-o", unit->current, "-x", "f95", source});
    jobs.push_back({std::move(command), std::move(order[jobs.size()]), unit->current + ".log"});
  }

  const bool succeeded = runJobs(
      jobs, {options.jobs, options.verbose, options.goal == Goal::Bundle ? "Translating" : ""});
  const bool madeFir = options.goal > Goal::SyntaxCheck;
  const bool trusted = succeeded && (!madeFir || isFromSupportedFlang(fortran.front()->current));
  if (!trusted && !checkVersion(flang, workspace))
    return false;
  for (const Job &job : jobs) {
    if (!job.failed() || !reportCoarrays(job))
      printOutcomes({&job, 1});
  }
  return succeeded;
}

std::string findFlangRuntime(const Options &options) {
  const std::string flang = findFlang(options);
  if (flang.empty())
    return "";
  const std::string libraries = folderOf(folderOf(resolve(flang))) + "/lib";
  const std::string perTarget = libraries + "/clang/" + std::string(flangVersion) + "/lib";
  Words folders;
  for (const std::string &target : listFolder(perTarget))
    folders.push_back(perTarget + "/" + target);
  folders.push_back(libraries);
  for (const std::string &folder : folders) {
    if (std::string path = folder + "/libflang_rt.runtime.a"; isFile(path))
      return path;
  }
  fail("cannot find libflang_rt.runtime.a under '" + libraries + "', which --runtime=flang needs");
  return "";
}

} // namespace abies::driver
