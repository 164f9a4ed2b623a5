// Writes the declarations of a C file, or of the header for several.
#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "target/c/ExpressionPrinter.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {
namespace {

using namespace emitc;

bool isStatic(FuncOp function) { return function.hasAttr("specifiers"); }

void appendLine(std::string &out, std::string_view line) { appendWrapped(out, line, 0); }

/// Keeps one blank line between the parts of a file.
void separate(std::string &out) {
  if (!out.ends_with("\n\n"))
    out += '\n';
}

void printStruct(StructOp definition, std::string &out) {
  const std::string name = "struct " + std::string(definition.attr<StringAttr>("tag").getValue());
  out += definition.hasAttr("packed") ? "#pragma pack(push, 1)\n" : "";
  out += name + " {\n";
  for (const Attribute element : definition.attr<ArrayAttr>("members").getValue()) {
    const auto member = cast<MemberAttr>(element);
    const Type type = member.getType();
    out += "  ";
    if (member.getCount() == 0 && (isa<PointerType>(type) || isOpaque(type, "abies_procedure"))) {
      out += "ABIES_SLOT(";
      appendType(out, type);
      out += ", " + std::string(member.getName()) + ");\n";
      continue;
    }
    if (member.getAlignment())
      out += "ABIES_ALIGNED(" + std::to_string(member.getAlignment()) + ") ";
    appendDeclaration(out, type, member.getName(), member.getCount());
    out += ";\n";
  }
  out += definition.hasAttr("packed") ? "};\n#pragma pack(pop)\n" : "};\n";
  if (const auto size = definition.attr<IntegerAttr>("size"))
    appendLine(out, "ABIES_ASSERT_SIZE(" + name + ", " + std::to_string(size.getInt()) + ");");
  separate(out);
}

void appendData(std::string &out, DataOp data, bool isDefinition) {
  const auto count = data.attr<IntegerAttr>("count");
  const auto alignment = data.attr<IntegerAttr>("alignment");
  const Linkage linkage = data.getLinkage();
  if (linkage == Linkage::Static)
    out += "static ";
  else if (!isDefinition)
    out += "extern ";
  else if (linkage != Linkage::Public)
    out += linkage == Linkage::Shared ? "ABIES_SHARED " : "ABIES_COMMON ";
  if (alignment && (isDefinition || linkage != Linkage::Extern))
    out += "ABIES_ALIGNED(" + std::to_string(alignment.getInt()) + ") ";

  const Type type = data.attr<TypeAttr>("type").getValue();
  std::string name(getSymbolName(data).getValue());
  if (data.hasAttr("constant"))
    (isa<PointerType>(type) ? name.insert(0, "const ") : out += "const ");
  appendDeclaration(out, type, name, count ? count.getInt() : 0);
}

bool printDataDefinition(DataOp data, std::string &out) {
  std::string line;
  ExpressionPrinter expressions(line);
  appendData(line, data, true);
  if (const Block *initializer = data.region("initializer").front()) {
    line += " = ";
    expressions.printInitializer(initializer->back()->getOperand(0));
  } else if (data.getLinkage() == Linkage::Shared) {
    line += " = {0}";
  }
  appendLine(out, line + ";");
  const Operation *unprintable = expressions.getUnprintable();
  return !unprintable || unprintable->emitOpError() << "cannot be printed in an initializer";
}

void printClosurePool(ClosurePoolOp pool, FuncOp target, std::string &out) {
  const std::string name(getSymbolName(pool).getValue());
  const FunctionType type = target.getFunctionType();
  std::string parameters, arguments;
  for (size_t index = 0; index < type.getInputs().size(); ++index) {
    arguments += index > 0 ? ", " : "";
    if (index == pool.attr<IntegerAttr>("position").getUInt()) {
      arguments += name + "_hosts[slot]";
      continue;
    }
    const std::string argument = "a" + std::to_string(index);
    arguments += argument;
    parameters += parameters.empty() ? "" : ", ";
    appendDeclaration(parameters, type.getInputs()[index], argument);
  }
  out += "#define ABIES_THUNK(name, slot) ABIES_UNOPTIMIZED static ";
  appendDeclaration(out, type.getResults().empty() ? Type() : type.getResults()[0], "name");
  out += "(" + (parameters.empty() ? "void" : parameters) + ") \\\n  { ";
  out += type.getResults().empty() ? "" : "return ";
  out += std::string(target.getName()) + "(" + arguments + "); }\n";
  out += "ABIES_CLOSURE_POOL(" + name + ", " +
         std::to_string(pool.attr<IntegerAttr>("size").getInt()) + ");\n#undef ABIES_THUNK\n";
  separate(out);
}

class ModulePrinter {
public:
  ModulePrinter(ModuleOp module, const PrintOptions &options, std::string &out)
      : module(module), options(options), out(out) {}

