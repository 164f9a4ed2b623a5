#include "conversion/lowering/Names.h"

#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "target/c/Spelling.h"

#include <sstream>

namespace abies::lowering {
namespace {

using flang::SymbolKind;
using Kind = flang::NamePart::Kind;
using Table = flang::TypeTable;

/// Spells every character that C does not allow in a way that no Fortran name can.
void appendEscaped(std::string &out, std::string_view name) {
  for (const char character : name) {
    const auto code = static_cast<unsigned char>(character);
    if (std::isalnum(code) || character == '_')
      out += character;
    else if (character == '.')
      out += "_D";
    else
      out += {'X', static_cast<char>('A' + (code >> 4)), static_cast<char>('A' + (code & 15))};
  }
}

/// What stands before a part, where `usual` is what the part before it asks for.
std::string_view chooseSeparator(Kind kind, std::string_view usual) {
  switch (kind) {
  case Kind::Submodule:
    return "_SUB_";
  case Kind::Block:
    return "_B";
  case Kind::KindParameter:
    return "_K";
  case Kind::NegativeKindParameter:
    return "_K_N";
  default:
    return usual;
  }
}

std::string qualify(std::string_view mangled, std::string_view modulePrefix) {
  const std::string_view module = flang::getModuleName(mangled);
  std::string name(module.empty() || flang::isIntrinsicModule(module) ? "" : modulePrefix);
  std::string_view separator;
  for (flang::NamePart part : flang::splitName(mangled)) {
    // The main program.
    if (part.name.empty())
      continue;
    if (std::string_view owner = part.name; flang::takeTypeTable(owner) == Table::Description) {
      part.name = owner;
      separator = "_TYPE_";
    }
    name += chooseSeparator(part.kind, separator);
    appendEscaped(name, part.name);
    separator = part.kind == Kind::Module || part.kind == Kind::Submodule ? "_MOD_" : "_IN_";
  }
  // The intrinsic modules' names start with underscores, which C reserves.
  return name.starts_with('_') ? "FLANG" + name : name;
}

HashSet<std::string> listBuiltinNames() {
  // These also have forms for `float` and `long double`.
  std::istringstream mathematics(
      "acos acosh asin asinh atan atan2 atanh cabs cacos cacosh carg casin casinh catan catanh "
      "cbrt "
      "ccos ccosh ceil cexp cimag clog clog10 conj copysign cos cosh cpow cproj creal csin csinh "
      "csqrt ctan ctanh drem erf erfc exp exp10 exp2 expm1 fabs fdim finite floor fma fmax "
      "fmaximum "
      "fmin fminimum fmod frexp gamma hypot ilogb isinf isnan j0 j1 jn ldexp lgamma llrint llround "
      "log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter nexttoward pow pow10 "
      "remainder remquo rint round roundeven scalb scalbln scalbn signbit significand sin sincos "
      "sinh sqrt tan tanh tgamma trunc y0 y1 yn");
  std::istringstream others(
      "abs aligned_alloc atof atoi atol atoll bcmp bcopy bzero calloc ffs ffsl ffsll fprintf fputc "
      "fputs free fwrite imaxabs index isalnum isalpha isascii isblank iscntrl isdigit isgraph "
      "islower isprint ispunct isspace isupper isxdigit labs llabs malloc memccpy memchr memcmp "
      "memcpy memmove mempcpy memrchr memset printf putc putchar puts realloc rindex snprintf "
      "sprintf stpcpy stpncpy strcasecmp strcat strchr strcmp strcpy strcspn strdup strlen "
      "strncasecmp strncat strncmp strncpy strndup strnlen strpbrk strrchr strspn strstr strtol "
      "strtoll strtoul strtoull toascii tolower toupper towlower towupper wcslen");
  HashSet<std::string> names;
  for (std::string name; mathematics >> name;)
    names.insert({name, name + "f", name + "l"});
  for (std::string name; others >> name;)
    names.insert(name);
  return names;
}

std::string spellExternal(std::string_view name, const TranslationOptions &options) {
  // The intrinsics that the runtime supplies as external procedures have one spelling.
  if (name.starts_with("abies_"))
    return std::string(name) + "_";
  return options.symbolPrefix + std::string(name) + options.symbolSuffix +
         (options.underscoring ? "_" : "");
}

} // namespace

std::string getLinkName(Operation *symbol, const TranslationOptions &options) {
  return flang::getSymbolKind(symbol) == SymbolKind::External
             ? spellExternal(flang::getExternalName(symbol), options)
             : getLinkName(getSymbolName(symbol).getValue(), options);
}

std::string getLinkName(std::string_view symbol, const TranslationOptions &options) {
  const std::vector<flang::NamePart> parts = flang::splitName(symbol);
  if (parts.size() == 1 && parts[0].kind == Kind::Procedure)
    return spellExternal(parts[0].name, options);
  return parts.empty() ? std::string(symbol) : qualify(symbol, options.modulePrefix);
}

std::string getPortableName(std::string_view name) {
  std::string escaped;
  appendEscaped(escaped, name);
  if (escaped.empty() || std::isdigit(static_cast<unsigned char>(escaped.front())))
    return "X" + escaped;
  const bool isLibrary = name == "main" || name.starts_with("std") || name.starts_with("abies_");
  return c::isReserved(escaped) && !isLibrary ? escaped + "X" : escaped;
}

std::string getPrivateName(Operation *symbol) {
  const SymbolKind kind = flang::getSymbolKind(symbol);
  if (kind == SymbolKind::MainProgram)
    return "main_program";
  if (kind == SymbolKind::StringLiteral)
    return "text";
  if (kind == SymbolKind::ArrayLiteral)
    return "constant";
  const std::string_view name = getSymbolName(symbol).getValue();
  if (const std::string_view record = flang::findDefaultedRecord(name); !record.empty())
    return c::toIdentifier("default_" + std::string(flang::getTypeName(record)));
  if (!flang::isMangled(name))
    return c::toIdentifier(name.substr(0, 40));

  constexpr std::pair<Table, const char *> suffixes[] = {
      {Table::Description, "_type"},      {Table::Name, "_name"},
      {Table::Components, "_components"}, {Table::Bindings, "_bindings"},
      {Table::Kinds, "_kinds"},           {Table::Specials, "_specials"},
      {Table::Bounds, "_bounds"},         {Table::Default, "_default"},
      {Table::Pointers, "_pointers"}};
  std::string_view own = getSourceName(name);
  const Table table = flang::takeTypeTable(own);
  for (const auto &[candidate, suffix] : suffixes)
    if (candidate == table)
      return c::toIdentifier(std::string(own) + suffix);
  std::string host;
  for (const flang::NamePart &part : flang::splitName(name))
    if (part.kind == Kind::Host)
      host = part.name.empty() ? "" : std::string(part.name) + "_";
  return c::toIdentifier(host + std::string(own));
}

std::string getStructTag(std::string_view recordName, std::string_view modulePrefix) {
  std::string tag;
  if (flang::isMangled(recordName))
    tag = qualify(recordName, modulePrefix);
  else
    appendEscaped(tag, recordName);
  return c::isReserved(tag) || tag.empty() || tag.front() <= '9' ? "TYPE_" + tag : tag;
}

bool isBuiltinName(std::string_view name) {
  static const HashSet<std::string> names = listBuiltinNames();
  return names.contains(std::string(name));
}

} // namespace abies::lowering
