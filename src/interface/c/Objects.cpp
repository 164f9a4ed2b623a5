// The inline functions of a header that give C a derived type's life cycle and its bindings.
#include "abies/ir/Analysis.h"
#include "conversion/lowering/Names.h"
#include "interface/Documentation.h"
#include "interface/c/HeaderParts.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::interface {
namespace {

using What = Declaration::What;

/// `shapes_polygon`, from the struct `shapes_MOD_polygon`.
std::string getStem(const HeaderParts &parts, const Record &record) {
  constexpr std::string_view separator = "_MOD_";
  std::string stem = lowering::getStructTag(record.type.getName(), parts.options.modulePrefix);
  const size_t at = stem.find(separator);
  return at == std::string::npos ? stem : stem.replace(at, separator.size(), "_");
}

void appendInline(std::string &out, const std::string &signature, const std::string &statement) {
  c::appendWrapped(out, "static inline " + signature + " {", 0);
  c::appendWrapped(out, statement + ";", 2);
  out += "}\n";
}

/// The public generic names that stand for a binding, as a sentence; or nothing.
std::string listGenerics(const Declaration &type, const Declaration &binding) {
  std::string names;
  for (const Declaration &generic : type.bindings)
    if (generic.what == What::Generic && !generic.has("private") &&
        std::ranges::count(generic.members, binding.name, &Declaration::name))
      names += (names.empty() ? "" : ", ") + generic.name;
  return names.empty() ? names : "Generic name: " + names + ".";
}

/// The call of a binding of the dynamic type of the parameter `object`.
std::string spellDispatch(const Prototype &prototype, const std::string &object, size_t slot) {
  std::vector<Type> inputs;
  std::string arguments;
  for (const Prototype::Parameter &parameter : prototype.parameters) {
    inputs.push_back(parameter.type);
    arguments += arguments.empty() ? "" : ", ";
    arguments += (parameter.callback ? "(abies_procedure)" : "") + parameter.name;
  }
  std::string call = prototype.result ? "return ((" : "((";
  c::appendFunctionPointer(call, inputs, prototype.result, "");
  return call + ")abies_bound_procedure(" + object + "->addendum.type_info, " +
         std::to_string(slot) + "))(" + arguments + ")";
}

/// The parameter of a binding's procedure that takes the object.
std::string findPassedObject(const Declaration &binding) {
  const std::vector<Declaration> &arguments = binding.members[0].arguments;
  if (binding.has("nopass") || arguments.empty())
    return {};
  return c::toIdentifier(binding.passedArgument.empty() ? arguments[0].name
                                                        : binding.passedArgument);
}

} // namespace

std::string writeLifeCycle(HeaderParts &parts, const Record &record) {
  Operation *description =
      parts.findDefinition(flang::getTypeDescriptionName(record.type.getName()));
  if (!description)
    return {};
  parts.hasObjects = true;
  const std::string info(getSymbolName(description).getValue()), stem = getStem(parts, record);
  const std::string type(parts.getStruct(record).textParam());
  std::string out = description->getAttr(c::kProtectedAttr) ? "ABIES_IMPORTED " : "";
  out += "extern const abies_type_info " + info + ";\n";
  const auto name = [&](const char *suffix) { return parts.claim(stem + suffix); };
  if (!record.isAbstract) {
    appendInline(out, type + " *" + name("_new") + "(void)",
                 "return (" + type + " *)abies_new_object(&" + info + ")");
    appendInline(out, type + " *" + name("_copy") + "(const " + type + " *object)",
                 "return (" + type + " *)abies_copy_object(object, &" + info + ")");
    appendInline(out, "void " + name("_delete") + "(" + type + " *object)",
                 "abies_delete_object(object, &" + info + ")");
  }
  appendInline(out, "abies_object0 " + name("_as_class") + "(const " + type + " *object)",
               "return abies_as_class(object, &" + info + ")");
  return guard(info, out);
}

std::string writeBindings(HeaderParts &parts, const Declaration &type, const Record &record) {
  std::string out;
  for (const Declaration &binding : type.bindings) {
    const std::string generics = listGenerics(type, binding);
    const auto slot = std::ranges::find(record.bindings, binding.name);
    if (binding.what != What::Binding || binding.members.size() != 1 ||
        slot == record.bindings.end() || (binding.has("private") && generics.empty()))
      continue;
    const Declaration &procedure = binding.members[0];
    const auto function = dyn_cast<emitc::FuncOp>(parts.findDefinition(procedure.symbol));
    Prototype prototype = function ? parts.prototypes.fromFunction(function, &procedure)
                                   : parts.prototypes.fromInterface(procedure);
    for (const Type mentioned : prototype.getTypes())
      parts.require(mentioned);

    // With NOPASS the object still chooses the procedure, as it does in Fortran.
    const std::string passed = findPassedObject(binding);
    const std::string object = passed.empty() ? "OBJECT" : passed;
    const std::string call = spellDispatch(prototype, object, slot - record.bindings.begin());
    if (passed.empty()) {
      const Type view = lowering::getDescriptorStruct(parts.context, 0, true);
      prototype.parameters.insert(
          prototype.parameters.begin(),
          {object, emitc::PointerType::get(view, emitc::Qualifiers::Const)});
    }

    // `polygon_area` of the type `polygon` needs no second `polygon_`.
    const bool repeatsType = binding.name.starts_with(type.name + "_");
    const std::string own = binding.name.substr(repeatsType ? type.name.size() + 1 : 0);
    const std::string comment =
        joinParagraphs(generics, describeProcedure(parts.context, procedure));
    if (!comment.empty())
      c::appendComment(out, comment, 0);
    appendInline(out, prototype.spell(parts.claim(getStem(parts, record) + "_" + own)), call);
    out += '\n';
  }
  return out.empty() ? out : guard(getStem(parts, record) + "_BINDINGS", out);
}

} // namespace abies::interface
