#include "driver/FrontEnd.h"

#include "driver/FrontEndErrors.h"
#include "driver/Installation.h"
#include "driver/Mpi.h"
#include "driver/Plugin.h"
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

/// Descriptors have one layout on every target, whatever the host: see docs/architecture.md.
const Words commonFlags = {"-fc1", "-triple", "x86_64-pc-linux-gnu"};

/// The flags that are the same for every file.
Words getFlags(const Options &options) {
  Words flags = commonFlags;
  if (options.goal == Goal::Preprocessed) {
    flags.emplace_back("-E");
  } else if (options.goal <= Goal::Interface) {
    flags.emplace_back("-fsyntax-only");
  } else {
    append(flags, {"-emit-hlfir", "-mmlir", "--mlir-print-debuginfo"});
  }
  if (options.fastMath)
    append(flags, {"-ffast-math", "-fcomplex-arithmetic=basic"});
  if (options.translation.wrapOnOverflow)
    flags.emplace_back("-fwrapv");
  if (!options.openmp.empty())
    append(flags, {"-fopenmp", "-fopenmp-version=52", "-Wno-open-mp-usage"});
  // -fno-underscoring is not passed on: the underscore is what marks a COMMON block in FIR.
  if (options.quiet)
    flags.emplace_back("-w");
  if (isatty(STDERR_FILENO) && getEnvironment("TERM") != "dumb" &&
      getEnvironment("NO_COLOR").empty())
    flags.emplace_back("-fcolor-diagnostics");
  for (const std::string &folder : options.includeFolders)
    append(flags, {"-I", folder});
  append(flags, {"-I", getSharedFile("modules/include")});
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

bool needsInterface(const Options &options) {
  return options.goal == Goal::Interface || options.goal == Goal::Header ||
         options.goal == Goal::Bundle;
}

/// One run of flang on each Fortran unit, for one target.
class FrontEndRun {
public:
  FrontEndRun(const Options &options, Workspace &workspace, std::span<Unit> units,
              const Target &target)
      : options(options), workspace(workspace), target(target),
        plugin(getPluginFlags(options, target)) {
    for (Unit &unit : units) {
      if (unit.input->kind == InputKind::Fortran) {
        fortran.push_back(&unit);
        facts.push_back(unit.facts);
      }
    }
  }

  bool runAndReport();
  bool runQuietly(std::string &error);

private:
  bool prepare();
  bool preparePlugin();
  bool prepareMpi();
  bool run(const std::string &moduleFolder);
  std::string listProcedures();

  const Options &options;
  Workspace &workspace;
  const Target &target;
  /// The plugin's flags. None if flang's own output is read.
  Words plugin;
  std::string flang, mpiModules;
  std::vector<Unit *> fortran;
  std::vector<SourceFacts> facts;
  std::vector<Job> jobs;
};

/// A file with a line for each external procedure, so that none is taken for a GNU intrinsic.
std::string FrontEndRun::listProcedures() {
  std::string names = "\n";
  for (const SourceFacts &source : facts) {
    for (const std::string &name : source.defined.empty() ? source.procedures : Words())
      names += name + "\n";
  }
  const std::string path = workspace.makePath("procedures", ".txt");
  return write(path, names) ? path : "";
}

bool FrontEndRun::preparePlugin() {
  if (plugin.empty())
    return true;
  Words command = {flang};
  append(command, commonFlags);
  append(command, plugin);
  std::string log;
  const std::string modules = provideModules(command, target, workspace, log);
  if (modules.empty() && hasRefusedPlugin(log)) {
    plugin.clear();
    return true;
  }
  if (modules.empty()) {
    if (checkVersion(flang, workspace)) {
      printToStderr(log);
      fail("'" + flang + "' cannot compile the intrinsic modules");
    }
    return false;
  }
  addPluginOption(plugin, "modules=" + modules);
  return true;
}

bool FrontEndRun::prepareMpi() {
  const std::string header = findMpiHeader(options, facts);
  if (header.empty() || options.goal == Goal::Preprocessed)
    return true;
  Words command = {flang};
  append(command, commonFlags);
  command.emplace_back("-fsyntax-only");
  append(command, plugin);
  if (!plugin.empty())
    addPluginOption(command, "check-only");
  mpiModules = provideMpiModules(command, header, workspace);
  return !mpiModules.empty();
}

bool FrontEndRun::prepare() {
  if (!preparePlugin() || !prepareMpi())
    return false;
  if (!plugin.empty() && options.goal <= Goal::Interface)
    addPluginOption(plugin, "check-only");
  if (plugin.empty() || fortran.size() == 1)
    return true;
  const std::string procedures = listProcedures();
  addPluginOption(plugin, "defined=" + procedures);
  return !procedures.empty();
}

bool FrontEndRun::run(const std::string &moduleFolder) {
  Words flags = getFlags(options);
  if (!mpiModules.empty())
    flags.insert(flags.begin() + std::ssize(commonFlags), {"-I", mpiModules});
  // The last action on the command line is the one that counts.
  append(flags, plugin);
  std::vector<std::vector<size_t>> order = orderByModules(facts);
  jobs.clear();
  for (Unit *unit : fortran) {
    const std::string &source = unit->getSource();
    unit->current = workspace.makePath(stemOf(source), ".fir");
    Words command = {flang};
    append(command, flags);
    unit->interface = needsInterface(options) && !plugin.empty() ? unit->current + ".facts" : "";
    if (!unit->interface.empty())
      addPluginOption(command, "interface=" + unit->interface);
    append(command, {isFixedForm(options, source) ? "-ffixed-form" : "-ffree-form", "-module-dir",
                     moduleFolder, "-o", unit->current, "-x", "f95", source});
    jobs.push_back({std::move(command), std::move(order[jobs.size()]), unit->current + ".log"});
  }
  bool succeeded = runJobs(
      jobs, {options.jobs, options.verbose, options.goal == Goal::Bundle ? "Translating" : ""});
  for (Job &job : jobs)
    succeeded &= checkLowering(job);
  return succeeded;
}

bool FrontEndRun::runAndReport() {
  if (fortran.empty())
    return true;
  flang = findFlang(options);
  const std::string moduleFolder =
      flang.empty() ? "" : chooseModuleFolder(options, workspace, facts);
  if (moduleFolder.empty() || !prepare())
    return false;
  // flang builds absolute paths from PWD, and translation takes this very prefix off again.
  setenv("PWD", resolve(".").c_str(), 1);

  bool succeeded = run(moduleFolder);
  const auto wasRefused = [](const Job &job) {
    return job.failed() && hasRefusedPlugin(readIfPossible(job.log).value_or(""));
  };
  if (!plugin.empty() && std::ranges::any_of(jobs, wasRefused)) {
    plugin.clear();
    succeeded = run(moduleFolder);
  }
  const bool madeFir = options.goal > Goal::Interface;
  const bool trusted = succeeded && (!madeFir || isFromSupportedFlang(fortran.front()->current));
  if (!trusted && !checkVersion(flang, workspace))
    return false;
  for (size_t index = 0; index < jobs.size(); ++index)
    reportFrontEnd(options, jobs[index], *fortran[index], !plugin.empty());
  if (succeeded && plugin.empty() && !options.bindings.empty())
    return fail("--bindings needs Abies's plugin for flang, which is not in use");
  if (succeeded && plugin.empty() && options.goal == Goal::Interface)
    return fail("--emit=interface needs Abies's plugin for flang, which is not in use");
  return succeeded;
}

bool FrontEndRun::runQuietly(std::string &error) {
  flang = findFlang(options);
  const std::string moduleFolder = workspace.makeSubfolder("modules");
  if (flang.empty() || moduleFolder.empty() || !prepare())
    return false;
  addPluginOption(plugin, "own-modules-first");
  if (run(moduleFolder))
    return true;
  const auto failed = std::ranges::find_if(jobs, &Job::failed);
  if (failed != jobs.end())
    error = findFirstError(*failed);
  if (error.empty())
    printOutcomes(jobs);
  return false;
}

} // namespace

bool isFixedForm(const Options &options, const std::string &path) {
  constexpr std::string_view suffixes[] = {".f", ".for", ".ftn", ".fpp", ".f77"};
  return options.fixedForm.value_or(contains(suffixes, toLower(suffixOf(path))));
}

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

bool runFrontEnd(const Options &options, Workspace &workspace, std::span<Unit> units,
                 const Target &target) {
  return FrontEndRun(options, workspace, units, target).runAndReport();
}

bool rerunFrontEnd(const Options &options, Workspace &workspace, std::span<Unit> units,
                   const Target &target, std::string &error) {
  return FrontEndRun(options, workspace, units, target).runQuietly(error);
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
