// How tightly the text of a literal or an opaque constant binds.
#include "target/cpp/Emitter.h"

#include <cctype>

namespace abies::cpp {

namespace {

bool isAmong(char character, std::string_view set) {
  return set.find(character) != std::string_view::npos;
}

/// The index of the last character of the string or character literal that starts at `start`.
size_t skipQuoted(std::string_view text, size_t start) {
  size_t i = start + 1;
  while (i < text.size() && text[i] != text[start])
    i += text[i] == '\\' ? 2 : 1;
  return i;
}

/// The index of the last character of the name or number that starts at `start`.
size_t skipWord(std::string_view text, size_t start) {
  const bool isNumber = std::isdigit(static_cast<unsigned char>(text[start])) != 0;
  size_t i = start + 1;
  while (i < text.size() &&
         (std::isalnum(static_cast<unsigned char>(text[i])) != 0 || isAmong(text[i], "_.") ||
          (isNumber && isAmong(text[i], "+-") && isAmong(text[i - 1], "eEpP"))))
    ++i;
  return i - 1;
}

/// The index of the `>` that ends the template arguments at `start`, or `start` if there are none.
size_t skipTemplateArguments(std::string_view text, size_t start) {
  int depth = 0;
  for (size_t i = start; i < text.size() && !isAmong(text[i], "|?="); ++i) {
    depth += text[i] == '<' ? 1 : text[i] == '>' ? -1 : 0;
    if (depth == 0)
      return i + 1 == text.size() || isAmong(text[i + 1], ":({") ? i : start;
  }
  return start;
}

} // namespace

Precedence findPrecedence(std::string_view text) {
  const size_t start = text.find_first_not_of("+-*&!~ ");
  int depth = 0;
  for (size_t i = start; i < text.size(); ++i) {
    const char character = text[i];
    if (isAmong(character, "\"'"))
      i = skipQuoted(text, i);
    else if (std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_')
      i = skipWord(text, i);
    else if (isAmong(character, "([{"))
      ++depth;
    else if (isAmong(character, ")]}"))
      --depth;
    else if (text.substr(i).starts_with("->"))
      ++i;
    else if (character == '<' && skipTemplateArguments(text, i) != i)
      i = skipTemplateArguments(text, i);
    else if (depth == 0 && isAmong(character, "+-*/%<>=&|^?,"))
      return Precedence::Unknown;
  }
  const bool isCast = text.starts_with('(') && !text.ends_with(')');
  return start == 0 && !isCast ? Precedence::Postfix : Precedence::Prefix;
}

} // namespace abies::cpp
