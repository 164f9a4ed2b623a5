// Building a pipeline from passes, their options and its textual form.
#include "abies/rewrite/Pass.h"

#include "support/Spelling.h"

#include <charconv>

namespace abies {
namespace {

using Step = PassManager::Step;

constexpr std::string_view kWhiteSpace = " \t\r\n";

void skipWhiteSpace(std::string_view &text) {
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
}

bool parseInteger(std::string_view text, int64_t &value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size();
}

/// The offset of the first of `stops` that is outside quotes and braces, or the size of `text`.
size_t findOutsideGroups(std::string_view text, std::string_view stops) {
  size_t depth = 0;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char character = text[at];
    if (quote)
      quote = character == quote ? '\0' : quote;
    else if (depth == 0 && stops.find(character) != std::string_view::npos)
      return at;
    else if (character == '"' || character == '\'')
      quote = character;
    else if (character == '{')
      ++depth;
    else if (character == '}' && depth > 0)
      --depth;
  }
  return text.size();
}

std::string_view stripGroup(std::string_view text) {
  for (const std::string_view pair : {"\"\"", "''", "{}"}) {
    if (text.size() >= 2 && text.front() == pair.front() && text.back() == pair.back())
      return text.substr(1, text.size() - 2);
  }
  return text;
}

/// `setting` is `name=value`, or just the name of a boolean.
bool applySetting(Context &context, const Pass &pass, std::string_view setting,
                  PassOptions &options) {
  const std::string_view name = setting.substr(0, setting.find('='));
  std::vector<std::string_view> names;
  for (const PassOption &option : pass.options)
    names.emplace_back(option.name);
  const auto index = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
  if (index == names.size())
    return context.emitError({}) << "pass '" << pass.name << "' has no option '" << name << "'"
                                 << didYouMean(name, names);

  const PassOption::Kind kind = pass.options.begin()[index].kind;
  const bool hasValue = name.size() < setting.size();
  const std::string_view value = hasValue ? stripGroup(setting.substr(name.size() + 1)) : "true";
  std::string_view wanted;
  int64_t number = 0;
  if (kind == PassOption::Kind::Integer && !parseInteger(value, number))
    wanted = "an integer";
  else if (kind == PassOption::Kind::String && !hasValue)
    wanted = "a value";
  else if (kind == PassOption::Kind::Bool && value != "true" && value != "false" && value != "1" &&
           value != "0")
    wanted = "'true' or 'false'";
  if (!wanted.empty())
    return context.emitError({}) << "option '" << name << "' of pass '" << pass.name << "' takes "
                                 << wanted;
  options.values[index].second = value;
  return true;
}

/// Consecutive steps on the same kind of operation share one visit to each.
std::vector<Step> &nest(std::vector<Step> &steps, std::string_view anchor) {
  if (steps.empty() || steps.back().pass || steps.back().anchor != anchor)
    steps.push_back({.anchor = std::string(anchor)});
  return steps.back().nested;
}

/// Appends `pass` to steps that run on `anchor`.
bool addPass(Context &context, std::vector<Step> &steps, std::string_view anchor, const Pass &pass,
             std::string_view settings) {
  Step step = {.pass = &pass};
  for (const PassOption &option : pass.options)
    step.options.values.emplace_back(option.name, option.defaultValue);
  for (skipWhiteSpace(settings); !settings.empty(); skipWhiteSpace(settings)) {
    const size_t end = findOutsideGroups(settings, kWhiteSpace);
    if (!applySetting(context, pass, settings.substr(0, end), step.options))
      return false;
    settings.remove_prefix(end);
  }

  if (pass.expand)
    return std::ranges::all_of(pass.expand(step.options), [&](const PassUse &use) {
      return addPass(context, steps, anchor, *use.pass, use.options);
    });
  if (pass.anchor.empty() || pass.anchor == anchor)
    steps.push_back(std::move(step));
  else if (anchor == moduleDef.name)
    nest(steps, pass.anchor).push_back(std::move(step));
  else
    return context.emitError({}) << "pass '" << pass.name << "' runs on '" << pass.anchor
                                 << "', not on '" << anchor << "'";
  return true;
}

///   pipeline ::= anchor `(` (element (`,` element)*)? `)`
///   element  ::= pipeline | pass (`{` options `}`)?
class PipelineParser {
public:
  PipelineParser(Context &context, std::string_view text, List<const Pass *> known)
      : context(context), rest(text), known(known) {}

