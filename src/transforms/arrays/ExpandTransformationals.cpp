// Rewrites the intrinsics that rearrange arrays. Where each element of the result is a simple
// function of its indices, the result becomes an elemental, which may then be fused. The others
// call the runtime.
#include "analysis/Effects.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/arrays/Arithmetic.h"
#include "transforms/hlfir/Temporaries.h"

namespace abies {
namespace {

using namespace hlfir;
using arith::CmpIPredicate;

ExprType getResultType(Operation *op) { return cast<ExprType>(op->getResult().getType()); }

Value expandTranspose(FirBuilder &b, TransposeOp op) {
  const Value matrix = op.operand("array");
  const Values extents = getExtents(b, matrix);
  const auto swap = [&](ValueRange at) { return getElement(b, matrix, {at[1], at[0]}); };
  return createElemental(b, getResultType(op), {extents[1], extents[0]}, matrix, swap).result();
}

//===-- MATMUL ----------------------------------------------------------------------------------//

/// An operand of MATMUL. A vector is a row on the left and a column on the right.
struct Factor {
  Value array;
  bool isTransposed = false;

  Values getExtents(FirBuilder &b) const {
    Values extents = hlfir::getExtents(b, array);
    if (isTransposed)
      std::swap(extents[0], extents[1]);
    return extents;
  }
  Value getElement(FirBuilder &b, Values indices) const {
    if (isTransposed)
      std::swap(indices[0], indices[1]);
    return loadIfScalar(b, hlfir::getElement(b, array, indices));
  }
};

/// Loops that are this short are faster written out than the blocked product is.
bool isSmall(ValueRange extents) {
  constexpr int64_t smallExtent = 8;
  bool small = true;
  for (const Value extent : extents)
    small &= getConstantInteger(extent).value_or(INT64_MAX) <= smallExtent;
  return small;
}

Value multiplyByLoops(FirBuilder &b, ExprType type, ValueRange extents, Value inner, Factor left,
                      Factor right) {
  const auto sumOne = [&](ValueRange at) {
    const Type element = type.getElementType();
    const fir::DoLoopOp loop = b.openLoop(b.index(1), inner, b.index(1), {b.number(element, 0)});
    const Value k = loop.getInductionVar();
    const Value x =
        left.getElement(b, getRank(left.array) == 2 ? Values{at.front(), k} : Values{k});
    const Value y =
        right.getElement(b, getRank(right.array) == 2 ? Values{k, at.back()} : Values{k});
    const Value converted = b.convert(x, element);
    const Value term = multiply(b, converted, b.convert(y, element));
    loop.getBody()->back()->setOperand(0, add(b, loop.getRegionIterArgs()[0], term));
    b.setInsertionPointAfter(loop);
    return loop.result();
  };
  return createElemental(b, type, extents, {}, sumOne).result();
}

Value multiplyInMemory(FirBuilder &b, ExprType type, ValueRange extents, Factor left,
                       Factor right) {
  const Value shape = b.shape(extents);
  const Value first = getDescriptor(b, left.array), second = getDescriptor(b, right.array);
  const auto product = b.create<EvaluateInMemoryOp>({type}, {shape});
  b.createBlock(product.region("body"),
                {fir::ReferenceType::get(getFortranElementOrSequenceType(type))});
  const Value result = getDescriptor(b, declare(b, product.getMemory(), shape));
  b.call("abies_matmul_into", {result, first, second, b.boolean(left.isTransposed)});
  b.create<fir::FirEndOp>();
  b.setInsertionPointAfter(product);
  return product.result();
}

Value expandMatmul(FirBuilder &b, Operation *op, Associations &associations) {
  const ExprType type = getResultType(op);
  Factor left = {op->getOperand(0), isa<MatmulTransposeOp>(op)}, right = {op->getOperand(1)};
  if (const auto transpose = left.array.getDefiningOp<TransposeOp>();
      transpose && !left.isTransposed && transpose->getBlock() == op->getBlock() &&
      !Effects(transpose, op).mayWrite(Access(transpose.operand("array"), true, false, true)))
    left = {transpose.operand("array"), true};
  // Each element is read many times, so it is computed once.
  left.array = associations.getVariable(left.array);
  right.array = associations.getVariable(right.array);
  const Values leftExtents = left.getExtents(b), rightExtents = right.getExtents(b);
  Values extents;
  if (leftExtents.size() == 2)
    extents.push_back(leftExtents.front());
  if (rightExtents.size() == 2)
    extents.push_back(rightExtents.back());

  const Type element = type.getElementType();
  const bool isUniform =
      getElementType(left.array) == element && getElementType(right.array) == element;
  const bool isBlocked = isUniform && isa<FloatType>(element) &&
                         (getBitWidth(element) == 32 || getBitWidth(element) == 64);
  if (isSmall(leftExtents) || (isSmall(rightExtents) && rightExtents.size() == 2) || !isUniform ||
      (!isBlocked && !fir::isComplex(element) && !isInteger(element, 32) &&
       !isInteger(element, 64)) ||
      (fir::isComplex(element) && getIntrinsicSize(element) != 8 &&
       getIntrinsicSize(element) != 16))
    return multiplyByLoops(b, type, extents, rightExtents.front(), left, right);
  if (isBlocked)
    return multiplyInMemory(b, type, extents, left, right);
  const std::string suffix = flang::getTypeSuffix(element);
  return callForResult(
      b, std::string("_FortranAMatmul") + (left.isTransposed ? "Transpose" : "") + suffix + suffix,
      type, {getDescriptor(b, left.array), getDescriptor(b, right.array)});
}

//===-- CSHIFT and EOSHIFT ----------------------------------------------------------------------//

struct Shift {
  explicit Shift(Operation *op)
      : array(op->getOperand(0)), amount(op->getOperand(1)),
        boundary(isa<EOShiftOp>(op) ? cast<EOShiftOp>(op).operand("boundary") : Value()),
        dim(isa<EOShiftOp>(op) ? cast<EOShiftOp>(op).operand("dim")
                               : cast<CShiftOp>(op).operand("dim")) {}

