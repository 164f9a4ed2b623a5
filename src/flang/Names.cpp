#include "flang/Names.h"

#include <algorithm>

namespace abies::flang {
namespace {

using Kind = NamePart::Kind;

constexpr std::string_view upperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view literalPrefix = "_QQcl";

Kind getKindOfTag(char tag) {
  switch (tag) {
  case 'M':
    return Kind::Module;
  case 'S':
    return Kind::Submodule;
  case 'F':
    return Kind::Host;
  case 'B':
    return Kind::Block;
  case 'P':
    return Kind::Procedure;
  case 'T':
    return Kind::Type;
  case 'K':
    return Kind::KindParameter;
  default:
    return Kind::Entity;
  }
}

} // namespace

bool isMangled(std::string_view name) { return name.starts_with("_Q") && !name.starts_with("_QQ"); }

std::vector<NamePart> splitName(std::string_view name) {
  std::vector<NamePart> parts;
  if (!isMangled(name))
    return parts;
  for (name.remove_prefix(2); !name.empty();) {
    const bool isNegative = name.starts_with("KN");
    const size_t start = isNegative || name.starts_with("EC") ? 2 : 1;
    const size_t end = std::min(name.find_first_of(upperCase, start), name.size());
    parts.push_back({isNegative ? Kind::NegativeKindParameter : getKindOfTag(name.front()),
                     name.substr(start, end - start)});
    name.remove_prefix(end);
  }
  return parts;
}

std::string_view getSourceName(std::string_view name) {
  return isMangled(name) ? name.substr(name.find_last_of(upperCase) + 1) : name;
}

std::string_view getTypeName(std::string_view recordName) {
  const std::vector<NamePart> parts = splitName(recordName);
  const auto own = std::ranges::find(parts, Kind::Type, &NamePart::kind);
  return own == parts.end() ? recordName : own->name;
}

std::string_view getModuleName(std::string_view name) {
  if (!name.starts_with("_QM"))
    return {};
  name.remove_prefix(3);
  return name.substr(0, name.find_first_of(upperCase));
}

bool isIntrinsicModule(std::string_view module) {
  constexpr std::string_view standard[] = {"ieee_arithmetic", "ieee_exceptions", "ieee_features",
                                           "iso_c_binding", "iso_fortran_env"};
  return module.starts_with("__") || std::ranges::count(standard, module) > 0;
}

TypeTable takeTypeTable(std::string_view &sourceName) {
  constexpr std::pair<std::string_view, TypeTable> tables[] = {
      {".dt.", TypeTable::Description}, {".n.", TypeTable::Name},
      {".c.", TypeTable::Components},   {".v.", TypeTable::Bindings},
      {".s.", TypeTable::Specials},     {".b.", TypeTable::Bounds},
      {".di.", TypeTable::Default},     {".kp.", TypeTable::Kinds},
      {".p.", TypeTable::Pointers}};
  for (const auto &[prefix, table] : tables) {
    if (sourceName.starts_with(prefix)) {
      sourceName.remove_prefix(prefix.size());
      return table;
    }
  }
  return sourceName.starts_with('.') ? TypeTable::Other : TypeTable::None;
}

std::string getTypeDescriptionName(std::string_view recordName) {
  const size_t tag = recordName.rfind('T');
  if (!isMangled(recordName) || tag == std::string_view::npos)
    return {};
  std::string name = std::string(recordName.substr(0, tag)) + "E.dt.";
  // Kind parameters are `K4` and `KN4` in the type's name, and `.4` and `.-4` in the global's.
  for (const char character : recordName.substr(tag + 1))
    name += character == 'K' ? '.' : character == 'N' ? '-' : character;
  return name;
}

bool isLocalName(std::string_view name) {
  return isMangled(name) &&
         std::ranges::count(splitName(name), NamePart::Kind::Host, &NamePart::kind) != 0;
}

std::string getTypeNameBeside(std::string_view procedure, std::string_view type) {
  return std::string(procedure.substr(0, procedure.rfind('P'))) + "T" + std::string(type);
}

std::string_view findDefaultedRecord(std::string_view name) {
  constexpr std::string_view prefix = "_QQ", suffix = ".DerivedInit";
  if (!name.starts_with(prefix) || !name.ends_with(suffix))
    return {};
  return name.substr(prefix.size(), name.size() - prefix.size() - suffix.size());
}

bool isTypeInfoRecord(std::string_view recordName) {
  return getModuleName(recordName) == "__fortran_type_info";
}

std::string getDefaultValueName(std::string_view recordName) {
  return "_QQ" + std::string(recordName) + ".DerivedInit";
}

std::string getTypeProcedureName(std::string_view recordName, std::string_view action) {
  constexpr std::string_view tag = "E.dt.";
  std::string name = getTypeDescriptionName(recordName);
  return name.replace(name.rfind(tag), tag.size(), "P") + "." + std::string(action);
}

std::string_view getBindingName(std::string_view name) { return name.substr(name.rfind('.') + 1); }

std::string getLiteralName(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string name = std::string(literalPrefix) + 'X';
  for (const unsigned char byte : bytes)
    name += {digits[byte >> 4], digits[byte & 15]};
  return name;
}

bool isLiteralName(std::string_view name) { return name.starts_with(literalPrefix); }

} // namespace abies::flang
