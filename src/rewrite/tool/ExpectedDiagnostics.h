// The comments that --verify-diagnostics reads:
//
//   expected-KIND[-re] [@+N | @-N | @above | @below | @unknown] {{text}}
//
// KIND is error, warning, note or remark. The text must occur in the message. With -re, each
// {{...}} inside it is a POSIX extended regular expression.
#pragma once

#include "abies/ir/Context.h"

namespace abies {

/// Takes a line off the front of `text`, and returns it without trailing white space.
std::string_view takeLine(std::string_view &text);

class ExpectedDiagnostics {
public:
  ExpectedDiagnostics(Context &context, std::string_view file) : context(context), file(file) {}

  /// Collects the expectations in `text`, which must outlive this. Fails on a malformed one.
  bool scan(std::string_view text, uint32_t firstLine);
  /// Reports the messages that were not expected and the expectations that were not met.
  bool check(List<Message> messages, bool allowUnexpected);

  struct Expectation {
    Severity severity = Severity::Error;
    /// Of the comment.
    Location location;
    /// Where the message must be; 0 for one without a position.
    int64_t line = 0;
    std::string_view text;
    /// Empty unless it is an -re.
    std::string regex;
    bool met = false;
  };

private:
  bool buildRegex(Expectation &expectation);
  bool checkMessage(const Message &message, bool allowUnexpected);

  Context &context;
  std::string_view file;
  std::vector<Expectation> expectations;
};

} // namespace abies
