#include "driver/Portable.h"

#include "conversion/Real16Users.h"
#include "driver/FrontEnd.h"
#include "driver/Plugin.h"

#include <map>

namespace abies::driver {
namespace {

const Facts optionalKinds = {Fact::HasInteger16, Fact::HasReal10, Fact::HasReal16};

Facts findDependence(std::span<const Unit> units) {
  Words ownModules;
  for (const Unit &unit : units)
    append(ownModules, unit.facts.defined);
  Facts facts;
  for (const Unit &unit : units) {
    if (unit.input->kind == InputKind::Fortran)
      facts.merge(readDependence(unit.current, ownModules));
  }
  return facts;
}

std::optional<CTexts> print(const Options &options, Translator &translator,
                            std::string_view headerName) {
  std::string header = headerName.empty() ? "" : translator.printHeader(headerName);
  std::optional<Words> sources = options.goal == Goal::Header ? Words() : translator.printC();
  if (!sources)
    return std::nullopt;
  return CTexts{std::move(*sources), std::move(header),
                options.bindings.empty() ? "" : writeTables(translator.getPackage(), headerName)};
}

class PortablePrinter {
public:
  PortablePrinter(const Options &options, Workspace &workspace, std::span<const Unit> units,
                  std::string_view headerName)
      : options(options), workspace(workspace), headerName(headerName),
        asked(findDependence(units)) {
    sources[getReferenceTarget()].units.assign(units.begin(), units.end());
  }

  std::optional<CTexts> run(Translator &reference);

private:
  /// The front end's output for one target.
  struct Sources {
    std::vector<Unit> units;
    std::string error;
  };
  struct Outcome {
    Target target;
    std::string error;
    CTexts texts;
  };

  const Sources *provideSources(const Target &target);
  std::optional<Outcome> translate(const Target &target);
  CTexts join(std::vector<Outcome> &outcomes) const;

  const Options &options;
  Workspace &workspace;
  std::string_view headerName;
  /// What the sources ask of the target, and what the C depends on in all.
  Facts asked, facts;
  std::map<Target, Sources> sources;
};

/// Null after an error that has been reported.
const PortablePrinter::Sources *PortablePrinter::provideSources(const Target &target) {
  const auto [entry, isNew] = sources.try_emplace(target);
  Sources &made = entry->second;
  if (!isNew)
    return &made;
  made.units = sources[getReferenceTarget()].units;
  if (!rerunFrontEnd(options, workspace, made.units, target, made.error) && made.error.empty())
    return nullptr;
  return &made;
}

std::optional<PortablePrinter::Outcome> PortablePrinter::translate(const Target &target) {
  Target seen = target.keepOnly(asked);
  const Sources *found = provideSources(seen);
  // Where the source insists on a kind that the target lacks, only the C that uses it must fail.
  for (const Fact kind : optionalKinds) {
    if (found && !found->error.empty() && !std::exchange(seen[kind], 1))
      found = provideSources(seen);
  }
  if (!found)
    return std::nullopt;
  if (!found->error.empty())
    return Outcome{target, "for this target's kinds, " + found->error, {}};

  Translator translator(options);
  std::vector<Unit> units = found->units;
  if (!translator.read(units) || !translator.lower())
    return std::nullopt;
  if (options.goal == Goal::Bundle &&
      !(target[Fact::HasReal16] && target[Fact::HasFullQuadLibrary]))
    dropUsersOfReal16(translator.getModules(), target[Fact::HasReal16]);
  std::optional<CTexts> texts = print(options, translator, headerName);
  return texts ? std::optional(Outcome{target, "", std::move(*texts)}) : std::nullopt;
}

CTexts PortablePrinter::join(std::vector<Outcome> &outcomes) const {
  const auto joinPart = [&](const auto &getPart) {
    std::vector<Alternative> alternatives;
    for (Outcome &outcome : outcomes) {
      const bool hasText = outcome.error.empty();
      alternatives.push_back(
          {outcome.target, outcome.error, hasText ? std::move(getPart(outcome.texts)) : ""});
    }
    return joinAlternatives(alternatives, facts);
  };
  CTexts joined;
  joined.header = joinPart([](CTexts &texts) -> std::string & { return texts.header; });
  if (!options.bindings.empty())
    joined.tables = joinPart([](CTexts &texts) -> std::string & { return texts.tables; });
  for (size_t index = 0; index < outcomes.front().texts.sources.size(); ++index)
    joined.sources.push_back(
        joinPart([&](CTexts &texts) -> std::string & { return texts.sources[index]; }));
  return joined;
}

std::optional<CTexts> PortablePrinter::run(Translator &reference) {
  std::optional<CTexts> first = print(options, reference, headerName);
  facts = asked;
  if (options.goal == Goal::Bundle &&
      usesReal16(reference.getModules(), /*onlySpecialFunctions=*/false))
    facts.insert(Fact::HasReal16);
  if (options.goal == Goal::Bundle &&
      usesReal16(reference.getModules(), /*onlySpecialFunctions=*/true))
    facts.insert(Fact::HasFullQuadLibrary);
  if (!first || facts.empty())
    return first;

  std::vector<Outcome> outcomes = {{getReferenceTarget(), "", std::move(*first)}};
  for (const Target &known : listKnownTargets()) {
    const Target target = known.keepOnly(facts);
    if (std::ranges::count(outcomes, target, &Outcome::target))
      continue;
    std::optional<Outcome> outcome = translate(target);
    if (!outcome)
      return std::nullopt;
    outcomes.push_back(std::move(*outcome));
  }
  return join(outcomes);
}

} // namespace

std::optional<CTexts> printForTargets(const Options &options, Workspace &workspace,
                                      std::span<const Unit> units, Translator &translator,
                                      std::string_view headerName, bool isPortable) {
  if (!isPortable)
    return print(options, translator, headerName);
  return PortablePrinter(options, workspace, units, headerName).run(translator);
}

} // namespace abies::driver
