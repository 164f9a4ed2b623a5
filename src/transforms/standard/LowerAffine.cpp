// Replaces the affine dialect with arithmetic on indices and with scf, memref and vector
// operations.
#include "abies/dialects/AffineOps.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

//===-- Maps ------------------------------------------------------------------------------------//

/// `inputs` has the dimensions and then the symbols.
Value expand(ScfBuilder &b, AffineExpr expression, ValueRange inputs, unsigned numDims) {
  const AffineKind kind = expression.getKind();
  if (kind == AffineKind::Constant)
    return b.index(*expression.getConstantValue());
  if (!expression.isBinary())
    return inputs[expression.getPosition() + (kind == AffineKind::Symbol ? numDims : 0)];
  const Value left = expand(b, expression.getLHS(), inputs, numDims);
  const AffineExpr second = expression.getRHS();
  if (kind == AffineKind::Add && second.getKind() == AffineKind::Mul &&
      second.getRHS().getConstantValue() == -1)
    return b.sub(left, expand(b, second.getLHS(), inputs, numDims));
  const Value right = expand(b, second, inputs, numDims);
  switch (kind) {
  case AffineKind::Add:
    return b.add(left, right);
  case AffineKind::Mul:
    return b.mul(left, right);
  case AffineKind::Mod:
    return b.modulo(left, right);
  case AffineKind::FloorDiv:
    return b.binary(arith::floorDivSIDef, left, right);
  default:
    return b.binary(arith::ceilDivSIDef, left, right);
  }
}

Values expand(ScfBuilder &b, AffineMap map, ValueRange inputs) {
  Values results;
  for (const AffineExpr result : map.getResults())
    results.push_back(expand(b, result, inputs, map.getNumDims()));
  return results;
}

/// The least or the greatest result.
Value expandBound(ScfBuilder &b, AffineMap map, ValueRange inputs, bool isLeast) {
  Value bound;
  for (const Value result : expand(b, map, inputs))
    bound = bound ? b.binary(isLeast ? arith::minSIDef : arith::maxSIDef, bound, result) : result;
  return bound;
}

Values delinearize(ScfBuilder &b, affine::DelinearizeIndexOp op) {
  const MixedValues basis = op.getBasis();
  Values digits(op->getResults().size());
  Value rest = op.operand("linear_index");
  for (size_t fromEnd = 1; fromEnd < digits.size(); ++fromEnd) {
    const Value size = b.get(basis[basis.size() - fromEnd]);
    digits[digits.size() - fromEnd] = b.modulo(rest, size);
    rest = b.binary(arith::floorDivSIDef, rest, size);
  }
  if (!digits.empty())
    digits.front() = rest;
  return digits;
}

Value linearize(ScfBuilder &b, affine::LinearizeIndexOp op) {
  const MixedValues basis = op.getBasis();
  const ValueRange digits = op.operands("multi_index");
  Value sum = digits.empty() ? b.index(0) : digits.front();
  for (size_t place = 1; place < digits.size(); ++place)
    sum = b.add(b.mul(sum, b.get(basis[basis.size() - digits.size() + place])), digits[place]);
  return sum;
}

//===-- Memory ----------------------------------------------------------------------------------//

/// `position` is that of the memref among the operands. The inputs of the map follow it.
ValueRange lowerAccess(ScfBuilder &b, Operation *op, const OpDef &def, size_t position) {
  const Value memref = op->getOperand(position);
  const Values subscripts =
      expand(b, op->getAttr<AffineMap>("map"), op->getOperands().dropFront(position + 1));
  if (position == 1)
    return b.create(def, {}, {op->getOperand(0), memref, subscripts})->getResults();
  // Only a prefetch has more attributes than its map.
  const List<Attribute> hints = List<Attribute>(op->getProperties()).dropFront();
  return b.create(def, op->getResults().getTypes(), {memref, subscripts}, hints)->getResults();
}

void lowerDma(ScfBuilder &b, Operation *op) {
  const affine::DmaOperands parts = affine::splitDmaOperands(op);
  const Value count = parts.rest.front();
  if (isa<affine::DmaWaitOp>(op)) {
    const Values subscripts = expand(b, parts.maps[0], parts.places[0].indices);
    b.create<memref::DmaWaitOp>({}, {parts.places[0].memref, subscripts, count});
    return;
  }
  Values operands;
  for (size_t place = 0; place < parts.places.size(); ++place) {
    if (place + 1 == parts.places.size())
      operands.push_back(count);
    operands.push_back(parts.places[place].memref);
    for (const Value subscript : expand(b, parts.maps[place], parts.places[place].indices))
      operands.push_back(subscript);
  }
  for (const Value run : parts.rest.dropFront())
    operands.push_back(run);
  b.create<memref::DmaStartOp>({}, {operands});
}

//===-- Control flow ----------------------------------------------------------------------------//

void takeBody(Region &target, Region &source) {
  target.takeBlocks(source);
  if (target.empty())
    return;
  Operation *yield = target.front()->back();
  Builder(yield).create<scf::YieldOp>({}, {yield->getOperands()});
  yield->erase();
}

