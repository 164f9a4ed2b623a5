#include "interface/python/PythonPackage.h"

#include "interface/Documentation.h"

#include <set>

namespace abies::interface {
namespace {

using enum HostData::Flag;
using Member = Package::Member;
using Words = std::vector<std::string>;

/// The parameters of one form of a call: with its extents by position, or without. `annotate` gives
/// what follows each name.
Words listParameters(const HostSignature &signature, bool isMethod, bool hasExtents,
                     FunctionRef<std::string(const HostData &, bool hasDefault)> annotate) {
  Words positional, keywords;
  for (const HostData &data : signature.data) {
    if (data.has(Result | Omitted) || std::exchange(isMethod, false))
      continue;
    const bool isPositional = data.has(Required) || (hasExtents && data.has(Extent));
    (isPositional ? positional : keywords)
        .push_back(toPythonName(data.name) + annotate(data, !isPositional));
  }
  if (!keywords.empty())
    positional.emplace_back("*");
  positional.insert(positional.end(), keywords.begin(), keywords.end());
  return positional;
}

//===-- _interface.json -------------------------------------------------------------------------//

/// A line such as `solve(a, b, *, n=...) -> x, info` for each of a function's procedures.
std::string describeCalls(const Package &package, const std::string &name, size_t function,
                          bool isMethod) {
  Words lines;
  for (const size_t index : package.functions[function].procedures) {
    const HostSignature &signature = package.procedures[index].signature;
    const auto annotate = [](const HostData &, bool hasDefault) {
      return std::string(hasDefault ? "=..." : "");
    };
    Words results;
    for (const HostData *data : signature.select(Returned))
      results.push_back(toPythonName(data->name));
    lines.push_back(name + "(" + join(listParameters(signature, isMethod, false, annotate)) +
                    ") -> " + (results.empty() ? "None" : join(results)));
  }
  return join(lines, "\n");
}

std::string listMembers(const Package &package, List<Member> members, bool isOfClass) {
  constexpr const char *kinds[] = {"function", "variable", "class"};
  Words entries;
  for (const auto &[what, fortranName, index, documentation] : members) {
    const std::string name = toPythonName(fortranName);
    const bool isConstant =
        what == Member::What::Variable && !package.variables[index].data->has(Written);
    const std::string calls =
        what == Member::What::Function ? describeCalls(package, name, index, isOfClass) : "";
    entries.push_back("\n  {\"what\": " + quoteJson(kinds[static_cast<int>(what)]) +
                      ", \"name\": " + quoteJson(name) + ", \"index\": " + std::to_string(index) +
                      (isConstant ? ", \"constant\": true" : "") +
                      ", \"doc\": " + quoteJson(joinParagraphs(calls, documentation)) + "}");
  }
  return "\"members\": [" + join(entries, ",") + "]";
}

std::string writeInterface(const Package &package) {
  const auto begin = [](const Package::Namespace &scope) {
    return "\n {\"name\": " + quoteJson(toPythonName(scope.name)) +
           ", \"doc\": " + quoteJson(scope.documentation) + ", ";
  };
  Words classes, modules;
  for (const Package::Class &type : package.classes)
    classes.push_back(begin(type) + "\"module\": " + quoteJson(toPythonName(type.module)) + ", " +
                      (type.parent ? "\"parent\": " + std::to_string(*type.parent) + ", " : "") +
                      listMembers(package, type.members, true) + "}");
  for (const Package::Namespace &module : package.modules)
    modules.push_back(begin(module) + listMembers(package, module.members, false) + "}");
  return "{\"classes\": [" + join(classes, ",") + "],\n\"modules\": [" + join(modules, ",") +
         "],\n" + listMembers(package, package.top.members, false) + "}\n";
}

//===-- Stubs -----------------------------------------------------------------------------------//

std::string spellDocstring(const std::string &text, const std::string &indent) {
  std::string quoted;
  for (const char character : toPlainText(text)) {
    if (character != '\n' && quoted.ends_with('\n'))
      quoted += indent;
    if (character == '"' || character == '\\')
      quoted += '\\';
    quoted += character;
  }
  return text.empty() ? "" : indent + "\"\"\"" + quoted + "\"\"\"\n";
}

/// Writes the stub of one module. Its own names start with an underscore, as Fortran's cannot.
class StubWriter {
public:
  StubWriter(const Package &package, const Package::Namespace &module);

