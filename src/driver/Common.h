// What every part of the driver uses: messages, whole files and lists of words.
#pragma once

#include "abies/support/Basics.h"

#include <optional>

namespace abies::driver {

using Words = std::vector<std::string>;

inline void append(Words &words, List<std::string> more) {
  words.insert(words.end(), more.begin(), more.end());
}

template <typename Items, typename Item> bool contains(const Items &items, const Item &item) {
  return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

/// Prints "abies: error: TEXT" and returns false.
bool fail(std::string_view text);
void warn(std::string_view text);
void printToStderr(std::string_view text);

/// The value of an environment variable, or empty.
std::string getEnvironment(const char *name);

/// These report their failures.
std::optional<std::string> read(const std::string &path);
bool write(const std::string &path, std::string_view text);
bool makeFolder(const std::string &path);

std::optional<std::string> readIfPossible(const std::string &path);
bool isFile(const std::string &path);
/// The sorted names in a folder; none if it cannot be read.
Words listFolder(const std::string &path);

/// Parts of "dir/name.f90": "dir" ("." if there is none), "name.f90", "name" and ".f90".
std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);
std::string stemOf(std::string_view path);
std::string suffixOf(std::string_view path);
/// The absolute path with no links in it, or empty if it does not exist.
std::string resolve(const std::string &path);

std::string toLower(std::string_view text);
bool isNameCharacter(char character);
std::vector<std::string_view> splitAt(std::string_view text, char separator);

/// Sixteen hexadecimal digits that stand for `text`, the same in every run and version.
std::string digest(std::string_view text);

/// Splits at white space, with quotes and backslashes as in a shell but no expansion. Fails on an
/// open quote.
std::optional<Words> splitWords(std::string_view text);
/// The inverse, for showing a command.
std::string joinWords(const Words &words);

/// Hands out file names that need no quoting anywhere and differ in more than letter case.
class FileNames {
public:
  /// `stem`, or something like it, followed by `suffix`.
  std::string claim(std::string_view stem, std::string_view suffix);

private:
  Words taken;
};

} // namespace abies::driver
