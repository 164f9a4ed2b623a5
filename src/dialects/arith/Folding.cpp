// The folders of the arith dialect.
#include "dialects/arith/Folding.h"

#include "abies/ir/ShapedTypes.h"
#include "support/Numbers.h"

#include <cmath>

namespace abies::arith {
namespace {

/// Holds any sum, difference or product of two 64-bit numbers of like sign.
using Wide = __int128;
using UnsignedWide = unsigned __int128;

/// Two constants, each read both as signed and as unsigned.
struct IntegerPair {
  Wide left, right;
  UnsignedWide unsignedLeft, unsignedRight;
  unsigned width;

  bool fitsSigned(Wide value) const {
    return value >= -(Wide(1) << (width - 1)) && value < (Wide(1) << (width - 1));
  }
};

/// The result of an operation that may wrap, unless its flags make that poison.
std::optional<Wide> wrap(Operation *op, const IntegerPair &pair, Wide asSigned,
                         UnsignedWide asUnsigned) {
  if (hasFlags(op, IntegerOverflowFlags::nsw) && !pair.fitsSigned(asSigned))
    return std::nullopt;
  if (hasFlags(op, IntegerOverflowFlags::nuw) && (asUnsigned >> pair.width) != 0)
    return std::nullopt;
  return asSigned;
}

std::optional<Wide> shift(IntegerOperation operation, Operation *op, const IntegerPair &pair) {
  if (pair.unsignedRight >= pair.width)
    return std::nullopt;
  const auto count = static_cast<unsigned>(pair.unsignedRight);
  if (operation == IntegerOperation::ShL)
    return wrap(op, pair, pair.left * (Wide(1) << count), pair.unsignedLeft << count);
  if (op->getAttr("isExact") && (pair.unsignedLeft >> count) << count != pair.unsignedLeft)
    return std::nullopt;
  return operation == IntegerOperation::ShRS ? pair.left >> count
                                             : static_cast<Wide>(pair.unsignedLeft >> count);
}

std::optional<Wide> divide(IntegerOperation operation, Operation *op, const IntegerPair &pair) {
  using enum IntegerOperation;
  const bool isUnsigned = operation == DivU || operation == CeilDivU || operation == RemU;
  const Wide left = isUnsigned ? static_cast<Wide>(pair.unsignedLeft) : pair.left;
  const Wide right = isUnsigned ? static_cast<Wide>(pair.unsignedRight) : pair.right;
  if (right == 0 || (!isUnsigned && !pair.fitsSigned(left / right)))
    return std::nullopt;
  const Wide quotient = left / right, remainder = left % right;
  if (operation == RemU || operation == RemS)
    return remainder;
  if (remainder == 0)
    return quotient;
  const bool isNegative = (left < 0) != (right < 0);
  if (operation == CeilDivU || operation == CeilDivS)
    return isNegative ? quotient : quotient + 1;
  if (operation == FloorDivS)
    return isNegative ? quotient - 1 : quotient;
  return op->getAttr("isExact") ? std::nullopt : std::optional(quotient);
}

std::optional<Wide> evaluate(IntegerOperation operation, Operation *op, const IntegerPair &pair) {
  using enum IntegerOperation;
  switch (operation) {
  case Add:
    return wrap(op, pair, pair.left + pair.right, pair.unsignedLeft + pair.unsignedRight);
  case Sub:
    return wrap(op, pair, pair.left - pair.right, pair.unsignedLeft - pair.unsignedRight);
  case Mul:
    return wrap(op, pair, pair.left * pair.right, pair.unsignedLeft * pair.unsignedRight);
  case ShL:
  case ShRU:
  case ShRS:
    return shift(operation, op, pair);
  case And:
    return pair.left & pair.right;
  case Or:
    return pair.left | pair.right;
  case XOr:
    return pair.left ^ pair.right;
  case MaxS:
    return std::max(pair.left, pair.right);
  case MinS:
    return std::min(pair.left, pair.right);
  case MaxU:
    return pair.unsignedLeft > pair.unsignedRight ? pair.left : pair.right;
  case MinU:
    return pair.unsignedLeft < pair.unsignedRight ? pair.left : pair.right;
  default:
    return divide(operation, op, pair);
  }
}

/// Folds `other op constant`.
FoldResult foldIdentity(IntegerOperation operation, Value other, IntegerAttr constant) {
  using enum IntegerOperation;
  const bool isZero = constant.getInt() == 0, isOne = constant.getInt() == 1,
             isAllOnes = constant.getInt() == -1;
  const auto either = [&](bool keepsOther, bool keepsConstant) {
    if (keepsOther)
      return FoldResult(other);
    return keepsConstant ? FoldResult(constant) : FoldResult();
  };
  switch (operation) {
  case Add:
  case Sub:
  case XOr:
  case ShL:
  case ShRU:
  case ShRS:
    return either(isZero, false);
  case Mul:
    return either(isOne, isZero);
  case DivU:
  case DivS:
  case CeilDivU:
  case CeilDivS:
  case FloorDivS:
    return either(isOne, false);
  case RemU:
  case RemS:
    return isOne ? IntegerAttr::get(other.getType(), 0) : IntegerAttr();
  case And:
  case MinU:
    return either(isAllOnes, isZero);
  case Or:
  case MaxU:
    return either(isZero, isAllOnes);
  default:
    return {};
  }
}

/// Folds `value op value`.
FoldResult foldSelf(IntegerOperation operation, Value value) {
  using enum IntegerOperation;
  switch (operation) {
  case And:
  case Or:
  case MaxS:
  case MaxU:
  case MinS:
  case MinU:
    return value;
  case Sub:
  case XOr:
    return isa<ShapedType>(value.getType()) ? IntegerAttr() : IntegerAttr::get(value.getType(), 0);
  default:
    return {};
  }
}

/// Folds `(a + b) - b`, `(a + b) - a` and `(a - b) + b`.
Value foldCancellation(IntegerOperation operation, Value left, Value right) {
  if (const auto sum = left.getDefiningOp<AddIOp>(); sum && operation == IntegerOperation::Sub) {
    if (sum.operand("rhs") == right)
      return sum.operand("lhs");
    return sum.operand("lhs") == right ? sum.operand("rhs") : Value();
  }
  const auto difference = left.getDefiningOp<SubIOp>();
  return difference && operation == IntegerOperation::Add && difference.operand("rhs") == right
             ? difference.operand("lhs")
             : Value();
}

/// For the narrower types, rounding to double first changes nothing: it has over twice their bits.
double evaluate(FloatOperation operation, double left, double right) {
  const bool isLess = left < right || (left == right && std::signbit(left));
  switch (operation) {
  case FloatOperation::Add:
    return left + right;
  case FloatOperation::Sub:
    return left - right;
  case FloatOperation::Mul:
    return left * right;
  case FloatOperation::Div:
    return left / right;
  case FloatOperation::Rem:
    return std::fmod(left, right);
  case FloatOperation::Max:
    return isLess ? right : left;
  default:
    return isLess ? left : right;
  }
}

bool isRightIdentity(FloatOperation operation, std::optional<double> value) {
  if (operation == FloatOperation::Mul || operation == FloatOperation::Div)
    return value == 1.0;
  if (operation == FloatOperation::Add || operation == FloatOperation::Sub)
    return value == 0.0 && std::signbit(*value) == (operation == FloatOperation::Add);
  return false;
}

bool holds(CmpIPredicate predicate, int64_t left, int64_t right) {
  // Extending the sign keeps the unsigned order too.
  const auto unsignedLeft = static_cast<uint64_t>(left),
             unsignedRight = static_cast<uint64_t>(right);
  switch (predicate) {
  case CmpIPredicate::eq:
    return left == right;
  case CmpIPredicate::ne:
    return left != right;
  case CmpIPredicate::slt:
    return left < right;
  case CmpIPredicate::sle:
    return left <= right;
  case CmpIPredicate::sgt:
    return left > right;
  case CmpIPredicate::sge:
    return left >= right;
  case CmpIPredicate::ult:
    return unsignedLeft < unsignedRight;
  case CmpIPredicate::ule:
    return unsignedLeft <= unsignedRight;
  case CmpIPredicate::ugt:
    return unsignedLeft > unsignedRight;
  default:
    return unsignedLeft >= unsignedRight;
  }
}

/// For operands that are not NaNs.
bool holds(CmpFPredicate predicate, double left, double right) {
  using enum CmpFPredicate;
  switch (predicate) {
  case OEQ:
  case UEQ:
    return left == right;
  case OGT:
  case UGT:
    return left > right;
  case OGE:
  case UGE:
    return left >= right;
  case OLT:
  case ULT:
    return left < right;
  case OLE:
  case ULE:
    return left <= right;
  case ONE:
  case UNE:
    return left != right;
  default:
    return predicate == ORD || predicate == AlwaysTrue;
  }
}

/// Converts between integers and floats of any width. `isSigned` says how to read the integers.
FoldResult foldIntegerCast(Operation *op, Attribute constant, bool isSigned) {
  const Type type = op->getResult().getType();
  if (const auto real = dyn_cast<FloatAttr>(constant)) {
    const std::optional<Words> whole = floatToInteger(real.getType().getKind(), real.getBits());
    if (!whole || !(isSigned ? fitsSigned : fitsUnsigned)(*whole, getBitWidth(type)))
      return {};
    return IntegerAttr::getWide(type, wrapSigned(*whole, getBitWidth(type)));
  }
  const auto integer = dyn_cast<IntegerAttr>(constant);
  if (!integer)
    return {};
  const Words asUnsigned = wrapUnsigned(integer.getWords(), getBitWidth(integer.getType()));
  const List<int64_t> value = isSigned ? integer.getWords() : List<int64_t>(asUnsigned);
  if (const auto real = dyn_cast<FloatType>(type))
    return FloatAttr::getFromBits(real, floatFromInteger(real.getKind(), value));
  const unsigned width = getBitWidth(type);
  if ((hasFlags(op, IntegerOverflowFlags::nsw) && !fitsSigned(integer.getWords(), width)) ||
      (hasFlags(op, IntegerOverflowFlags::nuw) && !fitsUnsigned(asUnsigned, width)))
    return {};
  return IntegerAttr::getWide(type, wrapSigned(value, width));
}

} // namespace

IntegerAttr getSmallInteger(Attribute constant) {
  const auto integer = dyn_cast<IntegerAttr>(constant);
  const unsigned width = integer ? getBitWidth(integer.getType()) : 0;
  return width >= 1 && width <= 64 ? integer : IntegerAttr();
}

std::optional<double> getSmallFloat(Attribute constant) {
  const auto real = dyn_cast<FloatAttr>(constant);
  if (!real || real.getType().getWidth() > 64 || std::isnan(real.getValueAsDouble()))
    return std::nullopt;
  return real.getValueAsDouble();
}

Attribute getFiniteFloat(Type type, double value) {
  const FloatAttr rounded = FloatAttr::get(cast<FloatType>(type), value);
  return std::isfinite(rounded.getValueAsDouble()) ? rounded : FloatAttr();
}

FoldResult foldInteger(IntegerOperation operation, Operation *op, List<Attribute> constants) {
  const IntegerAttr left = getSmallInteger(constants[0]), right = getSmallInteger(constants[1]);
  const Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  if (left && right) {
    const IntegerPair pair = {left.getInt(), right.getInt(), left.getUInt(), right.getUInt(),
                              getBitWidth(left.getType())};
    const std::optional<Wide> value = evaluate(operation, op, pair);
    return value ? IntegerAttr::get(left.getType(), static_cast<int64_t>(*value)) : IntegerAttr();
  }
  if (const Value remaining = foldCancellation(operation, lhs, rhs))
    return remaining;
  if (right)
    return foldIdentity(operation, lhs, right);
  if (left && op->has(Trait::Commutative))
    return foldIdentity(operation, rhs, left);
  return lhs == rhs ? foldSelf(operation, lhs) : FoldResult();
}

FoldResult foldFloat(FloatOperation operation, Operation *op, List<Attribute> constants) {
  const std::optional<double> left = getSmallFloat(constants[0]),
                              right = getSmallFloat(constants[1]);
  if (left && right)
    return getFiniteFloat(op->getResult().getType(), evaluate(operation, *left, *right));
  if (isRightIdentity(operation, right))
    return op->getOperand(0);
  return op->has(Trait::Commutative) && isRightIdentity(operation, left) ? op->getOperand(1)
                                                                         : Value();
}

FoldResult foldNegation(Operation *op, List<Attribute> constants) {
  if (const auto inner = op->getOperand(0).getDefiningOp<NegFOp>())
    return inner.operand("operand");
  const auto real = dyn_cast<FloatAttr>(constants[0]);
  return real ? FloatAttr::getFromBits(real.getType(),
                                       negate(real.getType().getKind(), real.getBits()))
              : FloatAttr();
}

FoldResult foldSignedCast(Operation *op, List<Attribute> constants) {
  Operation *inner = op->getOperand(0).getDefiningOp();
  if (isa<TruncIOp>(op) && isa<ExtSIOp, ExtUIOp>(inner) &&
      inner->getOperand(0).getType() == op->getResult().getType())
    return inner->getOperand(0);
  return foldIntegerCast(op, constants[0], /*isSigned=*/true);
}

FoldResult foldUnsignedCast(Operation *op, List<Attribute> constants) {
  return foldIntegerCast(op, constants[0], /*isSigned=*/false);
}

FoldResult foldFloatCast(Operation *op, List<Attribute> constants) {
  const auto real = dyn_cast<FloatAttr>(constants[0]);
  if (!real)
    return {};
  const auto type = cast<FloatType>(op->getResult().getType());
  const FloatKind from = real.getType().getKind();
  const FloatBits bits = convertFloat(from, real.getBits(), type.getKind());
  const bool isExact = classify(from, real.getBits()) != FloatClass::NaN &&
                       convertFloat(type.getKind(), bits, from) == real.getBits();
  return isExact ? FloatAttr::getFromBits(type, bits) : FloatAttr();
}

FoldResult foldBitcast(Operation *op, List<Attribute> constants) {
  const Type type = op->getResult().getType();
  if (op->getOperand(0).getType() == type)
    return op->getOperand(0);
  if (!isa<IntegerAttr, FloatAttr>(constants[0]) || getBitWidth(type) > 64)
    return {};
  const auto real = dyn_cast<FloatAttr>(constants[0]);
  const uint64_t bits = real ? real.getLowBits() : cast<IntegerAttr>(constants[0]).getUInt();
  if (isa<FloatType>(type))
    return FloatAttr::getFromBits(cast<FloatType>(type), bits);
  return IntegerAttr::get(type, static_cast<int64_t>(bits));
}

FoldResult CmpIOp::fold(List<Attribute> constants) const {
  const IntegerAttr left = getSmallInteger(constants[0]), right = getSmallInteger(constants[1]);
  if (left && right)
    return IntegerAttr::getBool(op->getContext(),
                                holds(getPredicate(), left.getInt(), right.getInt()));
  if (operand("lhs") == operand("rhs") && !isa<ShapedType>(result().getType()))
    return IntegerAttr::getBool(op->getContext(), holds(getPredicate(), 0, 0));
  return {};
}

FoldResult CmpFOp::fold(List<Attribute> constants) const {
  const std::optional<double> left = getSmallFloat(constants[0]),
                              right = getSmallFloat(constants[1]);
  return left && right
             ? IntegerAttr::getBool(op->getContext(), holds(getPredicate(), *left, *right))
             : IntegerAttr();
}

FoldResult SelectOp::fold(List<Attribute> constants) const {
  if (const auto condition = dyn_cast<IntegerAttr>(constants[0]))
    return condition.getInt() != 0 ? operand("true_value") : operand("false_value");
  return operand("true_value") == operand("false_value") ? operand("true_value") : Value();
}

} // namespace abies::arith
