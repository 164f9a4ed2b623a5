#include "conversion/fir/SourceText.h"

namespace abies::lowering {
namespace {

using flang::SourceForm;

constexpr std::string_view blanks = " \t";

std::string_view trim(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

/// Whether the line is a comment; if so, `text` becomes what it says.
bool stripCommentMark(std::string_view &text, bool isFixed) {
  const bool inFirstColumn =
      isFixed && !text.empty() && std::string_view("cC*").find(text[0]) != std::string_view::npos;
  if (!inFirstColumn && !trim(text).starts_with('!'))
    return false;
  text.remove_prefix(text.find_first_not_of(blanks) + 1);
  // Documentation tools add a second mark.
  text.remove_prefix(text.starts_with('>') || text.starts_with('!') ? 1 : 0);
  text.remove_prefix(text.starts_with(' ') ? 1 : 0);
  return true;
}

} // namespace

std::string findLeadingComment(const Operation *procedure) {
  Context &context = procedure->getContext();
  return findCommentAbove(context, procedure->getLocation().getPosition(context),
                          flang::getSourceForm(procedure));
}

std::string findCommentAbove(Context &context, FilePosition position, SourceForm form) {
  if (form == SourceForm::NotFortran)
    return {};
  std::vector<std::string> lines;
  for (uint32_t number = position.line; number-- > 1;) {
    const std::string line = context.getSourceLine(position.file, number);
    std::string_view text = line;
    if (trim(text).empty() && lines.empty() && number + 1 == position.line)
      continue;
    if (!stripCommentMark(text, form == SourceForm::Fixed))
      break;
    lines.emplace_back(text);
  }
  // Rules of stars or dashes around a comment are no part of what it says.
  const auto saysSomething = [](const std::string &line) {
    return line.find_first_not_of(" \t*=-!") != std::string::npos;
  };
  while (!lines.empty() && !saysSomething(lines.back()))
    lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if(lines, saysSomething));
  std::string comment;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line)
    comment += *line + '\n';
  comment.erase(comment.find_last_not_of(" \t\n") + 1);
  return comment.erase(0, comment.find_first_not_of(" \t\n"));
}

std::vector<std::string> findArgumentNames(const Operation *procedure, std::string_view name) {
  uint32_t lastLine = 0;
  std::string text;
  for (const unsigned char character : findStatement(procedure, lastLine))
    if (std::isalnum(character) ||
        std::string_view("_(),").find(static_cast<char>(character)) != std::string_view::npos)
      text += static_cast<char>(std::tolower(character));
  const size_t start = text.find(std::string(name) + "(");
  std::vector<std::string> names(start == std::string::npos ? 0 : 1);
  for (size_t at = start + name.size() + 1; !names.empty() && at < text.size() && text[at] != ')';
       ++at) {
    if (text[at] == ',')
      names.emplace_back();
    else
      names.back() += text[at];
  }
  return names;
}

std::string findStatement(const Operation *op, uint32_t &lastLine) {
  Context &context = op->getContext();
  const FilePosition position = op->getLocation().getPosition(context);
  const SourceForm form = flang::getSourceForm(op);
  if (form == SourceForm::NotFortran || position.line == 0)
    return {};
  constexpr size_t markColumn = 5;
  std::string statement;
  for (lastLine = position.line;; ++lastLine) {
    const std::string line = context.getSourceLine(position.file, lastLine);
    const std::string next = context.getSourceLine(position.file, lastLine + 1);
    statement += trim(line);
    const bool continues = form == SourceForm::Fixed ? next.find_first_not_of(' ') == markColumn &&
                                                           next[markColumn] != '0'
                                                     : trim(line).ends_with('&');
    if (!continues)
      return statement;
    statement += "\n  ";
  }
}

} // namespace abies::lowering
