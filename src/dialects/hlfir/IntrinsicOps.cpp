// The verifiers of the operations in HLFIRIntrinsicOps.h.
//
// Like flang's, they check ranks and kinds of type, but not that constant extents conform: a
// program may hold a call that does not, as long as it never runs.
#include "abies/dialects/HLFIRIntrinsicOps.h"
#include "dialects/hlfir/Shared.h"

namespace abies::hlfir {
namespace {

size_t getRank(Value entity) { return getFortranShape(entity.getType()).size(); }
Type getElement(Value entity) { return getFortranElementType(entity.getType()); }
bool isLogical(Value entity) { return isa<fir::LogicalType>(getElement(entity)); }

/// Whether the elements have one type, lengths aside.
bool haveSameElements(Value left, Value right) {
  const auto leftString = dyn_cast<fir::CharacterType>(getElement(left));
  const auto rightString = dyn_cast<fir::CharacterType>(getElement(right));
  if (leftString && rightString)
    return leftString.getKind() == rightString.getKind();
  return getElement(left) == getElement(right);
}

/// Whether a reduction gives an array, as it does along one dimension of several.
bool keepsDimensions(Value array, Value dim) { return dim && getRank(array) > 1; }

bool verifyReducedRank(Operation *op, Value array, std::string_view argument) {
  if (getRank(op->getResult()) == 0)
    return op->emitOpError() << "result must be an array";
  return getRank(op->getResult()) + 1 == getRank(array) ||
         op->emitOpError() << "result rank must be one less than " << argument;
}

template <typename Reduction> bool verifyLogicalReduction(Reduction op) {
  const Value mask = op.operand("mask");
  const bool isArray = keepsDimensions(mask, op.operand("dim"));
  if (isArray && !verifyReducedRank(op, mask, "MASK"))
    return false;
  return (isLogical(op.result()) && isa<ExprType>(op.result().getType()) == isArray) ||
         op->emitOpError() << "result must be of logical type";
}

template <typename Reduction> bool verifyMask(Reduction op) {
  const Value mask = op.operand("mask");
  return !mask || getRank(mask) == 0 || getRank(mask) == getRank(op.operand("array")) ||
         op->emitOpError() << "MASK must be conformable to ARRAY";
}

template <typename Reduction> bool verifyReduction(Reduction op) {
  const Value array = op.operand("array"), result = op.result();
  if (!verifyMask(op))
    return false;
  if (keepsDimensions(array, op.operand("dim")))
    return verifyReducedRank(op, array, "ARRAY");
  if (isa<fir::CharacterType>(getElement(array)))
    return scalarStringExpr.accepts(result.getType()) || op->emitOpError()
                                                             << "result must be scalar character";
  return isNumeric(result.getType()) || op->emitOpError()
                                            << "result must be of numerical scalar type";
}

template <typename Reduction> bool verifyLocationReduction(Reduction op) {
  const Value array = op.operand("array"), result = op.result();
  const bool hasDim = static_cast<bool>(op.operand("dim"));
  if (!verifyMask(op))
    return false;
  if (hasDim && getRank(array) == 1)
    return fir::isAnyInteger(result.getType()) || op->emitOpError()
                                                      << "result must be scalar integer";
  if (!isa<ExprType>(result.getType()))
    return op->emitOpError() << "result must be of numerical expr type";
  if (!fir::isAnyInteger(getElement(result)))
    return op->emitOpError() << "result must have integer elements";
  if (hasDim)
    return verifyReducedRank(op, array, "ARRAY");
  return getRank(result) == 1 || op->emitOpError() << "result rank must be 1";
}

template <typename Product> bool verifyProductTypes(Product op) {
  if (isLogical(op.operand("lhs")) != isLogical(op.operand("rhs")))
    return op->emitOpError() << "if one array is logical, so should the other be";
  return isLogical(op.operand("lhs")) == isLogical(op.result()) ||
         op->emitOpError()
             << "the result type should be a logical only if the argument types are logical";
}

template <typename Product> bool verifyMatrixProduct(Product op, size_t lowestLeftRank) {
  const size_t left = getRank(op.operand("lhs")), right = getRank(op.operand("rhs"));
  if (left < lowestLeftRank || left > 2 || right < 1 || right > 2)
    return op->emitOpError() << "array must have either rank 1 or rank 2";
  if (left + right == 2)
    return op->emitOpError() << "at least one array must have rank 2";
  if (getRank(op.result()) != left + right - 2)
    return op->emitOpError() << "incorrect result shape";
  return verifyProductTypes(op);
}

/// Checks SHIFT or BOUNDARY, which is a scalar or has a value for each section that is shifted.
bool verifyPerSection(Operation *op, Value array, Value argument, std::string_view name) {
  return getRank(argument) == 0 || getRank(argument) + 1 == getRank(array) ||
         op->emitOpError() << name << "'s rank must be 1 less than the input array's rank";
}

template <typename Shift> bool verifyShift(Shift op) {
  const Value array = op.operand("array");
  if (!haveSameElements(array, op.result()))
    return op->emitOpError() << "input and output arrays should have the same element type";
  if (getRank(array) != getRank(op.result()))
    return op->emitOpError() << "input and output arrays should have the same rank";
  if (!std::ranges::equal(getFortranShape(array.getType()), getFortranShape(op.result().getType()),
                          mayBeEqual))
    return op->emitOpError() << "output array's shape conflicts with the input array's shape";
  return verifyPerSection(op, array, op.operand("shift"), "SHIFT");
}

bool verifyIntegerVector(Operation *op, Value vector, std::string_view name) {
  if (getRank(vector) != 1)
    return op->emitOpError() << name << " must be an array of rank 1";
  return fir::isAnyInteger(getElement(vector)) || op->emitOpError()
                                                      << name << " must be an integer array";
}

} // namespace

bool AllOp::verify() const { return verifyLogicalReduction(*this); }
bool AnyOp::verify() const { return verifyLogicalReduction(*this); }
bool SumOp::verify() const { return verifyReduction(*this); }
bool ProductOp::verify() const { return verifyReduction(*this); }
bool MaxvalOp::verify() const { return verifyReduction(*this); }
bool MinvalOp::verify() const { return verifyReduction(*this); }
bool MaxlocOp::verify() const { return verifyLocationReduction(*this); }
bool MinlocOp::verify() const { return verifyLocationReduction(*this); }
bool MatmulOp::verify() const { return verifyMatrixProduct(*this, 1); }
bool MatmulTransposeOp::verify() const { return verifyMatrixProduct(*this, 2); }
bool CShiftOp::verify() const { return verifyShift(*this); }

bool CountOp::verify() const {
  if (keepsDimensions(operand("mask"), operand("dim")))
    return verifyReducedRank(op, operand("mask"), "MASK");
  return isNumeric(result().getType()) || op->emitOpError()
                                              << "result must be of numerical scalar type";
}

bool DotProductOp::verify() const {
  if (getRank(operand("lhs")) != 1 || getRank(operand("rhs")) != 1)
    return op->emitOpError() << "both arrays must have rank 1";
  if (!isNumeric(result().getType()) && !isa<fir::LogicalType>(result().getType()))
    return op->emitOpError() << "the result must be of scalar numerical or logical type";
  return verifyProductTypes(*this);
}

bool TransposeOp::verify() const {
  return (getRank(operand("array")) == 2 && getRank(result()) == 2) ||
         op->emitOpError() << "input and output arrays should have rank 2";
}

bool EOShiftOp::verify() const {
  const Value array = operand("array"), boundary = operand("boundary");
  if (boundary && !haveSameElements(array, boundary))
    return op->emitOpError() << "ARRAY and BOUNDARY operands must have the same element type";
  return verifyShift(*this) && (!boundary || verifyPerSection(op, array, boundary, "BOUNDARY"));
}

bool ReshapeOp::verify() const {
  const Value array = operand("array"), shape = operand("shape"), pad = operand("pad");
  if (!haveSameElements(array, result()))
    return op->emitOpError() << "ARRAY and the result must have the same element type";
  if (isPolymorphicType(array.getType()) != isPolymorphicType(result().getType()))
    return op->emitOpError() << "ARRAY must be polymorphic iff result is polymorphic";
  if (!verifyIntegerVector(op, shape, "SHAPE"))
    return false;
  const int64_t rank = getFortranShape(shape.getType()).front();
  if (rank == ExprType::kUnknownExtent)
    return op->emitOpError() << "SHAPE must have known size";
  if (rank != static_cast<int64_t>(getRank(result())))
    return op->emitOpError() << "SHAPE's extent must match the result rank";
  if (pad && !haveSameElements(array, pad))
    return op->emitOpError() << "ARRAY and PAD must be of the same type";
  return !operand("order") || verifyIntegerVector(op, operand("order"), "ORDER");
}

} // namespace abies::hlfir
