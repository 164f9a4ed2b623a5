// Structs come first, then each module's declarations in the source's order, then whatever else the
// translated code defines for others.
#include "interface/c/Header.h"

#include "abies/ir/Analysis.h"
#include "conversion/lowering/Names.h"
#include "interface/Documentation.h"
#include "interface/c/HeaderParts.h"
#include "target/c/ExpressionPrinter.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"
#include "transforms/standard/Passes.h"

namespace abies::interface {
namespace {

using What = Declaration::What;

std::string toUpper(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::toupper(c); });
  return text;
}

class HeaderWriter {
public:
  HeaderWriter(const Library &library, Context &context, List<ModuleOp> modules,
               const TranslationOptions &options)
      : library(library), parts(library, context, modules, options) {}

  std::string write(std::string_view fileName);

private:
  void survey();
  void writeMember(const Declaration &member);
  void writeType(const std::string &name, const Declaration *type);
  void writeConstant(const Declaration &constant, emitc::DataOp data);
  void declare(Operation *definition, const Declaration *declaration, const std::string &comment);
  bool isPrivate(Operation *definition) const;

  const Library &library;
  HeaderParts parts;
  std::string out;
  HashSet<const void *> written, reachable;
  /// The generic names of each procedure, by its symbol.
  HashMap<std::string, std::string> genericNames;
};

void HeaderWriter::survey() {
  library.walk([&](const Declaration &declaration) {
    parts.hasObjects |= declaration.has("allocatable") || declaration.has("pointer");
    reachable.insert(parts.findDefinition(declaration.symbol));
    const auto record = library.records.find(declaration.type.record);
    if (declaration.what == What::Type && record != library.records.end())
      parts.structComments[parts.getStruct(record->second)] =
          describeType(parts.context, declaration);
    if (declaration.what != What::Generic)
      return;
    for (const Declaration &specific : declaration.members) {
      std::string &names = genericNames[specific.symbol];
      names += (names.empty() ? "Generic name: " : ", ") + declaration.name;
    }
  });
}

void HeaderWriter::declare(Operation *definition, const Declaration *declaration,
                           const std::string &comment) {
  if (!definition || definition->getAttr(emitc::kHiddenAttr) || !written.insert(definition).second)
    return;
  std::string text, line;
  if (!comment.empty())
    c::appendComment(text, comment, 0);
  const std::string name(getSymbolName(definition).getValue());
  if (const auto bytes = definition->getAttr<IntegerAttr>(kArenaBytesAttr))
    out += "/* The size of `arena`, which must be aligned to 16 bytes. */\n#define " +
           toUpper(name) + "_ARENA_BYTES " + std::to_string(bytes.getInt()) + "\n\n";
  const auto data = dyn_cast<emitc::DataOp>(definition);
  if (data) {
    parts.require(data.attr<TypeAttr>("type").getValue());
    line = data->getAttr(c::kProtectedAttr) ? "ABIES_IMPORTED " : "";
    c::appendData(line, data, false);
  } else {
    const Prototype prototype =
        parts.prototypes.fromFunction(cast<emitc::FuncOp>(definition), declaration);
    for (const Type type : prototype.getTypes())
      parts.require(type);
    line = prototype.spell(name);
  }
  c::appendWrapped(text, line + ";", 0);
  // Each header may know a COMMON block by another size.
  if (data && !declaration && data->getAttr(c::kSharedSizeAttr))
    out += guard(name, text);
  else
    out += text + (comment.empty() ? "" : "\n");
}

/// A scalar also becomes a constant expression. The variable stays, to be passed by address.
void HeaderWriter::writeConstant(const Declaration &constant, emitc::DataOp data) {
  const Block *initializer = data.region("initializer").front();
  std::string value = initializer ? "" : constant.type.category == "character" ? "\"\"" : "0";
  if (initializer)
    c::ExpressionPrinter(value).printInitializer(initializer->back()->getOperand(0));
  std::string name(getSymbolName(data).getValue());
  constexpr std::string_view separator = "_MOD_";
  const size_t at = name.find(separator);
  if (!constant.shape.empty() || constant.type.kind == 0 || constant.type.category == "complex" ||
      value.starts_with('{') || at == std::string::npos)
    return;
  name.replace(at, separator.size(), "_CONST_");
  out += "#define " + name + " " + (value.starts_with('-') ? "(" + value + ")" : value) + "\n";
}

