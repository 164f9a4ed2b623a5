// Writes what a library's users see and HLFIR loses. docs/front-end.md has the format.
#include "Symbols.h"
#include "Text.h"

#include "flang/Lower/Mangler.h"
#include "flang/Semantics/scope.h"
#include "flang/Semantics/symbol.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace abies::plugin {
namespace {

using namespace Fortran;
using namespace Fortran::semantics;

std::string quote(llvm::StringRef text) {
  std::string quoted = "\"";
  llvm::raw_string_ostream out(quoted);
  llvm::printEscapedString(text, out);
  return quoted + '"';
}

std::string listOf(const std::vector<std::string> &items, const char *separator = ", ") {
  return "[" + llvm::join(items, separator) + "]";
}

/// A bound or a length, without the kinds and the outermost conversion that flang adds.
template <typename Printable> std::string spell(const Printable &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  static const llvm::Regex literal("(^|[^a-z0-9_])([0-9]+)_[0-9]+"), kind(",kind=[0-9]+");
  while (literal.match(text))
    text = literal.sub("\\1\\2", text);
  while (kind.match(text))
    text = kind.sub("", text);
  const std::string_view whole = text, name = whole.substr(0, 3);
  const bool isConverted =
      name == "int" && findArgumentList(whole, name).size() == whole.size() - 3;
  return isConverted && text.size() > 3 ? text.substr(4, text.size() - 5) : text;
}

/// A dictionary attribute in the making. Empty values are left out.
class Entry {
public:
  Entry &add(const char *key, const std::string &value) {
    if (!value.empty() && value != "[]")
      fields.push_back(std::string(key) + " = " + value);
    return *this;
  }
  Entry &addText(const char *key, const std::string &text) {
    return text.empty() ? *this : add(key, quote(text));
  }
  std::string str() const { return "{" + llvm::join(fields, ", ") + "}"; }

private:
  std::vector<std::string> fields;
};

class InterfaceWriter {
public:
  explicit InterfaceWriter(const parser::AllCookedSources &sources) : sources(sources) {}

  /// Empty for a symbol that is no part of an interface.
  std::string describe(const Symbol &symbol);

private:
  Entry begin(const char *what, const Symbol &symbol) const;
  std::string describeType(const DeclTypeSpec *type);
  std::string describeModule(const Symbol &module);
  std::string describeObject(const Symbol &object);
  std::string describeProcedure(const Symbol &procedure);
  std::string describeDerivedType(const Symbol &type);
  std::string describeGeneric(const Symbol &generic);
  std::string describeBinding(const Symbol &binding);
  std::string describeImport(const Symbol &symbol);

