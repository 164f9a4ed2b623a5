// Source locations, and the messages that are reported at them.
#pragma once

#include "abies/ir/Term.h"

namespace abies {

struct FilePosition {
  std::string_view file;
  uint32_t line = 0, column = 0;

  explicit operator bool() const { return !file.empty(); }
};

/// Where an operation came from. A plain file position, by far the commonest kind, is packed into
/// the handle and costs no allocation; any other kind refers to a location attribute.
class Location {
public:
  /// The unknown location.
  Location() = default;

  static Location get(Context &context, std::string_view file, uint32_t line, uint32_t column);
  /// As above, for a file number from Context::internFile.
  static Location get(Context &context, uint32_t file, uint32_t line, uint32_t column);
  /// `attribute` must be a LocationAttr.
  static Location fromAttribute(Attribute attribute);

  Attribute toAttribute(Context &context) const;
  /// The first file position inside this location, if there is one.
  FilePosition getPosition(Context &context) const;

  bool isUnknown() const { return bits == 0; }
  bool operator==(const Location &) const = default;
  uint64_t getOpaqueValue() const { return bits; }

private:
  explicit Location(uint64_t bits) : bits(bits) {}

  uint64_t bits = 0;
};

enum class Severity : uint8_t { Error, Warning, Note, Remark };

struct Message {
  Severity severity;
  Location location;
  std::string text;
  std::vector<Message> notes;
};

/// A message that is being written. It is reported when it goes out of scope, and converts to
/// false, so `return op->emitOpError() << "...";` both reports and fails.
class Diagnostic {
public:
  Diagnostic(Context &context, Severity severity, Location location)
      : context(&context), message{severity, location, {}, {}} {}
  Diagnostic(Diagnostic &&other) noexcept
      : context(std::exchange(other.context, nullptr)), message(std::move(other.message)) {}
  ~Diagnostic();

  /// Appends text, a number, a type (in quotes) or an attribute.
  template <typename Part> Diagnostic &operator<<(const Part &part) & {
    append(part);
    return *this;
  }
  template <typename Part> Diagnostic &&operator<<(const Part &part) && {
    append(part);
    return std::move(*this);
  }

  /// Starts a note. What is appended from here on goes to the note.
  Diagnostic &attachNote(Location location);

  operator bool() const { return false; }

private:
  void append(std::string_view text);
  void append(char character);
  void append(Type type);
  void append(List<Type> types);
  void append(Attribute attribute);
  template <typename Number>
    requires std::is_integral_v<Number>
  void append(Number number) {
    append(std::to_string(number));
  }

  Context *context;
  Message message;
};

/// For a call that breaks a rule of the API, which is a fault of the calling program and not of its
/// input. Prints the message and aborts.
[[noreturn]] void reportMisuse(std::string_view message);

/// `file:line:col: error: text`, then the source line and a caret where the file can be read, then
/// the notes likewise.
std::string render(Context &context, const Message &message);

} // namespace abies
