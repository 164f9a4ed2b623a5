// What --lower-vectors leaves of the vector dialect, the ub dialect, and casts that keep the bits.
#include "abies/dialects/UB.h"
#include "abies/dialects/Vector.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/MemRef.h"
#include "conversion/standard/Numbers.h"

namespace abies::lowering {
namespace {

void lowerWholeLoad(FunctionLowering &lowering, vector::LoadOp op) {
  CBuilder &b = lowering.b;
  const CType &type = lowering.types.get(op.result().getType());
  const Value copy = b.local(".vector", type.cell);
  b.move(copy, readMemRef(lowering, op.operand("base")).aligned, b.index(type.cellSize));
  lowering.define(op, b.load(copy));
}

void lowerWholeStore(FunctionLowering &lowering, vector::StoreOp op) {
  CBuilder &b = lowering.b;
  const Value source = op.operand("valueToStore");
  const CType &type = lowering.types.get(source.getType());
  const Value copy = b.local(".vector", type.cell);
  b.store(lowering.get(source), copy);
  b.move(readMemRef(lowering, op.operand("base")).aligned, copy, b.index(type.cellSize));
}

void printScalar(FunctionLowering &lowering, Operation *op, Value source) {
  CBuilder &b = lowering.b;
  const Type type = source.getType();
  const auto integer = dyn_cast<IntegerType>(type);
  if (!isa<IntegerType, IndexType, FloatType>(type) || getBitWidth(type) > 64) {
    lowering.refuse(op) << ": it prints only numbers of up to 64 bits";
  } else if (isa<FloatType>(type)) {
    b.callHelper("abies_print_float", {}, {b.cast(getFloat(lowering, source), b.types.f64)});
  } else {
    const bool isUnsigned = !integer || integer.isUnsigned() || integer.getWidth() == 1;
    const Value wide =
        convertInteger(lowering, lowering.get(source), type, b.types.i64, isUnsigned);
    b.callHelper(isUnsigned ? "abies_print_unsigned" : "abies_print_signed", {},
                 {isUnsigned ? b.asUnsigned(wide) : wide});
  }
}

void lowerPrint(FunctionLowering &lowering, vector::PrintOp op) {
  // In the order of vector::Punctuation.
  constexpr std::string_view marks[] = {"", "\n", ", ", "( ", " )"};
  if (const Value source = op.operand("source"))
    printScalar(lowering, op, source);
  const auto literal = op.attr<StringAttr>("stringLiteral");
  const auto mark = op.attr<vector::PunctuationAttr>("punctuation").getValue();
  const std::string_view text = literal ? literal.getValue() : marks[static_cast<size_t>(mark)];
  if (!text.empty())
    lowering.b.callHelper("abies_print_text", {}, {lowering.b.string(text)});
}

void lowerPoison(FunctionLowering &lowering, Operation *op) {
  lowering.define(op, lowering.b.zero(lowering.types.value(op->getResult().getType())));
}

bool differInSignAlone(Type from, Type to) {
  return isa<IntegerType, IndexType>(from) && isa<IntegerType, IndexType>(to) &&
         getBitWidth(from) == getBitWidth(to);
}

/// Whether C can read the elements of one through a pointer to the other's.
bool haveSameStorage(FunctionLowering &lowering, MemRefType from, MemRefType to) {
  const Type first = from.getElementType(), second = to.getElementType();
  return from.getShape() == to.getShape() && from.getLayout() == to.getLayout() &&
         isa<IntegerType>(first) && isa<IntegerType>(second) && differInSignAlone(first, second) &&
         lowering.b.shapeOf(lowering.types.cell(first)).width == getBitWidth(first);
}

void lowerVectorCast(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  if (op->getOperands().size() != 1 || op->getResults().size() != 1) {
    lowering.refuse(op) << ": it is not from one value to one value";
    return;
  }
  const Value source = op->getOperand(0), result = op->getResult();
  const Type from = source.getType(), to = result.getType();
  const auto fromMemRef = dyn_cast<MemRefType>(from), toMemRef = dyn_cast<MemRefType>(to);
  if (from == to) {
    lowering[result] = lowering[source];
  } else if (differInSignAlone(from, to)) {
    const bool isUnsigned = isa<IntegerType>(to) && cast<IntegerType>(to).isUnsigned();
    const Type wide = IntegerType::get(b.getContext(), getBitWidth(to) > 64 ? 128 : 64);
    const Value value =
        convertInteger(lowering, lowering.get(source), from, isUnsigned ? wide : to, isUnsigned);
    lowering.define(op, b.cast(value, lowering.types.cell(to)));
  } else if (fromMemRef && toMemRef && haveSameStorage(lowering, fromMemRef, toMemRef)) {
    defineMemRef(lowering, result, readMemRef(lowering, source));
  } else if (fromMemRef && isa<fir::ReferenceType>(to)) {
    const MemRefParts parts = readMemRef(lowering, source);
    lowering.define(op, b.let("elements", getElementAddress(lowering, parts, {})));
  } else if (isa<fir::ReferenceType>(from) && toMemRef && toMemRef.hasStaticShape() &&
             !toMemRef.getLayout()) {
    definePacked(lowering, result, lowering[source].value);
  } else {
    lowering.refuse(op) << ": " << from << " and " << to << " differ in more than signedness";
  }
}

} // namespace

void addVectorRules(Rules &rules) {
  rules.add<vector::LoadOp, lowerWholeLoad>();
  rules.add<vector::StoreOp, lowerWholeStore>();
  rules.add<vector::PrintOp, lowerPrint>();
  rules.add(ub::poisonDef, lowerPoison);
  rules.add(unrealizedConversionCastDef, lowerVectorCast);
}

} // namespace abies::lowering
