// Writes a bundle into a folder that may hold other things. A manifest records the digest of each
// file that was written, so only files that Abies made and nobody changed are replaced or removed.
#include "driver/Bundle.h"
#include "driver/Process.h"

#include <cstring>
#include <filesystem>
#include <map>
#include <ranges>
#include <sys/stat.h>
#include <unistd.h>

namespace abies::driver {
namespace {

constexpr const char *kManifest = ".abies-bundle";
constexpr std::string_view kManifestHeading = "# The files that abies --bundle wrote here.\n";

/// Digests by file name.
using Manifest = std::map<std::string, std::string>;

bool exists(const std::string &path) {
  struct stat status = {};
  return lstat(path.c_str(), &status) == 0;
}

/// The subfolders on the way to a file, outermost first.
Words listSubfolders(const std::string &name) {
  Words subfolders;
  for (size_t at = 0; (at = name.find('/', at + 1)) != name.npos;)
    subfolders.push_back(name.substr(0, at));
  return subfolders;
}

/// Whether the name leads to a place inside the folder, through no link.
bool staysInside(const std::string &folder, const std::string &name) {
  const auto isLink = [&](const std::string &subfolder) {
    std::error_code error;
    return std::filesystem::is_symlink(folder + "/" + subfolder, error);
  };
  return !contains(splitAt(name, '/'), "..") && std::ranges::none_of(listSubfolders(name), isLink);
}

/// Nothing for a link, which Abies never writes.
std::optional<std::string> readOwnFile(const std::string &path) {
  std::error_code error;
  return std::filesystem::is_symlink(path, error) ? std::nullopt : readIfPossible(path);
}

/// A checkout may have changed the line ends, and that is not an edit.
std::string digestText(std::string text) {
  std::erase(text, '\r');
  return digest(text);
}

std::optional<Manifest> readManifest(const std::string &path) {
  Manifest manifest;
  if (!exists(path))
    return manifest;
  std::string text = readOwnFile(path).value_or("");
  std::erase(text, '\r');
  if (!text.starts_with(kManifestHeading)) {
    fail("refusing to overwrite '" + path + "', which Abies did not write");
    return std::nullopt;
  }
  for (const std::string_view line : splitAt(text, '\n')) {
    const std::vector<std::string_view> fields = splitAt(line, ' ');
    if (fields.size() == 2 && staysInside(folderOf(path), std::string(fields[1])))
      manifest[std::string(fields[1])] = fields[0];
  }
  return manifest;
}

bool isAsWritten(const std::string &folder, const std::string &name, const Manifest &manifest) {
  const auto entry = manifest.find(name);
  const std::optional<std::string> text = readOwnFile(folder + "/" + name);
  return entry != manifest.end() && text && digestText(*text) == entry->second;
}

/// Writes everything aside first, so that a full disk leaves the old bundle whole.
bool replaceFiles(const std::string &folder, List<BundleFile> files) {
  std::string staging = folder + "/.abies-XXXXXX";
  if (!mkdtemp(staging.data()))
    return fail("cannot write to folder '" + folder + "': " + std::strerror(errno));
  bool succeeded = true;
  for (const BundleFile &file : files) {
    for (const std::string &subfolder : listSubfolders(file.name))
      succeeded = succeeded && makeFolder(staging + "/" + subfolder) &&
                  makeFolder(folder + "/" + subfolder);
    succeeded = succeeded && write(staging + "/" + file.name, file.text);
  }
  for (const BundleFile &file : files) {
    const std::string path = folder + "/" + file.name;
    if (succeeded && rename((staging + "/" + file.name).c_str(), path.c_str()) != 0)
      succeeded = fail("cannot write output file '" + path + "': " + std::strerror(errno));
  }
  std::error_code error;
  std::filesystem::remove_all(staging, error);
  return succeeded;
}

} // namespace

bool updateBundleFolder(const std::string &folder, List<BundleFile> files) {
  std::optional<Manifest> old = readManifest(folder + "/" + kManifest);
  if (!old)
    return false;

  // Unchanged files keep their dates, so that make rebuilds only what it must.
  std::vector<BundleFile> changed;
  std::string manifest(kManifestHeading);
  for (const BundleFile &file : files) {
    const std::string path = folder + "/" + file.name;
    if (!staysInside(folder, file.name))
      return fail("refusing to write '" + path + "' through a link");
    if (readIfPossible(path) != file.text) {
      if (exists(path) && !isAsWritten(folder, file.name, *old))
        return fail("refusing to overwrite '" + path + "', which " +
                    (old->contains(file.name) ? "was edited" : "Abies did not write") +
                    "; move it away or choose another folder");
      changed.push_back(file);
    } else if (!old->contains(file.name)) {
      // Someone else's file, such as a C input that already lives here, stays theirs.
      continue;
    }
    manifest += digestText(file.text) + " " + file.name + "\n";
    old->erase(file.name);
  }
  changed.push_back({kManifest, manifest});

  const auto deferred = deferSignals();
  const bool isNew = !exists(folder);
  if (!makeFolder(folder) || !replaceFiles(folder, changed)) {
    if (isNew)
      rmdir(folder.c_str());
    return false;
  }
  for (const auto &[name, ignored] : *old) {
    if (!isAsWritten(folder, name, *old))
      continue;
    unlink((folder + "/" + name).c_str());
    // Only an empty folder goes.
    for (const std::string &subfolder : listSubfolders(name) | std::views::reverse)
      rmdir((folder + "/" + subfolder).c_str());
  }
  return true;
}

} // namespace abies::driver
