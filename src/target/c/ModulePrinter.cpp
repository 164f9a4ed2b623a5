// Writes the declarations of a C file.
#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "target/c/Abbreviations.h"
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

std::string spellBinding(std::string_view name, FunctionType type) {
  std::string text = "ABIES_BINDING(";
  appendType(text, type.getResults().empty() ? Type() : type.getResults()[0]);
  text += ", " + std::string(name) + ", (";
  std::string_view separator;
  for (const Type input : type.getInputs()) {
    text += std::exchange(separator, ", ");
    appendType(text, input);
  }
  return text + (type.getInputs().empty() ? "void));" : "));");
}

void printRepeats(DataOp data, List<int64_t> repeats, std::string &out) {
  const std::string name(getSymbolName(data).getValue());
  appendLine(out, "ABIES_AT_LOAD(" + name + "_FILL) {");
  for (; repeats.size() >= 3; repeats = repeats.dropFront(3)) {
    const std::string start =
        repeats[0] ? "(char *)&" + name + " + " + std::to_string(repeats[0]) : "&" + name;
    appendWrapped(out,
                  "abies_repeat(" + start + ", " + std::to_string(repeats[1]) + ", " +
                      std::to_string(repeats[2]) + ");",
                  2);
  }
  out += "}\n";
}

/// A definition with no initializer is tentative, which Apple's compiler makes a common symbol, and
/// its archiver leaves those out of a library's index.
std::string_view spellZeros(DataOp data) {
  constexpr int64_t largestPlain = 1000;
  const auto count = data.attr<IntegerAttr>("count");
  if (count && count.getInt() > largestPlain)
    return " ABIES_ZEROS";
  return count || isa<emitc::OpaqueType>(data.attr<TypeAttr>("type").getValue()) ? " = {0}"
                                                                                 : " = 0";
}

/// The elements of an array of structs that name their members, which read best one to a line.
ValueRange findRows(const Block *initializer) {
  Operation *whole = initializer ? initializer->back()->getOperand(0).getDefiningOp() : nullptr;
  if (!isa<AggregateOp>(whole) || !isa<ArrayType>(whole->getResult().getType()))
    return {};
  const ValueRange rows = whole->getOperands();
  return !rows.empty() && rows[0].getDefiningOp()->getAttr(kDesignatorsAttr) ? rows : ValueRange();
}

