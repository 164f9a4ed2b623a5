// The rules for EmitC's constants, variables and other places.
#include "abies/dialects/EmitC.h"
#include "abies/ir/Analysis.h"

namespace abies::emitc {

namespace {

bool verifyInitializer(Operation *op, Attribute value) {
  if (isa<OpaqueAttr>(value))
    return true;
  if (isa<StringAttr>(value))
    return op->emitOpError() << "string attributes are not supported, use #emitc.opaque instead";
  Type wanted = op->getResult().getType();
  if (isa<LValueType>(wanted))
    wanted = getValueTypeOf(wanted);
  const Type given = getAttributeType(value);
  if (given == wanted || (isPointerWideType(wanted) && isa<IndexType>(given)))
    return true;
  return op->emitOpError()
         << "requires attribute to either be an #emitc.opaque attribute or it's type (" << given
         << ") to match the op's result type (" << wanted << ")";
}

bool verifyArraySubscript(SubscriptOp op, ArrayType array) {
  const ValueRange indices = op.operands("indices");
  if (indices.size() != array.getRank())
    return op->emitOpError() << "on array operand requires number of indices (" << indices.size()
                             << ") to match the rank of the array type (" << array.getRank() << ")";
  for (size_t i = 0; i < indices.size(); ++i)
    if (!isIntegerIndexOrOpaqueType(indices[i].getType()))
      return op->emitOpError() << "on array operand requires index operand " << i
                               << " to be integer-like, but got " << indices[i].getType();
  const Type element = getValueTypeOf(op.result().getType());
  if (element != array.getElementType())
    return op->emitOpError() << "on array operand requires element type (" << array.getElementType()
                             << ") and result type (" << element << ") to match";
  return true;
}

bool verifyPointerSubscript(SubscriptOp op, PointerType pointer) {
  const ValueRange indices = op.operands("indices");
  if (indices.size() != 1)
    return op->emitOpError() << "on pointer operand requires one index operand, but got "
                             << indices.size();
  if (!isIntegerIndexOrOpaqueType(indices[0].getType()))
    return op->emitOpError()
           << "on pointer operand requires index operand to be integer-like, but got "
           << indices[0].getType();
  const Type element = getValueTypeOf(op.result().getType());
  if (element != pointer.getPointee())
    return op->emitOpError() << "on pointer operand requires pointee type (" << pointer.getPointee()
                             << ") and result type (" << element << ") to match";
  return true;
}

} // namespace

bool ConstantOp::verify() const {
  const auto opaque = attr<OpaqueAttr>("value");
  if (opaque && opaque.getValue().empty())
    return op->emitOpError() << "value must not be empty";
  return verifyInitializer(op, attr("value"));
}

bool LiteralOp::verify() const {
  if (getValue().empty())
    return op->emitOpError() << "value must not be empty";
  return true;
}

bool VariableOp::verify() const { return verifyInitializer(op, attr("value")); }

bool AssignOp::verify() const {
  const Value variable = operand("var");
  if (variable.isArgument())
    return op->emitOpError() << "cannot assign to block argument";
  const Type given = operand("value").getType(), wanted = getValueTypeOf(variable.getType());
  if (given != wanted)
    return op->emitOpError() << "requires value's type (" << given << ") to match variable's type ("
                             << wanted << ")";
  return true;
}

bool SubscriptOp::verify() const {
  const Type type = operand("value").getType();
  if (const auto array = dyn_cast<ArrayType>(type))
    return verifyArraySubscript(*this, array);
  if (const auto pointer = dyn_cast<PointerType>(type))
    return verifyPointerSubscript(*this, pointer);
  return true;
}

bool GetGlobalOp::verifySymbolUses(SymbolTables &symbols) const {
  const auto reference = attr<SymbolRefAttr>("name");
  const std::string_view name = reference.getRoot().getValue();
  const auto global = dyn_cast<GlobalOp>(symbols.lookupNearest(op, reference));
  if (!global)
    return op->emitOpError() << "'" << name << "' does not reference a valid emitc.global";

  const Type type = result().getType(), declared = global.getType();
  if (isa<ArrayType>(declared)) {
    if (type != declared)
      return op->emitOpError() << "on array type expects result type " << type << " to match type "
                               << declared << " of the global @" << name;
    return true;
  }
  if (!isa<LValueType>(type))
    return op->emitOpError()
           << "on non-array type expects result type to be an lvalue type for the global @" << name;
  if (getValueTypeOf(type) != declared)
    return op->emitOpError() << "on non-array type expects result inner type "
                             << getValueTypeOf(type) << " to match type " << declared
                             << " of the global @" << name;
  return true;
}

bool GetFieldOp::verify() const {
  if (!op->getParentOfType<ClassOp>())
    return op->emitOpError() << " must be nested within an emitc.class operation";
  return true;
}

bool GetFieldOp::verifySymbolUses(SymbolTables &symbols) const {
  const auto name = attr<SymbolRefAttr>("field_name");
  const auto field = dyn_cast<FieldOp>(symbols.lookupNearest(op, name));
  if (!field)
    return op->emitOpError() << "field '" << name << "' not found in the class";
  if (field.getType() != result().getType())
    return op->emitOpError() << "result type " << result().getType() << " does not match field '"
                             << name << "' type " << field.getType();
  return true;
}

} // namespace abies::emitc
