#include "driver/Mpi.h"

#include "driver/Installation.h"
#include "driver/Process.h"
#include "driver/RuntimeCache.h"

#include <filesystem>
#include <unistd.h>

namespace abies::driver {
namespace {

/// In the order in which they are published, so a folder that has the last is whole.
constexpr const char *moduleFiles[] = {"/mpi.mod", "/mpi_f08_types.mod", "/mpi_f08.mod"};
constexpr std::string_view handles[] = {"comm", "datatype", "errhandler", "file",    "group",
                                        "info", "message",  "op",         "request", "win"};

std::string spellType(const std::string &type) {
  if (contains(handles, type))
    return "type(mpi_" + type + ")";
  if (type == "address" || type == "offset" || type == "count")
    return "integer(mpi_" + type + "_kind)";
  if (type == "character")
    return "character(*)";
  if (type == "procedure")
    return "external";
  return type == "c_ptr" ? "type(abies_c_ptr)" : type;
}

/// From one argument of a line of procedures.txt.
std::string declareArgument(std::string_view argument, std::string &name) {
  const bool isArray = argument.ends_with("[]");
  const std::vector<std::string_view> parts =
      splitAt(argument.substr(0, argument.size() - (isArray ? 2 : 0)), ':');
  name = parts.front();
  const bool namesType = parts.size() > 1 || name == "status" || contains(handles, name);
  const std::string type(namesType ? parts.back() : "integer");
  // MPI_STATUS_IGNORE is the array of integers from mpif.h, since the library knows its address.
  if (type == "choice" || type == "status")
    return "type(*) :: " + name + "(*)\n!dir$ ignore_tkr " + name + "\n";
  return spellType(type) + " :: " + name + (isArray ? "(*)\n!dir$ ignore_tkr(r) " + name : "") +
         "\n";
}

std::string writeInterfaces(std::string_view table) {
  std::string text;
  for (const std::string_view line : splitAt(table, '\n')) {
    if (line.empty() || line.starts_with('#'))
      continue;
    const std::vector<std::string_view> words = splitAt(line, ' ');
    std::string names, declarations;
    for (const std::string_view argument : List<std::string_view>(words).dropFront()) {
      std::string name;
      declarations += declareArgument(argument, name);
      names += name + ", &\n";
    }
    const std::string procedure = "mpi_" + std::string(words.front());
    text += "interface " + procedure + "\nsubroutine abies_" + procedure + "(" + names +
            "ierror)\nimport\n" + declarations +
            "integer, optional :: ierror\nend subroutine\nend interface\n";
  }
  return text;
}

/// What the modules are made from. Open MPI's mpif.h includes others of a like name.
std::string listContents(const std::string &folder, std::string_view prefix) {
  std::string text;
  for (const std::string &name : listFolder(folder))
    if (name.starts_with(prefix))
      text += readIfPossible(folder + "/" + name).value_or("");
  return text;
}

} // namespace

std::string findMpiHeader(const Options &options, List<SourceFacts> sources) {
  const auto definesOwn = [](const SourceFacts &facts) {
    return contains(facts.defined, "mpi") || contains(facts.defined, "mpi_f08");
  };
  // A module that a source uses may itself use MPI's, so what counts is that MPI is on the path.
  if (std::ranges::any_of(sources, definesOwn) ||
      std::ranges::all_of(sources, [](const SourceFacts &facts) { return facts.used.empty(); }))
    return "";
  for (const std::string &folder : options.includeFolders) {
    // A module file that is flang's own serves as it is.
    if (readIfPossible(folder + "/mpi.mod").value_or("").find("!mod$ v1") < 4)
      return "";
    if (isFile(folder + "/mpif.h") && isFile(folder + "/mpi.mod"))
      return folder + "/mpif.h";
  }
  return "";
}

std::string provideMpiModules(const Words &command, const std::string &header,
                              Workspace &workspace) {
  const std::string sources = getSharedFile("mpi"), cache = getCacheFolder();
  const std::string kept = cache + "/mpi-" +
                           digest(joinWords(command) + listContents(sources, "") +
                                  listContents(folderOf(header), "mpif"));
  if (!cache.empty() && isFile(kept + moduleFiles[2]))
    return kept;

  const std::string folder = workspace.makeSubfolder("mpi");
  const std::optional<std::string> table = read(sources + "/procedures.txt");
  if (folder.empty() || !table || !write(folder + "/interfaces.inc", writeInterfaces(*table)))
    return "";
  Job job{.command = command, .log = folder + "/log"};
  append(job.command, {"-w", "-I", folder, "-I", folderOf(header), "-module-dir", folder,
                       sources + "/modules.F90"});
  if (!runJobs({&job, 1}, {})) {
    printToStderr(readIfPossible(job.log).value_or(""));
    fail("cannot make the modules of MPI from '" + header + "'");
    return "";
  }
  // Without a cache they serve this run alone.
  std::error_code error;
  const bool canKeep = !cache.empty() &&
                       (std::filesystem::create_directories(kept, error), !error) &&
                       access(kept.c_str(), W_OK) == 0;
  const auto keep = [&](const char *name) { return publish(folder + name, kept + name); };
  return !canKeep || std::ranges::all_of(moduleFiles, keep) ? folder : "";
}

} // namespace abies::driver