bool printDataDefinition(DataOp data, const Abbreviations &abbreviations, std::string &out) {
  std::string line;
  ExpressionPrinter expressions(line);
  appendData(line, data, true);
  abbreviations.shorten(line);
  const Block *initializer = data.region("initializer").front();
  if (const ValueRange rows = findRows(initializer); !rows.empty()) {
    appendLine(out, line + " = {");
    for (const Value row : rows) {
      line.clear();
      expressions.printInitializer(row);
      appendWrapped(out, line + ",", 2);
    }
    line = "}";
  } else if (initializer) {
    line += " = ";
    expressions.printInitializer(initializer->back()->getOperand(0));
  } else if (data.getLinkage() == Linkage::Shared) {
    line += " = {0}";
  } else if (data.getLinkage() == Linkage::Public) {
    line += spellZeros(data);
  }
  appendLine(out, line + ";");
  if (const auto size = data->getAttr<IntegerAttr>(kSharedSizeAttr))
    appendLine(out, "ABIES_COMMON_SIZE(" + std::string(getSymbolName(data).getValue()) + ", " +
                        std::to_string(size.getInt()) + ");");
  if (const auto repeats = data->getAttr<DenseArrayAttr>(kRepeatsAttr))
    printRepeats(data, repeats.getValues(), out);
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
      : module(module), abbreviations(module), options(options), out(out) {
    this->options.abbreviations = &abbreviations;
  }

  bool print();

private:
  void noteMentionedData();
  void printPrototypes();
  std::vector<DataOp> takeTables();
  void declare(DataOp variable);
  bool printData(List<DataOp> variables);
  bool printFunctions();

  ModuleOp module;
  const Abbreviations abbreviations;
  PrintOptions options;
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
      printStruct(definition, out, abbreviations.findTypedef(definition.attr("tag").textParam()));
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
  abbreviations.printDefinitions(out);
  separate(out);
  noteMentionedData();
  const std::vector<DataOp> tables = takeTables();
  printPrototypes();
  for (const ClosurePoolOp pool : pools)
    printClosurePool(pool, cast<FuncOp>(symbols[pool.attr<SymbolRefAttr>("target").getRoot()]),
                     out);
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

void ModulePrinter::noteMentionedData() {
  for (const FuncOp function : functions)
    function->walk([&](Operation *op) {
      if (isa<DataAddressOp>(op))
        mentioned.insert(op->getAttr<SymbolRefAttr>("symbol").getRoot());
    });
}

/// A defined function needs one only if it is mentioned before its definition.
void ModulePrinter::printPrototypes() {
  HashSet<Attribute> called;
  const auto noteMentions = [&](Operation *root) {
    root->walk([&](Operation *op) {
      if (isa<CallOp, FunctionAddressOp>(op))
        called.insert(cast<SymbolRefAttr>(op->getProperties().front()).getRoot());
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
      abbreviations.shorten(line);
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
  abbreviations.shorten(line);
  appendLine(out, line + ";");
}

bool ModulePrinter::printData(List<DataOp> variables) {
  for (const DataOp variable : variables) {
    if (variable.getLinkage() == Linkage::Extern) {
      declare(variable);
      continue;
    }
    if (declared.insert(getSymbolName(variable)).second &&
        printIncludedData(variable, options, out))
      continue;
    variable->walk([&](Operation *op) {
      const auto address = dyn_cast<DataAddressOp>(op);
      Operation *target = address ? symbols[address.attr<SymbolRefAttr>("symbol").getRoot()] : op;
      if (address && isa<DataOp>(target))
        declare(cast<DataOp>(target));
    });
    if (!printDataDefinition(variable, abbreviations, out))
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

} // namespace

bool isTypeDescription(Value value) {
  const auto pointer = dyn_cast<PointerType>(value.getType());
  return pointer && isOpaque(pointer.getPointee(), "abies_type_info");
}

void printStruct(StructOp definition, std::string &out, std::string_view typedefName) {
  const std::string tag(definition.attr<StringAttr>("tag").getValue());
  const std::string name = typedefName.empty() ? "struct " + tag : std::string(typedefName);
  out += definition.hasAttr("packed") ? "#pragma pack(push, 1)\n" : "";
  out += typedefName.empty() ? "struct " : "typedef struct ";
  out += (definition->getAttr(kMayAliasAttr) ? "ABIES_MAY_ALIAS " : "") + tag + " {\n";
  for (const Attribute element : definition.attr<ArrayAttr>("members").getValue()) {
    const auto member = cast<MemberAttr>(element);
    const Type type = member.getType();
    if (const auto function = dyn_cast<FunctionType>(type)) {
      appendWrapped(out, spellBinding(member.getName(), function), 2);
      continue;
    }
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
  out += typedefName.empty() ? "};\n" : "} " + name + ";\n";
  out += definition.hasAttr("packed") ? "#pragma pack(pop)\n" : "";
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
  if (data->getAttr(kThreadLocalAttr))
    out += "ABIES_THREADPRIVATE ";
  if (isDefinition && data->getAttr(kProtectedAttr))
    out += "ABIES_PROTECTED ";
  if (alignment && (isDefinition || linkage != Linkage::Extern))
    out += "ABIES_ALIGNED(" + std::to_string(alignment.getInt()) + ") ";

  const Type type = data.attr<TypeAttr>("type").getValue();
  std::string name(getSymbolName(data).getValue());
  if (data.hasAttr("constant"))
    (isa<PointerType>(type) ? name.insert(0, "const ") : out += "const ");
  appendDeclaration(out, type, name, count ? count.getInt() : 0);
}

DictionaryAttr getParameterAttributes(FuncOp function, size_t index) {
  const auto all = function.attr<ArrayAttr>("arg_attrs");
  return all ? cast<DictionaryAttr>(all[index]) : DictionaryAttr();
}

void appendSignature(std::string &out, FuncOp function, List<std::string> names,
                     SignatureStyle style) {
  const FunctionType type = function.getFunctionType();
  if (style == SignatureStyle::Definition && function->getAttr(kWideVectorsAttr))
    out += "ABIES_WIDE_VECTORS ";
  if (style == SignatureStyle::Definition && function->getAttr(kProtectedAttr))
    out += "ABIES_PROTECTED ";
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
    out += index > 0 ? ", " : "";
    if (style == SignatureStyle::Definition && attributes.lookup(kRestrictAttr))
      appendDeclaration(out, type.getInputs()[index], "restrict " + name);
    else if (style == SignatureStyle::Definition && attributes.lookup(kRestrictInThreadAttr))
      appendDeclaration(out, type.getInputs()[index], "ABIES_RESTRICT_IN_THREAD " + name);
    else
      declare(type.getInputs()[index], name);
  }
  out += type.getInputs().empty() ? "void)" : ")";
}

bool printModule(ModuleOp module, const PrintOptions &options, std::string &out) {
  return ModulePrinter(module, options, out).print();
}

} // namespace abies::c
