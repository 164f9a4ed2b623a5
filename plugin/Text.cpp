#include "Text.h"

#include "flang/Parser/provenance.h"
#include "llvm/ADT/StringExtras.h"

#include <list>

namespace abies::plugin {
namespace {

using Fortran::parser::CharBlock;
using Fortran::parser::CookedSource;

bool isNameCharacter(char character) {
  return llvm::isAlnum(character) || character == '_' || character == '$';
}

/// Whether a name can start where this text ends.
bool endsBeforeName(llvm::StringRef before) {
  const llvm::StringRef joined = before.take_back(
      std::find_if_not(before.rbegin(), before.rend(), isNameCharacter) - before.rbegin());
  const bool isLiteral = joined.ends_with("_") && !llvm::isAlpha(joined.front());
  const llvm::StringRef keyword = joined.ltrim("0123456789");
  return joined.empty() || isLiteral || keyword == "call" || keyword == "intrinsic";
}

/// The first place at or after `from` that is outside character constants and satisfies `isWanted`.
size_t scanCode(std::string_view text, size_t from, llvm::function_ref<bool(size_t)> isWanted) {
  char quote = 0;
  for (; from < text.size() && text[from] != '\n'; ++from) {
    if (quote)
      quote = text[from] == quote ? 0 : quote;
    else if (isWanted(from))
      break;
    else if (text[from] == '"' || text[from] == '\'')
      quote = text[from];
  }
  return from;
}

size_t findLineStart(std::string_view text, size_t offset) {
  return text.substr(0, offset).rfind('\n') + 1;
}

} // namespace

std::vector<std::string_view> findWords(std::string_view text, std::string_view name) {
  std::vector<std::string_view> words;
  for (size_t at = text.find(name); at != text.npos; at = text.find(name, at + name.size())) {
    const size_t end = at + name.size();
    if ((end == text.size() || !isNameCharacter(text[end])) && endsBeforeName(text.substr(0, at)))
      words.push_back(text.substr(at, name.size()));
  }
  return words;
}

std::string_view findArgumentList(std::string_view text, std::string_view word) {
  const size_t open = text.find_first_not_of(' ', word.data() + word.size() - text.data());
  if (open == text.npos || text[open] != '(')
    return {};
  int depth = 0;
  const size_t close = scanCode(text, open, [&](size_t at) {
    depth += (text[at] == '(') - (text[at] == ')');
    return depth == 0;
  });
  return depth == 0 ? text.substr(open, close + 1 - open) : std::string_view();
}

std::string_view findLineBefore(std::string_view text, const char *place) {
  const size_t offset = place - text.data(), start = findLineStart(text, offset);
  return llvm::StringRef(text.substr(start, offset - start)).trim();
}

bool isInCharacterConstant(std::string_view text, const char *place) {
  const size_t offset = place - text.data();
  return scanCode(text, findLineStart(text, offset), [&](size_t at) { return at >= offset; }) !=
         offset;
}

const char *findStatementEnd(std::string_view text, const char *place) {
  return text.data() +
         scanCode(text, place - text.data(), [&](size_t at) { return text[at] == ';'; });
}

SourceEditor::SourceEditor(FrontEnd &frontEnd) : frontEnd(frontEnd), text(getCurrent()) {}

std::string_view SourceEditor::getCurrent() const {
  const CharBlock block = frontEnd.getSource().AsCharBlock();
  return {block.begin(), block.size()};
}

void SourceEditor::apply(std::vector<Edit> edits) {
  // flang finds a source by the address of its text, so no earlier text may be freed.
  static std::list<CookedSource> replaced;
  CookedSource &source = frontEnd.getSource();
  replaced.push_back(std::move(source));
  original = original ? original : &replaced.back();
  std::destroy_at(&source);
  new (&source) CookedSource(frontEnd.getAllSources().allSources());

  const auto put = [&](char character, const char *from) {
    source.Put(character, original->GetProvenanceRange(CharBlock(from))->start());
  };
  llvm::stable_sort(edits, [](const Edit &left, const Edit &right) {
    return std::pair(left.place.data(), left.place.size()) <
           std::pair(right.place.data(), right.place.size());
  });
  const char *next = text.data();
  for (const Edit &edit : edits) {
    if (edit.place.data() < next)
      continue;
    for (; next < edit.place.data(); ++next)
      put(*next, next);
    for (const char character : edit.replacement)
      put(character, next);
    next += edit.place.size();
  }
  for (; next < text.data() + text.size(); ++next)
    put(*next, next);
  source.Marshal(frontEnd.getAllSources());
}

} // namespace abies::plugin
