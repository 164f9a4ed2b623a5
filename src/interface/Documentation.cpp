#include "interface/Documentation.h"

#include "conversion/fir/SourceText.h"
#include "flang/Names.h"

#include <regex>

namespace abies::interface {
namespace {

using What = Declaration::What;

/// The front end spells out the kind of each literal, and each conversion of a bound to kind 8.
std::string simplify(const std::string &expression) {
  static const std::regex kind(R"(\b([0-9]+)_[0-9]+\b)");
  static const std::regex conversion(R"((?:__builtin_)?\bint\((\w+|[^()]*\([^()]*\)),kind=8\))");
  static const std::regex builtin("__builtin_");
  // The library's matcher recurses for each character.
  constexpr size_t longest = 200;
  if (expression.size() > longest)
    return "...";
  const std::string plain = std::regex_replace(expression, builtin, "");
  return std::regex_replace(std::regex_replace(plain, kind, "$1"), conversion, "$1");
}

std::string spellType(const DataType &type) {
  if (type.category == "type" || type.category == "class") {
    const std::string name(flang::getTypeName(type.record));
    return type.category + "(" + (name.empty() ? "*" : simplify(name)) + ")";
  }
  const std::string kind = std::to_string(type.kind);
  if (type.category == "character")
    return "character(" + simplify(type.length) + (type.kind == 1 ? ")" : ", " + kind + ")");
  return type.category + "(" + kind + ")";
}

std::string spellShape(List<Declaration::Bounds> shape) {
  std::string text;
  for (const auto &[lower, upper] : shape) {
    const std::string first = simplify(lower);
    text += text.empty() ? "(" : ", ";
    if (first != "1" && first != ":" && first != "..")
      text += first + (upper == ":" ? "" : ":");
    text += simplify(upper);
  }
  return text.empty() ? text : text + ")";
}

/// What follows the first `!` that is outside quotes.
std::string findTrailingComment(std::string_view line) {
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    if (!quote && line[at] == '!') {
      line = line.substr(0, line.find_last_not_of(" \t") + 1);
      return std::string(line.substr(std::min(line.find_first_not_of("!<> \t", at), line.size())));
    }
    if (line[at] == quote)
      quote = 0;
    else if (!quote && (line[at] == '\'' || line[at] == '"'))
      quote = line[at];
  }
  return {};
}

/// The lines from `first` on that start with `!!`.
std::string findLinesBelow(Context &context, const std::string &file, uint32_t first,
                           std::string_view separator) {
  std::string text;
  for (uint32_t number = first;; ++number) {
    const std::string line = context.getSourceLine(file, number);
    const size_t start = line.find_first_not_of(" \t");
    if (start == std::string::npos || line.compare(start, 2, "!!") != 0)
      return text;
    text += std::string(text.empty() ? "" : separator) + findTrailingComment(line);
  }
}

/// A comment that starts with `!>` and ends just above line `next`, on one line.
std::string findMarkedAbove(Context &context, const std::string &file, uint32_t next) {
  std::string text, marked;
  for (uint32_t number = next - 1; number > 0; --number) {
    const std::string line = context.getSourceLine(file, number);
    const std::string mark = line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 2);
    if (mark != "!>" && mark != "!!")
      break;
    text = findTrailingComment(line) + (text.empty() ? "" : " ") + text;
    if (mark == "!>")
      marked = text;
  }
  return marked;
}

std::string spellData(const Declaration &data, std::string_view name) {
  const bool isProcedure = data.what == What::Procedure;
  const DataType &type = data.result.empty() ? data.type : data.result[0].type;
  std::string text = isProcedure ? "subroutine" : spellType(type);
  if (isProcedure && !type.category.empty())
    text = spellType(type) + " function";
  else if (isProcedure && data.hasImplicitInterface)
    text = "external";
  for (const char *attribute : {"intent(in)", "intent(out)", "intent(inout)", "value", "optional",
                                "allocatable", "pointer", "contiguous", "target"})
    if (data.has(attribute))
      text += std::string(", ") + attribute;
  return text + " :: " + std::string(name) + spellShape(data.shape);
}

/// One line for each, under `indent`. A dummy procedure's own arguments follow it.
void appendLines(Context &context, List<Declaration> all, const std::string &indent,
                 std::string &out) {
  for (const Declaration &data : all) {
    if (data.what == What::Other || data.has("private"))
      continue;
    out += (out.empty() ? "" : "\n") + indent + describeData(context, data);
    appendLines(context, data.arguments, indent + "  ", out);
  }
}

} // namespace

std::string joinParagraphs(const std::string &first, const std::string &second) {
  return first + (first.empty() || second.empty() ? "" : "\n\n") + second;
}

std::string findComment(Context &context, const Declaration &declaration) {
  if (declaration.line == 0)
    return {};
  const std::string above =
      lowering::findCommentAbove(context, {declaration.file, declaration.line}, declaration.form);
  uint32_t last = declaration.line;
  const auto continues = [](const std::string &line) {
    return line.substr(0, line.find('!')).find('&') != std::string::npos;
  };
  while (continues(context.getSourceLine(declaration.file, last)))
    ++last;
  return joinParagraphs(above, findLinesBelow(context, declaration.file, last + 1, "\n"));
}

std::string describeData(Context &context, const Declaration &data) {
  std::string text = spellData(data, data.name);
  if (data.line == 0)
    return text;
  std::string beside = findTrailingComment(context.getSourceLine(data.file, data.line));
  if (beside.empty() && data.what != What::Procedure)
    beside = findMarkedAbove(context, data.file, data.line);
  const std::string below = findLinesBelow(context, data.file, data.line + 1, "\n    ! ");
  if (!beside.empty())
    text += "  ! " + beside;
  return below.empty() ? text : text + "\n    ! " + below;
}

std::string describeProcedure(Context &context, const Declaration &procedure) {
  std::string lines;
  appendLines(context, procedure.arguments, "", lines);
  for (const Declaration &result : procedure.result)
    lines += (lines.empty() ? "result: " : "\nresult: ") + spellData(result, result.name);
  return joinParagraphs(findComment(context, procedure), lines);
}

std::string describeType(Context &context, const Declaration &type) {
  std::string lines;
  if (!type.parent.record.empty())
    lines = "Extends " + spellType(type.parent) + ", and has its bindings too.";
  appendLines(context, type.members, "", lines);
  return joinParagraphs(findComment(context, type), lines);
}

} // namespace abies::interface