  std::string write();

private:
  /// Qualified if the module hides it.
  std::string builtin(const std::string &name) const {
    return memberNames.contains(name) ? "_builtins." + name : name;
  }
  std::string spellClass(size_t index);
  std::string spellScalar(const HostData &data);
  std::string spellType(const HostData &data, bool isInput);
  std::string spellResult(const Package::Procedure &procedure);
  Words listForms(size_t function, bool isMethod, bool isConstructor);
  void writeForms(const std::string &name, const Words &forms, const std::string &documentation,
                  const std::string &indent);
  void writeClass(size_t index);
  void writeMember(const Member &member, const std::string &indent);

  const Package &package;
  const Package::Namespace &module;
  std::set<std::string> memberNames, imports;
  std::map<const Package::Procedure *, std::string> resultNames;
  std::string resultTypes, out;
};

StubWriter::StubWriter(const Package &package, const Package::Namespace &module)
    : package(package), module(module) {
  for (const Member &member : module.members)
    memberNames.insert(member.name);
  for (const Package::Class &type : package.classes) {
    memberNames.insert(type.name);
    for (const Member &member : type.members)
      memberNames.insert(member.name);
  }
  for (const Package::Namespace &other : package.modules)
    memberNames.insert(other.name);
}

/// By way of its module, since a component or a method may have the type's name.
std::string StubWriter::spellClass(size_t index) {
  const std::string home = toPythonName(package.classes[index].module);
  imports.insert("from . import " + home + " as _in_" + home + "\n");
  return "_in_" + home + "." + toPythonName(package.classes[index].name);
}

std::string StubWriter::spellScalar(const HostData &data) {
  static const std::map<std::string, std::string> names = {{"integer", "int"},
                                                           {"real", "float"},
                                                           {"complex", "complex"},
                                                           {"logical", "bool"},
                                                           {"character", "str"}};
  return data.isObject() ? spellClass(data.classIndex) : builtin(names.at(data.type.category));
}

std::string StubWriter::spellType(const HostData &data, bool isInput) {
  std::string type;
  if (data.callback) {
    Words inputs;
    for (const HostData *input : data.callback->select(Required))
      inputs.push_back(spellType(*input, false));
    type = "_t.Callable[[" + join(inputs) + "], _t.Any]";
  } else {
    type = spellScalar(data);
  }
  for (size_t rank = 0; rank < data.rank; ++rank)
    type = (isInput ? "_t.Sequence" : builtin("list")) + "[" + type + "]";
  if (data.rank > 0 && data.isNumber()) {
    const std::string &category = data.type.category;
    const std::string bits = std::to_string(data.type.kind * (category == "complex" ? 16 : 8));
    const std::string stem = category == "real"      ? "float"
                             : category == "integer" ? "int"
                                                     : category;
    const std::string array = "_Array[_np." + (category == "logical" ? "bool_" : stem + bits) + "]";
    imports.insert("import numpy as _np\nfrom numpy.typing import NDArray as _Array\n");
    type = isInput ? array + " | " + type : array;
  }
  // An allocatable result is seldom left unallocated, so its users need not check.
  const bool isSeldomNone = !isInput && (!data.has(Read) || data.has(Allocatable | Pointer));
  return type + (!data.isNullable() ? "" : isSeldomNone ? " | _t.Any" : " | None");
}

std::string StubWriter::spellResult(const Package::Procedure &procedure) {
  const std::vector<const HostData *> results = procedure.signature.select(Returned);
  if (results.size() < 2)
    return results.empty() ? "None" : spellType(*results[0], false);
  std::string &name = resultNames[&procedure];
  if (name.empty()) {
    name = "_" + toPythonName(procedure.name) + "_results" + std::to_string(resultNames.size());
    resultTypes += "class " + name + "(_t.NamedTuple):\n";
    const std::set<std::string> outer = memberNames;
    for (const HostData *result : results)
      memberNames.insert(result->name);
    for (const HostData *result : results)
      resultTypes += "    " + toPythonName(result->name) + ": " + spellType(*result, false) + "\n";
    resultTypes += '\n';
    memberNames = outer;
  }
  return name;
}

/// Each is `(parameters) -> result`. A checker takes the first that fits, so the narrow come first.
Words StubWriter::listForms(size_t function, bool isMethod, bool isConstructor) {
  const auto width = [&](size_t index) {
    constexpr std::string_view order[] = {"integer", "real", "complex"};
    size_t total = 0;
    for (const HostData *data : package.procedures[index].signature.select(Required))
      total += (std::ranges::find(order, data->type.category) - order + 1) % 4;
    return total;
  };
  std::vector<size_t> procedures = package.functions[function].procedures;
  std::ranges::stable_sort(procedures, {}, width);
  Words forms;
  for (const size_t index : procedures) {
    const Package::Procedure &procedure = package.procedures[index];
    const auto annotate = [&](const HostData &data, bool hasDefault) {
      return ": " + spellType(data, true) + (hasDefault ? " = ..." : "");
    };
    for (const bool hasExtents : {false, true}) {
      Words parameters = listParameters(procedure.signature, isMethod, hasExtents, annotate);
      if (isMethod || isConstructor)
        parameters.insert(parameters.begin(), "_self, /");
      const std::string form =
          "(" + join(parameters) + ") -> " + (isConstructor ? "None" : spellResult(procedure));
      if (!std::ranges::count(forms, form))
        forms.push_back(form);
    }
  }
  return forms;
}

void StubWriter::writeForms(const std::string &name, const Words &forms,
                            const std::string &documentation, const std::string &indent) {
  for (const std::string &form : forms) {
    const std::string docstring =
        spellDocstring(&form == forms.data() ? documentation : "", indent + "    ");
    out += forms.size() > 1 ? indent + "@_t.overload\n" : "";
    out += indent + "def " + name + form + (docstring.empty() ? ": ...\n" : ":\n" + docstring);
  }
}

void StubWriter::writeMember(const Member &member, const std::string &indent) {
  const std::string name = toPythonName(member.name);
  if (member.what == Member::What::Function) {
    writeForms(name, listForms(member.index, !indent.empty(), false), member.documentation, indent);
  } else if (member.what == Member::What::Variable) {
    const HostData &data = *package.variables[member.index].data;
    const std::string type = spellType(data, false);
    out += indent + name + ": " + (data.has(Written) ? type : "_t.Final[" + type + "]") + "\n";
    out += spellDocstring(member.documentation, indent);
  } else if (const Package::Class &type = package.classes[member.index];
             type.module != module.name || type.name != member.name) {
    out += name + " = " + spellClass(member.index) + "\n";
  }
}

void StubWriter::writeClass(size_t index) {
  const Package::Class &type = package.classes[index];
  const std::string indent = "    ";
  out += "class " + toPythonName(type.name) + "(" +
         (type.parent ? spellClass(*type.parent) : "_Object") + "):\n" +
         spellDocstring(type.documentation, indent);
  Words parameters = {"_self, /"};
  for (const size_t component : type.components) {
    const HostData &data = *package.variables[component].data;
    parameters.push_back(toPythonName(data.name) + ": " + spellType(data, true) + " = ...");
  }
  Words forms = type.constructor ? listForms(*type.constructor, false, true) : Words();
  forms.push_back("(" + join(parameters) + ") -> None");
  writeForms("__init__", forms, "", indent);
  for (const Member &member : type.members)
    writeMember(member, indent);
  out += '\n';
}

std::string StubWriter::write() {
  if (&module == &package.top) {
    out += "from ._support import FortranError as FortranError\n";
    for (const Package::Namespace &other : package.modules)
      out += "from . import " + toPythonName(other.name) + " as " + toPythonName(other.name) + "\n";
  }
  for (size_t index = 0; index < package.classes.size(); ++index)
    if (package.classes[index].module == module.name)
      writeClass(index);
  for (const Member &member : module.members)
    writeMember(member, "");
  return "# Written by Abies. Fortran's generic procedures may overlap in Python's types, and its\n"
         "# names may be those of a tuple's methods.\n"
         "# mypy: disable-error-code=\"misc, override, assignment\"\n" +
         spellDocstring(module.documentation, "") +
         "\nimport builtins as _builtins\nimport typing as _t\n" +
         join(Words(imports.begin(), imports.end()), "") +
         "from ._support import Object as _Object\n\n" + resultTypes + out;
}

} // namespace

std::string toPythonName(std::string name) {
  const auto isOther = [](unsigned char character) { return !std::isalnum(character); };
  std::ranges::replace_if(name, isOther, '_');
  if (name.empty() || !std::isalpha(static_cast<unsigned char>(name[0])))
    name.insert(0, "f");
  return avoidKeyword(name,
                      "False None True and as assert async await break class continue def del "
                      "elif else except finally for from global if import in is lambda "
                      "nonlocal not or pass raise return try while with yield");
}

std::vector<PackageFile> writePythonPackage(const Package &package) {
  std::vector<PackageFile> files = {{"_interface.json", writeInterface(package)},
                                    {"py.typed", ""},
                                    {"__init__.pyi", StubWriter(package, package.top).write()}};
  for (const Package::Namespace &module : package.modules)
    files.push_back({toPythonName(module.name) + ".pyi", StubWriter(package, module).write()});
  return files;
}

} // namespace abies::interface
