// Finds what holds of a descriptor argument in every call: a stride of one, constant extents, a
// dynamic type. Later passes then compile the procedure for that.
//
// The search starts from the procedures that may have unseen callers. Any other takes the facts of
// the first call that reaches it, and loses those that a later call does not share.
#include "analysis/Descriptors.h"
#include "flang/Names.h"
#include "transforms/Passes.h"
#include "transforms/program/Hierarchy.h"

namespace abies {
namespace {

/// The variable of an argument that is a descriptor.
Declaration findDummy(Value argument) {
  if (isa<fir::BaseBoxType>(argument.getType()))
    for (Operation *user : getUsers(argument))
      if (const Declaration variable(user); variable)
        return variable;
  return {};
}

/// Whether it lists a type's bindings, which only fir.dispatch calls.
bool listsBindings(Operation *symbol) {
  const auto global = dyn_cast<fir::GlobalOp>(symbol);
  std::string_view name = global ? flang::getSourceName(global.getName()) : "";
  return isa<fir::TypeInfoOp>(symbol) || flang::takeTypeTable(name) == flang::TypeTable::Bindings;
}

class ArgumentInference {
public:
  explicit ArgumentInference(Operation *root) : program(root), hierarchy(program) {}

  void run();

private:
  void findRoots(ModuleOp file);
  void visitCalls(func::FuncOp caller);
  /// With no arguments, nothing is known of the call.
  void reach(func::FuncOp callee, ValueRange arguments);
  void foldExtents(func::FuncOp function);

  ProgramFiles program;
  TypeHierarchy hierarchy;
  HashSet<Operation *> reached, waiting;
  std::vector<func::FuncOp> inOrderReached, pending;
};

void ArgumentInference::reach(func::FuncOp callee, ValueRange arguments) {
  if (!callee)
    return;
  const bool isFirst = reached.insert(callee).second;
  if (isFirst)
    inOrderReached.push_back(callee);
  bool hasChanged = isFirst;
  for (const Value parameter : callee.getArguments()) {
    const Declaration dummy = findDummy(parameter);
    if (!dummy)
      continue;
    const DescriptorFacts before = findDescriptorFacts(dummy->getResult());
    DescriptorFacts facts;
    if (arguments.size() == callee.getArguments().size())
      facts = findDescriptorFacts(arguments[parameter.getIndex()]);
    if (!isFirst)
      facts.meet(before);
    recordDescriptorFacts(dummy, facts);
    hasChanged |= findDescriptorFacts(dummy->getResult()) != before;
  }
  if (hasChanged && waiting.insert(callee).second)
    pending.push_back(callee);
}

void ArgumentInference::findRoots(ModuleOp file) {
  for (Operation *symbol : *file.getBody()) {
    const auto function = dyn_cast<func::FuncOp>(symbol);
    const auto isDefinedTwice = [&] {
      return !program.findDefinition(file, function.attr<StringAttr>("sym_name"));
    };
    if (function && !function.isDeclaration() &&
        (program.mayHaveLabel(function) || isDefinedTwice()))
      reach(function, {});
    if (listsBindings(symbol) && hierarchy.isComplete())
      continue;
    forEachReference(symbol, [&](Operation *user, StringAttr name) {
      // An internal procedure names its host without calling it.
      if (!function || !isa<fir::CallOp, func::FuncOp>(user))
        reach(program.findDefinition(file, name), {});
    });
  }
}

void ArgumentInference::visitCalls(func::FuncOp caller) {
  const ModuleOp file = getFileOf(caller);
  for (Operation *call : collectAny<fir::CallOp, fir::DispatchOp>(caller)) {
    const CallParts parts = asCall(call);
    if (parts.callee)
      reach(program.findDefinition(file, parts.callee), parts.arguments);
    else if (const auto dispatch = dyn_cast<fir::DispatchOp>(call))
      for (const StringAttr target : hierarchy.findTargets(dispatch))
        reach(program.findDefinition(file, target), parts.arguments);
  }
}

void ArgumentInference::foldExtents(func::FuncOp function) {
  for (const fir::BoxDimsOp inquiry : collect<fir::BoxDimsOp>(function)) {
    const std::optional<int64_t> dimension = getConstantInteger(inquiry.operand("dim"));
    const std::optional<int64_t> extent =
        dimension ? findDescriptorFacts(inquiry.operand("val")).getExtent(*dimension) : dimension;
    if (!extent)
      continue;
    const Value result = inquiry->getResult(1);
    const Attribute value = IntegerAttr::get(result.getType(), *extent);
    result.replaceAllUsesWith(
        Builder(inquiry).create<arith::ConstantOp>({result.getType()}, {}, {value}).result());
  }
}

void ArgumentInference::run() {
  for (const ModuleOp file : program.getFiles())
    findRoots(file);
  while (!pending.empty()) {
    const func::FuncOp function = pending.back();
    pending.pop_back();
    waiting.erase(function);
    visitCalls(function);
  }
  for (const func::FuncOp function : inOrderReached) {
    bool knowsExtents = false;
    for (const Value parameter : function.getArguments()) {
      const Declaration dummy = findDummy(parameter);
      const DescriptorFacts facts =
          dummy ? findDescriptorFacts(dummy->getResult()) : DescriptorFacts();
      if (facts != DescriptorFacts() &&
          !dummy->getContext().allowRewrite("specialize an argument", dummy->getLocation()))
        recordDescriptorFacts(dummy, {});
      knowsExtents |= !facts.extents.empty();
    }
    if (knowsExtents)
      foldExtents(function);
  }
}

bool inferArguments(Operation *root, const PassOptions &) {
  ArgumentInference(root).run();
  return true;
}

} // namespace

constinit const Pass inferArgumentsPass = {
    .name = "infer-arguments",
    .summary =
        "Records the strides, extents and dynamic types that all calls of a procedure share.",
    .run = inferArguments,
};

} // namespace abies
