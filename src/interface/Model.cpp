#include "interface/Model.h"

#include "flang/Names.h"
#include "support/Containers.h"

namespace abies::interface {
namespace {

using What = Declaration::What;

/// Missing and malformed parts read as empty.
Attribute get(Attribute dictionary, std::string_view key) {
  return dyn_cast<DictionaryAttr>(dictionary).lookup(key);
}

std::string textOf(Attribute attribute) {
  return std::string(isa<StringAttr>(attribute) ? attribute.textParam() : "");
}

int numberOf(Attribute attribute) {
  return isa<IntegerAttr>(attribute) ? static_cast<int>(cast<IntegerAttr>(attribute).getInt()) : 0;
}

List<Attribute> itemsOf(Attribute attribute) {
  return isa<ArrayAttr>(attribute) ? cast<ArrayAttr>(attribute).getValue() : List<Attribute>();
}

DataType readType(Attribute facts) {
  return {textOf(get(facts, "category")), numberOf(get(facts, "kind")),
          textOf(get(facts, "length")), textOf(get(facts, "record"))};
}

What readWhat(Attribute facts) {
  constexpr std::string_view names[] = {"module", "variable", "constant", "procedure",
                                        "type",   "generic",  "binding"};
  return static_cast<What>(std::ranges::find(names, textOf(get(facts, "what"))) - names);
}

Declaration read(Attribute facts, flang::SourceForm form) {
  Declaration declaration = {.what = readWhat(facts),
                             .name = textOf(isa<StringAttr>(facts) ? facts : get(facts, "name")),
                             .symbol = textOf(get(facts, "symbol")),
                             .file = textOf(get(facts, "file")),
                             .line = static_cast<uint32_t>(numberOf(get(facts, "line"))),
                             .form = form,
                             .type = readType(get(facts, "type")),
                             .value = textOf(get(facts, "value")),
                             .hasImplicitInterface = static_cast<bool>(get(facts, "implicit")),
                             .parent = readType(get(facts, "extends")),
                             .passedArgument = textOf(get(facts, "pass")),
                             .origin = textOf(get(facts, "from"))};
  if (declaration.what == What::Type)
    declaration.type = {.category = "type", .record = textOf(get(facts, "record"))};
  for (const Attribute attribute : itemsOf(get(facts, "attributes")))
    declaration.attributes.push_back(textOf(attribute));
  for (const Attribute bounds : itemsOf(get(facts, "shape")))
    if (itemsOf(bounds).size() == 2)
      declaration.shape.push_back({textOf(itemsOf(bounds)[0]), textOf(itemsOf(bounds)[1])});

  const auto readAll = [&](std::string_view key, std::vector<Declaration> &into) {
    const Attribute part = get(facts, key);
    for (const Attribute item :
         isa<DictionaryAttr>(part) ? List<Attribute>(&part, 1) : itemsOf(part))
      into.push_back(read(item, form));
  };
  readAll("arguments", declaration.arguments);
  readAll("result", declaration.result);
  readAll("bindings", declaration.bindings);
  for (const char *key : {"members", "components", "specifics", "procedure"})
    readAll(key, declaration.members);
  return declaration;
}

void walkPublic(const Declaration &declaration, FunctionRef<void(const Declaration &)> visit) {
  visit(declaration);
  // A private procedure is still reached through a public binding or generic name.
  const bool hidesPrivate = declaration.what == What::Module || declaration.what == What::Type;
  for (const Declaration &member : declaration.members)
    if (!hidesPrivate || !member.has("private"))
      walkPublic(member, visit);
  for (const auto *parts : {&declaration.arguments, &declaration.result, &declaration.bindings})
    for (const Declaration &part : *parts)
      walkPublic(part, visit);
}

/// Whether C can make, copy and drop an object of this type as it would any struct.
bool isPlain(fir::TypeInfoOp info) {
  return info.hasAttr("no_init") && info.hasAttr("no_destroy") && info.hasAttr("no_final") &&
         !info.getParentType() && info->getRegion().empty();
}

} // namespace

bool Declaration::has(std::string_view attribute) const {
  return std::ranges::count(attributes, attribute) > 0;
}

void Library::walk(FunctionRef<void(const Declaration &)> visit) const {
  for (const Declaration &unit : units)
    walkPublic(unit, visit);
}

void Library::add(ModuleOp facts, ModuleOp module) {
  // Whether each type is ever passed by descriptor, which takes a description even if it is plain.
  HashMap<std::string, bool> mentioned;
  for (const Attribute unit : itemsOf(facts->getAttr("abies.interface"))) {
    units.push_back(read(unit, flang::getSourceForm(module)));
    walkPublic(units.back(), [&](const Declaration &declaration) {
      const bool hasAssumedShape = !declaration.shape.empty() && declaration.shape[0].upper == ":";
      mentioned[declaration.type.record] |= declaration.type.category == "class" ||
                                            declaration.has("allocatable") ||
                                            declaration.has("pointer") || hasAssumedShape;
    });
  }

  HashMap<std::string_view, Operation *> globals;
  for (Operation *op : *module.getBody())
    if (isa<fir::GlobalOp>(op))
      globals[cast<fir::GlobalOp>(op).getName()] = op;
  for (Operation *op : *module.getBody()) {
    const auto info = dyn_cast<fir::TypeInfoOp>(op);
    const std::string name(info ? info.getRecordType().getName() : "");
    if (!info || !mentioned.contains(name) || flang::isIntrinsicModule(flang::getModuleName(name)))
      continue;
    Record &record = records[name];
    record.type = info.getRecordType();
    record.isAbstract = info.hasAttr("abstract");
    record.bindings.clear();
    info->walk([&](Operation *entry) {
      if (isa<fir::DTEntryOp>(entry))
        record.bindings.emplace_back(flang::getBindingName(textOf(entry->getAttr("method"))));
    });
    const auto description = globals.find(flang::getTypeDescriptionName(name));
    if (description != globals.end() && !flang::getModuleName(name).empty() &&
        (hasBindings || mentioned[name] || !isPlain(info))) {
      description->second->setAttr(flang::kExportedAttr, UnitAttr::get(op->getContext()));
      record.isDescribed = true;
    }
  }
}

} // namespace abies::interface
