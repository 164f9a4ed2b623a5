#include "driver/Common.h"

#include "support/DiagnosticLog.h"
#include "support/Files.h"

#include <cstdio>
#include <cstdlib>
#include <dirent.h>
#include <filesystem>

namespace abies::driver {

void printToStderr(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool fail(std::string_view text) {
  logDiagnostic(text);
  printToStderr("abies: error: " + std::string(text) + "\n");
  return false;
}

void warn(std::string_view text) {
  logDiagnostic(text);
  printToStderr("abies: warning: " + std::string(text) + "\n");
}

std::string getEnvironment(const char *name) {
  const char *value = std::getenv(name);
  return value ? value : "";
}

std::optional<std::string> read(const std::string &path) {
  InputFile file;
  std::string error;
  if (file.open(path, error))
    return std::string(file.getText());
  fail(error);
  return std::nullopt;
}

std::optional<std::string> readIfPossible(const std::string &path) {
  InputFile file;
  std::string error;
  if (isFile(path) && file.open(path, error))
    return std::string(file.getText());
  return std::nullopt;
}

bool write(const std::string &path, std::string_view text) {
  std::string error;
  return writeFile(path, text, error) || fail(error);
}

bool makeFolder(const std::string &path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return !error || fail("cannot create folder '" + path + "': " + error.message());
}

bool isFile(const std::string &path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error);
}

Words listFolder(const std::string &path) {
  Words names;
  if (DIR *folder = opendir(path.c_str())) {
    while (const dirent *entry = readdir(folder)) {
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..")
        names.emplace_back(name);
    }
    closedir(folder);
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string folderOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return slash == path.npos ? "." : std::string(path.substr(0, std::max<size_t>(slash, 1)));
}

std::string fileNameOf(std::string_view path) {
  return std::string(path.substr(path.rfind('/') + 1));
}

std::string stemOf(std::string_view path) {
  const std::string name = fileNameOf(path);
  return name.substr(0, name.rfind('.'));
}

std::string suffixOf(std::string_view path) { return fileNameOf(path).substr(stemOf(path).size()); }

std::string resolve(const std::string &path) {
  std::error_code error;
  return std::filesystem::canonical(path, error).string();
}

std::string toLower(std::string_view text) {
  std::string lower(text);
  for (char &character : lower) {
    if (character >= 'A' && character <= 'Z')
      character += 'a' - 'A';
  }
  return lower;
}

bool isNameCharacter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
         (character >= '0' && character <= '9') || character == '_';
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const size_t end = std::min(text.find(separator), text.size());
    parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string digest(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325; // FNV-1a
  for (const char character : text)
    hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001b3;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4)
    digits += "0123456789abcdef"[(hash >> shift) & 15];
  return digits;
}

std::optional<Words> splitWords(std::string_view text) {
  Words words;
  bool inWord = false;
  char quote = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    const char character = text[index];
    if (!quote && contains(std::string_view(" \t\r\n"), character)) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true))
      words.emplace_back();
    if (character == '\\' && quote != '\'' && index + 1 < text.size())
      words.back() += text[++index];
    else if (quote ? character == quote : character == '"' || character == '\'')
      quote = quote ? '\0' : character;
    else
      words.back() += character;
  }
  if (quote)
    return std::nullopt;
  return words;
}

std::string joinWords(const Words &words) {
  const auto isPlain = [](char character) {
    return isNameCharacter(character) || contains(std::string_view("-+=/.,:@%"), character);
  };
  std::string text;
  for (const std::string &word : words) {
    text += text.empty() ? "" : " ";
    if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain)) {
      text += word;
      continue;
    }
    text += '\'';
    for (const char character : word)
      text += character == '\'' ? "'\\''" : std::string(1, character);
    text += '\'';
  }
  return text;
}

std::string FileNames::claim(std::string_view stem, std::string_view suffix) {
  constexpr size_t kLongestStem = 100;
  std::string plain;
  for (const char character : stem.substr(0, kLongestStem)) {
    const bool keep = isNameCharacter(character) || (character == '-' && !plain.empty());
    plain += keep ? character : '_';
  }
  if (plain.empty())
    plain = "_";
  std::string name = plain + std::string(suffix);
  for (int number = 2; contains(taken, toLower(name)); ++number)
    name = plain + "_" + std::to_string(number) + std::string(suffix);
  taken.push_back(toLower(name));
  return name;
}

} // namespace abies::driver
