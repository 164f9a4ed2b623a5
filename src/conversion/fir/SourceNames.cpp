#include "conversion/fir/SourceNames.h"

#include "flang/Names.h"

namespace abies::lowering {
namespace {

/// How many operations a search looks at.
constexpr int searchLimit = 40;

std::string findComponentName(fir::CoordinateOp op) {
  const auto record = dyn_cast<fir::RecordType>(fir::getScalarType(op.operand("ref").getType()));
  const std::vector<fir::Coordinate> path = op.getIndices();
  if (!record || path.size() != 1)
    return {};
  if (const auto named = path[0].value.getDefiningOp<fir::FieldIndexOp>())
    return std::string(flang::getBindingName(named.getFieldName()));
  const auto field = static_cast<size_t>(path[0].field);
  const bool isField = !path[0].value && field < record.getNumFields();
  return std::string(isField ? flang::getBindingName(record.getFieldName(field)) : "");
}

std::string searchBackward(Value value, int &budget) {
  Operation *op = value.getDefiningOp();
  if (!op || --budget < 0)
    return {};
  if (const auto declared = dyn_cast<fir::DeclareOp>(op))
    return std::string(flang::isMangled(declared.getUniqName())
                           ? flang::getSourceName(declared.getUniqName())
                           : "");
  if (const auto coordinate = dyn_cast<fir::CoordinateOp>(op))
    if (std::string name = findComponentName(coordinate); !name.empty())
      return name;
  // The other operands of these are subscripts and bounds.
  const bool isPlace = isa<fir::CoordinateOp, fir::ArrayCoorOp, fir::EmboxOp, fir::ReboxOp>(op);
  for (const Value operand : op->getOperands().slice(0, isPlace ? 1 : op->getOperands().size()))
    if (std::string name = searchBackward(operand, budget); !name.empty())
      return name;
  return {};
}

/// The procedure's name in lower case, without its scopes or its library's prefix.
std::string nameCallee(Operation *call) {
  if (const auto dispatch = dyn_cast<fir::DispatchOp>(call))
    return std::string(flang::getBindingName(dispatch.getMethod()));
  const StringAttr callee = cast<fir::CallOp>(call).getCallee();
  std::string_view name = callee ? flang::getSourceName(callee.getValue()) : "";
  constexpr std::string_view runtime = "_FortranA";
  if (name.starts_with("abies_") || name.find('.') != std::string_view::npos)
    return {};
  name.remove_prefix(name.starts_with(runtime) ? runtime.size() : 0);
  std::string lower(name);
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
  return lower;
}

/// What the uses of a temporary say of it.
struct Evidence {
  void gather(Value address);
  void noteCall(Operation *call);

  /// The variable that is stored in it, and the first procedure that has it for a first argument.
  std::string source, callee;
  Operation *firstCall = nullptr;
  int budget = searchLimit;
};

void Evidence::noteCall(Operation *call) {
  const bool isEarlier =
      !firstCall || (call->getBlock() == firstCall->getBlock() && call->isBefore(firstCall));
  if (std::string name = nameCallee(call); name != "destroy" && !name.empty() && isEarlier) {
    callee = std::move(name);
    firstCall = call;
  }
}

void Evidence::gather(Value address) {
  for (const Use *use : address.getUses()) {
    Operation *user = use->getOwner();
    const size_t position = use->getOperandIndex();
    if (--budget < 0)
      return;
    if (isa<fir::StoreOp>(user) && position == 1 && source.empty())
      source = findSourceName(user->getOperand(0));
    else if (isa<fir::CallOp, fir::DispatchOp>(user) && position == isa<fir::DispatchOp>(user))
      noteCall(user);
    else if (isa<fir::DeclareOp, fir::ConvertOp, fir::ArrayCoorOp, fir::CoordinateOp>(user) &&
             position == 0)
      gather(user->getResult());
  }
}

} // namespace

std::string findSourceName(Value value) {
  int budget = searchLimit;
  return searchBackward(value, budget);
}

std::string nameTemporary(Value address) {
  Evidence evidence;
  evidence.gather(address);
  const Type stored = fir::getPointeeType(address.getType());
  const Type element = stored ? fir::getScalarType(stored) : Type();
  const auto label =
      address.getDefiningOp() ? address.getDefiningOp()->getAttr("bindc_name") : Attribute();
  const bool isResult = isa<fir::BaseBoxType>(stored) || (label && label.textParam() == ".result");
  if (isResult && !evidence.callee.empty() && !evidence.callee.starts_with("assign"))
    return evidence.callee + "_result";
  if (const auto record = dyn_cast<fir::RecordType>(element))
    return "new_" + std::string(flang::getTypeName(record.getName()));
  if (const auto string = dyn_cast<fir::CharacterType>(element))
    return string.getLength() == 1 ? "letter" : "text";
  const bool isArray = isa<fir::SequenceType>(stored);
  if (isArray && isa<fir::LogicalType>(element))
    return "mask";
  const std::string noun = isArray ? "values" : "value";
  return evidence.source.empty() ? noun : evidence.source + "_" + noun;
}

std::string nameChoice(Value result) {
  Operation *choice = result.getDefiningOp();
  for (const Use *use : result.getUses())
    if (isa<fir::StoreOp>(use->getOwner()) && use->getOperandIndex() == 0)
      if (const std::string name = findSourceName(use->getOwner()->getOperand(1)); !name.empty())
        return "new_" + name;
  if (isInteger(result.getType(), 1))
    return "condition";
  const bool isArgument =
      fir::isAddress(result.getType()) || isa<fir::BaseBoxType, fir::BoxCharType>(result.getType());
  const std::string noun = isArgument ? "argument" : "value";
  for (Region &arm : choice->getRegions()) {
    const Value yielded = arm.front()->back()->getOperand(result.getIndex());
    if (const std::string name = findSourceName(yielded); !name.empty())
      return name + "_" + noun;
  }
  const std::string tested = findSourceName(choice->getOperand(0));
  return tested.empty() ? noun : tested + "_" + noun;
}

} // namespace abies::lowering
