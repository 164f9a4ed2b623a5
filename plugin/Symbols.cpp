// Questions to flang's symbol table.
#include "Symbols.h"

#include "flang/Evaluate/fold.h"
#include "flang/Semantics/scope.h"
#include "flang/Semantics/symbol.h"

namespace abies::plugin {
namespace {

using namespace Fortran;
using semantics::Attr;
using semantics::Scope;
using semantics::Symbol;

void forEachScope(const Scope &scope, llvm::function_ref<void(const Scope &)> visit) {
  if (scope.IsIntrinsicModules() || scope.IsModuleFile())
    return;
  visit(scope);
  for (const Scope &child : scope.children())
    forEachScope(child, visit);
}

const Scope &findInnermost(const Scope &scope, parser::CharBlock place) {
  for (const Scope &child : scope.children()) {
    if (!child.IsIntrinsicModules() && child.sourceRange().Contains(place))
      return findInnermost(child, place);
  }
  return scope;
}

bool isUnknownProcedure(const Symbol &symbol) {
  const auto *procedure = symbol.detailsIf<semantics::ProcEntityDetails>();
  const bool isDeclaredExternal =
      symbol.attrs().test(Attr::EXTERNAL) && !symbol.implicitAttrs().test(Attr::EXTERNAL);
  if (symbol.attrs().test(Attr::INTRINSIC))
    return true;
  return procedure && !isDeclaredExternal && !procedure->isDummy() && !procedure->procInterface() &&
         !symbol.attrs().test(Attr::POINTER);
}

std::string findIntrinsic(const Symbol &symbol) {
  const Symbol &ultimate = symbol.GetUltimate();
  const bool isImported = ultimate.attrs().test(Attr::INTRINSIC) && ultimate.owner().IsModuleFile();
  return isImported ? ultimate.name().ToString() : "";
}

template <int Kind> std::optional<Number> getReal(const semantics::SomeExpr &value) {
  using Real = evaluate::Type<common::TypeCategory::Real, Kind>;
  const auto real = evaluate::GetScalarConstantValue<Real>(value);
  return real ? std::optional(Number{true, 8 * Kind, real->RawBits().ToUInt64()}) : std::nullopt;
}

std::optional<Number> getNumber(const Symbol &symbol) {
  const Symbol &ultimate = symbol.GetUltimate();
  const auto *object = ultimate.detailsIf<semantics::ObjectEntityDetails>();
  if (!ultimate.attrs().test(Attr::PARAMETER) || !object || !object->init() || object->IsArray())
    return std::nullopt;
  const semantics::SomeExpr &value = *object->init();
  const std::optional<evaluate::DynamicType> type = value.GetType();
  if (!type || type->category() != common::TypeCategory::Integer)
    return getReal<8>(value) ? getReal<8>(value) : getReal<4>(value);
  const std::optional<int64_t> integer = evaluate::ToInt64(value);
  if (!integer || type->kind() > 8)
    return std::nullopt;
  return Number{false, 8U * type->kind(), static_cast<uint64_t>(*integer)};
}

} // namespace

std::set<std::string_view> listNamesOfNumbers(const Scope &global) {
  std::set<std::string_view> names;
  forEachScope(global, [&](const Scope &scope) {
    for (const auto &[name, symbol] : scope)
      if (symbol->GetUltimate().attrs().test(Attr::PARAMETER))
        names.emplace(name.begin(), name.size());
  });
  return names;
}

std::optional<Number> findNumber(const Scope &global, std::string_view name) {
  const parser::CharBlock place(name.data(), name.size());
  const Symbol *symbol = findInnermost(global, place).FindSymbol(place);
  return symbol ? getNumber(*symbol) : std::nullopt;
}

std::pair<std::string, int> findPosition(const parser::AllCookedSources &sources,
                                         const char *place) {
  const auto range = sources.GetSourcePositionRange(parser::CharBlock(place, 1));
  if (!range)
    return {};
  return {*range->first.path, range->first.line};
}

Meaning findMeaning(const Scope &global, std::string_view name) {
  const parser::CharBlock place(name.data(), name.size());
  const Scope &scope = findInnermost(global, place);
  if (scope.IsGlobal())
    return {};
  const Symbol *local = scope.FindSymbol(place);
  const Symbol *external = global.FindSymbol(place);

  Meaning meaning;
  meaning.intrinsic = local ? findIntrinsic(*local) : "";
  const bool isDefinedHere = external && external->has<semantics::SubprogramDetails>();
  const bool isIntrinsic = local && local->GetUltimate().attrs().test(Attr::INTRINSIC);
  meaning.namesIntrinsic = isIntrinsic && local->GetUltimate().name() == place;
  if (local || external) {
    meaning.isUnknownProcedure = meaning.intrinsic.empty() && (isIntrinsic || !isDefinedHere) &&
                                 isUnknownProcedure(local ? local->GetUltimate() : *external);
  }

  const Scope *unit = &scope;
  while (!unit->parent().IsGlobal() && unit->parent().kind() != Scope::Kind::Module &&
         unit->kind() != Scope::Kind::Module)
    unit = &unit->parent();
  if (unit->IsDerivedType())
    unit = &unit->parent();
  meaning.unitStart = unit->sourceRange().begin();
  meaning.isInMainProgram = unit->kind() == Scope::Kind::MainProgram;
  return meaning;
}

std::vector<std::string> findAliases(const Scope &global, std::string_view intrinsic) {
  std::set<std::string> names;
  forEachScope(global, [&](const Scope &scope) {
    for (const auto &[name, symbol] : scope) {
      if (findIntrinsic(*symbol) == intrinsic)
        names.insert(name.ToString());
    }
  });
  return {names.begin(), names.end()};
}

InteroperableTypes surveyInteroperableTypes(const Scope &global) {
  InteroperableTypes survey;
  forEachScope(global, [&](const Scope &scope) {
    if (!scope.IsDerivedType() || !scope.symbol() || !scope.symbol()->attrs().test(Attr::BIND_C))
      return;
    size_t filled = 0;
    for (const auto &[name, component] : scope)
      filled += component->size();
    const size_t alignment = scope.alignment().value_or(0);
    survey.alignment = std::max(survey.alignment, alignment);
    survey.hasPadding |= alignment >= 8 && filled != scope.size();
  });
  return survey;
}

std::vector<ModuleFile> listModuleFiles(const Scope &global) {
  std::vector<ModuleFile> files;
  for (const Scope &scope : global.children()) {
    if (scope.IsModuleFile()) {
      files.push_back({scope.symbol()->name().ToString(),
                       {scope.sourceRange().begin(), scope.sourceRange().size()}});
    }
  }
  return files;
}

} // namespace abies::plugin
