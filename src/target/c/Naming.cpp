#include "target/c/Naming.h"

namespace abies::c {

using namespace emitc;

std::string_view textOf(Operation *op, std::string_view attribute) {
  return op->getAttr<StringAttr>(attribute).getValue();
}

std::string_view getReferencedName(Operation *op) {
  if (isa<CallOp, DataAddressOp, FunctionAddressOp>(op))
    return cast<SymbolRefAttr>(op->getProperties().front()).getRoot().getValue();
  return isa<ComputeOp, CallOpaqueOp>(op) ? textOf(op, "callee") : std::string_view();
}

std::string describe(Value value, List<std::string> names) {
  Operation *op = value.getDefiningOp();
  if (!names[value.getNumber()].empty() || !op)
    return names[value.getNumber()];
  if (isa<LocalOp, LetOp>(op))
    return std::string(textOf(op, "name"));
  if (isa<MemberAddressOp, MemberValueOp>(op)) {
    // These only lead to a descriptor's fields.
    const std::string_view member = textOf(op, "member");
    const bool isLink = member == "dim" || member == "addendum";
    return describe(op->getOperand(0), names) +
           (isLink ? "" : "_" + std::string(member == "base" ? "data" : member));
  }
  if (std::string_view name = getReferencedName(op); !name.empty()) {
    for (const std::string_view prefix : {"_FortranAio", "_FortranA", "abies_"})
      name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    name.remove_prefix(name.find("_MOD_") == std::string_view::npos ? 0 : name.find("_MOD_") + 5);
    if (name.starts_with("max_") || name.starts_with("min_"))
      return name.starts_with("max_") ? "larger" : "smaller";
    name = name.substr(0, name.find_last_not_of('_') + 1);
    return std::string(name) + (isa<DataAddressOp>(op) ? "" : "_result");
  }
  const bool followsOperand = isa<LoadOp, DereferenceOp, CastOp>(op) ||
                              (isa<AddOp>(op) && isa<PointerType>(value.getType()));
  if (followsOperand)
    return describe(op->getOperand(0), names);
  return isInteger(value.getType(), 1) ? "condition" : "value";
}

} // namespace abies::c
