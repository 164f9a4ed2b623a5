#include "conversion/lowering/HostVariables.h"

#include "analysis/Values.h"
#include "conversion/fir/SourceNames.h"
#include "flang/Names.h"

namespace abies::lowering {
namespace {

/// The name of each member, from what the host stores there.
std::vector<std::string> findNames(Value storage, size_t count) {
  std::vector<std::string> names(count);
  for (Operation *user : getUsers(storage)) {
    const auto member = dyn_cast<fir::CoordinateOp>(user);
    if (!member || member.getIndices().size() != 1)
      continue;
    const fir::Coordinate step = member.getIndices()[0];
    const auto index =
        static_cast<size_t>(step.value ? getConstantInteger(step.value).value_or(-1) : step.field);
    for (Operation *store : getUsers(member.result()))
      if (isa<fir::StoreOp>(store) && index < count && names[index].empty())
        names[index] = findSourceName(store->getOperand(0));
  }
  for (size_t index = 0; index < count; ++index)
    if (names[index].empty() || std::ranges::count(names, names[index]) > 1)
      names[index] = "Member" + std::to_string(index);
  return names;
}

} // namespace

HostVariables nameHostVariables(func::FuncOp host, func::FuncOp internal) {
  const List<Type> inputs = internal.getFunctionType().getInputs();
  const std::string_view name = internal.getName();
  const auto tuple =
      dyn_cast<TupleType>(inputs.empty() ? Type() : fir::getPointeeType(inputs.back()));
  if (!tuple || host.isDeclaration() || !flang::isMangled(name) ||
      !internal.getArgAttrs(inputs.size() - 1).lookup("fir.host_assoc"))
    return {};
  Value storage;
  for (Operation *op : *host.getBody().front())
    if (isa<fir::AllocaOp>(op) && cast<fir::AllocaOp>(op).getInType() == tuple)
      storage = op->getResult();
  if (!storage)
    return {};

  const std::vector<std::string> names = findNames(storage, tuple.size());
  std::vector<fir::RecordType::Member> members;
  for (size_t index = 0; index < names.size(); ++index)
    members.push_back({StringAttr::get(host->getContext(), names[index]), tuple.getType(index)});
  const auto record =
      fir::RecordType::get(host->getContext(), flang::getTypeNameBeside(name, "host_variables"));
  // The program may have a type of that name.
  return {tuple, record.finalize({}, members) ? record : fir::RecordType()};
}

} // namespace abies::lowering
