#include "interface/Usage.h"

#include "abies/dialects/Func.h"
#include "analysis/Aliasing.h"
#include "flang/Names.h"
#include "flang/Runtime.h"
#include "support/Containers.h"

#include <set>

namespace abies::interface {
namespace {

using Keeping = ArgumentUse::Keeping;
using Variable = abies::Declaration;

//===-- The interface that a call implies -------------------------------------------------------//

DataType describeType(Type type) {
  const auto getKind = [](Type real) {
    const FloatKind kind = cast<FloatType>(real).getKind();
    return kind == FloatKind::F32 ? 4 : kind == FloatKind::F64 ? 8 : 0;
  };
  if (isa<FloatType>(type))
    return {"real", getKind(type)};
  if (isa<ComplexType>(type))
    return {"complex", getKind(cast<ComplexType>(type).getElementType())};
  if (isa<IntegerType>(type))
    return {"integer", static_cast<int>(cast<IntegerType>(type).getWidth() / 8)};
  if (isa<fir::LogicalType>(type))
    return {"logical", static_cast<int>(cast<fir::LogicalType>(type).getKind())};
  if (isa<fir::BoxCharType>(type))
    return {"character", static_cast<int>(cast<fir::BoxCharType>(type).getKind()), "*"};
  return {};
}

/// What an actual argument is, without the conversions on its way to the call.
Operation *findActual(Value value) {
  Operation *op = value.getDefiningOp();
  while (isa<fir::ConvertOp, fir::BoxAddrOp, fir::EmboxCharOp, fir::UnboxCharOp>(op))
    op = op->getOperand(0).getDefiningOp();
  return op;
}

/// An array gets the bounds that it has in the caller, which serve if the call passes their terms.
std::optional<Declaration> describeActual(Value value, const Declaration *caller, bool isFunction) {
  const Type type = fir::unwrapAddress(value.getType());
  Declaration actual = {.what = Declaration::What::Variable,
                        .type = describeType(fir::unwrapSequence(type))};
  Operation *op = findActual(value);
  const Variable variable(op);
  // FORTRAN 77 passes an element to mean the rest of its array.
  if (actual.type.kind == 0 || (isa<hlfir::DesignateOp>(op) && !isFunction) ||
      !(fir::isAddress(value.getType()) || isa<fir::BoxCharType>(type)))
    return std::nullopt;
  if (variable && !flang::isLiteralName(variable.getUniqueName().getValue()))
    actual.name = flang::getSourceName(variable.getUniqueName().getValue());
  if (isFunction || !variable || variable.has(fir::VariableFlags::IntentIn) ||
      variable.has(fir::VariableFlags::Parameter))
    actual.attributes = {"intent(in)"};

  const auto array = dyn_cast<fir::SequenceType>(type);
  if (array && !array.hasDynamicExtents()) {
    for (const int64_t extent : array.getShape())
      actual.shape.push_back({"1", std::to_string(extent)});
  } else if (caller) {
    const auto dummy = std::ranges::find(caller->arguments, actual.name, &Declaration::name);
    if (dummy != caller->arguments.end())
      actual.shape = dummy->shape;
  }
  return array && actual.shape.empty() ? std::nullopt : std::optional(actual);
}

std::optional<Declaration> describeCall(Operation *call, const Declaration *caller) {
  Declaration callee = {.what = Declaration::What::Procedure};
  if (!call->getResults().empty()) {
    const Type type = call->getResult().getType();
    if (describeType(type).kind == 0 || isa<fir::BoxCharType>(type))
      return std::nullopt;
    callee.result.push_back(
        {.what = Declaration::What::Variable, .name = "result", .type = describeType(type)});
  }
  for (const Value value : asCall(call).arguments) {
    std::optional<Declaration> actual = describeActual(value, caller, !callee.result.empty());
    if (!actual)
      return std::nullopt;
    if (actual->name.empty() ||
        std::ranges::count(callee.arguments, actual->name, &Declaration::name))
      actual->name = "argument" + std::to_string(callee.arguments.size() + 1);
    callee.arguments.push_back(std::move(*actual));
  }
  return callee;
}

//===-- Following one argument ------------------------------------------------------------------//

/// Whether a value of this type may lead to an argument.
bool isReference(Type type) {
  return fir::isAddress(type) ||
         isa<fir::BaseBoxType, fir::BoxCharType, fir::BoxProcType, FunctionType, TupleType>(type);
}

/// Whether it runs at every call that gives the argument.
bool isUnconditional(Operation *op) {
  Operation *parent = op->getParentOp();
  if (isa<fir::IfOp>(parent) &&
      stripConversions(parent->getOperand(0)).getDefiningOp<fir::IsPresentOp>())
    return isUnconditional(parent);
  return isa<func::FuncOp>(parent) && op->getBlock() == parent->getRegion().front();
}

class Follower {
public:
  Follower(Usage::Summary &summary, const Declaration *procedure)
      : summary(summary), procedure(procedure) {}