void HeaderWriter::writeType(const std::string &name, const Declaration *type) {
  const auto found = library.records.find(name);
  if (found == library.records.end() || parts.table.get(found->second.type).unsupported)
    return;
  const Record &record = found->second;
  parts.require(parts.getStruct(record));
  if (record.isDescribed && written.insert(&record).second)
    out += writeLifeCycle(parts, record);
  if (type && record.isDescribed)
    out += writeBindings(parts, *type, record);
}

void HeaderWriter::writeMember(const Declaration &member) {
  Operation *definition = parts.findDefinition(member.symbol);
  if (member.what == What::Type) {
    writeType(member.type.record, &member);
  } else if (member.what == What::Generic) {
    for (const Declaration &specific : member.members)
      writeMember(specific);
  } else if (member.what == What::Procedure && isa<emitc::FuncOp>(definition)) {
    const std::string &generics = genericNames[member.symbol];
    declare(definition, &member,
            joinParagraphs(generics.empty() ? "" : generics + ".",
                           describeProcedure(parts.context, member)));
  } else if (isa<emitc::DataOp>(definition)) {
    declare(definition, &member, describeData(parts.context, member));
    if (member.what == What::Constant) {
      out.pop_back();
      writeConstant(member, cast<emitc::DataOp>(definition));
      out += '\n';
    }
  }
}

/// Whether it lies in a module that the library describes, and nothing public leads to it.
bool HeaderWriter::isPrivate(Operation *definition) const {
  const std::string_view name = getSymbolName(definition).getValue();
  return !reachable.contains(definition) &&
         std::ranges::any_of(library.units, [&](const Declaration &unit) {
           const std::string module = parts.options.modulePrefix + unit.name;
           return unit.what == What::Module &&
                  (name.starts_with(module + "_MOD_") || name.starts_with(module + "_SUB_"));
         });
}

std::string HeaderWriter::write(std::string_view fileName) {
  survey();
  for (const Declaration &unit : library.units) {
    if (unit.what != What::Module) {
      writeMember(unit);
      continue;
    }
    c::appendComment(
        out, joinParagraphs("---- Module " + unit.name + " ----", findComment(parts.context, unit)),
        0);
    out += '\n';
    for (const Declaration &member : unit.members)
      if (!member.has("private") || library.records.contains(member.type.record))
        writeMember(member);
  }
  for (const auto &[name, record] : library.records)
    writeType(name, nullptr);
  for (Operation *definition : parts.definitions) {
    const auto comment = definition->getAttr<StringAttr>(emitc::kCommentAttr);
    if (!isPrivate(definition))
      declare(definition, nullptr, std::string(comment ? comment.getValue() : ""));
  }

  // Two libraries may name their headers alike, but not their first declarations too.
  std::string macro = toUpper(c::toIdentifier(fileName.substr(fileName.rfind('/') + 1)));
  if (!library.units.empty())
    macro += "_" + parts.options.modulePrefix + parts.options.symbolPrefix +
             c::toIdentifier(library.units.front().name);
  else if (!parts.definitions.empty())
    macro += "_" + c::toIdentifier(getSymbolName(parts.definitions.front()).getValue());
  macro += "_INCLUDED";

  std::string text = "/* The C interface of a library that Abies translated.";
  if (parts.hasObjects)
    text +=
        "\n\n   abies_objects.h has the functions that make, read and free arrays and strings. A "
        "binding takes\n   the address of what a type's `as_class` returns. An absent optional "
        "argument is a null pointer,\n   and each `_len` is the length of a string, which needs "
        "no terminator.";
  text += " */\n#ifndef " + macro + "\n#define " + macro + "\n\n#include \"";
  text += parts.hasObjects ? "abies_objects.h" : "abies_types.h";
  text += "\"\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n" + parts.structs + out;
  return text + (text.ends_with("\n\n") ? "" : "\n") + "#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

} // namespace

std::string writeHeader(const Library &library, Context &context, List<ModuleOp> modules,
                        const TranslationOptions &options, std::string_view fileName) {
  return HeaderWriter(library, context, modules, options).write(fileName);
}

} // namespace abies::interface
