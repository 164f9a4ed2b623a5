#include "driver/Bindings.h"

#include "driver/Installation.h"
#include "interface/js/JavaScriptModule.h"
#include "interface/python/PythonPackage.h"

namespace abies::driver {
namespace {

/// Copies a file of the installed folder `bindings`, and fills it in if it is a template.
bool addFile(const std::string &from, const std::string &to, std::vector<BundleFile> &files,
             List<BundleFile> values = {}) {
  const std::optional<std::string> text = fillTemplate("bindings/" + from, values);
  if (text)
    files.push_back({to, *text});
  return text.has_value();
}

/// Gives the runtime's headers the names that they have in a bundle.
std::string renameIncludes(std::string text) {
  for (const std::string &file : listRuntimeFiles()) {
    const std::string line = "#include \"" + file + "\"";
    if (const size_t at = text.find(line); at != text.npos)
      text.replace(at, line.size(), "#include \"" + getBundledName(file) + "\"");
  }
  return text;
}

/// The C files, but for the glue of another language.
std::string listSources(List<BundleFile> files, std::string_view otherGlue, std::string_view before,
                        std::string_view after) {
  std::string list;
  for (const BundleFile &file : files)
    if (file.name.ends_with(".c") && !file.name.starts_with(otherGlue))
      list += std::string(before) + file.name + std::string(after);
  return list;
}

bool addPython(const interface::Package &package, const std::string &name,
               std::vector<BundleFile> &files) {
  const std::string module = interface::toPythonName(name), folder = "python/" + module + "/";
  const std::vector<BundleFile> values = {
      {"NAME", module.substr(0, module.find_last_not_of('_') + 1)},
      {"DEPENDENCIES", package.hasArrays() ? "\"numpy\"" : ""}};
  files.push_back({"python/sources.txt", listSources(files, "bindings/abies_js", "", "\n")});
  for (const auto &[file, text] : interface::writePythonPackage(package))
    files.push_back({folder + file, text});
  return addFile("python/pyproject.toml.in", "pyproject.toml", files, values) &&
         addFile("python/setup.py", "setup.py", files) &&
         addFile("python/MANIFEST.in", "MANIFEST.in", files) &&
         addFile("python/package/__init__.py", folder + "__init__.py", files) &&
         addFile("python/package/_support.py", folder + "_support.py", files);
}

bool addJavaScript(const interface::Package &package, const std::string &name,
                   List<BundleFile> sources, std::vector<BundleFile> &files) {
  const std::vector<BundleFile> values = {
      {"NAME", name},
      {"PACKAGE", toLower(name)},
      {"SOURCES", listSources(sources, "bindings/abies_python", " \\\n  ", "")}};
  const std::optional<std::string> rules = fillTemplate("bindings/js/wasm.mk", values);
  if (!rules)
    return false;
  std::ranges::find(files, "Makefile", &BundleFile::name)->text += *rules;
  for (const auto &[file, text] : interface::writeJavaScriptModule(package, name))
    files.push_back({file, text});
  return addFile("js/package.json.in", "package.json", files, values) &&
         addFile("js/abies_loader.js", "abies_loader.js", files) &&
         addFile("js/abies_loader.d.ts", "abies_loader.d.ts", files);
}

} // namespace

std::optional<std::vector<BundleFile>> collectBindingSources(const Options &options,
                                                             const std::string &tables) {
  std::vector<BundleFile> sources;
  if (options.bindings.empty())
    return sources;
  sources.push_back({"bindings/abies_bound_library.c", tables});
  Words folders = {"engine"};
  append(folders, options.bindings);
  for (const std::string &folder : folders) {
    for (const std::string &file : listFolder(getSharedFile("bindings/" + folder))) {
      const bool isC = file.ends_with(".c") || file.ends_with(".h");
      if (isC && !addFile(folder + "/" + file, "bindings/" + file, sources))
        return std::nullopt;
    }
  }
  return sources;
}

bool addPackages(const Options &options, const interface::Package &package, const std::string &name,
                 List<BundleFile> sources, std::vector<BundleFile> &files) {
  for (const std::string &omission : package.omissions)
    if (!options.quiet)
      warn(omission);
  for (const BundleFile &source : sources)
    files.push_back({source.name, renameIncludes(source.text)});
  return (!contains(options.bindings, "python") || addPython(package, name, files)) &&
         (!contains(options.bindings, "js") || addJavaScript(package, name, sources, files));
}

} // namespace abies::driver
