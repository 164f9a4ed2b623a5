// Gives a file its own copy of each small procedure that it calls in another, so that the C
// compiler can inline it. Inlining here would lose what `restrict` says of its arguments.
#include "abies/dialects/OpenMP.h"
#include "abies/ir/Analysis.h"
#include "flang/Import.h"
#include "flang/Names.h"
#include "transforms/Passes.h"
#include "transforms/program/Files.h"

namespace abies {
namespace {

/// Not counting operations that only name or describe things. It is about ten statements.
constexpr size_t mostImportedOperations = 120;

bool isWorthImporting(func::FuncOp function) {
  size_t size = 0;
  bool hasDirective = false;
  function->walkPreOrder([&](Operation *op) {
    size += !isa<arith::ConstantOp, fir::ConvertOp, fir::AddrOfOp, fir::AllocaOp, fir::ShapeOp,
                 hlfir::DeclareOp>(op);
    hasDirective |= omp::isOpenMP(op);
    return size <= mostImportedOperations;
  });
  return size <= mostImportedOperations && !hasDirective && !function.hasAttr("no_inline");
}

Type getSymbolType(Operation *symbol) {
  if (const auto function = dyn_cast<func::FuncOp>(symbol))
    return function.getFunctionType();
  const auto type = symbol->getAttr<TypeAttr>("type");
  return type ? type.getValue() : Type();
}

void renameSymbol(Operation *symbol, StringAttr name) {
  symbol->setAttr("sym_name", name);
  if (isa<fir::GlobalOp>(symbol))
    symbol->setAttr("symref", SymbolRefAttr::get(name));
}

/// One procedure on its way into a file, with all that it mentions and the file lacks.
class ProcedureImport {
public:
  ProcedureImport(ProgramFiles &program, func::FuncOp function, ModuleOp file)
      : program(program), function(function), home(getFileOf(function)), file(file) {}

  /// False if it uses something that only its own file can, such as a saved variable.
  bool plan();
  func::FuncOp apply();

private:
  void needInside(Operation *root);
  void needSymbol(StringAttr name);
  void needType(Type type);
  StringAttr makeName(Operation *symbol) const;

