// Takes the sources through each stage up to the goal:
//
//   Fortran --flang--> HLFIR --Translator--> C --C compiler--> objects --C compiler--> program
//
// Every stage writes into the workspace. Outputs are published only after the last has succeeded.
#include "driver/Driver.h"

#include "driver/Bundle.h"
#include "driver/DataFiles.h"
#include "driver/Dependencies.h"
#include "driver/FrontEnd.h"
#include "driver/Installation.h"
#include "driver/Plan.h"
#include "driver/Portable.h"
#include "driver/Preprocessed.h"
#include "driver/Process.h"
#include "driver/RuntimeCache.h"
#include "driver/Translator.h"
#include "support/Threads.h"

#include <map>

namespace abies::driver {
namespace {

class Build {
public:
  Build(const Options &options, Plan plan)
      : options(options), plan(std::move(plan)), compiler(options) {}

  bool run() {
    // What tells this command from others that a parallel build may be running.
    Words key = {resolve("."), options.output};
    for (const Unit &unit : plan.units)
      key.push_back(unit.getSource());
    return workspace.open(joinWords(key)) && reachGoal() && writeDependencies();
  }

private:
  bool reachGoal() {
    const Goal goal = options.goal;
    if (goal == Goal::Dependencies)
      return true;
    if (goal >= Goal::Bundle && !checkInstallation())
      return false;
    if (goal > Goal::Bundle && !compiler.check())
      return false;
    const std::optional<Target> target = chooseTarget(options, compiler, workspace);
    if (!runFrontEnd(options, workspace, plan.units, target.value_or(getReferenceTarget())))
      return false;
    if (goal == Goal::SyntaxCheck)
      return true;
    if (goal == Goal::Preprocessed)
      return mendPreprocessed() && compile("-E", ".i") && publishUnits();
    if (goal == Goal::Interface)
      return std::ranges::all_of(
          plan.units, [](const Unit &unit) { return publish(unit.interface, unit.output); });
    if (goal == Goal::Hlfir)
      return publishUnits();

    Translator translator(options);
    if (!translator.read(plan.units) ||
        !(goal == Goal::Fir ? translator.lowerToFir() : translator.lower()))
      return false;
    if (goal == Goal::Bundle)
      return writeBundle(options, workspace, translator, plan.units);
    if (goal == Goal::Header) {
      const std::string name =
          plan.output == "-" ? stemOf(plan.units.front().getSource()) + ".h" : plan.output;
      const std::optional<CTexts> texts =
          printForTargets(options, workspace, plan.units, translator, fileNameOf(name), !target);
      return texts && write(plan.output, texts->header);
    }
    DataFiles dataFiles(compiler, workspace);
    if (goal > Goal::Assembly)
      translator.storeBytesBy([&](std::string_view bytes) { return dataFiles.store(bytes); });
    const std::optional<CTexts> texts =
        goal <= Goal::EmitC
            ? CTexts{translator.printIR()}
            : printForTargets(options, workspace, plan.units, translator, "", !target);
    if (!texts || !store(translator.getUnits(), texts->sources))
      return false;
    if (goal <= Goal::C)
      return publishUnits();
    if (goal == Goal::Assembly)
      return compile("-S", ".s") && publishUnits();
    return compile("-c", ".o") && (goal == Goal::Object ? publishUnits() : link());
  }

  bool mendPreprocessed() {
    const Words choices = {"-fbackslash", "-fno-backslash"};
    const Words &flags = options.flangFlags;
    const auto last =
        std::find_first_of(flags.rbegin(), flags.rend(), choices.begin(), choices.end());
    const bool doublesBackslashes = last == flags.rend() || *last != "-fbackslash";
    return std::all_of(plan.units.begin(), plan.units.end(), [&](const Unit &unit) {
      if (unit.input->kind != InputKind::Fortran)
        return true;
      const std::optional<std::string> text = read(unit.current);
      return text &&
             write(unit.current, restoreSource(*text, isFixedForm(options, unit.getSource()),
                                               doublesBackslashes));
    });
  }

  bool store(List<Unit *> units, const Words &texts) {
    for (size_t index = 0; index < units.size(); ++index) {
      units[index]->current = workspace.makePath(stemOf(units[index]->getSource()), ".c");
      if (!write(units[index]->current, texts[index]))
        return false;
    }
    return true;
  }

