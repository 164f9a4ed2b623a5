// Calls of the helpers that passes take from "flang/Runtime.h". "abies.h" declares them, so they
// get no prototype.
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/SourceNames.h"
#include "conversion/lowering/Families.h"
#include "flang/Runtime.h"

namespace abies::lowering {
namespace {

using flang::Slot;

Value lowerArgument(FunctionLowering &lowering, Operation *call, Value source, Slot slot) {
  CBuilder &b = lowering.b;
  const Type anything = emitc::PointerType::get(b.types.voidType, Qualifiers::Const);
  if (Box *box = lowering[source].box)
    return b.cast(Descriptor(lowering, box).getAddressForCall(call, true), anything);
  if (slot == Slot::File || slot == Slot::Text)
    return b.cast(lowering[source].value,
                  emitc::PointerType::get(b.types.character, Qualifiers::Const));
  if (slot != Slot::Address && slot != Slot::ConstAddress)
    return lowering.get(source);
  return b.cast(lowering[source].value, slot == Slot::Address ? b.types.voidPointer : anything);
}

void appendList(FunctionLowering &lowering, ValueRange items, SmallVector<Value> &arguments) {
  CBuilder &b = lowering.b;
  const Type pointer = emitc::PointerType::get(b.types.i64);
  const auto count = static_cast<int64_t>(items.size());
  arguments.push_back(b.integer(b.types.i32, count));
  if (items.empty())
    return arguments.push_back(b.zero(pointer));
  SmallVector<Value> values;
  for (const Value item : items)
    values.push_back(lowering.getIndex(item));
  const Value list = b.aggregate(emitc::ArrayType::get({count}, b.types.i64), values);
  arguments.push_back(b.create<emitc::TemporaryOp>({pointer}, {list}).result());
}

bool fits(Slot slot, Type type) {
  if (slot == Slot::Descriptor)
    return isa<fir::BaseBoxType>(type);
  const bool isAddress = slot == Slot::Address || slot == Slot::ConstAddress ||
                         slot == Slot::File || slot == Slot::Text;
  return isAddress ? fir::isAddress(type) : isa<IntegerType, FloatType, ComplexType>(type);
}

/// Gives new storage the type and a name that its first use has for it.
Value nameStorage(FunctionLowering &lowering, Operation *call, Value storage) {
  for (const Use *use : call->getResult().getUses()) {
    const auto convert = dyn_cast<fir::ConvertOp>(use->getOwner());
    const Type stored = convert ? fir::getPointeeType(convert.result().getType()) : Type();
    if (!stored || isa<NoneType>(stored))
      continue;
    const std::string owner = findSourceName(call->getOperand(0));
    return lowering.b.let(owner.empty() ? nameTemporary(convert.result()) : "new_" + owner,
                          lowering.viewAs(storage, stored));
  }
  return storage;
}

} // namespace

void lowerHelperCall(FunctionLowering &lowering, Operation *call) {
  CBuilder &b = lowering.b;
  std::string_view name = asCall(call).callee.getValue();
  const flang::RuntimeFunction &helper = *flang::findRuntimeFunction(name);
  name = name.substr(0, name.find('.'));
  ValueRange rest = call->getOperands();
  SmallVector<Value> arguments;
  for (const Slot slot : helper.parameters) {
    if (slot == Slot::Int64List &&
        std::ranges::all_of(rest.getTypes(), [](Type type) { return isInteger(type, 64); })) {
      appendList(lowering, std::exchange(rest, {}), arguments);
    } else if (!rest.empty() && slot != Slot::Int64List && fits(slot, rest.front().getType())) {
      arguments.push_back(lowerArgument(lowering, call, rest.front(), slot));
      rest = rest.dropFront();
    } else {
      return void(lowering.refuse(call) << ": its arguments do not suit '" << name << "'");
    }
  }
  if (call->getResults().empty())
    return void(b.callHelper(name, {}, arguments));
  const bool givesAddress = helper.result == Slot::Address;
  if (!rest.empty() || call->getResults().size() > 1 ||
      !fits(helper.result, call->getResult().getType()))
    return void(lowering.refuse(call) << ": its arguments do not suit '" << name << "'");
  const Type result =
      givesAddress ? b.types.voidPointer : lowering.types.cell(call->getResult().getType());
  const bool isPure = helper.effect == flang::CallEffect::ReadsArguments && !givesAddress;
  const Value returned =
      isPure ? b.compute(name, result, arguments) : b.callHelper(name, result, arguments);
  lowering.define(call,
                  name == "abies_storage_for" ? nameStorage(lowering, call, returned) : returned);
}

} // namespace abies::lowering
