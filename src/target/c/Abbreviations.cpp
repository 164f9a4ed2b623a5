#include "target/c/Abbreviations.h"

#include "abies/ir/Analysis.h"
#include "target/c/Naming.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

#include <map>
#include <ranges>

namespace abies::c {
namespace {

using namespace emitc;

/// The file, if two arguments are a terminated literal and a number of 32 bits; otherwise empty.
std::string_view findFile(Value file, Value line) {
  const StringAttr text = findLiteral(file);
  const bool isPosition = text && text.getValue().ends_with('\0') && getIntegerConstant(line) &&
                          isInteger(line.getType(), 32);
  return isPosition ? text.getValue() : "";
}

/// `JsonValue` for `json_MOD_json_value`. No name from the source has a capital.
std::string makeTypedefName(std::string_view tag) {
  constexpr std::string_view separator = "_MOD_", inner = "_IN_";
  if (const size_t at = tag.rfind(separator); at != std::string_view::npos)
    tag.remove_prefix(at + separator.size());
  else if (tag.find(inner) == std::string_view::npos)
    return {};
  std::string name;
  for (bool startsWord = true; !tag.empty();) {
    const auto letter = static_cast<unsigned char>(tag.front());
    if (letter != '_')
      name += static_cast<char>(startsWord ? std::toupper(letter) : letter);
    startsWord = letter == '_';
    tag.remove_prefix(tag.starts_with(inner) ? inner.size() : 1);
  }
  // One that is all capitals might be a macro.
  const auto isSmall = [](unsigned char letter) { return std::islower(letter); };
  return std::ranges::any_of(name, isSmall) && std::isupper(name.front()) ? name : "";
}

} // namespace

bool callsHelper(Operation *op) {
  const std::string_view name = getReferencedName(op);
  return isa<CallOp, CallOpaqueOp, ComputeOp>(op) &&
         (name.starts_with("abies_") || op->getAttr(kSpellingAttr));
}

StringAttr findLiteral(Value pointer) {
  while (pointer.getDefiningOp<CastOp>())
    pointer = pointer.getDefiningOp()->getOperand(0);
  const auto string = pointer.getDefiningOp<StringOp>();
  return string && isa<PointerType>(pointer.getType()) ? string.attr<StringAttr>("bytes")
                                                       : StringAttr();
}

Abbreviations::Abbreviations(ModuleOp module) {
  nameStructs(module);
  HashSet<Attribute> defined;
  std::map<std::string_view, size_t> files;
  module->walk([&](Operation *op) {
    const auto definition = op->getAttr<StringAttr>(kDefinitionAttr);
    if (definition && defined.insert(definition).second)
      for (const auto line : std::views::split(definition.getValue(), '\n'))
        definitions.emplace_back(line.begin(), line.end());
    const size_t count = callsHelper(op) ? op->getOperands().size() : 0;
    for (size_t index = 1; index < count; ++index)
      ++files[findFile(op->getOperand(index - 1), op->getOperand(index))];
  });
  std::ranges::sort(definitions);
  definitions.erase(std::ranges::unique(definitions).begin(), definitions.end());
  files.erase("");
  if (!files.empty())
    source =
        std::ranges::max_element(files, {}, [](const auto &file) { return file.second; })->first;
}

void Abbreviations::nameStructs(ModuleOp module) {
  HashMap<std::string, int> claims;
  for (Operation *op : *module.getBody()) {
    if (const StringAttr name = getSymbolName(op))
      ++claims[std::string(name.getValue())];
    if (isa<StructOp>(op))
      ++claims[typedefs[textOf(op, "tag")] = makeTypedefName(textOf(op, "tag"))];
  }
  for (auto &[tag, name] : typedefs)
    if (claims[name] > 1)
      name.clear();
}

std::string_view Abbreviations::findTypedef(std::string_view tag) const {
  const auto found = typedefs.find(tag);
  return found == typedefs.end() ? std::string_view() : found->second;
}

void Abbreviations::shorten(std::string &line) const {
  constexpr std::string_view keyword = "struct ";
  if (line.find(keyword) == std::string::npos)
    return;
  const auto isWordPart = [](unsigned char letter) {
    return std::isalnum(letter) || letter == '_';
  };
  std::string result;
  char quote = 0;
  for (std::string_view rest = line; !rest.empty();) {
    if (!quote && rest.starts_with(keyword) && (result.empty() || !isWordPart(result.back()))) {
      const auto end = std::find_if_not(rest.begin() + keyword.size(), rest.end(), isWordPart);
      const std::string_view whole(rest.begin(), end),
          name = findTypedef(whole.substr(keyword.size()));
      result += name.empty() ? whole : name;
      rest.remove_prefix(whole.size());
      continue;
    }
    const size_t length = quote && rest.starts_with('\\') && rest.size() > 1 ? 2 : 1;
    if (quote ? rest.front() == quote : rest.front() == '"' || rest.front() == '\'')
      quote = quote ? '\0' : rest.front();
    result += rest.substr(0, length);
    rest.remove_prefix(length);
  }
  line = std::move(result);
}

bool Abbreviations::isPosition(Value file, Value line) const {
  return !source.empty() && findFile(file, line) == source;
}

void Abbreviations::printDefinitions(std::string &out) const {
  if (!source.empty()) {
    out += "#define ABIES_SOURCE ";
    appendString(out, source.substr(0, source.size() - 1));
    out += '\n';
  }
  for (const std::string_view definition : definitions)
    out += std::string(definition) + '\n';
}

} // namespace abies::c
