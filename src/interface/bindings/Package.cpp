#include "interface/bindings/Package.h"

#include "abies/ir/Analysis.h"
#include "flang/Names.h"
#include "interface/Documentation.h"
#include "interface/c/HeaderParts.h"

#include <set>

namespace abies::interface {
namespace {

using What = Declaration::What;
using Member = Package::Member;

/// `operator(+)` and `assignment(=)` are not.
bool isName(const std::string &name) { return name.find_first_of("(.") == std::string::npos; }

class PackageMaker {
public:
  PackageMaker(const Library &library, const Usage &usage, Context &context, List<ModuleOp> modules,
               const TranslationOptions &options)
      : library(library), context(context), symbols(library, context, modules, options),
        signatures(usage, library, classIndices) {}

  Package make();

private:
  /// A binding, and the type that declares it.
  using Binding = std::pair<const Declaration *, const Declaration *>;

  std::string findSymbol(std::string_view symbol) const;
  Declaration withLength(Declaration variable) const;
  void omit(const Declaration &declaration, const std::string &reason);
  void addClass(const std::string &record);
  void fillClass(size_t index);
  std::vector<const Declaration *> listLineage(const Declaration &type) const;
  Binding findBinding(const Declaration &type, const std::string &name) const;
  std::optional<size_t> addProcedure(const Declaration &procedure, Binding binding = {});
  size_t addFunction(const std::string &name, List<std::optional<size_t>> procedures);
  void addFunctionMember(Package::Namespace &scope, const std::string &name,
                         List<std::optional<size_t>> procedures, const std::string &comment = {});
  void addVariable(Package::Namespace &scope, const Declaration &variable, bool isComponent);
  void addGeneric(Package::Namespace &scope, const Declaration &module, const Declaration &generic);
  void addModule(const Declaration &module);
  const Member *findImport(const std::string &origin) const;

