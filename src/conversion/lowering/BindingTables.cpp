#include "conversion/lowering/BindingTables.h"

#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::lowering {
namespace {

constexpr std::string_view kSlotAttr = "abies.binding_slot";

} // namespace

void markBindingCall(Operation *call, std::string_view typeName, std::string_view method,
                     int64_t slot) {
  Context &context = call->getContext();
  call->setAttr(c::kBindingTableAttr, StringAttr::get(context, c::toIdentifier(typeName)));
  call->setAttr(c::kBindingAttr, StringAttr::get(context, c::toIdentifier(method)));
  call->setAttr(kSlotAttr, IntegerAttr::get(IntegerType::get(context, 64), slot));
}

bool isBindingCall(const Operation *op) {
  return isa<emitc::CallIndirectOp>(op) && op->getAttr(kSlotAttr);
}

void BindingTables::add(Operation *call) {
  Context &context = call->getContext();
  const std::string_view method = call->getAttr(c::kBindingAttr).textParam();
  const int64_t slot = call->getAttr<IntegerAttr>(kSlotAttr).getInt();
  const auto type = FunctionType::get(context, call->getOperands().dropFront().getTypes(),
                                      call->getResults().getTypes());
  const Attribute member = emitc::MemberAttr::get(method, type, 0, 0);
  const auto clashes = [&](const Table::value_type &other) {
    return (other.first == slot || other.second.textParam() == method) &&
           (other.first != slot || other.second != member);
  };
  // Types of two modules may have one name.
  std::string name(call->getAttr(c::kBindingTableAttr).textParam());
  while (std::ranges::any_of(tables[name], clashes))
    name += "_OTHER";
  tables[name][slot] = member;
  call->setAttr(c::kBindingTableAttr, StringAttr::get(context, name));
  if (!c::isTypeDescription(call->getOperand(0)))
    call->setAttr(c::kDefinitionAttr,
                  StringAttr::get(context, "#define " + name + "_BINDINGS(OBJECT) ABIES_BINDINGS(" +
                                               name + ", (OBJECT)->addendum.type_info)"));
}

void BindingTables::define(CBuilder &b, std::vector<Operation *> &structs) const {
  for (const auto &[name, table] : tables) {
    std::vector<Attribute> members;
    int64_t next = 0;
    for (const auto &[slot, member] : table) {
      if (slot > next)
        members.push_back(emitc::MemberAttr::get("UNUSED" + std::to_string(next),
                                                 b.opaque("abies_binding"), slot - next, 0));
      members.push_back(member);
      next = slot + 1;
    }
    structs.push_back(b.create<emitc::StructOp>(
        {}, {}, {b.text(name + "_BINDINGS"), ArrayAttr::get(b.getContext(), members)}));
    structs.back()->setAttr(c::kMayAliasAttr, b.flag(true));
  }
}

} // namespace abies::lowering
