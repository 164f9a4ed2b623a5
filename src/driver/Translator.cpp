#include "driver/Translator.h"

#include "abies/text/Text.h"
#include "driver/SourcePaths.h"
#include "flang/Import.h"
#include "interface/c/Header.h"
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

/// Whether a flag may offer the program's procedures to a library or a host that it loads.
bool mayExportSymbols(const Options &options) {
  Words flags = options.cc;
  append(flags, options.compileFlags);
  for (const Input &input : options.inputs)
    if (input.kind == InputKind::LinkerFlag)
      flags.push_back(input.text);
  const std::string all = joinWords(flags);
  return std::ranges::any_of(List<std::string_view>{"-rdynamic", "-export", "EXPORT", "_MODULE"},
                             [&](std::string_view part) { return all.find(part) != all.npos; });
}

bool isClosedProgram(const Options &options) {
  const auto isFortran = [](const Input &input) {
    return input.kind == InputKind::Fortran || input.kind == InputKind::LinkerFlag;
  };
  return options.goal == Goal::Program && isWholeProgram(options) &&
         std::ranges::all_of(options.inputs, isFortran) && !mayExportSymbols(options);
}

} // namespace

Translator::Translator(const Options &options) : translation(options.translation) {
  context.threadLimit = options.jobs;
  context.rewriteLimit = options.rewriteLimit;
  translation.wholeProgram = isWholeProgram(options);
  translation.isClosedProgram = isClosedProgram(options);
  translation.isBundle = options.goal == Goal::Bundle;
  // A bundle goes where the Fortran files are not.
  translation.lineDirectives &= options.goal != Goal::Bundle;
  translation.usesThreads = !options.openmp.empty();
  library.hasBindings = !options.bindings.empty();
  translation.isGuarded |= library.hasBindings;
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

  const std::string name = unit.getSource() + (fromFlang ? " (as HLFIR)" : "");
  context.setSourceText(name, text);
  const ModuleOp module = parseModule(context, text, {.fileName = name});
  if (module)
    shortenRuntimePaths(module);
  if (module && fromFlang)
    flang::setSourceForm(module, unit.facts.isFixedForm ? flang::SourceForm::Fixed
                                                        : flang::SourceForm::Free);
  return module;
}

bool Translator::read(std::span<Unit> allUnits) {
  for (Unit &unit : allUnits) {
    if (unit.input->isTranslated())
      units.push_back(&unit);
  }
  if (units.empty())
    return true;
  texts.resize(units.size());
  modules.resize(units.size());
  const bool succeeded = context.parallelFor(units.size(), [&](size_t index) {
    modules[index] = parse(index);
    return static_cast<bool>(modules[index]);
  });
  return succeeded && readInterfaces();
}

bool Translator::readInterfaces() {
  for (size_t index = 0; index < units.size(); ++index) {
    if (units[index]->interface.empty())
      continue;
    const std::optional<std::string> text = driver::read(units[index]->interface);
    const ModuleOp facts =
        text ? parseModule(context, *text, {.fileName = units[index]->interface}) : ModuleOp();
    if (!facts)
      return false;
    library.add(facts, modules[index]);
    if (library.hasBindings)
      usage.add(modules[index], library);
  }
  return true;
}

bool Translator::lowerToFir() {
  // FIR that is translated later needs its locations for messages and comments.
  translation.lineDirectives = true;
  return std::ranges::all_of(
      modules, [&](ModuleOp module) { return abies::lowerToFir(module, translation); });
}

bool Translator::lower() {
  if (modules.empty())
    return true;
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

Words Translator::printIR() {
  Words printed;
  for (const ModuleOp module : modules)
    printed.push_back(toString(module, {.locations = translation.lineDirectives}));
  return printed;
}

std::string Translator::printHeader(std::string_view fileName) {
  return interface::writeHeader(library, context, modules, translation, fileName);
}

const interface::Package &Translator::getPackage() {
  if (!package)
    package = describePackage(library, usage, context, modules, translation);
  return *package;
}

} // namespace abies::driver
