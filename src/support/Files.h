// Reading files, and writing them so that a failed run leaves no partial output.
//
// These functions report nothing themselves: on failure they set `error` to a whole message, such
// as "cannot open input file 'a.fir': No such file or directory".
#pragma once

#include "abies/support/Basics.h"

namespace abies {

/// The contents of a file, followed by a zero byte as the parser needs.
class InputFile {
public:
  InputFile() = default;
  InputFile(const InputFile &) = delete;
  InputFile &operator=(const InputFile &) = delete;
  ~InputFile();

  /// "-" is standard input. A regular file of more than `limit` bytes is refused unread.
  bool open(const std::string &path, std::string &error, size_t limit = SIZE_MAX);
  std::string_view getText() const { return {data, size}; }

private:
  bool map(int descriptor, size_t length);
  bool read(int descriptor);

  char *data = nullptr;
  size_t size = 0;
  bool mapped = false;
};

/// Output that takes the place of its path only on `commit`. Until then it goes to a temporary file
/// nearby, which is removed on destruction and on SIGINT, SIGTERM and SIGHUP. Standard output
/// ("-"), devices and pipes are written directly.
class OutputFile {
public:
  OutputFile() = default;
  OutputFile(const OutputFile &) = delete;
  OutputFile &operator=(const OutputFile &) = delete;
  ~OutputFile();

  bool open(const std::string &path, std::string &error);
  /// Gives the file these permissions, where it would have kept its old ones. Not for streams.
  void setPermissions(unsigned mode);
  /// Buffered. A failure is remembered for `commit`.
  void write(std::string_view text);
  /// Writes out what is buffered, as when standard error is about to be written.
  void flush();
  bool commit(std::string &error);

private:
  int createTemporary();
  void writeUnbuffered(std::string_view text);

  std::string path, destination, temporary, buffer;
  int descriptor = -1;
  int failure = 0;
};

/// Writes a whole file through an OutputFile.
bool writeFile(const std::string &path, std::string_view text, std::string &error);

/// Fails if `output` is the same regular file as one of `inputs`, under any name. "-" is a standard
/// stream, which may be redirected to such a file.
bool checkOutputIsNotInput(const std::string &output, List<std::string> inputs, std::string &error);

/// Has a file, or a directory that is empty by then, removed if SIGINT, SIGTERM or SIGHUP ends the
/// process. The latest path goes first.
void removeOnSignal(const std::string &path);
void keepOnSignal(const std::string &path);

} // namespace abies
