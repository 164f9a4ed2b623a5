// The lexer. It relies on the zero byte after the text, and so checks no bounds while it scans.
#include "text/Lexer.h"

#include <array>
#include <charconv>
#include <cstring>

namespace abies {
namespace {

enum CharacterClass : uint8_t {
  kDigit = 1,
  kHexDigit = 2,
  kStartsKeyword = 4,
  kInKeyword = 8,
  kInSuffix = 16,
  kStopsString = 32,
  /// Punctuation that starts no longer token.
  kIsMark = 64,
  kIsSigil = 128,
};

constexpr std::array<uint8_t, 256> kClasses = [] {
  std::array<uint8_t, 256> classes = {};
  const auto mark = [&](std::string_view characters, int bits) {
    for (const char character : characters)
      classes[static_cast<uint8_t>(character)] |= bits;
  };
  mark("0123456789", kDigit | kHexDigit | kInKeyword | kInSuffix);
  mark("abcdefABCDEF", kHexDigit);
  mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_",
       kStartsKeyword | kInKeyword | kInSuffix);
  mark("$.", kInKeyword | kInSuffix);
  mark("-", kInSuffix);
  mark("()[]}<>,:=+*?|", kIsMark);
  mark("%!#^", kIsSigil);
  mark("\"\\\n\v\f", kStopsString);
  classes[0] = kStopsString;
  return classes;
}();

bool has(char character, CharacterClass wanted) {
  return (kClasses[static_cast<uint8_t>(character)] & wanted) != 0;
}

const char *skipAll(const char *position, CharacterClass wanted) {
  while (has(*position, wanted))
    ++position;
  return position;
}

TokenKind getNameKind(char sigil) {
  if (sigil == '%')
    return TokenKind::PercentName;
  if (sigil == '!')
    return TokenKind::ExclamationName;
  return sigil == '#' ? TokenKind::HashName : TokenKind::CaretName;
}

/// The character may be invisible in the quoted line.
const char *explainUnexpected(char character) {
  const auto code = static_cast<uint8_t>(character);
  if (code >= 0x80)
    return "unexpected character: one outside ASCII, such as an accent or a no-break space, may "
           "stand only in a string or a comment";
  if (code < ' ')
    return "unexpected character: a control code, such as a terminal's colours leave";
  return "unexpected character";
}

int hexValue(char digit) { return digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10; }

} // namespace

bool decodeInteger(std::string_view digits, uint64_t &value) {
  const bool isHex = digits.size() > 2 && digits[1] == 'x';
  const char *end = digits.data() + digits.size();
  const auto result = isHex ? std::from_chars(digits.data() + 2, end, value, 16)
                            : std::from_chars(digits.data(), end, value);
  return result.ec == std::errc() && result.ptr == end;
}

std::string_view decodeString(std::string_view quoted, std::string &storage) {
  const std::string_view body = quoted.substr(1, quoted.size() - 2);
  if (body.find('\\') == std::string_view::npos)
    return body;
  storage.clear();
  for (size_t index = 0; index < body.size(); ++index) {
    char character = body[index];
    if (character == '\\') {
      character = body[++index];
      if (character == 'n')
        character = '\n';
      else if (character == 't')
        character = '\t';
      else if (has(character, kHexDigit))
        character = static_cast<char>(hexValue(character) * 16 + hexValue(body[++index]));
    }
    storage += character;
  }
  return storage;
}

bool isBareIdentifier(std::string_view text) {
  return !text.empty() && has(text.front(), kStartsKeyword) &&
         std::all_of(text.begin(), text.end(), [](char next) { return has(next, kInKeyword); });
}

Lexer::Lexer(std::string_view text, uint32_t firstLine)
    : text(text), cursor(text.data()), lineStart(text.data()), line(firstLine) {}

inline void Lexer::skipBlanks() {
  const char *position = cursor;
  while (true) {
    while (*position == ' ')
      ++position;
    if (*position > '/')
      break;
    if (*position == '\n') {
      lineStart = ++position;
      ++line;
    } else if (*position == '\t' || *position == '\r') {
      ++position;
    } else if (position[0] == '/' && position[1] == '/') {
      while (*position != '\n' && *position != '\r' && *position != '\0')
        ++position;
    } else {
      break;
    }
  }
  cursor = position;
}

// The commonest tokens are handled here with no call and no store until the end.
void Lexer::next(Token &token) {
  const char *start = cursor + (*cursor == ' ');
  const char *end = start + 1;
  const char first = *start;
  if (has(first, kIsMark)) {
    token.kind = TokenKind::Punctuation;
    token.mark = first;
  } else if (has(first, kStartsKeyword)) {
    end = skipAll(end, kInKeyword);
    token.kind = TokenKind::Keyword;
    token.mark = 0;
  } else if (has(first, kIsSigil) && has(*end, kInSuffix)) {
    end = skipAll(end + 1, has(*end, kDigit) ? kDigit : kInSuffix);
    token.kind = getNameKind(first);
    token.mark = 0;
  } else {
    return scanOther(token);
  }
  cursor = end;
  token.text = {start, static_cast<size_t>(end - start)};
}

