#include "Constants.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <map>

namespace abies::plugin {
namespace {

/// The names and the literals of one statement, or of a SELECT CASE with its CASE statements.
struct Mentions {
  const char *start = nullptr;
  std::vector<std::pair<std::string_view, Number>> constants;
  std::set<uint64_t> literals;

  bool isAmbiguous(std::string_view name, const Number &value) const {
    const auto isTwin = [&](const auto &other) {
      return other.first != name && other.second.bits == value.bits;
    };
    return (!value.isReal && literals.count(value.bits)) || llvm::any_of(constants, isTwin);
  }
};

bool isWordPart(char letter) { return llvm::isAlnum(letter) || letter == '_' || letter == '$'; }

/// Fixed form has no blanks left, and free form has single ones.
bool startsWithWords(llvm::StringRef statement, llvm::StringRef first, llvm::StringRef second) {
  return statement.consume_front(first) && statement.ltrim().starts_with(second);
}

bool isSelection(llvm::StringRef statement) {
  return startsWithWords(statement, "select", "case") ||
         startsWithWords(statement, "select", "type") ||
         startsWithWords(statement, "select", "rank");
}

class ConstantFinder {
public:
  explicit ConstantFinder(FrontEnd &frontEnd)
      : frontEnd(frontEnd), names(listNamesOfNumbers(frontEnd.getGlobalScope())) {}

  std::vector<NamedConstant> run(llvm::StringRef text);

private:
  void scan(llvm::StringRef statement, Mentions &mentions) const;
  void record(const Mentions &mentions);

  FrontEnd &frontEnd;
  const std::set<std::string_view> names;
  std::vector<NamedConstant> found;
  std::map<std::tuple<std::string_view, std::string, bool, unsigned, uint64_t>, size_t> indices;
};

void ConstantFinder::scan(llvm::StringRef statement, Mentions &mentions) const {
  while (!statement.empty()) {
    const char first = statement.front();
    if (first == '\'' || first == '"') {
      statement = statement.drop_front().split(first).second;
      continue;
    }
    // A component's name goes with its sign, and so is no name of a constant.
    const size_t length = first == '%' || isWordPart(first)
                              ? 1 + statement.drop_front().take_while(isWordPart).size()
                              : 1;
    const llvm::StringRef word = statement.take_front(length);
    statement = statement.drop_front(length);
    if (uint64_t literal = 0; !word.split('_').first.getAsInteger(10, literal))
      mentions.literals.insert(literal);
    else if (word == "true" || word == "false")
      mentions.literals.insert(word == "true");
    else if (const auto value =
                 names.count(word) ? findNumber(frontEnd.getGlobalScope(), word) : std::nullopt)
      mentions.constants.emplace_back(word, *value);
  }
}

void ConstantFinder::record(const Mentions &mentions) {
  if (mentions.constants.empty())
    return;
  const auto [path, line] = findPosition(frontEnd.getAllSources(), mentions.start);
  const std::string file = llvm::sys::path::filename(path).str();
  for (const auto &[name, value] : mentions.constants) {
    if (line == 0 || mentions.isAmbiguous(name, value))
      continue;
    const auto [entry, isNew] =
        indices.try_emplace({name, file, value.isReal, value.width, value.bits}, found.size());
    if (isNew)
      found.push_back({std::string(name), value, file, {}});
    std::vector<int32_t> &lines = found[entry->second].lines;
    if (lines.empty() || lines.back() != line)
      lines.push_back(line);
  }
}

std::vector<NamedConstant> ConstantFinder::run(llvm::StringRef text) {
  std::vector<Mentions> selections;
  for (const llvm::StringRef line : llvm::split(names.empty() ? "" : text, '\n')) {
    const llvm::StringRef statement = line.ltrim("0123456789 ");
    // A declaration makes no code.
    if (statement.empty() || statement.contains("parameter"))
      continue;
    if (!selections.empty() && startsWithWords(statement, "case", "(")) {
      scan(statement, selections.back());
    } else if (!selections.empty() && startsWithWords(statement, "end", "select")) {
      record(selections.back());
      selections.pop_back();
    } else {
      Mentions mentions = {statement.data(), {}, {}};
      scan(statement, mentions);
      const llvm::StringRef unnamed = statement.drop_while(isWordPart).ltrim(": ");
      if (isSelection(statement) || isSelection(unnamed))
        selections.push_back(std::move(mentions));
      else
        record(mentions);
    }
  }
  return std::move(found);
}

} // namespace

std::vector<NamedConstant> findNamedConstants(FrontEnd &frontEnd, std::string_view text) {
  return ConstantFinder(frontEnd).run(text);
}

} // namespace abies::plugin
