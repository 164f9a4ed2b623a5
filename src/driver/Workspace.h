// The temporary folder of one run. Other programs write only there, and what they made is copied to
// its destination once it is whole, so a failure leaves nothing behind and damages nothing.
#pragma once

#include "driver/Common.h"

namespace abies::driver {

class Workspace {
public:
  Workspace() = default;
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;
  ~Workspace();

  /// Runs with the same `key` get the same path unless they overlap in time. A compiler cache can
  /// then recognize the files, and what a killed run left is cleared by the next.
  bool open(std::string_view key);

  /// A path for a new file, with a name like the one asked for.
  std::string makePath(std::string_view stem, std::string_view suffix);
  /// An empty folder, or an empty string after an error.
  std::string makeSubfolder(std::string_view name);

  /// Removes the open workspace, if there is one. Signals must be deferred.
  static void removeCurrent();

private:
  std::string path;
  FileNames names;
  int lock = -1;
};

/// Copies a finished file to `destination`, which changes in one step or not at all.
bool publish(const std::string &source, const std::string &destination);

} // namespace abies::driver
