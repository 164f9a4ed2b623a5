// Reads a command line with the table in Flags.cpp.
#include "driver/Options.h"

#include "driver/Flags.h"
#include "support/Spelling.h"

namespace abies::driver {
namespace {

constexpr std::string_view fortranSuffixes[] = {".f",   ".for", ".ftn", ".fpp", ".f77",
                                                ".f90", ".f95", ".f03", ".f08", ".f18"};

bool expandResponseFiles(const Words &arguments, int depth, Words &expanded) {
  constexpr int kMaxDepth = 16;
  constexpr size_t kMaxWords = 1'000'000;
  for (const std::string &argument : arguments) {
    if (!argument.starts_with('@')) {
      expanded.push_back(argument);
      continue;
    }
    const std::string path = argument.substr(1);
    if (depth == kMaxDepth || expanded.size() > kMaxWords)
      return fail("response file '" + path + "' is nested too deeply");
    std::optional<std::string> text = read(path);
    if (!text)
      return false;
    if (text->find('\0') != std::string::npos)
      return fail("response file '" + path + "' is UTF-16 or binary; save it as UTF-8");
    if (text->starts_with("\xEF\xBB\xBF"))
      text->erase(0, 3);
    const std::optional<Words> words = splitWords(*text);
    if (!words)
      return fail("response file '" + path + "' has an unclosed quote");
    if (!expandResponseFiles(*words, depth + 1, expanded))
      return false;
  }
  return true;
}

struct Match {
  const FlagGroup *group = nullptr;
  std::string_view name;
};

Match findFlag(std::string_view word) {
  Match best;
  for (const FlagGroup &group : getFlagGroups()) {
    const bool takesRest = group.form == FlagForm::Joined || group.form == FlagForm::Either;
    for (const std::string_view name : splitAt(group.names, ' ')) {
      if (word == name && !takesRest)
        return {&group, name};
      if (takesRest && word.starts_with(name) && name.size() > best.name.size())
        best = {&group, name};
    }
  }
  return best;
}

bool reportUnknownFlag(const std::string &word) {
  std::vector<std::string_view> names;
  for (const FlagGroup &group : getFlagGroups()) {
    for (const std::string_view name : splitAt(group.names, ' '))
      names.push_back(name);
  }
  const size_t equals = word.find('=');
  const std::string name = equals == word.npos ? word : word.substr(0, equals + 1);
  const std::string_view nearest = suggestSpelling(name, names);
  std::string text = "unknown option '" + word + "'";
  if (!nearest.empty()) {
    const std::string value = nearest.ends_with('=') ? word.substr(name.size()) : "";
    text += "; did you mean '" + std::string(nearest) + value + "'?";
  }
  return fail(text);
}

bool addFile(Options &options, const std::string &path, std::optional<InputKind> language) {
  if (path == "-")
    return fail("cannot compile standard input; name a file");
  if (toLower(suffixOf(path)) == ".cuf")
    return fail("CUDA Fortran is not supported ('" + path + "')");
  options.inputs.push_back({language.value_or(classifyFile(path)), path});
  return true;
}

bool checkBindings(const Options &options) {
  if (options.bindings.empty() || options.goal < Goal::Dependencies)
    return true;
  if (options.goal != Goal::Bundle)
    return fail("--bindings adds a package to a bundle; name its folder with --bundle=DIR");
  return options.translation.convention != CallingConvention::F2c ||
         fail("--bindings cannot be used with --abi=f2c");
}

} // namespace

InputKind classifyFile(std::string_view path) {
  const std::string suffix = toLower(suffixOf(path));
  if (contains(fortranSuffixes, suffix))
    return InputKind::Fortran;
  if (suffix == ".fir" || suffix == ".mlir")
    return InputKind::Mlir;
  return path.ends_with(".c") ? InputKind::C : InputKind::LinkerFile;
}

std::optional<Options> parseOptions(const Words &arguments) {
  Words words;
  if (const std::string cc = getEnvironment("ABIES_CC"); !cc.empty())
    words.push_back("--cc=" + cc);
  if (!expandResponseFiles(arguments, 0, words))
    return std::nullopt;

  Options options;
  options.cc = {"cc"};
  options.flang = getEnvironment("ABIES_FLANG");
  std::optional<InputKind> language;
  Words ignored;
  bool succeeded = true;
  for (size_t index = 0; succeeded && index < words.size(); ++index) {
    const std::string &word = words[index];
    if (!word.starts_with('-') || word == "-") {
      succeeded = addFile(options, word, language);
      continue;
    }
    const auto [group, name] = findFlag(word);
    if (!group) {
      succeeded = reportUnknownFlag(word);
      continue;
    }
    FlagUse use{options, std::string(name), word.substr(name.size()), language, ignored};
    const bool takesNextWord =
        group->form == FlagForm::Separate || (group->form == FlagForm::Either && word == name);
    if (takesNextWord && ++index < words.size())
      use.value = words[index];
    succeeded = takesNextWord && use.value.empty() ? fail("'" + word + "' needs a value")
                                                   : group->apply(use);
  }
  if (!succeeded || !checkBindings(options))
    return std::nullopt;
  if (!ignored.empty() && !options.quiet)
    warn("ignoring " + joinWords(ignored));
  return options;
}

} // namespace abies::driver
