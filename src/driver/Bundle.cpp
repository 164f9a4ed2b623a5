// Decides what a bundle holds. Every name in it comes from FileNames, so the build files need no
// quoting and a hostile file name cannot reach them.
#include "driver/Bundle.h"

#include "driver/Installation.h"

#include <filesystem>

namespace abies::driver {
namespace {

/// Replaces each @KEY@ in one of the build files' templates.
std::optional<std::string> fillTemplate(std::string_view name, List<BundleFile> values) {
  std::optional<std::string> text = read(getSharedFile("bundle/" + std::string(name)));
  for (const auto &[key, value] : values) {
    const std::string marker = "@" + key + "@";
    for (size_t at = 0; text && (at = text->find(marker, at)) != text->npos; at += value.size())
      text->replace(at, marker.size(), value);
  }
  return text;
}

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

bool addBuildFiles(const std::string &name, std::vector<BundleFile> &files) {
  const std::string kind =
      std::any_of(files.begin(), files.end(), definesMain) ? "program" : "library";
  const auto makefile =
      fillTemplate(kind + ".mk", {{"NAME", name},
                                  {"SOURCES", listNames(files, ".c", " \\\n  ")},
                                  {"HEADERS", listNames(files, ".h", " \\\n  ")}});
  const auto cmake =
      fillTemplate(kind + ".cmake", {{"NAME", name}, {"SOURCES", listNames(files, ".c", "\n  ")}});
  const auto licence = read(getSharedFile("LICENSE"));
  if (!makefile || !cmake || !licence)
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

bool writeBundle(const Options &options, Translator &translator, std::span<const Unit> units) {
  FileNames names;
  for (const std::string &file : listRuntimeFiles()) {
    const std::string name = getBundledName(file);
    names.claim(stemOf(name), suffixOf(name));
  }
  const std::string name = chooseName(options.output, names);

  const std::optional<std::string> header = translator.printHeader(name + ".h");
  std::optional<Words> translated = header ? translator.printC() : std::nullopt;
  if (!translated)
    return false;
  std::vector<BundleFile> files = {{name + ".h", *header}};
  auto next = translated->begin();
  for (const Unit &unit : units) {
    std::optional<std::string> text =
        unit.input->isTranslated() ? std::move(*next++) : read(unit.getSource());
    if (!text)
      return false;
    files.push_back({names.claim(stemOf(unit.getSource()), ".c"), std::move(*text)});
  }

  const std::optional<std::vector<BundleFile>> runtime = collectRuntime(files);
  if (!runtime)
    return false;
  files.insert(files.end(), runtime->begin(), runtime->end());
  return addBuildFiles(name, files) && updateBundleFolder(options.output, files);
}

} // namespace abies::driver