void Lexer::scanOther(Token &token) {
  skipBlanks();
  const char *start = cursor;
  if (has(*start, kIsMark) || has(*start, kStartsKeyword) ||
      (has(*start, kIsSigil) && has(start[1], kInSuffix)))
    return next(token);
  ++cursor;
  token.mark = 0;
  switch (*start) {
  case '{':
  case '-':
  case '.':
  case '/':
    token.kind = scanRarePunctuation(token);
    break;
  case '%':
    token.kind = fail("invalid SSA name");
    break;
  case '!':
    token.kind = fail("invalid type identifier");
    break;
  case '^':
    token.kind = fail("invalid block name");
    break;
  case '#':
    token.kind = fail("invalid attribute name");
    break;
  case '@':
    token.kind = scanSymbolName();
    break;
  case '"':
    token.kind = scanString();
    break;
  default:
    if (has(*start, kDigit)) {
      token.kind = scanNumber();
    } else if (start == text.data() + text.size()) {
      cursor = start;
      token.kind = TokenKind::End;
    } else {
      token.kind = fail(explainUnexpected(*start));
    }
  }
  token.text = {start, static_cast<size_t>(cursor - start)};
}

TokenKind Lexer::scanRarePunctuation(Token &token) {
  const char first = cursor[-1];
  if (first == '.') {
    if (cursor[0] != '.' || cursor[1] != '.')
      return fail("expected three consecutive dots for an ellipsis");
    cursor += 2;
  } else if (first == '-' && cursor[0] == '>') {
    ++cursor;
  } else if (first == '{' && cursor[0] == '-' && cursor[1] == '#') {
    cursor += 2;
  } else {
    token.mark = first;
  }
  return TokenKind::Punctuation;
}

TokenKind Lexer::scanNumber() {
  if (cursor[-1] == '0' && cursor[0] == 'x' && has(cursor[1], kHexDigit)) {
    cursor = skipAll(cursor + 1, kHexDigit);
    return TokenKind::Integer;
  }
  cursor = skipAll(cursor, kDigit);
  if (*cursor != '.')
    return TokenKind::Integer;
  cursor = skipAll(cursor + 1, kDigit);
  if (*cursor == 'e' || *cursor == 'E') {
    const char *digits = cursor + (cursor[1] == '-' || cursor[1] == '+' ? 2 : 1);
    if (has(*digits, kDigit))
      cursor = skipAll(digits, kDigit);
  }
  return TokenKind::Float;
}

TokenKind Lexer::scanString() {
  while (true) {
    const char *position = cursor;
    while (!has(*position, kStopsString))
      ++position;
    cursor = position;
    if (*position == '"') {
      ++cursor;
      return TokenKind::String;
    }
    if (*position != '\\')
      return fail("expected '\"' in string literal");
    const char escaped = position[1];
    if (escaped == '"' || escaped == '\\' || escaped == 'n' || escaped == 't')
      cursor += 2;
    else if (has(escaped, kHexDigit) && has(position[2], kHexDigit))
      cursor += 3;
    else
      return fail("unknown escape in string literal");
  }
}

TokenKind Lexer::scanSymbolName() {
  if (*cursor == '"') {
    ++cursor;
    return scanString() == TokenKind::String ? TokenKind::AtName : TokenKind::Error;
  }
  if (!has(*cursor, kStartsKeyword))
    return fail("@ identifier expected to start with letter or '_'");
  cursor = skipAll(cursor, kInKeyword);
  return TokenKind::AtName;
}

TokenKind Lexer::fail(const char *complaint) {
  error = complaint;
  return TokenKind::Error;
}

void Lexer::skipTo(const char *position) {
  while (cursor < position) {
    const void *lineEnd = std::memchr(cursor, '\n', position - cursor);
    if (!lineEnd)
      break;
    cursor = lineStart = static_cast<const char *>(lineEnd) + 1;
    ++line;
  }
  cursor = position;
}

std::pair<uint32_t, uint32_t> Lexer::locate(const char *position) const {
  if (position >= lineStart)
    return {line, getColumn(position)};
  const auto linesBack = static_cast<uint32_t>(std::count(position, lineStart, '\n'));
  const size_t offset = position - text.data();
  const size_t start = text.substr(0, offset).rfind('\n') + 1; // 0 if there is none.
  return {line - linesBack, static_cast<uint32_t>(offset - start) + 1};
}

} // namespace abies
