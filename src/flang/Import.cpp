#include "flang/Import.h"

#include "abies/dialects/Func.h"
#include "abies/ir/Analysis.h"
#include "abies/ir/ShapedTypes.h"
#include "flang/Names.h"

namespace abies::flang {
namespace {

constexpr std::string_view kKindAttr = "abies.symbol", kExternalNameAttr = "abies.external_name",
                           kSourceFormAttr = "abies.source_form";

/// In the order of SymbolKind.
constexpr std::string_view kindSpellings[] = {"foreign",          "external",       "scoped",
                                              "main_program",     "string_literal", "array_literal",
                                              "type_description", "type_table",     "generated"};

/// flang has given a COMMON block its link name already.
bool isCommonBlock(fir::GlobalOp global) {
  const std::string_view name = global.getName();
  return hasCommonLayout(global) && name.ends_with('_') && !name.starts_with('_') &&
         !global->getAttr(kBindingLabelAttr);
}

SymbolKind classify(std::string_view name) {
  if (name == "_QQmain")
    return SymbolKind::MainProgram;
  if (isLiteralName(name))
    return SymbolKind::StringLiteral;
  if (name.starts_with("_QQro"))
    return SymbolKind::ArrayLiteral;
  if (name.starts_with("_QQ") || name.starts_with("fir."))
    return SymbolKind::Generated;
  if (name.starts_with("_QP") || name.starts_with("_QC"))
    return SymbolKind::External;
  if (!isMangled(name))
    return SymbolKind::Foreign;
  std::string_view own = getSourceName(name);
  const TypeTable table = takeTypeTable(own);
  if (table == TypeTable::None)
    return SymbolKind::Scoped;
  return table == TypeTable::Description ? SymbolKind::TypeDescription : SymbolKind::TypeTable;
}

void importSymbol(Operation *symbol) {
  Context &context = symbol->getContext();
  const std::string_view name = getSymbolName(symbol).getValue();
  const bool isCommon = isa<fir::GlobalOp>(symbol) && isCommonBlock(cast<fir::GlobalOp>(symbol));
  const SymbolKind kind = isCommon ? SymbolKind::External : classify(name);
  if (kind != SymbolKind::Foreign)
    symbol->setAttr(kKindAttr, StringAttr::get(context, kindSpellings[static_cast<size_t>(kind)]));
  if (kind == SymbolKind::External) {
    const std::string_view own = isCommon ? name.substr(0, name.size() - 1) : name.substr(3);
    symbol->setAttr(kExternalNameAttr, StringAttr::get(context, own));
  }

  constexpr std::string_view exits[] = {"_FortranAStopStatement", "_FortranAStopStatementText",
                                        "_FortranAReportFatalUserError", "_FortranAAbort",
                                        "_FortranAExit"};
  if (isa<func::FuncOp>(symbol) && name.starts_with("_FortranA"))
    symbol->setAttr("fir.runtime", UnitAttr::get(context));
  if (std::ranges::count(exits, name))
    symbol->setAttr(kNoReturnAttr, UnitAttr::get(context));
}

void markCalledByRuntime(Operation *op) {
  if (isa<fir::AddrOfOp>(op) && isa<FunctionType>(op->getResult().getType()))
    op->setAttr(kCalledByRuntimeAttr, UnitAttr::get(op->getContext()));
}

/// Whether a global lists final procedures, defined assignments or defined I/O.
bool listsCallbacks(fir::GlobalOp global) {
  std::string_view own = getSourceName(global.getName());
  return takeTypeTable(own) == TypeTable::Specials || own.ends_with(".nonTbpDefinedIoTable.list");
}

/// REDUCE has one entry for all derived types, and one for all lengths of string.
void markReducingOperation(Operation *op) {
  const StringAttr callee = isa<fir::CallOp>(op) ? cast<fir::CallOp>(op).getCallee() : StringAttr();
  if (!callee || !(callee.getValue().starts_with("_FortranAReduceChar") ||
                   callee.getValue().starts_with("_FortranAReduceDerivedType")))
    return;
  for (const Value argument : op->getOperands()) {
    Operation *source = argument.getDefiningOp();
    while (isa<fir::ConvertOp, fir::BoxAddrOp, fir::EmboxProcOp>(source) &&
           source->getOperands().size() == 1)
      source = source->getOperand(0).getDefiningOp();
    markCalledByRuntime(source);
  }
}

bool runImportNames(Operation *module, const PassOptions &) {
  importNames(cast<ModuleOp>(module));
  return true;
}

} // namespace

SymbolKind getSymbolKind(const Operation *symbol) {
  const auto spelling = symbol->getAttr<StringAttr>(kKindAttr);
  const auto *found = std::ranges::find(kindSpellings, spelling ? spelling.getValue() : "");
  return found == std::end(kindSpellings) ? SymbolKind::Foreign
                                          : static_cast<SymbolKind>(found - kindSpellings);
}

std::string_view getExternalName(const Operation *symbol) {
  const auto name = symbol->getAttr<StringAttr>(kExternalNameAttr);
  return name ? name.getValue() : std::string_view();
}

bool hasCommonLayout(fir::GlobalOp global) {
  const auto zeros = global.attr<DenseElementsAttr>("initVal");
  return isa<TupleType>(global.getType()) || (zeros && isa<VectorType>(zeros.getType()));
}

SourceForm getSourceForm(const Operation *op) {
  while (op && !op->getAttr(kSourceFormAttr))
    op = op->getParentOp();
  if (!op)
    return SourceForm::NotFortran;
  const auto form = op->getAttr<StringAttr>(kSourceFormAttr);
  return form && form.getValue() == "fixed" ? SourceForm::Fixed : SourceForm::Free;
}

void setSourceForm(Operation *op, SourceForm form) {
  if (form != SourceForm::NotFortran)
    op->setAttr(kSourceFormAttr,
                StringAttr::get(op->getContext(), form == SourceForm::Fixed ? "fixed" : "free"));
}

SourceForm guessSourceForm(std::string_view path) {
  constexpr std::string_view fixed[] = {".f", ".for", ".ftn", ".fpp", ".f77"};
  constexpr std::string_view free[] = {".f90", ".f95", ".f03", ".f08", ".f18"};
  std::string suffix(path.substr(std::min(path.rfind('.'), path.size())));
  for (char &character : suffix)
    character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  if (std::ranges::count(fixed, suffix))
    return SourceForm::Fixed;
  return std::ranges::count(free, suffix) ? SourceForm::Free : SourceForm::NotFortran;
}

void importNames(ModuleOp module) {
  Context &context = module->getContext();
  bool reduces = false;
  for (Operation *op : *module.getBody()) {
    if (!isa<func::FuncOp, fir::GlobalOp>(op) || op->getAttr(kKindAttr))
      continue;
    importSymbol(op);
    reduces |= getSymbolName(op).getValue().starts_with("_FortranAReduce");
    if (isa<fir::GlobalOp>(op) && listsCallbacks(cast<fir::GlobalOp>(op)))
      op->walk([](Operation *nested) { markCalledByRuntime(nested); });
    // IR text does not record the flags that it was made with.
    if (isa<func::FuncOp>(op) && !module->getAttr(kSourceFormAttr))
      setSourceForm(module, guessSourceForm(op->getLocation().getPosition(context).file));
  }
  if (reduces)
    module->walk([](Operation *op) { markReducingOperation(op); });
}

constinit const Pass importNamesPass = {
    .name = "import-flang-names",
    .summary = "Records as attributes what flang's names say of each symbol.",
    .run = runImportNames,
};

} // namespace abies::flang