  bool print();

private:
  void printPrototypes();
  std::vector<DataOp> takeTables();
  void declare(DataOp variable);
  bool printData(List<DataOp> variables);
  bool printFunctions();

  ModuleOp module;
  const PrintOptions &options;
  std::string &out;
  std::vector<FuncOp> functions;
  std::vector<DataOp> data;
  std::vector<ClosurePoolOp> pools;
  HashMap<Attribute, Operation *> symbols;
  /// The data that functions refer to, and the data that has been declared or defined so far.
  HashSet<Attribute> mentioned, declared;
};

bool ModulePrinter::print() {
  if (const auto comment = module->getAttr<StringAttr>(kCommentAttr))
    appendComment(out, comment.getValue(), 0);
  out += "#include \"abies.h\"\n\n";
  for (Operation *op : *module.getBody()) {
    if (const StringAttr name = getSymbolName(op))
      symbols[name] = op;
    if (const auto requirement = dyn_cast<RequireOp>(op)) {
      const bool warns = requirement.hasAttr("warns");
      out += "#if !" + toIdentifier(requirement.attr<StringAttr>("macro").getValue());
      out += warns ? "\n#pragma message(" : "\n#error ";
      appendString(out, requirement.attr<StringAttr>("message").getValue());
      out += warns ? ")\n#endif\n\n" : "\n#endif\n\n";
    } else if (const auto definition = dyn_cast<StructOp>(op)) {
      printStruct(definition, out);
    } else if (isa<FuncOp>(op)) {
      functions.push_back(cast<FuncOp>(op));
    } else if (isa<DataOp>(op)) {
      data.push_back(cast<DataOp>(op));
    } else if (isa<ClosurePoolOp>(op)) {
      pools.push_back(cast<ClosurePoolOp>(op));
    } else {
      return op->emitOpError() << "cannot be printed as part of C11 output";
    }
  }
  printPrototypes();
  for (const ClosurePoolOp pool : pools)
    printClosurePool(pool, cast<FuncOp>(symbols[pool.attr<SymbolRefAttr>("target").getRoot()]),
                     out);
  const std::vector<DataOp> tables = takeTables();
  if (!printData(data))
    return false;
  for (const DataOp table : tables)
    if (mentioned.contains(getSymbolName(table)))
      declare(table);
  if (!printFunctions())
    return false;
  if (!tables.empty())
    separate(out);
  return printData(tables);
}

/// A defined function needs one only if it is mentioned before its definition.
void ModulePrinter::printPrototypes() {
  HashSet<Attribute> called;
  const auto noteMentions = [&](Operation *root) {
    root->walk([&](Operation *op) {
      if (isa<CallOp, FunctionAddressOp>(op))
        called.insert(cast<SymbolRefAttr>(op->getProperties().front()).getRoot());
      else if (isa<DataAddressOp>(op) && isa<FuncOp>(root))
        mentioned.insert(op->getAttr<SymbolRefAttr>("symbol").getRoot());
    });
  };
  for (const DataOp variable : data)
    noteMentions(variable);
  for (const ClosurePoolOp pool : pools)
    called.insert(pool.attr<SymbolRefAttr>("target").getRoot());
  for (const FuncOp function : functions) {
    if (function.getBody().empty() || called.contains(getSymbolName(function))) {
      std::string line;
      appendSignature(line, function, {}, SignatureStyle::Prototype);
      appendLine(out, line + ";");
    }
    noteMentions(function);
  }
  separate(out);
}

/// Constants that hold addresses, or that only other data refers to, are seldom what a reader is
/// looking for. They follow the functions.
std::vector<DataOp> ModulePrinter::takeTables() {
  const auto staysInFront = [&](DataOp variable) {
    bool holdsAddress = false;
    variable->walk(
        [&](Operation *op) { holdsAddress |= isa<DataAddressOp, FunctionAddressOp>(op); });
    const bool isIndirect =
        variable.getLinkage() == Linkage::Static && !mentioned.contains(getSymbolName(variable));
    return !variable.hasAttr("constant") || (!holdsAddress && !isIndirect);
  };
  const auto rest = std::ranges::stable_partition(data, staysInFront);
  std::vector<DataOp> tables(rest.begin(), rest.end());
  data.erase(rest.begin(), rest.end());
  return tables;
}

void ModulePrinter::declare(DataOp variable) {
  if (!declared.insert(getSymbolName(variable)).second)
    return;
  std::string line;
  appendData(line, variable, false);
  appendLine(out, line + ";");
}

bool ModulePrinter::printData(List<DataOp> variables) {
  for (const DataOp variable : variables) {
    if (variable.getLinkage() == Linkage::Extern) {
      declare(variable);
      continue;
    }
    declared.insert(getSymbolName(variable));
    variable->walk([&](Operation *op) {
      const auto address = dyn_cast<DataAddressOp>(op);
      Operation *target = address ? symbols[address.attr<SymbolRefAttr>("symbol").getRoot()] : op;
      if (address && isa<DataOp>(target))
        declare(cast<DataOp>(target));
    });
    if (!printDataDefinition(variable, out))
      return false;
  }
  return true;
}

bool ModulePrinter::printFunctions() {
  std::erase_if(functions, [](FuncOp function) { return function.getBody().empty(); });
  std::vector<std::string> texts(functions.size());
  const bool succeeded = module->getContext().parallelFor(functions.size(), [&](size_t index) {
    return printFunction(functions[index], options, texts[index]);
  });
  for (const std::string &text : texts) {
    separate(out);
    out += text;
  }
  return succeeded;
}

/// The tags of the structs that a header's declarations need.
class StructCollector {
public:
  explicit StructCollector(List<ModuleOp> modules) {
    for (const ModuleOp module : modules)
      for (Operation *op : *module.getBody())
        if (const auto definition = dyn_cast<StructOp>(op))
          pending.emplace(definition.attr<StringAttr>("tag").getValue(), definition);
  }

