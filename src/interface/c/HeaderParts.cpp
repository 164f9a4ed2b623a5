#include "interface/c/HeaderParts.h"

#include "abies/ir/Analysis.h"
#include "conversion/lowering/Names.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::interface {
namespace {

bool isPublicDefinition(Operation *op) {
  if (const auto function = dyn_cast<emitc::FuncOp>(op))
    return !function.hasAttr("specifiers") && !function.getBody().empty();
  const auto data = dyn_cast<emitc::DataOp>(op);
  return data && data.getLinkage() > emitc::Linkage::Static;
}

} // namespace

HeaderParts::HeaderParts(const Library &library, Context &context, List<ModuleOp> modules,
                         const TranslationOptions &options)
    : library(library), options(options), context(context), table(context, options.modulePrefix),
      prototypes(table, options.convention) {
  for (const ModuleOp module : modules) {
    for (Operation *op : *module.getBody()) {
      if (const auto definition = dyn_cast<emitc::StructOp>(op))
        loweredStructs.emplace(definition.attr<StringAttr>("tag").getValue(), definition);
      if (!isPublicDefinition(op) || !names.emplace(getSymbolName(op).getValue()).second)
        continue;
      definitions.push_back(op);
      definitionsByName[getSymbolName(op).getValue()] = op;
    }
  }
}

Operation *HeaderParts::findDefinition(std::string_view symbol) const {
  const auto found = definitionsByName.find(lowering::getLinkName(symbol, options));
  return found == definitionsByName.end() ? nullptr : found->second;
}

void HeaderParts::require(Type type) {
  if (!requiredTypes.insert(type).second)
    return;
  for (const Type inner : type.typeParams())
    require(inner);
  const std::string_view name = isa<emitc::OpaqueType>(type) ? type.textParam() : "";
  hasObjects |= name.starts_with("abies_object");
  constexpr std::string_view keyword = "struct ";
  if (!name.starts_with(keyword))
    return;

  const std::string tag(name.substr(keyword.size()));
  const auto lowered = loweredStructs.find(tag);
  emitc::StructOp definition =
      lowered == loweredStructs.end() ? emitc::StructOp() : lowered->second;
  // A type that only an interface mentions may have no layout in the IR.
  const auto source = dyn_cast<fir::RecordType>(table.findSource(type));
  if (!definition && source && !table.get(source).unsupported &&
      (source.getNumFields() > 0 || library.records.contains(std::string(source.getName()))))
    definition = table.defineStruct(source);
  if (!definition) {
    structs += std::string(name) + ";\n\n";
    return;
  }
  for (const Attribute member : definition.attr<ArrayAttr>("members").getValue())
    require(cast<emitc::MemberAttr>(member).getType());
  std::string text;
  if (const std::string &comment = structComments[type]; !comment.empty())
    c::appendComment(text, comment, 0);
  c::printStruct(definition, text);
  // Two different types of one name must not pass for each other.
  const auto size = definition.attr<IntegerAttr>("size");
  structs += guard(tag + "_OF_" + std::to_string(size ? size.getInt() : 0), text);
}

std::string HeaderParts::claim(std::string name) {
  name = c::toIdentifier(name);
  while (!names.insert(name).second)
    name += '_';
  return name;
}

std::string guard(const std::string &name, const std::string &text) {
  const std::string macro = "ABIES_DECLARED_" + c::toIdentifier(name);
  return "#ifndef " + macro + "\n#define " + macro + "\n" +
         text.substr(0, text.find_last_not_of('\n') + 1) + "\n#endif\n\n";
}

} // namespace abies::interface