  const parser::AllCookedSources &sources;
  Fortran::lower::mangle::ScopeBlockIdMap blocks;
  /// The interfaces being written. A dummy procedure's may be one of them.
  std::set<const Symbol *> openInterfaces;
};

/// The name in HLFIR of a module's or an external entity, or empty.
std::string findLinkName(const Symbol &symbol) {
  const auto *subprogram = symbol.detailsIf<SubprogramDetails>();
  const bool isLinked = subprogram ? !subprogram->isDummy() && !symbol.attrs().test(Attr::ABSTRACT)
                                   : symbol.has<ObjectEntityDetails>() &&
                                         symbol.owner().kind() == Scope::Kind::Module;
  return isLinked ? Fortran::lower::mangle::mangleName(symbol) : "";
}

/// `module::name`, which tells apart the types and procedures of one name.
std::string qualify(const Symbol &symbol) {
  const Symbol &ultimate = symbol.GetUltimate();
  const Symbol *owner = ultimate.owner().symbol();
  return (owner ? owner->name().ToString() + "::" : "") + ultimate.name().ToString();
}

Entry InterfaceWriter::begin(const char *what, const Symbol &symbol) const {
  Entry entry;
  entry.addText("what", what).addText("name", symbol.name().ToString());
  // A module's name stands where it was last used.
  const parser::CharBlock place = symbol.has<ModuleDetails>()
                                      ? parser::CharBlock(symbol.scope()->sourceRange().begin())
                                      : symbol.name();
  if (const auto range = sources.GetSourcePositionRange(place);
      range && !symbol.owner().IsModuleFile()) {
    entry.addText("file", *range->first.path).add("line", std::to_string(range->first.line));
  }
  std::vector<std::string> attributes;
  symbol.attrs().IterateOverMembers([&](Attr attribute) {
    if (attribute != Attr::PUBLIC)
      attributes.push_back(quote(llvm::StringRef(AttrToString(attribute)).lower()));
  });
  entry.add("attributes", listOf(attributes));
  return entry;
}

std::string InterfaceWriter::describeType(const DeclTypeSpec *type) {
  if (!type)
    return "";
  Entry entry;
  if (const IntrinsicTypeSpec *intrinsic = type->AsIntrinsic()) {
    const evaluate::DynamicType resolved = *evaluate::DynamicType::From(*type);
    entry.addText("category", llvm::StringRef(EnumToString(intrinsic->category())).lower());
    entry.add("kind", std::to_string(resolved.kind()));
    if (type->category() == DeclTypeSpec::Character)
      entry.addText("length", spell(type->characterTypeSpec().length()));
    return entry.str();
  }
  const bool isClass = type->IsPolymorphic() && !type->IsAssumedType();
  entry.addText("category", isClass ? "class" : "type");
  if (const DerivedTypeSpec *derived = type->AsDerived()) {
    entry.addText("name", qualify(derived->typeSymbol()));
    entry.addText("record", Fortran::lower::mangle::mangleName(*derived, blocks));
  }
  return entry.str();
}

std::string InterfaceWriter::describeObject(const Symbol &object) {
  const bool isConstant = object.attrs().test(Attr::PARAMETER);
  Entry entry = begin(isConstant ? "constant" : "variable", object);
  entry.addText("symbol", findLinkName(object)).add("type", describeType(object.GetType()));
  if (const auto *details = object.detailsIf<ObjectEntityDetails>()) {
    std::vector<std::string> shape;
    for (const ShapeSpec &dimension : details->shape()) {
      const bool isAssumedRank = dimension.lbound().isStar();
      shape.push_back(listOf({quote(isAssumedRank ? ".." : spell(dimension.lbound())),
                              quote(isAssumedRank ? ".." : spell(dimension.ubound()))}));
    }
    entry.add("shape", listOf(shape));
    if (details->init() && (isConstant || object.owner().IsDerivedType()))
      entry.addText("value", details->init()->AsFortran());
    if (details->commonBlock())
      entry.add("common", quote(details->commonBlock()->name().ToString()));
  }
  return entry.str();
}

std::string InterfaceWriter::describeProcedure(const Symbol &procedure) {
  Entry entry = begin("procedure", procedure);
  entry.addText("symbol", findLinkName(procedure));
  const Symbol *interface = &procedure;
  while (const auto *entity = interface->detailsIf<ProcEntityDetails>()) {
    if (!entity->procInterface())
      return entry.add("type", describeType(entity->type())).add("implicit", "true").str();
    interface = &entity->procInterface()->GetUltimate();
  }
  if (interface != &procedure)
    entry.addText("interface", qualify(*interface));
  const auto *details = interface->detailsIf<SubprogramDetails>();
  if (!details || !openInterfaces.insert(interface).second)
    return entry.add("implicit", "true").str();

  std::vector<std::string> arguments;
  for (const Symbol *argument : details->dummyArgs())
    arguments.push_back(argument ? describe(*argument) : Entry().addText("what", "label").str());
  entry.add("arguments", listOf(arguments));
  if (details->isFunction())
    entry.add("result", describe(details->result()));
  openInterfaces.erase(interface);
  return entry.str();
}

std::string InterfaceWriter::describeBinding(const Symbol &binding) {
  const auto &details = binding.get<ProcBindingDetails>();
  Entry entry = begin("binding", binding);
  if (details.passName())
    entry.addText("pass", details.passName()->ToString());
  return entry.add("procedure", describeProcedure(details.symbol().GetUltimate())).str();
}

std::string InterfaceWriter::describeGeneric(const Symbol &generic) {
  std::vector<std::string> specifics;
  for (const Symbol &specific : generic.get<GenericDetails>().specificProcs()) {
    specifics.push_back(specific.has<ProcBindingDetails>()
                            ? quote(specific.name().ToString())
                            : describeProcedure(specific.GetUltimate()));
  }
  return begin("generic", generic).add("specifics", listOf(specifics)).str();
}

std::string InterfaceWriter::describeDerivedType(const Symbol &type) {
  Entry entry = begin("type", type);
  const Scope *scope = type.scope();
  // Its components have no kinds until it is given parameters.
  if (!scope || scope->IsParameterizedDerivedType())
    return entry.add("parameterized", "true").str();
  if (const DerivedTypeSpec *derived = scope->derivedTypeSpec())
    entry.addText("record", Fortran::lower::mangle::mangleName(*derived, blocks));

  const auto &details = type.get<DerivedTypeDetails>();
  std::vector<std::string> components, bindings, finalizers;
  for (const SourceName &name : details.componentNames()) {
    const Symbol &component = *scope->find(name)->second;
    if (component.test(Symbol::Flag::ParentComp))
      entry.add("extends", describeType(component.GetType()));
    else
      components.push_back(describe(component));
  }
  for (const Symbol &member : scope->GetSymbols()) {
    if (member.has<ProcBindingDetails>() || member.has<GenericDetails>())
      bindings.push_back(describe(member));
  }
  for (const auto &[name, finalizer] : details.finals())
    finalizers.push_back(quote(findLinkName(finalizer->GetUltimate())));
  entry.add("components", listOf(components)).add("bindings", listOf(bindings));
  return entry.add("finalizers", listOf(finalizers)).str();
}

std::string InterfaceWriter::describeImport(const Symbol &symbol) {
  const Symbol *module = symbol.GetUltimate().owner().symbol();
  if (!module || module->attrs().test(Attr::INTRINSIC))
    return "";
  Entry entry;
  entry.addText("what", "import").addText("name", symbol.name().ToString());
  return entry.addText("from", qualify(symbol)).str();
}

std::string InterfaceWriter::describeModule(const Symbol &module) {
  std::vector<std::string> members;
  const auto add = [&](const Symbol *symbol) {
    if (!symbol || symbol->test(Symbol::Flag::CompilerCreated))
      return;
    if (std::string member = describe(*symbol); !member.empty())
      members.push_back(std::move(member));
  };
  for (const Symbol &symbol : module.scope()->GetSymbols()) {
    // A generic name hides the type or procedure that shares it.
    if (const auto *generic = symbol.detailsIf<GenericDetails>())
      add(generic->derivedType());
    // A private type may still be that of a public procedure's argument.
    if (!symbol.attrs().test(Attr::PRIVATE) || symbol.has<DerivedTypeDetails>())
      add(&symbol);
  }
  return begin("module", module).add("members", listOf(members, ",\n  ")).str();
}

std::string InterfaceWriter::describe(const Symbol &symbol) {
  if (symbol.attrs().test(Attr::INTRINSIC))
    return "";
  if (symbol.has<ModuleDetails>())
    return describeModule(symbol);
  if (symbol.has<ObjectEntityDetails>() || symbol.has<EntityDetails>())
    return describeObject(symbol);
  if (symbol.has<SubprogramDetails>() || symbol.has<ProcEntityDetails>())
    return describeProcedure(symbol);
  if (symbol.has<DerivedTypeDetails>())
    return describeDerivedType(symbol);
  if (symbol.has<GenericDetails>())
    return describeGeneric(symbol);
  if (symbol.has<ProcBindingDetails>())
    return describeBinding(symbol);
  return symbol.has<UseDetails>() ? describeImport(symbol) : "";
}

} // namespace

void printInterface(const Scope &global, const parser::AllCookedSources &sources,
                    llvm::raw_ostream &out) {
  InterfaceWriter writer(sources);
  std::vector<std::string> units;
  for (const Symbol &symbol : global.GetSymbols()) {
    const auto *subprogram = symbol.detailsIf<SubprogramDetails>();
    const bool isModule = symbol.has<ModuleDetails>() && !symbol.test(Symbol::Flag::ModFile);
    if (isModule || (subprogram && !subprogram->isInterface()))
      units.push_back(writer.describe(symbol));
  }
  out << "module attributes {abies.interface = " << listOf(units, ",\n ") << "} {\n}\n";
}

} // namespace abies::plugin
