// Writes the C that bindings/engine/abies_bind.h declares: tables, a function for each way of
// calling a procedure, and the stand-ins that Fortran calls for the host's functions.
#include "interface/bindings/Package.h"
#include "target/c/Spelling.h"

namespace abies::interface {
namespace {

using enum HostData::Flag;
using Words = std::vector<std::string>;

std::string spellFlags(uint32_t flags) {
  constexpr std::string_view names[] = {
      "REQUIRED", "EXTENT",     "OPTIONAL", "OMITTED",   "READ",      "WRITTEN",
      "RETURNED", "KEPT",       "REPLACES", "GLOBAL",    "DESCRIBED", "ALLOCATABLE",
      "POINTER",  "CONTIGUOUS", "CLASS",    "PROCEDURE", "RESULT",    "ASSUMED_SIZE"};
  Words set;
  for (size_t bit = 0; bit < std::size(names); ++bit)
    if (flags >> bit & 1)
      set.push_back("ABIES_BIND_" + std::string(names[bit]));
  return join(set, " | ");
}

std::string spellTypeCode(const HostData &data) {
  if (data.has(Procedure) || data.isObject())
    return data.isObject() ? "ABIES_DERIVED" : "ABIES_TYPE_OTHER";
  std::string code = "ABIES_" + data.type.category + std::to_string(data.type.kind);
  std::ranges::transform(code, code.begin(), [](unsigned char c) { return std::toupper(c); });
  return code;
}

std::string spellValueType(const DataType &type) {
  if (type.category == "real")
    return type.kind == 4 ? "float" : "double";
  if (type.category == "complex")
    return "abies_complex" + std::to_string(type.kind);
  return type.category == "character" ? "char" : "int" + std::to_string(8 * type.kind) + "_t";
}

/// The parameters and the result of a signature in C.
struct CSignature {
  struct Parameter {
    /// The member of abies_bind_argument that it is, or empty for a value.
    std::string_view member;
    std::string type;
    size_t index;

    std::string getName() const { return (member == "length" ? "n" : "a") + std::to_string(index); }
    std::string declare(const std::string &name) const {
      return type + (type.ends_with('*') || name.empty() ? "" : " ") + name;
    }
  };

  explicit CSignature(const HostSignature &signature) {
    std::map<size_t, size_t> byPosition;
    for (size_t index = 0; index < signature.data.size(); ++index)
      if (signature.data[index].position)
        byPosition[*signature.data[index].position] = index;
    std::vector<Parameter> lengths;
    for (const auto &[position, index] : byPosition) {
      const HostData &data = signature.data[index];
      if (data.has(Result) && data.isNumber() && data.rank == 0 && !data.has(Described))
        result = spellValueType(data.type);
      else if (data.isByValue)
        parameters.push_back({"", spellValueType(data.type), index});
      else if (data.has(Procedure))
        parameters.push_back({"procedure", "abies_procedure", index});
      else
        parameters.push_back({"address", "void *", index});
      // The length of a string result follows it at once, and an array of them has none.
      if (data.hasLength && (!data.has(Result) || data.rank == 0))
        (data.has(Result) ? parameters : lengths).push_back({"length", "size_t", index});
    }
    parameters.insert(parameters.end(), lengths.begin(), lengths.end());
  }

  std::string list(FunctionRef<std::string(const Parameter &)> spell, const char *none = "") const {
    Words items;
    for (const Parameter &parameter : parameters)
      items.push_back(spell(parameter));
    return items.empty() ? none : join(items);
  }

  std::string result = "void";
  std::vector<Parameter> parameters;
};

class TableWriter {
public:
  explicit TableWriter(const Package &package) : package(package) {}

  std::string write(std::string_view header);

private:
  /// Defines a static array, unless one has the same items. Returns its name, or NULL.
  std::string defineArray(const std::string &type, const std::string &stem, const Words &items,
                          bool isShared = true);
  std::string defineNumbers(List<size_t> numbers);
  std::string spellData(const HostData &data);
  std::string defineData(const HostSignature &signature);
  std::string defineInvoker(const HostSignature &signature);
  size_t defineCallback(const HostData &dummy);
  void defineStandIns(const HostSignature &signature, const std::string &name, bool isPool);

