#include "driver/Dependencies.h"

namespace abies::driver {
namespace {

/// Searches as flang does. Intrinsic modules are not found, and need no rule.
std::string findModuleFile(const Options &options, const std::string &name) {
  Words folders = {"."};
  append(folders, options.includeFolders);
  if (!options.moduleFolder.empty())
    folders.push_back(options.moduleFolder);
  for (const std::string &folder : folders) {
    std::string path = (folder == "." ? "" : folder + "/") + name + ".mod";
    if (isFile(path))
      return path;
  }
  return "";
}

} // namespace

std::string quoteForMake(std::string_view path) {
  std::string quoted;
  for (const char character : path) {
    if (character == '$')
      quoted += '$';
    else if (contains(std::string_view(" \t#:"), character))
      quoted += '\\';
    // Make has no way to write these in a name; the wildcard matches them.
    quoted += contains(std::string_view("\n\r;=\\|"), character) ? '?' : character;
  }
  return quoted;
}

std::string makeDependencyRule(const Options &options, const std::string &target,
                               const std::string &source, const SourceFacts &facts) {
  Words needed = facts.included;
  for (const std::string &name : facts.used) {
    const std::string path = contains(facts.defined, name) ? "" : findModuleFile(options, name);
    if (!path.empty())
      needed.push_back(path);
  }

  std::string rule;
  for (const std::string &given : options.dependencies.targets)
    rule += (rule.empty() ? "" : " ") + given;
  if (rule.empty())
    rule = quoteForMake(target);
  rule += ": " + quoteForMake(source);
  for (const std::string &path : needed)
    rule += " \\\n  " + quoteForMake(path);
  rule += "\n";
  if (options.dependencies.phonyTargets) {
    for (const std::string &path : needed)
      rule += quoteForMake(path) + ":\n";
  }
  return rule;
}

} // namespace abies::driver