  const Library &library;
  Context &context;
  HeaderParts symbols;
  /// Each type and its module, by its record.
  std::map<std::string, std::pair<const Declaration *, const Declaration *>> types;
  std::map<std::string, size_t> classIndices;
  std::vector<const Declaration *> classTypes;
  SignatureMaker signatures;
  std::map<std::string, std::optional<size_t>> procedureIndices;
  std::vector<std::string> procedureComments;
  std::set<std::string> omissions;
  Package package;
};

std::string PackageMaker::findSymbol(std::string_view symbol) const {
  Operation *definition = symbol.empty() ? nullptr : symbols.findDefinition(symbol);
  if (!definition || definition->getAttr(emitc::kHiddenAttr))
    return {};
  return std::string(getSymbolName(definition).getValue());
}

/// A named constant may take its length from its value.
Declaration PackageMaker::withLength(Declaration variable) const {
  if (variable.what != What::Constant || variable.type.length != "*" || !variable.shape.empty())
    return variable;
  if (const auto data = dyn_cast<emitc::DataOp>(symbols.findDefinition(variable.symbol)))
    variable.type.length =
        std::to_string(data.hasAttr("count") ? data.attr<IntegerAttr>("count").getInt() : 1);
  return variable;
}

void PackageMaker::omit(const Declaration &declaration, const std::string &reason) {
  const std::string place =
      declaration.line ? declaration.file + ":" + std::to_string(declaration.line) + ": " : "";
  const std::string line = place + "'" + declaration.name + "' is left out: " + reason;
  if (omissions.insert(line).second)
    package.omissions.push_back(line);
}

void PackageMaker::addClass(const std::string &record) {
  const auto found = types.find(record);
  if (found == types.end() || classIndices.contains(record))
    return;
  const auto [type, module] = found->second;
  addClass(type->parent.record);
  Operation *description = symbols.findDefinition(flang::getTypeDescriptionName(record));
  if (!library.records.contains(record) || !description)
    return;
  Package::Class made;
  made.name = type->name;
  made.documentation = describeType(context, *type);
  made.module = module->name;
  made.symbol = getSymbolName(description).getValue();
  made.isAbstract = library.records.at(record).isAbstract;
  if (classIndices.contains(type->parent.record))
    made.parent = classIndices[type->parent.record];
  classIndices[record] = package.classes.size();
  classTypes.push_back(type);
  package.classes.push_back(std::move(made));
}

/// The type, and then its ancestors.
std::vector<const Declaration *> PackageMaker::listLineage(const Declaration &type) const {
  std::vector<const Declaration *> lineage = {&type};
  while (types.contains(lineage.back()->parent.record))
    lineage.push_back(types.at(lineage.back()->parent.record).first);
  return lineage;
}

PackageMaker::Binding PackageMaker::findBinding(const Declaration &type,
                                                const std::string &name) const {
  for (const Declaration *owner : listLineage(type))
    for (const Declaration &binding : owner->bindings)
      if (binding.what == What::Binding && binding.name == name && binding.members.size() == 1)
        return {&binding, owner};
  return {};
}

std::optional<size_t> PackageMaker::addProcedure(const Declaration &procedure, Binding binding) {
  const auto [bound, type] = binding;
  const std::string record = type ? type->type.record : "";
  const auto [entry, isNew] =
      procedureIndices.try_emplace(bound ? record + "%" + bound->name : procedure.symbol);
  if (!isNew || (bound && !classIndices.contains(record)))
    return entry->second;
  Package::Procedure made = {bound ? bound->name : procedure.name,
                             signatures.describeProcedure(procedure, bound, record)};
  std::string &obstacle = made.signature.obstacle;
  if (bound) {
    const std::vector<std::string> &names = library.records.at(record).bindings;
    // A private binding's name may come again in an extension.
    const auto slot = std::find(names.rbegin(), names.rend(), bound->name);
    made.slot = static_cast<size_t>(names.rend() - slot - 1);
    obstacle = slot == names.rend() ? "it is not in its type's table" : obstacle;
  } else {
    made.symbol = findSymbol(procedure.symbol);
    obstacle = made.symbol.empty() && obstacle.empty() ? "no source defines it" : obstacle;
  }
  if (!obstacle.empty()) {
    omit(procedure, obstacle);
    return std::nullopt;
  }
  procedureComments.push_back(describeProcedure(context, procedure));
  package.procedures.push_back(std::move(made));
  return entry->second = package.procedures.size() - 1;
}

size_t PackageMaker::addFunction(const std::string &name, List<std::optional<size_t>> procedures) {
  Package::Function function = {name};
  for (const std::optional<size_t> &procedure : procedures)
    if (procedure && !std::ranges::count(function.procedures, *procedure))
      function.procedures.push_back(*procedure);
  package.functions.push_back(std::move(function));
  return package.functions.size() - 1;
}

void PackageMaker::addFunctionMember(Package::Namespace &scope, const std::string &name,
                                     List<std::optional<size_t>> procedures,
                                     const std::string &comment) {
  const size_t index = addFunction(name, procedures);
  const std::vector<size_t> &usable = package.functions[index].procedures;
  std::string documentation = comment;
  for (const size_t procedure : usable) {
    const std::string heading = usable.size() > 1 ? package.procedures[procedure].name + ":" : "";
    documentation =
        joinParagraphs(documentation, joinParagraphs(heading, procedureComments[procedure]));
  }
  if (!usable.empty() && !std::ranges::count(scope.members, name, &Member::name))
    scope.members.push_back({Member::What::Function, name, index, documentation});
}

void PackageMaker::addVariable(Package::Namespace &scope, const Declaration &variable,
                               bool isComponent) {
  HostSignature signature = signatures.describeVariable(withLength(variable));
  const std::string symbol = isComponent ? "" : findSymbol(variable.symbol);
  if (!isComponent && symbol.empty() && signature.obstacle.empty())
    signature.obstacle = "it has no storage of its own";
  package.variables.push_back({});
  if (!signature.obstacle.empty())
    return omit(variable, signature.obstacle);
  package.variables.back() = {signature.data[0], symbol};
  scope.members.push_back({Member::What::Variable, variable.name, package.variables.size() - 1,
                           describeData(context, variable)});
}

void PackageMaker::fillClass(size_t index) {
  const Declaration &type = *classTypes[index];
  Package::Class &made = package.classes[index];
  if (made.parent)
    made.components = package.classes[*made.parent].components;
  for (const Declaration &component : type.members)
    if (!component.has("private"))
      addVariable(made, component, /*isComponent=*/true);
  for (const Member &member : made.members)
    made.components.push_back(member.index);

  for (const Declaration &binding : type.bindings) {
    if (binding.has("private"))
      continue;
    if (binding.what == What::Binding && binding.members.size() == 1)
      addFunctionMember(made, binding.name, {addProcedure(binding.members[0], {&binding, &type})});
    if (binding.what != What::Generic)
      continue;
    // An extension adds to the generic names of its ancestors.
    std::vector<std::optional<size_t>> specifics;
    for (const Declaration *owner : listLineage(type)) {
      const auto generic = std::ranges::find(owner->bindings, binding.name, &Declaration::name);
      for (size_t k = 0; generic != owner->bindings.end() && k < generic->members.size(); ++k) {
        const Binding specific = findBinding(type, generic->members[k].name);
        if (!specific.first)
          continue;
        specifics.push_back(addProcedure(specific.first->members[0], specific));
        addFunctionMember(made, specific.first->name, {specifics.back()});
      }
    }
    if (isName(binding.name))
      addFunctionMember(made, binding.name, specifics, findComment(context, binding));
  }
}

/// Its procedures are also there by their own names, since a host's types choose less exactly.
void PackageMaker::addGeneric(Package::Namespace &scope, const Declaration &module,
                              const Declaration &generic) {
  std::vector<std::optional<size_t>> specifics;
  for (const Declaration &specific : generic.members) {
    specifics.push_back(addProcedure(specific));
    if (!std::ranges::count(module.members, specific.name, &Declaration::name))
      addFunctionMember(scope, specific.name, {specifics.back()});
  }
  const auto type = std::ranges::find(scope.members, generic.name, &Member::name);
  if (type != scope.members.end() && type->what == Member::What::Class) {
    const size_t index = addFunction(generic.name, specifics);
    Package::Class &made = package.classes[type->index];
    made.constructor = index;
    for (const size_t procedure : package.functions[index].procedures)
      made.documentation = joinParagraphs(made.documentation, procedureComments[procedure]);
  } else if (isName(generic.name)) {
    addFunctionMember(scope, generic.name, specifics, findComment(context, generic));
  }
}

void PackageMaker::addModule(const Declaration &module) {
  Package::Namespace scope = {module.name, findComment(context, module)};
  for (const Declaration &member : module.members) {
    if (member.has("private"))
      continue;
    if (member.what == What::Type && classIndices.contains(member.type.record))
      scope.members.push_back({Member::What::Class, member.name, classIndices[member.type.record]});
    else if (member.what == What::Type)
      omit(member, "it has type parameters, or a component that C lacks");
    else if (member.what == What::Generic)
      addGeneric(scope, module, member);
    else if (member.what == What::Variable || member.what == What::Constant)
      addVariable(scope, member, /*isComponent=*/false);
    else if (member.what == What::Procedure && member.has("pointer"))
      omit(member, "it is a procedure pointer");
    else if (member.what == What::Procedure && !member.symbol.empty())
      addFunctionMember(scope, member.name, {addProcedure(member)});
  }
  package.modules.push_back(std::move(scope));
}

/// `origin` is `module::name`.
const Member *PackageMaker::findImport(const std::string &origin) const {
  for (const Package::Namespace &module : package.modules) {
    if (!origin.starts_with(module.name + "::"))
      continue;
    const auto found =
        std::ranges::find(module.members, origin.substr(module.name.size() + 2), &Member::name);
    return found == module.members.end() ? nullptr : &*found;
  }
  return nullptr;
}

Package PackageMaker::make() {
  for (const Declaration &unit : library.units)
    for (const Declaration &member : unit.members)
      if (member.what == What::Type && !member.type.record.empty())
        types.try_emplace(member.type.record, &member, &unit);
  for (const auto &[record, type] : types)
    addClass(record);
  for (size_t index = 0; index < package.classes.size(); ++index)
    fillClass(index);
  for (const Declaration &unit : library.units) {
    if (unit.what == What::Module)
      addModule(unit);
    else
      addFunctionMember(package.top, unit.name, {addProcedure(unit)});
  }
  auto module = package.modules.begin();
  for (const Declaration &unit : library.units) {
    if (unit.what != What::Module)
      continue;
    for (const Declaration &member : unit.members) {
      const Member *original = findImport(member.origin);
      if (original && !std::ranges::count(module->members, member.name, &Member::name))
        module->members.push_back(
            {original->what, member.name, original->index, original->documentation});
    }
    ++module;
  }
  return std::move(package);
}

bool hasArray(const HostData &data) {
  return (data.rank > 0 && data.isNumber()) ||
         (data.callback && std::ranges::any_of(data.callback->data, hasArray));
}

/// The length of the UTF-8 character that starts the text, or zero if none does.
size_t measureCharacter(std::string_view text) {
  const auto byte = [&](size_t at) {
    return at < text.size() ? static_cast<uint8_t>(text[at]) : 0;
  };
  const int first = byte(0), length = first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  const int low = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
  const int high = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
  bool isValid =
      length == 1 || (first >= 0xc2 && first <= 0xf4 && byte(1) >= low && byte(1) <= high);
  for (int at = 2; at < length; ++at)
    isValid &= (byte(at) & 0xc0) == 0x80;
  return isValid ? length : 0;
}

} // namespace

bool Package::hasArrays() const {
  const auto isArray = [](const Variable &item) { return item.data && hasArray(*item.data); };
  const auto takesArray = [](const Procedure &procedure) {
    return std::ranges::any_of(procedure.signature.data, hasArray);
  };
  return std::ranges::any_of(variables, isArray) || std::ranges::any_of(procedures, takesArray);
}

Package describePackage(const Library &library, const Usage &usage, Context &context,
                        List<ModuleOp> modules, const TranslationOptions &options) {
  return PackageMaker(library, usage, context, modules, options).make();
}

std::string toPlainText(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto first = static_cast<uint8_t>(text[0]);
    const size_t length = measureCharacter(text);
    if (length == 0)
      plain += {static_cast<char>(0xc0 | first >> 6), static_cast<char>(0x80 | (first & 0x3f))};
    else if (first >= ' ' || first == '\n')
      plain += text.substr(0, length);
    else if (first == '\t')
      plain += ' ';
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return plain;
}

std::string quoteJson(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : toPlainText(text)) {
    if (character == '"' || character == '\\' || character == '\n')
      quoted += '\\';
    quoted += character == '\n' ? 'n' : character;
  }
  return quoted + '"';
}

std::string join(List<std::string> items, std::string_view separator) {
  std::string text;
  for (const std::string &item : items)
    text += std::string(&item == items.data() ? "" : separator) + item;
  return text;
}

std::string avoidKeyword(std::string name, std::string_view keywords) {
  const bool isKeyword = (" " + std::string(keywords) + " ").find(" " + name + " ") != name.npos;
  return isKeyword ? name + "_" : name;
}

} // namespace abies::interface
