#include "interface/bindings/Formula.h"

#include <charconv>

namespace abies::interface {
namespace {

/// As ABIES_BIND_FORMULA_DEPTH.
constexpr int kMaxDepth = 16;
constexpr size_t kMaxText = 2000;

bool isNumber(const Formula::Step &step) { return step.name == "NUMBER"; }

/// Appends an operator, and keeps `n + 1 - 2` in the simple form `n + -1`.
void addStep(std::vector<Formula::Step> &steps, std::string_view name) {
  const bool isSum = name == "ADD" || name == "SUBTRACT";
  if (!isSum || steps.size() < 2 || !isNumber(steps.back())) {
    steps.push_back({name});
    return;
  }
  int64_t term = name == "ADD" ? steps.back().words[0] : -steps.back().words[0];
  steps.pop_back();
  if (isNumber(steps.back())) {
    steps.back().words[0] += term;
    return;
  }
  if (steps.back().name == "ADD" && isNumber(steps.end()[-2])) {
    term += steps.end()[-2].words[0];
    steps.resize(steps.size() - 2);
  }
  if (term != 0)
    steps.insert(steps.end(), {{"NUMBER", {term}}, {"ADD"}});
}

class Parser {
public:
  Parser(std::string_view text, ArgumentFinder findArgument)
      : text(text), findArgument(findArgument) {}

  bool parseAll() { return parseSum() && text.empty(); }

  std::vector<Formula::Step> steps;

private:
  bool take(std::string_view prefix) {
    const bool isThere = text.starts_with(prefix);
    text.remove_prefix(isThere ? prefix.size() : 0);
    return isThere;
  }
  std::string_view takeWord() {
    const std::string_view word =
        text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_$"));
    text.remove_prefix(word.size());
    return word;
  }
  std::optional<int64_t> takeNumber();
  bool read(std::string_view step, std::string_view name);
  bool parseSum();
  bool parseProduct();
  bool parsePower();
  bool parsePrimary();
  bool parseCall(std::string_view function);

  std::string_view text;
  ArgumentFinder findArgument;
};

/// Passes over its kind.
std::optional<int64_t> Parser::takeNumber() {
  int32_t number = 0;
  if (text.starts_with('-') ||
      std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
    return std::nullopt;
  takeWord();
  return number;
}

bool Parser::read(std::string_view step, std::string_view name) {
  const std::optional<size_t> argument = findArgument(step, name);
  steps.push_back({step, {static_cast<int64_t>(argument.value_or(0))}});
  return argument.has_value();
}

bool Parser::parseSum() {
  if (text.starts_with('-'))
    steps.push_back({"NUMBER", {0}});
  else if (!parseProduct())
    return false;
  for (bool adds = false; (adds = take("+")) || take("-");) {
    if (!parseProduct())
      return false;
    addStep(steps, adds ? "ADD" : "SUBTRACT");
  }
  return true;
}

bool Parser::parseProduct() {
  if (!parsePower())
    return false;
  for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
    if (!parsePower())
      return false;
    addStep(steps, multiplies ? "MULTIPLY" : "DIVIDE");
  }
  return true;
}

bool Parser::parsePower() {
  if (!parsePrimary())
    return false;
  if (!take("**"))
    return true;
  const bool hasExponent = parsePower();
  addStep(steps, "POWER");
  return hasExponent;
}

bool Parser::parsePrimary() {
  if (take("("))
    return parseSum() && take(")");
  if (const std::optional<int64_t> number = takeNumber()) {
    steps.push_back({"NUMBER", {*number}});
    return true;
  }
  take("__builtin_");
  const std::string_view name = takeWord();
  if (!take("("))
    return read(take("%len") ? "LEN" : "VALUE", name);
  if (!parseCall(name))
    return false;
  if (take(",kind="))
    takeWord();
  return take(")");
}

bool Parser::parseCall(std::string_view function) {
  if (function == "len")
    return read("LEN", takeWord());
  if (function == "size") {
    if (!read("SIZE", takeWord()))
      return false;
    const std::optional<int64_t> dimension = take(",dim=") ? takeNumber() : 0;
    steps.back().words.push_back(dimension.value_or(0));
    return dimension.has_value();
  }
  if (!parseSum())
    return false;
  const std::string_view step = function == "max"   ? "MAX"
                                : function == "min" ? "MIN"
                                : function == "mod" ? "MOD"
                                                    : "";
  while (!step.empty() && !text.starts_with(",kind=") && take(",")) {
    if (!parseSum())
      return false;
    addStep(steps, step);
  }
  return !step.empty() || function == "int";
}

bool fitsEngine(List<Formula::Step> steps) {
  int depth = 0;
  for (const Formula::Step &step : steps) {
    depth += step.words.empty() ? -1 : 1;
    if (depth > kMaxDepth || (isNumber(step) && !std::in_range<int32_t>(step.words[0])))
      return false;
  }
  return true;
}

} // namespace

std::optional<size_t> Formula::getSimpleArgument() const {
  const bool isSimple =
      steps.size() == 1 || (steps.size() == 3 && isNumber(steps[1]) && steps[2].name == "ADD");
  if (!isSimple || steps[0].name != "VALUE")
    return std::nullopt;
  return steps[0].words[0];
}

Formula parseFormula(std::string_view text, ArgumentFinder findArgument) {
  Parser parser(text, findArgument);
  if (text.size() > kMaxText || !parser.parseAll() || !fitsEngine(parser.steps))
    return {};
  return {std::move(parser.steps)};
}

Formula parseExtent(const Declaration::Bounds &bounds, ArgumentFinder findArgument) {
  return parseFormula("(" + bounds.upper + ")-(" + bounds.lower + ")+1", findArgument);
}

} // namespace abies::interface
