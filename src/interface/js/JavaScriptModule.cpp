#include "interface/js/JavaScriptModule.h"

namespace abies::interface {
namespace {

using enum HostData::Flag;
using Member = Package::Member;
using Words = std::vector<std::string>;

/// For what is declared. A module that exports `then` would pass for a promise.
std::string toIdentifier(const std::string &name) {
  return avoidKeyword(
      name, "arguments await break case catch class const continue debugger default delete do else "
            "enum eval export extends false finally for function if implements import in "
            "instanceof interface let new null package private protected public return static "
            "super switch then this throw true try typeof undefined var void while with yield");
}

/// A class's member may be a reserved word.
std::string nameMember(const Member &member, bool isOfClass) {
  if (isOfClass)
    return avoidKeyword(member.name, "constructor then");
  const std::string name = toIdentifier(member.name);
  return member.what == Member::What::Class
             ? avoidKeyword(name, "any bigint boolean never number object string symbol unknown")
             : name;
}

//===-- The module ------------------------------------------------------------------------------//

const char *classify(const Package &package, const Member &member) {
  if (member.what == Member::What::Class)
    return "class";
  if (member.what == Member::What::Variable)
    return package.variables[member.index].data->has(Written) ? "variable" : "constant";
  for (const size_t procedure : package.functions[member.index].procedures)
    if (!package.procedures[procedure].signature.select(Returned).empty())
      return "function";
  return "subroutine";
}

std::string listMembers(const Package &package, List<Member> members, bool isOfClass,
                        const std::string &indent) {
  std::string text = "members: [\n";
  for (const Member &member : members)
    text += indent + "  [" +
            join({quoteJson(classify(package, member)), quoteJson(nameMember(member, isOfClass)),
                  std::to_string(member.index)}) +
            "],\n";
  return text + indent + "]";
}

std::string writeModule(const Package &package, const std::string &name) {
  Words exports;
  std::string classes, modules;
  for (const Package::Class &type : package.classes)
    classes += "    { name: " + quoteJson(type.name) + ", " +
               (type.parent ? "parent: " + std::to_string(*type.parent) + ", " : "") +
               listMembers(package, type.members, true, "    ") + " },\n";
  for (const Package::Namespace &module : package.modules) {
    exports.push_back(toIdentifier(module.name));
    modules += "    { name: " + quoteJson(exports.back()) + ", " +
               listMembers(package, module.members, false, "    ") + " },\n";
  }
  for (const Member &member : package.top.members)
    exports.push_back(nameMember(member, false));
  return "// Written by Abies. " + name + ".d.ts describes what this exports.\n" +
         "import { load as $load } from \"./abies_loader.js\";\n"
         "export { FortranError } from \"./abies_loader.js\";\n\n"
         "export const { " +
         join(exports) + " } = await $load(new URL(\"./" + name +
         ".wasm\", import.meta.url), {\n  classes: [\n" + classes + "  ],\n  modules: [\n" +
         modules + "  ],\n  " + listMembers(package, package.top.members, false, "  ") + ",\n});\n";
}

//===-- The declarations ------------------------------------------------------------------------//

std::string spellComment(const std::string &text, const std::string &indent) {
  std::string comment = indent + "/**\n" + indent + " * ";
  for (const char character : toPlainText(text)) {
    if (character == '/' && comment.ends_with('*'))
      comment += '\\';
    comment += character == '\n' ? "\n" + indent + " * " : std::string(1, character);
  }
  return text.empty() ? "" : comment + "\n" + indent + " */\n";
}

class DeclarationWriter {
public:
  explicit DeclarationWriter(const Package &package) : package(package) {}

