#include "conversion/openmp/Pragmas.h"

namespace abies::lowering {

void Pragma::add(std::string_view clause, ValueRange values) {
  text += " " + std::string(clause);
  for (const Value value : values)
    operands.push_back(value);
}

Operation *Pragma::create(Attribute statement) {
  return b.create<emitc::PragmaOp>({}, {operands}, {b.text(text), statement});
}

void Pragma::emit() { create({}); }

void Pragma::emit(FunctionRef<void()> body) {
  Operation *op = create({});
  b.createBlock(op->getRegion());
  body();
  b.setInsertionPointAfter(op);
}

void Pragma::emit(std::string_view statement, ValueRange values) {
  for (const Value value : values)
    operands.push_back(value);
  create(b.text(statement));
}

Value getPlace(CBuilder &b, Value pointer) {
  const Type place = emitc::LValueType::get(pointeeOf(pointer));
  return b.create<emitc::DereferenceOp>({place}, {pointer}).result();
}

} // namespace abies::lowering
