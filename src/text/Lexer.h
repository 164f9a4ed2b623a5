// Splits MLIR text into tokens, and keeps count of lines as it goes.
#pragma once

#include "abies/support/Basics.h"

namespace abies {

enum class TokenKind : uint8_t {
  End,
  /// Text that is no token. Lexer::getError says why.
  Error,
  /// A bare identifier. Keywords and the names of builtin types are among these.
  Keyword,
  AtName,          // @name or @"name"
  HashName,        // #name
  PercentName,     // %name
  CaretName,       // ^name
  ExclamationName, // !name
  /// Decimal or 0x digits, with no sign.
  Integer,
  /// Digits, a point, and perhaps more digits and an exponent, with no sign.
  Float,
  /// The spelling includes the quotes.
  String,
  /// One of `( ) [ ] { } < > , : = + - * / ? |`, `->`, `...` or `{-#`.
  Punctuation,
};

struct Token {
  TokenKind kind = TokenKind::End;
  /// The character of a one-character punctuation token, or else 0.
  char mark = 0;
  std::string_view text;

  bool is(TokenKind other) const { return kind == other; }
  bool is(char other) const { return mark == other; }
  bool isKeyword(std::string_view word) const { return kind == TokenKind::Keyword && text == word; }
  const char *begin() const { return text.data(); }
  const char *end() const { return text.data() + text.size(); }
};

/// The value of an Integer token's text. False if it does not fit.
bool decodeInteger(std::string_view digits, uint64_t &value);

/// The contents of a String token's text. The result refers to `quoted` if that has no escapes, and
/// otherwise to `storage`.
std::string_view decodeString(std::string_view quoted, std::string &storage);

/// Whether `text` would be read as one Keyword token.
bool isBareIdentifier(std::string_view text);

class Lexer {
public:
  /// The byte after `text` must be zero.
  Lexer(std::string_view text, uint32_t firstLine);

  void next(Token &token);
  /// Continues from `position`. No line break may lie between it and the last token.
  void resumeAt(const char *position) { cursor = position; }
  /// Continues from `position`, which is at or after the start of the last token.
  void skipTo(const char *position);

  /// The line and column of the last token, which must start at `position`.
  uint32_t getLine() const { return line; }
  uint32_t getColumn(const char *position) const {
    return static_cast<uint32_t>(position - lineStart) + 1;
  }
  /// The line and column of any position. This may scan the text.
  std::pair<uint32_t, uint32_t> locate(const char *position) const;

  std::string_view getText() const { return text; }
  /// What is wrong with the last Error token.
  const char *getError() const { return error; }

private:
  void scanOther(Token &token);
  void skipBlanks();
  TokenKind scanNumber();
  TokenKind scanString();
  TokenKind scanSymbolName();
  TokenKind scanRarePunctuation(Token &token);
  TokenKind fail(const char *complaint);

  std::string_view text;
  const char *cursor;
  const char *lineStart;
  const char *error = nullptr;
  uint32_t line;
};

} // namespace abies
