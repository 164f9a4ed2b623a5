// Searching and editing preprocessed source.
#pragma once

#include "FrontEnd.h"

#include <string_view>
#include <vector>

namespace abies::plugin {

/// Where a name stands by itself, as a literal's kind, or after a keyword that fixed form has
/// joined to it. Character constants are searched too.
std::vector<std::string_view> findWords(std::string_view text, std::string_view name);

/// The parentheses that follow a word of the text, with what they hold, or nothing.
std::string_view findArgumentList(std::string_view text, std::string_view word);

/// The word's line up to the word, without blanks at either end.
std::string_view findLineBefore(std::string_view text, const char *place);

bool isInCharacterConstant(std::string_view text, const char *place);

/// Where the statement that holds this place ends: at its newline or semicolon.
const char *findStatementEnd(std::string_view text, const char *place);

struct Edit {
  /// A part of the original text, which may be empty.
  std::string_view place;
  std::string replacement;
};

/// Changes the source that flang parses. Messages and locations still show the file as it is.
class SourceEditor {
public:
  explicit SourceEditor(FrontEnd &frontEnd);

  std::string_view getOriginal() const { return text; }
  std::string_view getCurrent() const;
  /// Makes the source the original with these edits. One that starts inside another is left out.
  void apply(std::vector<Edit> edits);

private:
  FrontEnd &frontEnd;
  std::string_view text;
  const Fortran::parser::CookedSource *original = nullptr;
};

} // namespace abies::plugin
