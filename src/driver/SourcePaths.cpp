#include "driver/SourcePaths.h"

#include "abies/dialects/FIR.h"
#include "driver/Common.h"
#include "flang/Names.h"

#include <map>

namespace abies::driver {
namespace {

std::string toHex(std::string_view text) {
  std::string digits;
  for (const unsigned char byte : text) {
    digits += "0123456789ABCDEF"[byte >> 4];
    digits += "0123456789ABCDEF"[byte & 15];
  }
  return digits;
}

/// As MLIR writes it between quotes.
std::string escape(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    if (character == '\\')
      escaped += "\\\\";
    else if (character >= ' ' && character <= '~' && character != '"')
      escaped += character;
    else
      escaped += "\\" + toHex({&character, 1});
  }
  return escaped;
}

/// A constant that holds the path of the file it was made for, with a zero byte after it.
struct PathConstant {
  fir::GlobalOp global;
  fir::StringLitOp literal;
  std::string fileName;
  std::vector<fir::AddrOfOp> addresses;
};

std::optional<PathConstant> matchPathConstant(fir::GlobalOp global) {
  const Block *body = global.getBody();
  const auto literal = dyn_cast<fir::StringLitOp>(body ? body->front() : nullptr);
  const StringAttr value = literal ? literal.getString() : StringAttr();
  if (!value || !value.getValue().starts_with('/'))
    return std::nullopt;
  const FilePosition position = global->getLocation().getPosition(global->getContext());
  const std::string fileName = fileNameOf(position.file) + '\0';
  if (fileNameOf(value.getValue()) != fileName)
    return std::nullopt;
  return PathConstant{global, literal, fileName, {}};
}

/// An argument of a runtime call loses its length at once; a program's own string keeps it.
bool isOnlyPassedOn(fir::AddrOfOp address) {
  for (const Use *use : address.result().getUses()) {
    if (!isa<fir::ConvertOp>(use->getOwner()))
      return false;
  }
  return true;
}

void shorten(const PathConstant &constant, StringAttr name) {
  Context &context = name.getContext();
  const int64_t length = std::ssize(constant.fileName);
  const Type type = fir::CharacterType::get(context, 1, length);

  constant.global.setAttr("sym_name", name);
  constant.global.setAttr("symref", SymbolRefAttr::get(name));
  constant.global.setAttr("type", TypeAttr::get(type));
  constant.literal->setAttr("value", StringAttr::get(context, constant.fileName));
  constant.literal->setAttr("size", IntegerAttr::get(IntegerType::get(context, 64), length));
  constant.literal.result().setType(type);
  for (const fir::AddrOfOp address : constant.addresses) {
    address.setAttr("symbol", SymbolRefAttr::get(name));
    address.result().setType(fir::ReferenceType::get(type));
  }
}

} // namespace

std::string makeLocationsRelative(std::string_view fir, std::string_view folder) {
  // A quote inside a string is escaped, so only a location can match.
  constexpr std::string_view kOpening = "loc(\"";
  const std::string pattern = std::string(kOpening) + escape(folder == "/" ? "" : folder) + "/";
  std::string result;
  result.reserve(fir.size());
  for (size_t found = fir.find(pattern); found != fir.npos; found = fir.find(pattern)) {
    result += fir.substr(0, found + kOpening.size());
    fir.remove_prefix(found + pattern.size());
  }
  result += fir;
  return result;
}

void shortenRuntimePaths(ModuleOp module) {
  std::vector<std::string> names;
  std::map<std::string_view, PathConstant> constants;
  for (Operation *op : *module.getBody()) {
    const auto global = dyn_cast<fir::GlobalOp>(op);
    if (!global || !flang::isLiteralName(global.getName()))
      continue;
    names.emplace_back(global.getName());
    if (auto constant = matchPathConstant(global))
      constants.emplace(global.getName(), std::move(*constant));
  }
  if (constants.empty())
    return;

  module->walk([&](Operation *op) {
    const auto address = dyn_cast<fir::AddrOfOp>(op);
    if (!address)
      return;
    const auto found = constants.find(address.attr<SymbolRefAttr>("symbol").getLeaf().getValue());
    if (found != constants.end())
      found->second.addresses.push_back(address);
  });
  for (const auto &[oldName, constant] : constants) {
    if (!std::all_of(constant.addresses.begin(), constant.addresses.end(), isOnlyPassedOn))
      continue;
    std::string name = flang::getLiteralName(constant.fileName);
    while (contains(names, name))
      name += 'X';
    names.push_back(name);
    shorten(constant, StringAttr::get(module->getContext(), name));
  }
}

} // namespace abies::driver