  /// Writes the definitions that `type` needs and that have not been written.
  void require(Type type, std::string &out) {
    for (const Type inner : type.typeParams())
      require(inner, out);
    constexpr std::string_view keyword = "struct ";
    if (!isa<emitc::OpaqueType>(type) || !type.textParam().starts_with(keyword))
      return;
    const auto entry = pending.extract(type.textParam().substr(keyword.size()));
    if (!entry)
      return;
    for (const Attribute member : entry.mapped().attr<ArrayAttr>("members").getValue())
      require(cast<MemberAttr>(member).getType(), out);
    printStruct(entry.mapped(), out);
  }

private:
  HashMap<std::string_view, StructOp> pending;
};

} // namespace

DictionaryAttr getParameterAttributes(FuncOp function, size_t index) {
  const auto all = function.attr<ArrayAttr>("arg_attrs");
  return all ? cast<DictionaryAttr>(all[index]) : DictionaryAttr();
}

void appendSignature(std::string &out, FuncOp function, List<std::string> names,
                     SignatureStyle style) {
  const FunctionType type = function.getFunctionType();
  if (style == SignatureStyle::Definition && function->getAttr(kWideVectorsAttr))
    out += "ABIES_WIDE_VECTORS ";
  out += isStatic(function) ? "static " : "";
  out += function->getAttr(kNoReturnAttr) ? "ABIES_NORETURN " : "";
  // int32_t is `long` on some targets, where `main` must still use `int`.
  const bool isMain = function.getName() == "main";
  const auto declare = [&](Type declared, std::string_view name) {
    if (isMain && declared && isInteger(declared, 32))
      out += "int" + std::string(name.empty() ? "" : " ") + std::string(name);
    else
      appendDeclaration(out, declared, name);
  };
  declare(type.getResults().empty() ? Type() : type.getResults()[0], function.getName());
  out += '(';
  for (size_t index = 0; index < type.getInputs().size(); ++index) {
    const DictionaryAttr attributes = getParameterAttributes(function, index);
    const std::string name = names.empty() ? "" : names[index];
    const auto callback = dyn_cast<TypeAttr>(attributes.lookup(kCallbackAttr));
    const auto called = callback ? dyn_cast<FunctionType>(callback.getValue()) : FunctionType();
    out += index > 0 ? ", " : "";
    if (called && style == SignatureStyle::Header)
      appendFunctionPointer(out, called.getInputs(),
                            called.getResults().empty() ? Type() : called.getResults()[0], name);
    else if (style == SignatureStyle::Definition && attributes.lookup(kRestrictAttr))
      appendDeclaration(out, type.getInputs()[index], "restrict " + name);
    else
      declare(type.getInputs()[index], name);
  }
  out += type.getInputs().empty() ? "void)" : ")";
}