ValueRange lowerFor(ScfBuilder &b, affine::ForOp op) {
  const Value first =
      expandBound(b, op.attr<AffineMap>("lowerBoundMap"), op.operands("lowerBoundOperands"), false);
  const Value limit =
      expandBound(b, op.attr<AffineMap>("upperBoundMap"), op.operands("upperBoundOperands"), true);
  const auto loop =
      b.create<scf::ForOp>(op->getResults().getTypes(),
                           {first, limit, b.constant(op.attr("step")), op.operands("inits")});
  takeBody(loop->getRegion(), op->getRegion());
  return loop->getResults();
}

ValueRange lowerIf(ScfBuilder &b, affine::IfOp op) {
  const auto set = op.attr<IntegerSet>("condition");
  Value holds;
  for (size_t index = 0; index < set.getConstraints().size(); ++index) {
    const Value value = expand(b, set.getConstraints()[index], op->getOperands(), set.getNumDims());
    const auto test = set.isEquality(index) ? arith::CmpIPredicate::eq : arith::CmpIPredicate::sge;
    holds = b.both(holds, b.compare(test, value, b.index(0)));
  }
  const auto choice =
      b.create<scf::IfOp>(op->getResults().getTypes(), {holds ? holds : b.boolean(true)});
  for (size_t arm = 0; arm < 2; ++arm)
    takeBody(choice->getRegion(arm), op->getRegion(arm));
  return choice->getResults();
}

Values lowerAffineParallel(ScfBuilder &b, affine::ParallelOp op) {
  Values firsts, limits, steps, initial;
  for (const int64_t step : vector::getIntegers(op.attr("steps"))) {
    const size_t loop = steps.size();
    firsts.push_back(expandBound(b, op.getBound(false, loop), op.getBoundOperands(false), false));
    limits.push_back(expandBound(b, op.getBound(true, loop), op.getBoundOperands(true), true));
    steps.push_back(b.index(step));
  }
  if (steps.empty())
    return b.splice(op.getBody(), {});

  SmallVector<const OpDef *> combiners;
  for (const int64_t kind : vector::getIntegers(op.attr("reductions"))) {
    const Type type = op->getResult(combiners.size()).getType();
    const OpDef *combiner = combiners.emplace_back(getCombiner(memref::AtomicKind(kind)));
    const Value start =
        b.neutral(combiner ? *combiner : arith::addIDef, vector::getScalarType(type));
    initial.push_back(b.convert(vector::broadcastDef, start, type));
  }
  const auto nest =
      b.create<scf::ParallelOp>(op->getResults().getTypes(), {firsts, limits, steps, initial});
  nest->getRegion().takeBlocks(op->getRegion());
  Operation *yield = nest.getBody()->back();
  b.setInsertionPoint(yield);
  const auto reduce = b.create<scf::ReduceOp>({}, {yield->getOperands()}, {}, {},
                                              static_cast<uint32_t>(combiners.size()));
  yield->erase();
  for (size_t index = 0; index < combiners.size(); ++index) {
    const Type type = initial[index].getType();
    const ValueRange pair = b.createBlock(reduce->getRegion(index), {type, type})->getArguments();
    b.create<scf::ReduceReturnOp>(
        {}, {combiners[index] ? b.combine(*combiners[index], pair[0], pair[1]) : pair[1]});
  }
  return toValues(nest->getResults());
}

Values lower(Operation *op) {
  ScfBuilder b(op);
  if (isa<affine::ApplyOp, affine::MinOp, affine::MaxOp>(op))
    return {
        expandBound(b, op->getAttr<AffineMap>("map"), op->getOperands(), isa<affine::MinOp>(op))};
  if (const auto digits = dyn_cast<affine::DelinearizeIndexOp>(op))
    return delinearize(b, digits);
  if (const auto sum = dyn_cast<affine::LinearizeIndexOp>(op))
    return {linearize(b, sum)};
  if (const auto loop = dyn_cast<affine::ForOp>(op))
    return toValues(lowerFor(b, loop));
  if (const auto choice = dyn_cast<affine::IfOp>(op))
    return toValues(lowerIf(b, choice));
  if (const auto nest = dyn_cast<affine::ParallelOp>(op))
    return lowerAffineParallel(b, nest);
  if (isa<affine::LoadOp>(op))
    return toValues(lowerAccess(b, op, memref::loadDef, 0));
  if (isa<affine::VectorLoadOp>(op))
    return toValues(lowerAccess(b, op, vector::loadDef, 0));
  if (isa<affine::StoreOp>(op))
    lowerAccess(b, op, memref::storeDef, 1);
  else if (isa<affine::VectorStoreOp>(op))
    lowerAccess(b, op, vector::storeDef, 1);
  else if (isa<affine::PrefetchOp>(op))
    lowerAccess(b, op, memref::prefetchDef, 0);
  else
    lowerDma(b, op);
  return {};
}

bool lowerAffine(Operation *root, const PassOptions &) {
  root->walk([](Operation *op) {
    if (op->getInfo().dialect == &affine::dialect && !isa<affine::YieldOp>(op))
      replace(op, lower(op));
  });
  return true;
}

} // namespace

constinit const Pass lowerAffinePass = {
    .name = "lower-affine",
    .summary = "Replaces the affine dialect with arith, scf, memref and vector.",
    .anchor = {},
    .run = lowerAffine,
};

} // namespace abies