  const Package &package;
  std::string out;
  std::map<std::string, std::string> names;
  std::map<std::string, size_t> counts, callbackIndices;
  Words callbacks;
};

std::string TableWriter::defineArray(const std::string &type, const std::string &stem,
                                     const Words &items, bool isShared) {
  if (items.empty())
    return "NULL";
  std::string &name = names[type + join(items)];
  if (!name.empty() && isShared)
    return name;
  name = "abies_bound_" + stem + "_" + std::to_string(++counts[stem]);
  out += "static const " + type + " " + name + "[] = {\n";
  if (items[0].starts_with('{'))
    for (const std::string &item : items)
      c::appendWrapped(out, item + ",", 2);
  else
    c::appendWrapped(out, join(items), 2);
  out += "};\n\n";
  return name;
}

std::string TableWriter::defineNumbers(List<size_t> numbers) {
  Words items;
  for (const size_t number : numbers)
    items.push_back(std::to_string(number));
  return defineArray("uint16_t", "list", items);
}

std::string TableWriter::spellData(const HostData &data) {
  Words words;
  for (const Formula &formula : data.formulas) {
    for (const Formula::Step &step : formula.steps) {
      words.push_back("ABIES_BIND_" + std::string(step.name));
      for (const int64_t word : step.words)
        words.push_back(std::to_string(word));
    }
    words.emplace_back("ABIES_BIND_END");
  }
  if (words.size() == data.formulas.size())
    words.clear();
  const size_t index = data.callback ? defineCallback(data) : data.classIndex;
  return "{" +
         join({quoteJson(data.name), spellFlags(data.flags), spellTypeCode(data),
               std::to_string(data.rank), std::to_string(index),
               defineArray("int32_t", "formulas", words)}) +
         "}";
}

std::string TableWriter::defineData(const HostSignature &signature) {
  Words items;
  for (const HostData &data : signature.data)
    items.push_back(spellData(data));
  // The engine tells by its address which argument something was kept for.
  return defineArray("abies_bind_data", "data", items, signature.select(Kept).empty());
}

std::string TableWriter::defineInvoker(const HostSignature &signature) {
  const CSignature c(signature);
  const std::string types = c.list([](const auto &parameter) { return parameter.type; }, "void");
  const std::string arguments = c.list([](const CSignature::Parameter &parameter) {
    const std::string argument = "a[" + std::to_string(parameter.index) + "].";
    return parameter.member.empty() ? "*(" + parameter.type + " *)" + argument + "address"
                                    : argument + std::string(parameter.member);
  });
  const std::string call = (c.result == "void" ? "" : "*(" + c.result + " *)a[0].address = ") +
                           "((" + c.result + " (*)(" + types + "))f)(" + arguments + ");";
  std::string &name = names[call];
  if (!name.empty())
    return name;
  name = "abies_bound_invoke_" + std::to_string(++counts["invoke"]);
  out += "static void " + name + "(abies_procedure f, const abies_bind_argument *a) {\n";
  out += signature.data.empty() ? "  (void)a;\n" : "";
  c::appendWrapped(out, call, 2);
  out += "}\n\n";
  return name;
}

void TableWriter::defineStandIns(const HostSignature &signature, const std::string &name,
                                 bool isPool) {
  const CSignature c(signature);
  const auto declare = [](const auto &parameter) { return parameter.declare(parameter.getName()); };
  const std::string parameters = c.list(declare, "void"), more = c.parameters.empty() ? "" : ", ";
  const bool hasResult = c.result != "void";
  c::appendWrapped(out,
                   (isPool ? "ABIES_BIND_NOT_INLINED static " : "static ") + c.result + " " + name +
                       "(" + (isPool ? "int number" + more + c.list(declare) : parameters) + ") {",
                   0);
  out += "  abies_bind_argument a[" + std::to_string(std::max<size_t>(signature.data.size(), 1)) +
         "] = {{{NULL}, 0}};\n";
  out += hasResult ? "  " + c.result + " result = {0};\n  a[0].address = &result;\n" : "";
  for (const CSignature::Parameter &parameter : c.parameters)
    out += "  a[" + std::to_string(parameter.index) + "]." +
           (parameter.member.empty() ? "address = &" : std::string(parameter.member) + " = ") +
           parameter.getName() + ";\n";
  out += "  abies_bind_call_back(" + std::to_string(callbacks.size()) +
         (isPool ? ", number, a);\n" : ", 0, a);\n") + (hasResult ? "  return result;\n" : "") +
         "}\n\n";
  if (!isPool) {
    out += "static const abies_procedure " + name + "_all[] = {(abies_procedure)" + name + "};\n\n";
    return;
  }
  const std::string arguments = c.list([](const auto &parameter) { return parameter.getName(); });
  const std::string define = name + "_DEFINE", list = name + "_LIST";
  out += "#define " + define + "(n) \\\n  static " + c.result + " " + name + "_##n(" + parameters +
         ") { \\\n    " + (hasResult ? "return " : "") + name + "(0x##n" + more + arguments +
         "); \\\n  }\n#define " + list + "(n) (abies_procedure)" + name + "_##n,\n";
  out += "ABIES_BIND_POOL(" + define + ")\nstatic const abies_procedure " + name +
         "_all[] = {ABIES_BIND_POOL(" + list + ")};\nstatic abies_bind_slot " + name +
         "_slots[ABIES_BIND_POOL_SIZE];\n\n";
}

size_t TableWriter::defineCallback(const HostData &dummy) {
  const HostSignature &signature = *dummy.callback;
  const std::string interface = "{" + quoteJson(dummy.name) + ", " + defineData(signature) +
                                ", NULL, NULL, " + std::to_string(signature.data.size()) + ", 0}";
  const std::string key = interface + (dummy.has(Kept) ? " kept " : " ") +
                          CSignature(signature).list([](const auto &item) { return item.type; });
  const auto [entry, isNew] = callbackIndices.try_emplace(key, callbacks.size());
  if (isNew) {
    const std::string name = "abies_bound_callback_" + std::to_string(callbacks.size());
    defineStandIns(signature, name, dummy.has(Kept));
    callbacks.push_back(
        "{" + join({interface, name + "_all", dummy.has(Kept) ? name + "_slots" : "NULL"}) + "}");
  }
  return entry->second;
}

std::string TableWriter::write(std::string_view header) {
  out = "/* What the engine of the bindings knows of this library. Written by Abies. */\n"
        "#include \"abies_bind.h\"\n\n#include \"../" +
        std::string(header) + "\"\n\n";
  const auto row = [](List<std::string> items) { return "{" + join(items) + "}"; };
  Words procedures, functions, variables, types;
  for (const Package::Procedure &procedure : package.procedures)
    procedures.push_back(
        row({quoteJson(procedure.name), defineData(procedure.signature),
             defineInvoker(procedure.signature),
             procedure.symbol.empty() ? "NULL" : "(abies_procedure)" + procedure.symbol,
             std::to_string(procedure.signature.data.size()), std::to_string(procedure.slot)}));
  for (const Package::Function &function : package.functions)
    functions.push_back(row({quoteJson(function.name), defineNumbers(function.procedures),
                             std::to_string(function.procedures.size())}));
  for (const auto &[data, symbol] : package.variables)
    variables.push_back(row({data ? spellData(*data) : "{.name = \"\"}",
                             symbol.empty() ? "NULL" : "(const void *)&" + symbol}));
  for (const Package::Class &type : package.classes)
    types.push_back(row({quoteJson(type.name), "&" + type.symbol,
                         type.constructor ? std::to_string(*type.constructor) : "-1",
                         defineNumbers(type.components), std::to_string(type.components.size()),
                         type.isAbstract ? "true" : "false"}));
  const Words members = {defineArray("abies_bind_procedure", "procedures", procedures),
                         defineArray("abies_bind_function", "functions", functions),
                         defineArray("abies_bind_callback", "callbacks", callbacks),
                         defineArray("abies_bind_variable", "variables", variables),
                         defineArray("abies_bind_type", "types", types),
                         std::to_string(procedures.size()),
                         std::to_string(functions.size()),
                         std::to_string(variables.size()),
                         std::to_string(types.size())};
  out += "const abies_bind_library abies_bound_library = {\n";
  c::appendWrapped(out, join(members), 2);
  return out + "};\n";
}

} // namespace

std::string writeTables(const Package &package, std::string_view header) {
  return TableWriter(package).write(header);
}

} // namespace abies::interface