  ProgramFiles &program;
  func::FuncOp function;
  ModuleOp home, file;
  HashSet<Attribute> seenSymbols;
  HashSet<Type> seenTypes;
  std::vector<Operation *> toDeclare, toCopy;
  bool isPossible = true;
};

/// A file's own constant, whose name may mean another in another file.
bool isOwnConstant(Operation *symbol) {
  const auto global = dyn_cast<fir::GlobalOp>(symbol);
  return global && global.getLinkage() == "internal" && global.hasAttr("constant");
}

void ProcedureImport::needSymbol(StringAttr name) {
  Operation *symbol = program.find(home, name);
  if (!symbol || !seenSymbols.insert(name).second)
    return;
  const auto global = dyn_cast<fir::GlobalOp>(symbol);
  const auto callee = dyn_cast<func::FuncOp>(symbol);
  const std::string_view linkage = global ? global.getLinkage() : "";
  const bool isCommonBlock = global && flang::hasCommonLayout(global);
  const bool isInEveryFile = isa<fir::TypeInfoOp>(symbol) || linkage == "common" ||
                             (linkage.starts_with("linkonce") && global.hasAttr("constant"));
  const bool isLinked = callee ? callee.isDeclaration() || isPublicDefinition(callee)
                               : global && linkage.empty() && !isCommonBlock;
  // A procedure's own type would be another type in each file.
  isPossible &= (isOwnConstant(symbol) || isInEveryFile || isLinked) &&
                !(isa<fir::TypeInfoOp>(symbol) && flang::isLocalName(name.getValue()));
  if (Operation *known = program.find(file, name); known && !isOwnConstant(symbol)) {
    isPossible &= getSymbolType(known) == getSymbolType(symbol);
  } else if (isLinked) {
    toDeclare.push_back(symbol);
  } else if (isPossible) {
    toCopy.push_back(symbol);
    needInside(symbol);
  }
}

/// The description of a derived type is used without being named.
void ProcedureImport::needType(Type type) {
  if (!type || !seenTypes.insert(type).second)
    return;
  const auto record = dyn_cast<fir::RecordType>(type);
  if (!record) {
    for (const Type part : type.typeParams())
      needType(part);
    return;
  }
  Context &context = type.getContext();
  needSymbol(StringAttr::get(context, record.getName()));
  needSymbol(StringAttr::get(context, flang::getTypeDescriptionName(record.getName())));
  for (const Type field : record.getFieldTypes())
    needType(field);
}

void ProcedureImport::needInside(Operation *root) {
  forEachReference(root, [&](Operation *, StringAttr name) { needSymbol(name); });
  root->walk([&](Operation *op) {
    for (const Value result : op->getResults())
      needType(result.getType());
    for (const Attribute property : op->getProperties())
      if (const auto type = dyn_cast<TypeAttr>(property))
        needType(type.getValue());
  });
}

bool ProcedureImport::plan() {
  needInside(function);
  return isPossible;
}

StringAttr ProcedureImport::makeName(Operation *symbol) const {
  const std::string stem = std::string(getSymbolName(symbol).getValue()) + ".imported";
  StringAttr name = StringAttr::get(symbol->getContext(), stem);
  for (int number = 2; program.find(file, name); ++number)
    name = StringAttr::get(symbol->getContext(), stem + std::to_string(number));
  return name;
}

func::FuncOp ProcedureImport::apply() {
  for (Operation *symbol : toDeclare)
    program.declare(file, symbol);
  toCopy.push_back(function);
  HashMap<Attribute, StringAttr> constants;
  for (Operation *&symbol : toCopy) {
    symbol = symbol->clone();
    const StringAttr name = getSymbolName(symbol);
    if (isOwnConstant(symbol) || isa<func::FuncOp>(symbol))
      renameSymbol(symbol, makeName(symbol));
    if (isOwnConstant(symbol))
      constants.emplace(name, getSymbolName(symbol));
    program.add(file, symbol);
  }
  for (Operation *symbol : toCopy)
    for (const fir::AddrOfOp address : collect<fir::AddrOfOp>(symbol))
      if (const auto renamed = constants.find(address.getSymbol()); renamed != constants.end())
        address.setAttr("symbol", SymbolRefAttr::get(renamed->second));
  const auto copy = cast<func::FuncOp>(toCopy.back());
  copy.setAttr("sym_visibility", StringAttr::get(copy->getContext(), "private"));
  flang::setSourceForm(copy, flang::getSourceForm(function));
  return copy;
}

/// Where each call in a file goes is settled only at the end, so that no copy is made of a function
/// that already calls its own file's copies.
using Redirections = std::vector<std::pair<fir::CallOp, StringAttr>>;

void importInto(ProgramFiles &program, ModuleOp file, bool takesExternals,
                Redirections &redirections) {
  HashMap<Attribute, StringAttr> copies;
  std::vector<fir::CallOp> calls = collect<fir::CallOp>(file);
  while (!calls.empty()) {
    const fir::CallOp call = calls.back();
    calls.pop_back();
    const StringAttr name = call.getCallee();
    const func::FuncOp callee = name ? program.findDefinition(file, name) : func::FuncOp();
    if (!callee || getFileOf(callee) == file)
      continue;
    const auto isWanted = [&] {
      const bool isInModule = !flang::getModuleName(name.getValue()).empty();
      return (isInModule || takesExternals) && flang::isMangled(name.getValue()) &&
             getSymbolType(program.find(file, name)) == callee.getFunctionType() &&
             isWorthImporting(callee);
    };
    if (ProcedureImport import(program, callee, file);
        copies.try_emplace(name).second && isWanted() && import.plan() &&
        call->getContext().allowRewrite("import a procedure", call->getLocation())) {
      const func::FuncOp copy = import.apply();
      copies[name] = getSymbolName(copy);
      std::ranges::copy(collect<fir::CallOp>(copy), std::back_inserter(calls));
    }
    if (copies[name])
      redirections.emplace_back(call, copies[name]);
  }
}

bool importProcedures(Operation *root, const PassOptions &options) {
  ProgramFiles program(root);
  Redirections redirections;
  for (const ModuleOp file : program.getFiles())
    importInto(program, file, options.getBool("externals"), redirections);
  for (const auto &[call, copy] : redirections)
    call.setAttr("callee", SymbolRefAttr::get(copy));
  return true;
}

} // namespace

constinit const Pass importProceduresPass = {
    .name = "import-procedures",
    .summary = "Copies small module procedures into the other files that call them.",
    .options = {{"externals", "Copy external procedures too."}},
    .run = importProcedures,
};

} // namespace abies