  void follow(Value value) {
    if (!followed.insert(value).second)
      return;
    for (const Use *use : value.getUses())
      visit(use->getOwner(), use->getOperandIndex(), value);
  }

private:
  void visit(Operation *op, size_t index, Value value);
  void visitCall(Operation *call, Value value);
  void visitLibraryCall(Operation *call, size_t index);
  void keepIn(Operation *store, Value address);

  Usage::Summary &summary;
  const Declaration *procedure;
  HashSet<Value> followed;
};

void Follower::keepIn(Operation *store, Value address) {
  const Place place = findPlace(address);
  const bool isOwn = place.origin == Place::Origin::Local || place.origin == Place::Origin::Dummy;
  if (place.origin == Place::Origin::Local && place.root)
    follow(place.root);
  // A pointer that is itself a local or a result ends with the call, or is copied from.
  if (isOwn && place.path.empty())
    return;
  const auto isComponent = [](const Place::Step &step) {
    return step.kind == Place::Step::Kind::Component;
  };
  const bool isGlobal = place.origin == Place::Origin::Global;
  const bool isOnePlace = summary.keeping == Keeping::None && (isOwn || isGlobal) &&
                          std::ranges::all_of(place.path, isComponent) && isUnconditional(store);
  summary.keeping = isOnePlace ? Keeping::InOnePlace : Keeping::Anywhere;
  summary.isKeptGlobally |= isGlobal;
}

void Follower::visitLibraryCall(Operation *call, size_t index) {
  const std::string_view name = asCall(call).callee ? asCall(call).callee.getValue() : "";
  if (name.starts_with("_FortranAPointerAssociate") && index == 1)
    return keepIn(call, call->getOperand(0));
  if (name.starts_with("_FortranAioBegin")) {
    summary.isWritten |=
        index == 0 && name.find("Internal") != name.npos && name.ends_with("Output");
    return;
  }
  if (name.starts_with("_FortranAioSet") || name.starts_with("_FortranAStop"))
    return;
  const flang::CallEffect effect = flang::getLibraryEffect(call);
  summary.isWritten |= effect != flang::CallEffect::ReadsArguments &&
                       (effect != flang::CallEffect::WritesFirstArgument || index == 0);
}

void Follower::visitCall(Operation *call, Value value) {
  const CallParts parts = asCall(call);
  if (const auto direct = dyn_cast<fir::CallOp>(call);
      direct && direct.getIndirectCallee() == value)
    if (std::optional<Declaration> implied = describeCall(call, procedure))
      summary.calls.push_back(std::move(*implied));
  const bool isByName = parts.callee && isa<fir::CallOp>(call);
  for (size_t index = 0; index < parts.arguments.size(); ++index) {
    if (parts.arguments[index] != value)
      continue;
    if (isByName && flang::isLibraryCall(call))
      visitLibraryCall(call, index);
    else
      summary.passedTo.emplace_back(isByName ? parts.callee.getValue() : "",
                                    parts.arguments.size() - index);
  }
}

void Follower::visit(Operation *op, size_t index, Value value) {
  if (isa<fir::CallOp, fir::DispatchOp>(op)) {
    visitCall(op, value);
    return;
  }
  if (isa<fir::StoreOp>(op) && index == 0) {
    keepIn(op, op->getOperand(1));
    return;
  }
  if (const Variable variable(op); variable && variable.isDummy())
    summary.isIntentIn |= variable.has(fir::VariableFlags::IntentIn);
  // An internal procedure reaches it in ways that are not followed.
  if (const Variable variable(op); variable && variable.has(fir::VariableFlags::InternalAssoc))
    summary.isWritten = true;
  const bool takesAddress = isa<fir::ConvertOp>(op) && !isReference(op->getResult().getType());
  const bool onlyReads = (isa<hlfir::AssignOp>(op) && index == 0) ||
                         isa<hlfir::EndAssociateOp, func::ReturnOp, fir::ResultOp>(op) ||
                         op->getName() == "hlfir.copy_out";
  if (takesAddress || (op->getResults().empty() && !onlyReads))
    summary.isWritten = true;
  const ValueRange results =
      isa<fir::ResultOp>(op) ? op->getParentOp()->getResults() : op->getResults();
  for (const Value result : results)
    if (isReference(result.getType()))
      follow(result);
}

} // namespace

void Usage::add(ModuleOp module, const Library &library) {
  HashMap<std::string_view, const Declaration *> procedures;
  library.walk(
      [&](const Declaration &declaration) { procedures[declaration.symbol] = &declaration; });
  for (Operation *op : *module.getBody()) {
    const auto function = dyn_cast<func::FuncOp>(op);
    if (!function || function->getRegion().empty())
      continue;
    const size_t count = function.getArguments().size();
    for (size_t index = 0; index < count; ++index) {
      Summary &summary = summaries[{std::string(function.getName()), count - index}];
      if (isReference(function.getArguments()[index].getType()))
        Follower(summary, procedures[function.getName()]).follow(function.getArguments()[index]);
    }
  }
}

ArgumentUse Usage::find(const Declaration &procedure, size_t argument) const {
  const auto isPassed = [](const Declaration &dummy) {
    return dummy.what != Declaration::What::Other;
  };
  const auto fromEnd = static_cast<size_t>(
      std::count_if(procedure.arguments.begin() + static_cast<ptrdiff_t>(argument),
                    procedure.arguments.end(), isPassed));
  const bool isProcedure = procedure.arguments[argument].what == Declaration::What::Procedure;

  // Each has whether an INTENT(IN) on the way rules out a change.
  std::vector<std::pair<Position, bool>> pending = {{{procedure.symbol, fromEnd}, false}};
  std::set seen(pending.begin(), pending.end());
  ArgumentUse use;
  for (size_t next = 0; next < pending.size(); ++next) {
    const auto [position, wasProtected] = pending[next];
    const auto found = summaries.find(position);
    if (found == summaries.end()) {
      use.isWritten |= !wasProtected;
      use.keeping = isProcedure ? Keeping::Anywhere : use.keeping;
      continue;
    }
    const Summary &summary = found->second;
    const bool isProtected = wasProtected || summary.isIntentIn;
    use.isWritten |= summary.isWritten && !isProtected;
    // A callee may be given another object each time.
    if (summary.keeping != Keeping::None)
      use.keeping = next == 0 ? summary.keeping : Keeping::Anywhere;
    use.isKeptGlobally |= summary.isKeptGlobally;
    use.calls.insert(use.calls.end(), summary.calls.begin(), summary.calls.end());
    for (const Position &callee : summary.passedTo)
      if (seen.emplace(callee, isProtected).second)
        pending.emplace_back(callee, isProtected);
  }
  return use;
}

} // namespace abies::interface