  bool parse(std::vector<Step> &steps) {
    const std::string_view anchor = parseName();
    if (!accept('(') || (anchor != moduleDef.name && anchor != "any"))
      return context.emitError({}) << "expected the pass pipeline to be 'builtin.module(...)'";
    if (!parseElements(steps, moduleDef.name, 0))
      return false;
    skipWhiteSpace(rest);
    return rest.empty() || expected("nothing more");
  }

private:
  bool expected(std::string_view what) {
    return context.emitError({}) << "expected " << what << " in the pass pipeline, at "
                                 << (rest.empty() ? "its end" : "'" + std::string(rest) + "'");
  }

  bool accept(char token) {
    skipWhiteSpace(rest);
    if (!rest.starts_with(token))
      return false;
    rest.remove_prefix(1);
    return true;
  }

  std::string_view parseName() {
    skipWhiteSpace(rest);
    const std::string_view name = rest.substr(0, rest.find_first_of("(){}, \t\r\n"));
    rest.remove_prefix(name.size());
    return name;
  }

  bool parseElements(std::vector<Step> &steps, std::string_view anchor, unsigned depth) {
    constexpr unsigned kMaxDepth = 100;
    if (depth > kMaxDepth)
      return context.emitError({}) << "the pass pipeline is nested too deeply";
    if (accept(')'))
      return true;
    do {
      const std::string_view name = parseName();
      if (name.empty())
        return expected("a name");
      const bool parsed =
          accept('(') ? checkAnchor(name) && parseElements(nest(steps, name), name, depth + 1)
                      : parsePass(steps, anchor, name);
      if (!parsed)
        return false;
    } while (accept(','));
    return accept(')') || expected("',' or ')'");
  }

  /// A misspelt anchor would match nothing, and its passes would silently not run.
  bool checkAnchor(std::string_view name) {
    if (name == "any" || context.findOp(name))
      return true;
    std::vector<std::string_view> names;
    for (const Dialect *dialect : context.getDialects()) {
      for (const OpEntry &entry : dialect->ops)
        names.push_back(entry.def->name);
    }
    return context.emitError({}) << "'" << name << "' in the pass pipeline is not an operation"
                                 << didYouMean(name, names);
  }

  bool parsePass(std::vector<Step> &steps, std::string_view anchor, std::string_view name) {
    std::string_view settings;
    if (accept('{')) {
      settings = rest.substr(0, findOutsideGroups(rest, "}"));
      rest.remove_prefix(settings.size());
      if (!accept('}'))
        return expected("'}'");
    }
    std::vector<std::string_view> names;
    for (const Pass *pass : known) {
      if (pass->name == name)
        return addPass(context, steps, anchor, *pass, settings);
      names.push_back(pass->name);
    }
    return context.emitError({}) << "'" << name << "' does not refer to a registered pass"
                                 << didYouMean(name, names);
  }

  Context &context;
  std::string_view rest;
  List<const Pass *> known;
};

} // namespace

std::string_view PassOptions::getString(std::string_view name) const {
  for (const auto &[known, value] : values) {
    if (known == name)
      return value;
  }
  reportMisuse("the pass reads the option '" + std::string(name) + "', which it does not declare");
}

bool PassOptions::getBool(std::string_view name) const {
  const std::string_view value = getString(name);
  return value == "true" || value == "1";
}

int64_t PassOptions::getInteger(std::string_view name) const {
  int64_t value = 0;
  return parseInteger(getString(name), value) ? value : 0;
}

bool PassManager::add(const Pass &pass, std::string_view options) {
  return addPass(context, steps, moduleDef.name, pass, options);
}

bool PassManager::addPipeline(std::string_view text, List<const Pass *> known) {
  return PipelineParser(context, text, known).parse(steps);
}

} // namespace abies
