// Decides what a bundle holds. Every name in it comes from FileNames, so the build files need no
// quoting and a hostile file name cannot reach them.
#include "driver/Bundle.h"

#include "driver/Bindings.h"
#include "driver/Installation.h"
#include "driver/Portable.h"

#include <filesystem>

namespace abies::driver {
namespace {

std::string listNames(List<BundleFile> files, std::string_view suffix, std::string_view separator) {
  std::string list;
  for (const BundleFile &file : files) {
    if (file.name.ends_with(suffix))
      list += std::string(separator) + file.name;
  }
  return list;
}

bool definesMain(const BundleFile &file) {
  for (const std::string_view line : splitAt(file.text, '\n')) {
    if (!line.ends_with(';') && line.starts_with("int main("))
      return true;
  }
  return false;
}

/// The text that a feature adds to the Makefile and to CMakeLists.txt.
bool addFeature(const std::string &feature, List<BundleFile> values, std::string &makefile,
                std::string &cmake) {
  const auto rules = fillTemplate("bundle/" + feature + ".mk", values);
  const auto commands = fillTemplate("bundle/" + feature + ".cmake", values);
  makefile += rules.value_or("");
  cmake += commands.value_or("");
  return rules && commands;
}

/// The library of MPI's procedures for Fortran that the command line names, or empty.
std::string findMpiLibrary(const Options &options) {
  for (const Input &input : options.inputs)
    if (input.kind == InputKind::LinkerFlag &&
        contains(Words{"-lmpichfort", "-lmpifort", "-lmpi_mpifh"}, input.text))
      return input.text.substr(2);
  return "";
}

bool addBuildFiles(const Options &options, const std::string &name,
                   std::vector<BundleFile> &files) {
  const std::string kind =
      std::any_of(files.begin(), files.end(), definesMain) ? "program" : "library";
  auto makefile =
      fillTemplate("bundle/" + kind + ".mk", {{"NAME", name},
                                              {"SOURCES", listNames(files, ".c", " \\\n  ")},
                                              {"HEADERS", listNames(files, ".h", " \\\n  ")}});
  auto cmake = fillTemplate("bundle/" + kind + ".cmake",
                            {{"NAME", name}, {"SOURCES", listNames(files, ".c", "\n  ")}});
  const auto licence = read(getSharedFile("LICENSE"));
  if (!makefile || !cmake || !licence)
    return false;
  const auto needsQuadLibrary = [](const BundleFile &file) {
    return file.name == getBundledName("quad/library.h");
  };
  const auto usesOpenMP = [](const BundleFile &file) {
    return file.text.find("#pragma omp ") != std::string::npos ||
           file.name == getBundledName("openmp/library.c");
  };
  const std::string mpi = findMpiLibrary(options);
  for (const auto &[feature, isUsed] :
       {std::pair("quad", std::ranges::any_of(files, needsQuadLibrary)),
        {"openmp", std::ranges::any_of(files, usesOpenMP)},
        {"mpi", !mpi.empty()}})
    if (isUsed && !addFeature(feature, {{"NAME", name}, {"LIBRARY", mpi}}, *makefile, *cmake))
      return false;
  files.push_back({"Makefile", *makefile});
  files.push_back({"CMakeLists.txt", *cmake});
  files.push_back({"LICENSE.abies", *licence});
  return true;
}

/// The name of the header and of the program or library.
std::string chooseName(const std::string &folder, FileNames &names) {
  // A header of one of these names would hide the C library's, and make and CMake own the rest.
  constexpr std::string_view reserved =
      "assert complex ctype errno fcntl features fenv float inttypes io limits locale malloc math "
      "memory process pthread setjmp signal stdarg stdbool stddef stdint stdio stdlib string "
      "strings threads time unistd wchar windows all clean help install makefile package test";
  std::error_code error;
  std::string path = std::filesystem::absolute(folder, error).lexically_normal().string();
  if (path.ends_with('/'))
    path.pop_back();
  std::string name = fileNameOf(path);
  if (contains(splitAt(reserved, ' '), toLower(name)))
    name += "_bundle";
  return stemOf(names.claim(name, ".h"));
}

} // namespace

std::optional<std::string> fillTemplate(std::string_view name, List<BundleFile> values) {
  std::optional<std::string> text = read(getSharedFile(name));
  for (const auto &[key, value] : values) {
    const std::string marker = "@" + key + "@";
    for (size_t at = 0; text && (at = text->find(marker, at)) != text->npos; at += value.size())
      text->replace(at, marker.size(), value);
  }
  return text;
}

bool writeBundle(const Options &options, Workspace &workspace, Translator &translator,
                 std::span<const Unit> units) {
  FileNames names;
  for (const std::string &file : listRuntimeFiles()) {
    const std::string name = getBundledName(file);
    names.claim(stemOf(name), suffixOf(name));
  }
  const std::string name = chooseName(options.output, names);

  std::optional<CTexts> translated =
      printForTargets(options, workspace, units, translator, name + ".h", /*isPortable=*/true);
  if (!translated)
    return false;
  std::vector<BundleFile> files = {{name + ".h", translated->header}};
  auto next = translated->sources.begin();
  for (const Unit &unit : units) {
    std::optional<std::string> text =
        unit.input->isTranslated() ? std::move(*next++) : read(unit.getSource());
    if (!text)
      return false;
    files.push_back({names.claim(stemOf(unit.getSource()), ".c"), std::move(*text)});
  }

  const std::optional<std::vector<BundleFile>> glue =
      collectBindingSources(options, translated->tables);
  if (!glue)
    return false;
  std::vector<BundleFile> users = files;
  users.insert(users.end(), glue->begin(), glue->end());
  const std::optional<std::vector<BundleFile>> runtime = collectRuntime(users);
  if (!runtime)
    return false;
  files.insert(files.end(), runtime->begin(), runtime->end());
  return addBuildFiles(options, name, files) &&
         (glue->empty() || addPackages(options, translator.getPackage(), name, *glue, files)) &&
         updateBundleFolder(options.output, files);
}

} // namespace abies::driver