  std::string write();

private:
  /// Fortran's names have no capitals, so they hide none of these.
  std::string spellClass(size_t index) const {
    return "Type_" + package.classes[index].module + "_MOD_" + package.classes[index].name;
  }
  enum class Use : uint8_t { Input, Output, Variable };
  std::string spellScalar(const HostData &data, Use use) const;
  std::string spellType(const HostData &data, Use use) const;
  std::string spellResult(const HostSignature &signature) const;
  Words listForms(size_t function, bool isMethod, bool isConstructor) const;
  void writeMember(const Member &member, const std::string &indent, bool isOfClass);
  void writeClass(size_t index);

  const Package &package;
  std::string out;
};

std::string DeclarationWriter::spellScalar(const HostData &data, Use use) const {
  const std::string &category = data.type.category;
  if (data.isObject())
    return spellClass(data.classIndex);
  if (category == "integer" && data.type.kind == 8)
    return use == Use::Input ? "(bigint | number)" : "bigint";
  if (category == "complex")
    return use == Use::Input ? "(Complex | number)" : "Complex";
  return category == "logical" ? "boolean" : data.isText() ? "string" : "number";
}

std::string DeclarationWriter::spellType(const HostData &data, Use use) const {
  std::string type;
  if (data.callback) {
    Words inputs;
    for (const HostData *input : data.callback->select(Required))
      inputs.push_back(toIdentifier(input->name) + ": " + spellType(*input, Use::Output));
    type = "((" + join(inputs) + ") => unknown)";
  } else {
    type = spellScalar(data, use);
  }
  const bool isFrozen = use == Use::Variable || (use == Use::Output && data.has(Pointer));
  const bool isFlat = isFrozen && data.isNumber();
  for (size_t rank = 0; rank < (isFlat ? std::min<size_t>(data.rank, 1) : data.rank); ++rank)
    type = (isFrozen || (use == Use::Input && !data.has(Written)) ? "ReadonlyArray<" : "Array<") +
           type + ">";
  if (data.rank > 0 && data.isNumber()) {
    const std::string bits = std::to_string(8 * data.type.kind), &category = data.type.category;
    const std::string array = category == "logical"   ? "Uint8Array"
                              : category != "integer" ? "Float" + bits + "Array"
                              : data.type.kind == 8   ? "BigInt64Array"
                                                      : "Int" + bits + "Array";
    const std::string shape = data.rank > 1 ? " & Shaped" : "";
    // A variable is declared with one type, for reading and for assigning.
    const bool takesBoth = use == Use::Input || (use == Use::Variable && data.has(Written));
    type = takesBoth ? array + " | " + type : (isFrozen ? type : array) + shape;
  }
  // An allocatable result is seldom left unallocated, so its users need not check.
  const bool mayBeNull = use == Use::Input ? data.isNullable()
                         : use == Use::Variable
                             ? data.has(Allocatable | Pointer)
                             : data.has(Pointer) || (data.has(Optional) && data.has(Read));
  return mayBeNull ? type + " | null" : type;
}

std::string DeclarationWriter::spellResult(const HostSignature &signature) const {
  const std::vector<const HostData *> results = signature.select(Returned);
  if (results.size() < 2)
    return results.empty() ? "void" : spellType(*results[0], Use::Output);
  Words fields;
  for (const HostData *result : results)
    fields.push_back(result->name + ": " + spellType(*result, Use::Output));
  return "{ " + join(fields, "; ") + " }";
}

/// Each is `(parameters): result`. The arguments go by position, with or without the extents, or
/// all by name.
Words DeclarationWriter::listForms(size_t function, bool isMethod, bool isConstructor) const {
  Words forms;
  for (const size_t index : package.functions[function].procedures) {
    const HostSignature &signature = package.procedures[index].signature;
    for (const uint32_t positional : {uint32_t{Required}, uint32_t{Required | Extent}, 0u}) {
      Words parameters, options;
      bool isObject = isMethod, needsOptions = false;
      for (const HostData &data : signature.data) {
        if (data.has(Result | Omitted) || std::exchange(isObject, false))
          continue;
        const std::string type = spellType(data, Use::Input);
        if (data.has(positional))
          parameters.push_back(toIdentifier(data.name) + ": " + type);
        else
          options.push_back(data.name + (data.has(Required) ? ": " : "?: ") + type);
        needsOptions |= data.has(Required) && !data.has(positional);
      }
      if (!options.empty())
        parameters.push_back((needsOptions ? "Options: { " : "Options?: { ") + join(options, "; ") +
                             " }");
      const std::string form =
          "(" + join(parameters) + ")" + (isConstructor ? "" : ": " + spellResult(signature));
      if (!std::ranges::count(forms, form))
        forms.push_back(form);
    }
  }
  return forms;
}

void DeclarationWriter::writeMember(const Member &member, const std::string &indent,
                                    bool isOfClass) {
  const std::string name = nameMember(member, isOfClass);
  const std::string start = indent + (indent.empty() ? "export " : "");
  out += spellComment(member.documentation, indent);
  if (member.what == Member::What::Class) {
    out += start + "const " + name + ": typeof " + spellClass(member.index) + ";\n";
    out += start + "type " + name + " = " + spellClass(member.index) + ";\n";
  } else if (member.what == Member::What::Function) {
    for (const std::string &form : listForms(member.index, isOfClass, false))
      out += start + (isOfClass ? quoteJson(name) : "function " + name) + form + ";\n";
  } else if (const HostData &data = *package.variables[member.index].data; isOfClass) {
    const std::string type = spellType(data, Use::Variable);
    out += start + "get " + name + "(): " + type + ";\n";
    const std::string input = spellType(data, Use::Input);
    out +=
        start + "set " + name + "(value: " + type + (input == type ? "" : " | " + input) + ");\n";
  } else {
    out += start + (data.has(Written) ? "let " : "const ") + name + ": " +
           spellType(data, Use::Variable) + ";\n";
  }
}

void DeclarationWriter::writeClass(size_t index) {
  const Package::Class &type = package.classes[index];
  out += spellComment(type.documentation, "") + "declare class " + spellClass(index) + " extends " +
         (type.parent ? spellClass(*type.parent) : "FortranObject") + " {\n  private Is" +
         spellClass(index) + ";\n";
  Words forms = type.constructor ? listForms(*type.constructor, false, true) : Words();
  Words parameters, options;
  for (const size_t component : type.components) {
    const HostData &data = *package.variables[component].data;
    parameters.push_back(toIdentifier(data.name) + "?: " + spellType(data, Use::Input));
    options.push_back(data.name + "?: " + spellType(data, Use::Input));
  }
  forms.push_back("(" + join(parameters) + ")");
  if (!options.empty())
    forms.push_back("(Components: { " + join(options, "; ") + " })");
  for (const std::string &form : forms)
    out += "  constructor" + form + ";\n";
  for (const Member &member : type.members)
    writeMember(member, "  ", true);
  out += "}\n\n";
}

std::string DeclarationWriter::write() {
  out = "// Written by Abies.\n"
        "import type { Complex, Shaped } from \"./abies_loader.js\";\n"
        "import { FortranObject } from \"./abies_loader.js\";\n"
        "export { FortranError } from \"./abies_loader.js\";\n"
        "export type { Complex, Shaped };\n\n";
  for (size_t index = 0; index < package.classes.size(); ++index)
    writeClass(index);
  for (const Package::Namespace &module : package.modules) {
    out += spellComment(module.documentation, "") + "export namespace " +
           toIdentifier(module.name) + " {\n";
    for (const Member &member : module.members)
      writeMember(member, "  ", false);
    out += "}\n\n";
  }
  for (const Member &member : package.top.members)
    writeMember(member, "", false);
  return out;
}

} // namespace

std::vector<PackageFile> writeJavaScriptModule(const Package &package, const std::string &name) {
  return {{name + ".js", writeModule(package, name)},
          {name + ".d.ts", DeclarationWriter(package).write()}};
}

} // namespace abies::interface
