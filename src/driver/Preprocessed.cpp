#include "driver/Preprocessed.h"

namespace abies::driver {
namespace {

// flang breaks a long statement so that it reads alike in both source forms: an ampersand after
// column 72, and another in column 6.
constexpr size_t kLastColumn = 72;
constexpr std::string_view kContinuation = "     &";

bool isDigit(char character) { return character >= '0' && character <= '9'; }

/// Where the Hollerith constant whose count starts at `at` ends; or `at`, if there is none.
size_t skipHollerith(std::string_view statement, size_t at) {
  if (!isDigit(statement[at]) || (at > 0 && isNameCharacter(statement[at - 1])))
    return at;
  // In `character*2h`, the number is a length.
  if (at > 1 && statement[at - 1] == '*' && !isDigit(statement[at - 2]))
    return at;
  size_t count = 0, end = at;
  for (; end < statement.size() && isDigit(statement[end]); ++end)
    count = std::min(10 * count + (statement[end] - '0'), statement.size());
  const bool isHollerith = end < statement.size() && toLower(statement.substr(end, 1)) == "h";
  return isHollerith ? std::min(end + 1 + count, statement.size()) : at;
}

std::string undoubleStatement(std::string_view statement) {
  std::string result;
  char quote = 0;
  for (size_t at = 0; at < statement.size(); ++at) {
    if (const size_t end = quote ? at : skipHollerith(statement, at); end > at) {
      result += statement.substr(at, end - at);
      at = end - 1;
      continue;
    }
    const char character = statement[at];
    result += character;
    if (quote && statement.substr(at, 2) == "\\\\")
      ++at;
    else if (character == quote)
      quote = 0;
    else if (!quote && (character == '\'' || character == '"'))
      quote = character;
  }
  return result;
}

/// Writes a statement on `count` lines, as many as it had, so that later ones keep their numbers.
void appendBroken(std::string &out, std::string_view statement, size_t count, bool isFixedForm) {
  for (size_t room = kLastColumn; isFixedForm && count > 1 && statement.size() > room; --count) {
    out += std::string(statement.substr(0, room)) + "&\n" + std::string(kContinuation);
    statement.remove_prefix(room);
    room = kLastColumn - kContinuation.size();
  }
  out += statement;
  out.append(count, '\n');
}

} // namespace

std::string restoreSource(std::string_view text, bool isFixedForm, bool doublesBackslashes) {
  const std::vector<std::string_view> lines = splitAt(text, '\n');
  const auto continues = [&](size_t index) {
    return index + 1 < lines.size() && lines[index].size() == kLastColumn + 1 &&
           lines[index].ends_with('&') && lines[index + 1].starts_with(kContinuation);
  };
  std::string result;
  for (size_t index = 0; index < lines.size(); ++index) {
    const size_t first = index;
    std::string statement(lines[index]);
    for (; continues(index); ++index) {
      statement.pop_back();
      statement += lines[index + 1].substr(kContinuation.size());
    }
    if (doublesBackslashes && !statement.starts_with("#line"))
      statement = undoubleStatement(statement);
    appendBroken(result, statement, index - first + 1, isFixedForm);
  }
  return result;
}

} // namespace abies::driver
