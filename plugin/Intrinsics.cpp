#include "Intrinsics.h"

#include "Symbols.h"
#include "Target.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

namespace abies::plugin {
namespace {

constexpr std::string_view gnuFunctions[] = {
    "access",  "algama",  "besj0",   "besj1",  "besjn",  "besy0",  "besy1",   "besyn",  "ccotan",
    "chmod",   "complex", "cotan",   "cotand", "ctime",  "dacosd", "dacosh",  "dasind", "dasinh",
    "datan2d", "datand",  "datanh",  "dbesj0", "dbesj1", "dbesjn", "dbesy0",  "dbesy1", "dbesyn",
    "dcosd",   "dcotan",  "dcotand", "dgamma", "dlgama", "dsind",  "dtand",   "dtime",  "fdate",
    "fget",    "fgetc",   "fnum",    "fput",   "fputc",  "fstat",  "iargc",   "ierrno", "imagpart",
    "isatty",  "kill",    "lgamma",  "link",   "lstat",  "mclock", "mclock8", "ran",    "realpart",
    "stat",    "symlnk",  "time8",   "ttynam", "umask",  "zcos",   "zcotan",  "zexp",   "zlog",
    "zsin",    "zsqrt"};

constexpr std::string_view gnuSubroutines[] = {
    "backtrace", "chmod",  "ctime",  "dtime",  "fdate",  "fget",   "fgetc", "fput", "fputc",
    "fstat",     "gerror", "getarg", "getlog", "gmtime", "idate",  "itime", "kill", "link",
    "lstat",     "ltime",  "srand",  "stat",   "symlnk", "ttynam", "umask"};

/// flang multiplies their argument by a rounded factor, so that COSD(90.) is not zero.
constexpr std::string_view inexactFunctions[] = {"cosd", "cospi", "sind", "sinpi", "tand", "tanpi"};

enum class Role : uint8_t { None, Function, Subroutine, Declaration };

Role findRole(std::string_view text, std::string_view word) {
  const llvm::StringRef before = findLineBefore(text, word.data());
  if (isInCharacterConstant(text, word.data()) || before.ends_with("%"))
    return Role::None;
  if (before.starts_with("intrinsic") && !before.contains('='))
    return Role::Declaration;
  if (before.ends_with("call"))
    return Role::Subroutine;

  // COMPLEX(...) is a type where it starts a statement, or is followed by a name or `::`.
  const std::string_view list = findArgumentList(text, word);
  if (list.empty() || before.empty() || before.ends_with(";") || llvm::isAlpha(before.back()))
    return Role::None;
  const char next = text[text.find_first_not_of(' ', list.data() + list.size() - text.data())];
  const bool isType = word == "complex" && (next == ':' || next == '(' || llvm::isAlpha(next));
  return isType ? Role::None : Role::Function;
}

Edit makeUse(std::string_view text, const Meaning &meaning, const std::string &alias) {
  const std::string statement = "use abies_gnu, only: " + alias;
  const char *end = findStatementEnd(text, meaning.unitStart);
  const llvm::StringRef first(meaning.unitStart, end - meaning.unitStart);
  const bool isNamed = first.ltrim("0123456789 ").starts_with("program") && !first.contains('=');
  const std::string_view line = first;
  if (meaning.isInMainProgram && !isNamed)
    return {line.substr(0, 0), statement + "\n"};
  return {line.substr(line.size()), "\n" + statement};
}

/// The calls of an intrinsic that a module supplies, each with its arguments.
std::vector<std::string_view> findCalls(const Fortran::semantics::Scope &global,
                                        std::string_view text, std::string_view intrinsic) {
  std::vector<std::string_view> calls;
  for (const std::string &alias : findAliases(global, intrinsic)) {
    for (const std::string_view word : findWords(text, alias)) {
      if (findRole(text, word) != Role::Function ||
          findMeaning(global, word).intrinsic != intrinsic)
        continue;
      const std::string_view list = findArgumentList(text, word);
      calls.emplace_back(word.data(), list.data() + list.size() - word.data());
    }
  }
  return calls;
}

} // namespace

std::string getGnuAlias(std::string_view name) { return "gnu_intrinsic_" + std::string(name); }

std::vector<GnuIntrinsic> findGnuIntrinsics(const Fortran::semantics::Scope &global,
                                            std::string_view text) {
  std::map<std::string, std::vector<Edit>> edits;
  const auto search = [&](std::string_view name, Role wanted, const std::string &alias) {
    // flang takes a second USE of a generic name for a second set of procedures.
    std::set<const char *> unitsWithUse;
    for (const std::string_view word : findWords(text, name)) {
      const Role role = findRole(text, word);
      if (role != wanted && role != Role::Declaration)
        continue;
      const Meaning meaning = findMeaning(global, word);
      const bool isMeant = llvm::is_contained(inexactFunctions, name)
                               ? role == wanted && meaning.namesIntrinsic
                               : meaning.isUnknownProcedure;
      if (!isMeant)
        continue;
      std::vector<Edit> &list = edits[std::string(name)];
      if (role == Role::Declaration) {
        // The statement must name some intrinsic, and no program names this one.
        list.push_back({word, "__builtin_fma"});
      } else {
        list.push_back({word, alias});
        if (unitsWithUse.insert(meaning.unitStart).second)
          list.push_back(makeUse(text, meaning, alias));
      }
    }
  };
  for (const std::string_view name : gnuFunctions)
    search(name, Role::Function, getGnuAlias(name));
  for (const std::string_view name : inexactFunctions)
    search(name, Role::Function, getGnuAlias(name));
  for (const std::string_view name : gnuSubroutines)
    search(name, Role::Subroutine, getGnuAlias(name) + "_subroutine");
  return {edits.begin(), edits.end()};
}

std::vector<Edit> findTargetIntrinsics(const Fortran::semantics::Scope &global,
                                       std::string_view text) {
  std::vector<Edit> edits;
  if (const int size = getFact("POINTER_SIZE"); size != 8) {
    for (const std::string_view call : findCalls(global, text, "sizeof")) {
      edits.push_back({call.substr(0, 0), "int("});
      edits.push_back({call.substr(call.size()), "," + std::to_string(size) + ")"});
    }
  }
  if (!getFact("HAS_IEEE_FLAGS")) {
    for (const char *name : {"__builtin_ieee_support_flag", "__builtin_ieee_support_rounding"}) {
      for (const std::string_view call : findCalls(global, text, name))
        edits.push_back({call, "(.false.)"});
    }
  }
  return edits;
}

} // namespace abies::plugin
