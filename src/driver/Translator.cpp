#include "driver/Translator.h"

#include "abies/text/Text.h"
#include "driver/SourcePaths.h"
#include "support/Files.h"

namespace abies::driver {
namespace {

/// Whether nothing else that is linked can define a COMMON block or a type description.
bool isWholeProgram(const Options &options) {
  const auto bringsCode = [](const Input &input) {
    if (input.kind == InputKind::LinkerFlag)
      return input.text != "-lm" && (input.text.starts_with("-l") || input.text.starts_with("-W") ||
                                     input.text.starts_with("-X"));
    return !input.isTranslated();
  };
  return options.goal == Goal::Bundle ||
         (options.goal == Goal::Program && !options.shared &&
          std::none_of(options.inputs.begin(), options.inputs.end(), bringsCode));
}

} // namespace

Translator::Translator(const Options &options) : translation(options.translation) {
  context.threadLimit = options.jobs;
  translation.wholeProgram = isWholeProgram(options);
  // A bundle goes where the Fortran files are not.
  translation.lineDirectives &= options.goal != Goal::Bundle;
  loadTranslationDialects(context);
}

ModuleOp Translator::parse(size_t index) {
  const Unit &unit = *units[index];
  const bool fromFlang = unit.input->kind == InputKind::Fortran;
  InputFile file;
  if (std::string error; !file.open(unit.current, error, TextLimits::kInputBytes)) {
    fail(error);
    return {};
  }
  std::string &text = texts[index];
  text = fromFlang ? makeLocationsRelative(file.getText(), resolve(".")) : file.getText();

  const std::string name = unit.getSource() + (fromFlang ? " (as FIR)" : "");
  context.setSourceText(name, text);
  const ModuleOp module = parseModule(context, text, {.fileName = name});
  if (module)
    shortenRuntimePaths(module);
  return module;
}

bool Translator::lower(std::span<Unit> allUnits) {
  for (Unit &unit : allUnits) {
    if (unit.input->isTranslated())
      units.push_back(&unit);
  }
  if (units.empty())
    return true;
  texts.resize(units.size());
  modules.resize(units.size());
  const bool parsed = context.parallelFor(units.size(), [&](size_t index) {
    modules[index] = parse(index);
    return static_cast<bool>(modules[index]);
  });
  if (!parsed)
    return false;
  modules = lowerToEmitC(modules, translation);
  return !modules.empty();
}

std::optional<Words> Translator::printC() {
  Words printed(modules.size());
  const bool succeeded = context.parallelFor(modules.size(), [&](size_t index) {
    return abies::printC(modules[index], translation, printed[index]);
  });
  return succeeded ? std::optional(std::move(printed)) : std::nullopt;
}

Words Translator::printEmitC() {
  Words printed;
  for (const ModuleOp module : modules)
    printed.push_back(toString(module, {.locations = translation.lineDirectives}));
  return printed;
}

std::optional<std::string> Translator::printHeader(std::string_view fileName) {
  std::string text;
  if (!abies::printHeader(modules, fileName, text))
    return std::nullopt;
  return text;
}

} // namespace abies::driver
