#include "Hlfir.h"

#include "flang/Optimizer/Dialect/CUF/CUFDialect.h"
#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "flang/Optimizer/Dialect/MIF/MIFDialect.h"
#include "flang/Optimizer/HLFIR/HLFIRDialect.h"
#include "flang/Optimizer/OpenMP/Support/RegisterOpenMPExtensions.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Operation.h"
#include "mlir/InitAllDialects.h"
#include "llvm/ADT/StringExtras.h"

namespace abies::plugin {
namespace {

bool isNamed(mlir::Operation *op, llvm::StringRef name) {
  return op && op->getName().getStringRef() == name;
}

bool isUnusedGlobal(mlir::Operation &op) {
  return isNamed(&op, "hlfir.declare") && op.use_empty() &&
         isNamed(op.getOperand(0).getDefiningOp(), "fir.address_of");
}

/// One pass from the end finds each declaration before the values that it is made of.
void dropUnusedGlobals(mlir::Block &block) {
  llvm::SmallPtrSet<mlir::Operation *, 16> released;
  for (mlir::Operation &op : llvm::make_early_inc_range(llvm::reverse(block))) {
    const bool isPart = isNamed(&op, "fir.address_of") || isNamed(&op, "arith.constant") ||
                        isNamed(&op, "fir.shape") || isNamed(&op, "fir.shape_shift");
    const bool wasReleased = released.erase(&op);
    if (!isUnusedGlobal(op) && !(wasReleased && isPart && op.use_empty()))
      continue;
    for (const mlir::Value operand : op.getOperands())
      released.insert(operand.getDefiningOp());
    op.erase();
  }
}

/// A procedure or variable of another file. A type's description is found by its name alone.
bool isForeign(mlir::Operation &op, llvm::StringRef name) {
  const bool isDeclaration = op.getNumRegions() == 1 && op.getRegion(0).empty();
  if (isNamed(&op, "func.func"))
    return isDeclaration;
  return isNamed(&op, "fir.global") && isDeclaration && !op.hasAttr("initVal") &&
         !name.contains("E.");
}

void printMembers(llvm::ArrayRef<fir::RecordType::TypePair> members, mlir::AttrTypeReplacer &byName,
                  llvm::StringRef open, llvm::StringRef close, llvm::raw_ostream &out) {
  if (members.empty())
    return;
  llvm::ListSeparator separator(",");
  out << open;
  for (const auto &[name, type] : members)
    out << separator << name << ':' << byName.replace(type);
  out << close;
}

} // namespace

mlir::MLIRContext &makeContext() {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  registry.insert<fir::FIROpsDialect, hlfir::hlfirDialect, cuf::CUFDialect, mif::MIFDialect>();
  fir::omp::registerOpenMPExtensions(registry);
  static auto *const context =
      new mlir::MLIRContext(registry, mlir::MLIRContext::Threading::DISABLED);
  for (const char *name : {"fir", "hlfir", "arith", "cf", "complex", "dlti", "func", "llvm", "math",
                           "omp", "scf", "cuf", "mif"})
    context->getOrLoadDialect(name);
  return *context;
}

void dropUnusedDeclarations(mlir::Operation *module) {
  mlir::Block &body = module->getRegion(0).front();
  llvm::DenseSet<mlir::StringAttr> used;
  mlir::AttrTypeWalker references;
  references.addWalk([&](mlir::SymbolRefAttr symbol) { used.insert(symbol.getRootReference()); });
  for (mlir::Operation &op : body) {
    if (isNamed(&op, "func.func")) {
      for (mlir::Block &block : op.getRegion(0))
        dropUnusedGlobals(block);
    }
    op.walk([&](mlir::Operation *inner) {
      // A global's attributes refer to the global itself.
      if (!isNamed(inner, "fir.global"))
        references.walk(inner->getAttrDictionary());
    });
  }
  for (mlir::Operation &op : llvm::make_early_inc_range(body)) {
    const auto name = op.getAttrOfType<mlir::StringAttr>("sym_name");
    if (name && !used.contains(name) && isForeign(op, name))
      op.erase();
  }
}

void setInt64Alignment(mlir::Operation *module, int bytes) {
  module->setAttr("abies.int64_alignment", mlir::Builder(module).getI64IntegerAttr(bytes));
}

void setNamedConstants(mlir::Operation *module, llvm::ArrayRef<NamedConstant> constants) {
  mlir::Builder b(module);
  std::vector<mlir::Attribute> entries;
  for (const NamedConstant &constant : constants) {
    const auto [isReal, width, bits] = constant.value;
    const llvm::APInt integer(width, bits, /*isSigned=*/!isReal);
    mlir::Attribute value = b.getIntegerAttr(b.getIntegerType(width), integer);
    if (isReal) {
      mlir::FloatType type = width == 32 ? b.getF32Type() : b.getF64Type();
      value = b.getFloatAttr(type, llvm::APFloat(type.getFloatSemantics(), integer));
    }
    entries.push_back(
        b.getArrayAttr({b.getStringAttr(constant.name), value, b.getStringAttr(constant.file),
                        b.getDenseI32ArrayAttr(constant.lines)}));
  }
  if (!entries.empty())
    module->setAttr("abies.constants", b.getArrayAttr(entries));
}

void printModule(mlir::Operation *module, llvm::raw_ostream &out) {
  // flang's printer writes a record's members wherever it occurs. An opaque type that is spelt like
  // a record without members takes its place.
  std::vector<fir::RecordType> records;
  mlir::MLIRContext *context = module->getContext();
  mlir::AttrTypeReplacer byName;
  byName.addReplacement([&](fir::RecordType record) -> mlir::Type {
    records.push_back(record);
    return mlir::OpaqueType::get(mlir::StringAttr::get(context, "fir"),
                                 "type<" + record.getName().str() + ">");
  });
  byName.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                                      /*replaceTypes=*/true);

  // Members bring more records to the list.
  for (size_t index = 0; index < records.size(); ++index) {
    const fir::RecordType record = records[index];
    out << "!record" << index << " = !fir.type<" << record.getName();
    printMembers(record.getLenParamList(), byName, "(", ")", out);
    printMembers(record.getTypeList(), byName, record.isPacked() ? "<{" : "{",
                 record.isPacked() ? "}>" : "}", out);
    out << ">\n";
  }
  // Abies verifies what it reads.
  module->print(out, mlir::OpPrintingFlags().enableDebugInfo().assumeVerified());
}

} // namespace abies::plugin
