#include "driver/Installation.h"

#include "driver/Process.h"

namespace abies::driver {
namespace {

const std::string &getPrefix() {
  static const std::string prefix = folderOf(folderOf(getOwnPath()));
  return prefix;
}

} // namespace

std::string getSharedFile(std::string_view name) {
  return getPrefix() + "/share/abies/" + std::string(name);
}

std::string getRuntimeFolder() { return getSharedFile("runtime"); }

std::string getRuntimeLibrary() { return getPrefix() + "/lib/libabies_runtime.a"; }

std::string getPluginFolder() { return getPrefix() + "/lib/abies"; }

Words listRuntimeFiles() {
  Words files;
  for (const std::string &part : listFolder(getRuntimeFolder())) {
    for (const std::string &name : listFolder(getRuntimeFolder() + "/" + part)) {
      if (contains(List<std::string_view>{".c", ".h", ".inc"}, suffixOf(name)))
        files.push_back(part + "/" + name);
    }
  }
  return files;
}

bool checkInstallation() {
  return !listFolder(getRuntimeFolder() + "/include").empty() ||
         fail("cannot find the runtime in '" + getRuntimeFolder() +
              "'; move or copy the whole installed tree, not the program alone");
}

} // namespace abies::driver
