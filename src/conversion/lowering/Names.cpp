#include "conversion/lowering/Names.h"

#include "target/c/Spelling.h"

namespace abies::lowering {
namespace {

constexpr std::string_view upperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// One scope or entity: an upper-case tag and the name after it.
struct Part {
  char tag;
  std::string_view name;
};

bool isUnique(std::string_view name) { return name.starts_with("_Q") && !name.starts_with("_QQ"); }

std::vector<Part> split(std::string_view name) {
  std::vector<Part> parts;
  for (name.remove_prefix(2); !name.empty();) {
    const size_t end = std::min(name.find_first_of(upperCase, 1), name.size());
    parts.push_back({name.front(), name.substr(1, end - 1)});
    name.remove_prefix(end);
  }
  return parts;
}

/// Spells every character that C does not allow in a way that no Fortran name can.
void appendEscaped(std::string &out, std::string_view name) {
  for (const char character : name) {
    const auto code = static_cast<unsigned char>(character);
    if (std::isalnum(code) || character == '_')
      out += character;
    else if (character == '.')
      out += "_D";
    else
      out += {'X', upperCase[code >> 4], upperCase[code & 15]};
  }
}

std::string qualify(std::string_view uniqueName) {
  std::string name;
  std::string_view separator;
  for (Part part : split(uniqueName)) {
    // The main program is a procedure with no name, and `EC` is one tag.
    if (part.name.empty() && part.tag != 'K')
      continue;
    constexpr std::string_view description = ".dt.";
    if (part.name.starts_with(description)) {
      part.name.remove_prefix(description.size());
      separator = "_TYPE_";
    }
    if (part.tag == 'K' || part.tag == 'B' || (part.tag == 'N' && name.ends_with('K')))
      name += {'_', part.tag};
    else
      name += part.tag == 'S' ? "_SUB_" : separator;
    appendEscaped(name, part.name);
    separator = part.tag == 'M' || part.tag == 'S' ? "_MOD_" : "_IN_";
  }
  // The intrinsic modules' names start with underscores, which C reserves.
  return name.starts_with('_') ? "FLANG" + name : name;
}

} // namespace

std::string_view getSourceName(std::string_view uniqueName) {
  if (!isUnique(uniqueName))
    return uniqueName;
  return uniqueName.substr(uniqueName.find_last_of(upperCase) + 1);
}

std::string getLinkName(std::string_view uniqueName, const TranslationOptions &options) {
  const auto external = [&](std::string_view stem) {
    std::string name = options.symbolPrefix;
    name += stem;
    return name + options.symbolSuffix + (options.underscoring ? "_" : "");
  };
  if (uniqueName.starts_with("_QP") || uniqueName.starts_with("_QC"))
    return external(uniqueName.substr(3));
  if (uniqueName == "_QQmain")
    return "MAIN__";
  return isUnique(uniqueName) ? qualify(uniqueName) : std::string(uniqueName);
}

std::string getPortableName(std::string_view name) {
  std::string escaped;
  appendEscaped(escaped, name);
  if (escaped.empty() || std::isdigit(static_cast<unsigned char>(escaped.front())))
    return "X" + escaped;
  const bool isLibrary = name == "main" || name.starts_with("std") || name.starts_with("abies_");
  return c::isReserved(escaped) && !isLibrary ? escaped + "X" : escaped;
}

std::string getPrivateName(std::string_view uniqueName) {
  if (uniqueName.starts_with("_QQcl"))
    return "text";
  if (uniqueName.starts_with("_QQro"))
    return "constant";
  if (!isUnique(uniqueName))
    return c::toIdentifier(uniqueName.substr(0, 40));

  // The tables of a type description have one-letter names.
  constexpr std::pair<std::string_view, std::string_view> tables[] = {
      {".dt.", "_type"},    {".n.", "_name"},     {".c.", "_components"},
      {".v.", "_bindings"}, {".s.", "_specials"}, {".b.", "_bounds"},
      {".di.", "_default"}, {".kp.", "_kinds"},   {".p.", "_pointers"}};
  const std::string_view own = getSourceName(uniqueName);
  for (const auto &[prefix, suffix] : tables)
    if (own.starts_with(prefix))
      return c::toIdentifier(std::string(own.substr(prefix.size())) + std::string(suffix));
  std::string host;
  for (const Part &part : split(uniqueName))
    if (part.tag == 'F')
      host = part.name.empty() ? "" : std::string(part.name) + "_";
  return c::toIdentifier(host + std::string(own));
}

std::string getStructTag(std::string_view uniqueName) {
  std::string tag;
  if (isUnique(uniqueName))
    tag = qualify(uniqueName);
  else
    appendEscaped(tag, uniqueName);
  return c::isReserved(tag) || tag.empty() || tag.front() <= '9' ? "TYPE_" + tag : tag;
}

std::string getTypeInfoName(std::string_view recordName) {
  const size_t tag = recordName.rfind('T');
  if (!isUnique(recordName) || tag == std::string_view::npos)
    return {};
  std::string name = std::string(recordName.substr(0, tag)) + "E.dt.";
  // Kind parameters are `K4` and `KN4` in the type's name, and `.4` and `.-4` in the global's.
  for (const char character : recordName.substr(tag + 1))
    name += character == 'K' ? '.' : character == 'N' ? '-' : character;
  return name;
}

} // namespace abies::lowering
