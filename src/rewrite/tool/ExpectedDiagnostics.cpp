#include "rewrite/tool/ExpectedDiagnostics.h"

#include <charconv>
#include <regex.h>

namespace abies {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
/// In the order of Severity.
constexpr std::string_view kSeverityNames[] = {"error", "warning", "note", "remark"};

std::string_view getName(Severity severity) {
  return kSeverityNames[static_cast<size_t>(severity)];
}

bool consume(std::string_view &text, std::string_view prefix) {
  if (!text.starts_with(prefix))
    return false;
  text.remove_prefix(prefix.size());
  return true;
}

void skipSpaces(std::string_view &text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// An expectation as it is written.
struct Comment {
  enum class Target : uint8_t { Offset, Above, Below, Unknown };

  Severity severity = Severity::Error;
  bool isRegex = false;
  Target target = Target::Offset;
  int32_t offset = 0;
  std::string_view text;
};

bool parseTarget(std::string_view &rest, Comment &comment) {
  if (consume(rest, "above")) {
    comment.target = Comment::Target::Above;
  } else if (consume(rest, "below")) {
    comment.target = Comment::Target::Below;
  } else if (consume(rest, "unknown")) {
    comment.target = Comment::Target::Unknown;
  } else {
    if (!consume(rest, "+") && !rest.starts_with('-'))
      return false;
    const auto [end, error] =
        std::from_chars(rest.data(), rest.data() + rest.size(), comment.offset);
    rest.remove_prefix(static_cast<size_t>(end - rest.data()));
    return error == std::errc();
  }
  return true;
}

/// `rest` follows "expected-". What does not fit is ordinary text, as it is to mlir-opt.
bool parseComment(std::string_view rest, Comment &comment) {
  const auto *name = std::ranges::find_if(
      kSeverityNames, [&](std::string_view candidate) { return consume(rest, candidate); });
  if (name == std::end(kSeverityNames))
    return false;
  comment.severity = static_cast<Severity>(name - kSeverityNames);
  comment.isRegex = consume(rest, "-re");
  skipSpaces(rest);
  if (consume(rest, "@") && !parseTarget(rest, comment))
    return false;
  skipSpaces(rest);
  if (!consume(rest, "{{") || !rest.ends_with("}}"))
    return false;
  comment.text = rest.substr(0, rest.size() - 2);
  return true;
}

/// The offset of the expectation in `line`, if it has one.
size_t findComment(std::string_view line, Comment &comment) {
  constexpr std::string_view kPrefix = "expected-";
  for (size_t at = line.find(kPrefix); at != kNowhere; at = line.find(kPrefix, at + 1)) {
    comment = {};
    if (parseComment(line.substr(at + kPrefix.size()), comment))
      return at;
  }
  return kNowhere;
}

class Regex {
public:
  explicit Regex(const std::string &pattern)
      : valid(regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NOSUB) == 0) {}
  Regex(const Regex &) = delete;
  Regex &operator=(const Regex &) = delete;
  ~Regex() {
    if (valid)
      regfree(&compiled);
  }

  bool isValid() const { return valid; }
  bool occursIn(const std::string &text) const {
    return valid && regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  }

private:
  regex_t compiled = {};
  bool valid;
};

void appendEscaped(std::string_view literal, std::string &regex) {
  for (const char character : literal) {
    if (std::string_view("^$.[|()*+?{\\").find(character) != kNowhere)
      regex += '\\';
    regex += character;
  }
}

bool matchesText(const ExpectedDiagnostics::Expectation &expectation, const std::string &text) {
  return expectation.regex.empty() ? text.find(expectation.text) != kNowhere
                                   : Regex(expectation.regex).occursIn(text);
}

} // namespace

std::string_view takeLine(std::string_view &text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

bool ExpectedDiagnostics::buildRegex(Expectation &expectation) {
  std::string_view rest = expectation.text;
  for (size_t open = rest.find("{{"); open != kNowhere; open = rest.find("{{")) {
    const size_t close = rest.find("}}", open + 2);
    if (close == kNowhere)
      return context.emitError(expectation.location) << "found start of regex with no end '}}'";
    const std::string inner(rest.substr(open + 2, close - open - 2));
    if (!Regex(inner).isValid())
      return context.emitError(expectation.location) << "invalid regex: " << inner;
    appendEscaped(rest.substr(0, open), expectation.regex);
    expectation.regex += "(" + inner + ")";
    rest.remove_prefix(close + 2);
  }
  appendEscaped(rest, expectation.regex);
  return true;
}

bool ExpectedDiagnostics::scan(std::string_view text, uint32_t firstLine) {
  bool wellFormed = true;
  // @above and @below pass over the lines that hold expectations.
  uint32_t lastPlainLine = firstLine;
  std::vector<size_t> waitingForPlainLine;
  for (uint32_t line = firstLine; !text.empty(); ++line) {
    Comment comment;
    const size_t offset = findComment(takeLine(text), comment);
    if (offset == kNowhere) {
      lastPlainLine = line;
      for (const size_t index : std::exchange(waitingForPlainLine, {}))
        expectations[index].line = line;
      continue;
    }

    Expectation expectation = {
        .severity = comment.severity,
        .location = Location::get(context, file, line, static_cast<uint32_t>(offset + 1)),
        .line = int64_t{line} + comment.offset,
        .text = comment.text};
    if (comment.isRegex && !buildRegex(expectation)) {
      wellFormed = false;
      continue;
    }
    if (comment.target == Comment::Target::Above)
      expectation.line = lastPlainLine;
    else if (comment.target == Comment::Target::Unknown)
      expectation.line = 0;
    else if (comment.target == Comment::Target::Below)
      waitingForPlainLine.push_back(expectations.size());
    expectations.push_back(std::move(expectation));
  }
  return wellFormed;
}

bool ExpectedDiagnostics::checkMessage(const Message &message, bool allowUnexpected) {
  const FilePosition position = message.location.getPosition(context);
  const Expectation *ofAnotherKind = nullptr;
  bool expected = false;
  for (Expectation &expectation : expectations) {
    if (expectation.line != position.line || (position && position.file != file) ||
        !matchesText(expectation, message.text))
      continue;
    if (expectation.severity != message.severity) {
      ofAnotherKind = &expectation;
      continue;
    }
    expected = true;
    // Equal expectations are met one by one.
    if (!std::exchange(expectation.met, true))
      break;
  }

  if (expected || allowUnexpected)
    return true;
  if (ofAnotherKind)
    return context.emitError(ofAnotherKind->location)
           << "'" << getName(message.severity) << "' diagnostic emitted when expecting a '"
           << getName(ofAnotherKind->severity) << "'";
  return context.emitError(message.location)
         << "unexpected " << getName(message.severity) << ": " << message.text;
}

bool ExpectedDiagnostics::check(List<Message> messages, bool allowUnexpected) {
  bool agrees = true;
  for (const Message &message : messages) {
    agrees = checkMessage(message, allowUnexpected) && agrees;
    for (const Message &note : message.notes)
      agrees = checkMessage(note, allowUnexpected) && agrees;
  }
  for (const Expectation &expectation : expectations) {
    if (!expectation.met)
      agrees = context.emitError(expectation.location)
               << "expected " << getName(expectation.severity) << " \"" << expectation.text
               << "\" was not produced";
  }
  return agrees;
}

} // namespace abies