  /// The dimension from zero, if one element can be found by a simple rule.
  std::optional<size_t> getSimpleDimension() const {
    const auto rank = static_cast<int64_t>(getRank(array));
    const std::optional<int64_t> known = dim && rank > 1 ? getConstantInteger(dim) : 1;
    const bool hasPlainBoundary = !boundary || (getRank(boundary) == 0 && !mayBeAbsent(boundary));
    if (!known || *known < 1 || *known > rank || getRank(amount) != 0 || !holdsNumbers(array) ||
        !hasPlainBoundary)
      return std::nullopt;
    return *known - 1;
  }

  Value array, amount, boundary, dim;
};

Value shiftByIndices(FirBuilder &b, Operation *op, const Shift &shift, size_t dimension) {
  const Values extents = getExtents(b, shift.array);
  const Value extent = extents[dimension], one = b.index(1), zero = b.index(0);
  Value amount = b.toIndex(loadIfScalar(b, shift.amount)), boundary;
  if (isa<CShiftOp>(op)) {
    const Value rest = b.binary(arith::remSIDef, amount, b.max(extent, one));
    amount = b.select(b.compare(CmpIPredicate::slt, rest, zero), b.add(rest, extent), rest);
  } else {
    amount = b.max(b.binary(arith::minSIDef, amount, extent), b.sub(zero, extent));
    const Type type = getElementType(shift.array);
    boundary =
        shift.boundary ? b.convert(loadIfScalar(b, shift.boundary), type) : b.number(type, 0);
  }
  const auto findSource = [&](ValueRange at) {
    Values indices = toValues(at);
    Value &moved = indices[dimension] = b.add(at[dimension], amount);
    const Value isInside = b.compare(CmpIPredicate::sle, moved, extent);
    if (!boundary) {
      moved = b.select(isInside, moved, b.sub(moved, extent));
      return getElement(b, shift.array, indices);
    }
    const Value isKept =
        b.binary(arith::andIDef, b.compare(CmpIPredicate::sge, moved, one), isInside);
    const auto read = [&] { return Values{loadIfScalar(b, getElement(b, shift.array, indices))}; };
    return b.choose(isKept, read, [&] { return Values{boundary}; }).front();
  };
  return createElemental(b, getResultType(op), extents, {}, findSource).result();
}

Value expandShift(FirBuilder &b, Operation *op, Associations &associations) {
  const Shift shift(op);
  if (const std::optional<size_t> dimension = shift.getSimpleDimension())
    return shiftByIndices(b, op, shift, *dimension);
  const bool isVector = getRank(shift.array) == 1;
  SmallVector<Value> arguments = {associations.getDescriptor(shift.array)};
  arguments.push_back(isVector ? loadIfScalar(b, shift.amount)
                               : associations.getDescriptor(shift.amount));
  if (isa<EOShiftOp>(op))
    arguments.push_back(associations.getDescriptor(shift.boundary));
  if (!isVector)
    arguments.push_back(shift.dim ? shift.dim : b.index(1));
  const std::string name = isa<CShiftOp>(op) ? "_FortranACshift" : "_FortranAEoshift";
  return callForResult(b, name + (isVector ? "Vector" : ""), getResultType(op), arguments);
}

//===-- RESHAPE ---------------------------------------------------------------------------------//

Value expandReshape(FirBuilder &b, ReshapeOp op, Associations &associations) {
  const ExprType type = getResultType(op);
  const Value source = associations.getVariable(op.operand("array"));
  if (op.operand("pad") || op.operand("order") || !isContiguous(source) || !holdsNumbers(source)) {
    SmallVector<Value> arguments = {getDescriptor(b, source)};
    for (const Value argument : {op.operand("shape"), op.operand("pad"), op.operand("order")})
      arguments.push_back(associations.getDescriptor(argument));
    return callForResult(b, "_FortranAReshape", type, arguments);
  }
  // The same storage, with other extents.
  Values extents;
  for (const int64_t known : type.getShape()) {
    const Value position = b.index(std::ssize(extents) + 1);
    extents.push_back(
        known >= 0 ? b.index(known)
                   : b.toIndex(loadIfScalar(b, getElement(b, op.operand("shape"), {position}))));
  }
  const Type address = fir::ReferenceType::get(getFortranElementOrSequenceType(type));
  const Value memory = b.convert(getAddress(b, source), address);
  return createValueOf(b, declare(b, memory, b.shape(extents)));
}

//===-- SPREAD ----------------------------------------------------------------------------------//

/// SPREAD has no operation, so flang calls the runtime and makes a value of the result:
///
///   fir.call @_FortranASpread(%result, %source, %dim, %copies, ...)
///   %box = fir.load %result
///   hlfir.as_expr (hlfir.declare (fir.box_addr %box)) move %true
AsExprOp findSpreadValue(fir::CallOp call) {
  const auto load = dyn_cast<fir::LoadOp>(call->getNext());
  if (!load || load.operand("memref") != stripConversions(call->getOperand(0)))
    return {};
  Operation *declaration = nullptr;
  for (Operation *user : getUsers(load.result())) {
    if (isa<fir::BoxAddrOp>(user) && !declaration)
      declaration = getOnlyUser(user->getResult());
    else if (!isa<fir::BoxDimsOp>(user) || !user->getResult(2).isUnused() ||
             !getConstantInteger(user->getOperand(1)))
      return {};
  }
  const bool isPlain = isa<DeclareOp>(declaration) && declaration->getResult(1).isUnused();
  return dyn_cast<AsExprOp>(isPlain ? getOnlyUser(declaration->getResult()) : nullptr);
}

void expandSpread(FunctionScope &scope, fir::CallOp call) {
  const AsExprOp value = findSpreadValue(call);
  const Value source = stripConversions(call->getOperand(1));
  const int64_t dimension = getConstantInteger(call->getOperand(2)).value_or(0) - 1;
  if (!value || !isa<fir::BoxType>(source.getType()) || !holdsNumbers(source) || dimension < 0 ||
      getRank(value.result()) != getRank(source) + 1 ||
      dimension > static_cast<int64_t>(getRank(source)) || !scope.allows("expand SPREAD", call))
    return;
  FirBuilder b(scope, call);
  Values extents = getExtents(b, source);
  extents.insert(extents.begin() + dimension, b.max(call->getOperand(3), b.index(0)));
  const Value scalar = loadIfScalar(b, source);
  const auto repeat = [&](ValueRange at) {
    Values indices = toValues(at);
    indices.erase(indices.begin() + dimension);
    return getElement(b, scalar, indices);
  };
  const Value spread = createElemental(b, getResultType(value), extents, {}, repeat).result();

  Operation *load = call->getNext(), *declaration = value.operand("var").getDefiningOp();
  replaceExpression(b, value, spread);
  declaration->erase();
  for (Operation *user : getUsers(load->getResult())) {
    if (isa<fir::BoxDimsOp>(user)) {
      user->getResult(0).replaceAllUsesWith(b.index(1));
      user->getResult(1).replaceAllUsesWith(extents[*getConstantInteger(user->getOperand(1))]);
    }
    user->erase();
  }
  load->erase();
  // The result's descriptor was only ever set to null.
  for (Operation *user : getUsers(stripConversions(call->getOperand(0))))
    if (isa<fir::StoreOp>(user))
      user->erase();
  call->erase();
}

//===--------------------------------------------------------------------------------------------//

/// Ends the associations once the value that reads them has been used, so that it can be fused.
void endAfterUse(FirBuilder &b, Associations &associations, Value value) {
  Operation *last = isa<ElementalOp, EvaluateInMemoryOp>(value.getDefiningOp()) ||
                            !cast<AsExprOp>(value.getDefiningOp()).isMove()
                        ? findLastUse(value)
                        : nullptr;
  // In a WHERE or a FORALL the last use is the terminator of a region.
  if (last && last->getNext())
    b.setInsertionPointAfter(last);
  associations.end(b);
}

void expand(FunctionScope &scope, Operation *op) {
  FirBuilder b(scope, op);
  Associations associations(b);
  if (isOnlyDestroyed(op->getResult()))
    return eraseExpression(op);
  Value value;
  if (const auto transpose = dyn_cast<TransposeOp>(op))
    value = expandTranspose(b, transpose);
  else if (const auto reshape = dyn_cast<ReshapeOp>(op))
    value = expandReshape(b, reshape, associations);
  else if (isa<CShiftOp, EOShiftOp>(op))
    value = expandShift(b, op, associations);
  else
    value = expandMatmul(b, op, associations);
  replaceExpression(b, op, value);
  b.setInsertionPointAfter(value.getDefiningOp());
  endAfterUse(b, associations, value);
}

void expandTransformationals(FunctionScope &scope) {
  for (Operation *op :
       collectAny<MatmulOp, MatmulTransposeOp, CShiftOp, EOShiftOp, ReshapeOp>(scope.function))
    expand(scope, op);
  // These come last, since MATMUL can do without them.
  for (const TransposeOp op : collect<TransposeOp>(scope.function))
    expand(scope, op);
  for (const fir::CallOp call : collect<fir::CallOp>(scope.function))
    if (flang::callsRuntime(call, "_FortranASpread") && call->getOperands().size() > 3)
      expandSpread(scope, call);
}

} // namespace

constinit const Pass expandTransformationalsPass = {
    .name = "expand-transformationals",
    .summary = "Turns MATMUL, TRANSPOSE, CSHIFT, EOSHIFT, RESHAPE and SPREAD into elementals or "
               "calls of the runtime.",
    .run = runOnFunctions<expandTransformationals>,
};

} // namespace abies