  /// Runs the C compiler on each unit whose current form is C.
  bool compile(const std::string &action, std::string_view suffix) {
    std::vector<Job> jobs;
    Words translated = compiler.getTranslatedCommand();
    append(translated, compiler.findTuningFlags(workspace));
    for (Unit &unit : plan.units) {
      const bool handwritten = unit.input->kind == InputKind::C;
      if (!handwritten && options.goal == Goal::Preprocessed)
        continue;
      Words command = handwritten ? compiler.getHandwrittenCommand() : translated;
      if (!unit.current.ends_with(".c"))
        append(command, {"-x", "c"});
      const std::string made = workspace.makePath(stemOf(unit.getSource()), suffix);
      append(command, {action, std::exchange(unit.current, made), "-o", made});
      jobs.push_back({std::move(command), {}, made + ".log"});
    }
    return runAndReport(jobs, {options.jobs, options.verbose});
  }

  bool link() {
    Job job{.command = compiler.getLinkCommand()};
    auto unit = plan.units.begin();
    for (const Input &input : options.inputs)
      job.command.push_back(input.isSource() ? (unit++)->current : input.text);
    if (options.flangRuntime) {
      // First, so that only the support functions come from the other.
      job.command.push_back(findFlangRuntime(options));
      if (job.command.back().empty())
        return false;
    }
    const std::string runtime = provideRuntime(options, compiler, workspace);
    const std::string folder = runtime.empty() ? "" : workspace.makeSubfolder("linked");
    if (folder.empty())
      return false;
    // Linkers record the file's name, and some add a suffix or a second file beside it.
    const std::string name = fileNameOf(plan.output);
    job.command.push_back(runtime);
    append(job.command, compiler.getSystemLibraries());
    append(job.command, {"-o", folder + "/" + name});
    if (!runAndReport({&job, 1}, {1, options.verbose}))
      return false;
    const std::string destination = plan.output.substr(0, plan.output.size() - name.size());
    for (const std::string &made : listFolder(folder)) {
      if (!publish(folder + "/" + made, destination + made))
        return false;
    }
    return true;
  }

  bool publishUnits() {
    return std::all_of(plan.units.begin(), plan.units.end(),
                       [](const Unit &unit) { return publish(unit.current, unit.output); });
  }

  bool writeDependencies() {
    if (!options.dependencies.enabled)
      return true;
    std::map<std::string, std::string> files;
    for (const Unit &unit : plan.units) {
      SourceFacts facts = unit.facts;
      if (unit.input->kind == InputKind::C) {
        const std::string text = readIfPossible(unit.getSource()).value_or("");
        facts.included = scanSource(unit.getSource(), text, false, options.includeFolders).included;
      }
      files[getDependencyFile(options, plan, unit)] += makeDependencyRule(
          options, getDependencyTarget(options, plan, unit), unit.getSource(), facts);
    }
    return std::all_of(files.begin(), files.end(),
                       [](const auto &file) { return write(file.first, file.second); });
  }

  const Options &options;
  Plan plan;
  CCompiler compiler;
  Workspace workspace;
};

/// Set aside so that there is memory to clean up with.
char *reserve = nullptr;

[[noreturn]] void exitOutOfMemory() {
  // Other threads wait here. This one comes back only if the reserve was too small.
  static std::recursive_mutex firstThread;
  firstThread.lock();
  if (reserve) {
    delete[] std::exchange(reserve, nullptr);
    fail("out of memory");
    Workspace::removeCurrent();
  }
  std::_Exit(1);
}

bool run(const Options &options) {
  if (options.goal == Goal::Help)
    return write("-", helpText);
  if (options.goal == Goal::VersionNumber)
    return write("-", ABIES_VERSION "\n");
  if (options.goal == Goal::LibraryFolders) {
    const std::string folder = folderOf(getRuntimeLibrary());
    return write("-", "libraries: =" + folder + "/abies/aliases:" + folder + "\n");
  }
  // Build tools choose their flags by the words "flang version".
  const std::string version = "abies " ABIES_VERSION " (Fortran to C; front end: flang version " +
                              std::string(flangVersion) + ")\n";
  if (options.goal == Goal::Version || (options.verbose && options.inputs.empty()))
    return write("-", version);
  if (options.verbose)
    printToStderr(version);

  std::optional<Plan> plan = makePlan(options);
  if (!plan)
    return false;
  watchSignals(Workspace::removeCurrent);
  reserve = new char[size_t{4} << 20];
  std::set_new_handler(exitOutOfMemory);
  bool succeeded = false;
  runOnLargeStack([&] { succeeded = Build(options, std::move(*plan)).run(); });
  return succeeded;
}

} // namespace

int runDriver(const Words &arguments) {
  const std::optional<Options> options = parseOptions(arguments);
  return options && run(*options) ? 0 : 1;
}

} // namespace abies::driver