bool printModule(ModuleOp module, const PrintOptions &options, std::string &out) {
  return ModulePrinter(module, options, out).print();
}

void printHeader(List<ModuleOp> modules, std::string_view fileName, std::string &out) {
  StructCollector structs(modules);
  HashSet<Attribute> declared;
  std::string types, declarations;
  for (const ModuleOp module : modules) {
    for (Operation *op : *module.getBody()) {
      const auto function = dyn_cast<FuncOp>(op);
      const auto data = dyn_cast<DataOp>(op);
      const bool isPublic = function ? !isStatic(function) && !function.getBody().empty()
                                     : data && data.getLinkage() > Linkage::Static;
      if (!isPublic || op->getAttr(kHiddenAttr) || !declared.insert(getSymbolName(op)).second)
        continue;
      std::string line;
      if (data) {
        structs.require(data.attr<TypeAttr>("type").getValue(), types);
        appendData(line, data, false);
      } else {
        structs.require(function.getFunctionType(), types);
        std::vector<std::string> names;
        for (size_t index = 0; index < function.getFunctionType().getInputs().size(); ++index) {
          const DictionaryAttr attributes = getParameterAttributes(function, index);
          if (const auto callback = dyn_cast<TypeAttr>(attributes.lookup(kCallbackAttr)))
            structs.require(callback.getValue(), types);
          const auto given = dyn_cast<StringAttr>(attributes.lookup(kNameAttr));
          std::string name = given ? toIdentifier(given.getValue()) : "";
          while (given && std::ranges::count(names, name))
            name += '_';
          names.push_back(name);
        }
        appendSignature(line, function, names, SignatureStyle::Header);
      }
      appendLine(declarations, line + ";");
    }
  }

  std::string guard = toIdentifier(fileName.substr(fileName.rfind('/') + 1)) + "_INCLUDED";
  for (char &character : guard)
    character =
        character >= 'a' && character <= 'z' ? static_cast<char>(character - 32) : character;
  out += "/* The C interface of Fortran that Abies translated. */\n";
  out += "#ifndef " + guard + "\n#define " + guard + "\n\n#include \"abies_types.h\"\n\n";
  out += "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n" + types + declarations;
  out += "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

} // namespace abies::c
