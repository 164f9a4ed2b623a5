// The attribute, verifiers and folders of the complex dialect.
#include "abies/dialects/Complex.h"

#include "dialects/arith/Folding.h"
#include "dialects/common/Declaring.h"

namespace abies::complex {
namespace {

using arith::entry;

Term parseNumber(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  const Type type = parser.expect("<") && parser.expect(":") ? parser.parseType() : Type();
  const Attribute real = type ? parser.parseAttribute(type) : Attribute();
  const Attribute imaginary =
      real && parser.expect(",") ? parser.parseAttribute(type) : Attribute();
  if (!imaginary || !parser.expect(">"))
    return {};
  if (!isa<FloatAttr>(real) || !isa<FloatAttr>(imaginary)) {
    parser.emitError(start) << "element type of the complex attribute must be float like type.";
    return {};
  }
  if (parser.accept(":") && !parser.parseType())
    return {};
  return NumberAttr::get(cast<FloatAttr>(real), cast<FloatAttr>(imaginary));
}

void printNumber(AsmPrinter &printer, Term term) {
  const auto number = cast<NumberAttr>(term);
  printer << "<:" << number.getReal().getType() << ' ';
  printer.printWithoutType(number.getReal());
  printer << ", ";
  printer.printWithoutType(number.getImaginary());
  printer << "> : " << ComplexType::get(number.getReal().getType());
}

template <size_t part> FoldResult foldPart(Operation *op, List<Attribute> constants) {
  if (const auto parts = dyn_cast<ArrayAttr>(constants[0]))
    return parts[part];
  const auto creation = op->getOperand(0).getDefiningOp<CreateOp>();
  return creation ? creation->getOperand(part) : Value();
}

/// Folds an operation that undoes itself.
FoldResult foldInvolution(Operation *op, List<Attribute>) {
  const Operation *inner = op->getOperand(0).getDefiningOp();
  return inner && &inner->getDef() == &op->getDef() ? inner->getOperand(0) : Value();
}

Operation *materializeConstant(Builder &builder, Attribute value, Type type) {
  if (isa<ArrayAttr>(value) && isa<ComplexType>(type))
    return builder.create<ConstantOp>({type}, {}, {value});
  return arith::materializeConstant(builder, value, type);
}

constexpr OpEntry ops[] = {
    entry<ReOp>(foldPart<0>),
    entry<ImOp>(foldPart<1>),
    entry<NegOp>(foldInvolution),
    entry<ConjOp>(foldInvolution),
    opEntry<ConstantOp>(),
    opEntry<CreateOp>(),
    opEntry<BitcastOp>(),
    opEntry<PowiOp>(),
    opEntry<AddOp>(),
    opEntry<SubOp>(),
    opEntry<MulOp>(),
    opEntry<DivOp>(),
    opEntry<PowOp>(),
    opEntry<Atan2Op>(),
    opEntry<CosOp>(),
    opEntry<ExpOp>(),
    opEntry<Expm1Op>(),
    opEntry<LogOp>(),
    opEntry<Log1pOp>(),
    opEntry<RsqrtOp>(),
    opEntry<SignOp>(),
    opEntry<SinOp>(),
    opEntry<SqrtOp>(),
    opEntry<TanOp>(),
    opEntry<TanhOp>(),
    opEntry<AbsOp>(),
    opEntry<AngleOp>(),
    opEntry<EqualOp>(),
    opEntry<NotEqualOp>(),
};

} // namespace

Type getPartType(Type type) {
  return isa<ComplexType>(type) ? cast<ComplexType>(type).getElementType() : Type();
}

bool ConstantOp::verify() const {
  const auto parts = attr<ArrayAttr>("value");
  if (parts.size() != 2)
    return op->emitOpError()
           << "requires 'value' to be a complex constant, represented as array of two values";
  if (!isa<FloatAttr, IntegerAttr>(parts[0]) || !isa<FloatAttr, IntegerAttr>(parts[1]))
    return op->emitOpError() << "requires attribute's elements to be float or integer attributes";
  const Type real = getAttributeType(parts[0]), imaginary = getAttributeType(parts[1]),
             part = getPartType(result().getType());
  return (real == part && imaginary == part) ||
         op->emitOpError() << "requires attribute's element types (" << real << ", " << imaginary
                           << ") to match the element type of the op's return type (" << part
                           << ')';
}

FoldResult CreateOp::fold(List<Attribute> constants) const {
  if (constants[0] && constants[1])
    return ArrayAttr::get(op->getContext(), constants);
  const auto real = operand("real").getDefiningOp<ReOp>();
  const auto imaginary = operand("imaginary").getDefiningOp<ImOp>();
  return real && imaginary && real.operand("complex") == imaginary.operand("complex")
             ? real.operand("complex")
             : Value();
}

bool BitcastOp::verify() const {
  const Type from = operand("operand").getType(), to = result().getType();
  if (from == to)
    return true;
  if (!isa<IntegerType, FloatType, ComplexType>(from))
    return op->emitOpError() << "operand must be int/float/complex";
  if (!isa<IntegerType, FloatType, ComplexType>(to))
    return op->emitOpError() << "result must be int/float/complex";
  if (isa<ComplexType>(from) == isa<ComplexType>(to))
    return op->emitOpError() << "requires that either input or output has a complex type";
  const auto getWidth = [](Type type) {
    return isa<ComplexType>(type) ? 2 * getBitWidth(getPartType(type)) : getBitWidth(type);
  };
  return getWidth(from) == getWidth(to) || op->emitOpError() << "casting bitwidths do not match";
}

FoldResult BitcastOp::fold(List<Attribute>) const {
  return operand("operand").getType() == result().getType() ? operand("operand") : Value();
}

constinit const TermDef NumberAttr::def = {
    .name = "complex.number",
    .summary = "A complex number.",
    .params = {{"real", ParamKind::Attribute}, {"imaginary", ParamKind::Attribute}},
    .parse = parseNumber,
    .print = printNumber,
};

constinit const TypeConstraint complexOfFloat = {
    [](Type type) { return isa<FloatType>(getPartType(type)); },
    "complex type with floating-point elements"};

constinit const Dialect dialect = {
    .name = "complex",
    .summary = "Arithmetic and elementary functions on complex numbers.",
    .ops = ops,
    .attributes = {&NumberAttr::def},
    .dependencies = {&arith::dialect},
    .materializeConstant = materializeConstant,
};

} // namespace abies::complex
