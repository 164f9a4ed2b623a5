// Gives each THREADPRIVATE variable a thread-local twin, which a thread fills on its first use.
//
// flang marks the uses of such a variable but not its definition, and a COMMON block has no one
// definition. So the variable itself stays as it is and only holds the initial value, and each file
// that uses it defines the twin weakly.
#include "analysis/TypeFacts.h"
#include "flang/Names.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/openmp/Regions.h"

namespace abies {
namespace {

using namespace omp;

class Twins {
public:
  void replaceUse(FunctionScope &scope, ThreadprivateOp op);

private:
  struct Twin {
    fir::GlobalOp storage, isFilled;
  };

  fir::GlobalOp define(fir::GlobalOp original, const std::string &name, Type type);

  SymbolTables symbols;
  HashMap<Operation *, Twin> twins;
  HashMap<std::string, unsigned> counts;
};

fir::GlobalOp Twins::define(fir::GlobalOp original, const std::string &name, Type type) {
  Builder b(original);
  Context &context = b.getContext();
  const auto symbol = StringAttr::get(context, name);
  const auto global =
      b.create<fir::GlobalOp>({}, {}, {symbol, SymbolRefAttr::get(symbol), TypeAttr::get(type)});
  global.setAttr(
      "linkName",
      StringAttr::get(context, original.getLinkage() == "internal" ? "internal" : "weak"));
  global->setAttr(kThreadCopyAttr, original.attr("symref"));
  b.createBlock(global.region("region"));
  b.create<fir::HasValueOp>({}, {b.create<fir::ZeroOp>({type}).result()});
  return global;
}

void Twins::replaceUse(FunctionScope &scope, ThreadprivateOp op) {
  Value source = op.operand("sym_addr");
  while (Declaration(source.getDefiningOp()) ||
         isa<fir::ConvertOp, ThreadprivateOp>(source.getDefiningOp()))
    source = source.getDefiningOp()->getOperand(0);
  const auto address = source.getDefiningOp<fir::AddrOfOp>();
  const auto original = dyn_cast<fir::GlobalOp>(
      address ? symbols.lookupNearest(op, SymbolRefAttr::get(address.getSymbol())) : nullptr);
  if (!original)
    return void(refuse(scope, op) << "THREADPRIVATE of a variable that has no storage of its own");

  FirBuilder b(scope, op);
  const Type type = original.getType();
  Twin &twin = twins[original];
  if (!twin.storage) {
    std::string name(flang::getSourceName(original.getName()));
    if (const unsigned count = ++counts[name]; count > 1)
      name += "." + std::to_string(count);
    twin.storage = define(original, name + ".THREAD", type);
    twin.isFilled = define(original, name + ".FILLED", b.getIntegerType(1));
  }
  const auto getAddress = [&](fir::GlobalOp global) {
    const Type reference = fir::ReferenceType::get(global.getType());
    return b.create<fir::AddrOfOp>({reference}, {}, {global.attr("symref")}).result();
  };
  const Value storage = getAddress(twin.storage), isFilled = getAddress(twin.isFilled);
  b.branch(b.logicalNot(b.load(isFilled)), [&] {
    const Value initial = getAddress(original);
    if (isa<fir::SequenceType, fir::CharacterType, fir::RecordType>(type))
      b.create<fir::CopyOp>({}, {initial, storage}, {b.flag(true)});
    else
      b.store(b.load(initial), storage);
    b.store(b.boolean(true), isFilled);
  });
  replace(op, {b.convert(storage, op.result().getType())});
}

/// Erases an operation if all that uses it is views and declarations that nothing needs.
bool eraseIfUnneeded(Operation *op) {
  if (!op->has(Trait::Pure | Trait::Allocates) || op->has(Trait::Terminator))
    return false;
  for (const Value result : op->getResults())
    while (!result.isUnused())
      if (!eraseIfUnneeded(result.getFirstUse()->getOwner()))
        return false;
  op->erase();
  return true;
}

bool copyThreadprivate(Operation *root, const PassOptions &) {
  const auto module = cast<ModuleOp>(root);
  TypeFacts types(module);
  Twins twins;
  for (const func::FuncOp function : collect<func::FuncOp>(module)) {
    FunctionScope scope = {function, types};
    // A procedure asks for every such variable of the modules that it uses.
    const std::vector<ThreadprivateOp> uses = collect<ThreadprivateOp>(function);
    for (auto op = uses.rbegin(); op != uses.rend(); ++op)
      if (!eraseIfUnneeded(*op))
        twins.replaceUse(scope, *op);
    if (scope.hasFailed)
      return false;
  }
  return true;
}

} // namespace

constinit const Pass copyThreadprivatePass = {
    .name = "copy-threadprivate",
    .summary = "Gives each THREADPRIVATE variable a copy in thread-local storage.",
    .run = copyThreadprivate,
};

} // namespace abies
