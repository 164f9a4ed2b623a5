#include "driver/Plugin.h"

#include "driver/Installation.h"
#include "driver/Process.h"
#include "driver/RuntimeCache.h"

#include <filesystem>
#include <fstream>
#include <unistd.h>

namespace abies::driver {
namespace {

/// Published last, so a folder that has it is whole.
constexpr const char *lastModule = "/gnu/abies_gnu.mod";

std::string nameModuleFolder(const Target &target) {
  std::string key = joinWords(target.spell());
  const std::string sources = getSharedFile("modules");
  for (const std::string &name : listFolder(sources))
    key += readIfPossible(sources + "/" + name).value_or("");
  key += readIfPossible(sources + "/include/omp_lib.h").value_or("");
  return "/modules-" + digest(key);
}

bool compileModules(const Words &command, const Target &target, const std::string &folder,
                    std::string &log) {
  std::vector<Job> jobs;
  // flang takes the modules of the first folder for intrinsic, and would look for code of its own
  // for their procedures.
  for (const auto &[source, place] :
       {std::pair("intrinsic.F90", ""), std::pair("gnu.f90", "/gnu")}) {
    Job job{.command = command, .log = folder + "/" + source + ".log"};
    addPluginOption(job.command, "check-only");
    addPluginOption(job.command, "own-modules-first");
    addPluginOption(job.command, "modules=" + folder);
    for (const std::string &fact : target.spell())
      job.command.push_back("-D" + fact);
    append(job.command, {"-w", "-module-dir", folder + place, getSharedFile("modules/") + source});
    if (!jobs.empty())
      job.prerequisites = {0};
    jobs.push_back(std::move(job));
  }
  const bool succeeded = makeFolder(folder + "/gnu") && runJobs(jobs, {});
  for (const Job &job : jobs)
    log += readIfPossible(job.log).value_or("");
  return succeeded;
}

bool publishModules(const std::string &from, const std::string &to) {
  const auto copy = [&](const std::string &name) { return publish(from + name, to + name); };
  for (const std::string &name : listFolder(from)) {
    if (name.ends_with(".mod") && !copy("/" + name))
      return false;
  }
  return copy("/gnu/abies_gnu_standard.mod") && copy(lastModule);
}

} // namespace

Words getPluginFlags(const Options &options, const Target &target) {
  const std::string plugin = getPluginFolder() + "/plugin.so";
  if (!options.usePlugin || options.goal == Goal::Preprocessed || !isFile(plugin))
    return {};
  Words flags = {"-load", plugin, "-plugin", "abies"};
  std::string facts;
  for (const std::string &fact : target.spell())
    facts += (facts.empty() ? "" : ",") + fact;
  addPluginOption(flags, "target=" + facts);
  if (target == getReferenceTarget())
    addPluginOption(flags, "accept-flang-modules");
  return flags;
}

void addPluginOption(Words &flags, const std::string &option) {
  append(flags, {"-mllvm", "-abies-" + option});
}

bool hasRefusedPlugin(std::string_view log) {
  return log.find("unable to load plugin") != log.npos ||
         log.find("unable to find plugin") != log.npos ||
         log.find("Unknown command line argument '-abies-") != log.npos;
}

std::string provideModules(const Words &command, const Target &target, Workspace &workspace,
                           std::string &log) {
  const std::string name = nameModuleFolder(target), cache = getCacheFolder();
  for (const std::string &place : {getPluginFolder() + "/cache", cache}) {
    if (!place.empty() && isFile(place + name + lastModule))
      return resolve(place + name);
  }
  const std::string folder = workspace.makeSubfolder("intrinsic");
  if (folder.empty() || !compileModules(command, target, folder, log))
    return "";
  // Without a cache they serve this run alone.
  std::error_code error;
  const bool canKeep =
      !cache.empty() &&
      (std::filesystem::create_directories(cache + name + "/gnu", error), !error) &&
      access((cache + name).c_str(), W_OK) == 0;
  return !canKeep || publishModules(folder, cache + name) ? folder : "";
}

Facts readDependence(const std::string &path, const Words &ownModules) {
  Facts facts;
  std::ifstream file(path);
  // `// This source depends on: FACT...`, and then `// Module NAME depends on: FACT...`.
  for (std::string line; std::getline(file, line) && line.starts_with("// ");) {
    const std::vector<std::string_view> words = splitAt(line, ' ');
    if (words.size() > 2 && words[1] == "Module" && contains(ownModules, words[2]))
      continue;
    for (size_t index = 0; index < std::size(factNames); ++index) {
      if (contains(words, factNames[index]))
        facts.insert(static_cast<Fact>(index));
    }
  }
  return facts;
}

} // namespace abies::driver
