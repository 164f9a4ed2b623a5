// fir.convert, and the operations that leave their operand as it is.
#include "conversion/fir/Aggregates.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Numbers.h"

namespace abies::lowering {
namespace {

bool isUnsigned(Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  return isa<fir::UnsignedType>(type) ||
         (integer && (integer.isUnsigned() || integer.getWidth() == 1));
}

Value convertNumber(FunctionLowering &lowering, Value value, Type from, Type to) {
  CBuilder &b = lowering.b;
  const Type target = lowering.types.cell(to);
  // Any value but zero is true, and true is 1.
  if (isa<fir::LogicalType>(from) || isa<fir::LogicalType>(to))
    return b.cast(b.cast(value, b.types.boolean), target);
  if (fir::isAnyInteger(from) && fir::isAnyInteger(to))
    return convertInteger(lowering, value, from, to, isUnsigned(from));
  if (isa<FloatType>(from))
    value = widenFloat(b, value, from);
  return isa<FloatType>(to) ? narrowFloat(lowering, value, to) : b.cast(value, target);
}

void lowerConvert(FunctionLowering &lowering, fir::ConvertOp op) {
  const Value source = op.operand("value");
  const Type from = source.getType(), to = op.result().getType();
  const Lowered input = lowering[source];
  Lowered &result = lowering[op.result()];
  const auto isPointer = [&](Type type) {
    return isa<emitc::PointerType>(lowering.types.cell(type));
  };
  if (input.box && isa<fir::BaseBoxType>(to)) {
    result = {.box = Descriptor(lowering, input.box).viewAs(cast<fir::BaseBoxType>(to))};
  } else if (const auto box = dyn_cast<fir::BaseBoxType>(to); box && isPointer(from)) {
    // flang passes the address of a descriptor where the runtime takes one by value.
    result = lowering.fromValue(box, lowering.b.repoint(input.value, lowering.types.pointee(box)));
  } else if (from == to || input.length || (isPointer(from) && isPointer(to))) {
    result = input;
  } else if (isa<ComplexType>(from) && isa<ComplexType>(to)) {
    const auto part = [&](int which) {
      return convertNumber(lowering, getComplexPart(lowering, source, which), from.typeParams()[0],
                           to.typeParams()[0]);
    };
    const Value real = part(0);
    result = makeComplex(lowering, real, part(1));
  } else if (isa<fir::RecordType>(from) && isa<fir::RecordType>(to)) {
    // Two declarations of one SEQUENCE or BIND(C) type.
    Aggregate *fields = lowering.newAggregate();
    for (int64_t index = 0; index < static_cast<int64_t>(lowering.types.get(from).fields.size());
         ++index)
      fields->entries.push_back({index, 1, extractMember(lowering, from, input, index)});
    result = {.aggregate = fields};
  } else if (input.box || input.aggregate || lowering.types.get(to).isArray) {
    lowering.refuse(op) << " from " << from << " to " << to;
  } else if (isPointer(to) && !isPointer(from)) {
    // Nothing is known of what a number points to.
    const Value pointer = lowering.b.cast(input.value, lowering.common.voidPointer);
    result = {
        lowering.b.repoint(pointer, lowering.common.voidType,
                           constantOf(input.value) ? Qualifiers::None : Qualifiers::MayAlias)};
  } else {
    result = {convertNumber(lowering, input.value, from, to)};
  }
}

void lowerIdentity(FunctionLowering &lowering, Operation *op) {
  lowering[op->getResult()] = lowering[op->getOperand(0)];
}

} // namespace

void addConversionRules(Rules &rules) {
  rules.add<fir::ConvertOp, lowerConvert>();
  // C compilers keep the order of floating-point operations unless told otherwise.
  rules.add(fir::noReassocDef, lowerIdentity);
  rules.add(fir::volatileCastDef, lowerIdentity);
}

} // namespace abies::lowering
